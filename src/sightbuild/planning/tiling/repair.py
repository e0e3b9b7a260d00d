"""Local repair: take out a few neighbouring bricks, and fill the hole in the best way by branch and bound.

The cost of a filling counts the layers above and below it: the seams that it bridges and the pieces that it
joins. Noise on the prices lets a fault wander, from layer to layer too, until it can be mended.
"""

import numpy as np
from numba import njit

from sightbuild.planning.tiling.grid import EMPTY, Floats, Grid, Ints, bridged
from sightbuild.planning.tiling.pieces import groups_around

MOST_CELLS = 62  # a hole's cells are bits of one integer
HOLE_CELLS = (20, 44)
NODES = 600  # the branch and bound keeps the best that it has found by then
CODE, CELLS, TOUCH, PART = range(4)  # columns of the table of options


@njit(cache=True)
def repair(grid: Grid, owner: Ints, seeds: Ints, noise: Floats, parts: Ints, stock: Ints, seed: int) -> None:
    """Re-tile a neighbourhood of each seed cell, in place. `stock[parts[kind]]` counts the unused bricks."""
    np.random.seed(seed)
    kinds = len(grid.sizes)
    group_of, place = np.full(len(owner), EMPTY), np.full(len(owner), EMPTY)
    cells, old, touch = np.empty((3, MOST_CELLS), np.int64)
    options = np.empty((MOST_CELLS * kinds, 4), np.int64)
    costs, first = np.empty(MOST_CELLS * kinds), np.empty(MOST_CELLS + 1, np.int64)
    for move in range(len(seeds)):
        size = _dig(grid, owner, seeds[move], cells, old)
        hole = cells[:size]
        ground, usable = groups_around(grid, owner, hole, group_of, touch)
        for n in range(size):
            owner[hole[n]], place[hole[n]] = old[n], n
        if usable and size:
            ground = -1 if hole[0] < 2 * grid.layer else ground
            count = _list_options(grid, owner, hole, place, touch, parts, noise[move], options, costs, first)
            _reduce(options[:count], costs, first[: size + 1])
            _refill(grid, owner, hole, options[:count], costs, first, ground, stock)
        for cell in hole:
            place[cell] = EMPTY


@njit(cache=True)
def _dig(grid: Grid, owner: Ints, cell: int, cells: Ints, old: Ints) -> int:
    """Empty a random patch of bricks around a cell. Lists its cells in order, with their owners."""
    kinds, row, sizes = len(grid.sizes), grid.row, grid.sizes
    size, limit = 0, np.random.randint(HOLE_CELLS[0], HOLE_CELLS[1])
    for _ in range(60):
        code = owner[cell]
        if code != EMPTY:
            anchor, kind = divmod(code, kinds)
            if size + sizes[kind, 0] * sizes[kind, 1] <= MOST_CELLS:
                for i in range(sizes[kind, 0]):
                    for taken in range(anchor + i * row, anchor + i * row + sizes[kind, 1]):
                        n, size, owner[taken] = size, size + 1, EMPTY
                        while n and cells[n - 1] > taken:
                            cells[n], old[n], n = cells[n - 1], old[n - 1], n - 1
                        cells[n], old[n] = taken, code
        if not size or size >= limit:
            break
        draw = int(np.random.random() * 4 * size)
        cell = cells[draw >> 2] + (1, -1, row, -row)[draw & 3]
    return size


@njit(cache=True)
def _list_options(
    grid: Grid,
    owner: Ints,
    hole: Ints,
    place: Ints,
    touch: Ints,
    parts: Ints,
    noise: float,
    options: Ints,
    costs: Floats,
    first: Ints,
) -> int:
    """List every brick that fits the hole. Those anchored at its cell n start at row `first[n]`."""
    kinds, row, layer, sizes, count = len(grid.sizes), grid.row, grid.layer, grid.sizes, 0
    for n, anchor in enumerate(hole):
        first[n] = count
        for kind in range(kinds):
            cost, nx, ny, mask, meets = float(grid.cost[anchor, kind]), sizes[kind, 0], sizes[kind, 1], 0, 0
            for i in range(nx if cost < np.inf else 0):
                start = place[anchor + i * row]
                if start == EMPTY or place[anchor + i * row + ny - 1] != start + ny - 1:
                    mask = 0
                    break
                mask |= ((1 << ny) - 1) << start
                for j in range(start, start + ny):
                    meets |= touch[j]
            if not mask:
                continue
            for side in (anchor - layer, anchor + layer):
                cost -= grid.seam * bridged(owner, side, nx, ny, row)
            if kind == grid.bare:
                meets = 0
            elif not meets:
                cost += grid.piece * (1 if anchor < 2 * layer else 2)
            options[count, CODE], options[count, CELLS] = anchor * kinds + kind, mask
            options[count, TOUCH], options[count, PART] = meets, parts[kind]
            costs[count] = cost + noise * (np.random.random() - 0.5)
            count += 1
    first[len(hole)] = count
    return count


@njit(cache=True)
def _lowest(mask: int) -> int:
    """The position of the lowest set bit: powers of two differ modulo 67."""
    return _POSITIONS[(mask & -mask) % 67]


_POSITIONS = np.zeros(67, np.int64)
_POSITIONS[[(1 << bit) % 67 for bit in range(63)]] = np.arange(63)


@njit(cache=True)
def _reduce(options: Ints, costs: Floats, first: Ints) -> None:
    """Take from the costs a share for each cell, which every filling pays, and sort each cell's options.

    No cost is left negative, so the cost of a partial filling is a lower bound (dual ascent).
    """
    size = len(first) - 1
    covers, counts = np.empty((size, len(options)), np.int64), np.zeros(size, np.int64)
    open_cells = np.zeros(len(options))
    for option in range(len(options)):
        mask = options[option, CELLS]
        while mask:
            cell, mask = _lowest(mask), mask & (mask - 1)
            covers[cell, counts[cell]] = option
            counts[cell] += 1
            open_cells[option] += 1
    for sweep in range(2):
        for cell in range(size):
            share = np.inf
            for n in range(counts[cell]):
                option = covers[cell, n]
                share = min(share, costs[option] / (1 if sweep else open_cells[option]))
            for n in range(counts[cell]):
                costs[covers[cell, n]] -= share
                open_cells[covers[cell, n]] -= 1
    for cell in range(size):
        for option in range(first[cell] + 1, first[cell + 1]):
            for n in range(option, first[cell], -1):
                if costs[n - 1] <= costs[n]:
                    break
                costs[n - 1], costs[n] = costs[n], costs[n - 1]
                for column in range(4):
                    options[n - 1, column], options[n, column] = options[n, column], options[n - 1, column]


@njit(cache=True)
def _piece_count(options: Ints, chosen: Ints, count: int, every: int, ground: int, groups: Ints) -> int:
    """The pieces that the chosen options make of the groups in `every`. One off the ground counts twice."""
    used = 0
    for n in range(count):
        merged, kept = options[chosen[n], TOUCH], 0
        if merged:
            for g in range(used):
                if groups[g] & merged:
                    merged |= groups[g]
                else:
                    groups[kept], kept = groups[g], kept + 1
            groups[kept], used = merged, kept + 1
    total = 0
    for g in range(used):
        total, every = total + (1 if groups[g] & ground else 2), every & ~groups[g]
    while every:
        total, every = total + (1 if every & -every & ground else 2), every & (every - 1)
    return total


@njit(cache=True)
def _refill(
    grid: Grid, owner: Ints, hole: Ints, options: Ints, costs: Floats, first: Ints, ground: int, stock: Ints
) -> None:
    """Replace the hole's bricks with the cheapest filling found, depth first, first open cell first."""
    best, path, groups = np.empty((3, MOST_CELLS + 1), np.int64)
    spent, ends = np.zeros(MOST_CELLS + 1), np.empty(MOST_CELLS + 1, np.int64)
    count, bound, every = 0, -1e-6, 0
    for cell in range(len(hole)):
        for option in range(first[cell], first[cell + 1]):
            every |= options[option, TOUCH]
            if options[option, CODE] == owner[hole[cell]]:
                best[count], count = option, count + 1
                bound += costs[option] + grid.shortage * (stock[options[option, PART]] < 0)
                stock[options[option, PART]] += 1
    fewest = _piece_count(options, np.arange(len(options)), len(options), every, ground, groups)
    bound += grid.piece * (_piece_count(options, best, count, every, ground, groups) - fewest)
    depth, nodes, free = 0, 0, (1 << len(hole)) - 1
    path[0], ends[0] = first[0], first[1]
    while depth >= 0:
        option = path[depth]
        if option == ends[depth] or nodes > NODES or spent[depth] + costs[option] >= bound:
            depth -= 1
            if depth >= 0:
                free |= options[path[depth], CELLS]
                stock[options[path[depth], PART]] += 1
                path[depth] += 1
            continue
        mask = options[option, CELLS]
        total = spent[depth] + costs[option] + grid.shortage * (stock[options[option, PART]] <= 0)
        if mask == free:
            total += grid.piece * (_piece_count(options, path, depth + 1, every, ground, groups) - fewest)
            if total < bound:
                bound, count = total, depth + 1
                for n in range(count):
                    best[n] = path[n]
        if mask == free or mask & ~free:
            path[depth] += 1
            continue
        free, depth, nodes = free & ~mask, depth + 1, nodes + 1
        stock[options[option, PART]] -= 1
        path[depth], ends[depth], spent[depth] = first[_lowest(free)], first[_lowest(free) + 1], total
    for option in best[:count]:
        stock[options[option, PART]] -= 1
        for n in range(len(hole)):
            if options[option, CELLS] >> n & 1:
                owner[hole[n]] = options[option, CODE]
