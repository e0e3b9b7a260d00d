"""Answering questions about directions from a rough layout of photos that could not be registered."""

from collections import Counter

import numpy as np

from sightbuild.language.questions import query as q
from sightbuild.reasoning.capture import Capture
from sightbuild.reasoning.rough_map import RoughLayout, phrase_of
from sightbuild.reasoning.solving.bodies import Body
from sightbuild.reasoning.solving.findings import Finding, Unsettled
from sightbuild.reasoning.solving.solver import solve
from sightbuild.reasoning.solving.world import World
from sightbuild.scenes.reconstruction.camera_positions import SUBJECT_M, Stand

WORLDS = 120
AGREEMENT = 0.6  # The share of the layouts that must give an answer for it to be more than a guess.
_BEYOND_M = 2.5 * SUBJECT_M  # How far ahead of a camera its background is taken to be.
_BEARING_SPREAD, _OFFSET_SPREAD_M = 10, 0.1
_LEVEL = {"left", "right", "front", "behind", "exactly", "own", *q.COMPASS}


def is_level(query: q.Query) -> bool:
    """Whether the query is about horizontal directions, which are all that a rough layout gives."""
    asked = query.asked
    ways = [each for each in (getattr(asked, "way", None), *query.claims) if isinstance(each, q.Way)]
    if any(not way.parts <= _LEVEL for way in ways) or any(
        not m.turning and m.amount for m in query.viewer.moves
    ):
        return False
    if isinstance(asked, q.Choose):
        return bool(asked.way and query.claims and asked.measure in (None, "near"))
    if isinstance(asked, q.Exists):
        return bool(asked.way and asked.target)
    return isinstance(asked, q.Direction | q.Approach | q.Motion | q.Circling)


class RoughWorld(World):
    """A world sampled from a rough layout, in which each phrase is one object with no size."""

    def __init__(
        self, capture: Capture, viewer: q.Viewer, layout: RoughLayout, random: np.random.Generator | None
    ) -> None:
        super().__init__(capture, viewer, random)
        self._layout, self._stands = layout, layout.stands(random)
        self._level = capture.ground.axes()[:2]
        if not self.in_image:
            self.camera = q.Image(0)

    def found(self, place: q.Place) -> bool:
        return True

    def candidates(self, thing: q.Named, every: bool = False) -> list[Body]:
        if (phrase := phrase_of(thing)) not in self._bodies:
            self._bodies[phrase] = self._body(self._stand_of(phrase), phrase in self._layout.looks)
        return [self._bodies[phrase]]

    def _stand_of(self, phrase: str) -> Stand:
        """A phrase's position and heading. Background objects stand against a wall, facing the room."""
        if phrase == self._layout.subject:
            return Stand(self._stands[0].subject)
        if phrase in self._layout.offsets:
            offset = self._layout.offsets[phrase] + complex(*self.noise(_OFFSET_SPREAD_M, 2))
            return Stand(self._stands[0].subject + offset)
        chances = self._layout.looks[phrase]
        stand = self._stands[self.random.choice(len(chances), p=chances) if self.random else chances.argmax()]
        return stand.turned(float(self.noise(_BEARING_SPREAD))).moved(1j * _BEYOND_M).turned(180)

    def _camera(self, index: int) -> Body:
        return self._body(self._stands[index], True)

    def _body(self, stand: Stand, faces: bool) -> Body:
        center, ahead = (
            np.array([each.real, each.imag]) @ self._level for each in (stand.place, stand.at(1j))
        )
        return Body(center, ahead - center if faces else None, np.zeros(3), 0)


def likeliest(query: q.Query, capture: Capture, layout: RoughLayout) -> tuple[Finding, float]:
    """The answer that most sampled layouts give, and its share of the layouts that give any."""
    random, findings, votes = np.random.default_rng(0), list[Finding](), Counter[int]()
    for _ in range(WORLDS):
        try:
            finding = solve(query, RoughWorld(capture, query.viewer, layout, random))
        except Unsettled:
            continue
        at = next((at for at, earlier in enumerate(findings) if earlier.agrees(finding)), len(findings))
        if at == len(findings):
            findings.append(finding)
        votes[at] += 1
    if votes.total() < WORLDS / 20:
        raise Unsettled("nothing-that-way")
    best, count = votes.most_common(1)[0]
    return findings[best], count / votes.total()
