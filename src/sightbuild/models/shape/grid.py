"""The cube of cells in which the networks see a shape."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import Brick
from sightbuild.shapes.grid import bounds

SIDE = 20
USUAL_SIZE = 18  # The longest side of the training shapes.
Cells = NDArray[np.bool_]


def cropped(cells: Cells) -> Cells:
    return cells[bounds(cells)]


def cells_of(bricks: Iterable[Brick]) -> Cells:
    """The cropped cells that bricks fill."""
    at = np.array([(x, y, brick.z) for brick in bricks for x, y in brick.footprint])
    cells = np.zeros(np.ptp(at, axis=0) + 1, bool)
    cells[tuple((at - at.min(0)).T)] = True
    return cells


def corner(extent: tuple[int, ...]) -> tuple[int, int]:
    """Where a shape of this extent starts in x and y, once centred."""
    return (SIDE - extent[0]) // 2, (SIDE - extent[1]) // 2


def centred(cells: Cells) -> Cells:
    """A cropped shape in the middle of the cube's floor."""
    (x, y), (nx, ny, nz) = corner(cells.shape), cells.shape
    cube = np.zeros((SIDE,) * 3, bool)
    cube[x : x + nx, y : y + ny, :nz] = cells
    return cube


def mirror_aligned(cells: Cells) -> Cells:
    """As `centred`, with an odd width's middle slice doubled, so that every mirror plane is the cube's."""
    if len(cells) % 2:
        cells = np.insert(cells, len(cells) // 2, cells[len(cells) // 2], axis=0)
    return centred(cells)


def stretched(cells: Cells, factors: NDArray[np.float64]) -> Cells:
    """A cropped shape scaled along each axis, then shrunk as a whole if it outgrew the cube."""
    extent = np.array(cells.shape) * factors
    extent *= min(1, SIDE / extent.max())
    values = cells.astype(np.float32)
    for length in np.maximum(extent.round().astype(int), 1):
        values = np.tensordot(values, _slice_sources(len(values), length), (0, 0))
    return values > 0


@cache
def _slice_sources(old: int, new: int) -> NDArray[np.float32]:
    """Which old slices fill each new one. Every old slice is used, so thin parts survive shrinking."""
    i, j = np.ogrid[:old, :new]
    overlap = np.minimum((i + 1) * new, (j + 1) * old) - np.maximum(i * new, j * old)
    return (2 * overlap >= min(old, new)).astype(np.float32)
