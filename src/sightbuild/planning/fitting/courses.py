"""Courses: the bands, one brick high, on whose edges a model's small steps and colour changes are put.

A step in the middle of a course takes three plates where one brick would do. Every rule here is local and
has no preferred side, so a symmetric shape stays symmetric.
"""

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import PLATES_PER_LAYER
from sightbuild.planning.tiling.prices import Bools, Ints, Paint

STEEP = 0.55  # A surface is steep where a cell is at most this much fuller than the next one up or down.
SNAPPED = 0.6  # A cell that is fuller than this is never emptied, and one that is emptier is never filled.
_CORE_COST, _STEP_COST = (
    0.15,
    0.5,
)  # Of a cell and of a step within a course, against 1 for a cell of the rim.
_LEANING, _LEAN_COST = 0.2, 0.2
_GAPS = ((4, 2), (7, 4))  # A gap so many plates high is filled so many studs from its edges.
_FAR = 10_000
# The neighbours of a cell within its level, for labelling.
IN_LEVEL = np.pad([[[0], [1], [0]], [[1], [1], [1]], [[0], [1], [0]]], ((0, 0), (0, 0), (1, 1))) > 0
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def shifted(values: NDArray, dx: int = 0, dy: int = 0, dz: int = 0) -> NDArray:
    """For each cell, the value at that offset from it, or zero beyond the edge."""
    result = np.zeros_like(values)
    spans = [
        (max(d, 0), max(-d, 0), max(n - abs(d), 0)) for d, n in zip((dx, dy, dz), values.shape, strict=True)
    ]
    result[tuple(slice(to, to + n) for _, to, n in spans)] = values[
        tuple(slice(at, at + n) for at, _, n in spans)
    ]
    return result


def choose_courses(cells: Bools, fullness: NDArray, paint: Paint) -> Ints:
    """The lowest level of each course. A single plate lies between two where that meets more flat faces."""
    inner = np.logical_and.reduce([shifted(cells, dx, dy) for dx, dy in _SIDES])
    layers = (cells & ~inner).sum((0, 1)) + _CORE_COST * cells.sum((0, 1))
    below = shifted(paint, dz=-1)
    stepped, jump = cells != shifted(cells, dz=-1), abs(fullness - shifted(fullness, dz=-1))
    steps = ((stepped & (jump > STEEP)) | ((paint != below) & (paint >= 0) & (below >= 0))).sum((0, 1))
    # A slope fits best where the step that it replaces is in the middle of its course.
    leaning = (stepped & (jump <= STEEP) & (jump > _LEANING)).sum((0, 1))
    count = len(layers)
    cost, is_course = np.zeros(count + 1), np.zeros(count, bool)
    for z in reversed(range(count)):
        top, course = z + PLATES_PER_LAYER, np.inf
        if top <= count:
            course = layers[z:top].max() + _STEP_COST * steps[z + 1 : top].sum() + cost[top]
        cost[z] = min(course, layers[z] + cost[z + 1])
        is_course[z] = course == cost[z]
        cost[z] += _LEAN_COST * leaning[z]
    starts, z = [], 0
    while z < count:
        starts += [z] if is_course[z] else []
        z += PLATES_PER_LAYER if is_course[z] else 1
    return np.array(starts, np.int64)


def close_slits(cells: Bools) -> Bools:
    """The cells with low gaps filled, except near their open edges, where that would show.

    Two faces take more parts than a solid core, and the upper one would have nothing to stand on.
    """
    from scipy import ndimage

    closed = _closed(cells, 2)
    filled = cells | np.logical_and.reduce([closed, *(shifted(closed, dx, dy) for dx, dy in _SIDES)])
    for plates, depth in _GAPS:
        across = 2 * depth + 1
        filled |= ndimage.minimum_filter(
            _closed(cells, plates) & ~cells, (across, across, 1), mode="constant"
        )
    return filled


def _closed(cells: Bools, plates: int) -> Bools:
    """The cells, and every gap of at most so many plates between one above and one below."""
    levels = np.arange(cells.shape[2], dtype=np.int16)
    under = np.maximum.accumulate(np.where(cells, levels, -_FAR), 2)
    over = np.minimum.accumulate(np.where(cells, levels, _FAR)[..., ::-1], 2)[..., ::-1]
    return over - under <= plates + 1


def _ends(courses: Ints, levels: int) -> list[tuple[Bools, int]]:
    """The courses' lowest levels and then their highest, each with the direction that leaves the course."""
    return [(np.isin(np.arange(levels), courses + k), out) for k, out in ((0, -1), (PLATES_PER_LAYER - 1, 1))]


def snap_steps(cells: Bools, fullness: NDArray, colors: Paint, courses: Ints) -> Bools:
    """The cells with each step of a steep surface moved, by one plate, to the edge of its course.

    `fullness` is the share of each cell that the true solid fills, and `colors` the nearest paint.
    """
    snapped = cells.copy()
    for at_end, out in _ends(courses, cells.shape[2]):
        inward, outward = shifted(cells, dz=-out), shifted(cells, dz=out)
        steep = at_end & (abs(fullness - shifted(fullness, dz=-out)) <= STEEP)
        backed = outward & shifted(cells, dz=2 * out)
        # A neighbour that is joined only through this level would be cut off.
        needed = np.logical_or.reduce([shifted(cells & ~backed, dx, dy) for dx, dy in _SIDES])
        lone = cells & ~inward & backed & ~needed & (colors == shifted(colors, dz=out))
        snapped &= ~(steep & lone & (fullness < SNAPPED))
        rooted = inward & shifted(cells, dz=-2 * out) & shifted(cells, dz=-3 * out)
        snapped |= steep & ~cells & ~outward & rooted & (fullness > 1 - SNAPPED)
    return snapped


def snap_colors(cells: Bools, colors: Paint, courses: Ints) -> Paint:
    """The colours with each boundary moved, by one plate, to the edge of its course. Thin bands stay."""
    snapped = colors.copy()
    for at_end, out in _ends(courses, cells.shape[2]):
        inward = shifted(colors, dz=-out)
        whole = cells & shifted(cells, dz=-out) & shifted(cells, dz=-2 * out) & shifted(cells, dz=out)
        goes_on = (colors == shifted(colors, dz=out)) & (colors == shifted(colors, dz=2 * out))
        moved = at_end & whole & goes_on & (inward == shifted(colors, dz=-2 * out))
        snapped[moved] = inward[moved]
    return snapped
