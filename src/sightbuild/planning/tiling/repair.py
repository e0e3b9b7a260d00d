"""Local repair: take out a few neighbouring bricks, and fill the hole in the best way.

The cost of a filling counts the layers above and below it: the seams that it bridges and the pieces that it
joins. Noise on the prices lets a fault wander, from layer to layer too, until it can be mended.
"""

from typing import NamedTuple

import numpy as np

from sightbuild.planning.tiling import cover
from sightbuild.planning.tiling.cover import CELLS, CODE, LOT, MOST_CELLS, PART, TOUCH, Table
from sightbuild.planning.tiling.grid import EMPTY, Grid, bridged
from sightbuild.planning.tiling.pieces import MOST_GROUPS, Flood, groups_around, make_flood
from sightbuild.planning.tiling.prices import Floats, Ints, inner, kernel

SMALL_HOLE, LARGE_HOLE = 20, 44  # cells
HEAT = 0.8  # the noise on a price at the first move, in bricks; it falls to none
PLENTY = 0  # the counter that never runs out


class Stock(NamedTuple):
    """Counters of the bricks that a tiling has not used. They go below 0 if it uses too many."""

    left: Ints
    fines: Floats  # [counter] -> the price of a brick too many
    parts: Ints  # [kind] -> counter
    lots: Ints  # [kind, shade] -> counter


class _Hole(NamedTuple):
    cells: Ints  # in order
    old: Ints  # their owners before the move
    touch: Ints  # the pieces that they meet
    place: Ints  # [cell of the grid] -> its index here, or EMPTY


def repair(
    grid: Grid, owner: Ints, seeds: Ints, rng: np.random.Generator, stock: Stock | None = None
) -> None:
    """Re-tile a neighbourhood of each seed cell, in place."""
    kinds = len(grid.sizes)
    if stock is None:
        stock = Stock(
            np.zeros(1, np.int64), np.zeros(1), np.full(kinds, PLENTY), np.full((kinds, 128), PLENTY)
        )
    cells, old, touch = np.zeros((3, MOST_CELLS), np.int64)
    hole = _Hole(cells, old, touch, np.full(len(owner), EMPTY))
    _repair(
        grid, owner, seeds, stock, hole, make_flood(grid), cover.make_table(kinds), int(rng.integers(2**31))
    )


@kernel
def _repair(
    grid: Grid, owner: Ints, seeds: Ints, stock: Stock, hole: _Hole, flood: Flood, table: Table, seed: int
) -> None:
    np.random.seed(seed)
    cells, old, touch, place = hole
    for move in range(len(seeds)):
        size = _dig(grid, owner, seeds[move], cells, old)
        ground, groups = groups_around(grid, owner, cells, size, flood, touch)
        for n in range(size):
            owner[cells[n]], place[cells[n]] = old[n], n
        if size and groups <= MOST_GROUPS:
            _count(grid, owner, cells, size, stock, 1)
            _list_options(grid, owner, hole, size, stock, HEAT * (1 - move / len(seeds)), table)
            _refill(owner, cells, size, grid.piece, -1 if cells[0] < 2 * grid.layer else ground, stock, table)
            _count(grid, owner, cells, size, stock, -1)
        for n in range(size):
            place[cells[n]] = EMPTY


@inner
def _dig(grid: Grid, owner: Ints, cell: int, cells: Ints, old: Ints) -> int:
    """Empty a random patch of bricks around a cell. Lists its cells in order, with their owners."""
    kinds, row, sizes = len(grid.sizes), grid.row, grid.sizes
    size, limit = 0, SMALL_HOLE + (LARGE_HOLE - SMALL_HOLE) * np.random.random()
    for _ in range(60):
        code = owner[cell]
        anchor, kind = code // kinds, code % kinds
        if code != EMPTY and size + sizes[kind, 0] * sizes[kind, 1] <= MOST_CELLS:
            for i in range(sizes[kind, 0]):
                for taken in range(anchor + i * row, anchor + i * row + sizes[kind, 1]):
                    n, size, owner[taken] = size, size + 1, EMPTY
                    while n and cells[n - 1] > taken:
                        cells[n], old[n], n = cells[n - 1], old[n - 1], n - 1
                    cells[n], old[n] = taken, code
        if not size or size >= limit:
            break
        draw = int(np.random.random() * 4 * size)
        cell = cells[draw >> 2] + (row if draw & 1 else 1) * (1 - (draw & 2))
    return size


@inner
def _count(grid: Grid, owner: Ints, cells: Ints, size: int, stock: Stock, change: int) -> None:
    """Put the hole's bricks back in stock, or take them out."""
    for n in range(size):
        kind = owner[cells[n]] - cells[n] * len(grid.sizes)
        if kind >= 0:
            stock.left[stock.parts[kind]] += change
            stock.left[stock.lots[kind, grid.shade[cells[n], kind]]] += change


@inner
def _list_options(
    grid: Grid, owner: Ints, hole: _Hole, size: int, stock: Stock, noise: float, table: Table
) -> None:
    """List every brick that fits the hole."""
    kinds, row, layer, options, count = len(grid.sizes), grid.row, grid.layer, table.options, 0
    for n in range(size):
        anchor, table.first[n] = hole.cells[n], count
        for kind in range(kinds):
            cost, nx, ny = float(grid.cost[anchor, kind]), grid.sizes[kind, 0], grid.sizes[kind, 1]
            if cost == np.inf:
                continue
            mask, meets = _footprint(hole, anchor, nx, ny, row)
            if not mask:
                continue
            for side in (anchor - layer, anchor + layer):
                cost -= grid.seam * bridged(owner, side, nx, ny, row)
            if kind == grid.bare:
                meets = 0
            elif not meets:
                cost += grid.piece * (1 if anchor < 2 * layer else 2)
            options[count, CODE], options[count, CELLS], options[count, TOUCH] = (
                anchor * kinds + kind,
                mask,
                meets,
            )
            options[count, PART], options[count, LOT] = (
                stock.parts[kind],
                stock.lots[kind, grid.shade[anchor, kind]],
            )
            for column in range(PART, LOT + 1):
                if stock.left[options[count, column]] <= 0:  # a fine that is certain tightens the bound
                    cost, options[count, column] = cost + stock.fines[options[count, column]], PLENTY
            table.costs[count] = cost + noise * (np.random.random() - 0.5)
            count += 1
    table.first[size] = count


@inner
def _footprint(hole: _Hole, anchor: int, nx: int, ny: int, row: int) -> tuple[int, int]:
    """Masks of the cells that a brick covers (none if it sticks out of the hole) and the pieces it meets."""
    mask, meets = 0, 0
    for i in range(nx):
        start = hole.place[anchor + i * row]
        if start == EMPTY or hole.place[anchor + i * row + ny - 1] != start + ny - 1:
            return 0, 0
        mask |= ((1 << ny) - 1) << start
        for n in range(start, start + ny):
            meets |= hole.touch[n]
    return mask, meets


@inner
def _refill(
    owner: Ints, cells: Ints, size: int, piece: float, ground: int, stock: Stock, table: Table
) -> None:
    """Replace the hole's bricks with a cheaper cover, if one is found."""
    options, best, count = table.options, table.best, 0
    cover.reduce_costs(table, size)
    cover.sort_options(table, size)
    for n in range(size):
        for option in range(table.first[n], table.first[n + 1]):
            if options[option, CODE] == owner[cells[n]]:
                best[count], count = option, count + 1
    for chosen in range(cover.improve(table, size, count, piece, ground, stock.left, stock.fines)):
        for n in range(size):
            if options[best[chosen], CELLS] >> n & 1:
                owner[cells[n]] = options[best[chosen], CODE]
