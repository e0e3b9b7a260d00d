"""A shape as flat arrays, with the price of every brick that fits in it.

Cells are numbered in (z, x, y) order, with an empty border all round. A tiling is an `owner` array that gives
each cell the code of its brick, `anchor * kinds + kind`, where the anchor is the brick's first cell and the
kind is its footprint. The scaffolds under a brick depend only on the shape, so they are part of its price.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import Brick, studded_box
from sightbuild.planning.supply import Supply
from sightbuild.planning.tiling.prices import Bools, Ints, Paint, Prices, brick_prices, inner, prop_prices
from sightbuild.shapes.shape import ANY_COLOR, Shape

Size = tuple[int, int]
EMPTY = -1


class Grid(NamedTuple):
    filled: Bools
    row: int  # the step from x to x + 1
    layer: int  # the step from z to z + 1
    sizes: Ints  # [kind] -> nx, ny; the last is 1x1
    bare: int  # the 1x1 kind if it stands for a cell left out, or -1
    cost: NDArray[np.float32]  # [anchor, kind]; infinite where the brick cannot go
    shade: Paint  # [anchor, kind] -> the brick's colour
    seam: float
    piece: float


def make_grid(shape: Shape, footprints: Iterable[Size], prices: Prices, supply: Supply | None = None) -> Grid:
    """With a `supply`, a brick costs more in a colour in which it has not been made."""
    sizes = sorted(footprints, key=lambda size: (-size[0] * size[1], size))
    bare = -1 if (1, 1) in sizes else len(sizes)
    if bare >= 0:
        sizes.append((1, 1))
    volume = _padded(shape.cells, False)
    row, layer, filled = volume.shape[2], volume[0].size, volume.ravel()
    paint = (
        np.full(volume.shape, ANY_COLOR, np.int8) if shape.paint is None else _padded(shape.paint, ANY_COLOR)
    )
    props = prop_prices(volume, prices)
    cost, shade = (np.empty((volume.size, len(sizes)), dtype) for dtype in (np.float32, np.int8))
    for kind, size in enumerate(sizes):
        cost[:, kind], shade[:, kind] = brick_prices(volume, props, paint, size, prices)
        if supply is not None and shape.paint is not None:
            unmade = [not supply.offers(studded_box(*size), color) for color in (*shape.palette, None)]
            cost[:, kind] += prices.never_made * np.array(unmade, np.float32)[shade[:, kind]]
    if bare >= 0:
        # Cheapest on the far rims, so that the layers leave out the same cells and the walls come out flat.
        cells = np.flatnonzero(filled)
        cost[cells, bare] = prices.bare_cell * (0.8 + 0.1 * filled[cells + 1] + 0.1 * filled[cells + row])
    return Grid(filled, row, layer, np.array(sizes), bare, cost, shade, prices.seam, prices.piece)


def _padded(volume: NDArray, border: int) -> NDArray:
    return np.pad(np.ascontiguousarray(volume.transpose(2, 0, 1)), 1, constant_values=border)


@inner
def bridged(owner: Ints, anchor: int, nx: int, ny: int, row: int) -> int:
    """How many of the cell borders under a footprint at `anchor` lie inside no brick of that layer."""
    count = 0
    for i in range(nx):
        for j in range(ny):
            cell = anchor + i * row + j
            code = owner[cell]
            count += i > 0 and (code == EMPTY or owner[cell - row] != code)
            count += j > 0 and (code == EMPTY or owner[cell - 1] != code)
    return count


@inner
def root(parent: Ints, item: int) -> int:
    """The representative of an item in a union-find forest."""
    while parent[item] != item:
        parent[item] = parent[parent[item]]
        item = parent[item]
    return item


def placements(grid: Grid, owner: Ints) -> tuple[Ints, Ints]:
    """The anchor and kind of every brick in a tiling, lowest first, with the cells that were left out."""
    anchors = np.flatnonzero(owner // len(grid.sizes) == np.arange(len(owner)))
    return anchors, owner[anchors] % len(grid.sizes)


def to_bricks(grid: Grid, owner: Ints, palette: Sequence[str]) -> list[Brick]:
    """A tiling's bricks, lowest first. Those that cannot be seen have no colour."""
    anchors, kinds = placements(grid, owner)
    z, rest = np.divmod(anchors, grid.layer)
    x, y = np.divmod(rest, grid.row)
    table = np.column_stack([x - 1, y - 1, z - 1, grid.sizes[kinds], grid.shade[anchors, kinds]])
    names = (*palette, None)
    return [
        Brick(x, y, z, nx, ny, names[shade]) for x, y, z, nx, ny, shade in table[kinds != grid.bare].tolist()
    ]


def to_owner(grid: Grid, bricks: Iterable[Brick]) -> Ints:
    """The tiling that the bricks make. A brick that cannot go where it is gives way to single cells."""
    kinds = len(grid.sizes)
    kind_of = {(nx, ny): kind for kind, (nx, ny) in enumerate(grid.sizes.tolist())}
    owner = np.where(grid.filled, np.arange(len(grid.filled)) * kinds + kind_of[1, 1], EMPTY)
    volume = owner.reshape(-1, grid.layer // grid.row, grid.row)
    for b in bricks:
        anchor, kind = (b.z + 1) * grid.layer + (b.x + 1) * grid.row + b.y + 1, kind_of.get((b.nx, b.ny))
        if kind is not None and np.isfinite(grid.cost[anchor, kind]):
            volume[b.z + 1, b.x + 1 : b.x + 1 + b.nx, b.y + 1 : b.y + 1 + b.ny] = anchor * kinds + kind
    return owner
