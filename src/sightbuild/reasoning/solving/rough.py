"""Answering questions about directions from a rough layout of photos that could not be registered."""

from collections import Counter

import numpy as np

from sightbuild.language.questions.clause import Clause
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.rough_map import Layout
from sightbuild.reasoning.solving.aims import in_words
from sightbuild.reasoning.solving.verdicts import Judge, Verdict
from sightbuild.reasoning.solving.world import Body, Unsettled, World
from sightbuild.scenes.reconstruction.camera_positions import SUBJECT_M, Stand

WORLDS = 120
_BEYOND_M = 2.5 * SUBJECT_M  # How far ahead of a camera its background is taken to be.
_BEARING_SPREAD, _OFFSET_SPREAD_M = 10, 0.1


class RoughWorld(World):
    def __init__(
        self, capture: Capture, clause: Clause, layout: Layout, random: np.random.Generator | None
    ) -> None:
        super().__init__(capture, clause, random)
        self._layout, self._stands = layout, layout.stands(random)
        self._level = capture.ground.axes()[:2]
        if not any(token[0] == "C" for token in clause.viewpoint.tokens):
            self.camera = "C1"

    def found(self, token: str) -> bool:
        mention = self.clause.mentions.things.get(token)
        return mention is None or mention.label in (*self._layout.placed, self._layout.subject)

    def matches(self, label: str) -> list[Body]:
        if label not in self._bodies:
            self._bodies[label] = self._body(label, self._stand_of(label), label in self._layout.looks)
        return [self._bodies[label]]

    def _stand_of(self, label: str) -> Stand:
        """What is in the background stands against a wall, and faces the room."""
        if label == self._layout.subject:
            return Stand(self._stands[0].subject)
        if label in self._layout.offsets:
            offset = self._layout.offsets[label] + complex(*self._noise(_OFFSET_SPREAD_M, 2))
            return Stand(self._stands[0].subject + offset)
        if (chances := self._layout.looks.get(label)) is None:
            raise Unsettled(f"no picture shows the {label} beside the {self._layout.subject}")
        index = self._random.choice(len(chances), p=chances) if self._random else chances.argmax()
        return (
            self._stands[index].turned(float(self._noise(_BEARING_SPREAD))).moved(1j * _BEYOND_M).turned(180)
        )

    def _camera(self, index: int) -> Body:
        return self._body(f"image {index + 1}", self._stands[index], True)

    def _body(self, name: str, stand: Stand, faces: bool) -> Body:
        center, ahead = (
            np.array([each.real, each.imag]) @ self._level for each in (stand.place, stand.at(1j))
        )
        return Body(name, center, ahead - center if faces else None, np.zeros(3), 0)


def likeliest(judge: Judge, capture: Capture, clause: Clause, layout: Layout) -> tuple[Verdict, float]:
    """The verdict that most of the plausible layouts give, and its share of those that give any."""
    random, verdicts = np.random.default_rng(0), {}
    votes: Counter[object] = Counter()
    for _ in range(WORLDS):
        try:
            verdict = judge(RoughWorld(capture, clause, layout, random))
        except Unsettled:
            continue
        verdicts[verdict.option, verdict.text] = verdict
        votes[verdict.option, verdict.text] += 1
    if votes.total() < WORLDS / 20:
        raise Unsettled("no picture looks that way")
    return verdicts[best := max(verdicts, key=votes.__getitem__)], votes[best] / votes.total()


def rough_state(capture: Capture, clause: Clause, layout: Layout) -> str:
    world = RoughWorld(capture, clause, layout, None)
    viewer, lines = world.body("ME"), []
    axes = world.axes(world.turned(world.heading(viewer), clause.viewpoint.turn_degrees))
    for body in (world.body(f"C{number}") for number in range(1, len(layout.stands(None)) + 1)):
        if body is not viewer and not layout.placed:
            shift, (right, ahead, _) = axes @ (body.center - viewer.center), axes @ world.heading(body)
            moved = f"moved {in_words(shift, True, True)}, " if np.linalg.norm(shift) > 0.01 else ""
            degrees = np.degrees(np.arctan2(right, ahead))
            lines.append(
                f"{body.name}: {moved}turned {abs(degrees):.0f} {'right' if degrees > 0 else 'left'}"
            )
    for label in layout.placed:
        if (offset := axes @ (world.matches(label)[0].center - viewer.center)).any():
            lines.append(f"{label}: {in_words(offset, True)}")
    after = ", after the turn" if clause.viewpoint.turn_degrees else ""
    return "\n".join([f"Roughly, from {viewer.name}{after}:", *lines])
