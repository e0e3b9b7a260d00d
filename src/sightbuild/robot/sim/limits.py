"""The limits on workspace, speed and force in a press, whether the script or a policy steers it."""

from dataclasses import dataclass
from math import hypot

from sightbuild.robot.arm import FELT_NEWTONS, Pose, Stop
from sightbuild.robot.sim.model import PERIOD_S
from sightbuild.robot.workcell import Setup

GLIDE_MM_PER_S = 30.0  # Upwards, and downwards while nothing is near.
_SLACK_S = 10.0


@dataclass(frozen=True)
class PressLimits:
    """The press ends if the tip reaches `floor_mm`. Below `gently_below_mm` it sinks at the press's speed."""

    setup: Setup
    floor_mm: float
    gently_below_mm: float

    def seconds_from(self, start: Pose) -> float:
        """How long a press may take."""
        return (start.z_mm - self.floor_mm) / self.setup.press.mm_per_s + _SLACK_S

    def advance(self, aim: Pose, target: Pose, newtons: float) -> Pose:
        """Move the commanded pose `aim` towards `target`, as far as is allowed in one control step.

        The descent slows as the upward force `newtons` nears the press's, and reverses beyond it.
        """
        press = self.setup.press
        creep_mm, glide_mm = press.mm_per_s * PERIOD_S, GLIDE_MM_PER_S * PERIOD_S
        x_mm, y_mm = target.x_mm - aim.x_mm, target.y_mm - aim.y_mm
        turn = target.yaw_degrees - aim.yaw_degrees  # A degree takes as long as a millimetre.
        share = creep_mm / max(hypot(x_mm, y_mm, turn), creep_mm)
        free = aim.z_mm > self.gently_below_mm and newtons < FELT_NEWTONS
        sink_mm = glide_mm if free else creep_mm * max(1 - max(newtons, 0) / press.newtons, -1)
        z_mm = min(max(target.z_mm, aim.z_mm - sink_mm), aim.z_mm + glide_mm)
        aim = Pose(aim.x_mm + share * x_mm, aim.y_mm + share * y_mm, z_mm, aim.yaw_degrees + share * turn)
        # The servos bend under a press, so the command may lie a little below the floor, where the tip stops.
        if not self.setup.workspace.holds(aim.at_height(max(z_mm, self.floor_mm))):
            raise Stop('The press would have left the "workspace" of the set-up.')
        return aim


def check_force(newtons: float, setup: Setup) -> None:
    """Stop the arm, in any motion, if the force on the tool is over the limit."""
    if newtons > (limit := setup.press.limit_newtons):
        raise Stop(f"The force on the tool reached {newtons:.1f} N, over the limit of {limit:g} N.")
