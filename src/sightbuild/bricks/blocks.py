"""Placed parts, scaffolds and ordered builds.

x and y count studs. A `level` counts plates up from the baseplate, and z counts layers of three plates.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from sightbuild.bricks.catalog import studded_box
from sightbuild.bricks.library import LEGO, Library
from sightbuild.bricks.parts import PLATES_PER_LAYER, Cell, Column, Part, Spot

Builder = Literal["robot", "hand"]


class _OnGrid:
    """What every step offers: its turned `part`, moved so that its lowest corner is at (x, y, level)."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def x(self) -> int: ...
        @property
        def y(self) -> int: ...
        @property
        def level(self) -> int: ...
        @property
        def part(self) -> Part: ...

    @property
    def top(self) -> int:
        """The first level above it."""
        return self.level + self.part.plates

    @property
    def footprint(self) -> list[Cell]:
        return [(self.x + x, self.y + y) for x, y in self.part.footprint]

    @property
    def columns(self) -> list[Column]:
        level = self.level
        return [(self.x + x, self.y + y, level + low, level + high) for x, y, low, high in self.part.columns]

    @property
    def cells(self) -> list[Spot]:
        return self._shifted(self.part.cells)

    @property
    def studs(self) -> list[Spot]:
        return self._shifted(self.part.studs)

    @property
    def sockets(self) -> list[Spot]:
        return self._shifted(self.part.sockets)

    def _shifted(self, spots: tuple[Spot, ...]) -> list[Spot]:
        x, y, level = self.x, self.y, self.level
        return [(x + i, y + j, level + k) for i, j, k in spots]


@dataclass(frozen=True, slots=True)
class Brick(_OnGrid):
    """A plain brick on a whole layer, with its lowest corner at (x, y, z), covering `nx` by `ny` studs.

    `grams` overrides the library's mass. `hold` marks a step at which the builder must hold the model.
    `any_color` marks a brick that the finished model hides, so that another colour would do as well.
    """

    x: int
    y: int
    z: int
    nx: int
    ny: int
    color: str | None = None
    grams: float | None = None
    hold: bool = False
    any_color: bool = False

    @property
    def part(self) -> Part:
        """Its shape, with LEGO's number and mass. `Library.number_of` and `mass_of` give any library's."""
        return studded_box(self.nx, self.ny)

    @property
    def level(self) -> int:
        return self.z * PLATES_PER_LAYER

    @property
    def footprint(self) -> list[Cell]:
        return [(x, y) for x in range(self.x, self.x + self.nx) for y in range(self.y, self.y + self.ny)]

    @property
    def blocks(self) -> tuple["Brick", ...]:
        return (self,)

    def moved(self, dx: int, dy: int, plates: int = 0) -> "Block":
        marks = self.color, self.grams, self.hold, self.any_color
        return place(self.part, self.x + dx, self.y + dy, self.level + plates, *marks)


@dataclass(frozen=True, slots=True)
class Placed(_OnGrid):
    """Any turned part, with its bounding box's lowest corner at (x, y, level). The rest is as in Brick."""

    part: Part
    x: int
    y: int
    level: int
    color: str | None = None
    grams: float | None = None
    hold: bool = False
    any_color: bool = False

    @property
    def nx(self) -> int:
        return self.part.nx

    @property
    def ny(self) -> int:
        return self.part.ny

    @property
    def blocks(self) -> tuple["Placed", ...]:
        return (self,)

    def moved(self, dx: int, dy: int, plates: int = 0) -> "Block":
        marks = self.color, self.grams, self.hold, self.any_color
        return place(self.part, self.x + dx, self.y + dy, self.level + plates, *marks)


Block = Brick | Placed


def place(
    part: Part,
    x: int,
    y: int,
    level: int,
    color: str | None = None,
    grams: float | None = None,
    hold: bool = False,
    any_color: bool = False,
) -> Block:
    """A turned part in its place: a Brick if it is a plain brick on a whole layer, and otherwise Placed."""
    if part.is_box:  # Turns that look alike become one, so that equal models compare equal.
        part = part.turned((1 if part.nx < part.ny else 0) - part.turn)
        if level % PLATES_PER_LAYER == 0 and part == studded_box(part.nx, part.ny):
            return Brick(x, y, level // PLATES_PER_LAYER, part.nx, part.ny, color, grams, hold, any_color)
    return Placed(part, x, y, level, color, grams, hold, any_color)


@dataclass(frozen=True, slots=True)
class Scaffold(_OnGrid):
    """A column of `height` 1x1 bricks rising from (x, y, z). One that `stays` is part of the model.

    Among plates, its foot is `lift` plates above layer z, and it ends in `plates` 1x1 plates.
    """

    x: int
    y: int
    z: int
    height: int
    stays: bool = False
    lift: int = 0
    plates: int = 0

    @staticmethod
    def between(x: int, y: int, level: int, top: int, stays: bool = False) -> "Scaffold":
        """The column that fills the levels from `level` up to, but not including, `top`."""
        (z, lift), (height, plates) = divmod(level, PLATES_PER_LAYER), divmod(top - level, PLATES_PER_LAYER)
        return Scaffold(x, y, z, height, stays, lift, plates)

    @property
    def part(self) -> Part:
        """The whole column as one shape. `blocks` are the real parts."""
        return studded_box(1, 1, self.top - self.level)

    @property
    def nx(self) -> int:
        return 1

    @property
    def ny(self) -> int:
        return 1

    @property
    def level(self) -> int:
        return self.z * PLATES_PER_LAYER + self.lift

    @property
    def top(self) -> int:
        return self.level + self.height * PLATES_PER_LAYER + self.plates

    @property
    def blocks(self) -> tuple[Block, ...]:
        if not self.lift and not self.plates:
            return tuple(Brick(self.x, self.y, self.z + k, 1, 1) for k in range(self.height))
        brick, plate, change = studded_box(1, 1), studded_box(1, 1, 1), self.top - self.plates
        bricks = (place(brick, self.x, self.y, k) for k in range(self.level, change, PLATES_PER_LAYER))
        return (*bricks, *(Placed(plate, self.x, self.y, k) for k in range(change, self.top)))

    def moved(self, dx: int, dy: int, plates: int = 0) -> "Scaffold":
        return Scaffold.between(self.x + dx, self.y + dy, self.level + plates, self.top + plates, self.stays)


Step = Brick | Placed | Scaffold


def is_plain(step: Step) -> bool:
    """Whether a step is made of plain bricks on whole layers."""
    return isinstance(step, Brick) or (isinstance(step, Scaffold) and not step.lift and not step.plates)


@dataclass(frozen=True)
class Build:
    """Steps in building order. `builder` is None for a file that names none.

    `details` holds the plan file's further keys, such as the prompt, seed, settings and verdict.
    """

    steps: tuple[Step, ...]
    library: Library = LEGO
    builder: Builder | None = None
    details: Mapping[str, Any] = field(default_factory=dict, compare=False)

    @property
    def bricks(self) -> list[Block]:
        """The model's own parts, of every family."""
        return [step for step in self.steps if not isinstance(step, Scaffold)]

    @property
    def plain(self) -> bool:
        """Whether every step is made of plain bricks on whole layers."""
        return all(map(is_plain, self.steps))

    @property
    def scaffolds(self) -> list[Scaffold]:
        return [step for step in self.steps if isinstance(step, Scaffold)]

    @property
    def finished(self) -> list[Block]:
        """The blocks that are left once the removable scaffolds are gone."""
        kept = (step for step in self.steps if not isinstance(step, Scaffold) or step.stays)
        return [block for step in kept for block in step.blocks]

    def painted(self, color: str) -> "Build":
        steps = (step if isinstance(step, Scaffold) else replace(step, color=color) for step in self.steps)
        return replace(self, steps=tuple(steps))

    def detailed(self, **details: Any) -> "Build":
        return replace(self, details={**self.details, **details})
