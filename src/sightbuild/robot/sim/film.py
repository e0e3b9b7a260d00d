"""A short video of a build of any length: the first blocks as they happen, and then a time-lapse."""

import tempfile
from collections.abc import Callable, Iterator
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild.files import write_files
from sightbuild.robot.blocks import stud_mm
from sightbuild.robot.outcome import Progress
from sightbuild.robot.sim.render_client import RenderClient
from sightbuild.robot.sim.world import SimWorld

FPS = 20
PIXELS = (640, 480)
_SPEED = 3  # Of the opening, against the arm's clock.
_OPENING_FRAMES, _LAPSE_FRAMES, _CLOSING_FRAMES = 120, 160, 24
_ZOOM_FRAMES = 30


class Film:
    """`watch` notes how the world looks as it runs, and `write` draws that afterwards."""

    def __init__(self, world: SimWorld) -> None:
        self.renderer = RenderClient(xml=world.xml, pixels=PIXELS, style="film", background=False)
        self._world, self._states = world, list[dict[str, Any]]()
        self._placed, self._every = world.placed, ceil(len(world.job.remaining) / _LAPSE_FRAMES) or 1
        self._repeats = max(1, min(4, _LAPSE_FRAMES // 2 // max(len(world.job.remaining), 1)))

    def watch(self) -> None:
        world, count = self._world, len(self._states)
        if count < _OPENING_FRAMES:
            if world.data.time * FPS >= count * _SPEED:
                self._states.append(world.snapshot())
        elif world.placed >= self._placed + self._every:
            self._states += [world.snapshot()] * self._repeats
        else:
            return
        self._placed = world.placed

    def write(self, path: Path, report: Callable[[Progress], None]) -> None:
        states = [*self._states, *[self._world.snapshot()] * _CLOSING_FRAMES]
        library = self._world.job.library
        with tempfile.TemporaryDirectory() as folder:
            draft = Path(folder) / f"video{path.suffix.lower()}"
            sizes = {"pitch_mm": library.pitch_mm, "stud_mm": stud_mm(library)}
            self.renderer.submit("begin", path=str(draft), fps=FPS, **sizes).result()
            shots = zip(states, self._views(len(states)), self._studs(states), strict=True)
            for number, (state, view, studs) in enumerate(shots, 1):
                self.renderer.submit("frame", state=state, view=view, studs=studs).result()
                report(Progress("filming", number, len(states)))
            self.renderer.submit("end").result()
            write_files({path: draft.read_bytes()})

    def _views(self, count: int) -> list[list[float]]:
        """For each frame: what is looked at, the distance, the azimuth and the elevation. It closes in."""
        job = self._world.job
        seats = np.array([job.setup.plate.seat(block, job.library)[:3] for block in job.blocks]) / 1000
        low, high = seats.min(axis=0), seats.max(axis=0)
        size, middle = float(np.linalg.norm(high - low)) + 8 * job.library.pitch_mm / 1000, (low + high) / 2
        tall = job.setup.tool.length_mm / 1000 + high[2]
        wide = np.array([0.7 * middle[0], 0.7 * middle[1] - 0.05, 0.14 + tall / 2, 0.85 + tall, 115, -26])
        close = np.array([*middle, max(1.5 * size, 0.25), 125, -26])
        start = min(_OPENING_FRAMES, count - _CLOSING_FRAMES) - _ZOOM_FRAMES / 2
        share = np.clip((np.arange(count) - start) / _ZOOM_FRAMES, 0, 1)
        return (wide + np.outer(share**2 * (3 - 2 * share), close - wide)).tolist()

    def _studs(self, states: list[dict[str, Any]]) -> Iterator[list[tuple[int, float, float]]]:
        """For each state, the studs that nothing sits on."""
        bare: dict[tuple[int, int, int], tuple[int, float, float]] = {}
        placed = 0
        for state in states:
            for index in range(placed, placed := state["placed"]):
                b = self._world.job.blocks[index].brick
                for x, y in b.footprint:
                    bare.pop((x, y, b.z - 1), None)
                    bare[x, y, b.z] = index, x - b.x - (b.nx - 1) / 2, y - b.y - (b.ny - 1) / 2
            yield list(bare.values())
