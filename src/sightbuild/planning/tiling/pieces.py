"""Which bricks are joined by studs: in the whole tiling, and around a hole in it."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sightbuild.planning.tiling.grid import EMPTY, Grid, Ints, root

MOST_GROUPS = 62  # they are bits of one integer
REACH = 600  # bricks explored around a hole; groups that have not met by then count as separate


@njit(cache=True)
def label_pieces(grid: Grid, owner: Ints) -> Ints:
    """For each cell, the anchor of the lowest brick in its piece; EMPTY where there is no brick."""
    kinds = len(grid.sizes)
    parent, labels = np.arange(len(owner)), np.full(len(owner), EMPTY)
    for cell in range(len(owner)):
        if owner[cell] != EMPTY and owner[cell] % kinds != grid.bare:
            labels[cell] = owner[cell] // kinds
            if labels[cell - grid.layer] != EMPTY:
                a, b = root(parent, labels[cell]), root(parent, labels[cell - grid.layer])
                parent[max(a, b)] = min(a, b)
    for cell in range(len(owner)):
        if labels[cell] != EMPTY:
            labels[cell] = root(parent, labels[cell])
    return labels


def borders(grid: Grid, labels: Ints) -> Ints:
    """The cells that lie beside a cell of another piece: the only places where a brick can join two."""
    cells = np.flatnonzero(labels != EMPTY)
    beside = labels[cells[:, None] + np.array([1, -1, grid.row, -grid.row])]
    return cells[((beside != EMPTY) & (beside != labels[cells, None])).any(1)]


@njit(cache=True)
def groups_around(grid: Grid, owner: Ints, hole: Ints, group_of: Ints, touch: Ints) -> tuple[int, bool]:
    """Find the pieces that the bricks over and under an emptied hole belong to, by growing them all at once.

    Sets `touch[n]` to a mask of the pieces that cell `hole[n]` meets. Gives the mask of the pieces that reach
    the baseplate, and whether the masks had room. `group_of` is scratch space, by anchor, left all EMPTY.
    """
    kinds, row, layer, sizes, bare = len(grid.sizes), grid.row, grid.layer, grid.sizes, grid.bare
    queue = np.empty(REACH + 2 * len(hole), np.int64)
    count = 0
    for cell in hole:
        for code in (owner[cell - layer], owner[cell + layer]):
            if code != EMPTY and code % kinds != bare and group_of[code // kinds] == EMPTY:
                group_of[code // kinds], queue[count] = count, code
                count += 1
    parent, waiting = np.arange(count), np.ones(count, np.int64)
    grounded = np.zeros(count, np.bool_)
    growing, head = count, 0
    while growing > 1 and head < count and count < REACH:
        anchor, kind = divmod(queue[head], kinds)
        group, last = root(parent, group_of[anchor]), EMPTY
        grounded[group] |= anchor < 2 * layer
        for start in (anchor - layer, anchor + layer):
            for i in range(sizes[kind, 0]):
                for cell in range(start + i * row, start + i * row + sizes[kind, 1]):
                    code = owner[cell]
                    if code in (EMPTY, last) or code % kinds == bare:
                        continue
                    last, other = code, group_of[code // kinds]
                    if other == EMPTY and count < len(queue):
                        group_of[code // kinds], queue[count] = group, code
                        count, waiting[group] = count + 1, waiting[group] + 1
                    elif other != EMPTY and root(parent, other) != group:
                        other = root(parent, other)
                        parent[other], growing = group, growing - 1
                        waiting[group] += waiting[other]
                        grounded[group] |= grounded[other]
        head, waiting[group] = head + 1, waiting[group] - 1
        growing -= waiting[group] == 0
    found = _as_masks(owner, hole, layer, kinds, group_of, parent, grounded, waiting, touch)
    for n in range(count):
        group_of[queue[n] // kinds] = EMPTY
    return found


@njit(cache=True)
def _as_masks(
    owner: Ints,
    hole: Ints,
    layer: int,
    kinds: int,
    group_of: Ints,
    parent: Ints,
    grounded: NDArray[np.bool_],
    waiting: Ints,
    touch: Ints,
) -> tuple[int, bool]:
    bits, used, ground = np.zeros(len(parent), np.int64), 0, 0
    for n, cell in enumerate(hole):
        touch[n] = 0
        for code in (owner[cell - layer], owner[cell + layer]):
            if code != EMPTY and group_of[code // kinds] != EMPTY:
                group = root(parent, group_of[code // kinds])
                if not bits[group]:
                    bits[group], used = 1 << used % MOST_GROUPS, used + 1
                touch[n] |= bits[group]
                if grounded[group] or waiting[group]:  # a piece too large to explore is taken to stand
                    ground |= bits[group]
    return ground, used <= MOST_GROUPS
