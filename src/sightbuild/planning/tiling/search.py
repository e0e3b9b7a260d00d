"""One search for a tiling: SMC over layers, repair all over, and repair where faults are left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from sightbuild import progress
from sightbuild.bricks import Brick
from sightbuild.planning import smc
from sightbuild.planning.supply import Supply
from sightbuild.planning.tiling import inventory_limits
from sightbuild.planning.tiling.grid import Grid, Size, make_grid, placements, to_bricks, to_owner
from sightbuild.planning.tiling.layers import Layers
from sightbuild.planning.tiling.pieces import borders
from sightbuild.planning.tiling.prices import Ints, Prices
from sightbuild.planning.tiling.repair import PLENTY, Stock, repair
from sightbuild.planning.tiling.trimming import cells_of
from sightbuild.shapes.shape import Shape

MOVES = 0.7  # repairs for each brick and particle
JOIN_ROUNDS, JOIN_MOVES = 12, 20  # the moves are for each piece, in each round
FEW_BRICKS = 500
FULL_EFFORT_CELLS = 100_000  # a larger shape gets fewer particles, in proportion
# The price of a brick that one does not own rises slowly, so that those least needed are given up first.
FINES = (1.0, 2.0, 4.0, 8.0, 16.0, 40.0, 100.0, 400.0, 400.0, 400.0)


@dataclass(frozen=True)
class Search:
    footprints: Sequence[Size]
    prices: Prices
    particles: int
    rng: np.random.Generator
    supply: Supply

    def tile(self, shape: Shape) -> list[Brick]:
        """The cheapest tiling found, which may still use more bricks than the inventory holds."""
        grid = self._grid(shape)
        particles = min(self.particles, max(2, self.particles * FULL_EFFORT_CELLS // int(shape.cells.sum())))
        owner = np.concatenate(smc.search(Layers(grid, particles), self.rng)[0][1])
        self._anneal(grid, owner, particles)
        if grid.bare >= 0:
            # Bricks were priced as if every cell were there to rest on. Now it is known which are.
            bricks = to_bricks(grid, owner, shape.palette)
            grid = self._grid(replace(shape, cells=cells_of(bricks, shape)))
            self._anneal(grid, owner := to_owner(grid, bricks), particles)
        counters = None if self.supply.inventory is None else self._ration(grid, owner, shape)
        self._join(grid, owner, counters)
        return to_bricks(grid, owner, shape.palette)

    def mend(self, shape: Shape, bricks: Sequence[Brick]) -> list[Brick]:
        grid = self._grid(shape)
        self._join(grid, owner := to_owner(grid, bricks), None)
        return to_bricks(grid, owner, shape.palette)

    def _grid(self, shape: Shape) -> Grid:
        return make_grid(
            shape, self.footprints, self.prices, self.supply if self.supply.inventory is None else None
        )

    def _anneal(self, grid: Grid, owner: Ints, particles: int) -> None:
        progress.report("Improving the layout")
        anchors, _ = placements(grid, owner)
        seeds = self.rng.choice(anchors, int(MOVES * particles * len(anchors))) if len(anchors) else anchors
        repair(grid, owner, seeds, self.rng)

    def _ration(self, grid: Grid, owner: Ints, shape: Shape) -> Stock:
        counters = inventory_limits.count(grid, owner, self.supply, shape.palette)
        for fine in FINES:
            anchors, kinds = placements(grid, owner)
            lots = counters.parts[kinds], counters.lots[kinds, grid.shade[anchors, kinds]]
            short = ((counters.left[lots,] < 0) & (np.array(lots) != PLENTY)).any(0)
            if not short.any() or (fine == FINES[-1] and not inventory_limits.overdrawn(counters)):
                break
            inventory_limits.set_fines(counters, fine)
            # In a large model only the bricks that are short are worth the time.
            seeds = anchors if len(anchors) < FEW_BRICKS else anchors[short]
            moves = int(MOVES * (1 + min(self.particles, 20) // 2) * len(seeds))
            repair(grid, owner, self.rng.choice(seeds, moves), self.rng, counters)
        inventory_limits.set_fines(counters, FINES[-1])
        return counters

    def _join(self, grid: Grid, owner: Ints, counters: Stock | None) -> None:
        for _ in range(JOIN_ROUNDS):
            cells, labels = borders(grid, owner)
            if not len(cells):
                break
            _, piece, lengths = np.unique(labels, return_inverse=True, return_counts=True)
            seeds = self.rng.choice(cells, JOIN_MOVES * len(lengths), p=1 / lengths[piece] / len(lengths))
            repair(grid, owner, seeds, self.rng, counters)
