"""The cheapest exact cover of a hole by a table of options, found by branch and bound."""

from typing import NamedTuple

import numpy as np

from sightbuild.planning.tiling.prices import Floats, Ints, inner

MOST_CELLS = 62  # a hole's cells are bits of one integer
NODES = 600  # the branch and bound keeps the best that it has found by then
# An option's columns: its code, the cells that it covers, the pieces that it meets, and the two counters of
# the stock that it draws on, for its size and for its size in its colour.
CODE, CELLS, TOUCH, PART, LOT = range(5)
COLUMNS = 5
_POSITIONS = np.zeros(67, np.int64)
_POSITIONS[[(1 << bit) % 67 for bit in range(63)]] = np.arange(63)


class Table(NamedTuple):
    """The bricks that fit a hole, and room for searching among them."""

    options: Ints
    costs: Floats
    first: Ints  # the options anchored at the hole's cell n start at row `first[n]`
    covers: Ints  # [cell] -> how many options cover it, then which
    unpaid: Ints  # [option] -> its cells that have no share yet
    best: Ints
    path: Ints
    ends: Ints
    groups: Ints
    spent: Floats


def make_table(kinds: int) -> Table:
    rows, depth = MOST_CELLS * kinds, MOST_CELLS + 1
    first, best, path, ends, groups = np.zeros((5, depth), np.int64)
    options, covers, unpaid = (
        np.zeros(dims, np.int64) for dims in ((rows, COLUMNS), (depth, rows + 1), rows)
    )
    return Table(options, np.zeros(rows), first, covers, unpaid, best, path, ends, groups, np.zeros(depth))


@inner
def _lowest(mask: int) -> int:
    """The position of the lowest set bit: powers of two differ modulo 67."""
    return _POSITIONS[(mask & -mask) % 67]


@inner
def reduce_costs(table: Table, size: int) -> None:
    """Take from the costs a share for each cell, which every cover pays.

    No cost is left negative, so the cost of a partial cover is a lower bound (dual ascent).
    """
    costs, covers, unpaid = table.costs, table.covers, table.unpaid
    for cell in range(size):
        covers[cell, 0] = 0
    for option in range(table.first[size]):
        mask, unpaid[option] = table.options[option, CELLS], 0
        while mask:
            cell, mask = _lowest(mask), mask & (mask - 1)
            covers[cell, 0] += 1
            covers[cell, covers[cell, 0]] = option
            unpaid[option] += 1
    for sweep in range(2):
        for cell in range(size):
            share = np.inf
            for n in range(1, covers[cell, 0] + 1):
                most = costs[covers[cell, n]] / (1 if sweep else unpaid[covers[cell, n]])
                share = most if most < share else share
            for n in range(1, covers[cell, 0] + 1):
                costs[covers[cell, n]] -= share
                unpaid[covers[cell, n]] -= 1


@inner
def sort_options(table: Table, size: int) -> None:
    """Put each cell's options cheapest first."""
    options, costs, first = table.options, table.costs, table.first
    for cell in range(size):
        for option in range(first[cell] + 1, first[cell + 1]):
            while option > first[cell] and costs[option - 1] > costs[option]:
                costs[option - 1], costs[option] = costs[option], costs[option - 1]
                for k in range(COLUMNS):
                    options[option - 1, k], options[option, k] = options[option, k], options[option - 1, k]
                option -= 1


@inner
def _pieces(table: Table, chosen: Ints, count: int, every: int, ground: int) -> int:
    """The pieces that the chosen options make of the groups in `every`. One off the ground counts twice."""
    groups, used, total = table.groups, 0, 0
    for n in range(count):
        merged, kept = table.options[chosen[n], TOUCH], 0
        if merged:
            for g in range(used):
                if groups[g] & merged:
                    merged |= groups[g]
                else:
                    groups[kept], kept = groups[g], kept + 1
            groups[kept], used = merged, kept + 1
    for g in range(used):
        total, every = total + (1 if groups[g] & ground else 2), every & ~groups[g]
    while every:
        total, every = total + (1 if every & -every & ground else 2), every & (every - 1)
    return total


@inner
def _draw(options: Ints, option: int, left: Ints, count: int) -> None:
    left[options[option, PART]] -= count
    left[options[option, LOT]] -= count


@inner
def _fine(options: Ints, option: int, left: Ints, fines: Floats) -> float:
    part, lot = options[option, PART], options[option, LOT]
    return (fines[part] if left[part] <= 0 else 0.0) + (fines[lot] if left[lot] <= 0 else 0.0)


@inner
def improve(table: Table, size: int, count: int, piece: float, ground: int, left: Ints, fines: Floats) -> int:
    """Replace the `count` options in `table.best` with the cheapest cover found, and give its length.

    Depth first, first open cell first. Beside its options' costs, a cover pays for each piece that it leaves
    and `fines[counter]` for each brick that it takes beyond `left[counter]`.
    """
    options, costs, first, _, everything, best, path, ends, _, spent = table
    every, bound = 0, -1e-6
    for option in range(first[size]):
        every, everything[option] = every | options[option, TOUCH], option
    fewest = _pieces(table, everything, first[size], every, ground)
    bound += piece * (_pieces(table, best, count, every, ground) - fewest)
    for n in range(count):
        bound += costs[best[n]] + _fine(options, best[n], left, fines)
        _draw(options, best[n], left, 1)
    for n in range(count):
        _draw(options, best[n], left, -1)
    depth, nodes, free = 0, 0, (1 << size) - 1
    path[0], ends[0] = first[0], first[1]
    while depth >= 0:
        option = path[depth]
        if option == ends[depth] or nodes > NODES or spent[depth] + costs[option] >= bound:
            depth -= 1
            if depth >= 0:
                free |= options[path[depth], CELLS]
                _draw(options, path[depth], left, -1)
                path[depth] += 1
            continue
        mask = options[option, CELLS]
        total = spent[depth] + costs[option] + _fine(options, option, left, fines)
        if mask == free:
            total += piece * (_pieces(table, path, depth + 1, every, ground) - fewest)
            if total < bound:
                bound, count = total, depth + 1
                for n in range(count):
                    best[n] = path[n]
        if mask == free or mask & ~free or total >= bound:
            path[depth] += 1
            continue
        free, depth, nodes = free & ~mask, depth + 1, nodes + 1
        _draw(options, option, left, 1)
        path[depth], ends[depth], spent[depth] = first[_lowest(free)], first[_lowest(free) + 1], total
    return count
