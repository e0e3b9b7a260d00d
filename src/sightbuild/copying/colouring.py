"""A copy's colours, from its cut-outs: one for each layer, since a scan sees only some of its sides."""

from collections.abc import Sequence

import cv2
import numpy as np

from sightbuild.bricks import colors
from sightbuild.photos import masks
from sightbuild.photos.colouring import colouring
from sightbuild.photos.cutouts import Cutout
from sightbuild.scenes.things import colours_in
from sightbuild.shapes.paint import appearance
from sightbuild.shapes.palette import WIDE, choose

_ALIKE = 0.06  # In `appearance`: about the gap between tan and grey.
_OWN_LAYER = 0.7  # The share of a layer that must have another colour, for the layer to get that.
_FEWEST_PIXELS = 12


def palette_for(label: str) -> tuple[str, ...]:
    """The usual colours, and any that the label names."""
    return (*WIDE, *_named(label))


def brick_colors(cutout: Cutout, palette: Sequence[str]) -> np.ndarray:
    """For each pixel of the cut-out's mask, in reading order, an index into the palette."""
    inside = cutout.mask[masks.bounds(cutout.mask)]
    labels = colouring(cutout, palette, flat_shaded=True).labels.astype(np.uint8)
    return cv2.resize(labels, inside.shape[::-1], interpolation=cv2.INTER_NEAREST)[inside]


def main_color(seen: np.ndarray, palette: Sequence[str], label: str = "") -> str:
    """The commonest of the indices `seen`. If the label names a colour, it is a shade of that."""
    counts, named = np.bincount(seen, minlength=len(palette)), _named(label)
    shades = [k for k, name in enumerate(palette) if name.endswith(tuple(each.split()[-1] for each in named))]
    if not shades:
        return palette[int(counts.argmax())]
    if counts[shades].max() > 0.1 * counts.sum():
        return palette[shades[counts[shades].argmax()]]
    return palette[choose(np.array([colors.rgb(named[-1])]), palette)[0]]


def layer_colors(
    seen: np.ndarray, layers: np.ndarray, count: int, palette: Sequence[str], label: str = ""
) -> list[str]:
    """From the surface's palette indices and the layer of each. An unseen layer is like its neighbour."""
    votes = np.zeros((count, len(palette)), int)
    np.add.at(votes, (layers, seen), 1)
    totals, commonest = votes.sum(1), votes.sum(0).argmax()
    known = np.flatnonzero(totals >= min(_FEWEST_PIXELS, totals.max()))
    own = (votes[:, commonest] < (1 - _OWN_LAYER) * totals)[known]
    own = own[abs(np.arange(count)[:, None] - known).argmin(axis=1)]
    names = [main_color(seen, palette, label)] * count
    for run in np.split(np.arange(count), np.flatnonzero(np.diff(own)) + 1):
        if own[run[0]] and len(run) > 1:
            names[run[0] : run[-1] + 1] = [palette[votes[run].sum(0).argmax()]] * len(run)
    return names


def like_most(pixels: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Which of the pixels have the commonest colour of the `others`, in light or in shade."""
    looks = _unshaded(others)
    alike = np.linalg.norm(looks[:: 1 + len(looks) // 64, None] - looks, axis=2) < _ALIKE
    usual = looks[alike[alike.sum(axis=1).argmax()]].mean(axis=0)
    return np.linalg.norm(_unshaded(pixels) - usual, axis=1) < _ALIKE


def _named(label: str) -> list[str]:
    return [color.name for color in map(colors.find, colours_in(label)) if color]


def _unshaded(pixels: np.ndarray) -> np.ndarray:
    return appearance(pixels.astype(float)) * (0.6, 1, 1)
