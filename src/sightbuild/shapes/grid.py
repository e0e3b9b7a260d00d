"""Changing a grid's resolution without losing its thin parts, and making those parts buildable."""

import math
from functools import reduce
from itertools import product

import numpy as np
from numpy.typing import NDArray

Cells = NDArray[np.bool_]

# How far a one-layer ledge may reach from the cells that are gripped, and still be a single brick.
_LEDGE = 2
# The widest gaps that are bridged, in studs between cells' centres, by where the piece is.
_STANDING_GAP, _FLOATING_GAP = 2.0, 3.0
_BRIDGING_ROUNDS = 8


def bounds(cells: Cells) -> tuple[slice, ...]:
    """The smallest box that holds every filled cell."""
    filled = (np.flatnonzero(cells.any(axis=others)) for others in ((1, 2), (0, 2), (0, 1)))
    return tuple(slice(line[0], line[-1] + 1) for line in filled)


def grow(cells: Cells, axes: tuple[int, ...] = (0, 1, 2)) -> Cells:
    """Dilate by one cell along each of `axes`, corners included."""
    for axis in axes:
        before, cells = cells.swapaxes(0, axis), cells.copy()
        after = cells.swapaxes(0, axis)
        after[1:] |= before[:-1]
        after[:-1] |= before[1:]
    return cells


def outside(cells: Cells) -> Cells:
    """The empty cells that can be reached from beyond the grid."""
    from scipy import ndimage

    return ndimage.label(np.pad(~cells, 1, constant_values=True))[0][1:-1, 1:-1, 1:-1] == 1


def is_symmetric(cells: Cells, axis: int) -> bool:
    return np.array_equal(cells, np.flip(cells, axis))


def symmetrised(solid: Cells) -> Cells:
    """A solid that is its own mirror image to within one cell, along x or y, made exactly so."""
    near = grow(solid)
    for axis in (0, 1):
        if not (np.flip(solid, axis) & ~near).any():
            solid = solid | np.flip(solid, axis)
    return solid


def downsample(solid: Cells, per_cell: tuple[int, ...]) -> Cells:
    """The cells, of `per_cell` samples each, that are more than half full or hold the middle of a thin part.

    The axes are averaged one at a time. A cell that is fuller than both of its neighbours along the axis
    takes its fullest sample instead, so that a sheet or a rod fills one cell however thin it is.
    """
    fill = solid.view(np.uint8)
    for axis in (2, 1, 0):
        count = per_cell[axis]
        slices = [np.moveaxis(fill, axis, 0)[k::count] for k in range(count)]
        total, most = reduce(np.add, slices), reduce(np.maximum, slices)
        padded = np.pad(total, ((1, 1), (0, 0), (0, 0)))
        before, after = padded[:-2], padded[2:]
        # Of two equal cells, the one nearer the middle wins, which keeps mirror symmetry.
        side = (2 * np.arange(len(total)) - len(total) + 1)[:, None, None]
        peak = (total >= before) & (total >= after)
        peak &= ((side < 2) | (total > before)) & ((side > -2) | (total > after))
        fill = np.moveaxis(np.where(peak, most * count, total), 0, axis)
    return np.ascontiguousarray(fill > math.prod(per_cell) // 2)


def _holders(twice: NDArray[np.intp], old: int, new: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The cell, of `new`, that holds each position `twice / 2`, of `old`.

    A position on a boundary goes toward the middle, and the middle itself goes both ways, which is
    why there are two answers. That keeps mirror symmetry.
    """
    below, above = (twice * new - 1) // (2 * old), twice * new // (2 * old)
    return np.where(twice < old, above, below), np.where(twice > old, below, above)


def _resample_axis(cells: Cells, new: int) -> Cells:
    """Along the last axis, sample at the new cells' centres, and give one cell to any run that they miss."""
    old = cells.shape[-1]
    lines = cells.reshape(-1, old)
    low, high = _holders(2 * np.arange(new) + 1, new, old)
    result = lines[:, low] | lines[:, high]
    line, edge = np.divmod(np.flatnonzero(np.diff(lines, prepend=False, append=False)), old + 1)
    line, start, stop = line[::2], edge[::2], edge[1::2]
    samples = np.union1d(low, high)
    missed = np.searchsorted(samples, start) == np.searchsorted(samples, stop)
    for holder in _holders((start + stop)[missed], old, new):
        result[line[missed], holder] = True
    return result.reshape(*cells.shape[:-1], new)


def resample(cells: Cells, dims: tuple[int, ...]) -> Cells:
    """The same shape on a grid of `dims`. Cells that touched, if only by a corner, still touch."""
    for axis in (2, 1, 0):
        cells = _resample_axis(cells.swapaxes(axis, 2), dims[axis]).swapaxes(axis, 2)
    return np.ascontiguousarray(cells)


def _shifted(cells: Cells) -> dict[tuple[int, ...], Cells]:
    """Views of the eight corners of every 2x2x2 block."""
    corners = product((0, 1), repeat=3)
    return {c: cells[tuple(slice(1, None) if k else slice(-1) for k in c)] for c in corners}


def _join_diagonals(cells: Cells) -> Cells:
    """Add cells where two meet only along an edge or at a corner."""
    padded = np.pad(cells, 1)
    result = padded.copy()
    old, new = _shifted(padded), _shifted(result)
    alone = sum(corner.view(np.uint8) for corner in old.values()) == 2
    # A wall that runs diagonally in plan is thickened on the side nearer the middle, or on both.
    x, y = (abs(2 * np.arange(n) - n + 1) for n in padded.shape[:2])
    far = _shifted(np.broadcast_to((x[:, None] ** 2 + y**2)[..., None], padded.shape))
    for i, j in product((0, 1), repeat=2):
        for u, v in ((1 - i, j), (i, 1 - j)):
            new[u, v, 0] |= old[i, j, 0] & old[u, v, 1] & ~old[i, j, 1]
        a, b, c = (i, j, 0), (1 - i, j, 0), (i, 1 - j, 0)
        new[b] |= old[a] & old[1 - i, 1 - j, 0] & ~old[c] & (far[b] <= far[c])
        corner = alone & old[a] & old[1 - i, 1 - j, 1]
        for under in (b, c, (1 - i, 1 - j, 0)):
            new[under] |= corner
    return result[1:-1, 1:-1, 1:-1]


def _ungripped(cells: Cells) -> Cells:
    padded = np.pad(cells, ((0, 0), (0, 0), (1, 1)))
    return cells & ~padded[..., 2:] & ~padded[..., :-2]


def _square_bends(cells: Cells) -> Cells:
    """Fill the inside of each one-layer bend, so that a 2x2 brick can turn the corner."""
    padded = np.pad(cells, 1)
    result = padded.copy()
    sides = sum(np.roll(padded, step, axis).view(np.uint8) for axis in (0, 1) for step in (1, -1))
    bend, old, new = _shifted(_ungripped(padded) & (sides == 2)), _shifted(padded), _shifted(result)
    for i, j in product((0, 1), repeat=2):
        new[1 - i, 1 - j, 0] |= bend[i, j, 0] & old[1 - i, j, 0] & old[i, 1 - j, 0]
    return result[1:-1, 1:-1, 1:-1]


def _double_sheets(cells: Cells) -> Cells:
    """Give a second layer to each sheet that is one layer thick, whose bricks could not hold each other."""
    from scipy import ndimage

    if cells.shape[2] == 1:
        return cells
    level = np.zeros((3, 3, 3), bool)
    level[1, :, 1] = level[:, 1, 1] = True
    loose = _ungripped(cells)
    reached = ndimage.binary_dilation(cells & ~loose, level, _LEDGE, mask=cells)
    labels, count = ndimage.label(loose, level)
    sheets = np.isin(labels, labels[loose & ~reached])
    # The second layer goes below, unless there is no room there or it closes more gaps than above.
    padded = np.pad(cells, ((0, 0), (0, 0), (2, 2)))
    top, bottom = np.arange(cells.shape[2]) == cells.shape[2] - 1, np.arange(cells.shape[2]) == 0
    cost = padded[..., :-4].astype(int) - padded[..., 4:] + cells.size * (bottom.astype(int) - top)
    upward = (np.bincount(labels[sheets], cost[sheets], count + 1) > 0)[labels]
    result = cells.copy()
    result[..., 1:] |= (sheets & upward)[..., :-1]
    result[..., :-1] |= (sheets & ~upward)[..., 1:]
    return result


def interlock(cells: Cells) -> Cells:
    """Thicken thin parts just enough for studs to join them. The bounding box stays the same."""
    cells = _double_sheets(_square_bends(_join_diagonals(cells)))
    while not np.array_equal(joined := _join_diagonals(cells), cells):
        cells = joined
    return joined


def bridge(cells: Cells, layer_height: float) -> Cells:
    """Join pieces that nearly touch, as a wheel and its car often do. `layer_height` is in studs."""
    from scipy import ndimage

    mirrored = [axis for axis in (0, 1) if is_symmetric(cells, axis)]
    for _ in range(_BRIDGING_ROUNDS):
        labels, count = ndimage.label(cells)
        if count < 2:
            break
        main = np.bincount(labels[cells]).argmax()
        gaps, nearest = ndimage.distance_transform_edt(labels != main, (1, 1, layer_height), True, True)
        joined = cells.copy()
        for label, box in enumerate(ndimage.find_objects(labels), 1):
            gap = np.where(labels[box] == label, gaps[box], np.inf)
            if 0 < gap.min() <= (_STANDING_GAP if box[2].start == 0 else _FLOATING_GAP):
                ends = np.argwhere(gap == gap.min()) + np.array([each.start for each in box])
                start = ends[np.linalg.norm(ends - ends.mean(0), axis=1).argmin()]
                stop = nearest[:, *start]
                joined[tuple(map(slice, np.minimum(start, stop), np.maximum(start, stop) + 1))] = True
        if np.array_equal(joined, cells):
            break
        for axis in mirrored:
            joined = joined | np.flip(joined, axis)
        cells = joined
    return cells
