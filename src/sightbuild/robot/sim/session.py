"""One simulated build: its world, its arm, its camera and its video."""

from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from typing import Literal

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.messages import Message
from sightbuild.robot.arm import Record
from sightbuild.robot.builder import Builder, Lookout
from sightbuild.robot.insertion import Presser, ScriptedPress
from sightbuild.robot.journal import Journal
from sightbuild.robot.outcome import Outcome
from sightbuild.robot.policy.episodes import RecordedPress
from sightbuild.robot.policy.expert import ExpertPress
from sightbuild.robot.policy.interface import Policy, Recorder
from sightbuild.robot.policy.pressing import PolicyPress
from sightbuild.robot.routes import Assembly
from sightbuild.robot.sim.arm import SimArm
from sightbuild.robot.sim.camera import SimLookout
from sightbuild.robot.sim.close_cameras import CloseCameras
from sightbuild.robot.sim.film import Film
from sightbuild.robot.sim.model import PERIOD_S
from sightbuild.robot.sim.options import Simulation
from sightbuild.robot.sim.render_client import ADVICE
from sightbuild.robot.sim.rig import Rig
from sightbuild.robot.sim.world import SimWorld


class Session:
    """The world, arm, camera and film of one simulated build. Their processes end with `stack`."""

    def __init__(
        self, stack: ExitStack, job: Assembly, options: Simulation, record: Record | None, filmed: bool
    ) -> None:
        if late := [nudge.block for nudge in options.nudges if not 1 <= nudge.block <= len(job.blocks)]:
            cause = "The baseplate is to move during block {block}, and the plan has 1 to {total}."
            raise BadInput(Message("no-such-block", cause, block=late[0], total=len(job.blocks)))
        compliant = options.insertion == "compliant"
        if not compliant:
            job = replace(job, setup=replace(job.setup, press=replace(job.setup.press, search_mm=0)))
        rig = Rig.over(job.setup.plate, job.library)
        self.job, self._notes, self._options, self._stack = job, list[str](), options, stack
        self.world = SimWorld(job, rig, options.error_mm * _direction(options.seed), options.nudges)
        self.lookout = (
            SimLookout(self.world, rig, options.realtime) if options.camera and job.remaining else None
        )
        self.film = Film(self.world) if filmed else None
        if self.lookout:
            stack.callback(self.lookout.renderer.close)
        if self.film:
            stack.callback(self.film.renderer.close)
        if self.film and (error := self.film.renderer.opened.exception()):
            raise BadInput(f"A video needs OpenGL. {error} {ADVICE}")
        if self.lookout and self.lookout.renderer.opened.exception():
            self._notes.append(
                f"There is no OpenGL for the camera, so the baseplate was not watched. {ADVICE}"
            )
            self.lookout = None
        last = replace(job, done=min(job.done, len(job.blocks) - 1))
        route = last.route(*next(last.skylines()), job.setup.plate)
        self.arm = SimArm(
            self.world, route.pick.at_height(route.travel_mm), compliant, options.realtime, record
        )
        self.arm.after_step = self.film.watch if self.film else None

    def builder(
        self,
        journal: Journal,
        lookout: Lookout | None = None,
        policy: Policy | Literal["script", "expert"] = "script",
        recorder: Recorder | None = None,
    ) -> Builder:
        """A builder for this arm, whose presses `policy` steers and `recorder` is given."""
        job, options, arm = self.job, self._options, self.arm
        presser: Presser
        if not isinstance(policy, str):
            presser = PolicyPress(policy, arm, self._close_cameras, job.library, options)
        elif policy == "expert":
            presser = ExpertPress(arm, self.world, np.random.default_rng([options.seed, job.done, 1]))
        else:
            presser = ScriptedPress(arm, job.setup.press.search_mm)
        if recorder is not None:
            presser = RecordedPress(presser, recorder, arm, self._close_cameras, job.library.pitch_mm)

        def scatter(index: int) -> np.ndarray:
            return options.waypoint_error_mm * _direction([options.seed, index, 2])

        scattered = scatter if options.waypoint_error_mm else None
        return Builder(job, arm, journal, None, lookout or self.lookout, presser, scattered)

    @cached_property
    def _close_cameras(self) -> CloseCameras:
        cameras = CloseCameras(self.world)
        self._stack.callback(cameras.renderer.close)
        if error := cameras.renderer.opened.exception():
            raise BadInput(f"The wrist camera needs OpenGL. {error} {ADVICE}")
        cameras.wrist()()  # The first picture is slow, which must not count against the policy.
        return cameras

    def describe(self, outcome: Outcome) -> None:
        outcome.peak_newtons = round(self.arm.peak_newtons, 2)
        outcome.arm_seconds = round(self.world.data.time, 3)
        outcome.notes += self._notes
        if self.arm.periods_s:
            figures = 1000 * np.array([PERIOD_S, *np.percentile(self.arm.periods_s, (50, 99, 100))])
            outcome.period_ms = dict(
                zip(("set", "median", "p99", "max"), figures.round(3).tolist(), strict=True)
            )


def _direction(seed: int | list[int]) -> np.ndarray:
    """A unit vector, with all directions equally likely."""
    vector = np.random.default_rng(seed).normal(size=3)
    return vector / np.linalg.norm(vector)
