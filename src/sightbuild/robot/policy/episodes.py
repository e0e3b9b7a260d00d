"""Turns each press into an episode for a recorder."""

from sightbuild.robot.arm import Pose, Touch
from sightbuild.robot.insertion import Goal, Presser
from sightbuild.robot.policy.interface import Episode, Frame, Recorder
from sightbuild.robot.policy.observing import action_for, observe
from sightbuild.robot.policy.pressing import STEPS_A_FRAME
from sightbuild.robot.sim.arm import Sensed, SimArm
from sightbuild.robot.sim.close_cameras import CloseCameras, Picture


class RecordedPress:
    """Presses as `presser` does. Pictures are drawn meanwhile, and collected when the press has ended."""

    def __init__(
        self, presser: Presser, recorder: Recorder, arm: SimArm, cameras: CloseCameras, pitch_mm: float
    ) -> None:
        self.attempts, self.reach_mm = presser.attempts, presser.reach_mm
        self._presser, self._recorder, self._arm = presser, recorder, arm
        self._cameras, self._pitch_mm = cameras, pitch_mm

    def press(self, goal: Goal) -> Touch:
        moments: list[tuple[Sensed, Pose, Picture, Picture]] = []

        def watch(sensed: Sensed, target: Pose) -> None:
            if not sensed.step % STEPS_A_FRAME:
                moments.append((sensed, target, self._cameras.wrist(), self._cameras.overhead()))

        self._arm.watch_press = watch
        try:
            touch = self._presser.press(goal)
        finally:
            self._arm.watch_press = None
        frames = tuple(
            Frame(
                observe(goal, sensed, wrist(), self._pitch_mm),
                overhead(),
                sensed.joints,
                sensed.tip,
                goal.waypoint,
                action_for(target, goal.waypoint),
            )
            for sensed, target, wrist, overhead in moments
        )
        self._recorder.add(Episode(frames, goal.block.step, goal.is_met(touch)))
        return touch
