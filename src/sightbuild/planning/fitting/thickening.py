"""Thickening a shape where its studs could not hold it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sightbuild.bricks import Spot
from sightbuild.planning.fitting.courses import shifted
from sightbuild.shapes.grid import grow, is_symmetric
from sightbuild.shapes.sampling import spread, with_paint
from sightbuild.shapes.shape import FULL, Shape

_REACH = (3, 3, 7)  # The neighbourhood of a joint, in cells.


def thickened(shape: Shape, joints: Sequence[Spot], all_round: bool) -> Shape:
    """A fine shape that is a stud thicker at each joint, on the side where the load is.

    With `all_round`, it gains a stud across that as well, and a plate above and below.
    """
    from scipy import ndimage

    assert shape.detail is not None
    cells, near = shape.cells, np.zeros(shape.cells.shape, bool)
    near[tuple(np.minimum(joints, np.array(cells.shape) - 1).T)] = True
    regions, count = ndimage.label(ndimage.maximum_filter(near, _REACH))
    filled, added = np.argwhere(cells), np.zeros_like(cells)
    for region in range(1, count + 1):
        thick = cells & (regions == region)
        middle = np.argwhere(regions == region).mean(0)
        above = filled[filled[:, 2] >= middle[2]]
        lean = (above if len(above) else filled).mean(0)[:2] - middle[:2]
        for axis in (0, 1) if all_round else (abs(lean).argmax(),):
            thick |= shifted(thick, *(np.eye(2, dtype=int)[axis] * (-1 if lean[axis] > 0 else 1)).tolist())
        added |= grow(thick, (2,)) if all_round else thick
    for axis in (0, 1):
        if is_symmetric(cells, axis):
            added |= np.flip(added, axis)
    stout = replace(shape, cells=cells | added, detail=np.where(added, np.uint32(FULL), shape.detail))
    return with_paint(stout, None if shape.paint is None else spread(shape.paint))
