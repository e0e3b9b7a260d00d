"""From colours seen at points of a surface to clean regions of colour on its cells."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, sparse

from sightbuild.bricks import colors
from sightbuild.shapes.grid import Cells, is_symmetric
from sightbuild.shapes.paint import oklab
from sightbuild.shapes.shape import ANY_COLOR

_RARITY = 0.12  # Votes are scaled by their colour's share to this negative power, which keeps thin lettering.
_CONFORMITY = 0.7  # The neighbours' vote, against 1 for a cell's own.
_SMOOTHING_ROUNDS, _SPREADING_ROUNDS = 3, 4
_SPECKLE = 3  # Square studs of wall.
_CONTRAST = 0.22  # In Oklab. A patch below that size that differs less from its surroundings is noise.
_MARK_STUDS, _MARK_AREA = 2, 0.05  # A mark, such as an eye, is at most this wide and at least this large.
_SYMMETRIC = 0.85  # The share of cells that are like their mirror images, in a symmetric paint job.
_MOST_MARKS = 16  # Of one colour. More are a pattern that is too fine to build.


class Votes(NamedTuple):
    """Points of a surface: the cell that each is in, its palette index, and its area in square studs.

    Colours that were `designed` have no noise, so even their smallest patches are kept.
    """

    cells: NDArray[np.intp]
    colors: NDArray[np.integer]
    areas: NDArray[np.floating]
    designed: bool = False


def paint_regions(
    skin: Cells, partial: Cells, votes: Votes, palette: Sequence[str], layer_height: float
) -> NDArray[np.int8]:
    """A palette index for each cell of the visible `skin` and each `partial` cell beside it.

    Each takes the commonest colour of the surface in it, leaning to its neighbours' where that is mixed.
    `layer_height` is in studs.
    """
    paint = np.full(skin.shape, ANY_COLOR, np.int8)
    shown = skin | partial
    at = np.argwhere(shown)
    index = np.full(skin.shape, -1, np.int32)
    index[shown] = np.arange(len(at))
    rows = index[tuple(votes.cells.T)]
    if not (rows >= 0).any():
        return paint
    used, columns = np.unique(votes.colors[rows >= 0], return_inverse=True)
    area = np.bincount(rows[rows >= 0] * len(used) + columns, votes.areas[rows >= 0], len(at) * len(used))
    area = area.reshape(len(at), len(used))
    neighbours = _neighbours(index, at, layer_height)
    on_skin = skin[shown]
    # Where rounding has cut the surface away, the cell behind it shows its colour.
    area = area + (neighbours > 0) @ (area * ~on_skin[:, None]) * on_skin[:, None] / 2
    shares = _shares(area * (area.sum(0) / area.sum() + 1e-9) ** -_RARITY, neighbours, at)
    chosen = shares.argmax(1)
    for _ in range(_SMOOTHING_ROUNDS):
        around = _normalised(neighbours @ np.eye(len(used))[chosen])
        chosen = (shares + _CONFORMITY * around).round(6).argmax(1)
    lab = oklab(np.array([colors.rgb(palette[k]) for k in used]))
    contrasting = np.linalg.norm(lab[:, None] - lab, axis=2) > _CONTRAST
    if not votes.designed:
        chosen = _without_speckle(chosen, neighbours, contrasting, round(_SPECKLE / layer_height))
    _add_marks(chosen, area, at, on_skin, contrasting, layer_height)
    support = (shares + neighbours @ shares) > 0
    for axis in (0, 1):
        if is_symmetric(shown, axis):
            chosen = _mirrored(chosen, np.flip(index, axis)[shown], support, area.any(1))
    paint[shown] = used[chosen]
    return paint


def _normalised(rows: NDArray) -> NDArray[np.float64]:
    return rows / np.maximum(rows.sum(1, keepdims=True), 1e-12)


def _neighbours(index: NDArray, at: NDArray, layer_height: float) -> sparse.csr_array:
    """The area of the face that each pair of cells shares."""
    padded, pairs, areas = np.pad(index, 1, constant_values=-1), [], []
    for axis, step in product(range(3), (-1, 1)):
        other = padded[tuple((at + 1 + step * np.eye(3, dtype=int)[axis]).T)]
        pairs.append((np.flatnonzero(other >= 0), other[other >= 0]))
        areas.append(np.full((other >= 0).sum(), 1 if axis == 2 else layer_height))
    return sparse.csr_array((np.concatenate(areas), tuple(np.hstack(pairs))), shape=(len(at),) * 2)


def _shares(area: NDArray, neighbours: sparse.csr_array, at: NDArray) -> NDArray[np.float64]:
    """Each colour's share of each cell. A cell with no votes has those of the cells near it."""
    shares = _normalised(area)
    for _ in range(_SPREADING_ROUNDS):
        blank = ~shares.any(1)
        shares[blank] = _normalised((neighbours @ shares)[blank])
    if (blank := ~shares.any(1)).any():
        from scipy.spatial import KDTree

        shares[blank] = shares[~blank][KDTree(at[~blank]).query(at[blank])[1]]
    return shares


def _without_speckle(
    chosen: NDArray, neighbours: sparse.csr_array, contrasting: NDArray, least_cells: int
) -> NDArray:
    """Give each patch of fewer than `least_cells` the colour around it, unless the two contrast."""
    from scipy.sparse.csgraph import connected_components

    a, b = neighbours.nonzero()
    same = chosen[a] == chosen[b]
    count, patch = connected_components(sparse.coo_array((same[same], (a[same], b[same])), neighbours.shape))
    small = (np.bincount(patch) < least_cells)[patch]
    edge = small[a] & ~small[b]
    around = np.zeros((count, len(contrasting)), np.int32)
    np.add.at(around, (patch[a[edge]], chosen[b[edge]]), 1)
    other = around.argmax(1)[patch]
    return np.where((around[patch].sum(1) > 0) & ~contrasting[chosen, other], other, chosen)


def _add_marks(
    chosen: NDArray, area: NDArray, at: NDArray, on_skin: NDArray, contrasting: NDArray, layer_height: float
) -> None:
    """Give one cell to each small, contrasting mark that won none."""
    widest = np.array([_MARK_STUDS, _MARK_STUDS, _MARK_STUDS / layer_height])
    for color, amounts in enumerate(area.T):
        rows = np.flatnonzero(amounts > _MARK_AREA / 2)
        if not len(rows):
            continue
        places = at[rows] - at[rows].min(0)
        present = np.zeros(places.max(0) + 1, bool)
        present[tuple(places.T)] = True
        labels = ndimage.label(present, np.ones((3, 3, 3)))[0]
        boxes = enumerate(ndimage.find_objects(labels), 1)
        small = [label for label, box in boxes if (labels[box].shape <= widest).all()]
        if len(small) > _MOST_MARKS:
            continue
        for label in small:
            mark = rows[(labels[tuple(places.T)] == label) & on_skin[rows]]
            if amounts[mark].sum() >= _MARK_AREA and not (chosen[mark] == color).any():
                best = mark[amounts[mark] >= 0.98 * amounts[mark].max()]
                chosen[best[contrasting[color, chosen[best]]]] = color


def _mirrored(chosen: NDArray, mirror: NDArray, support: NDArray, voted: NDArray) -> NDArray:
    """Make each cell agree with its `mirror` image where only rounding set them apart."""
    if (chosen == chosen[mirror]).mean() < _SYMMETRIC:
        return chosen
    rows = np.arange(len(chosen))
    plausible = support[rows, chosen[mirror]] | ~voted
    # The rarer colour wins, since it is the detail.
    rank = np.bincount(chosen).argsort(kind="stable").argsort()
    yields = plausible & (~plausible[mirror] | (rank[chosen[mirror]] < rank[chosen]))
    return np.where(yields & (plausible[mirror] | ~voted), chosen[mirror], chosen)
