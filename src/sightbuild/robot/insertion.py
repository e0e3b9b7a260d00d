"""Getting a held block onto its studs: the builder's request, the test of success, and the scripted press."""

from dataclasses import dataclass
from itertools import product
from math import ceil, hypot
from typing import Protocol

from sightbuild.robot.arm import Arm, Pose, Touch
from sightbuild.robot.blocks import Block
from sightbuild.robot.routes import APPROACH_MM

SEARCH_STEP_MM = 0.3  # Less than the play of a block between two neighbours.


@dataclass(frozen=True)
class Goal:
    """One attempt at a block, counted from 0. The `waypoint` is where the tip is expected to seat it.

    `entry_mm` is the height at which the block clears its neighbours. `sure` says that the last block went in
    and so showed where the studs are. Otherwise the waypoint may be out by the presser's `reach_mm`.
    """

    block: Block
    waypoint: Pose
    entry_mm: float
    stud_mm: float
    reach_mm: float
    sure: bool
    attempt: int

    @property
    def doubt_mm(self) -> float:
        """How much higher or lower than the waypoint the seat is looked for."""
        return 0.0 if self.sure else self.reach_mm

    @property
    def gently_below_mm(self) -> float:
        """The height below which the block may meet something, and so goes slowly."""
        return self.waypoint.z_mm + self.stud_mm + APPROACH_MM if self.sure else self.entry_mm + self.reach_mm

    def is_met(self, touch: Touch) -> bool:
        """Whether the block is on its studs: at their height, or near it after sliding down them."""
        short_mm, slid = touch.pose.z_mm - self.waypoint.z_mm, touch.slid_mm > 0.45 * self.stud_mm
        if self.doubt_mm:
            return slid and short_mm < self.doubt_mm + 0.8 * self.stud_mm
        return short_mm < (0.8 if slid else 0.25) * self.stud_mm


class Presser(Protocol):
    """Takes a block from above its waypoint, or from where the last attempt left it, and presses it down."""

    attempts: int
    reach_mm: (
        float  # The error of the waypoint that it can see and correct. It is 0 if it goes by touch alone.
    )

    def press(self, goal: Goal) -> Touch: ...


class ScriptedPress:
    """Presses at the waypoint, and then at ever farther points around it, out to `search_mm`."""

    reach_mm = 0.0

    def __init__(self, arm: Arm, search_mm: float) -> None:
        self._arm, self._offsets = arm, search_pattern(search_mm)
        self.attempts = len(self._offsets)

    def press(self, goal: Goal) -> Touch:
        if goal.attempt:
            self._arm.move(self._arm.pose().shifted(z_mm=goal.stud_mm / 2))
        else:
            self._arm.move(goal.waypoint.at_height(goal.entry_mm))
        return self._arm.press(goal.waypoint.shifted(*self._offsets[goal.attempt]), goal.gently_below_mm)


def search_pattern(radius_mm: float) -> list[tuple[float, float]]:
    """The points of a fine grid within the radius, nearest first."""
    reach = ceil(radius_mm / SEARCH_STEP_MM)
    ticks = [SEARCH_STEP_MM * count for count in range(-reach, reach + 1)]
    points = (point for point in product(ticks, ticks) if hypot(*point) <= radius_mm + 1e-9)
    return sorted(points, key=lambda point: hypot(*point))
