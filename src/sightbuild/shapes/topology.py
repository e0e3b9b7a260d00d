"""How a mesh's triangles connect, whether or not the file shares their vertices."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components

_WELD_STEPS = 2**20  # Along the longest side. Corners within one step are one vertex.


def area_vectors(triangles: NDArray) -> NDArray[np.float64]:
    """Each triangle's normal, as long as its area."""
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]) / 2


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
