"""A rough layout of photos that cannot be registered: the cameras' positions, and what each shows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import Protocol

import numpy as np
from scipy.special import softmax

from sightbuild.language.questions.query import Named, Query, things_in
from sightbuild.language.questions.stated import Stated
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.solving.findings import Unsettled
from sightbuild.scenes.reconstruction.camera_positions import SUBJECT_M, Stand
from sightbuild.scenes.reconstruction.turn_direction import chance_of_right, is_clear

MOST_PHOTOS = 12
# Features match up to about 40 degrees round a subject, and patches up to about 120.
_FAR_DEGREES, _FAR_SPREAD = 80, 15
_STATED_SPREAD = 4
_METRES_PER_LOGIT = 0.1


class Far(Protocol):
    def patches(self, image: np.ndarray) -> np.ndarray: ...

    def shown(self, images: Sequence[np.ndarray], phrases: Sequence[str]) -> np.ndarray: ...


@dataclass(frozen=True)
class RoughLayout:
    """Camera positions as the user `stated` them, or the probability that each photo turns `right`.

    For each thing in the background, `looks` has the chance that each photo is the one that looks toward it.
    Things that are among the cameras have `offsets` from the `subject` instead.
    """

    stated: Stated | None
    right: list[float]
    subject: str | None
    looks: dict[str, np.ndarray] = field(default_factory=dict)
    offsets: dict[str, complex] = field(default_factory=dict)
    clear: bool = True  # Whether the photos leave no doubt about the way of each turn.

    @property
    def placed(self) -> list[str]:
        return [*self.looks, *self.offsets]

    def stands(self, random: np.random.Generator | None) -> list[Stand]:
        """The cameras' likeliest positions, or with `random`, a sample of plausible ones."""
        if self.stated:
            return [
                each.turned(random.normal(0, _STATED_SPREAD) if random else 0) for each in self.stated.stands
            ]
        stands = [Stand()]
        for chance in self.right:
            degrees = random.normal(_FAR_DEGREES, _FAR_SPREAD) if random else _FAR_DEGREES
            stands.append(
                stands[-1].circled(degrees * (1 if chance > (random.random() if random else 0.5) else -1))
            )
        return stands


def phrase_of(thing: Named) -> str:
    """The whole phrase that names a thing, such as "the desk and its lamp". It is the thing's key."""
    return thing.words or thing.label


def subject_of(query: Query, stated: Stated | None) -> Named | None:
    """The thing that the camera circled: the query's anchor, or else the subject that the user stated."""
    if stated and not stated.circles:
        return None
    way = getattr(query.asked, "way", None)
    anchor = way.anchors[0] if way else getattr(query.asked, "anchor", getattr(query.asked, "subject", None))
    anchor = anchor if isinstance(anchor, Named) else None
    if anchor is None and stated and stated.subject:
        said = phrase_of(stated.subject)
        return next(
            (thing for thing in things_in(query.asked) if f" {said}".endswith(f" {phrase_of(thing)}")), None
        )
    return anchor


def may_be_among(query: Query, stated: Stated | None) -> bool:
    """Whether the query's objects may stand beside the subject, rather than in the background."""
    return bool(stated and not stated.subject and subject_of(query, stated))


def lay_out(capture: Capture, query: Query, stated: Stated | None, far: Far) -> RoughLayout:
    """The layout for a query. If `may_be_among` holds, `capture` must have the query's detections."""
    images, right = [frame.image for frame in capture.scene.frames], []
    for index in range(0 if stated else len(images) - 1):
        if (chance := chance_of_right(far.patches(images[index]), far.patches(images[index + 1]))) is None:
            raise Unsettled("unlike-photos", first=index + 1, second=index + 2)
        right.append(chance)
    clear = all(is_clear(*map(far.patches, pair)) for pair in pairwise([] if stated else images))
    circled = subject_of(query, stated)
    subject = phrase_of(circled) if circled else None
    things = {phrase_of(thing): thing for thing in things_in(query, landmarks=False)}
    things.pop(subject or "", None)
    if len({phrase_of(thing) for thing in things_in(query.asked, landmarks=False)} - {subject}) > 1:
        raise Unsettled("within-picture")
    offsets = {}
    if stated and circled and may_be_among(query, stated):
        seen = {
            phrase: _beside(capture, stated, circled.label, each.label) for phrase, each in things.items()
        }
        offsets = {phrase: offset for phrase, offset in seen.items() if offset}
        if (rest := [phrase for phrase in things if phrase not in offsets]) and _hidden_at_times(
            capture, stated, circled
        ):
            offsets |= _by_sides(stated, far.shown(images, [phrase_of(circled), *rest]), rest)
    phrases = [phrase for phrase in things if phrase not in offsets]
    looks = softmax(far.shown(images, phrases), axis=1) if phrases else np.empty((0, len(images)))
    for _ in range(3 * (len(phrases) > 2)):  # Things that are told apart by direction seldom share a photo.
        looks = looks / looks.sum(axis=0) ** 0.7
        looks /= looks.sum(axis=1, keepdims=True)
    return RoughLayout(stated, right, subject, dict(zip(phrases, looks, strict=True)), offsets, clear)


def _hidden_at_times(capture: Capture, stated: Stated, subject: Named) -> bool:
    """Whether the photos span at most half a circle, and some lack the subject in their middle."""
    degrees = np.sort([stand.degrees % 360 for stand in stated.stands])
    if np.diff(degrees, append=degrees[0] + 360).max() < 180:
        return False
    boxes = capture.boxes[subject.label].values()
    return not all(
        any(each.score > 0.5 and each.box[0] < 0.5 < each.box[2] for each in found) for found in boxes
    )


def _by_sides(stated: Stated, logits: np.ndarray, phrases: list[str]) -> dict[str, complex]:
    """Estimate each phrase's offset from the subject, from pairs of photos on opposite sides.

    An object shows better in the photo from its own side. The rows of `logits` are for the subject and then
    for each phrase.
    """
    offsets = np.zeros(len(phrases), complex)
    for (one, first), (other, second) in combinations(enumerate(stated.stands), 2):
        if abs(apart := first.place - second.place) > 1.9 * SUBJECT_M:
            leads = logits[:, one] - logits[:, other]
            offsets += _METRES_PER_LOGIT * (leads[1:] - leads[0]) * apart / abs(apart)
    return {phrase: offset for phrase, offset in zip(phrases, offsets, strict=True) if offset}


def _beside(capture: Capture, stated: Stated, subject: str, label: str) -> complex | None:
    """An object's offset from the subject, fitted to the sideways gap between their boxes in each photo."""
    rights, asides = [], []
    for index in capture.frames:
        if (own := capture.boxes[label][index]) and (its := capture.boxes[subject][index]):
            stand = stated.stands[index]
            rights.append(stand.at(1) - stand.place)
            asides.append(SUBJECT_M * (own[0].box[::2].mean() - its[0].box[::2].mean()))
    if not any(asides):
        return None
    return complex(
        *np.linalg.lstsq(np.column_stack([np.real(rights), np.imag(rights)]), asides, rcond=0.1)[0]
    )
