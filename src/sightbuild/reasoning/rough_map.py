"""A rough layout of photos that cannot be registered: where the cameras stood, and who sees what."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from scipy.special import softmax

from sightbuild.language.questions.clause import Clause
from sightbuild.language.questions.stated import Stated
from sightbuild.language.questions.words import THING
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.solving.directions import anchor_of
from sightbuild.reasoning.solving.world import Unsettled
from sightbuild.scenes.reconstruction.camera_positions import SUBJECT_M, Stand
from sightbuild.scenes.reconstruction.turn_direction import chance_of_right

MOST_PHOTOS = 12
# Features match up to about 40 degrees round a subject, and patches up to about 120.
_FAR_DEGREES, _FAR_SPREAD = 80, 15
_STATED_SPREAD = 4


class Far(Protocol):
    def patches(self, image: np.ndarray) -> np.ndarray: ...

    def shown(self, images: Sequence[np.ndarray], phrases: Sequence[str]) -> np.ndarray: ...


@dataclass(frozen=True)
class Layout:
    """Camera positions as the user `stated` them, or the probability that each photo turns `right`.

    For each thing in the background, `looks` has the chance that each photo is the one that looks toward it.
    Things that are among the cameras have `offsets` from the `subject` instead.
    """

    stated: Stated | None
    right: list[float]
    subject: str | None
    looks: dict[str, np.ndarray] = field(default_factory=dict)
    offsets: dict[str, complex] = field(default_factory=dict)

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


def lay_out(capture: Capture, clause: Clause, stated: Stated | None, far: Far) -> Layout:
    """The layout for a clause. If `stated.surrounds_all`, `capture` must hold the clause's objects."""
    images, right = [frame.image for frame in capture.scene.frames], []
    for index in range(0 if stated else len(images) - 1):
        if (chance := chance_of_right(far.patches(images[index]), far.patches(images[index + 1]))) is None:
            raise Unsettled(f"images {index + 1} and {index + 2} have too little in common")
        right.append(chance)
    things = {token: each.label for token, each in clause.mentions.things.items() if token in clause.tokens}
    subject = _subject(clause, things, stated)
    phrases = list(dict.fromkeys(label for label in things.values() if label != subject))
    if len({things[token] for token in re.findall(THING, clause.text)} - {subject}) > 1 + len(clause.options):
        raise Unsettled("it does not tell where things are within one picture")
    if stated and stated.surrounds_all and things:
        if not subject or not phrases:
            raise Unsettled("it tells where things are only from each other")
        offsets = {label: _beside(capture, stated, subject, label) for label in phrases}
        if not any(offsets.values()):
            raise Unsettled(f"no picture shows the {phrases[0]} beside the {subject}")
        return Layout(stated, right, subject, offsets={label: at for label, at in offsets.items() if at})
    looks = softmax(far.shown(images, phrases), axis=1) if phrases else np.empty((0, len(images)))
    for _ in range(3 * (len(phrases) > 2)):  # Things that are told apart by direction seldom share a photo.
        looks = looks / looks.sum(axis=0) ** 0.7
        looks /= looks.sum(axis=1, keepdims=True)
    return Layout(stated, right, subject, dict(zip(phrases, looks, strict=True)))


def _subject(clause: Clause, things: dict[str, str], stated: Stated | None) -> str | None:
    """What the camera circled: a thing that the statement names, or else the one that directions are from."""
    if stated and not stated.circles:
        return None
    named = [
        label for label in things.values() if stated and re.search(rf"\b{re.escape(label)}", stated.words)
    ]
    anchor = things.get(anchor_of(clause.text) or "")
    asked = [things[token] for token in re.findall(THING, clause.text)]
    return next((label for label in (anchor, *asked) if label in named), anchor)


def _beside(capture: Capture, stated: Stated, subject: str, label: str) -> complex | None:
    """A thing's offset from the subject, from how far aside of it each photo of both shows it."""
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
