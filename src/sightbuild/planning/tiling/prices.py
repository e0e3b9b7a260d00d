"""What the search pays for each thing, and so for one footprint at every place in a shape."""

from dataclasses import dataclass

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from sightbuild.bricks.tipping import tipping_sides

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]
Paint = NDArray[np.int8]

# The inner loops allocate nothing, so they can do without reference counts, which are slow to compile.
kernel = njit(cache=True, nogil=True, error_model="numpy", no_cfunc_wrapper=True, _nrt=False)
inner = register_jitable(error_model="numpy", no_cfunc_wrapper=True, _nrt=False)


@dataclass(frozen=True)
class Prices:
    """In bricks."""

    scaffold: float = 0.0
    scaffold_block: float = 0.0
    scaffold_on_model: float = 0.0
    hanging: float = 0.0  # a brick with nothing under it
    seam: float = 0.1  # a stud's length of seam that the next layer does not bridge
    piece: float = 90.0  # twice this if the piece does not reach the baseplate
    wrong_color: float = 10.0  # a visible cell
    never_made: float = 200.0  # a brick in a colour that it never came in
    bare_cell: float = 15.0  # a cell left out, where the library has no 1x1


def prop_prices(volume: Bools, prices: Prices) -> Floats:
    """The price of a scaffold under each cell of a padded (z, x, y) volume; -1 where none has room."""
    props = np.full(volume.shape, -1.0)
    floor = np.zeros(volume.shape[1:], np.int64)
    for z in range(2, len(volume)):
        floor[volume[z - 1]] = z - 1
        height = z - 1 - floor
        price = prices.scaffold + prices.scaffold_block * height + prices.scaffold_on_model * (floor > 0)
        props[z] = np.where(height > 0, price, -1)
    return props


def brick_prices(
    volume: Bools, props: Floats, paint: Paint, size: tuple[int, int], prices: Prices
) -> tuple[Floats, Paint]:
    """For each anchor, the price of a brick there (infinite if it does not fit) and its commonest paint."""
    nx, ny = size
    cost, shade = np.full(volume.size, np.inf), np.full(volume.size, -1, np.int8)
    if nx < volume.shape[1] and ny < volume.shape[2]:
        offsets = (np.arange(nx)[:, None] * volume.shape[2] + np.arange(ny)).ravel()
        flat = (volume.ravel(), props.ravel(), paint.ravel())
        _price(*flat, offsets, tipping_sides(nx, ny), prices.hanging, prices.wrong_color, cost, shade)
    return cost, shade


@kernel
def _price(
    filled: Bools,
    props: Floats,
    paint: Paint,
    offsets: Ints,
    sides: Ints,
    hanging: float,
    wrong_color: float,
    cost: Floats,
    shade: Paint,
) -> None:
    every = 0
    for side in sides:
        every |= side
    for anchor in range(len(filled)):
        held, fits = 0, True
        for n in range(len(offsets)):
            if not filled[anchor + offsets[n]]:
                fits = False
                break
            if props[anchor + offsets[n]] < 0:
                held |= sides[n]
        if fits:
            shade[anchor], outvoted = _vote(paint, anchor, offsets)
            cost[anchor] = 1 + wrong_color * outvoted + (0 if held else hanging)
            if held != every:
                cost[anchor] += _cheapest_props(props, anchor, offsets, sides, held, every)


@inner
def _cheapest_props(props: Floats, anchor: int, offsets: Ints, sides: Ints, held: int, every: int) -> float:
    """The price of the one scaffold that balances a brick, or else of two, which always can."""
    one, two = np.inf, np.inf
    for n in range(len(offsets)):
        first = props[anchor + offsets[n]]
        if 0 <= first < one and held | sides[n] == every:
            one = first
        for m in range(n):
            second = props[anchor + offsets[m]]
            if first >= 0 and second >= 0 and first + second < two and held | sides[n] | sides[m] == every:
                two = first + second
    return one if one < np.inf else two


@inner
def _vote(paint: Paint, anchor: int, offsets: Ints) -> tuple[int, int]:
    """The commonest colour of a brick's visible cells, and how many of them have another."""
    painted, most, winner = 0, 0, -1
    for offset in offsets:
        color = paint[anchor + offset]
        painted += color >= 0
        if color >= 0 and color != winner:
            same = 0
            for other in offsets:
                same += paint[anchor + other] == color
            if same > most:
                most, winner = same, color
    return winner, painted - most
