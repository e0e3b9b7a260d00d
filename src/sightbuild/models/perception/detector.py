"""The light preset's detector: DETR for its 80 classes, and OWL-ViT as a second opinion and for other names.

The networks' outputs for a picture do not depend on what is looked for, and are cached. So a later
question about the same pictures loads neither network, unless it has a name that is new.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from sightbuild.models.perception.rivals import DETECTOR_NAMES, OWL, vectors
from sightbuild.scenes.cache import Arrays, cached, digest
from sightbuild.scenes.masks import Detection
from sightbuild.scenes.things import KINDS, Kind

if TYPE_CHECKING:
    from sightbuild.models.perception.networks import Detr, Owl

DETR = "facebook/detr-resnet-50"
_KIND_NAMES = np.array([KINDS[name].name for name in DETECTOR_NAMES])
# Too many things can be called these for that to count against another name.
_RIVALS = (_KIND_NAMES == DETECTOR_NAMES) & ~np.isin(DETECTOR_NAMES, ("box", "toy"))
_LEAST_SCORE, _REMOTE = 0.3, 0.005
_MOST_DETECTIONS = 24
# OWL-ViT's probabilities run low. This one is as likely to be right as wrong.
_OWL_EVEN = 0.17
# Names that fairly describe the same object, so that one does not count against the other.
_AKIN = (
    {"couch", "armchair"},
    {"table", "desk", "coffee table", "counter"},
    {"backpack", "bag", "handbag"},
    {"cabinet", "wardrobe", "nightstand"},
    {"poster", "painting"},
)


class BoxDetector:
    @cached_property
    def _detr(self) -> "Detr":
        from sightbuild.models.perception.networks import Detr

        return Detr(DETR)

    @cached_property
    def _owl(self) -> "Owl":
        from sightbuild.models.perception.networks import Owl

        return Owl(OWL)

    def _embed(self, names: list[str]) -> np.ndarray:
        return cached(digest(OWL, names), lambda: self._owl.names(names))["embeddings"]

    def likeliest(self, image: np.ndarray, kind: Kind, count: int) -> list[Detection]:
        """OWL-ViT's best boxes for the name, however low their probabilities, with those as scores."""
        owl = cached(digest(OWL, image), lambda: self._owl.picture(image))
        return _distinct(owl["boxes"].clip(0, 1), self._own(owl, kind), _REMOTE)[:count]

    def _own(self, owl: Arrays, kind: Kind) -> np.ndarray:
        known = np.isin(_KIND_NAMES, kind.name)
        return _chances(owl, vectors()["owl"][known] if known.any() else self._embed([kind.name])).max(axis=1)

    def find(
        self, image: np.ndarray, kinds: Sequence[Kind], least: float = _LEAST_SCORE
    ) -> list[list[Detection]]:
        detr = cached(digest(DETR, image), lambda: self._detr(image))
        owl = cached(digest(OWL, image), lambda: self._owl.picture(image))
        everyday = _chances(owl, vectors()["owl"])
        found = []
        for kind in kinds:
            own, akin = self._own(owl, kind), np.isin(_KIND_NAMES, _akin(kind))
            rival = everyday[:, _RIVALS & ~akin].max(axis=1)
            boxes, scores = owl["boxes"], _open_scores(own, rival)
            if kind.classes:
                theirs = detr["scores"][:, np.isin(detr["names"], kind.classes)].sum(axis=1)
                support = _support(detr["boxes"], boxes, everyday[:, akin].max(axis=1), rival)
                boxes, scores = (
                    np.vstack([detr["boxes"], boxes]),
                    np.concatenate([theirs * support, 0.7 * scores]),
                )
            found.append(_distinct(boxes, scores, least))
        return found


def _akin(kind: Kind) -> list[str]:
    head = KINDS.get(kind.name.rpartition(" ")[2], kind).name  # A fruit basket is also a basket.
    return [kind.name, head, *(name for names in _AKIN if head in names for name in names)]


def _chances(owl: Arrays, names: np.ndarray) -> np.ndarray:
    logits = (owl["embeddings"].astype(np.float32) @ names.T + owl["shift"]) * owl["scale"]
    return 1 / (1 + np.exp(-logits.clip(-30, 30)))


def _open_scores(own: np.ndarray, rival: np.ndarray) -> np.ndarray:
    """High where the name is likely, and no everyday name is much likelier."""
    return own**2 / (own**2 + _OWL_EVEN**2) * np.minimum(1, 1.15 * own / rival) ** 2


def _support(boxes: np.ndarray, owl_boxes: np.ndarray, own: np.ndarray, rival: np.ndarray) -> np.ndarray:
    """How well OWL-ViT agrees with each of DETR's boxes: 1 if it would give the same name."""
    same = overlaps(boxes, owl_boxes) > 0.45
    ratio = ((same * own).max(axis=1) + 0.01) / ((same * rival).max(axis=1) + 0.03)
    return np.minimum(1, 0.2 + ratio)


def overlaps(boxes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Intersection over union, for each pair."""
    sides = np.minimum(boxes[:, None, 2:], others[:, 2:]) - np.maximum(boxes[:, None, :2], others[:, :2])
    shared = sides.clip(0).prod(axis=2)
    areas, other_areas = ((each[:, 2:] - each[:, :2]).prod(axis=1) for each in (boxes, others))
    return shared / np.maximum(areas[:, None] + other_areas - shared, 1e-9)


def _distinct(boxes: np.ndarray, scores: np.ndarray, least: float) -> list[Detection]:
    kept: list[int] = []
    for index in np.argsort(-scores)[: (scores >= least).sum()]:
        if not kept or overlaps(boxes[[index]], boxes[kept]).max() < 0.5:
            kept.append(index)
    return [Detection(boxes[index], float(scores[index])) for index in kept[:_MOST_DETECTIONS]]
