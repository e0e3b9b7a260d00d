"""SMC with a proposal of one's own, which lays a layer at a time."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from sightbuild import progress
from sightbuild.bricks import Brick, Builder, Library
from sightbuild.bricks.balance import balanced
from sightbuild.bricks.connections import pieces
from sightbuild.errors import BadInput, NoPlan
from sightbuild.planning import smc
from sightbuild.planning.tiling.layers import TEMPERATURE
from sightbuild.planning.tiling.tiler import PRICES
from sightbuild.shapes.shape import ANY_COLOR, Shape

_OPEN_PIECE = 1.0  # The price of a separate piece while a later layer may still join it.


@dataclass(frozen=True, eq=False)
class Layer:
    """The layer to lay. `cells` and `below` are indexed x, y; `below` is -1, or an index into `bricks`."""

    z: int
    cells: NDArray[np.bool_]
    below: NDArray[np.intp]
    bricks: tuple[Brick, ...]
    footprints: tuple[tuple[int, int], ...]
    shape: Shape


class Proposal(Protocol):
    def __call__(self, layer: Layer, rng: np.random.Generator) -> Iterable[Brick]:
        """Bricks for the layer, best first. Each is laid if it is in the library and still fits."""


def tile(
    proposal: Proposal,
    shape: Shape,
    rng: np.random.Generator,
    library: Library,
    builder: Builder,
    particles: int,
) -> list[Brick]:
    bricks = smc.search(_Tilings(proposal, shape, library, builder, particles), rng)[0][1]
    if not bricks:
        raise NoPlan(
            f"None of the proposal's bricks fits the shape. Their sizes must be in {library.footprints}."
        )
    return [replace(brick, color=brick.color or _color(shape, brick)) for brick in bricks]


def _color(shape: Shape, brick: Brick) -> str | None:
    if shape.paint is None:
        return None
    seen = Counter(int(shape.paint[x, y, brick.z]) for x, y in brick.footprint)
    del seen[ANY_COLOR]
    return shape.palette[seen.most_common(1)[0][0] if seen else 0]


@dataclass(frozen=True, eq=False)
class _Particle:
    bricks: tuple[Brick, ...]
    top: NDArray[np.intp]
    pieces_price: float


class _Tilings:
    def __init__(
        self, proposal: Proposal, shape: Shape, library: Library, builder: Builder, count: int
    ) -> None:
        self._proposal, self._shape, self._footprints = proposal, shape, library.footprints
        self._prices, self._z = PRICES[builder], 0
        self._particles = [_Particle((), np.full(shape.cells.shape[:2], -1), 0)] * count

    def advance(self, rng: np.random.Generator) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        layers = self._shape.cells.shape[2]
        progress.report("Laying bricks", self._z / layers)
        last = self._z == layers - 1
        laid = [self._laid(particle, last, rng) for particle in self._particles]
        self._particles, self._z = [particle for particle, _ in laid], self._z + 1
        return -np.array([cost for _, cost in laid]) / TEMPERATURE, np.full(len(laid), last)

    def select(self, parents: NDArray[np.intp]) -> None:
        self._particles = [self._particles[parent] for parent in parents]

    def harvest(self, index: int) -> tuple[Brick, ...]:
        return self._particles[index].bricks

    def _laid(self, before: _Particle, last: bool, rng: np.random.Generator) -> tuple[_Particle, float]:
        z, prices, bricks, cost = self._z, self._prices, list(before.bricks), 0.0
        free, top = self._shape.cells[..., z].copy(), np.full_like(before.top, -1)
        layer = Layer(z, free.copy(), before.top.copy(), before.bricks, self._footprints, self._shape)
        for given in self._proposal(layer, rng):
            if not isinstance(given, Brick) or given.z != z:
                raise BadInput(f"The proposal gave {given!r} for layer {z}. It must give Bricks with that z.")
            brick = Brick(int(given.x), int(given.y), z, int(given.nx), int(given.ny), given.color)
            area = np.s_[brick.x : brick.x + brick.nx, brick.y : brick.y + brick.ny]
            known = (brick.nx, brick.ny) in self._footprints and min(brick.x, brick.y) >= 0
            if known and free[area].sum() == brick.nx * brick.ny:
                support = sum(1 << int(bit) for bit in np.flatnonzero(before.top[area] >= 0))
                tips = z > 0 and not balanced(brick.nx, brick.ny, support)
                cost += 1 + prices.scaffold * tips + prices.hanging * (z > 0 and not support)
                free[area], top[area] = False, len(bricks)
                bricks.append(brick)
        pieces_price = len(pieces(bricks)) * (prices.piece if last else _OPEN_PIECE)
        cost += prices.bare_cell * free.sum() + pieces_price - before.pieces_price
        return _Particle(tuple(bricks), top, pieces_price), float(cost)
