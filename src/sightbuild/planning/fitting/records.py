"""The tables on which the search works.

Cells are numbered in (x, y, z) order. A kind is a turned part, and an anchor is the lowest corner of its
bounding box. A placed part is known by its first cell, whose record holds what concerns the whole part.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sightbuild.planning.tiling.prices import Floats, Ints

Records = np.recarray[Any, Any]
FREE = -1
STUD, SOCKET = 1, 2
IN_VOID = 1 / 64  # The price of filling a cell of a closed hollow. Only a tie may fill a dearer one.

CELL = np.dtype(
    [
        ("owner", "i4"),  # The part that fills it, or FREE.
        (
            "filling",
            "f4",
        ),  # The price of filling it: below 0 if it is wanted, and infinite if it must stay empty.
        ("worth", "f4"),  # What filling it now is likely to save later.
        ("tint", "f4"),  # The price of another colour than its `paint`.
        ("spoil", "f4"),  # The price of a plain part here, where a slope or a tile belongs.
        ("slopes", "i4"),  # Its first row in `Layout.slopes`; the next cell's is the end.
        ("blamed", "i2"),  # A kind that could not be built with its anchor here, or FREE.
        ("paint", "i1"),
        ("grip", "u1"),  # Whether its part has a STUD on it and a SOCKET under it.
        ("smooth", "?"),  # Whether a tile may go here.
        ("weak", "?"),  # Whether the stud under it is overloaded, and so must not be relied on.
        ("color", "i1"),  # This and the rest are of the part whose first cell it is.
        ("grounded", "?"),  # Whether it stands on the baseplate, or on a part that is grounded.
        ("kind", "i2"),
        ("group", "i2"),  # Its node in the forest of joined parts, during the move numbered `move`.
        ("move", "i4"),
        ("visit", "i4"),
    ],
    align=True,
)
KIND = np.dtype(
    [
        ("nx", "i8"),
        ("ny", "i8"),
        ("plates", "i8"),
        ("first", "i8"),  # Its rows in `Layout.spots`.
        ("last", "i8"),
        ("part", "i8"),  # Its row in the tables of colours and stock.
        ("price", "f8"),
        ("box", "?"),
        ("tile", "?"),
    ],
    align=True,
)
SPOT = np.dtype([("offset", "i4"), ("grip", "u1")], align=True)


class Layout(NamedTuple):
    """Parts on a grid, with all that is needed to price them."""

    cells: Records
    kinds: Records  # Bricks, then plates and tiles, then slopes.
    spots: Records  # The cells of each kind, from its anchor.
    slopes: NDArray[np.int32]  # The kind and anchor of each slope that may cover a cell.
    course: Ints  # [level] -> the lowest level of its course, or -1.
    rarity: Floats  # [part, colour + 1] -> a price; infinite if the pair may not be used.
    left: Ints  # [part, colour + 1] -> how many are in stock and unused. Column 0 counts all colours.
    fines: Floats  # [part, 0 or 1] -> the price of one too many, in all and in a colour.
    clock: Ints  # The numbers of the latest move and visit.
    off_course: float  # The price of a brick across two courses.
    step_x: int
    step_y: int
    bricks: int  # Where the bricks end in `kinds`.
    boxes: int  # Where the plates and tiles end.
