"""The light preset's segmenter: the detectors' boxes, SAM 2.1's masks, and SigLIP's second opinion.

Every network's output is cached, so a question that was asked before loads none of them.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

import cv2
import numpy as np
from scipy.special import expit

from sightbuild.models.perception import rivals
from sightbuild.models.perception.detector import BoxDetector, overlaps
from sightbuild.models.perception.far_views import SIGLIP
from sightbuild.scenes.cache import Arrays, cached, digest
from sightbuild.scenes.masks import Detection, window_of
from sightbuild.scenes.scene import size_of
from sightbuild.scenes.things import Kind

if TYPE_CHECKING:
    from sightbuild.models.perception.embedders import Siglip
    from sightbuild.models.perception.sam2 import Sam2

_WORTH_CHECKING = 0.2
_FAINT = 0.02  # A box that scores this much is a hint of where to look closer.
_SMALL = 0.2  # Of the picture's side.
_LEADS, _LEADS_A_PICTURE = 16, 6  # Boxes that the detector doubts, and SigLIP is asked about.
_RECOGNISED = 2.5  # Log odds. Among so many boxes, one may lead its rivals a little by luck.
_LOGIT_SCALE = 117  # SigLIP's own.
_ALIKE_HANDICAP = 4  # In logits: how far a name such as "sofa" must beat "armchair" to count against it.
_EVEN = -0.7  # The best of some 200 rivals has luck on its side: a name that trails by this much is as good.
_LEGIBLE_PIXELS = 48  # An opinion about anything smaller counts for less.


class LightExaminer(BoxDetector):
    def __init__(self) -> None:
        self._names: dict[Kind, tuple[np.ndarray, np.ndarray]] = {}

    @cached_property
    def _sam(self) -> "Sam2":
        from sightbuild.models.perception.sam2 import Sam2

        return Sam2()

    @cached_property
    def _siglip(self) -> "Siglip":
        from sightbuild.models.perception.embedders import Siglip

        return Siglip(SIGLIP)

    def candidates(self, image: np.ndarray, kind: Kind) -> list[Detection]:
        return self._outlined(image, self.find(image, [kind], _WORTH_CHECKING)[0])

    def hint(self, image: np.ndarray, kind: Kind) -> Detection | None:
        found = self.find(image, [kind], _FAINT)[0]
        return next((each for each in found if (each.box[2:] - each.box[:2]).max() < _SMALL), None)

    def closer(self, image: np.ndarray, kind: Kind, box: np.ndarray) -> list[Detection]:
        # The parts come from a grid, so that what is cached for one name serves others.
        corner = np.clip(np.round(2 * (box[:2] + box[2:]) - 1), 0, 2) / 4
        rows, columns = window_of(np.concatenate([corner, corner + 0.5]), size_of(image))
        part = image[rows.start : rows.stop, columns.start : columns.stop]
        found = self.find(part, [kind], _WORTH_CHECKING)[0]
        whole = [each for each in found if each.box.min() > 0.01 and each.box.max() < 0.99]
        return self._outlined(image, [replace(each, box=each.box / 2 + np.tile(corner, 2)) for each in whole])

    def recognised(self, images: Sequence[np.ndarray], kind: Kind) -> list[list[Detection]]:
        leads = [
            (each, at)
            for at, image in enumerate(images)
            for each in self.likeliest(image, kind, _LEADS_A_PICTURE)
            if (each.box[2:] - each.box[:2]).max() >= _SMALL
        ]
        found: list[list[Detection]] = [[] for _ in images]
        for each, at in sorted(leads, key=lambda lead: -lead[0].score)[:_LEADS]:
            if (odds := self.evidence(images[at], kind, each.box)) > _RECOGNISED:
                found[at].append(replace(each, score=float(expit(odds))))
        return [self._outlined(*each) for each in zip(images, found, strict=True)]

    def evidence(self, image: np.ndarray, kind: Kind, box: np.ndarray) -> float:
        corners = box.reshape(2, 2) * size_of(image)
        middle, sides = corners.mean(axis=0), corners[1] - corners[0]
        reach = np.maximum(0.575 * sides + 3, 0.3 * sides.max())
        (left, top), (right, bottom) = (
            (middle - reach).clip(0).astype(int),
            np.ceil(middle + reach).astype(int),
        )
        crop = image[top:bottom, left:right]
        seen = cached(digest(SIGLIP, crop), lambda: {"vector": self._siglip.picture(crop)})["vector"]
        own, handicaps = self._named(kind)
        rival = (_LOGIT_SCALE * rivals.vectors()["siglip"] @ seen - handicaps).max()
        lead = _LOGIT_SCALE * (own @ seen).max() - rival
        return float((lead - _EVEN) * min(1, sides.prod() ** 0.5 / _LEGIBLE_PIXELS))

    def _named(self, kind: Kind) -> tuple[np.ndarray, np.ndarray]:
        """The embeddings of a kind's own names, and the penalty on the logit of each rival name."""
        if kind not in self._names:
            own = rivals.vectors()["siglip"][rivals.meaning(kind)]
            if not len(own):
                texts = rivals.wordings(kind.name)
                own = cached(digest(SIGLIP, texts), lambda: {"vector": self._siglip.texts(texts)})["vector"][
                    None
                ]
            handicaps = np.where(rivals.sharing_a_sense(kind), np.inf, _ALIKE_HANDICAP * rivals.alike(kind))
            self._names[kind] = own, handicaps
        return self._names[kind]

    def _outlined(self, image: np.ndarray, found: Sequence[Detection]) -> list[Detection]:
        if not found:
            return []
        boxes = np.array([each.box for each in found])

        def segmented() -> Arrays:
            masks = self._sam.in_boxes(image, boxes)
            best = [np.argmax(_fits(*each) + quality) for *each, quality in zip(boxes, *masks, strict=True)]
            return {"logits": masks.logits[range(len(boxes)), best].astype(np.float16)}

        logits = cached(digest("sam2.1 masks", image, boxes), segmented)["logits"].astype(np.float32)
        return [
            _masked(each, cv2.resize(grid, size_of(image)) > 0)
            for each, grid in zip(found, logits, strict=True)
        ]


def _fits(box: np.ndarray, logits: np.ndarray) -> np.ndarray:
    """How well each mask spans the box. SAM is often most confident of a part, such as a chair's back."""
    spans = np.array([cv2.boundingRect((grid > 0).astype(np.uint8)) for grid in logits]) / logits.shape[-1]
    return overlaps(box[None], np.hstack([spans[:, :2], spans[:, :2] + spans[:, 2:]]))[0]


def _masked(detection: Detection, mask: np.ndarray) -> Detection:
    """The detection with the mask added, unless the mask covers almost none of its box."""
    inside = mask[window_of(detection.box, size_of(mask))]
    return replace(detection, mask=mask) if inside.mean() > 0.05 else detection
