"""Presses that a policy steers, by chunks of actions that are worked out beside the control loop."""

import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import NamedTuple

import numpy as np

from sightbuild.bricks import Library
from sightbuild.models.policy.spaces import ACTION, FPS
from sightbuild.robot.arm import Pose, Stop, Touch
from sightbuild.robot.insertion import Goal
from sightbuild.robot.policy.interface import Policy
from sightbuild.robot.policy.observing import observe, pose_for
from sightbuild.robot.sim.arm import Sensed, SimArm, Steer
from sightbuild.robot.sim.close_cameras import CloseCameras
from sightbuild.robot.sim.model import PERIOD_S
from sightbuild.robot.sim.options import Simulation

STEPS_A_FRAME = round(1 / FPS / PERIOD_S)
ATTEMPTS = 10
_WARM_UP = 6  # A run's first answer may take this many times the time-out.
_ASIDE_PITCHES, _HEIGHT_MM = 2, 1000  # A target that is farther than this from the waypoint is nonsense.


def steered_press(arm: SimArm, goal: Goal, steer: Steer) -> Touch:
    """Go to where the block is sure to be clear of its neighbours, and let `steer` take it from there."""
    over = arm.pose() if goal.attempt else goal.waypoint
    arm.move(over.at_height(goal.entry_mm + goal.doubt_mm)._replace(yaw_degrees=goal.waypoint.yaw_degrees))
    return arm.follow(steer, goal.waypoint.z_mm - goal.doubt_mm, goal.gently_below_mm)


class _Request(NamedTuple):
    frame: int  # Of the episode, when the observation was made.
    asked_s: float
    chunk: Future[np.ndarray]


class PolicyPress:
    """Observes FPS times a second. The arm follows one chunk while the policy works out the next.

    In real time, a chunk is taken up at the first frame after it arrives. Otherwise it arrives exactly one
    frame after its observation on the arm's clock, which stands still if need be, so that runs repeat.
    """

    attempts = ATTEMPTS

    def __init__(
        self, policy: Policy, arm: SimArm, cameras: CloseCameras, library: Library, options: Simulation
    ) -> None:
        self.reach_mm = library.pitch_mm / 2
        self._policy, self._arm, self._cameras = policy, arm, cameras
        self._pitch_mm, self._options = library.pitch_mm, options
        self._timeout_s = _WARM_UP * options.policy_timeout_s

    def press(self, goal: Goal) -> Touch:
        request: _Request | None = None
        targets: dict[int, Pose] = {}

        def steer(sensed: Sensed) -> Pose:
            nonlocal request, targets
            frame, within = divmod(sensed.step, STEPS_A_FRAME)
            if not within and request and self._is_answered(request):
                # The arm holds still for its first chunk, so that one does not age.
                chunk = enumerate(request.chunk.result(), request.frame if targets else frame - 1)
                request, targets = None, {due: pose_for(action, goal.waypoint) for due, action in chunk}
                if frame not in targets:
                    raise Stop("The policy was late: its actions came after the last of them was due.")
            if not within and not request:
                request = _Request(frame, time.monotonic(), self._ask(goal, sensed))
            return targets.get(frame, sensed.aim)

        touch = steered_press(self._arm, goal, steer)
        while request and not self._is_answered(request):  # The policy gets one call at a time.
            self._arm.wait()
        return touch

    def _ask(self, goal: Goal, sensed: Sensed) -> Future[np.ndarray]:
        picture = self._cameras.wrist()

        def answer() -> np.ndarray:
            observation = observe(goal, sensed, picture(), self._pitch_mm)
            return checked_chunk(self._policy.act(observation), self._pitch_mm)

        return _in_background(answer)

    def _is_answered(self, request: _Request) -> bool:
        left_s = request.asked_s + self._timeout_s - time.monotonic()
        if wait([request.chunk], 0 if self._options.realtime else left_s).done:
            self._timeout_s = self._options.policy_timeout_s
            return True
        if self._options.realtime and left_s > 0:
            return False
        raise Stop(f"The policy gave no answer within {self._timeout_s:g} s.")


def checked_chunk(reply: object, pitch_mm: float) -> np.ndarray:
    """A policy's reply as rows of actions. Raises `Stop` if it is anything else."""
    try:
        chunk = np.array(reply, dtype=float)
    except (TypeError, ValueError, OverflowError) as error:
        raise Stop("The policy returned something that is not an array of numbers.") from error
    if chunk.ndim != 2 or len(chunk) < 2 or chunk.shape[1] != len(ACTION):
        raise Stop(
            f"The policy returned an array of shape {chunk.shape}, not two or more rows of {len(ACTION)}."
        )
    if not np.isfinite(chunk).all():
        raise Stop("The policy returned an action that is not a finite number.")
    far_mm = abs(chunk).max(axis=0)
    if (beyond := far_mm > (*[_ASIDE_PITCHES * pitch_mm] * 2, _HEIGHT_MM)).any():
        raise Stop(f"The policy returned a target {far_mm[beyond].max():.4g} mm from the waypoint.")
    return chunk


def _in_background(answer: Callable[[], np.ndarray]) -> Future[np.ndarray]:
    """On a daemon thread, so that a policy that never answers cannot keep the program from ending."""
    future = Future[np.ndarray]()

    def work() -> None:
        try:
            future.set_result(answer())
        except Stop as error:
            future.set_exception(error)
        except Exception as error:
            stop = Stop(f"The policy failed with {error!r}.")
            stop.__cause__ = error
            future.set_exception(stop)

    Thread(target=work, daemon=True).start()
    return future
