"""Which bricks are joined by studs: in the whole tiling, and around a hole in it."""

from typing import NamedTuple

import numpy as np

from sightbuild.planning.tiling.grid import EMPTY, Grid, root
from sightbuild.planning.tiling.prices import Ints, inner, kernel

MOST_GROUPS = 62  # they are bits of one integer
REACH = 600  # bricks explored around a hole; groups that have not met by then count as separate


class Flood(NamedTuple):
    """Room for growing groups of bricks outward from a hole."""

    group_of: Ints  # by anchor; all EMPTY between uses
    queue: Ints
    parent: Ints  # this and the rest are by group
    waiting: Ints  # bricks in the queue
    grounded: Ints
    bit: Ints


def make_flood(grid: Grid) -> Flood:
    return Flood(np.full(len(grid.filled), EMPTY), *np.zeros((5, REACH + 2 * MOST_GROUPS), np.int64))


def borders(grid: Grid, owner: Ints) -> tuple[Ints, Ints]:
    """The cells where a brick might join a lesser piece to one beside it, and the piece of each."""
    labels = np.full(len(owner), EMPTY)
    _label(owner, len(grid.sizes), grid.bare, grid.layer, np.arange(len(owner)), labels)
    cells = np.flatnonzero(labels != EMPTY)
    cells = cells[labels[cells] != np.bincount(labels[cells], minlength=1).argmax()]
    beside = labels[cells[:, None] + np.array([1, -1, grid.row, -grid.row])]
    cells = cells[((beside != EMPTY) & (beside != labels[cells, None])).any(1)]
    return cells, labels[cells]


@kernel
def _label(owner: Ints, kinds: int, bare: int, layer: int, parent: Ints, labels: Ints) -> None:
    for cell in range(len(owner)):
        if owner[cell] != EMPTY and owner[cell] % kinds != bare:
            labels[cell] = owner[cell] // kinds
            if labels[cell - layer] != EMPTY:
                parent[root(parent, labels[cell])] = root(parent, labels[cell - layer])
    for cell in range(len(owner)):
        if labels[cell] != EMPTY:
            labels[cell] = root(parent, labels[cell])


@inner
def groups_around(
    grid: Grid, owner: Ints, hole: Ints, size: int, flood: Flood, touch: Ints
) -> tuple[int, int]:
    """Find the pieces that the bricks over and under an emptied hole belong to.

    Sets `touch[n]` to a mask of the pieces that cell `hole[n]` meets. Gives the mask of the pieces that reach
    the baseplate, and the number of pieces.
    """
    kinds, layer, (group_of, queue, parent, waiting, grounded, bit) = len(grid.sizes), grid.layer, flood
    count, used, ground = 0, 0, 0
    for n in range(2 * size):
        code = owner[hole[n >> 1] + (layer if n & 1 else -layer)]
        if code != EMPTY and code % kinds != grid.bare and group_of[code // kinds] == EMPTY:
            group_of[code // kinds], queue[count], parent[count] = count, code, count
            waiting[count], grounded[count], bit[count] = 1, 0, 0
            count += 1
    count = _grow(grid, owner, flood, count)
    for n in range(size):
        touch[n] = 0
        for code in (owner[hole[n] - layer], owner[hole[n] + layer]):
            if code != EMPTY and group_of[code // kinds] != EMPTY:
                group = root(parent, group_of[code // kinds])
                if not bit[group]:
                    bit[group], used = 1 << used % MOST_GROUPS, used + 1
                touch[n] |= bit[group]
                if grounded[group] or waiting[group]:  # a piece too large to explore is taken to stand
                    ground |= bit[group]
    for n in range(count):
        group_of[queue[n] // kinds] = EMPTY
    return ground, used


@inner
def _grow(grid: Grid, owner: Ints, flood: Flood, count: int) -> int:
    """Grow the first `count` groups at once, until one at most is still growing. Gives the bricks seen."""
    kinds, row, layer, sizes = len(grid.sizes), grid.row, grid.layer, grid.sizes
    group_of, queue, parent, waiting, grounded, _ = flood
    growing, head = count, 0
    while growing > 1 and head < count and count < REACH:
        anchor, kind = queue[head] // kinds, queue[head] % kinds
        group, last = root(parent, group_of[anchor]), EMPTY
        grounded[group] |= anchor < 2 * layer
        for start in (anchor - layer, anchor + layer):
            for i in range(sizes[kind, 0]):
                for cell in range(start + i * row, start + i * row + sizes[kind, 1]):
                    code = owner[cell]
                    if code < 0 or code == last or code % kinds == grid.bare:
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
    return count
