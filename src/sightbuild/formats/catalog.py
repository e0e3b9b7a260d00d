"""Catalogue numbers of plain bricks and baseplates. Sizes are (width, length), with width <= length."""

import re

from sightbuild.bricks import DUPLO, LEGO, Library

Size = tuple[int, int]

# The first number is the one that is written. The rest are other moulds and aliases of the same brick.
_LEGO_BRICKS = {
    (1, 1): "3005 30071 35382",
    (1, 2): "3004",
    (1, 3): "3622",
    (1, 4): "3010",
    (1, 6): "3009",
    (1, 8): "3008",
    (1, 10): "6111",
    (1, 12): "6112",
    (2, 2): "3003 6223",
    (2, 3): "3002",
    (2, 4): "3001",
    (2, 6): "2456 44237",
    (2, 8): "3007",
    (2, 10): "3006",
}
_DUPLO_BRICKS = {(2, 2): "3437", (2, 4): "3011"}
_SYSTEMS = {LEGO: _LEGO_BRICKS, DUPLO: _DUPLO_BRICKS}
_BY_NUMBER = {
    number: (system, size)
    for system, bricks in _SYSTEMS.items()
    for size, numbers in bricks.items()
    for number in numbers.split()
}

BASEPLATES = {"3867": (16, 16), "3857": (16, 32), "3811": (32, 32), "4186": (48, 48)}


def same_grid(one: Library, other: Library) -> bool:
    return (one.pitch_mm, one.height_mm) == (other.pitch_mm, other.height_mm)


def brick_numbered(number: str) -> tuple[Library, Size] | None:
    """The system and size of a plain brick, printed (3004p01, 3001pr0001) or not."""
    return _BY_NUMBER.get(re.sub(r"(?<=\d)p[a-z0-9]+$", "", number.lower()))


def number_of(library: Library, size: Size) -> str | None:
    """The LEGO or DUPLO brick that has this size on the library's grid."""
    bricks = next((bricks for system, bricks in _SYSTEMS.items() if same_grid(system, library)), {})
    return bricks[size].split()[0] if size in bricks else None
