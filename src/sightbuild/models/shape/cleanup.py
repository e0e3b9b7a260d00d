"""From the decoder's log-odds to clean shapes, best first."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from sightbuild.models.shape.grid import Cells, centred, cropped
from sightbuild.models.shape.smoothing import corners, planed

SURE, LOPSIDED = 1.5, 0.04  # With this share of its cells surely unmirrored, a shape is meant to be so.
FAINTEST_LINK = -3.0
CORNER_PRICE = 0.5  # In log-odds. Twice this starts to cost thin legs.
LOST, UNSURE, JAGGED, TYPICAL = 1.5, 0.05, 0.3, 0.6
FEATURELESS = 0.65  # A shape that fills more of its box than this is more and more a mere block.


def ranked_shapes(logits: NDArray[np.float32]) -> list[Cells]:
    """Tidied shapes, with the most typical, whole, smooth and definite first."""
    found = [(cropped(cube), flaws) for cube, flaws in map(tidied, logits) if cube.any()]
    if not found:
        return []
    shapes, flaws = zip(*found, strict=True)
    flat = np.array([centred(shape).ravel() for shape in shapes], np.float32)
    both, sizes = flat @ flat.T, flat.sum(1)
    typical = (both / (sizes[:, None] + sizes - both)).mean(1)
    return [shapes[n] for n in np.argsort(flaws - TYPICAL * typical, kind="stable")]


def tidied(values: NDArray[np.float32]) -> tuple[Cells, float]:
    """One shape in its cube, in one part, and how broken, rough or doubtful it was."""
    drawn, values = _drawn(values)
    if not (shape := _one_island(drawn, values)).any():
        return shape, 0
    return shape, LOST * (drawn & ~shape).sum() / shape.sum() + _flaws(shape, values)


def _flaws(shape: Cells, values: NDArray[np.float32]) -> float:
    """A penalty for uncertain cells and corners, per unit of surface so that bulk is not favoured."""
    surface = (6 - _neighbours(shape))[shape].sum()
    rough = UNSURE * (np.abs(values) < 1).sum() + JAGGED * np.abs(corners(shape)).sum()
    return rough / surface + max(0, cropped(shape).mean() - FEATURELESS)


def _drawn(values: NDArray[np.float32]) -> tuple[Cells, NDArray[np.float32]]:
    """The planed cells and their log-odds, both made symmetric if they nearly are."""
    values = values - min(0, float(np.quantile(values, 0.995)) - 1)  # So that a faint one is not empty.
    symmetric = ((values > SURE) & (values[::-1] < -SURE)).sum() < LOPSIDED * (values > 0).sum()
    values = (values + values[::-1]) / 2 if symmetric else values
    cells = planed(values > 0, values, CORNER_PRICE)
    if symmetric:
        cells[len(cells) // 2 :] = cells[: len(cells) // 2][::-1]
    return _smoothed(cells), values


def _smoothed(cells: Cells) -> Cells:
    """Fill pinholes and shave lone bumps. The end of a thin leg or pole is no bump."""
    around = _neighbours(cells)
    bump = (around <= 1) & (_neighbours(cells & (around <= 2)) == 0)
    return np.where(cells, ~bump, around >= 5)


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
