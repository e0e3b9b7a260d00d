"""Measures of a mesh's triangles, and how they connect, whether or not the file shares their vertices."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components

if TYPE_CHECKING:
    from scipy.spatial import ConvexHull

_HULL_POINTS = 100_000
_WELD_STEPS = 2**20  # Along the longest side. Corners within one step are one vertex.


def area_vectors(triangles: NDArray) -> NDArray[np.float64]:
    """Each triangle's normal, as long as its area."""
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]) / 2


def boxes(triangles: NDArray) -> tuple[NDArray, NDArray]:
    """The lowest and the highest corner of each triangle's bounding box."""
    a, b, c = triangles.swapaxes(0, 1)
    return np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)


def extents(triangles: NDArray) -> NDArray:
    return np.array([np.ptp(triangles[..., axis]) for axis in range(3)])


def hull(points: NDArray) -> "ConvexHull":
    """The convex hull of points moved to their mean. They may be flat, or few."""
    from scipy.spatial import ConvexHull

    some = points[:: 1 + len(points) // _HULL_POINTS] - points.mean(0)
    return ConvexHull(
        np.vstack([np.unique(some, axis=0), np.zeros((4, points.shape[1]))]), qhull_options="QJ"
    )


def is_rectangle(points: NDArray) -> bool:
    """Whether the outline of some points in a plane nearly fills a rectangle, however it is turned."""
    outline = hull(points)
    corners = outline.points[outline.vertices]
    across = outline.equations[:: 1 + len(outline.equations) // 200, :2]
    areas = np.ptp(corners @ across.T, axis=0) * np.ptp(corners @ (across[:, ::-1] * (1, -1)).T, axis=0)
    return bool(outline.volume > 0.97 * areas.min())


def welded(triangles: NDArray) -> NDArray[np.intp]:
    """A vertex number for each corner of each triangle."""
    points = triangles.reshape(-1, 3)
    steps = (points - points.min(0)) * (_WELD_STEPS / max(np.ptp(points, axis=0).max(), 1e-300))
    keys = np.ravel_multi_index(tuple((steps + 0.4937).astype(np.intp).T), (_WELD_STEPS + 1,) * 3)
    return np.unique(keys, return_inverse=True)[1].reshape(-1, 3)


def linked(groups: NDArray) -> NDArray[np.int32]:
    """For each row of vertex numbers, such as a triangle or an edge, the number of its connected piece."""
    starts, stops = groups[:, :-1].ravel(), groups[:, 1:].ravel()
    graph = sparse.coo_array((np.ones(len(starts), bool), (starts, stops)), (groups.max() + 1,) * 2)
    return connected_components(graph, directed=False)[1][groups[:, 0]]


def open_edges(vertices: NDArray) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The triangle and the first corner of each edge that only one triangle has, not counting its copies."""
    ordered = np.sort(vertices, axis=1)
    order = np.lexsort(ordered.T)
    fresh = np.diff(ordered[order], axis=0, prepend=-1).any(1)
    faces = order[fresh & np.diff(ordered[order]).all(1)]
    starts, stops = vertices[faces], np.roll(vertices[faces], -1, 1)
    keys = np.minimum(starts, stops) * (vertices.max() + 1) + np.maximum(starts, stops)
    _, first, counts = np.unique(keys, return_index=True, return_counts=True)
    rows, corners = np.divmod(first[counts == 1], 3)
    return faces[rows], corners
