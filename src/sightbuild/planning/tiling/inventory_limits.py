"""Keeping to the bricks and colours that one owns."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from sightbuild.bricks import Brick, Build, colors
from sightbuild.planning.tiling.grid import Grid, Size, placements
from sightbuild.planning.tiling.prices import Ints
from sightbuild.planning.tiling.repair import PLENTY, Stock
from sightbuild.shapes.paint import nearest
from sightbuild.shapes.shape import ANY_COLOR, Shape

Lot = tuple[int, int, str | None]  # width, length, colour
Inventory = Mapping[Lot, int]
OFF_COLOR = 15.0  # the price of a visible brick that is in stock only in other colours


def size_of(nx: int, ny: int) -> Size:
    return min(nx, ny), max(nx, ny)


def by_size(inventory: Inventory) -> Counter[Size]:
    sizes: Counter[Size] = Counter()
    for (width, length, _), number in inventory.items():
        sizes[width, length] += number
    return sizes


def studs(sizes: Counter[Size]) -> int:
    return sum(width * length * number for (width, length), number in sizes.items())


def shortfall(build: Build, inventory: Inventory) -> Counter[Size]:
    """How many more blocks of each size the build takes than the inventory holds, scaffolds included."""
    needed = Counter(size_of(b.nx, b.ny) for b in build.bricks)
    needed[1, 1] += sum(scaffold.height for scaffold in build.scaffolds)
    return needed - by_size(inventory)


def off_color(bricks: Iterable[Brick], inventory: Inventory) -> int:
    """How many of the bricks cannot have the colour that they ask for."""
    wanted = Counter[Lot]((*size_of(b.nx, b.ny), b.color) for b in bricks if b.color)
    return (wanted - Counter(inventory)).total()


def set_aside(inventory: Inventory, blocks: int) -> Inventory:
    """The inventory less some 1x1 blocks of no particular colour. That lot may go below 0."""
    return {**inventory, (1, 1, None): inventory.get((1, 1, None), 0) - blocks}


def repainted(shape: Shape, inventory: Inventory) -> Shape:
    """The shape in the nearest of the colours that one owns."""
    owned = tuple(dict.fromkeys(color for *_, color in inventory if color and colors.find(color)))
    if shape.paint is None or not owned:
        return replace(shape, paint=None, palette=())
    closest = np.array([*(owned.index(_closest(name, owned)) for name in shape.palette), ANY_COLOR], np.int8)
    return replace(shape, paint=closest[shape.paint], palette=owned)


def count(grid: Grid, owner: Ints, inventory: Inventory, palette: Sequence[str]) -> Stock:
    """What the tiling leaves of each size, and of each size in each colour."""
    sizes = [size_of(nx, ny) for nx, ny in grid.sizes.tolist()]
    owned = by_size(inventory)
    left = [0, *(owned[size] for size in sizes), *(inventory.get((*s, c), 0) for s in sizes for c in palette)]
    part = np.array([sizes.index(size) for size in sizes])  # both turns draw on the same counters
    lots = np.full((len(sizes), len(palette) + 1), PLENTY)
    lots[:, :-1] = 1 + len(sizes) + part[:, None] * len(palette) + np.arange(len(palette))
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


def hand_out(bricks: Sequence[Brick], inventory: Inventory) -> list[Brick]:
    """The bricks in colours from an inventory that has enough of each size.

    Those that can have the colour they ask for come first, then those that take the nearest that is left.
    Those that ask for none use up one colour after another, the most plentiful first.
    """
    plenty: Counter[str | None] = Counter()
    for (width, length, color), number in inventory.items():
        plenty[color] += width * length * number
    ranked = sorted(plenty, key=lambda color: (color is None, -plenty[color]))
    left = Counter(inventory)
    given: dict[int, Brick] = {}
    for turn in ("exact", "nearest", "any"):
        for index, brick in enumerate(bricks):
            if index in given or (brick.color is None and turn != "any"):
                continue
            size = size_of(brick.nx, brick.ny)
            choices = tuple(color for color in ranked if left[*size, color] > 0)
            if turn != "exact" or brick.color in choices:
                known = tuple(color for color in choices if color and colors.find(color))
                color = _closest(brick.color, known) if brick.color and known else choices[0]
                left[*size, color] -= 1
                given[index] = replace(brick, color=color)
    return [given[index] for index in range(len(bricks))]


@cache
def _closest(color: str, choices: tuple[str, ...]) -> str:
    return color if color in choices else choices[nearest(np.array([colors.rgb(color)]), choices)[0]]
