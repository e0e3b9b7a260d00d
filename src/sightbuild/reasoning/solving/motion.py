"""How the camera moved and turned between two images."""

import numpy as np

from sightbuild.language.questions.query import Angle, Circling, Image, Motion, Movement
from sightbuild.reasoning.solving.amounts import span_fit
from sightbuild.reasoning.solving.directions import SAME_WAY
from sightbuild.reasoning.solving.findings import ClaimFit, Finding, Solution
from sightbuild.reasoning.solving.ways import FAIR, side_vector, sides_fit
from sightbuild.reasoning.solving.world import World
from sightbuild.scenes.scene import unit

_NO_TURN_DEGREES, _SAME_WAY_DEGREES = 8, 25
_SAME_SPOT = 0.1  # As a share of the usual distance seen.


def _shift(world: World, start: Image, end: Image) -> np.ndarray:
    return world.axes(world.heading(start)) @ (world.body(end).center - world.body(start).center)


def _turn(world: World, start: Image, end: Image) -> np.ndarray:
    """The camera's turn in degrees, as the vector (right, 0, up)."""
    right, ahead, _ = world.axes(world.heading(start)) @ world.heading(end)
    return np.array(
        [np.degrees(np.arctan2(right, ahead)), 0, world.body(end).pitch - world.body(start).pitch]
    )


def motion(asked: Motion, polar: bool, world: World) -> Solution:
    shift, turn = _shift(world, asked.start, asked.end), _turn(world, asked.start, asked.end)

    def turn_fit(move: Movement) -> ClaimFit:
        if "still" in move.parts:
            holds = abs(turn[0]) < (_SAME_WAY_DEGREES if polar else _NO_TURN_DEGREES)
            return ClaimFit(holds, 2 if holds else -1)
        said = side_vector(move.parts, None, True)
        degrees = said @ turn if said.any() else abs(turn[0])
        if (amount := 180 if "around" in move.parts else move.amount) is not None:
            miss = abs((degrees - amount + 180) % 360 - 180)
            return ClaimFit(miss < max(10, amount / 6), 1 - miss / 90)
        return ClaimFit(degrees > 0, 0.6 * np.sign(degrees) * abs(said @ unit(turn)))

    def step_fit(move: Movement) -> ClaimFit:
        if "still" in move.parts:
            holds = bool(np.linalg.norm(shift) < _SAME_SPOT * world.capture.reach)
            return ClaimFit(holds, 2 if holds else -1)
        holds, score = sides_fit(side_vector(move.parts, None, True), shift)
        return ClaimFit(holds, score + FAIR)

    def fits(moves: tuple[Movement, ...]) -> ClaimFit:
        """Sum the scores of a claim's moves, or take the worst if any of them is false."""
        holds, scores = zip(*((turn_fit if move.turning else step_fit)(move) for move in moves), strict=True)
        return ClaimFit(all(holds), sum(scores) if min(scores) > 0 else min(scores))

    def finds() -> Finding:
        if len(asked.of) > 1:
            return Finding("motion", np.append(unit(shift), turn[0] / 30), SAME_WAY, turn[0])
        return Finding("step", unit(turn if "turn" in asked.of else shift), SAME_WAY)

    return Solution(fits, finds)


def angle(asked: Angle, world: World) -> Solution:
    degrees = abs(_turn(world, asked.start, asked.end)[2 if asked.tilt else 0])
    return Solution(lambda span: span_fit(span, degrees), lambda: Finding("degrees", degrees, 6))


def circling(asked: Circling, world: World) -> Solution:
    """Which way the camera circled the subject, following the shorter arc from each image to the next."""
    middle, (first, last) = world.body(asked.subject).center, sorted((asked.start.index, asked.end.index))
    path = sorted({first, last, *(index for index in world.capture.views if first < index < last)})
    offsets = np.array([world.body(Image(index)).center - middle for index in path])
    bearings = np.unwrap(np.arctan2(*world.capture.ground.axes()[:2] @ offsets.T))
    swept = (bearings[-1] - bearings[0]) * (asked.end.index - asked.start.index)
    sense = "clockwise" if swept > 0 else "counterclockwise"
    return Solution(
        lambda said: ClaimFit(said == sense, 1 if said == sense else -1), lambda: Finding("word", sense)
    )
