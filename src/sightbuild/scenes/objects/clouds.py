"""Thinning and clustering point clouds."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree


def thinned(points: np.ndarray, cell: float) -> tuple[np.ndarray, np.ndarray]:
    """The index of one point in each occupied cell of a grid, and for each point the number of its cell."""
    cells = np.floor((points - points.min(axis=0)) / cell).astype(np.int64)
    _, first, number = np.unique(cells @ (1 << 40, 1 << 20, 1), return_index=True, return_inverse=True)
    return first, number


def clusters(points: np.ndarray, link: float) -> np.ndarray:
    """A cluster number for each point. Points within `link` of each other share a cluster."""
    first, number = thinned(points, link / 2)
    pairs = KDTree(points[first]).query_pairs(link, output_type="ndarray")
    graph = coo_array((np.ones(len(pairs), bool), pairs.T), (len(first), len(first)))
    return connected_components(graph, directed=False)[1][number]
