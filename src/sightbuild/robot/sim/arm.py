"""The simulated xArm6. Its controller reads the joints and the force sensor, and commands the servos."""

import time
from collections.abc import Callable
from math import ceil, cos, degrees, dist, hypot, radians, sin, sqrt

import mujoco
import numpy as np

from sightbuild.robot.arm import FELT_NEWTONS, Collision, Pose, Record, Stop, Touch
from sightbuild.robot.blocks import Block, stud_mm
from sightbuild.robot.kinematics import TURN_DEGREES_PER_S, joints_for
from sightbuild.robot.sim.admittance import Admittance
from sightbuild.robot.sim.model import LAG_S, PERIOD_S, SUBSTEPS
from sightbuild.robot.sim.world import SimWorld

_MM_PER_S2 = 2000.0
_SHAFT_MM_PER_S = 30.0  # Between neighbours, before the studs are near.
_STALL_STEPS, _STALL_MM = 10, 0.01
_PRESS_SLACK_S = 10.0


class SimArm:
    """With `realtime`, control steps follow the wall clock, and `periods_s` holds the time between them."""

    def __init__(
        self, world: SimWorld, home: Pose, compliant: bool, realtime: bool, record: Record | None
    ) -> None:
        self.peak_newtons = 0.0
        self.periods_s: list[float] = []
        self.after_step: Callable[[], None] | None = None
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
        press, aim = self._setup.press, self._command
        self._world.line_up_sockets()
        self._inserting = True
        floor_mm = seat.z_mm - press.overtravel_mm
        down_mm = seat.z_mm + stud_mm(self._world.job.library) / 4
        servo, heights, free_mm = Admittance(self._compliant), [], aim.z_mm
        creep_mm, glide_mm = press.mm_per_s * PERIOD_S, _SHAFT_MM_PER_S * PERIOD_S
        for _ in range(ceil(((aim.z_mm - floor_mm) / press.mm_per_s + _PRESS_SLACK_S) / PERIOD_S)):
            (*sideways, fz), tip = self._wrench(), self.pose()
            heights.append(tip.z_mm)
            free_mm = tip.z_mm if fz < FELT_NEWTONS else free_mm
            # A stiff arm is driven to the seat's depth, whatever it meets on the way.
            limited = self._compliant or tip.z_mm < down_mm
            stalled = len(heights) > _STALL_STEPS and heights[-_STALL_STEPS] - tip.z_mm < _STALL_MM
            if tip.z_mm <= floor_mm or (stalled and limited and fz > 0.9 * press.newtons and servo.settled):
                self._push[2], self._command = 0, tip
                return Touch(tip, fz, free_mm - tip.z_mm)
            if aim != (over := seat.at_height(aim.z_mm)):
                share = creep_mm / dist(aim, over)
                aim = over if share >= 1 else Pose(*(aim + share * np.subtract(over, aim)).tolist())
            elif aim.z_mm > gently_below_mm and fz < FELT_NEWTONS:
                aim = aim.shifted(z_mm=-glide_mm)
            else:
                aim = aim.shifted(z_mm=-creep_mm * (max(1 - fz / press.newtons, -1) if limited else 1))
            _, shoulder, elbow, _, wrist, _ = self._qpos.tolist()
            self._push[2] = self._world.clutch_newtons()
            self._step(*servo.command(aim, tip, shoulder + elbow + wrist, *sideways))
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
        if newtons > (limit := self._setup.press.limit_newtons):
            raise Stop(f"The force on the tool reached {newtons:.1f} N, over the limit of {limit:g} N.")
        if self._realtime:
            self._keep_pace()

    def _keep_pace(self) -> None:
        """Sleep until the next control step is due, without catching up on late ones."""
        self._due_s = max(self._due_s + PERIOD_S, now := time.perf_counter())
        time.sleep(self._due_s - now)
        self.periods_s.append((now := time.perf_counter()) - self._last_s)
        self._last_s = now
