"""A plan as the single blocks that an arm handles."""

from dataclasses import dataclass
from typing import cast

from sightbuild.bricks import Brick, Build, Library, Scaffold, colors
from sightbuild.bricks.placement import describe

SCAFFOLD = "scaffold"  # Counts as a colour in the feeder.


@dataclass(frozen=True)
class Block:
    """A brick, or one block of a scaffold. `step` counts the plan's steps from 1."""

    step: int
    brick: Brick
    scaffold: bool = False

    @property
    def size(self) -> tuple[int, int]:
        """(width, length) in studs, whichever way it is turned."""
        return min(self.brick.nx, self.brick.ny), max(self.brick.nx, self.brick.ny)

    @property
    def color(self) -> str:
        return SCAFFOLD if self.scaffold else self.brick.color or colors.DEFAULT_COLOR

    def __str__(self) -> str:
        brick = self.brick
        what = f"scaffold block at ({brick.x}, {brick.y}, {brick.z})" if self.scaffold else describe(brick)
        return f"step {self.step} (the {what})"


def single_blocks(build: Build) -> tuple[Block, ...]:
    """The blocks of a plan of plain bricks, in order, with each scaffold as its single blocks."""
    return tuple(
        Block(number, cast(Brick, brick), isinstance(step, Scaffold))
        for number, step in enumerate(build.steps, 1)
        for brick in step.blocks
    )


def color_name(text: str) -> str:
    """One spelling for each colour, even for one that is not in the catalogue."""
    return known.name if (known := colors.find(text)) else " ".join(text.casefold().split())


def stud_mm(library: Library) -> float:
    """How high a stud stands: in LEGO's proportion to the pitch, unless the blocks are flat."""
    return min(0.225 * library.pitch_mm, 0.6 * library.height_mm)
