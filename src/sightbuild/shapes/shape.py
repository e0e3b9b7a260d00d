"""The cells that a model should fill."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

ANY_COLOR = -1


@dataclass(frozen=True, eq=False)
class Shape:
    """Filled `cells`, indexed x, y, z, with the lowest on layer 0.

    `paint` gives each cell an index into `palette` (colour names), or ANY_COLOR where it cannot be seen.
    `notes` tell the user what was changed or dropped on the way from their file.
    """

    cells: NDArray[np.bool_]
    paint: NDArray[np.int8] | None = None
    palette: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Voxels:
    """A grid as a file holds it: `indices` into `colors` (sRGB) if it has any, with 0 for an empty voxel.

    A brick file also has `names` for its colours, from index 1 on.
    """

    indices: NDArray
    colors: NDArray | None = None
    notes: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
