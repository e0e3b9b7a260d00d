"""A shape as flat arrays, with the price of every brick that fits in it.

Cells are numbered in (z, x, y) order, with an empty border all round. A tiling is an `owner` array that gives
each cell the code of its brick, `anchor * kinds + kind`, where the anchor is the brick's first cell and the
kind is its footprint. The scaffolds under a brick depend only on the shape, so they are part of its price.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sightbuild.bricks import Brick
from sightbuild.bricks.tipping import tipping_sides

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Size = tuple[int, int]
EMPTY = -1


@dataclass(frozen=True)
class Prices:
    """What the search pays for each thing, in bricks."""

    scaffold: float = 5.0
    scaffold_block: float = 0.3
    scaffold_on_model: float = 7.0
    hanging: float = 0.0  # a brick with nothing under it
    seam: float = 0.1  # a stud's length of seam that the next layer does not bridge
    piece: float = 40.0  # twice this if the piece does not reach the baseplate
    wrong_color: float = 1.5  # a visible cell
    bare_cell: float = 15.0  # a cell left out, where the library has no 1x1
    shortage: float = 25.0  # a brick more than the stock holds


class Grid(NamedTuple):
    filled: NDArray[np.bool_]
    row: int  # the step from x to x + 1
    layer: int  # the step from z to z + 1
    sizes: Ints  # [kind] -> nx, ny
    bare: int  # the 1x1 kind that stands for a cell left out, or -1
    cost: NDArray[np.float32]  # [anchor, kind]; infinite where the brick cannot go
    seam: float
    piece: float
    shortage: float


def make_grid(
    cells: NDArray[np.bool_], paint: NDArray[np.int8] | None, footprints: Iterable[Size], prices: Prices
) -> Grid:
    sizes = sorted(footprints, key=lambda size: (-size[0] * size[1], size))
    bare = -1 if (1, 1) in sizes else len(sizes)
    if bare >= 0:
        sizes.append((1, 1))
    volume = _padded(cells, False)
    row, layer = volume.shape[2], volume[0].size
    colors = _padded(np.full(cells.shape, -1, np.int8) if paint is None else paint, -1).ravel()
    filled, props = volume.ravel(), _prop_prices(volume, prices).ravel()
    cost = np.full((volume.size, len(sizes)), np.inf, np.float32)
    for kind, (nx, ny) in enumerate(sizes):
        offsets = (np.arange(nx)[:, None] * row + np.arange(ny)).ravel()
        cost[:, kind] = _price(
            filled, props, colors, offsets, tipping_sides(nx, ny), prices.hanging, prices.wrong_color
        )
    if bare >= 0:
        cost[filled, bare] = prices.bare_cell
    return Grid(filled, row, layer, np.array(sizes), bare, cost, prices.seam, prices.piece, prices.shortage)


def _padded(volume: NDArray[np.generic], border: int) -> NDArray:
    return np.pad(np.ascontiguousarray(volume.transpose(2, 0, 1)), 1, constant_values=border)


def _prop_prices(volume: NDArray[np.bool_], prices: Prices) -> Floats:
    """The price of a scaffold under each cell, or -1 where the cell already rests on something."""
    props = np.full(volume.shape, -1.0)
    floor = np.zeros(volume.shape[1:], np.int64)
    for z in range(2, len(volume)):
        floor[volume[z - 1]] = z - 1
        height = z - 1 - floor
        price = prices.scaffold + prices.scaffold_block * height + prices.scaffold_on_model * (floor > 0)
        props[z] = np.where(height > 0, price, -1)
    return props


@njit(cache=True)
def _price(
    filled: NDArray[np.bool_],
    props: Floats,
    colors: NDArray[np.int8],
    offsets: Ints,
    sides: Ints,
    hanging: float,
    wrong_color: float,
) -> Floats:
    """The price of one footprint at every anchor."""
    cost = np.full(len(filled), np.inf)
    every = 0
    for side in sides:
        every |= side
    for anchor in range(len(filled)):
        held, fits = 0, True
        for n, offset in enumerate(offsets):
            if not filled[anchor + offset]:
                fits = False
                break
            if props[anchor + offset] < 0:
                held |= sides[n]
        if fits:
            cost[anchor] = 1 + wrong_color * _outvoted(colors, anchor, offsets) + (0 if held else hanging)
            if held != every:
                cost[anchor] += _cheapest_props(props, anchor, offsets, sides, held, every)
    return cost


@njit(cache=True)
def _cheapest_props(props: Floats, anchor: int, offsets: Ints, sides: Ints, held: int, every: int) -> float:
    """The price of the one scaffold that balances a brick, or else of two, which always can."""
    one, two = np.inf, np.inf
    for n in range(len(offsets)):
        first = props[anchor + offsets[n]]
        if first >= 0 and held | sides[n] == every:
            one = min(one, first)
        for m in range(n):
            second = props[anchor + offsets[m]]
            if min(first, second) >= 0 and held | sides[n] | sides[m] == every:
                two = min(two, first + second)
    return one if one < np.inf else two


@njit(cache=True)
def _outvoted(colors: NDArray[np.int8], anchor: int, offsets: Ints) -> int:
    """How many painted cells differ from the brick's commonest colour."""
    painted, most, last = 0, 0, -1
    for offset in offsets:
        color = colors[anchor + offset]
        if color >= 0:
            painted += 1
            if color != last:
                same, last = 0, color
                for other in offsets:
                    same += colors[anchor + other] == color
                most = max(most, same)
    return painted - most


@njit(cache=True)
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


@njit(cache=True)
def root(parent: Ints, item: int) -> int:
    """The representative of an item in a union-find forest."""
    while parent[item] != item:
        parent[item] = parent[parent[item]]
        item = parent[item]
    return item


def codes_of(grid: Grid, owner: Ints) -> Ints:
    """The code of every brick in a tiling, lowest first, with the cells that were left out."""
    return owner[owner // len(grid.sizes) == np.arange(len(owner))]


def to_bricks(grid: Grid, owner: Ints) -> list[Brick]:
    anchors, kinds = np.divmod(codes_of(grid, owner), len(grid.sizes))
    z, rest = np.divmod(anchors, grid.layer)
    x, y = np.divmod(rest, grid.row)
    table = np.column_stack([x - 1, y - 1, z - 1, grid.sizes[kinds]])
    return [Brick(*values) for values in table[kinds != grid.bare].tolist()]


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
