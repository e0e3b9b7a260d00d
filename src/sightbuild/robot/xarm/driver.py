"""A real xArm6, through UFACTORY's SDK. It has met only a fake of that SDK, never an arm."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, dist, hypot, isfinite, radians

import numpy as np
from scipy.spatial.transform import Rotation

from sightbuild.robot.arm import FELT_NEWTONS, Pose, Record, Stop, Touch
from sightbuild.robot.blocks import Block
from sightbuild.robot.workcell import LEAST_SENSITIVITY, SeatOffset, Setup
from sightbuild.robot.xarm.connection import NO_SENSOR, POLL_S, UNANSWERED, Connection

ARRIVED_MM = 0.5
_MM_PER_S2 = 500.0
_SLACK_S = 5.0  # A move may take twice its time and this much more.
_DEGREES_PER_MM = 0.18  # In a move that only turns, the manual takes 1000 mm/s to mean 180 degrees a second.
_TURN_DEGREES = 120.0  # The controller turns the shorter way round, so a longer turn is sent in parts.
_JOGGED_DEGREES = 5.0  # A tool this far from where it was sent has been turned by someone, either way round.
_STOPS = 3  # How often the order to stop is sent, if it gets no reply.
_RESETTING = 5  # The state after a change of settings. It may outlast the order to go on, by up to a second.
_SENSOR_S = 0.2  # For the sensor's zero to take effect.
# Admittance along x, y and z and about z. The SDK allows 0.02 to 1 kg, and at most 2000 N/m or 20 Nm/rad.
_AXES = [1, 1, 1, 0, 0, 1]
_MASSES = [0.5, 0.5, 0.5, 0.005, 0.005, 0.005]
_SPRINGS = [500, 500, 2000, 20, 20, 2]
_FINE_MM, _COARSE_MM = 0.25, 1.0  # The steps of a press. Each adds at most 0.5 N, or 2 N, through the spring.


class XArm:
    def __init__(self, address: str, setup: Setup, record: Record | None = None) -> None:
        self._address, self._setup, self._tool, self._record = address, setup, setup.tool, record
        self._link: Connection | None = None
        self._zeroed = self._yielding = False
        self._yaw_degrees = 0.0  # With its whole turns, which the controller does not report.
        self._began_s = time.monotonic()

    @property
    def link(self) -> Connection:
        assert self._link, "start() comes first"
        return self._link

    def start(self) -> None:
        link = self._link = Connection(self._address)
        link.attempt("set_state", 4)  # Drops any moves that a killed run left queued.
        sensitivity = self._setup.collision_sensitivity
        if sensitivity == LEAST_SENSITIVITY:  # `calibrate` writes it unasked, so it is no wish for less.
            sensitivity = max(sensitivity, link.collision_sensitivity())
        link.attempt("clean_error")
        link.attempt("clean_warn")
        link.check_faults()
        link.call("motion_enable", True)
        link.call("set_mode", 0)
        with _needing_sensor():
            link.call("set_ft_sensor_enable", 1)
            link.call("set_ft_sensor_mode", 0)
            link.check_faults()
        link.set_tool_length(self._tool.length_mm)
        # The SDK ends this call with state 0, which would start whatever mode or force control was left on.
        link.call("set_collision_sensitivity", sensitivity)
        self._resume()
        with _needing_sensor():
            link.call("set_ft_sensor_admittance_parameters", 0, _AXES, _MASSES, _SPRINGS, [0] * 6)
            self._zero_sensor()
            link.call("get_ft_sensor_data")
            if error := link.call("get_ft_sensor_error"):
                raise Stop(f"The sensor reports error {error}.")
        self._check()
        self.link.pose()
        self._count_turns()
        if self._tool.kind == "gripper":
            link.attempt("clean_gripper_error")
            link.call("set_gripper_mode", 0)
            link.call("set_gripper_enable", True)
        self._switch(on=False)

    def pose(self) -> Pose:
        pose = self.link.pose()
        if abs(_wrapped(pose.yaw_degrees - self._yaw_degrees)) > _JOGGED_DEGREES:
            self._count_turns()
        self._yaw_degrees += _wrapped(pose.yaw_degrees - self._yaw_degrees)
        return pose._replace(yaw_degrees=self._yaw_degrees)

    def move(self, to: Pose) -> None:
        self._check()
        here = self.pose()
        parts = max(ceil(abs(to.yaw_degrees - here.yaw_degrees) / _TURN_DEGREES), 1)
        for pose in map(Pose._make, np.linspace(here, to, parts + 1)[1:].tolist()):
            self._go(pose, self._setup.travel_mm_per_s)
            if (off_mm := dist(self.pose()[:3], pose[:3])) > ARRIVED_MM:
                raise Stop(f"The arm ended a move {off_mm:.1f} mm from where it was sent.")

    def press(self, seat: Pose, gently_below_mm: float) -> Touch:
        """The command sinks step by step, and the force grows through the controller's virtual spring."""
        press, command = self._setup.press, seat.at_height(self.pose().z_mm)
        if not self._zeroed:  # At the start, the tool may have been touching something.
            self._zero_sensor()
            self._zeroed = True
        rest, free_mm = self._check(), command.z_mm
        floor_mm = seat.z_mm - press.overtravel_mm
        deepest_mm = floor_mm - 1000 * press.newtons / _SPRINGS[2]
        self._yield(True)
        while True:
            newtons = abs(self._go(command, press.mm_per_s)[2] - rest[2])
            here = self.pose()
            free_mm = here.z_mm if newtons < FELT_NEWTONS else free_mm
            if newtons >= press.newtons or here.z_mm <= floor_mm + 0.01 or command.z_mm <= deepest_mm:
                break
            coarse = command.z_mm - _COARSE_MM >= gently_below_mm and newtons < FELT_NEWTONS
            step_mm = _COARSE_MM if coarse else min(_FINE_MM, here.z_mm - floor_mm)
            command = command.shifted(z_mm=-max(step_mm, 0.02))
        self._go(here, press.mm_per_s)  # Slackens the spring, so that nothing jumps when it is switched off.
        self._yield(False)
        return Touch(here, newtons, free_mm - here.z_mm)

    def grip(self, block: Block) -> None:
        self._switch(on=True)
        self._perform(self._tool.pick)

    def release(self) -> None:
        self._switch(on=False)
        self._perform(self._tool.release)

    def wait(self) -> None:
        time.sleep(POLL_S)
        self._check()

    def stop(self) -> None:
        """The tool stays as it is, so that a held block is not dropped on the model."""
        if (link := self._link) is None:
            return
        try:
            if all(link.attempt("set_state", 4)[0] in UNANSWERED for _ in range(_STOPS)):
                raise Stop("The order to stop got no reply. Use the stop button if the arm still moves.")
            if self._yielding:
                link.attempt("set_ft_sensor_mode", 0)
        finally:
            self._link = None
            link.close()

    def _count_turns(self) -> None:
        base, _, _, roll, _, turn = self.link.call("get_servo_angle")[:6]
        if abs(roll) > 10 or abs(base) > 180:
            raise Stop("The arm is wound up. Jog joint 4 to 0, and joint 1 to within 180 degrees of 0.")
        self._yaw_degrees = base - turn

    def _zero_sensor(self) -> None:
        self.link.call("set_ft_sensor_zero")
        time.sleep(_SENSOR_S)
        self.link.check_faults()
        if self.link.call("get_state") == _RESETTING:
            self._resume()

    def _resume(self) -> None:
        self.link.call("set_state", 0)
        for _ in range(round(1 / POLL_S)):
            if self.link.call("get_state") != _RESETTING:
                return
            time.sleep(POLL_S)

    def _yield(self, on: bool) -> None:
        self._check()  # State 0 would undo someone's pause or stop.
        self._yielding = True
        self.link.call("set_ft_sensor_mode", int(on))
        self._resume()
        self._yielding = on
        self._check()

    def _check(self) -> list[float]:
        """Returns the force on the tool, if all is well."""
        link, limit = self.link, self._setup.press.limit_newtons
        state = link.call("get_state")  # Before the faults, so that a stop that one causes is put down to it.
        link.check_faults()
        if state >= 3:
            raise Stop(f"The arm was {'paused' if state == 3 else 'stopped'} from outside (state {state}).")
        force = list(link.call("get_ft_sensor_data")[:3])
        if not isfinite(newtons := hypot(*force)):
            raise Stop(NO_SENSOR)
        if self._record:
            joints = [radians(angle) for angle in link.call("get_servo_angle")[:6]]
            self._record(time.monotonic() - self._began_s, joints, newtons)
        if newtons > limit:
            raise Stop(f"The force on the tool reached {newtons:.1f} N, over the limit of {limit:g} N.")
        return force

    def _go(self, to: Pose, mm_per_s: float) -> list[float]:
        self._yaw_degrees = to.yaw_degrees
        return self._send(list(to[:3]), [180.0, 0.0, to.yaw_degrees], mm_per_s)

    def _send(self, point_mm: list[float], angles: list[float], mm_per_s: float) -> list[float]:
        """Every value is given, since the SDK would reuse the last one, and so is a time-out."""
        now, angles = self.link.call("get_position"), [*map(_wrapped, angles)]
        turn = sum(abs(_wrapped(new - old)) for new, old in zip(angles, now[3:], strict=True))
        seconds = 2 * max(dist(now[:3], point_mm), turn / _DEGREES_PER_MM) / mm_per_s + _SLACK_S
        pose = dict(zip(("x", "y", "z", "roll", "pitch", "yaw"), map(float, point_mm + angles), strict=True))
        pace = {"speed": mm_per_s, "mvacc": _MM_PER_S2}
        self.link.call("set_position", **pose, **pace, wait=True, timeout=seconds, watch=self._check)
        return self._check()

    def _switch(self, on: bool) -> None:
        tool, link = self._tool, self.link
        if tool.kind == "vacuum":
            link.call("set_vacuum_gripper", on)
        elif tool.kind == "output":
            link.call("set_cgpio_digital", tool.output, int(on))
        elif tool.kind == "gripper":
            pulses = tool.closed_pulses if on else tool.open_pulses
            link.call("set_gripper_position", pulses, wait=True, timeout=_SLACK_S)
        time.sleep(tool.dwell_s)
        self._check()

    def _perform(self, strokes: tuple[SeatOffset, ...]) -> None:
        """Then the tool is stood upright where the last stroke leaves it."""
        home = self.pose()
        heading = Rotation.from_euler("z", home.yaw_degrees, degrees=True)
        for stroke in (*strokes, *(SeatOffset(last.shift_mm) for last in strokes[-1:] if last.tilt_degrees)):
            point = np.add(home[:3], heading.apply(stroke.shift_mm)).tolist()
            self._send(point, [180 + stroke.tilt_degrees, 0.0, home.yaw_degrees], self._setup.press.mm_per_s)


@contextmanager
def _needing_sensor() -> Iterator[None]:
    try:
        yield
    except Stop as failure:
        raise Stop(f"{NO_SENSOR} {failure}") from failure


def _wrapped(degrees: float) -> float:
    """The same direction, above -180 and at most 180."""
    return 180 - (180 - degrees) % 360
