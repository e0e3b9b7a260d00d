"""The cells of a copy, at its final size: from a fitted shape, or from the scan alone."""

import numpy as np
from scipy import ndimage

from sightbuild.copying.evidence import Box, Evidence
from sightbuild.copying.fitting import Fit, thick, unsteadiness
from sightbuild.models.shape.grid import Cells
from sightbuild.models.shape.smoothing import planed
from sightbuild.shapes import grid

Dims = tuple[int, ...]
_SCAN_WEIGHT, _CORNER_PRICE = 1.8, 0.8  # Against 1 for the shape model's word on a cell.


def stretched(cells: Cells, dims: Dims) -> Cells:
    return grid.interlock(grid.resample(cells, dims))


def corrected(evidence: Evidence, fit: Fit, dims: Dims) -> Cells:
    """The fitted shape, changed where a whole patch of the scan disagrees, if it then stands as well."""
    cells = grid.resample(fit.draft.cells, dims)
    if evidence.dense:
        seen = evidence.on(fit.box, dims)
        both = (seen + seen[::-1]) / 2
        # A large gap counts on one side alone, as beside an L-shaped sofa's long seat.
        both[ndimage.binary_opening(cells & (seen < -0.9), np.ones((3, 3, 2)))] = -1
        legs = cells & ~thick(cells)
        odds = np.where(cells, 1, -1) + _SCAN_WEIGHT * np.where(legs, np.maximum(both, 0), both)
        changed = _largest(planed(odds > 0, odds, _CORNER_PRICE))
        if changed[..., 0].any() and unsteadiness(changed) <= unsteadiness(cells) + 0.1:
            cells = changed
    return grid.interlock(cells)


def carved(evidence: Evidence, box: Box, dims: Dims) -> Cells:
    """What was seen, and a far side like it, filled in wherever no camera saw through."""
    seen = evidence.on(box, dims)
    solid = _enclosed((seen > 0) | (seen[::-1, ::-1] > 0)) & (seen > -0.5)
    smooth = planed(solid, np.where(solid, 0.6, -0.4) + seen, _CORNER_PRICE / 2)
    return grid.interlock(_standing(_largest(smooth if smooth.any() else solid)))


def _enclosed(surface: Cells) -> Cells:
    """The cells that lie between two of the surface's, along any axis."""
    between = surface.copy()
    for axis in (0, 1, 2):
        ahead = np.logical_or.accumulate(between, axis)
        behind = np.flip(np.logical_or.accumulate(np.flip(between, axis), axis), axis)
        between |= ahead & behind
    return between


def _largest(cells: Cells) -> Cells:
    labels, count = ndimage.label(cells, np.ones((3, 3, 3)))
    return labels == np.bincount(labels[cells]).argmax() if count else cells


def _standing(cells: Cells) -> Cells:
    """The lowest layer that is filled goes on down to the ground."""
    lowest = int(cells.any(axis=(0, 1)).argmax())
    cells[..., :lowest] = cells[..., lowest, None]
    return cells
