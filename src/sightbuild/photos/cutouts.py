"""A picture's subject, once it is cut out."""

import io
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sightbuild.photos import masks, networks
from sightbuild.photos.masks import Mask, Pixels


@dataclass(frozen=True, eq=False)
class Cutout:
    """A whole picture's `pixels`, and the `mask` of its subject.

    `lit` says that its colours hold light and shade. `ink` has the strokes of a line drawing. `clarity` is
    from 0 to 1, and says how plainly this is the subject.
    """

    pixels: Pixels
    mask: Mask
    lit: bool = True
    ink: Mask | None = None
    clarity: float = 1.0
    is_photo: bool = False  # It had a background to be told from.
    has_more: bool = False  # The drawing has other things, apart from this one.
    is_framed: bool = False  # `pixels` are those of a photo within the picture.

    @property
    def is_dot(self) -> bool:
        """Whether it is a speck, or a small blot of one colour."""
        share = masks.extent(self.mask) / max(self.mask.shape)
        if share < 0.03 or self.lit or share > 0.18:
            return share < 0.03
        inner = self.pixels[masks.depth(self.mask) >= masks.depth(self.mask).max() / 3]
        return bool(inner.std(0).max() < 12 and self.mask.sum() > 0.88 * masks.hull(self.mask).sum())

    @cached_property
    def vector(self) -> NDArray[np.float32]:
        """SigLIP's, of the subject alone."""
        return networks.siglip().picture(self.isolated())

    @cached_property
    def vector_in_context(self) -> NDArray[np.float32]:
        """SigLIP's, of the subject with a little of what is round it."""
        near = masks.bounds(self.mask, masks.extent(self.mask) // 6)
        return networks.siglip().picture(_squared(self.pixels[near], 128, 1))

    def turned(self, degrees: float) -> "Cutout":
        """Anticlockwise. Any corners that this adds are white."""

        def turn(values: NDArray, fill: str | int) -> NDArray:
            return np.asarray(Image.fromarray(values).rotate(degrees, expand=True, fillcolor=fill))

        ink = None if self.ink is None else turn(self.ink, 0)
        return replace(self, pixels=turn(self.pixels, "white"), mask=turn(self.mask, 0), ink=ink)

    def isolated(self) -> Pixels:
        """The subject alone, in a square, on white, or on grey if it is white itself."""
        if self.ink is not None:
            shown, backdrop = np.where(self.ink[..., None], 0, 255).repeat(3, 2), 255
        else:
            edge = self.pixels[self.mask & (masks.depth(self.mask) < 4)]
            backdrop = 150 if np.median(edge.min(1)) > 215 else 255
            shown = np.where(self.mask[..., None], self.pixels, backdrop)
        return _squared(shown[masks.bounds(self.mask)], backdrop)

    def alone(self) -> Pixels:
        """The whole picture, with anything but the subject painted out."""
        if self.is_photo:
            return self.isolated()
        near = masks.grown(self.mask, 0.12 * masks.extent(self.mask))
        if near.all():
            return self.pixels
        return np.where(near[..., None], self.pixels, np.median(self.pixels[~near], 0).astype(np.uint8))

    def png(self) -> bytes:
        file, box = io.BytesIO(), masks.bounds(self.mask, 4)
        rgba = np.dstack([self.pixels, np.full(self.mask.shape, 255, np.uint8)]) * self.mask[..., None]
        Image.fromarray(rgba[box]).save(file, "PNG", compress_level=3)
        return file.getvalue()


Likeness = Callable[[Cutout], float]
"""How like the thing that is wanted a cut-out is, from 0 to 1."""


def _squared(pixels: np.ndarray, backdrop: int, margin: float = 1.15) -> Pixels:
    side = round(max(pixels.shape[:2]) * margin)
    padding = [((side - length) // 2, (side - length + 1) // 2) for length in pixels.shape[:2]]
    return np.pad(pixels.astype(np.uint8), (*padding, (0, 0)), constant_values=backdrop)
