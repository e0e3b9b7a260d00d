"""What a motor policy is given and returns, and what a recorder of demonstrations is given.

An episode is one press: it begins with the block held above its waypoint, and ends when the block bears the
press's force. `models.policy.spaces` names the entries of the state and of an action.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from sightbuild.robot.arm import Pose


@dataclass(frozen=True, eq=False)
class Observation:
    """All that a policy may know. A real arm with a wrist camera and a force sensor has the same."""

    wrist: np.ndarray  # (WRIST_PIXELS, WRIST_PIXELS, 3) RGB bytes
    state: np.ndarray  # (len(STATE),) float32
    instruction: str  # Such as "Place the red 2x4 brick."


class Policy(Protocol):
    def act(self, observation: Observation) -> np.ndarray:
        """Return a chunk of actions, (n, len(ACTION)) with n of 2 or more. Raise `Stop` on a fault.

        Row i is for i / FPS seconds after the observation, so row 0 is already past when the chunk is used.
        Calls come one at a time, on a thread beside the control loop. The caller checks the result, and gives
        up on a call that takes too long.
        """


@dataclass(frozen=True, eq=False)
class Frame:
    """One instant of an episode, with the action that was chosen at that instant."""

    observation: Observation
    overhead: np.ndarray  # (OVERHEAD_PIXELS, OVERHEAD_PIXELS, 3) RGB bytes
    joints: tuple[float, ...]  # Six angles in radians
    tool: Pose  # The tip, in the frame of the arm's base
    waypoint: Pose  # Where the arm believes that the tip is when the block is seated, in the same frame
    action: np.ndarray  # (len(ACTION),) float32


@dataclass(frozen=True, eq=False)
class Episode:
    """The frames of one press, 1 / FPS seconds apart. `seated` says whether the block went onto its studs."""

    frames: tuple[Frame, ...]
    step: int  # Of the plan, from 1
    seated: bool


class Recorder(Protocol):
    def add(self, episode: Episode) -> None:
        """Keep a finished episode. Raise `Stop` if that cannot be done."""

    def close(self) -> None:
        """Finish writing. It is always the last call, even after a build that stopped."""
