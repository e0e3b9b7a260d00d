"""Smoothing a decoded shape by removing the corners that the decoder is unsure of.

Corners are the third mixed difference of the cells. A box of any size has eight, so a bump or a dent costs as
much as a whole leg, while the decoder's log-odds defend the leg far more strongly.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sightbuild.models.shape.grid import Cells

_LARGEST_PATCH = 24  # cells
_PASSES = 4


def corners(cells: Cells) -> NDArray:
    """At each point of the lattice: 0 on a face or a straight edge, and otherwise signed."""
    return np.diff(np.diff(np.diff(np.pad(cells, 1).astype(np.int8), axis=0), axis=1), axis=2)


def planed(cells: Cells, log_odds: NDArray[np.float32], price: float) -> Cells:
    """Flip small boxes of cells wherever the corners saved, at `price` each, outweigh their log-odds."""
    cells = cells.copy()
    _plane(cells, corners(cells), np.ascontiguousarray(log_odds, np.float32), price)
    return cells


@njit(cache=True)
def _plane(cells: Cells, signs: NDArray[np.int8], log_odds: NDArray[np.float32], price: float) -> None:
    for _ in range(_PASSES):
        changed = False
        for x, y, z in np.ndindex(cells.shape):
            if signs[x : x + 2, y : y + 2, z : z + 2].any():
                for dx, dy, dz in np.ndindex(2, 2, 2):
                    if signs[x + dx, y + dy, z + dz]:
                        changed |= _flip_best(cells, signs, log_odds, price, (x, y, z), (dx, dy, dz))
        if not changed:
            break


@njit(cache=True)
def _flip_best(
    cells: Cells,
    signs: NDArray[np.int8],
    log_odds: NDArray[np.float32],
    price: float,
    start: tuple[int, int, int],
    corner: tuple[int, int, int],
) -> bool:
    """Try the boxes of like cells that begin at `start`, and grow away from that `corner` of it."""
    (x, y, z), filled = start, cells[start]
    change = -1 if filled else 1
    best, chosen = 0.0, (0, 0, 0, 0, 0, 0)
    for nx in range(1, _LARGEST_PATCH + 1):
        for ny in range(1, _LARGEST_PATCH // nx + 1):
            for nz in range(1, _LARGEST_PATCH // (nx * ny) + 1):
                x0, y0, z0 = x - corner[0] * (nx - 1), y - corner[1] * (ny - 1), z - corner[2] * (nz - 1)
                box = (x0, x0 + nx, y0, y0 + ny, z0, z0 + nz)
                gain = change * _evidence(cells, log_odds, box, filled)
                if not gain > -8 * price:
                    break
                gain += price * _corners_saved(signs, box, change, False)
                if gain > best:
                    best, chosen = gain, box
            if nz == 1 and not gain > -16 * price:
                break
        if ny == 1 and not gain > -16 * price:
            break
    if best > 0:
        cells[chosen[0] : chosen[1], chosen[2] : chosen[3], chosen[4] : chosen[5]] = not filled
        _corners_saved(signs, chosen, change, True)
    return best > 0


@njit(cache=True)
def _evidence(cells: Cells, log_odds: NDArray[np.float32], box: tuple[int, ...], filled: bool) -> float:
    """The sum of a box's log-odds, or NaN unless it is inside the grid and all alike."""
    nx, ny, nz = cells.shape
    if min(box[0], box[2], box[4]) < 0 or box[1] > nx or box[3] > ny or box[5] > nz:
        return np.nan
    total = 0.0
    for x in range(box[0], box[1]):
        for y in range(box[2], box[3]):
            for z in range(box[4], box[5]):
                if cells[x, y, z] != filled:
                    return np.nan
                total += log_odds[x, y, z]
    return total


@njit(cache=True)
def _corners_saved(signs: NDArray[np.int8], box: tuple[int, ...], change: int, apply: bool) -> int:
    saved = 0
    for i, j, k in np.ndindex(2, 2, 2):
        at = box[i], box[2 + j], box[4 + k]
        after = signs[at] + change * (1 - 2 * ((i + j + k) % 2))
        saved += abs(signs[at]) - abs(after)
        if apply:
            signs[at] = after
    return saved
