"""What a part number in a file stands for, and the numbers of plain bricks and baseplates by size.

Sizes are (width, length), with width <= length. The shapes of other parts are in `bricks.catalog`.
"""

import csv
import re
from functools import cache
from typing import NamedTuple

from sightbuild.bricks import DUPLO, LEGO, Library, Part, find_part, studded_box
from sightbuild.bricks.catalog import DATA, usual_mould

Size = tuple[int, int]

# The first number is the one that is written. The rest are other moulds and aliases of the same brick.
_BRICKS = {
    LEGO: {
        (1, 1): "3005 30071 35382",
        (1, 2): "3004 93792 3065",
        (1, 3): "3622 45505",
        (1, 4): "3010 3066",
        (1, 6): "3009 3067 3067a 3067b",
        (1, 8): "3008 63322 925",
        (1, 10): "6111",
        (1, 12): "6112",
        (1, 16): "2465",
        (2, 2): "3003 6223",
        (2, 3): "3002",
        (2, 4): "3001",
        (2, 6): "2456 44237",
        (2, 8): "3007 93888",
        (2, 10): "3006 92538",
        (4, 6): "2356",
        (4, 10): "6212",
        (4, 12): "4202",
        (8, 8): "4201 4203",
        (8, 16): "4204",
        (10, 10): "733",
        (12, 24): "30072",
    },
    DUPLO: {
        (2, 2): "3437 31460",
        (2, 3): "87084",
        (2, 4): "3011 31459",
        (2, 6): "2300",
        (2, 8): "4199",
        (2, 10): "2291",
    },
}
_BASEPLATES = {
    LEGO: {(16, 16): "3867 6098 293", (16, 32): "3857 2748", (32, 32): "3811 262", (48, 48): "4186"},
    DUPLO: {(12, 16): "6851", (24, 24): "4268"},
}


class CatalogEntry(NamedTuple):
    """What a number stands for. `system` is None for a block that fits any library's grid."""

    system: Library | None
    part: Part
    is_baseplate: bool = False

    def fits(self, library: Library) -> bool:
        return self.system is None or same_grid(self.system, library)


_BY_NUMBER = {
    number: (system, size, table is _BASEPLATES)
    for table in (_BRICKS, _BASEPLATES)
    for system, parts in table.items()
    for size, numbers in parts.items()
    for number in numbers.split()
}


def same_grid(one: Library, other: Library) -> bool:
    return (one.pitch_mm, one.height_mm) == (other.pitch_mm, other.height_mm)


def look_up(number: str) -> CatalogEntry | None:
    """A part in any of its moulds, printed (3004p01, 3068bpr0001) or not, or a plain baseplate."""
    unprinted = re.sub(r"(?<=\d)([a-f]?)p[a-z0-9]{1,9}$", r"\1", number)
    if unprinted in _BY_NUMBER:
        system, (width, length), is_baseplate = _BY_NUMBER[unprinted]
        if is_baseplate and unprinted != number:  # It is often a road, which has no studs.
            return None
        return CatalogEntry(system, studded_box(length, width), is_baseplate)
    part = find_part(unprinted) or find_part(usual_mould(unprinted))
    return CatalogEntry(LEGO, part) if part else None


def name_of_other(number: str) -> str | None:
    """The name of a common part that has no place on the grid, in any mould, print or assembly."""
    found = re.fullmatch(r"(\d+)[a-f]?(?:c\d\d)?(?:p[a-z0-9]{1,9})?", number)
    return _other_names().get(found[1]) if found else None


@cache
def _other_names() -> dict[str, str]:
    rows = csv.DictReader((DATA / "other_parts.csv").read_text(encoding="utf-8").splitlines())
    return {row["number"]: row["name"] for row in rows}


def number_of(library: Library, size: Size) -> str | None:
    """The LEGO or DUPLO brick that has this size on the library's grid."""
    return _on_grid(_BRICKS, library).get(size)


def baseplates(library: Library) -> dict[Size, str]:
    return _on_grid(_BASEPLATES, library)


def _on_grid(table: dict[Library, dict[Size, str]], library: Library) -> dict[Size, str]:
    parts = next((parts for system, parts in table.items() if same_grid(system, library)), {})
    return {size: numbers.split()[0] for size, numbers in parts.items()}
