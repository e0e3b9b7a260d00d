"""A second process that draws and looks, so that neither OpenGL nor Python's lock holds up the arm."""

import json
import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from ctypes.util import find_library
from typing import Any

from sightbuild.robot.arm import Stop

ADVICE = "On Linux without a screen, install OSMesa (apt install libosmesa6), or set MUJOCO_GL=egl."
_REPLY_S = 120


class RenderClient:
    """Calls a `Renderer` in a second process, by JSON lines. That process ends when this one does."""

    def __init__(self, **scene: Any) -> None:
        environment = os.environ | {"OMP_NUM_THREADS": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
        if sys.platform == "linux" and not environment.get("MUJOCO_GL"):
            screen = environment.get("DISPLAY") or environment.get("WAYLAND_DISPLAY")
            environment["MUJOCO_GL"] = "osmesa" if find_library("OSMesa") else "glfw" if screen else "egl"
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "sightbuild.robot.sim.render_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
            start_new_session=True,  # Ctrl-C is for the arm to handle.
        )
        self._line = ThreadPoolExecutor(1)
        self.opened = self.submit("open", **scene)

    def submit(self, method: str, **arguments: Any) -> Future[Any]:
        return self._line.submit(self._exchange, method, arguments)

    def close(self) -> None:
        self._process.kill()
        self._line.shutdown(cancel_futures=True)
        with suppress(OSError, ValueError):
            self._process.communicate(timeout=_REPLY_S)

    def _exchange(self, method: str, arguments: dict[str, Any]) -> Any:
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(f"{json.dumps([method, arguments])}\n".encode())
            self._process.stdin.flush()
            reply = json.loads(self._process.stdout.readline())
        except (OSError, ValueError) as error:
            raise Stop("The process that draws the simulation has ended.") from error
        if "error" in reply:
            raise Stop(f"The simulation cannot be drawn: {reply['error']}.")
        return reply["result"]
