"""The two cameras that policies and demonstrations use: one on the wrist, and one above the baseplate."""

from base64 import b64decode
from collections.abc import Callable

import numpy as np

from sightbuild.models.policy.spaces import OVERHEAD_PIXELS, WRIST_PIXELS
from sightbuild.robot.sim.render_client import RenderClient
from sightbuild.robot.sim.world import SimWorld

_DRAWN_PIXELS = 2 * WRIST_PIXELS  # Averaged down, as a sensor's pixels average the light that falls on them.

Picture = Callable[[], np.ndarray]  # Waits until the picture is drawn, and returns its RGB bytes.


class CloseCameras:
    """Each call takes a picture of the world as it is now and returns at once. Another process draws it."""

    def __init__(self, world: SimWorld) -> None:
        pixels = (_DRAWN_PIXELS, _DRAWN_PIXELS)
        self.renderer = RenderClient(xml=world.xml, pixels=pixels, style="close", background=False)
        self._world, job = world, world.job
        self._grid = {"pitch_mm": job.library.pitch_mm, "studs": job.setup.plate.studs}
        seats = np.array([job.setup.plate.seat(block, job.library)[:3] for block in job.blocks]) / 1000
        low, high = seats.min(axis=0), seats.max(axis=0)
        span = float(np.linalg.norm(high - low)) + 8 * job.library.pitch_mm / 1000
        self._view = [*((low + high) / 2).tolist(), 1.5 * span, 160, -30]

    def wrist(self) -> Picture:
        return self._take("wrist", WRIST_PIXELS, **self._grid)

    def overhead(self) -> Picture:
        return self._take("overhead", OVERHEAD_PIXELS, view=self._view)

    def _take(self, camera: str, side: int, **more: object) -> Picture:
        reply = self.renderer.submit(camera, state=self._world.snapshot(), side=side, **more)
        return lambda: np.frombuffer(bytearray(b64decode(reply.result())), np.uint8).reshape(side, side, 3)
