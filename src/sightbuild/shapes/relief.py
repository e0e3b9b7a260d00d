"""Deepening the lettering on a flat sign or plaque, so that it lasts at the scale of bricks."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from sightbuild.shapes.mesh import Mesh
from sightbuild.shapes.topology import area_vectors

_FLAT = 0.2  # A flat thing's thickness, as a share of its length.
_STEPPED = 0.7  # The least share of its front and back that must lie in level planes.
_SAME_LEVEL = 2e-4  # As a share of its length.
_LEAST_AREA = 0.003  # Of a level, as a share of the front.
_MOST_LEVELS = 5


def deepened(mesh: Mesh, cell: NDArray) -> Mesh:
    """A flat mesh with each step of its relief at least one `cell` (x, y, z, in the mesh's units) deep.

    One that lies down also gets a backing two layers thick, which holds it together. Any other mesh is
    returned as it is, and so is an upright one whose colours already show its lettering.
    """
    extents = mesh.extents
    axis = int(extents.argmin())
    plain = mesh.colors is None or (not mesh.images and (mesh.colors == mesh.colors[0, 0]).all())
    if not 0 < extents[axis] <= _FLAT * extents.max() or not (axis == 2 or plain):
        return mesh
    levels, areas = _levels(mesh, axis)
    if not 2 <= len(levels) <= _MOST_LEVELS:
        return mesh
    least = np.ones(len(levels) - 1)
    least[0] += axis == 2
    if len(levels) == 2:
        if areas.min() > areas.max() / 2:
            return mesh
        least += 1  # The letters stand on a sheet with no thickness, which takes a cell of its own.
    depths = np.diff(levels) / cell[axis]
    steps = np.maximum(least, depths.round()) * cell[axis]
    if (depths >= least).all() or steps.sum() > extents.max() / 2:
        return mesh
    triangles = mesh.triangles.copy()
    heights = triangles[..., axis]
    heights += np.interp(heights, levels, np.concatenate([[0], steps.cumsum()]) - levels)
    return replace(mesh, triangles=triangles)


def _levels(mesh: Mesh, axis: int) -> tuple[NDArray, NDArray]:
    """The positions along `axis` of the planes in which the mesh's front and back lie, and their areas."""
    heights, tolerance = mesh.triangles[..., axis], _SAME_LEVEL * mesh.extents.max()
    areas = abs(area_vectors(mesh.triangles)[:, axis])
    level = np.ptp(heights, axis=1) < tolerance
    if areas[level].sum() <= _STEPPED * areas.sum():
        return np.zeros(0), np.zeros(0)
    order = heights[level, 0].argsort()
    heights, areas = heights[level, 0][order], areas[level][order]
    plane = (np.diff(heights, prepend=heights[0]) > tolerance).cumsum()
    totals = np.bincount(plane, areas)
    large = totals > _LEAST_AREA * np.delete(mesh.extents, axis).prod()
    return np.bincount(plane, heights * areas)[large] / totals[large], totals[large]
