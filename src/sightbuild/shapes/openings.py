"""Telling the mouth of a cup or tube that has no wall thickness from a face that a solid has lost."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sightbuild.shapes.topology import area_vectors, linked, open_edges, welded

_LEAST_RADIUS = 1.0  # In studs. A narrower mouth leaves no room inside its walls.
_MOST_WARP = 0.2  # How far a rim may wave about its plane, as a share of its radius.
_LEAST_TILT = np.radians(30)  # Between the walls and the rim's plane. Faces around a gap lie almost in it.
_WIDE = 0.25  # A rim whose radius is this share of the mesh's length is a mouth however shallow the dish.
_LEVEL = 0.7  # The upward part of a unit normal, beyond which an opening faces up or down.


def mouths(triangles: NDArray) -> Iterator[tuple[NDArray, NDArray, float]]:
    """The centre, outward unit normal and radius of each mouth, for triangles in studs with z up.

    A mouth is a flat rim of open edges from which the walls fall away. A lost triangle, a lost side and a
    missing floor are not mouths.
    """
    vertices = welded(triangles)
    faces, corners = open_edges(vertices)
    if not len(faces):
        return
    starts, stops, opposite = (triangles[faces, (corners + k) % 3] for k in range(3))
    rims = linked(np.column_stack([vertices[faces, corners], vertices[faces, (corners + 1) % 3]]))
    lengths = np.linalg.norm(stops - starts, axis=1)
    long_enough = (np.bincount(rims) >= 4) & (np.bincount(rims, lengths) >= 2 * np.pi * _LEAST_RADIUS)
    order, longest = np.argsort(rims, kind="stable"), np.ptp(triangles, axis=(0, 1)).max()
    bounds = np.concatenate([[0], np.bincount(rims).cumsum()])
    for rim in np.flatnonzero(long_enough):
        edges = order[bounds[rim] : bounds[rim + 1]]
        points, weights = np.vstack([starts[edges], stops[edges]]), np.tile(lengths[edges], 2)
        centre = np.average(points, 0, weights)
        variances, axes = np.linalg.eigh(np.cov(points.T, aweights=weights, ddof=0))
        warp, radius = np.sqrt(abs(variances[:2]) * (1, 2))
        depth = np.average((opposite[edges] - centre) @ axes[:, 0], weights=lengths[edges])
        normal = -np.sign(depth) * axes[:, 0]
        walls = area_vectors(triangles[faces[edges]])
        cosines = abs(walls @ normal) / (np.linalg.norm(walls, axis=1) + 1e-12)
        steep = np.average(cosines, weights=lengths[edges]) < np.cos(_LEAST_TILT)
        facing = normal[2] > _LEVEL or (normal[2] > -_LEVEL and _turns(starts[edges], stops[edges]) > 2)
        flat = radius >= _LEAST_RADIUS and warp <= _MOST_WARP * radius
        if flat and facing and depth and (steep or radius > _WIDE * longest):
            yield centre, normal, radius


def _turns(starts: NDArray, stops: NDArray) -> int:
    """How many directions the edges run in, up to three. A rectangle has two."""
    directions, count = (stops - starts) / np.linalg.norm(stops - starts, axis=1, keepdims=True), 0
    while len(directions) and count < 3:
        directions, count = directions[abs(directions @ directions[0]) < 0.99], count + 1
    return count
