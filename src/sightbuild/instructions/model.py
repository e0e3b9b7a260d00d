"""A build's blocks in painting order, with quick answers to what a picture shows."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from sightbuild.bricks import Brick, Build, Cell, Scaffold, Step
from sightbuild.bricks.colors import rgb
from sightbuild.instructions.sprites import ACROSS, AWAY, Paint, project
from sightbuild.instructions.stages import Area
from sightbuild.rendering.palette import CLEAR, scaffold_color

_MAX_TEST_PIXELS = 8_000_000  # in a larger picture, hidden blocks are simply painted over


class Model:
    """Arrays run over `blocks`, which are sorted from the bottom up and then from back to front."""

    def __init__(self, build: Build) -> None:
        self._scaffold = Paint(scaffold_color(rgb(brick.color) for brick in build.bricks), "scaffold")
        self.first_step_at: dict[Cell, int] = {}
        layers: dict[int, list[tuple[Brick, Paint, int]]] = defaultdict(list)
        for index, step in enumerate(build.steps):
            paint, blocks = self.paint_of(step), step.blocks
            for cell in blocks[0].footprint:
                self.first_step_at.setdefault(cell, index)
            for block in blocks:
                layers[block.z].append((block, paint, index))
        rows = [layers[z][i] for z in sorted(layers) for i in _back_to_front([r[0] for r in layers[z]])]
        self.blocks, self.paints = [row[0] for row in rows], [row[1] for row in rows]
        self.step = np.array([row[2] for row in rows])
        self.x, self.y, self.z, nx, ny = np.array([(b.x, b.y, b.z, b.nx, b.ny) for b in self.blocks]).T.copy()
        self.x_end, self.y_end = self.x + nx, self.y + ny
        self.area = Area.around(build.steps)
        self.plate = Area.around([step for step in build.steps if step.z == 0] or build.steps)
        self.rise = round(min(max(8.66 * build.library.height_mm / build.library.pitch_mm, 1), 100))
        # Where each block's lowest corner falls in a picture, and the edges of its outline there.
        self.u, self.v = project(self.x, self.y, self.z * self.rise)
        self.right = self.u + nx * ACROSS[0] + ny * AWAY[0]
        self.top, self.bottom = self.v + ny * AWAY[1] - self.rise, self.v + nx * ACROSS[1]
        self.buried_by = np.array(_burials(self.blocks, self.step.tolist()))

    def paint_of(self, step: Step) -> Paint:
        if isinstance(step, Scaffold):
            return Paint(CLEAR, "clear") if step.stays else self._scaffold
        return Paint(rgb(step.color))

    def in_layer(self, z: int, area: Area, before: int) -> list[int]:
        """The blocks of one layer that reach into an area and come before a step."""
        run = slice(*np.searchsorted(self.z, (z, z + 1)))
        inside = (self.x[run] < area.right) & (self.x_end[run] > area.left) & (self.step[run] < before)
        inside &= (self.y[run] < area.back) & (self.y_end[run] > area.front)
        return (run.start + np.flatnonzero(inside)).tolist()

    def meets(self, box: tuple[int, int, int, int]) -> np.ndarray:
        left, top, width, height = box
        return (self.u < left + width) & (self.right > left) & (self.top < top + height) & (self.bottom > top)

    def bounds(self, chosen: np.ndarray) -> tuple[int, int, int, int]:
        left, top = int(self.u[chosen].min()), int(self.top[chosen].min())
        return left, top, int(self.right[chosen].max()) - left, int(self.bottom[chosen].max()) - top

    def visible(self, chosen: np.ndarray, box: tuple[int, int, int, int]) -> list[int]:
        """Those of the chosen blocks that show inside the box, found by painting their indices."""
        indices = np.flatnonzero(chosen & self.meets(box))
        if not len(indices):
            return []
        left, top, width, height = self.bounds(indices)
        if width * height > _MAX_TEST_PIXELS:
            return indices.tolist()
        canvas = np.zeros((height, width), np.int32)
        corners = zip(
            indices, (self.top[indices] - top).tolist(), (self.u[indices] - left).tolist(), strict=True
        )
        for number, (index, row, column) in enumerate(corners, 1):
            mask = _silhouette(self.blocks[index].nx, self.blocks[index].ny, self.rise)
            canvas[row : row + mask.shape[0], column : column + mask.shape[1]][mask] = number
        x, y = box[0] - left, box[1] - top
        shown = canvas[max(y, 0) : y + box[3], max(x, 0) : x + box[2]]
        return indices[np.bincount(shown.ravel(), minlength=len(indices) + 1)[1:] > 0].tolist()


def _back_to_front(layer: Sequence[Brick]) -> list[int]:
    """A painting order for one layer: always the leftmost block that has nothing unpainted behind it."""
    columns: dict[int, list[int]] = defaultdict(list)
    for index in sorted(range(len(layer)), key=lambda i: -layer[i].y):
        for x in range(layer[index].x, layer[index].x + layer[index].nx):
            columns[x].append(index)
    waits_for, in_front = [0] * len(layer), defaultdict(list)
    for column in columns.values():
        for behind, index in itertools.pairwise(column):
            waits_for[index] += 1
            in_front[behind].append(index)
    ready, order = sorted((block.x, i) for i, block in enumerate(layer) if not waits_for[i]), []
    while ready:
        order.append(heapq.heappop(ready)[1])
        for index in in_front[order[-1]]:
            waits_for[index] -= 1
            if not waits_for[index]:
                heapq.heappush(ready, (layer[index].x, index))
    return order


def _burials(blocks: Sequence[Brick], steps: Sequence[int]) -> list[int]:
    """For each block, the step that covers the last of its top, front and right side, or a later number."""
    placed: dict[int, dict[Cell, int]] = defaultdict(dict)
    for block, step in zip(blocks, steps, strict=True):
        placed[block.z].update(dict.fromkeys(block.footprint, step))
    never, burials = max(steps) + 1, []
    for b in blocks:
        beside = [(x, b.y - 1) for x in range(b.x, b.x + b.nx)]
        beside += [(b.x + b.nx, y) for y in range(b.y, b.y + b.ny)]
        covers = ((placed[b.z], beside), (placed[b.z + 1], b.footprint))
        burials.append(max(layer.get(cell, never) for layer, cells in covers for cell in cells))
    return burials


@lru_cache(maxsize=256)
def _silhouette(nx: int, ny: int, rise: int) -> np.ndarray:
    """The pixels of a block's outline. Those of neighbouring blocks tile with no gap."""
    wide, deep = nx * ACROSS[0], ny * AWAY[0]
    u = np.arange(wide + deep) + 0.5
    v = np.arange(ny * AWAY[1] - rise, nx * ACROSS[1])[:, None] + 0.501
    end = nx * ACROSS[1] + ny * AWAY[1]
    lower = np.interp(u, (0, wide, wide + deep), (0, nx * ACROSS[1], end))
    upper = np.interp(u, (0, deep, wide + deep), (0, ny * AWAY[1], end)) - rise
    return (upper < v) & (v <= lower)
