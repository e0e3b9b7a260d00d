"""Deepening the lettering on a sign, a plaque or a block, so that it lasts at the scale of bricks."""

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
_LEAST_BLOCK, _MOST_BLOCK_FACES = 3, 200_000  # In cells; and a mesh of more faces is no plain block.


def deepened(mesh: Mesh, cell: NDArray) -> Mesh:
    """The mesh with each step of its relief at least one `cell` (x, y, z, in the mesh's units) deep.

    One that lies down also gets a backing two layers thick, which holds it together. A thicker or upright
    mesh is changed only if it has one colour, since colours show lettering by themselves.
    """
    extents = mesh.extents
    axis, plain = int(extents.argmin()), mesh.plain
    if extents[axis] > _FLAT * extents.max():
        return _with_raised_faces(mesh, cell) if plain and (extents > _LEAST_BLOCK * cell).all() else mesh
    if not extents[axis] or not (axis == 2 or plain):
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


def _with_raised_faces(mesh: Mesh, cell: NDArray) -> Mesh:
    """A block, or a sign on a foot, whose shallow lettering stands out by one cell."""
    if len(mesh.triangles) > _MOST_BLOCK_FACES:
        return mesh
    triangles = mesh.triangles.copy()
    for axis in range(3):
        levels, areas = _levels(mesh, axis)
        if len(levels) < 3:
            continue
        front, heights = np.delete(mesh.extents, axis).prod(), triangles[..., axis]
        for outer, inner, sign in ((-1, -2, 1), (0, 1, -1))[: 1 if axis == 2 else 2]:
            beyond, depth = sign * (heights - levels[inner]), abs(levels[outer] - levels[inner])
            if beyond.max() < min(cell[axis], 1.1 * depth) and areas[outer] < front / 2 < areas[inner]:
                heights += sign * beyond.clip(0) * (cell[axis] / depth - 1)
        if axis < 2:
            _deepen_board(heights, levels, areas > front / 2, cell[axis])
    return replace(mesh, triangles=triangles)


def _deepen_board(heights: NDArray, levels: NDArray, wide: NDArray[np.bool_], cell: float) -> None:
    """Give an upright board on a wider foot, and its shallow lettering, whole cells of their own.

    `heights` are the corners' positions across the board, and `wide` marks the `levels` that are its faces.
    """
    low, high, faces = heights.min(), heights.max(), levels[wide]
    if len(faces) != 2:
        return
    knots = levels[(levels > faces[0] - cell) & (levels < faces[1] + cell)]
    if not 2 < len(knots) <= _MOST_LEVELS or min(knots[0] - low, high - knots[-1]) < cell:
        return
    step = (high - low) / round((high - low) / cell)
    lines = np.concatenate([[0], np.maximum(1, (np.diff(knots) / step).round()).cumsum()])
    moved = low + step * (lines + round(((knots[0] + knots[-1]) / 2 - low) / step - lines[-1] / 2))
    if low < moved[0] and moved[-1] < high:
        heights[:] = np.interp(heights, [low, *knots, high], [low, *moved, high])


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
