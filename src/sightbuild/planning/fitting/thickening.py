"""Thickening a shape where its studs could not hold it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from sightbuild.bricks import Spot
from sightbuild.planning.fitting.courses import IN_LEVEL, shifted
from sightbuild.shapes.grid import grow, is_symmetric
from sightbuild.shapes.sampling import spread, with_paint
from sightbuild.shapes.shape import FULL, Shape

Way = Literal["towards", "away", "all round"]
# In the order in which they are tried. The last adds by far the most, and so weighs the model down as well.
WAYS: tuple[Way, ...] = ("towards", "away", "away", "all round")
_REACH = 7  # The height of what is thickened at a joint, in plates.


def thin_legs(shape: Shape, top: int, studs: int) -> list[Spot]:
    """The cells of cross-sections of at most so many studs, up to a level, with more above and below."""
    from scipy import ndimage

    sections = ndimage.label(shape.cells, IN_LEVEL)[0]
    thin = shape.cells & (np.bincount(sections.ravel()) <= studs)[sections]
    between = shifted(shape.cells, dz=3) & shifted(shape.cells, dz=-3)
    return [(x, y, z) for x, y, z in np.argwhere((thin & between)[..., : top + 1]).tolist()]


def thickened(shape: Shape, joints: Sequence[Spot], way: Way) -> Shape:
    """A fine shape that is a stud thicker at each joint, towards its load or away from it.

    "all round" adds a stud across that as well, and a plate above and below.
    """
    from scipy import ndimage

    assert shape.detail is not None
    cells, near = shape.cells, np.zeros(shape.cells.shape, bool)
    near[tuple(np.minimum(joints, np.array(cells.shape) - 1).T)] = True
    close = ndimage.maximum_filter(near, (3 if way == "all round" else 1,) * 2 + (_REACH,))
    regions, count = ndimage.label(ndimage.maximum_filter(near, (3, 3, _REACH)))
    filled, added = np.argwhere(cells), np.zeros_like(cells)
    for region in range(1, count + 1):
        thick = cells & (regions == region) & close
        middle = np.argwhere(regions == region).mean(0)
        above = filled[filled[:, 2] >= middle[2]]
        lean = (above if len(above) else filled).mean(0)[:2] - middle[:2]
        for axis in (0, 1) if way == "all round" else (abs(lean).argmax(),):
            thick |= shifted(
                thick,
                *(np.eye(2, dtype=int)[axis] * (-1 if (lean[axis] > 0) != (way == "away") else 1)).tolist(),
            )
        added |= grow(thick, (2,)) if way == "all round" else thick
    for axis in (0, 1):
        if is_symmetric(cells, axis):
            added |= np.flip(added, axis)
    stout = replace(shape, cells=cells | added, detail=np.where(added, np.uint32(FULL), shape.detail))
    return with_paint(stout, None if shape.paint is None else spread(shape.paint))
