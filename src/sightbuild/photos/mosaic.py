"""A whole picture as a flat panel, which lies on the ground with its top toward +y."""

from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageFilter, ImageOps

from sightbuild.photos import masks, plain
from sightbuild.shapes.palette import choose
from sightbuild.shapes.sampling import with_paint
from sightbuild.shapes.shape import FULL, Shape

_BACKING = 2  # Layers under the picture. Their parts overlap, and so make one panel.
_FINER = 4  # Samples along a stud.
_RAREST = 0.002  # A colour with less of the picture than this is not worth buying.


def usual_size(picture: Image.Image) -> int:
    """Studs on the longer side. A photo needs more than clip art does."""
    return 48 if _is_photo(picture) else 32


def mosaic(picture: Image.Image, size: int, palette: Sequence[str], fine: bool = True) -> Shape:
    """The painted panel of an RGB picture, `size` studs on its longer side."""
    width, height = (max(round(side * size / max(picture.size)), 1) for side in picture.size)
    top = _colours(picture, width, height, palette)[::-1].T
    cells = np.ones((width, height, _BACKING + 1), bool)
    shape = Shape(cells, palette=tuple(palette), detail=cells * np.uint32(FULL) if fine else None)
    paint = np.full(cells.shape, np.bincount(masks.rim(top)).argmax(), np.int8)
    paint[..., -1] = top
    return with_paint(shape, paint)


def _is_photo(picture: Image.Image) -> bool:
    return plain.is_shaded(np.asarray(picture), np.ones(picture.size[::-1], bool))


def _colours(picture: Image.Image, width: int, height: int, palette: Sequence[str]) -> np.ndarray:
    """Each stud's index into the palette: the commonest in its square, so that edges get no blends."""
    is_photo = _is_photo(picture)
    size = width * _FINER, height * _FINER
    if is_photo:
        small = ImageOps.autocontrast(picture.resize(size, Image.Resampling.BOX), 0.5, preserve_tone=True)
        small = small.filter(ImageFilter.UnsharpMask(_FINER, 40, 0))
        rgb = cv2.bilateralFilter(np.asarray(small), 2 * _FINER + 1, 45, _FINER / 2)
    else:
        rgb = np.asarray(picture.resize(size, Image.Resampling.NEAREST))
    labels = choose(rgb.reshape(-1, 3).astype(float), palette).reshape(rgb.shape[:2])
    used, counts = np.unique(labels, return_counts=True)
    shares = counts / labels.size
    # Rare colours count for more, which keeps thin lines and eyes.
    weights = np.where(shares >= _RAREST, shares ** (-0.1 if is_photo else -0.3), 0.01)
    votes = [
        masks.coverage(labels == k, width, height) * weight for k, weight in zip(used, weights, strict=True)
    ]
    return used[np.argmax(votes, 0)]
