"""How alike colours look, and which of a shape's cells show theirs."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import colors
from sightbuild.shapes.grid import outside

# Björn Ottosson's Oklab, from linear sRGB.
_TO_CONES = np.array([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]])
_TO_OKLAB = np.array([[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]])
# With so few colours, the right hue at the wrong lightness looks better than a grey of the right one.
_LIGHTNESS_WEIGHT = 0.27
# Past about this chroma little but the hue counts, so that a dull green leaf is green and not grey.
_FULL_CHROMA = 0.085


def parse_palette(names: Sequence[str] | None) -> tuple[str, ...]:
    """The catalogue's spelling of each name, or the common colours if none is given."""
    given = names.split(",") if isinstance(names, str) else names or ()
    chosen = [colors.by_name(name) for name in given if name.strip()] or colors.COMMON
    return tuple(dict.fromkeys(color.name for color in chosen))


def oklab(rgb: NDArray) -> NDArray[np.float64]:
    """Rows of sRGB values from 0 to 255 as lightness, a and b."""
    unit = rgb / 255
    linear = np.where(unit <= 0.04045, unit / 12.92, ((unit + 0.055) / 1.055) ** 2.4)
    return np.cbrt(linear @ _TO_CONES.T) @ _TO_OKLAB.T


def appearance(rgb: NDArray) -> NDArray[np.float64]:
    """Rows of sRGB values as points that are close together if they look alike, in light or in shade."""
    lab = oklab(rgb) * (_LIGHTNESS_WEIGHT, 1, 1)
    chroma = np.hypot(lab[:, 1:2], lab[:, 2:]) / _FULL_CHROMA + 1e-9
    lab[:, 1:] *= 0.15 + 0.85 * np.tanh(chroma) / chroma
    return lab


def nearest(rgb: NDArray, palette: Sequence[str]) -> NDArray[np.int8]:
    """For each row of sRGB values from 0 to 255, the index of the colour that looks most like it."""
    bricks = appearance(np.array([colors.rgb(name) for name in palette]))
    return ((bricks**2).sum(1) - 2 * appearance(rgb) @ bricks.T).argmin(1).astype(np.int8)


def exposed(cells: NDArray[np.bool_], underside: bool = True) -> NDArray[np.bool_]:
    """The cells with a face that can be seen from outside. `underside` counts the faces on the ground."""
    air = np.pad(outside(cells), 1, constant_values=True)
    air[..., 0] = underside
    beside = air[2:, 1:-1, 1:-1] | air[:-2, 1:-1, 1:-1] | air[1:-1, 2:, 1:-1] | air[1:-1, :-2, 1:-1]
    return cells & (beside | air[1:-1, 1:-1, 2:] | air[1:-1, 1:-1, :-2])
