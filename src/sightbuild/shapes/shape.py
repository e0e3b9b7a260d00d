"""The cells that a model should fill."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

ANY_COLOR = -1
SAMPLES = (4, 4, 2)  # Of a fine shape's cell, along x, y and z.
FULL = 0xFFFFFFFF


@dataclass(frozen=True, eq=False)
class Shape:
    """Filled `cells`, indexed x, y, z, with the lowest on layer 0.

    `paint` gives each cell an index into `palette` (colour names), or ANY_COLOR where it cannot be seen.
    `notes` tell the user what was changed or dropped on the way from their file.

    A cell is one stud square. In a coarse shape it is one brick high. In a fine shape it is one plate high,
    and `detail` gives the true solid within every cell, filled or not: bit (i * 4 + j) * 2 + k says whether
    the sample at (i, j, k) of SAMPLES is inside. `cells` is the best model in plates alone, with thin parts
    thickened so that studs can join them. `detail` shows where a slope would fit better. Every cell that has
    any detail and can be seen has its paint.
    """

    cells: NDArray[np.bool_]
    paint: NDArray[np.int8] | None = None
    palette: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    detail: NDArray[np.uint32] | None = None

    @property
    def fine(self) -> bool:
        return self.detail is not None


@dataclass(frozen=True, eq=False)
class Voxels:
    """A grid as a file holds it: `indices` into `colors` (sRGB) if it has any, with 0 for an empty voxel.

    A brick file also has `names` for its colours, from index 1 on. One with plates or slopes has cells one
    plate high, and their `detail` as in a fine Shape.
    """

    indices: NDArray
    colors: NDArray | None = None
    notes: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    detail: NDArray[np.uint32] | None = None
