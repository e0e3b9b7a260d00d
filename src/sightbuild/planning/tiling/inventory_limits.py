"""Counting a tiling of plain bricks against an inventory."""

from collections.abc import Sequence

import numpy as np

from sightbuild.bricks import studded_box
from sightbuild.planning.supply import Supply
from sightbuild.planning.tiling.grid import Grid, placements
from sightbuild.planning.tiling.prices import Ints
from sightbuild.planning.tiling.repair import PLENTY, Stock

OFF_COLOR = 15.0  # the price of a visible brick that is in stock only in other colours


def count(grid: Grid, owner: Ints, supply: Supply, palette: Sequence[str]) -> Stock:
    """What the tiling leaves of each size, and of each size in each colour."""
    keys, inventory = (
        [supply.key(studded_box(nx, ny)) for nx, ny in grid.sizes.tolist()],
        supply.inventory or {},
    )
    left = [
        0,
        *(supply.owned[key] for key in keys),
        *(inventory.get((k, c), 0) for k in keys for c in palette),
    ]
    part = np.array([keys.index(key) for key in keys])  # both turns draw on the same counters
    lots = np.full((len(keys), len(palette) + 1), PLENTY)
    lots[:, :-1] = 1 + len(keys) + part[:, None] * len(palette) + np.arange(len(palette))
    stock = Stock(np.array(left), np.zeros(len(left)), 1 + part, lots)
    if grid.bare >= 0:
        stock.parts[grid.bare] = stock.lots[grid.bare] = PLENTY
    anchors, kinds = placements(grid, owner)
    np.subtract.at(stock.left, [stock.parts[kinds], lots[kinds, grid.shade[anchors, kinds]]], 1)
    return stock


def set_fines(stock: Stock, fine: float) -> None:
    stock.fines[:] = min(fine, OFF_COLOR)
    stock.fines[stock.parts] = fine
    stock.fines[PLENTY] = 0


def overdrawn(stock: Stock) -> bool:
    return bool((stock.left[stock.parts[stock.parts != PLENTY]] < 0).any())
