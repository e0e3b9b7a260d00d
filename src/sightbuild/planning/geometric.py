"""Tile a shape with library bricks, by SMC over layers and then local repair."""

from collections.abc import Mapping, Sequence

import numpy as np

from sightbuild.bricks import LEGO, Brick, Build, Builder, Library
from sightbuild.planning import smc
from sightbuild.planning.sequence import sequence
from sightbuild.planning.tiling.grid import Grid, Ints, Prices, codes_of, make_grid, to_bricks, to_owner
from sightbuild.planning.tiling.layers import Layers
from sightbuild.planning.tiling.pieces import borders, label_pieces
from sightbuild.planning.tiling.repair import repair
from sightbuild.shapes.shape import Shape

Inventory = Mapping[tuple[int, int, str | None], int]
PRICES = {
    "robot": Prices(scaffold=7.0, scaffold_block=0.2, scaffold_on_model=19.0, piece=90.0),
    "hand": Prices(scaffold=0.0, scaffold_block=0.0, scaffold_on_model=0.0, hanging=1.5, seam=0.25),
}
MOVES = 0.7
HEAT = 0.8


def plan_shape(
    shape: Shape,
    rng: np.random.Generator,
    *,
    library: Library = LEGO,
    builder: Builder = "robot",
    particles: int = 20,
    inventory: Inventory | None = None,
    press_newtons: float | None = None,
) -> Build:
    """A verified build of the shape."""
    bricks = tile(shape, rng, library=library, builder=builder, particles=particles)
    return sequence(bricks, library, builder, press_newtons)


def tile(
    shape: Shape,
    rng: np.random.Generator,
    *,
    library: Library = LEGO,
    builder: Builder = "robot",
    particles: int = 20,
) -> list[Brick]:
    """Bricks that fill the shape, lowest first."""
    grid = make_grid(shape.cells, shape.paint, library.footprints, PRICES[builder])
    owner = np.concatenate(smc.search(Layers(grid, particles), rng)[0][1])
    anchors = codes_of(grid, owner) // len(grid.sizes)
    _repair(grid, owner, rng.choice(anchors, int(MOVES * particles * len(anchors))), HEAT, rng)
    _join(grid, owner, rng)
    return to_bricks(grid, owner)


def mend(
    bricks: Sequence[Brick],
    shape: Shape,
    rng: np.random.Generator,
    *,
    library: Library = LEGO,
    builder: Builder = "robot",
) -> list[Brick]:
    """Re-tile the neighbourhoods where separate pieces of a tiling meet."""
    grid = make_grid(shape.cells, shape.paint, library.footprints, PRICES[builder])
    owner = to_owner(grid, bricks)
    _join(grid, owner, rng)
    return to_bricks(grid, owner)


def _join(grid: Grid, owner: Ints, rng: np.random.Generator) -> None:
    for _ in range(12):
        seeds = borders(grid, label_pieces(grid, owner))
        if not len(seeds):
            break
        _repair(grid, owner, rng.choice(seeds, 30), HEAT, rng)


def _repair(grid: Grid, owner: Ints, seeds: Ints, heat: float, rng: np.random.Generator) -> None:
    parts, stock = np.zeros(len(grid.sizes), np.int64), np.full(1, 2**40)
    repair(grid, owner, seeds, np.linspace(heat, 0, len(seeds)), parts, stock, rng.integers(2**31))
