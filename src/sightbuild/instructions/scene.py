"""A build's blocks as slices in painting order, with quick answers to what a picture shows."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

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
Window = tuple[slice, slice]  # rows and columns of pixels

_MAX_PIXELS = 16_000_000  # In a larger picture, hidden slices are simply painted over.
_RIM = 3  # A silhouette reaches at most this far out of its slice's frame.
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
        self._stamps: dict[Tone, dict[int, Stamp]] = {"plain": {}, "new": {}, "old": {}}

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

    def stamps(self, indices: list[int], tone: Tone) -> list[Stamp]:
        """These slices' pictures, in their places."""
        known = self._stamps[tone]
        for index in set(indices).difference(known):
            owner = self.owner[index]
            block, paint = self.blocks[owner], self.paints[owner]
            sprite = sprites.slice_from_corner(block.part, self.slices[index], self.rise, paint, tone)
            known[index] = Stamp(sprite, *self.origin(block))
        return [known[index] for index in indices]

    @cached_property
    def canvas_frame(self) -> Frame:
        """A frame that holds every silhouette."""
        return _with_rim(self.frame_of(np.arange(len(self.slices))))

    @cached_property
    def silhouettes(self) -> list[tuple[Window, np.ndarray]]:
        """For each slice, the rows and columns of `canvas_frame` around it, and which pixels it covers."""
        x, y, level = self.boxes[self.owner, :3].T
        u, v = project(x, y, level * self.rise)
        us, vs = u - self.canvas_frame[0], np.floor(v).astype(int) - self.canvas_frame[1]
        found = []
        for owner, box, u, v in zip(self.owner.tolist(), self.slices, us.tolist(), vs.tolist(), strict=True):
            left, top, mask = silhouette(self.blocks[owner].part, box, self.rise)
            rows, columns = mask.shape
            found.append(((slice(v + top, v + top + rows), slice(u + left, u + left + columns)), mask))
        return found

    def visible(self, chosen: np.ndarray) -> list[int]:
        """Those of the chosen slices that show, in painting order."""
        canvas = DepthCanvas(self)
        canvas.add(chosen)
        return canvas.visible(self.canvas_frame)


class DepthCanvas:
    """Which slice is the nearest at each pixel of a scene. Slices may be added in any order."""

    def __init__(self, scene: SlicedBuild) -> None:
        self._scene, (_, _, width, height) = scene, scene.canvas_frame
        self._added = np.zeros(len(scene.slices), bool)
        self._nearest = np.full((height, width), -1, np.int32) if width * height <= _MAX_PIXELS else None

    def add(self, indices: np.ndarray) -> None:
        self._added[indices] = True
        if self._nearest is not None:
            nearest, silhouettes = self._nearest, self._scene.silhouettes
            for index in indices.tolist():
                window, mask = silhouettes[index]
                pixels = nearest[window]
                np.maximum(pixels, index, out=pixels, where=mask)

    @contextmanager
    def without(self, indices: np.ndarray, frame: Frame) -> Iterator[None]:
        """Take these slices away for a while. Only what shows inside the frame is kept true."""
        self._added[indices] = False
        if self._nearest is None or not len(indices):
            yield
        else:
            frame = _overlap(frame, _with_rim(self._scene.frame_of(indices)))
            pixels = self._nearest[self._window(frame)]
            before, gaps = pixels.copy(), (pixels >= 0) & ~self._added[pixels]
            pixels[gaps] = -1
            behind = np.flatnonzero(self._added[: indices.max()])
            self.add(self._reaching(behind, gaps, frame))
            yield
            pixels[:] = before
        self._added[indices] = True

    def visible(self, frame: Frame) -> list[int]:
        """The slices that show inside a frame, in painting order."""
        if self._nearest is None:
            return self._scene.meeting(np.flatnonzero(self._added), frame).tolist()
        pixels = self._nearest[self._window(frame)]
        seen = np.zeros(len(self._added) + 1, bool)  # The last is for the pixels that show nothing.
        seen[pixels[:, :1]] = seen[pixels[:, 1:][pixels[:, 1:] != pixels[:, :-1]]] = True
        return np.flatnonzero(seen[:-1]).tolist()

    def shown_share(self, indices: list[int]) -> float:
        """The share of these slices' pixels in which one of them is the nearest."""
        if self._nearest is None:
            return 1.0
        silhouettes = (self._scene.silhouettes[index] for index in indices)
        covered = np.concatenate([self._nearest[window][mask] for window, mask in silhouettes])
        shown = sum(np.count_nonzero(covered == index) for index in indices)
        return shown / len(covered) if len(covered) else 1.0

    def _window(self, frame: Frame) -> Window:
        x, y, width, height = _overlap(frame, self._scene.canvas_frame)
        left, top = x - self._scene.canvas_frame[0], y - self._scene.canvas_frame[1]
        return slice(top, top + height), slice(left, left + width)

    def _reaching(self, chosen: np.ndarray, marked: np.ndarray, frame: Frame) -> np.ndarray:
        """Those of the chosen slices that lie over or near a `marked` pixel of the frame."""
        chosen = self._scene.meeting(chosen, _with_rim(frame))
        sums = np.pad(marked.cumsum(0).cumsum(1), (1, 0))  # a summed-area table
        left, top, right, bottom = self._scene.frames[:, chosen]
        x, x_end = np.clip((left - frame[0] - _RIM, right - frame[0] + _RIM), 0, frame[2])
        y, y_end = np.clip((top - frame[1] - _RIM, bottom - frame[1] + _RIM), 0, frame[3])
        return chosen[sums[y_end, x_end] + sums[y, x] > sums[y, x_end] + sums[y_end, x]]


def _with_rim(frame: Frame) -> Frame:
    left, top, width, height = frame
    return left - _RIM, top - _RIM, width + 2 * _RIM, height + 2 * _RIM


def _overlap(a: Frame, b: Frame) -> Frame:
    left, top = max(a[0], b[0]), max(a[1], b[1])
    right, bottom = min(a[0] + a[2], b[0] + b[2]), min(a[1] + a[3], b[1] + b[3])
    return left, top, max(right - left, 0), max(bottom - top, 0)
