"""Which sample points of its cells a part's true form contains."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import ConvexHull

from sightbuild.bricks.parts import Part


@cache
def occupancy(part: Part, samples: tuple[int, int, int] = (4, 4, 2)) -> NDArray[np.uint32]:
    """A bit mask for each cell of the part's bounding box, indexed x, y, level, like a fine shape's `detail`.

    Bit (i * samples[1] + j) * samples[2] + k is set if the middle of sample (i, j, k) is inside the part.
    """
    cells = np.moveaxis(np.indices((part.nx, part.ny, part.plates)), 0, -1)
    points = cells[..., None, :] + (np.indices(samples).reshape(3, -1).T + 0.5) / samples
    inside = np.zeros(points.shape[:-1], bool)
    for solid in part.solids:
        planes = ConvexHull(solid).equations
        inside |= (points @ planes[:, :3].T + planes[:, 3] <= 1e-6).all(-1)
    masks = (inside @ (1 << np.arange(points.shape[-2], dtype=np.int64))).astype(np.uint32)
    masks.flags.writeable = False
    return masks
