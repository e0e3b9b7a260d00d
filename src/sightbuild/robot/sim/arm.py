"""The simulated xArm6. Its controller reads the joints and the force sensor, and commands the servos."""

import time
from collections.abc import Callable
from math import ceil, cos, degrees, dist, hypot, radians, sin, sqrt
from typing import NamedTuple

import mujoco
import numpy as np

from sightbuild.robot.arm import FELT_NEWTONS, Collision, Pose, Record, Stop, Touch
from sightbuild.robot.blocks import Block, stud_mm
from sightbuild.robot.kinematics import TURN_DEGREES_PER_S, joints_for
from sightbuild.robot.sim.admittance import Admittance
from sightbuild.robot.sim.limits import PressLimits, check_force
from sightbuild.robot.sim.model import LAG_S, PERIOD_S, SUBSTEPS
from sightbuild.robot.sim.world import SimWorld

_MM_PER_S2 = 2000.0
_STALL_STEPS, _STALL_MM = 10, 0.01
_LEAD_MM = 8.0  # The script's target lies this far below the command: more than a frame's descent.


class Sensed(NamedTuple):
    """What the controller knows at one step of a press: its own last command `aim`, and its sensors."""

    step: int
    aim: Pose
    tip: Pose
    joints: tuple[float, ...]
    newtons: tuple[float, float, float]


class Detour(NamedTuple):
    """A demonstration records `target` as the action, while the arm heads for `via`."""

    target: Pose
    via: Pose


Steer = Callable[[Sensed], Pose | Detour]  # Gives the pose to head for.


class SimArm:
    """With `realtime`, control steps follow the wall clock, and `periods_s` holds the time between them."""

    def __init__(
        self, world: SimWorld, home: Pose, compliant: bool, realtime: bool, record: Record | None
    ) -> None:
        self.peak_newtons = 0.0
        self.periods_s: list[float] = []
        self.after_step: Callable[[], None] | None = None
        self.watch_press: Callable[[Sensed, Pose], None] | None = None
        self._world, self._model, self._data, self._setup = world, world.model, world.data, world.job.setup
        self._compliant, self._realtime, self._record = compliant, realtime, record
        self._tip, self._push = self._data.site("tip").xpos, self._data.body("tool").xfrc_applied
        self._sensors, self._qpos, self._ctrl = self._data.sensordata, self._data.qpos, self._data.ctrl
        self._command, self._inserting = home, False
        self._due_s = self._last_s = 0.0
        self._qpos[:] = self._ctrl[:] = self._joints(home)
        mujoco.mj_forward(self._model, self._data)
        self._weight_newtons = float(self._sensors[2])

    def start(self) -> None:
        self._due_s = self._last_s = time.perf_counter()

    def pose(self) -> Pose:
        x_m, y_m, z_m = self._tip.tolist()
        return Pose(1000 * x_m, 1000 * y_m, 1000 * z_m, degrees(self._qpos[0] - self._qpos[5]))

    def move(self, to: Pose) -> None:
        """With least jerk, whose peak speed is 1.875 times the mean, and peak acceleration 5.77 d / t^2."""
        start = self._command
        far_mm, first, last = dist(start[:3], to[:3]), self._joints(start), self._joints(to)
        turn = degrees(max(abs(a - b) for a, b in zip(first, last, strict=True)))
        paced = 1.875 * max(far_mm / self._setup.travel_mm_per_s, 1.2 * turn / TURN_DEGREES_PER_S)
        steps = ceil(max(paced, sqrt(5.77 * far_mm / _MM_PER_S2), 0.1) / PERIOD_S)
        self._inserting &= dist(start[:2], to[:2]) < 1 and to.z_mm > start.z_mm
        t = np.arange(1, steps + 1) / steps
        for row in (start + np.outer(t**3 * (10 - 15 * t + 6 * t**2), np.subtract(to, start))).tolist():
            self._step(Pose._make(row))
        self._command = to
        for _ in range(ceil(2 * LAG_S / PERIOD_S)):
            self._step(to)
        self._inserting = False

    def press(self, seat: Pose, gently_below_mm: float) -> Touch:
        def steer(sensed: Sensed) -> Pose:
            over = seat.at_height(sensed.aim.z_mm)
            return over.shifted(z_mm=-_LEAD_MM) if dist(sensed.aim, over) < 1e-6 else over

        return self.follow(steer, seat.z_mm, gently_below_mm)

    def follow(self, steer: Steer, seat_mm: float, gently_below_mm: float) -> Touch:
        """Press as `steer` says, within the limits, until the set force or the overtravel is reached."""
        press, aim = self._setup.press, self._command
        limits = PressLimits(self._setup, seat_mm - press.overtravel_mm, gently_below_mm)
        self._world.line_up_sockets()
        self._inserting = True
        down_mm = seat_mm + stud_mm(self._world.job.library) / 4
        servo, heights, free_mm = Admittance(self._compliant), [], aim.z_mm
        for step in range(ceil(limits.seconds_from(aim) / PERIOD_S)):
            (fx, fy, torque, fz), tip, joints = self._wrench(), self.pose(), tuple(self._qpos.tolist())
            heights.append(tip.z_mm)
            free_mm = tip.z_mm if fz < FELT_NEWTONS else free_mm
            # A stiff arm is driven to the seat's depth, whatever it meets on the way.
            yielding = self._compliant or tip.z_mm < down_mm
            stalled = len(heights) > _STALL_STEPS and heights[-_STALL_STEPS] - tip.z_mm < _STALL_MM
            pressed = stalled and yielding and fz > 0.9 * press.newtons and servo.settled
            if pressed or tip.z_mm <= limits.floor_mm:
                self._push[2], self._command = 0, tip
                return Touch(tip, fz, free_mm - tip.z_mm)
            choice = steer(sensed := Sensed(step, aim, tip, joints, (fx, fy, fz)))
            target, via = choice if isinstance(choice, Detour) else (choice, choice)
            if self.watch_press:
                self.watch_press(sensed, target)
            aim = limits.advance(aim, via, fz if yielding else min(fz, FELT_NEWTONS))
            self._push[2] = self._world.clutch_newtons()
            self._step(*servo.command(aim, tip, joints[1] + joints[2] + joints[4], fx, fy, torque))
        raise Stop("The press timed out.")

    def grip(self, block: Block) -> None:
        self._world.attach()
        self._dwell()

    def release(self) -> float:
        error_mm = self._world.detach()
        self._dwell()
        return error_mm

    def wait(self) -> None:
        """Hold still for one step of real time, since the camera that is waited for runs in real time."""
        if not self._realtime:
            time.sleep(PERIOD_S)
        self._step(self._command)

    def stop(self) -> None:
        self._ctrl[:] = self._qpos

    def _dwell(self) -> None:
        for _ in range(ceil(self._setup.tool.dwell_s / PERIOD_S)):
            self._step(self._command)

    def _joints(self, pose: Pose) -> tuple[float, ...]:
        if (joints := joints_for(pose, self._setup.tool.length_mm)) is None:
            raise Stop("The arm was sent out of its reach.")
        return joints

    def _wrench(self) -> tuple[float, float, float, float]:
        """From outside: the force along x and y, the torque about z, and the force along z."""
        fx, fy, fz, _, _, torque = self._sensors.tolist()
        c, s = cos(yaw := radians(self._command.yaw_degrees)), sin(yaw)
        return s * fy - c * fx, -s * fx - c * fy, -torque, self._weight_newtons - fz

    def _step(self, target: Pose, tilt_radians: float = 0) -> None:
        world, data = self._world, self._data
        self._ctrl[:] = self._joints(target)
        if tilt_radians:
            self._ctrl[4] += tilt_radians
        if world.sliding:
            world.slide()
        mujoco.mj_step(self._model, data, SUBSTEPS)
        fx, fy, fz = self._sensors[:3].tolist()
        newtons = hypot(fx, fy, fz - self._weight_newtons)
        self.peak_newtons = max(self.peak_newtons, newtons)
        if self._record:
            self._record(data.time, self._qpos.tolist(), newtons)
        if self.after_step:
            self.after_step()
        if data.ncon and (pair := world.unwanted_contact(self._inserting)):
            raise Collision(f"There was a collision between {pair}.")
        check_force(newtons, self._setup)
        if self._realtime:
            self._keep_pace()

    def _keep_pace(self) -> None:
        """Sleep until the next control step is due, without catching up on late ones."""
        self._due_s = max(self._due_s + PERIOD_S, now := time.perf_counter())
        time.sleep(self._due_s - now)
        self.periods_s.append((now := time.perf_counter()) - self._last_s)
        self._last_s = now
