"""A drawing that is coloured in, as flat areas of its crayons' colours."""

import cv2
import numpy as np

from sightbuild.photos import masks
from sightbuild.photos.masks import Mask, Pixels
from sightbuild.photos.paper import darkness_of

# As shares of a drawing's longer side: half the widest gap between strokes, and half the narrowest area.
_GAP, _AREA = 0.022, 0.035
_COLOURED = 0.4  # The least saturation of the light that a crayon takes away. Pencil takes all colours alike.
_MOST_DEEPENED = 1.35


def coloured_areas(pixels: Pixels, marked: Mask) -> Mask:
    """The areas that strokes of colour fill, with the paper that shows between them."""
    span = masks.extent(marked)
    return masks.opened(masks.closed(marked & _is_coloured(pixels), _GAP * span), _AREA * span)


def filled_in(pixels: Pixels, marked: Mask, areas: Mask) -> Pixels:
    """The `areas` as if they had been coloured firmly and evenly. Dark lines and spots on them stay."""
    span, darkness, coloured = masks.extent(marked), darkness_of(pixels), _is_coloured(pixels)
    taken = 1 - pixels.astype(np.float32) / 255
    weights = (marked & coloured & areas) * darkness**4
    sums = cv2.GaussianBlur(np.dstack([taken * weights[..., None], weights]), (0, 0), 0.012 * span)
    pigment = masks.spread(sums[..., :3] / np.maximum(sums[..., 3:], 1e-9), sums[..., 3] > 1e-5)
    pigment *= np.clip(0.9 / pigment.max(2, keepdims=True), 1, _MOST_DEEPENED)
    lines = marked & ~coloured & (darkness > 0.4)
    others = marked & ~masks.grown(areas, 2)
    strokes = np.where(coloured[..., None], pixels, 0)
    flat = np.where((masks.grown(areas, 2) & ~lines)[..., None], 255 * (1 - pigment), 255)
    return np.where((lines | others)[..., None], strokes, flat).clip(0, 255).astype(np.uint8)


def _is_coloured(pixels: Pixels) -> Mask:
    return np.ptp(pixels, axis=2) > _COLOURED * 255 * darkness_of(pixels)
