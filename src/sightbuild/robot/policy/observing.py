"""From what the arm senses to a policy's observation, and between poses and actions."""

from cmath import rect
from math import radians

import numpy as np

from sightbuild.robot.arm import Pose
from sightbuild.robot.insertion import Goal
from sightbuild.robot.policy.interface import Observation
from sightbuild.robot.sim.arm import Sensed

SURE_MM = 0.05  # The uncertainty of a waypoint, once a block has gone in and shown where the studs are.


def observe(goal: Goal, sensed: Sensed, wrist: np.ndarray, pitch_mm: float) -> Observation:
    block, (fx, fy, fz) = goal.block, sensed.newtons
    force = complex(fx, fy) / _heading(goal.waypoint)
    width, length = block.size
    uncertainty_mm = SURE_MM if goal.sure else pitch_mm / 2
    tip = action_for(sensed.tip, goal.waypoint)
    state = [*tip, force.real, force.imag, fz, length, width, pitch_mm, uncertainty_mm, goal.attempt]
    what = "scaffold block" if block.scaffold else f"{block.color} {width}x{length} brick"
    return Observation(wrist, np.array(state, np.float32), f"Place the {what}.")


def action_for(pose: Pose, waypoint: Pose) -> np.ndarray:
    """A pose of the tip as an offset from the waypoint, in the tool's frame."""
    aside = complex(pose.x_mm - waypoint.x_mm, pose.y_mm - waypoint.y_mm) / _heading(waypoint)
    return np.array([aside.real, aside.imag, pose.z_mm - waypoint.z_mm], np.float32)


def pose_for(action: np.ndarray, waypoint: Pose) -> Pose:
    """The inverse of `action_for`."""
    x_mm, y_mm, z_mm = action.tolist()
    aside = complex(x_mm, y_mm) * _heading(waypoint)
    return waypoint.shifted(aside.real, aside.imag, z_mm)


def _heading(pose: Pose) -> complex:
    return rect(1, radians(pose.yaw_degrees))
