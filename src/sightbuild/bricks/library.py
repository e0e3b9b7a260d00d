"""Sets of blocks: their sizes, masses and grid."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sightbuild.bricks.blocks import Block

MAX_SIZE = 128  # The longest side of a planned model, in studs.


@dataclass(frozen=True)
class BlockSize:
    """A plain brick of `width` x `length` studs, with width <= length. `number` is its catalogue number."""

    width: int
    length: int
    grams: float
    number: str | None = None


@dataclass(frozen=True)
class Library:
    """A system of bricks: its sizes and grid. `grip_newtons` is the pull that one contact point bears.

    Plates, tiles and slopes are in `catalog`, and go with LEGO only.
    """

    name: str
    parts: tuple[BlockSize, ...]
    pitch_mm: float
    height_mm: float
    grip_newtons: float = 0.98

    @property
    def footprints(self) -> tuple[tuple[int, int], ...]:
        """Every (nx, ny) that the parts give, in either turn."""
        turns = {size for p in self.parts for size in ((p.width, p.length), (p.length, p.width))}
        return tuple(sorted(turns))

    def part(self, nx: int, ny: int) -> BlockSize | None:
        size = (min(nx, ny), max(nx, ny))
        return next((p for p in self.parts if (p.width, p.length) == size), None)

    def grams(self, nx: int, ny: int) -> float:
        """A block's mass. A size outside the library weighs the same per stud as the part most like it."""
        width, length = sorted((nx, ny))
        like = min(self.parts, key=lambda p: (abs(p.width - width), abs(p.length - length), -p.length))
        return like.grams * (nx * ny / (like.width * like.length))

    def mass_of(self, block: "Block") -> float:
        """Any placed part's mass in grams."""
        if block.grams is not None:
            return block.grams
        part = block.part
        return self.grams(part.nx, part.ny) if part.is_plain_brick else part.grams

    def number_of(self, block: "Block") -> str | None:
        """Any placed part's catalogue number, if it has one."""
        part = block.part
        if part.is_plain_brick and self != LEGO:
            size = self.part(block.nx, block.ny)
            return size.number if size else None
        return part.number


LEGO = Library(
    "lego",
    (
        BlockSize(1, 1, 0.43, "3005"),
        BlockSize(1, 2, 0.81, "3004"),
        BlockSize(1, 4, 1.57, "3010"),
        BlockSize(1, 6, 2.28, "3009"),
        BlockSize(1, 8, 3.03, "3008"),
        BlockSize(2, 2, 1.15, "3003"),
        BlockSize(2, 4, 2.16, "3001"),
        BlockSize(2, 6, 3.23, "2456"),
    ),
    pitch_mm=8.0,
    height_mm=9.6,
)

# These masses are estimates, and the grip is LEGO's, for want of measured ones.
DUPLO = Library(
    "duplo", (BlockSize(2, 2, 6.5, "3437"), BlockSize(2, 4, 12.5, "3011")), pitch_mm=16.0, height_mm=19.2
)

LIBRARIES = {library.name: library for library in (LEGO, DUPLO)}
