"""The geometric proposal for SMC: each particle lays one whole layer at a time, greedily and at random."""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sightbuild.planning.tiling.grid import EMPTY, Floats, Grid, Ints, bridged, root

CELL_WORTH = 0.35  # what covering one more cell is likely to save, in bricks
OVERHANG_WORTH = 0.25  # the same for an overhanging cell, as a share of what it would cost alone
JOIN_WORTH = 1.0  # joining two pieces now, when a later layer may yet do it
NOISE = 0.3
TEMPERATURE = 3.0  # the cost, in bricks, that makes a particle e times less likely


class _Particle(NamedTuple):
    layers: tuple[Ints, ...]  # the owner of each cell, layer by layer
    pieces: Ints  # the piece that each cell of the top layer belongs to


class Layers:
    """A population of tilings that grow from the baseplate."""

    def __init__(self, grid: Grid, particles: int) -> None:
        self._grid = grid
        self._empty = np.full(grid.layer, EMPTY)
        self._particles = [_Particle((self._empty,), self._empty)] * particles

    def advance(self, rng: np.random.Generator) -> tuple[Floats, NDArray[np.bool_]]:
        grid, z = self._grid, len(self._particles[0].layers)
        filled = grid.filled.reshape(-1, grid.layer)
        cells = np.flatnonzero(filled[z])
        alone = grid.cost[z * grid.layer : (z + 1) * grid.layer, -1].astype(np.float64)
        overhangs = filled[z] & ~filled[z - 1] & (z > 1)
        worth = CELL_WORTH + OVERHANG_WORTH * np.where(overhangs, alone, 0)
        x, y = np.divmod(cells, grid.row)
        gains = np.zeros(len(self._particles))
        for n, (layers, pieces) in enumerate(self._particles):
            flip_x, flip_y, turn, seed = rng.integers((2, 2, 2, 2**31))
            sweep = (x * (2 * flip_x - 1), y * (2 * flip_y - 1))
            order = cells[np.lexsort((sweep[turn], sweep[1 - turn], ~overhangs[cells]))]
            owner, pieces, cost = _lay(grid, z * grid.layer, order, worth, layers[-1], pieces, seed)
            self._particles[n] = _Particle((*layers, owner), pieces)
            gains[n] = -cost / TEMPERATURE
        return gains, np.full(len(gains), z == len(filled) - 2)

    def select(self, parents: NDArray[np.intp]) -> None:
        self._particles = [self._particles[parent] for parent in parents]

    def harvest(self, index: int) -> tuple[Ints, ...]:
        return (*self._particles[index].layers, self._empty)


@njit(cache=True)
def _lay(
    grid: Grid, base: int, order: Ints, worth: Floats, below: Ints, pieces: Ints, seed: int
) -> tuple[Ints, Ints, float]:
    """Cover the cells in `order`, each with the best brick still free. Gives owners, pieces and the cost."""
    np.random.seed(seed)
    row, layer, sizes, cost, kinds = grid.row, grid.layer, grid.sizes, grid.cost, len(grid.sizes)
    owner = np.full(layer, EMPTY)
    parent = np.arange(2 * layer)  # the pieces below, then this layer's bricks by anchor
    seen, visit, total = np.zeros(2 * layer, np.int64), 0, 0.0
    for cell in order:
        if owner[cell] != EMPTY:
            continue
        best, anchor, kind, price = np.inf, cell, kinds - 1, 0.0
        for k in range(kinds):
            nx, ny = sizes[k, 0], sizes[k, 1]
            for shift in range(nx * ny):
                at = cell - shift // ny * row - shift % ny
                if at < 0 or cost[base + at, k] == np.inf or not _free(owner, at, nx, ny, row):
                    continue
                own = cost[base + at, k] - grid.seam * bridged(below, at, nx, ny, row)
                score, visit = own + NOISE * np.random.random(), visit + 1
                for i in range(nx):
                    for under in range(at + i * row, at + i * row + ny):
                        score -= worth[under]
                        if pieces[under] != EMPTY and seen[root(parent, pieces[under])] != visit:
                            seen[root(parent, pieces[under])] = visit
                            score -= JOIN_WORTH
                if score < best:
                    best, anchor, kind, price = score, at, k, own
        total += price + (kind != grid.bare) * JOIN_WORTH
        for i in range(sizes[kind, 0]):
            for under in range(anchor + i * row, anchor + i * row + sizes[kind, 1]):
                owner[under] = (base + anchor) * kinds + kind
                if kind != grid.bare and pieces[under] != EMPTY:
                    total -= JOIN_WORTH * (root(parent, pieces[under]) != layer + anchor)
                    parent[root(parent, pieces[under])] = layer + anchor
    pieces, stranded = _pieces_on_top(grid, base, order, owner, parent)
    return owner, pieces, total + stranded * grid.piece / 4  # repair joins most of them


@njit(cache=True)
def _free(owner: Ints, anchor: int, nx: int, ny: int, row: int) -> bool:
    for i in range(nx):
        for j in range(ny):
            if owner[anchor + i * row + j] != EMPTY:
                return False
    return True


@njit(cache=True)
def _pieces_on_top(grid: Grid, base: int, cells: Ints, owner: Ints, parent: Ints) -> tuple[Ints, int]:
    """Each cell's piece, and how many pieces have nothing above that could join them."""
    layer, kinds = grid.layer, len(grid.sizes)
    pieces, stranded = np.full(layer, EMPTY), np.zeros(layer, np.int64)
    for cell in cells:
        if owner[cell] % kinds != grid.bare:
            pieces[cell] = root(parent, layer + owner[cell] // kinds - base) - layer
            stranded[pieces[cell]] = 1
    for cell in cells:
        if pieces[cell] != EMPTY and grid.filled[base + layer + cell]:
            stranded[pieces[cell]] = 0
    return pieces, stranded.sum()
