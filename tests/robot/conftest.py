"""A fake of the xArm SDK's `XArmAPI`, and a cell for it. No test here opens a socket."""

import json
import sys
import threading
import time
import types
from math import degrees, dist, hypot
from pathlib import Path

import pytest

from sightbuild.formats import read_build
from sightbuild.robot.arm import Pose
from sightbuild.robot.blocks import single_blocks
from sightbuild.robot.kinematics import joints_for
from sightbuild.robot.setup_file import read_setup

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
ADDRESS = "192.0.2.1"  # Reserved for documentation, and only ever handed to the fake.
CONTACT_N_PER_MM = 40


class Hang(BaseException):
    """The real call would never have returned."""


def setter(method):
    def call(self, *arguments, **options):
        self.calls.append(method.__name__)
        return (method(self, *arguments, **options) or 0) if self.connected else -1

    call.__wrapped__ = method
    return call


def getter(method):
    def call(self, *arguments, **options):
        return method(self, *arguments, **options) if self.connected else (-1, "xArm is not connect")

    call.__wrapped__ = method
    return call


class FakeXArm:
    """Follows SDK 1.18.4: codes are returned, and only moves fail during a fault.

    `surface(x, y)` is the height at which the tip meets something. `on_move(count)` runs before each move.
    The tool turns the shorter way round, and `turned` holds its yaw after each move, with the whole turns.
    """

    def __init__(self):
        self.axis, self.device_type, self.world_offset, self.is_simulation_robot = 6, 6, [0.0] * 6, False
        self.halted, self.started_in, self.resets, self.turned = threading.Event(), set(), 0, [0.0]
        self.connected = self.enabled = self.endless = self.sensing = self.yielding = self.holding = False
        self.has_sensor, self.lasting_fault, self.fault, self.warning = True, 0, 0, 0
        self.state, self.mode, self.sensor_mode, self.springs, self.tool_mm = 4, 2, 0, None, 0
        self.position, self.force, self.wrist = [300.0, 0.0, 150.0, 180.0, 0.0, 0.0], [0.0] * 6, 0.0
        self.calls, self.moves, self.picked, self.released, self.peak = [], [], [], [], 0.0
        self.collision_sensitivity, self.teach_sensitivity = 3, 3
        self.surface, self.on_move = (lambda x, y: -1000), (lambda count: None)

    def __call__(self, port=None, is_radian=False, do_not_open=False, **options):
        assert port == ADDRESS and not is_radian
        print("ROBOT_IP: the SDK prints to stdout")
        self.connected, self.waits_while_paused = True, options.get("check_is_pause", True)
        return self

    @setter
    def disconnect(self):
        self.connected = False

    @setter
    def clean_error(self):
        self.fault = self.lasting_fault
        return 1 if self.fault else 2 * bool(self.warning)

    @setter
    def clean_warn(self):
        self.warning = 0

    @setter
    def motion_enable(self, enable=True, servo_id=None):
        self.enabled, self.state = enable and not self.fault, 4

    @setter
    def set_mode(self, mode=0, detection_param=0):
        self.mode, self.state = mode, 5

    @setter
    def set_state(self, state=0):
        self.state = state or (2 if self.enabled and not self.fault else 4)
        (self.halted.set if state == 4 else self.halted.clear)()
        if self.state == 2 and not self.moves:
            self.started_in.add((self.mode, self.sensor_mode))
        self.yielding = self.state == 2 and self.sensor_mode == 1

    @setter
    def set_tcp_offset(self, offset, is_radian=None, wait=True):
        self.tool_mm, self.state = offset[2], 5

    @setter
    def set_collision_sensitivity(self, value, wait=True):
        self.collision_sensitivity = value
        self.set_state(0)

    @setter
    def set_ft_sensor_enable(self, on_off):
        self.sensing = bool(on_off) and self.has_sensor
        self.fault = self.fault or 50 * (not self.has_sensor)

    @setter
    def set_ft_sensor_zero(self):
        self.fault = self.fault or 52 * (not self.sensing)
        self.state = 5

    @setter
    def set_ft_sensor_admittance_parameters(self, coord=None, c_axis=None, M=None, K=None, B=None):
        limits = [(0.02, 1, 2000)] * 3 + [(1e-4, 0.01, 20)] * 3
        if not all(
            low <= m <= high and 0 <= k <= top for m, k, (low, high, top) in zip(M, K, limits, strict=True)
        ):
            return -3
        self.springs = K
        return 0

    @setter
    def set_ft_sensor_mode(self, mode):
        self.fault = self.fault or 51 * bool(mode and not (self.sensing and self.springs))
        self.sensor_mode, self.state = mode, max(self.state, 5) if self.state != 4 else 4

    @setter
    def set_vacuum_gripper(self, on, wait=False, timeout=3):
        self._switch(on)

    @setter
    def set_cgpio_digital(self, ionum, value):
        self._switch(bool(value))

    @setter
    def clean_gripper_error(self):
        pass

    @setter
    def set_gripper_mode(self, mode):
        pass

    @setter
    def set_gripper_enable(self, enable):
        pass

    @setter
    def set_gripper_position(self, pos, wait=False, timeout=None):
        assert wait and "set_gripper_enable" in self.calls
        self._switch(pos < 100)

    @setter
    def set_position(
        self, x=None, y=None, z=None, roll=None, pitch=None, yaw=None, speed=None, mvacc=None, wait=False,
        timeout=None,
    ):  # fmt: skip
        assert None not in (x, y, z, roll, pitch, yaw, speed), "the SDK would reuse the last value"
        assert wait, "the next call would come during the move"
        self.on_move(len(self.moves))
        if (self.state == 3 and self.waits_while_paused) or (self.endless and timeout is None):
            raise Hang
        if not self.connected or self.fault or self.state >= 4:
            return -1 if not self.connected else 1 if self.fault else 9
        if max(abs(roll), abs(pitch), abs(yaw)) > 180:
            return -8
        self.moves.append((x, y, z, roll, pitch, yaw, speed))
        tilt, turn = (
            (new - old + 180) % 360 - 180 for new, old in zip((roll, yaw), self.position[3::2], strict=True)
        )
        far_mm = dist(self.position[:3], (x, y, z)) or hypot(tilt, turn) * 1000 / 180
        if self.endless or self.state == 3 or far_mm / speed > (timeout or 1e9):
            self.state = 3 if self.state == 3 else 1
            return 100
        self.turned.append(self.turned[-1] + turn)
        sunk = max(self.surface(x, y) - z, 0)
        spring = self.springs[2] / 1000 if self.yielding else 1e9
        newtons = sunk / (1 / spring + 1 / CONTACT_N_PER_MM)
        self.position, self.force[2] = [x, y, z + newtons / spring, roll, pitch, yaw], -newtons
        self.peak = max(self.peak, newtons)
        return 0

    @getter
    def get_position(self, is_radian=None):
        return 0, list(self.position)

    @getter
    def get_servo_angle(self):
        joints = joints_for(Pose(*self.position[:3], self.turned[-1]), self.tool_mm) or [0] * 6
        angles = [*map(degrees, joints), 0.0]
        angles[3] = self.wrist
        return 0, angles

    @getter
    def get_state(self):
        if self.resets and self.calls[-1] == "set_state":
            self.resets -= 1
            return 0, 5
        return 0, 4 if self.fault else self.state

    @getter
    def get_err_warn_code(self):
        return 0, [self.fault, self.warning]

    @getter
    def get_ft_sensor_data(self):
        return 0, list(self.force) if self.sensing else [0.0] * 6

    @getter
    def get_ft_sensor_error(self):
        return 0, 0

    def jog(self, to):
        """As the operator would, which is no move of the driver's."""
        self.position = [*to[:3], 180.0, 0.0, (to[3] + 180) % 360 - 180]
        self.turned.append(to[3])

    def _switch(self, on):
        if on != self.holding:
            (self.picked if on else self.released).append(list(self.position))
        self.holding = on


@pytest.fixture(scope="session")
def examples():
    return EXAMPLES


@pytest.fixture(scope="session")
def bridge():
    """Seven bricks and two scaffolds: eleven blocks."""
    return EXAMPLES / "robot-bridge.json"


@pytest.fixture(scope="session")
def cell():
    return read_setup(EXAMPLES / "robot-cell.json")


@pytest.fixture
def fake(monkeypatch, cell, bridge):
    """Stands where the SDK would be imported from, in the example's cell, with the bridge to be built."""
    arm, build = FakeXArm(), read_build(bridge)
    seats = [cell.plate.seat(block, build.library) for block in single_blocks(build)]

    def surface(x, y):
        under = [seat.z_mm for seat in seats[: len(arm.released) + arm.holding] if dist(seat[:2], (x, y)) < 2]
        return max(under, default=cell.feeder[0].first_mm[2] if y < -140 else -1000)

    arm.surface, arm.seats = surface, seats
    monkeypatch.setitem(sys.modules, "xarm", types.SimpleNamespace(XArmAPI=arm))
    monkeypatch.setitem(sys.modules, "xarm.wrapper", types.SimpleNamespace(XArmAPI=arm))
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    return arm


@pytest.fixture
def typed(monkeypatch, fake):
    """Each entry is typed text, a pose to which the arm is jogged before Enter, or a call that gives text."""

    def script(*entries, terminal=False):
        def readline():
            if (entry := next(rest, None)) is None:
                return ""
            if isinstance(entry, Pose):
                fake.jog(entry)
                return "\n"
            return f"{entry() if callable(entry) else entry}\n"

        rest = iter(entries)
        monkeypatch.setattr(sys, "stdin", types.SimpleNamespace(readline=readline, isatty=lambda: terminal))

    return script


@pytest.fixture
def edited_cell(tmp_path):
    """`edited_cell(tool={...})`: the example's set-up file, with those keys changed."""

    def write(**changes):
        content = json.loads((EXAMPLES / "robot-cell.json").read_text())
        for key, value in changes.items():
            content[key] = content[key] | value if isinstance(value, dict) else value
        (path := tmp_path / "cell.json").write_text(json.dumps(content))
        return path

    return write


@pytest.fixture
def real(cli, fake, bridge, typed):
    """`real(*options)`: the command on the fake arm, with nothing typed unless `answers` are given."""

    def run(*options, plan=bridge, setup=EXAMPLES / "robot-cell.json", answers=(), terminal=False):
        typed(*answers, terminal=terminal)
        return cli("run", plan, "--robot", "xarm", "--address", ADDRESS, "--setup", setup, "--json", *options)

    return run
