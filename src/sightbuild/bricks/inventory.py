"""A collection of parts, counted by part and colour, and what a build takes from it."""

from collections import Counter
from collections.abc import Mapping

from sightbuild.bricks.blocks import Build, Scaffold
from sightbuild.bricks.catalog import usual_mould
from sightbuild.bricks.library import LEGO, Library
from sightbuild.bricks.parts import Part

Lot = tuple[str, str | None]  # A part's `key_of`, and its colour, or None where that is not stated.
Inventory = Mapping[Lot, int]


def key_of(part: Part, library: Library = LEGO) -> str:
    """A part's catalogue number, the same for all its turns and moulds, or "2x4" for a size that has none."""
    size = library.part(part.nx, part.ny) if part.is_plain_brick else None
    if size and size.number:
        return size.number
    if part.number and (library == LEGO or not part.is_plain_brick):
        return usual_mould(part.number)
    return f"{min(part.nx, part.ny)}x{max(part.nx, part.ny)}"


def used_by(build: Build) -> Counter[Lot]:
    """Every part of a build, in the colour that it has. Scaffold blocks have no colour."""
    return Counter(
        (key_of(block.part, build.library), block.color) for step in build.steps for block in step.blocks
    )


def sizes_lacking(build: Build) -> str:
    """The sizes that a build of plain bricks needs and its library lacks, as in "1x1, 3x5"."""
    sizes = {(min(step.nx, step.ny), max(step.nx, step.ny)) for step in build.steps}
    return ", ".join(
        f"{width}x{length}" for width, length in sorted(sizes) if not build.library.part(width, length)
    )


def without(inventory: Inventory, build: Build) -> dict[Lot, int]:
    """What is left while the finished model stands. Its removable scaffolds are free again.

    A part that the inventory lacks in its colour, or that has no colour, is taken from the most plentiful.
    """
    kept = tuple(step for step in build.steps if not isinstance(step, Scaffold) or step.stays)
    used = used_by(Build(kept, build.library))
    left = Counter(inventory) - used
    for (key, _), count in (used - Counter(inventory)).items():
        lots = sorted(
            (lot for lot in left if lot[0] == key), key=lambda lot: (lot[1] is not None, -left[lot])
        )
        for lot in lots:
            taken = min(count, left[lot])
            left[lot], count = left[lot] - taken, count - taken
    return dict(+left)
