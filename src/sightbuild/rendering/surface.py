"""Coloured triangles to take training pictures of."""

from dataclasses import dataclass

import numpy as np

from sightbuild.errors import BadInput

_MAX_FACES = 20_000  # a finer mesh is thinned, since a picture is too small to show its detail
_THINNED_SIDE = 96
_CREASE_COSINE = 0.8


@dataclass(frozen=True, eq=False)
class Surface:
    """Triangles inside the unit ball, z up and front toward -y.

    `normals` and `colors` (0 to 1; None if the source has none) are indexed by face, corner and axis or
    channel. `rounded` says that the triangles only make sense with those normals, never shaded flat.
    """

    vertices: np.ndarray
    faces: np.ndarray
    normals: np.ndarray
    colors: np.ndarray | None
    rounded: bool = False

    @classmethod
    def from_triangles(cls, triangles: np.ndarray, colors: np.ndarray | None = None) -> "Surface":
        """Triangles that already stand z up, with the sRGB of their corners."""
        faces = np.arange(3 * len(triangles)).reshape(-1, 3)
        vertices = _fit(triangles.reshape(-1, 3), faces)
        side = _THINNED_SIDE if len(faces) > _MAX_FACES else 100_000
        vertices, faces = _weld(vertices, faces, 2 / side)
        whole = (faces != np.roll(faces, 1, axis=1)).all(axis=1)
        return cls._make(vertices, faces[whole], None if colors is None else colors[whole], rounded=False)

    @classmethod
    def from_cells(
        cls, cells: np.ndarray, rgb: np.ndarray | None = None, aspect: float = 1.2, smooth: bool = False
    ) -> "Surface":
        """The skin of a grid indexed x, y, z, whose cells are `aspect` times as tall as they are wide."""
        corners, owners = _skin(np.asarray(cells, bool))
        vertices, quads = _weld(corners.reshape(-1, 3), np.arange(corners.size // 3).reshape(-1, 4), 1)
        if smooth:
            vertices = _relax(vertices, quads)
        faces = quads[:, [[0, 1, 2], [0, 2, 3]]].reshape(-1, 3)
        colors = None if rgb is None else np.repeat(rgb[tuple(owners.T)], 6, axis=0).reshape(-1, 3, 3)
        return cls._make(_fit(vertices * (1, 1, aspect), faces), faces, colors, smooth)

    @classmethod
    def _make(
        cls, vertices: np.ndarray, faces: np.ndarray, rgb: np.ndarray | None, rounded: bool
    ) -> "Surface":
        a, b, c = vertices[faces.T]
        areas = np.cross(b - a, c - a)
        blended = _sum_at(faces.ravel(), np.repeat(areas, 3, axis=0))
        if rounded:
            blended = _sum_at(faces.ravel(), np.repeat(blended[faces].sum(axis=1), 3, axis=0))
        flat, normals = _unit(areas)[:, None], _unit(blended)[faces]
        creased = (normals * flat).sum(axis=2, keepdims=True) < (0 if rounded else _CREASE_COSINE)
        return cls(
            np.ascontiguousarray(vertices, np.float32),
            np.ascontiguousarray(faces, np.int32),
            np.ascontiguousarray(np.where(creased, flat, normals), np.float32),
            None if rgb is None else np.ascontiguousarray(rgb / 255, np.float32),
            rounded,
        )


def _fit(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    used = vertices[faces.ravel()]
    if not len(used) or not np.isfinite(used).all() or not np.ptp(used, axis=0).any():
        raise BadInput("There is nothing to draw: the shape is empty, or its coordinates are not finite.")
    low, high = used.min(axis=0), used.max(axis=0)
    return (vertices - (low + high) / 2) * (2 / np.linalg.norm(high - low))


def _weld(vertices: np.ndarray, faces: np.ndarray, spacing: float) -> tuple[np.ndarray, np.ndarray]:
    """Merge the used vertices that round to the same point of a lattice."""
    used = vertices[faces.ravel()]
    keys = np.rint(used / spacing).astype(np.int64) @ (1, 1 << 20, 1 << 40)
    _, index, counts = np.unique(keys, return_inverse=True, return_counts=True)
    return _sum_at(index, used) / counts[:, None], index.reshape(faces.shape)


def _skin(cells: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The corners of each exposed cell face, anticlockwise from outside, and the cell behind it."""
    padded, corners, owners = np.pad(cells, 1), [], []
    for axis in range(3):
        out, u, v = np.roll(np.eye(3), -axis, axis=0)
        square = np.array([0 * u, u, u + v, v])
        for sign, quad in ((1, square + out), (-1, square[::-1])):
            at = np.argwhere(cells & ~np.roll(padded, -sign, axis)[1:-1, 1:-1, 1:-1])
            corners.append(at[:, None] + quad)
            owners.append(at)
    return np.concatenate(corners), np.concatenate(owners)


def _relax(vertices: np.ndarray, quads: np.ndarray) -> np.ndarray:
    """Iron out the steps. Each pull inward is followed by a push outward, so thin parts keep their girth."""
    start, end = quads.ravel(), np.roll(quads, 1, axis=1).ravel()
    degree, moved = np.bincount(start)[:, None], vertices
    for rate in (0.6, -0.55) * 5:
        moved = moved + rate * (_sum_at(start, moved[end]) / degree - moved)
    return vertices + np.clip(moved - vertices, -0.45, 0.45)


def _sum_at(index: np.ndarray, rows: np.ndarray) -> np.ndarray:
    return np.column_stack([np.bincount(index, column) for column in rows.T])


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-20)
