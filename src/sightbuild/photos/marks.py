"""Small spots, such as eyes, that must show in a model though they are smaller than a stud."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from sightbuild.photos import masks
from sightbuild.photos.masks import Mask

_WIDEST, _WIDEST_IF_FLAT = 17, 11  # In pixels, of which the subject spans 128.
_MOST, _MOST_IF_FLAT = 4, 16
_FAINTEST, _PLAIN = 0.3, 0.6  # How much darker than its surroundings a spot is, as a share.


class Mark(NamedTuple):
    """Lengths are in pixels, and `color` is an index into a palette."""

    row: float
    column: float
    height: float
    width: float
    color: int


def face_marks(lab: NDArray, mask: Mask, color: int) -> tuple[Mark, ...]:
    """In a photo in Oklab: two dark spots side by side and those just under them, or else one plain one."""
    spots = _dark_spots(lab, mask, color)
    high = [mark for mark in spots if mark.row < 0.6 * len(mask)]
    for left, right in sorted(pairs(high), key=lambda pair: -spots[pair[0]] - spots[pair[1]])[:1]:
        row, column, apart = (
            (left.row + right.row) / 2,
            (left.column + right.column) / 2,
            right.column - left.column,
        )
        under = [m for m in spots if 0 < m.row - row < 1.6 * apart and abs(m.column - column) < 0.7 * apart]
        return tuple(dict.fromkeys([left, right, *under]))[:_MOST]
    return tuple(mark for mark in high[:1] if spots[mark] > _PLAIN)


def flat_spots(labels: NDArray, mask: Mask) -> tuple[Mark, ...]:
    """Every small, compact area of one colour within a piece of clip art, the largest first."""
    depth = masks.depth(mask)
    found = [
        mark
        for color in np.unique(labels[mask]).tolist()
        for mark, spot in _spots((labels == color) & mask, color, _WIDEST_IF_FLAT)
        if depth[spot].min() > 4
    ]
    return tuple(sorted(found, key=lambda mark: -mark.width * mark.height)[:_MOST_IF_FLAT])


def pairs(marks: Sequence[Mark]) -> list[tuple[Mark, Mark]]:
    """Marks that are side by side and alike, as two eyes are."""
    return [
        (left, right)
        for left in marks
        for right in marks
        if left.color == right.color
        and abs(left.row - right.row) < 0.35 * (right.column - left.column) < 20
        and 0.2 < left.width * left.height / (right.width * right.height) < 5
    ]


def levelled(marks: Sequence[Mark]) -> list[Mark]:
    """The marks, with those of a pair given one size, and one height if they nearly have it."""
    changed = {}
    for left, right in pairs(marks)[:1]:
        is_level = abs(left.row - right.row) < 4
        for mark in (left, right):
            changed[mark] = mark._replace(
                row=(left.row + right.row) / 2 if is_level else mark.row,
                height=(left.height + right.height) / 2,
                width=(left.width + right.width) / 2,
            )
    return [changed.get(mark, mark) for mark in marks]


def _dark_spots(lab: NDArray, mask: Mask, color: int) -> dict[Mark, float]:
    """Each colourless spot with how much darker it is than all that is round it, the plainest first."""
    lightness = lab[..., 0] * np.clip(0.75 / (np.percentile(lab[mask, 0], 90) + 0.01), 1, 1.6)
    around = ndimage.grey_closing(lightness, _WIDEST)
    contrast = (1 - lightness / np.maximum(around, 0.4)) * (masks.depth(mask) > 2) * (around > 0.4)
    contrast = ndimage.grey_opening(contrast, 2)  # That takes away lines, which may run into a spot.
    found = []
    for level in (_FAINTEST, 0.42, 0.55):
        for mark, spot in _spots(contrast > level, color, _WIDEST):
            ring = masks.grown(spot, 5) & ~masks.grown(spot, 2) & mask
            if ring.any() and np.linalg.norm(lab[spot, 1:].mean(0)) < 0.09:
                ratio = np.percentile(lightness[spot], 25) / (np.percentile(lightness[ring], 15) + 0.01)
                found.append((float((1 - ratio) * min(spot.sum() / 10, 1) ** 0.5), mark))
    kept: dict[Mark, float] = {}
    for strength, mark in sorted(found, reverse=True):
        if strength > _FAINTEST and all(np.hypot(mark.row - m.row, mark.column - m.column) > 8 for m in kept):
            kept[mark] = strength
    return kept


def _spots(mask: Mask, color: int, widest: int) -> Iterator[tuple[Mark, Mask]]:
    regions = masks.regions(mask)[0]
    for label, (rows, columns) in enumerate(ndimage.find_objects(regions), 1):
        spot = regions[rows, columns] == label
        is_compact = max(spot.shape) <= min(widest, 2.4 * min(spot.shape)) and masks.filled(spot).mean() > 0.5
        if is_compact and spot.sum() >= 3:
            centre = (rows.start + rows.stop) / 2, (columns.start + columns.stop) / 2
            yield Mark(*centre, len(spot), spot.shape[1], color), regions == label
