"""Dots and pictures, which are put straight on a shape's visible cells so that no size loses them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from sightbuild.blueprints.blueprint import MARKS, Blueprint
from sightbuild.blueprints.layout import Stroke, grid_shift, magnification, on_grid
from sightbuild.blueprints.schema import SIDES
from sightbuild.shapes import grid
from sightbuild.shapes.shape import ANY_COLOR, Shape

_SIZE = (1.0, 0.8)
_DEPTH_WEIGHT = 0.1  # With `from`, how much an error along the line of sight counts.


@dataclass
class _Surface:
    """A shape's cells, placed in the model: `first` is cell 0's least corner, in cells from the origin."""

    shape: Shape
    first: NDArray
    cell: NDArray
    shift: NDArray

    def __post_init__(self) -> None:
        air = np.pad(grid.outside(self.shape.cells), 1, constant_values=True)
        self.faces = {
            (axis, sign): np.argwhere(self.shape.cells & np.roll(air, -sign, axis)[1:-1, 1:-1, 1:-1])
            for axis, sign in SIDES.values()
        }

    def centres(self, side: tuple[int, int]) -> NDArray:
        """Of the open faces on one side, in studs."""
        return (self.faces[side] + self.first + 0.5 + np.eye(3)[side[0]] * side[1] / 2) * self.cell

    def nearest(self, point: NDArray, side: tuple[int, int], weights: NDArray) -> tuple[float, NDArray]:
        centres = self.centres(side)
        # Ties go toward the middle, then forward and up, so that both of a mirrored pair agree.
        ties = 1e-5 * abs(centres[:, 0]) + 1e-6 * centres[:, 1] - 1e-7 * centres[:, 2]
        gaps = np.linalg.norm((centres - point) * weights, axis=1).round(3) + ties
        return float(gaps.min()), centres[gaps.argmin()]

    def span(self, axis: int, middle: float, width: float, grain: int = 1) -> tuple[int, int]:
        low, high = (middle - width / 2) / self.cell[axis], (middle + width / 2) / self.cell[axis]
        first, last = on_grid(low, high, self.shift[axis], grain, keep_width=True)
        start = round(self.first[axis] + self.shift[axis])
        return first - start, last - start

    def seen(self, side: tuple[int, int], spans: dict[int, tuple[int, int]], depth: float) -> NDArray:
        """On each line of sight through a rectangle, the open cell that is nearest to `depth`."""
        cells, axis = self.faces[side], side[0]
        within = np.all([(cells[:, k] >= low) & (cells[:, k] < high) for k, (low, high) in spans.items()], 0)
        cells = cells[within]
        cells = cells[
            abs(
                (cells[:, axis] + self.first[axis] + 0.5 + side[1] * 0.51) * self.cell[axis] - depth
            ).argsort()
        ]
        return cells[np.unique(np.delete(cells, axis, 1), axis=0, return_index=True)[1]]


def _side(stroke: Stroke) -> tuple[int, int]:
    axis, sign = SIDES[stroke.fields.get("from", "front")]
    direction = stroke.matrix[:3, axis] * sign
    along = int(abs(direction).round(6).argmax())
    return along, int(np.sign(direction[along]))


def _size(stroke: Stroke) -> NDArray:
    return np.broadcast_to(np.abs(stroke.fields.get("size", _SIZE)), 2) * magnification(stroke.matrix)


def _across(side: tuple[int, int]) -> list[int]:
    return [axis for axis in range(3) if axis != side[0]]


def _dot(stroke: Stroke, surface: _Surface) -> tuple[tuple[int, int], NDArray]:
    point = (stroke.matrix @ (*stroke.fields["dot"], 1))[:3]
    if "from" in stroke.fields:
        side = _side(stroke)
        weights = np.where(np.arange(3) == side[0], _DEPTH_WEIGHT, 1)
    else:
        weights, upright = np.ones(3), [side for side in surface.faces if side != SIDES["bottom"]]
        side = min(upright, key=lambda side: surface.nearest(point, side, weights)[0] + (side[0] == 2) / 4)
    face = surface.nearest(point, side, weights)[1]
    middle = np.where(abs(face - point) <= surface.cell / 2 + 1e-6, point, face)
    size = _size(stroke) if "size" in stroke.fields or side[0] < 2 else _size(stroke)[[0, 0]]
    cells = np.empty((0, 3), np.intp)
    for centre in (middle, face):
        spans = {
            axis: surface.span(axis, centre[axis], wide)
            for axis, wide in zip(_across(side), size, strict=True)
        }
        cells = surface.seen(side, spans, face[side[0]])
        depths = (cells[:, side[0]] + surface.first[side[0]] + 0.5) * surface.cell[side[0]]
        if len(cells := cells[abs(depths - face[side[0]]) <= 1 + size.max()]):
            break
    return side, cells


def _picture(stroke: Stroke, surface: _Surface) -> Iterator[tuple[str, NDArray]]:
    """Each letter of a picture, with its cells."""
    rows, side, point = stroke.fields["picture"], _side(stroke), stroke.matrix[:3, 3]
    (u, v), counts = _across(side), (len(rows[0]), len(rows))
    size = _size(stroke) if "size" in stroke.fields or side[0] < 2 else _size(stroke)[[0, 0]]
    (left, right), (bottom, top) = (
        surface.span(axis, point[axis], wide * count, count)
        for axis, wide, count in zip((u, v), size, counts, strict=True)
    )
    cells = surface.seen(side, {u: (left, right), v: (bottom, top)}, point[side[0]])
    column = (cells[:, u] - left) * counts[0] // (right - left)
    if (side in (SIDES["left"], SIDES["back"])) != (np.linalg.det(stroke.matrix) < 0):
        column = counts[0] - 1 - column
    letters = np.array([list(row) for row in rows])[
        (top - 1 - cells[:, v]) * counts[1] // (top - bottom), column
    ]
    return ((letter, cells[letters == letter]) for letter in stroke.fields["key"] if letter != ".")


def marked(
    shape: Shape, blueprint: Blueprint, strokes: list[Stroke], first: NDArray, cell: NDArray
) -> tuple[Shape, set[int], NDArray]:
    """The shape with the marks among `strokes`, the indices of those that show, and each cell's mark or -1.

    `cell` is a cell's size in studs, and `first` the shape's least corner in cells from the model's origin.
    """
    marks = [(index, stroke) for index, stroke in enumerate(strokes) if stroke.part.form in MARKS]
    if not marks or shape.paint is None:
        return shape, set(), np.full(shape.cells.shape, -1)
    surface = _Surface(shape, first, cell, grid_shift(blueprint.odd))
    paint, palette, owner = shape.paint.copy(), list(shape.palette), np.full(shape.cells.shape, -1)
    for index, stroke in marks:
        if stroke.part.form == "dot":
            side, cells = _dot(stroke, surface)
            patches = [(stroke.color, cells)]
        else:
            side, key = _side(stroke), stroke.fields.get("key", {})
            patches = (
                [(blueprint.color_of(key[k]), cells) for k, cells in _picture(stroke, surface)] if key else []
            )
        for color, cells in patches:
            palette += [] if color in palette else [color]
            # A slope could cover the mark from the cell before it, so that cell is marked too.
            before = (cells + np.eye(3, dtype=int)[side[0]] * side[1]).clip(0, np.array(paint.shape) - 1)
            at = tuple(np.vstack([cells, before[paint[tuple(before.T)] != ANY_COLOR]]).T)
            paint[at], owner[at] = palette.index(color), index
    showing = owner[paint != shape.paint]
    return replace(shape, paint=paint, palette=tuple(palette)), set(np.unique(showing).tolist()), owner
