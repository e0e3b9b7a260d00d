"""One simulated build: its world, its arm, its camera and its video."""

from contextlib import ExitStack
from dataclasses import replace

import numpy as np

from sightbuild.errors import BadInput
from sightbuild.messages import Message
from sightbuild.robot.arm import Record
from sightbuild.robot.outcome import Outcome
from sightbuild.robot.routes import Assembly
from sightbuild.robot.sim.arm import SimArm
from sightbuild.robot.sim.camera import SimLookout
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
        direction = np.random.default_rng(options.seed).normal(size=3)
        rig = Rig.over(job.setup.plate, job.library)
        self.job, self._notes = job, list[str]()
        self.world = SimWorld(
            job, rig, options.error_mm * direction / np.linalg.norm(direction), options.nudges
        )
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

    def describe(self, outcome: Outcome) -> None:
        outcome.peak_newtons = round(self.arm.peak_newtons, 2)
        outcome.arm_seconds = round(self.world.data.time, 3)
        outcome.notes += self._notes
        if self.arm.periods_s:
            figures = 1000 * np.array([PERIOD_S, *np.percentile(self.arm.periods_s, (50, 99, 100))])
            outcome.period_ms = dict(
                zip(("set", "median", "p99", "max"), figures.round(3).tolist(), strict=True)
            )
