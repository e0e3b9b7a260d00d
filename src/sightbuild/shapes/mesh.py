"""Triangles with their colours."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Mesh:
    """`triangles` (face, corner, xyz), with sRGB `colors` at their corners if the file has any.

    A face whose `texture` is not -1 is also multiplied by that one of the `images`, at its `uv`.
    """

    triangles: NDArray[np.float64]
    colors: NDArray[np.uint8] | None
    texture: NDArray[np.int32]
    uv: NDArray[np.float32]
    images: tuple[NDArray[np.uint8], ...] = ()
    notes: tuple[str, ...] = ()

    @cached_property
    def extents(self) -> NDArray[np.float64]:
        return np.array([np.ptp(self.triangles[..., axis]) for axis in range(3)])

    def transformed(self, matrix: NDArray) -> "Mesh":
        return replace(self, triangles=(self.triangles.reshape(-1, 3) @ matrix.T).reshape(-1, 3, 3))

    def color_at(self, faces: NDArray, weights: NDArray) -> NDArray[np.float64]:
        """The colour at a point of each of `faces`, given by the `weights` of its three corners."""
        assert self.colors is not None
        rgb = np.einsum("nk,nkc->nc", weights, self.colors[faces])
        texture = self.texture[faces]
        for index in np.unique(texture[texture >= 0]):
            image, on = self.images[index], texture == index
            u, v = (np.einsum("nk,nkc->cn", weights[on], self.uv[faces[on]]) % 1).clip(0, 1 - 1e-9)
            rgb[on] *= image[-1 - (v * len(image)).astype(int), (u * image.shape[1]).astype(int)] / 255
        return rgb
