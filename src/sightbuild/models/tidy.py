"""From the decoder's log-odds to clean shapes, best first."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from sightbuild.models.grid import Cells, centred, cropped

SYMMETRIC = 0.6  # A shape that overlaps its mirror image this much was meant to be symmetric.
FAINTEST_LINK = -3.0
LOST, SPECKLED, UNSURE, OVERHANGING = 1.5, 3.0, 0.5, 0.15


def ranked_shapes(logits: NDArray[np.float32]) -> list[Cells]:
    """Tidied shapes, with the most typical, whole, smooth, definite and easy to build first."""
    shapes, flaws = [], []
    for values in logits:
        values = _symmetrised(values)
        drawn = _smoothed(values > min(0, values.max() - 1))
        if not (shape := _one_island(drawn, values)).any():
            continue
        shapes.append(cropped(shape))
        unsure = (np.abs(values) < 1).sum()
        overhanging = (shapes[-1][..., 1:] & ~shapes[-1][..., :-1]).sum()
        counts = (drawn & ~shape).sum(), (_smoothed(shape, 1) != shape).sum(), unsure, overhanging
        flaws.append(np.dot((LOST, SPECKLED, UNSURE, OVERHANGING), counts) / shape.sum())
    if not shapes:
        return []
    flat = np.array([centred(shape).ravel() for shape in shapes], np.float32)
    both, sizes = flat @ flat.T, flat.sum(1)
    typical = (both / (sizes[:, None] + sizes - both)).mean(1)
    return [shapes[n] for n in np.argsort(flaws - typical, kind="stable")]


def _symmetrised(values: NDArray[np.float32]) -> NDArray[np.float32]:
    cells = values > 0
    if (cells & cells[::-1]).sum() < SYMMETRIC * (cells | cells[::-1]).sum():
        return values
    return (values + values[::-1]) / 2


def _smoothed(cells: Cells, rounds: int = 1) -> Cells:
    """Fill pinholes and shave lone bumps. The end of a thin leg or pole is no bump."""
    for _ in range(rounds):
        around = _neighbours(cells)
        bump = (around <= 1) & (_neighbours(cells & (around <= 2)) == 0)
        cells = np.where(cells, ~bump, around >= 5)
    return cells


def _neighbours(cells: Cells) -> NDArray[np.uint8]:
    p = np.pad(cells, 1).view(np.uint8)
    i = slice(1, -1)
    return p[2:, i, i] + p[:-2, i, i] + p[i, 2:, i] + p[i, :-2, i] + p[i, i, 2:] + p[i, i, :-2]


def _one_island(cells: Cells, values: NDArray[np.float32]) -> Cells:
    """The largest connected part, after filling the likeliest one-cell gaps between parts."""
    for level in np.linspace(-0.5, FAINTEST_LINK, 3):
        labels, count = ndimage.label(cells)
        if count <= 1:
            return cells
        cross = ndimage.generate_binary_structure(3, 1)
        highest = ndimage.maximum_filter(labels, footprint=cross)
        lowest = ndimage.minimum_filter(np.where(cells, labels, count + 1), footprint=cross)
        cells = cells | ((lowest < highest) & (values > level))
    labels, _ = ndimage.label(cells)
    return labels == np.bincount(labels[cells]).argmax()
