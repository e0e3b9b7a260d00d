"""Choosing a few brick colours for the many colours of a surface."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import colors
from sightbuild.shapes.paint import oklab

WIDE = tuple(color.name for color in colors.EASY)

# Other shades that go by a brick colour's name. The catalogue's one value is darker than most screen colours.
_SHADES = {
    "black": (0x000000, 0x303030),
    "white": (0xFFFFFF, 0xDCDCDC, 0xF5F0E1, 0xDCF0F5),
    "light bluish grey": (0xB4B8BC, 0x9AA5B0),
    "dark bluish grey": (0x505050, 0x55606A),
    "red": (0xFF0000, 0xE04848, 0xF05540, 0xB43C3C),
    "dark red": (0x7D2828,),
    "orange": (0xFF8000, 0xFF7338, 0xF59646),
    "yellow": (0xFFFF00, 0xF5C846, 0xF4BC41),
    "tan": (0xE6D2A5, 0xF5C396, 0xC3B496),
    "medium nougat": (0xBE7D4B, 0xD7915F, 0xC88541),
    "reddish brown": (0x8B4513, 0x825537, 0x9B5F41, 0x5A3C2D),
    "dark brown": (0x3C2820,),
    "green": (0x00A000, 0x3C8246, 0x3B7E64, 0x466432),
    "bright green": (0x00FF00, 0x46C882, 0x57BB94, 0x6E9B46),
    "dark green": (0x28462D,),
    "olive green": (0x808000,),
    "lime": (0xAADC50,),
    "dark turquoise": (0x28C3AA,),
    "blue": (0x0000FF, 0x2864DC),
    "medium azure": (0x00FFFF,),
    "bright pink": (0xFFC0CB, 0xF58C96, 0xE6A0D2, 0xFAD7DC),
    "dark pink": (0xFF00FF, 0xFF64B4),
    "medium lavender": (0xA08CE6,),
    "dark purple": (0x6E2DB4,),
    "medium blue": (0x6E82A0,),
}
_LIGHTNESS_WEIGHT = 0.6
# Past about this chroma the hue counts for more than the saturation, so that a dull leaf is not grey.
_FULL_CHROMA = 0.1
# A colour is dropped if the surface that has it would be no further than this from the next best.
_NEGLIGIBLE, _NEGLIGIBLE_IF_RARE = 0.008, 0.03
_RARE_SHARE = 0.02
_LEVELS = 64  # Of red, green and blue, at which equal rows are merged.


def _looks(rgb: NDArray) -> NDArray[np.float64]:
    lab = oklab(rgb) * (_LIGHTNESS_WEIGHT, 1, 1)
    chroma = np.hypot(lab[:, 1:2], lab[:, 2:]) / _FULL_CHROMA + 1e-9
    lab[:, 1:] *= 0.6 + 0.9 * np.tanh(chroma) / chroma
    return lab


def _distances(rgb: NDArray, palette: Sequence[str]) -> NDArray[np.float64]:
    """From each row of sRGB values to the nearest shade of each of the palette's colours."""
    looks, columns = _looks(rgb), []
    for name in palette:
        shades = [colors.rgb(name), *(tuple(value.to_bytes(3)) for value in _SHADES.get(name, ()))]
        columns.append(np.linalg.norm(looks[:, None] - _looks(np.array(shades)), axis=2).min(1))
    return np.column_stack(columns)


def choose(rgb: NDArray, palette: Sequence[str] = WIDE, weights: NDArray | None = None) -> NDArray[np.int8]:
    """For each row of sRGB values from 0 to 255, an index into `palette`.

    `weights` say how much surface each row stands for. A colour that adds little beside the others is not
    used, so that the shades of one material get one colour.
    """
    if not len(rgb):
        return np.zeros(0, np.int8)
    rgb = np.asarray(rgb, float)
    bins = np.ravel_multi_index(tuple((np.clip(rgb, 0, 255) * _LEVELS // 256).astype(int).T), (_LEVELS,) * 3)
    _, first, rows = np.unique(bins, return_index=True, return_inverse=True)
    area = np.bincount(rows, weights) + 1e-9
    distances = _distances(rgb[first], palette)
    used = np.unique(distances.argmin(1))
    while len(used) > 1:
        near = distances[:, used]
        best, (least, second) = near.argmin(1), np.partition(near, 1, axis=1)[:, :2].T
        held = np.bincount(best, area, len(used))
        loss = np.bincount(best, area * (second - least), len(used))
        spare = loss < held * np.where(held < _RARE_SHARE * area.sum(), _NEGLIGIBLE_IF_RARE, _NEGLIGIBLE)
        if not spare.any():
            break
        used = np.delete(used, np.where(spare, loss, np.inf).argmin())
    return used[distances[:, used].argmin(1)][rows].astype(np.int8)
