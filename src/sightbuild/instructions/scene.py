"""A build's blocks as slices in painting order, with quick answers to what a picture shows."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

import numpy as np

from sightbuild.bricks import Block, Build, Cell, Scaffold, Step
from sightbuild.bricks.colors import rgb
from sightbuild.bricks.mesh import plate_height
from sightbuild.instructions import sprites
from sightbuild.instructions.figure import Stamp
from sightbuild.instructions.outlines import own_cuts, painting_order, project, silhouette, slices
from sightbuild.instructions.sprites import ANY, Paint, Tone
from sightbuild.instructions.stages import Area
from sightbuild.rendering.palette import CLEAR, scaffold_color

Frame = tuple[int, int, int, int]  # left, top, width, height

_MAX_PIXELS = 16_000_000  # In a larger picture, hidden slices are simply painted over.
_UPRIGHT = 8.66  # the units that one stud of height takes in the corner view


class SlicedBuild:
    """`blocks`, `paints`, `footprints` and the array `step` run over the build's blocks, as do `boxes`: rows
    of x, y, level, x_end, y_end and top. `slices`, `owner` and `frames` run over slices, in painting order.
    """

    def __init__(self, build: Build) -> None:
        self._scaffold = Paint(scaffold_color(rgb(brick.color) for brick in build.bricks), "scaffold")
        self.rise = round(min(max(_UPRIGHT * plate_height(build.library), 0.5), 30) * 2) / 2
        self.area = Area.around(build.steps)
        self.plate = Area.around([step for step in build.steps if step.level == 0] or build.steps)
        rows = [(block, index, self.paint_of(s)) for index, s in enumerate(build.steps) for block in s.blocks]
        self.blocks: list[Block] = [block for block, _, _ in rows]
        self.step, self.paints = np.array([row[1] for row in rows]), [row[2] for row in rows]
        self.footprints = [block.footprint for block in self.blocks]
        self.boxes = np.array([(b.x, b.y, b.level, b.x + b.nx, b.y + b.ny, b.top) for b in self.blocks])
        self.first_step_at: dict[Cell, int] = {}
        for footprint, (_, index, _) in zip(reversed(self.footprints), reversed(rows), strict=True):
            self.first_step_at.update(dict.fromkeys(footprint, index))
        self._slice()
        self._stamps: dict[tuple[int, Tone], Stamp] = {}

    def _slice(self) -> None:
        cuts = sorted({block.level + cut for block in self.blocks for cut in own_cuts(block.part)})
        pieces, owners = [], []
        for index, (block, (_, _, level, _, _, top)) in enumerate(
            zip(self.blocks, self.boxes.tolist(), strict=True)
        ):
            within = cuts[bisect_left(cuts, level) : bisect_right(cuts, top)]
            own = slices(block.part, tuple(cut - level for cut in within))
            pieces += own
            owners += [index] * len(own)
        boxes = np.array(pieces) + np.tile(self.boxes[owners, :3], 2)
        order = painting_order(boxes.tolist())
        self.slices, self.owner = [pieces[i] for i in order], np.array(owners)[order]
        x, y, low, x_end, y_end, high = boxes[order].T
        left, right = project(x, y)[0], project(x_end, y_end)[0]
        top, bottom = project(x, y_end, high * self.rise)[1] - 2, project(x_end, y, low * self.rise)[1]
        self.frames = np.array([left, top, right, bottom + 0.5]).astype(int)
        self._by_step = np.argsort(self.step[self.owner], kind="stable")
        self._steps_in_order = self.step[self.owner][self._by_step]

    def paint_of(self, step: Step) -> Paint:
        if isinstance(step, Scaffold):
            return Paint(CLEAR, "clear") if step.stays else self._scaffold
        return ANY if step.any_color else Paint(rgb(step.color))

    def slices_of(self, start: int, end: int) -> np.ndarray:
        """The slices of the steps from `start` up to `end`."""
        return self._by_step[slice(*np.searchsorted(self._steps_in_order, (start, end)))]

    def blocks_in(self, area: Area, low: int, high: int, before: int) -> list[int]:
        """The blocks before a step that reach into an area, end at `low` or above, and start below `high`.

        Lower tops come first.
        """
        x, y, level, x_end, y_end, top = self.boxes[: np.searchsorted(self.step, before)].T
        near = np.flatnonzero((top >= low) & (level < high))
        near = near[(x[near] < area.right) & (x_end[near] > area.left)]
        near = near[(y[near] < area.back) & (y_end[near] > area.front)]
        return near[np.argsort(top[near], kind="stable")].tolist()

    def meeting(self, chosen: np.ndarray, frame: Frame) -> np.ndarray:
        """Those of the chosen slices whose own frames reach into this one."""
        left, top, right, bottom = self.frames[:, chosen]
        x, y, width, height = frame
        return chosen[(left < x + width) & (right > x) & (top < y + height) & (bottom > y)]

    def frame_of(self, chosen: np.ndarray) -> Frame:
        left, top = self.frames[:2, chosen].min(axis=1).tolist()
        right, bottom = self.frames[2:, chosen].max(axis=1).tolist()
        return left, top, right - left, bottom - top

    def origin(self, block: Block) -> tuple[int, float]:
        return project(block.x, block.y, block.level * self.rise)

    def stamp(self, index: int, tone: Tone) -> Stamp:
        """A slice's picture, in its place."""
        if (stamp := self._stamps.get((index, tone))) is None:
            block, paint = self.blocks[self.owner[index]], self.paints[self.owner[index]]
            sprite = sprites.slice_from_corner(block.part, self.slices[index], self.rise, paint, tone)
            stamp = self._stamps[index, tone] = Stamp(sprite, *self.origin(block))
        return stamp

    def visible(self, chosen: np.ndarray, frame: Frame) -> list[int]:
        """Those of the chosen slices that show inside the frame, in painting order."""
        canvas = DepthCanvas(self, frame)
        canvas.add(self.meeting(chosen, frame).tolist())
        return canvas.visible(frame)


class DepthCanvas:
    """Which slice is the nearest at each pixel of a frame. Slices may be added in any order."""

    def __init__(self, scene: SlicedBuild, frame: Frame) -> None:
        self._scene, self._frame = scene, frame
        self._added: list[int] = []
        self._nearest = np.full(frame[:1:-1], -1, np.int32) if frame[2] * frame[3] <= _MAX_PIXELS else None

    def add(self, indices: Iterable[int]) -> None:
        for index in indices:
            self._added.append(index)
            pixels, mask = self._under(index)
            np.maximum(pixels, index, out=pixels, where=mask)

    def visible(self, frame: Frame) -> list[int]:
        """The slices that show inside a frame, in painting order."""
        if self._nearest is None:
            return sorted(self._scene.meeting(np.array(self._added, int), frame).tolist())
        x, y = frame[0] - self._frame[0], frame[1] - self._frame[1]
        pixels = self._nearest[max(y, 0) : y + frame[3], max(x, 0) : x + frame[2]].ravel()
        seen = np.unique(pixels[np.flatnonzero(np.diff(pixels, prepend=-1))])
        return seen[seen >= 0].tolist()

    def shown_share(self, indices: list[int]) -> float:
        """The share of these slices' pixels in which one of them is the nearest."""
        covered = np.concatenate([pixels[mask] for pixels, mask in map(self._under, indices)])
        return float((covered[:, None] == indices).any(axis=1).mean()) if len(covered) else 1.0

    def _under(self, index: int) -> tuple[np.ndarray, np.ndarray]:
        """The pixels around a slice, and which of them it covers."""
        scene = self._scene
        if self._nearest is None:
            return np.empty((0, 0), np.int32), np.empty((0, 0), bool)
        block = scene.blocks[scene.owner[index]]
        left, top, mask = silhouette(block.part, scene.slices[index], scene.rise)
        u, v = scene.origin(block)
        x, y = u + left - self._frame[0], int(v // 1) + top - self._frame[1]
        mask = mask[max(-y, 0) :, max(-x, 0) :]
        pixels = self._nearest[max(y, 0) :, max(x, 0) :][: mask.shape[0], : mask.shape[1]]
        return pixels, mask[: pixels.shape[0], : pixels.shape[1]]
