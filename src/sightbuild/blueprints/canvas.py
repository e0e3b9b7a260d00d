"""Drawing a blueprint's solids, cuts and paint on a grid of samples."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sightbuild.blueprints.blueprint import MARKS, Blueprint
from sightbuild.blueprints.faults import MAX_CELLS, MAX_WORK, fault
from sightbuild.blueprints.layout import CELL, Stroke, box_around, grid_shift, magnification, strokes_of
from sightbuild.shapes.edit import MAX_SIZE
from sightbuild.shapes.shape import SAMPLES

EMPTY = -1
SAMPLE = CELL / SAMPLES
_SLAB = 2_000_000  # Samples that are tested at once.
_PATTERN_COST = 4
Window = tuple[slice, ...]


@dataclass(eq=False)
class Canvas:
    """For each sample, the index in `strokes` of what added it (`owner`) and of what coloured it (`ink`).

    `corner` is the grid's least corner, in studs from the model's origin.
    """

    strokes: Sequence[Stroke]
    corner: NDArray
    owner: NDArray[np.int16]
    ink: NDArray[np.int16]

    @cached_property
    def solid(self) -> NDArray[np.bool_]:
        return self.owner != EMPTY

    @cached_property
    def box(self) -> NDArray:
        """The least and the greatest corner of what was drawn, in studs."""
        lines = [np.flatnonzero(self.solid.any(others)) for others in ((1, 2), (0, 2), (0, 1))]
        return np.array([(line[0], line[-1] + 1) for line in lines]).T * SAMPLE + self.corner

    @property
    def longest(self) -> float:
        return float((self.box[1] - self.box[0]).max())


def per_cell(samples: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """How many of each cell's samples are true."""
    counts = samples.view(np.uint8)
    for axis, each in enumerate(SAMPLES):
        lines = counts.swapaxes(0, axis)
        counts = sum((lines[k::each] for k in range(1, each)), lines[::each]).swapaxes(0, axis)
    return counts


def _cells_around(box: NDArray, shift: NDArray) -> NDArray[np.intp]:
    cells = np.clip(box / CELL + shift, -1e6, 1e6)
    return np.array([np.floor(cells[0] + 1e-4), np.ceil(cells[1] - 1e-4)], np.intp)


def _reach(stroke: Stroke, strokes: Sequence[Stroke]) -> list[bool]:
    """Whose samples a cut or paint may change."""
    only, depth = set(stroke.fields.get("only", ())), len(stroke.scope)
    return [s.scope[:depth] == stroke.scope and not (only and only.isdisjoint(s.names)) for s in strokes]


def _frame(strokes: Sequence[Stroke], shift: NDArray) -> tuple[NDArray, list[NDArray]]:
    """The grid's cells, and those that each stroke works in. Refuses a drawing that is too large."""
    frame = _cells_around(box_around(stroke.box for stroke in strokes if stroke.adds), shift)
    frame[:, 2] = frame[:, 2].clip(0)
    dims = frame[1] - frame[0]
    if (dims * CELL).max() > 1.25 * MAX_SIZE or dims.prod() > MAX_CELLS:
        spans = " by ".join(f"{side:.0f}" for side in dims * CELL)
        limit = f"{MAX_SIZE} on a side, and the volume of a cube of {(MAX_CELLS * CELL[2]) ** (1 / 3):.0f}"
        raise fault(0, f"The model is {spans} studs. The limit is {limit}. Give it a smaller size.")
    windows, work = [], 0
    for stroke in strokes:
        window = _cells_around(stroke.box, shift).clip(*frame) if stroke.solid else frame
        windows.append(window - frame[0])
        if stroke.part.form not in MARKS:
            cost = (stroke.solid.cost if stroke.solid else 1) + _PATTERN_COST * ("spots" in stroke.fields)
            work += (window[1] - window[0]).prod() * np.prod(SAMPLES) * cost
        if work > MAX_WORK:
            raise fault(
                stroke.part.line, "This is too much to draw. Use fewer large solids, or a smaller size."
            )
    return frame, windows


def _centres(window: Window, corner: NDArray, step: NDArray) -> list[NDArray]:
    lines = [(np.arange(s.start, s.stop) + 0.5) * step[k] + corner[k] for k, s in enumerate(window)]
    return list(np.meshgrid(*lines, indexing="ij", sparse=True))


def _local(stroke: Stroke, point: Sequence[NDArray]) -> list[NDArray]:
    """Points in the stroke's own coordinates. Axes that are not mixed stay one-dimensional."""
    back = np.linalg.inv(stroke.matrix)
    return [
        sum(back[k, j] * point[j] for j in range(3) if abs(back[k, j]) > 1e-12) + back[k, 3] for k in range(3)
    ]


def _slabs(window: Window) -> Iterator[Window]:
    x, y, z = window
    step = max(1, _SLAB // ((y.stop - y.start) * (z.stop - z.start)))
    return ((slice(start, min(start + step, x.stop)), y, z) for start in range(x.start, x.stop, step))


def _inside(stroke: Stroke, window: Window, corner: NDArray) -> NDArray[np.bool_]:
    inside = np.ones([s.stop - s.start for s in window], bool)
    if stroke.solid:
        for slab in _slabs(window):
            rows = slice(slab[0].start - window[0].start, slab[0].stop - window[0].start)
            inside[rows] = stroke.solid.contains(*_local(stroke, _centres(slab, corner, SAMPLE)))
    return inside


def _bands(stroke: Stroke, point: Sequence[NDArray], axis: int, every: float, width: float) -> NDArray:
    """Stripes of whole cells across one of the stroke's own axes. Across x they are symmetric."""
    direction = stroke.matrix[:3, axis]
    along = int(abs(direction).argmax())
    cells = np.linalg.norm(direction) / CELL[along]
    wide = max(1, round(width * cells))
    count = np.floor((point[along] if along else abs(point[0])) / CELL[along] + 1e-4)
    return count % max(wide + 1, round(every * cells)) < wide


def _spots(stroke: Stroke, point: Sequence[NDArray], target: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Patches on the surface of the `target` cells, scattered evenly, and alike on both sides of x = 0."""
    from scipy import ndimage
    from scipy.spatial import cKDTree

    spots, times = stroke.fields["spots"], magnification(stroke.matrix)
    every = max(spots["every"] * times, 2.0)
    radius = np.clip(spots.get("size", spots["every"] / 2) * times / 2, 0.55, every)
    x, y, z = np.broadcast_arrays(abs(point[0]), *point[1:])
    skin = target & ~ndimage.binary_erosion(target, border_value=0)
    places = np.unique(np.column_stack([x[skin], y[skin], z[skin]]).round(3), axis=0)
    tree, free, chosen = cKDTree(places), places[:, 0] > min(every / 4, places[:, 0].max() / 2), []
    for k in np.random.default_rng(len(stroke.color)).permutation(len(places)):
        if free[k]:
            chosen.append(places[k])
            free[tree.query_ball_point(places[k], every - 1e-3)] = False
    centres = np.array(chosen or places[:1])
    if radius < 1.5:  # A spot about two studs wide is centred on a corner, or it would be a cross.
        centres += np.array([0, 0.5, 0.2]) * (radius >= 0.9) + np.array([0, 0, 0.2]) * (radius < 0.9)
    spotted = np.zeros(target.shape, bool)
    gaps = cKDTree(centres).query(np.column_stack([x[target], y[target], z[target]]), p=3)[0]
    spotted[target] = gaps <= radius
    return spotted


def _pattern(stroke: Stroke, window: Window, corner: NDArray, target: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The samples of `target` that the stroke's pattern colours. Each cell is coloured whole."""
    fields = stroke.fields
    cells = tuple(slice(s.start // n, s.stop // n) for s, n in zip(window, SAMPLES, strict=True))
    point = _centres(cells, corner, CELL)
    if "spots" in fields:
        chosen = _spots(stroke, point, per_cell(target) > 0)
    elif "checks" in fields:
        side = fields["checks"]
        y, z = (_bands(stroke, point, axis, 2 * side, side) for axis in (1, 2))
        chosen = (np.floor(point[0] / max(1, round(side * magnification(stroke.matrix)))) % 2 == 0) ^ y ^ z
    elif "stripes" not in fields:
        return target
    elif "around" in (stripes := fields["stripes"]):
        middle = stroke.solid.box.mean(0) if stroke.solid else np.zeros(3)
        u, v = (
            c - middle[k] for k, c in enumerate(_local(stroke, point)) if "xyz"[k] != stripes.get("axis", "z")
        )
        chosen = np.cos(np.arctan2(abs(u), -v) * round(stripes["around"])) > 1e-6
    else:
        every = stripes.get("every", 2.4)
        chosen = _bands(
            stroke, point, "xyz".index(stripes.get("axis", "z")), every, stripes.get("width", every / 2)
        )
    chosen = np.broadcast_to(chosen, [s.stop - s.start for s in cells])
    for axis, each in enumerate(SAMPLES):
        chosen = chosen.repeat(each, axis)
    return target & chosen


def sampled(blueprint: Blueprint) -> Canvas:
    """The usual model, less its marks. Whatever is below z = 0 is left out."""
    strokes, shift = strokes_of(blueprint), grid_shift(blueprint.odd)
    frame, windows = _frame(strokes, shift)
    corner = (frame[0] - shift) * CELL
    owner, ink = np.full((2, *((frame[1] - frame[0]) * SAMPLES)), EMPTY, np.int16)
    reaches: dict[tuple, NDArray[np.bool_]] = {}
    for index, (stroke, cells) in enumerate(zip(strokes, windows, strict=True)):
        if stroke.part.form in MARKS or (cells[0] >= cells[1]).any():
            continue
        window = tuple(slice(*span) for span in (cells * SAMPLES).T)
        inside = _inside(stroke, window, corner)
        if stroke.adds:
            owner[window][inside] = ink[window][inside] = index
            continue
        if (key := (stroke.scope, stroke.fields.get("only"))) not in reaches:
            reaches[key] = np.array([*_reach(stroke, strokes), False])
        inside &= reaches[key][owner[window]]
        if "paint" not in stroke.fields:
            owner[window][inside] = ink[window][inside] = EMPTY
        elif inside.any():
            ink[window][_pattern(stroke, window, corner, inside)] = index
    canvas = Canvas(strokes, corner, owner, ink)
    if not canvas.solid.any():
        raise fault(0, "Nothing is left of the model: it is cut away, or lies below the ground at z = 0.")
    return canvas
