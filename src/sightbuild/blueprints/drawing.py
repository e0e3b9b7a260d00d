"""From a blueprint to a shape, at any size."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from sightbuild.blueprints.blueprint import Blueprint, varied
from sightbuild.blueprints.canvas import Canvas, per_cell, sampled
from sightbuild.blueprints.layout import CELL, box_around, strokes_of
from sightbuild.blueprints.marks import marked
from sightbuild.shapes.edit import check_size
from sightbuild.shapes.sampling import coarsen, from_samples
from sightbuild.shapes.shape import ANY_COLOR, Shape

_TRIAL_SIZE = 32


@dataclass(frozen=True, eq=False)
class Drawing:
    """A shape and how it came about. `start` is its cell 0 on the canvas, and `marks` are those that show.

    `marked_by` has, for each cell, the index of the mark that coloured it or -1.
    """

    shape: Shape
    canvas: Canvas
    start: NDArray[np.intp]
    marks: set[int]
    marked_by: NDArray


def size_of(blueprint: Blueprint) -> int:
    """The longest side of the usual model, in studs."""
    return max(1, round(sampled(blueprint).longest))


def sized(blueprint: Blueprint, size: float) -> Blueprint:
    """The blueprint scaled so that its longest side is `size` studs, to within about one."""

    def scaled(by: float) -> Blueprint:
        return replace(blueprint, scale=float(np.clip(round(blueprint.scale * by, 4), 0.001, 1000)))

    check_size(round(size))
    box = box_around(stroke.box for stroke in strokes_of(blueprint, snap=False) if stroke.adds)
    rough = (box[1] - box[0]).max()
    trial = blueprint if 4 <= rough <= 2 * _TRIAL_SIZE else scaled(_TRIAL_SIZE / rough)
    longest = sampled(trial).longest
    if trial is blueprint and round(longest) == round(size):
        return blueprint
    return scaled(size / longest * trial.scale / blueprint.scale)


def resolved(blueprint: Blueprint, size: int | None = None, seed: int = 0) -> Blueprint:
    """The one model that a size and a seed choose. It draws the same with any seed."""
    chosen = varied(blueprint, seed)
    return chosen if size is None else sized(chosen, size)


def _start(shape: Shape, canvas: Canvas) -> NDArray[np.intp]:
    """Where the shape, which has been cropped, lies on the canvas."""
    counts, dims = np.pad(per_cell(canvas.solid), [(0, 2)] * 3), np.array(shape.cells.shape)
    low = np.floor((canvas.box[0] - canvas.corner) / CELL + 1e-4).astype(np.intp)

    def overlap(start: NDArray) -> int:
        under = counts[tuple(map(slice, start, start + dims))]
        return int(under[shape.cells].sum()) if under.shape == shape.cells.shape else -1

    return max((low + step for step in np.ndindex(2, 2, 2)), key=overlap)


def drawing_of(blueprint: Blueprint, fine: bool = True) -> Drawing:
    canvas = sampled(blueprint)
    palette = list(dict.fromkeys(stroke.color for stroke in canvas.strokes if not stroke.fields.get("cut")))
    labels = [palette.index(s.color) if s.color in palette else ANY_COLOR for s in canvas.strokes]
    shape = from_samples(
        canvas.solid, np.array([*labels, ANY_COLOR], np.int8)[canvas.ink], palette, designed=True
    )
    start, plates = _start(shape, canvas), shape.cells.shape[2]
    shape = shape if fine else coarsen(shape)
    cell = CELL * (1, 1, plates / shape.cells.shape[2])
    first = (canvas.corner + start * CELL) / cell
    shape, marks, marked_by = marked(shape, blueprint, list(canvas.strokes), first, cell)
    return Drawing(shape, canvas, start, marks, marked_by)


def draw(blueprint: Blueprint, size: int | None = None, seed: int = 0, fine: bool = True) -> Shape:
    """The model as a coloured shape that faces -y: in plates, or with `fine` false in whole bricks.

    `size` is its longest side in studs. Seed 0 gives the usual model, and any other a variant.
    """
    return drawing_of(resolved(blueprint, size, seed), fine).shape
