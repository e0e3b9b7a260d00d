"""Triangles with their colours."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Mesh:
    """`triangles` (face, corner, xyz), with sRGB `colors` at their corners if the file has any.

    A face whose `texture` is not -1 is also multiplied by that one of the RGBA `images`, at its `uv`.
    `opacity` is each face's own, from 0 to 1, and is None if neither faces nor images are transparent.
    """

    triangles: NDArray[np.float64]
    colors: NDArray[np.uint8] | None
    texture: NDArray[np.int32]
    uv: NDArray[np.float32]
    images: tuple[NDArray[np.uint8], ...] = ()
    notes: tuple[str, ...] = ()
    opacity: NDArray[np.float32] | None = None

    @cached_property
    def extents(self) -> NDArray[np.float64]:
        return np.array([np.ptp(self.triangles[..., axis]) for axis in range(3)])

    @cached_property
    def plain(self) -> bool:
        """Whether it is all of one colour, or has none."""
        return self.colors is None or (not self.images and bool((self.colors == self.colors[0, 0]).all()))

    def transformed(self, matrix: NDArray) -> "Mesh":
        return replace(self, triangles=(self.triangles.reshape(-1, 3) @ matrix.T).reshape(-1, 3, 3))

    def faces(self, chosen: NDArray) -> "Mesh":
        """A mesh of the faces that an array of indices or a mask picks out."""
        return replace(
            self,
            triangles=self.triangles[chosen],
            colors=None if self.colors is None else self.colors[chosen],
            texture=self.texture[chosen],
            uv=self.uv[chosen],
            opacity=None if self.opacity is None else self.opacity[chosen],
        )

    def without(self, faces: NDArray[np.bool_], *notes: str) -> "Mesh":
        return replace(self.faces(~faces), notes=tuple(dict.fromkeys((*self.notes, *notes))))

    def color_at(self, faces: NDArray, weights: NDArray) -> NDArray[np.float64]:
        """The colour at a point of each of `faces`, given by the `weights` of its three corners."""
        assert self.colors is not None
        return (
            np.einsum("nk,nkc->nc", weights, self.colors[faces]) * self.texel_at(faces, weights)[:, :3] / 255
        )

    def texel_at(self, faces: NDArray, weights: NDArray) -> NDArray[np.uint8]:
        """Like `color_at`, the RGBA of the texture alone. It is opaque white on a face that has none."""
        texels, texture = np.full((len(faces), 4), 255, np.uint8), self.texture[faces]
        for index in np.unique(texture[texture >= 0]):
            image, on = self.images[index], texture == index
            u, v = (np.einsum("nk,nkc->cn", weights[on], self.uv[faces[on]]) % 1).clip(0, 1 - 1e-9)
            texels[on] = image[-1 - (v * len(image)).astype(int), (u * image.shape[1]).astype(int)]
        return texels
