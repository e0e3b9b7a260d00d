"""A copy's colours: one for each layer, since light and shade would make single cells a patchwork."""

from collections.abc import Sequence

import numpy as np

from sightbuild.bricks import colors
from sightbuild.scenes.objects.boxes import of_colour
from sightbuild.scenes.things import colours_in
from sightbuild.shapes.paint import appearance, nearest

# Wood, cloth and leaves are seldom as vivid as the common bricks.
PALETTE = (*(color.name for color in colors.COMMON), "medium nougat", "dark green")
_ALIKE = 0.06  # In `appearance`: about the gap between tan and grey.
_OWN_LAYER = 0.7  # The share of a layer that must be unlike the rest, for it to get a colour of its own.
_FEWEST_PIXELS = 12
_LEAST_CHROMA = 26  # Of 255. What is this colourful, and saturated too, is not black however dark it is.
_GAIN = 0.4  # The catalogue shows bricks in full light, so what is pale is brightened.


def palette_for(label: str) -> tuple[str, ...]:
    """The usual colours, and any that the label names."""
    return (*PALETTE, *_named(label))


def main_color(pixels: np.ndarray, palette: Sequence[str], label: str = "") -> str:
    """If the label names a colour, it is a shade of that, however much else the pixels show."""
    pixels = pixels[_as_named(pixels, label)]
    lit = _lit(pixels[_commonest(pixels)])
    shades = tuple(name.split()[-1] for name in _named(label))
    choices = [name for name in palette if name.endswith(shades)]
    if not choices and np.ptp(lit) > max(_LEAST_CHROMA, lit.max() / 3):
        choices = [name for name in palette if not name.endswith(("black", "grey", "white"))]
    choices = choices or list(palette)
    return choices[nearest(lit[None], choices)[0]]


def like_most(pixels: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Which of the pixels have the commonest colour of the `others`, in light or in shade."""
    usual = _unshaded(others[_commonest(others)]).mean(axis=0)
    return np.linalg.norm(_unshaded(pixels) - usual, axis=1) < _ALIKE


def layer_colors(
    pixels: np.ndarray, layers: np.ndarray, count: int, palette: Sequence[str], label: str = ""
) -> list[str]:
    """From the pixels of the surface and the layer that each is in. An unseen layer is like its neighbour."""
    main, unlike = main_color(pixels, palette, label), ~like_most(pixels, pixels[_as_named(pixels, label)])
    counts = np.bincount(layers, minlength=count)
    seen = np.flatnonzero(counts >= min(_FEWEST_PIXELS, counts.max()))
    own = np.bincount(layers, unlike, count)[seen] > _OWN_LAYER * counts[seen]
    own = own[abs(np.arange(count)[:, None] - seen).argmin(axis=1)]
    names = [main] * count
    for run in np.split(np.arange(count), np.flatnonzero(np.diff(own)) + 1):
        if own[run[0]] and len(run) > 1:
            names[run[0] : run[-1] + 1] = [main_color(pixels[np.isin(layers, run)], palette)] * len(run)
    return names


def _named(label: str) -> list[str]:
    return [color.name for color in map(colors.find, colours_in(label)) if color]


def _as_named(pixels: np.ndarray, label: str) -> np.ndarray:
    """The indices of the pixels that have the label's colour, or of all if none has."""
    fits = np.ones(len(pixels), bool)
    for name in colours_in(label)[-1:]:
        fits = of_colour(pixels, name)
    return np.flatnonzero(fits | ~fits.any())


def _unshaded(pixels: np.ndarray) -> np.ndarray:
    return appearance(pixels.astype(float)) * (0.6, 1, 1)


def _commonest(pixels: np.ndarray) -> np.ndarray:
    """Which pixels are of the colour that most of them have."""
    looks = _unshaded(pixels)
    alike = np.linalg.norm(looks[:: 1 + len(looks) // 64, None] - looks, axis=2) < _ALIKE
    return alike[alike.sum(axis=1).argmax()]


def _lit(pixels: np.ndarray) -> np.ndarray:
    """Their colour where the light falls on them, short of a glint."""
    order = np.argsort(pixels.sum(axis=1))
    lit = pixels[order[len(order) // 2 : 1 + 9 * len(order) // 10]].mean(axis=0)
    return lit * min(1 + _GAIN * lit.mean() / 255, 255 / max(lit.max(), 1))
