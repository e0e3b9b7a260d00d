"""A connection to an xArm's controller, on which every failure raises `Stop`.

The SDK returns codes instead of raising, and calls that are not moves return 0 even during a fault. It also
swallows any exception that is raised while it waits for a reply, Ctrl-C included, and some of its waits have
no time-out. So every call runs in another thread, while the caller's thread waits for it.
"""

import socket
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, redirect_stdout
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from sightbuild.errors import needs_extra
from sightbuild.robot.arm import Collision, Pose, Stop

UPRIGHT_DEGREES = 2.0
POLL_S = 0.02
_PATIENCE_S = 30.0  # For any call, beyond its own time-out.
_THREADS = 3  # For a move, a reading during it, and the stop that cuts both short.
_OTHER_ARMS = {9: "a Lite 6", 12: "a UFACTORY 850"}  # These have six joints too.
_REPORT_S = 0.5  # The SDK's properties are filled in by the controller's first report.
_REPORT_WAITS = 10
NO_SENSOR = "The force sensor does not answer. UFACTORY's six-axis sensor must be fitted and plugged in."
UNANSWERED = (-1, 3, 8)
_COLLISION = 31
_WARNING = 2  # The call worked, and a warning is pending.
_CODES = {
    -9: "the arm was stopped",
    **dict.fromkeys((-8, -7, -6), "the pose is out of range"),
    -3: "the SDK refused the arguments",
    **dict.fromkeys((-2, 9), "the arm is not ready"),
    **dict.fromkeys((-1, 8), "the connection was lost"),
    1: "a fault is pending",
    3: "the controller's reply timed out",
    100: "the move timed out",
    102: "the gripper has a fault",
}
_FAULTS = {
    **dict.fromkeys((1, 2, 3), "an emergency stop is pressed"),
    **dict.fromkeys(range(10, 18), "a servo has failed"),
    **dict.fromkeys((18, 50, 51, 52), "the force sensor does not answer"),
    **dict.fromkeys((19, 28), "the tool does not answer"),
    22: "the arm would hit itself",
    23: "a joint is past its limit",
    24: "a joint would turn too fast",
    _COLLISION: "a collision",
    35: "the safety boundary was reached",
    53: "the force sensor is overloaded",
}

Watch = Callable[[], object]


class Connection:
    """While it is open, stdout goes to stderr, since the SDK prints and logs there."""

    def __init__(self, address: str) -> None:
        with ExitStack() as stack:
            stack.enter_context(redirect_stdout(sys.stderr))
            with needs_extra("robot"):
                from xarm.wrapper import XArmAPI
            self._threads = stack.enter_context(closing(_Threads()))
            try:
                # By default, a move sent to a paused arm would wait for ever.
                self._api = self._threads.run(
                    lambda: XArmAPI(_numeric(address), is_radian=False, check_is_pause=False)
                )
            except Exception as error:  # The SDK raises nothing more particular.
                raise Stop(f"Cannot connect to an xArm at {address}: {error}.") from error
            stack.callback(self.attempt, "disconnect")
            time.sleep(_REPORT_S)
            _check_identity(self._api, address)
            self.close = stack.pop_all().close

    def call(self, name: str, *arguments: object, **options: Any) -> Any:
        """A getter's value, without its code."""
        code, value = self.attempt(name, *arguments, **options)
        if code not in (0, _WARNING):
            if name != "get_err_warn_code" and code not in UNANSWERED:
                self.check_faults()
            raise Stop(
                f"The arm's {name} failed: {_CODES.get(code, 'see the list in the SDK')} (code {code})."
            )
        return value

    def attempt(
        self, name: str, *arguments: object, watch: Watch | None = None, **options: Any
    ) -> tuple[int, Any]:
        """`watch` is called again and again for as long as the call lasts."""
        try:
            method = getattr(self._api, name)
            result = self._threads.run(
                lambda: method(*arguments, **options), watch, options.get("timeout", 0)
            )
        except Stop:
            raise
        except TimeoutError:
            return 3, None
        except OSError:
            return -1, None
        except Exception as error:
            raise Stop(f"The SDK failed in {name}: {error!r}.") from error
        return tuple(result) if isinstance(result, tuple | list) else (result, None)

    def check_faults(self) -> None:
        if fault := self.call("get_err_warn_code")[0]:
            cause = _FAULTS.get(fault, "see UFACTORY Studio")
            kind = Collision if fault == _COLLISION else Stop
            raise kind(f"The arm reports fault {fault}: {cause}. Put that right before going on.")

    def collision_sensitivity(self) -> int:
        """The controller's setting, from 0 (off) to 5 (the most sensitive).

        The SDK gives 0 for this and for the teach sensitivity, which is 1 to 5, until a report has come.
        """
        for _ in range(_REPORT_WAITS):
            if getattr(self._api, "teach_sensitivity", 1) or getattr(self._api, "collision_sensitivity", 0):
                return int(getattr(self._api, "collision_sensitivity", 0))
            time.sleep(_REPORT_S)
        raise Stop("The controller has not reported its collision sensitivity. Check the connection.")

    def set_tool_length(self, length_mm: float) -> None:
        """Positions then refer to the tip. The controller forgets it when it is switched off."""
        self.call("set_tcp_offset", [0, 0, length_mm, 0, 0, 0], wait=False)

    def pose(self) -> Pose:
        x_mm, y_mm, z_mm, roll, pitch, yaw = self.call("get_position")
        if max(180 - abs(roll), abs(pitch)) > UPRIGHT_DEGREES:
            raise Stop(
                f"The tool does not point straight down: its roll is {roll:.1f} and its pitch {pitch:.1f} "
                "degrees. Jog it to 180 and 0."
            )
        return Pose(x_mm, y_mm, z_mm, yaw)


class _Threads:
    """Not the standard pool: an interrupt can leave its locks held, and the call to stop must get through."""

    def __init__(self) -> None:
        self._orders = SimpleQueue[tuple[Callable[[], Any], SimpleQueue] | None]()
        for _ in range(_THREADS):
            Thread(target=self._serve, daemon=True).start()

    def run(self, call: Callable[[], Any], watch: Watch | None = None, seconds: float = 0) -> Any:
        deadline_s, replies = time.monotonic() + seconds + _PATIENCE_S, SimpleQueue[Any]()
        self._orders.put((call, replies))
        while True:
            try:
                reply = replies.get(timeout=POLL_S)
                break
            except Empty:
                if time.monotonic() > deadline_s:
                    raise TimeoutError("it does not answer") from None
            if watch:
                watch()
        if isinstance(reply, BaseException):
            raise reply
        return reply

    def close(self) -> None:
        for _ in range(_THREADS):
            self._orders.put(None)

    def _serve(self) -> None:
        for call, replies in iter(self._orders.get, None):
            try:
                replies.put(call())
            except BaseException as error:
                replies.put(error)


def _check_identity(api: Any, address: str) -> None:
    if (joints := getattr(api, "axis", 6)) != 6:
        raise Stop(f"The arm at {address} has {joints} joints. Only the xArm6 is known.")
    if other := _OTHER_ARMS.get(getattr(api, "device_type", 6)):
        raise Stop(f"The arm at {address} is {other}. Only the xArm6 is known.")
    if any(getattr(api, "world_offset", ())):
        raise Stop("The controller has a base offset. Set it to zero in UFACTORY Studio.")
    if getattr(api, "is_simulation_robot", False) is True:
        raise Stop("The controller only simulates its moves. Switch it to the real robot in UFACTORY Studio.")


def _numeric(address: str) -> str:
    """The SDK takes whatever is not an IPv4 address for a serial port, so a name is looked up here."""
    if not address.strip():
        raise ValueError("the address is empty")
    return socket.gethostbyname(address.strip())
