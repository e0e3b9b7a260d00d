"""Noticing lettering and engraving that is too narrow or too shallow to show in cells."""

import math

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import MAX_SIZE
from sightbuild.messages import Message, Option
from sightbuild.shapes.mesh import Mesh
from sightbuild.shapes.voxelize import depth_maps

_PIXELS = 320  # Along the mesh's longest side. The lengths below are in these pixels.
_NARROWEST_SIDE = 8
_LEAST_STEP, _DEEPEST, _WIDEST = 0.25, 40, 96  # Of a stroke's wall, and between its two walls.
_SHOWING_WIDTH, _SHOWING_DEPTH, _CLEAR_DEPTH = 0.9, 0.55, 0.7  # In cells.
_LEAST_CROSSINGS = 60  # Of one side's strokes, by rows of pixels and by columns. As many must be lost.
# Letters have many short strokes, whereas frames and planks have a few long ones. A mesh with no colours has
# only its relief to show, so less of that earns a note.
_LEAST_ENDS, _LEAST_ENDS_PLAIN = 24, 4


def lost_engraving(mesh: Mesh, cell: NDArray) -> list[Message]:
    """A note if one side of the mesh has raised or sunken strokes that a `cell` (x, y, z) cannot show."""
    cell = cell * _PIXELS / mesh.extents.max()
    least_ends = _LEAST_ENDS_PLAIN if mesh.plain else _LEAST_ENDS
    for axes, depths in depth_maps(mesh, _PIXELS):
        if min(depths.shape) < _NARROWEST_SIDE:
            continue
        growths, ends, crossings = [], 0, []
        for view, across in ((depths, axes[1]), (depths.T, axes[0])):
            rows, columns, widths, heights = _strokes(view)
            lost = (widths < _SHOWING_WIDTH * cell[across]) | (heights < _SHOWING_DEPTH * cell[axes[2]])
            growths.append(np.maximum(cell[across] / widths, _CLEAR_DEPTH * cell[axes[2]] / heights)[lost])
            crossings.append(len(rows))
            ends += _ends(rows[lost], columns[lost], view.shape)
        if min(*crossings, sum(map(len, growths)) / 2) >= _LEAST_CROSSINGS and ends >= least_ends:
            studs = math.ceil(_PIXELS / cell[0] * np.quantile(np.concatenate(growths), 0.75))
            cures = ["A {size} of about {studs} may show it."] if studs <= MAX_SIZE else []
            cause = "Some lettering, engraving or other relief is too fine to show at this size."
            return [Message("mesh-engraving-lost", cause, *cures, size=Option("size"), studs=studs)]
    return []


def _strokes(depths: NDArray) -> tuple[NDArray, NDArray, NDArray, NDArray]:
    """Where a row steps up and back down, or down and back up: its row, first column, width and height."""
    slopes = np.diff(depths)
    before, after = slopes[:, :-3], slopes[:, 3:]
    # A wall is up to two pixels wide, and the surface runs on beyond it as it did before.
    steps = slopes[:, 1:-2] + slopes[:, 2:-1] - before - after
    rows, columns = np.nonzero(abs(steps) > _LEAST_STEP + 4 * abs(before - after))
    steps = steps[rows, columns]
    new = np.diff(rows * depths.shape[1] + columns, prepend=-2) > 1
    rows, columns, steps = rows[new], columns[new], steps[new]
    widths, heights = np.diff(columns), abs(steps[:-1])
    paired = (np.diff(rows) == 0) & (abs(steps[:-1] + steps[1:]) < 0.3 * heights)
    found = np.flatnonzero(paired & (widths < _WIDEST) & (heights < _DEEPEST))
    return rows[found], columns[found], widths[found], heights[found]


def _ends(rows: NDArray, columns: NDArray, shape: tuple[int, ...]) -> int:
    """How many of the crossings have none near them in the next row."""
    crossed = np.zeros((shape[0] + 1, shape[1] + 2), bool)
    crossed[rows, columns + 1] = True
    return int((~crossed[rows[:, None] + 1, columns[:, None] + np.arange(3)].any(1)).sum())
