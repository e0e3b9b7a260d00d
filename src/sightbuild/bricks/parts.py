"""A part's shape, on a grid one stud square and one plate high. x and y count studs; levels count plates."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

PLATES_PER_LAYER = 3

Family = Literal["brick", "plate", "tile", "slope", "inverted", "corner", "cheese", "curved", "round", "arch"]
Cell = tuple[int, int]
Spot = tuple[int, int, int]  # x, y, level
Column = tuple[int, int, int, int]  # x, y, lowest level, first level above
Point = tuple[float, float, float]  # In studs, studs and plates.


@dataclass(frozen=True)
class Part:
    """A part in one of its four turns, with the lowest corner of its bounding box at (0, 0, 0).

    `number` is its LDraw number, or None for a block that is not in the catalogue. `turn` counts quarter
    turns from the LDraw library's pose, anticlockwise as seen from above. Unturned, a slope falls towards -y.

    It claims every cell that it enters: those of its `columns`. A stud and a socket grip when they are at the
    same spot, so a brick has sockets at level 0 and studs at level 3. Its true form, without studs and
    hollows, is the union of `solids`, each the convex hull of its points. `origin` is its LDraw origin.
    """

    number: str | None
    nx: int
    ny: int
    plates: int
    turn: int
    name: str = field(compare=False)
    family: Family = field(compare=False, repr=False)
    grams: float = field(compare=False, repr=False)
    origin: Point = field(compare=False, repr=False)
    columns: tuple[Column, ...] = field(compare=False, repr=False)
    studs: tuple[Spot, ...] = field(compare=False, repr=False)
    sockets: tuple[Spot, ...] = field(compare=False, repr=False)
    solids: tuple[tuple[Point, ...], ...] = field(compare=False, repr=False)

    @staticmethod
    def box(
        number: str | None, nx: int, ny: int, plates: int, name: str, family: Family, grams: float
    ) -> "Part":
        """A rectangular brick, plate or tile."""
        cells = [(x, y) for x in range(nx) for y in range(ny)]
        return Part(
            number, nx, ny, plates, 0, name, family, grams,
            origin=(nx / 2, ny / 2, plates),
            columns=tuple((x, y, 0, plates) for x, y in cells),
            studs=() if family == "tile" else tuple((x, y, plates) for x, y in cells),
            sockets=tuple((x, y, 0) for x, y in cells),
            solids=(tuple((x, y, z) for x in (0, nx) for y in (0, ny) for z in (0, plates)),),
        )  # fmt: skip

    @cached_property
    def footprint(self) -> tuple[Cell, ...]:
        return tuple(column[:2] for column in self.columns)

    @cached_property
    def cells(self) -> tuple[Spot, ...]:
        return tuple((x, y, level) for x, y, low, high in self.columns for level in range(low, high))

    @cached_property
    def is_box(self) -> bool:
        """Whether it is a rectangular brick, plate or tile."""
        return self.family in ("brick", "plate", "tile") and len(self.columns) == self.nx * self.ny

    @cached_property
    def is_plain_brick(self) -> bool:
        return self.is_box and self.plates == PLATES_PER_LAYER

    @cached_property
    def turns(self) -> tuple["Part", ...]:
        """The turns of this part that differ in shape, studs or sockets."""
        distinct: dict[tuple, Part] = {}
        for part in sorted((self.turned(k) for k in range(4)), key=lambda part: part.turn):
            corners = frozenset(_coarse(point) for solid in part.solids for point in solid)
            distinct.setdefault((part.columns, part.studs, part.sockets, corners), part)
        return tuple(distinct.values())

    def turned(self, quarters: int) -> "Part":
        """This part after further quarter turns, anticlockwise as seen from above."""
        return self._quarter_turned.turned(quarters - 1) if quarters % 4 else self

    @cached_property
    def mirrored(self) -> "Part":
        """The turn that is this one's mirror image along x. Every part in the catalogue has one."""
        columns = tuple(sorted((self.nx - 1 - x, *rest) for x, *rest in self.columns))
        x, y = self._middle()
        alike = [part for part in map(self.turned, range(4)) if part.columns == columns]
        return min(alike, key=lambda part: round(math.dist(part._middle(), (self.nx - x, y)), 2))

    def _middle(self) -> tuple[float, float]:
        """The mean of the corners, weighted by height, which tells the way that a slope faces."""
        points = [point for solid in self.solids for point in solid]
        weight = sum(z for *_, z in points)
        return sum(x * z for x, _, z in points) / weight, sum(y * z for _, y, z in points) / weight

    @cached_property
    def _quarter_turned(self) -> "Part":
        ny = self.ny

        def cells(rows: tuple) -> tuple:
            return tuple(sorted((ny - 1 - y, x, *rest) for x, y, *rest in rows))

        def point(at: Point) -> Point:
            return round(ny - at[1], 3), at[0], at[2]

        return replace(
            self,
            nx=ny,
            ny=self.nx,
            turn=(self.turn + 1) % 4,
            origin=point(self.origin),
            columns=cells(self.columns),
            studs=cells(self.studs),
            sockets=cells(self.sockets),
            solids=tuple(tuple(map(point, solid)) for solid in self.solids),
        )


def _coarse(point: Point) -> tuple[int, ...]:
    return tuple(round(value * 21) for value in point)
