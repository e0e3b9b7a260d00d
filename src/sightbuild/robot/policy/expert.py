"""The demonstrator, which reads each block's true place from the simulator. No real arm could run it."""

from math import dist, exp

import numpy as np

from sightbuild.robot.arm import Pose, Touch
from sightbuild.robot.insertion import Goal
from sightbuild.robot.policy.pressing import ATTEMPTS, STEPS_A_FRAME, steered_press
from sightbuild.robot.sim.arm import Detour, Sensed, SimArm
from sightbuild.robot.sim.world import SimWorld

_ALIGNED_MM = 0.35  # The descent fades out as the block's distance from above its place passes this.
_LEG_STEPS = 2 * STEPS_A_FRAME
_MOST_LEGS = 9
_WIDEST, _NARROWEST = 0.4, 0.04  # The spread of a detour's first and last legs, in pitches.


class ExpertPress:
    """Heads for the point above the true seat, and descends once it is there.

    While the waypoint is in doubt, the arm is first led on a random detour above the model. The recorded
    actions remain the expert's, so they show how to recover (the noise injection of DART).
    """

    attempts = ATTEMPTS

    def __init__(self, arm: SimArm, world: SimWorld, random: np.random.Generator) -> None:
        self._arm, self._world, self._random = arm, world, random
        self._pitch_mm = world.job.library.pitch_mm
        self.reach_mm = self._pitch_mm / 2

    def press(self, goal: Goal) -> Touch:
        seat = Pose(*self._world.true_seat_mm(), goal.waypoint.yaw_degrees)
        entry = seat.shifted(z_mm=goal.entry_mm - goal.waypoint.z_mm)
        legs = [] if goal.sure else self._legs(entry)

        def steer(sensed: Sensed) -> Pose | Detour:
            aligned = exp(-((dist(sensed.tip[:2], seat[:2]) / _ALIGNED_MM) ** 2))
            target = seat.at_height(sensed.tip.z_mm - self._pitch_mm * aligned)
            leg = sensed.step // _LEG_STEPS
            return Detour(target, legs[leg]) if leg < len(legs) else target

        return steered_press(self._arm, goal, steer)

    def _legs(self, entry: Pose) -> list[Pose]:
        count = self._random.integers(2, _MOST_LEGS, endpoint=True)
        spreads = self._pitch_mm * np.geomspace(_WIDEST, _NARROWEST, count)
        shifts = spreads[:, None] * self._random.normal(size=(count, 3))
        return [entry.shifted(x_mm, y_mm, abs(z_mm)) for x_mm, y_mm, z_mm in shifts.tolist()]
