"""Telling that a mesh was saved with another axis up than its format's usual one."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import ConvexHull, QhullError

from sightbuild.shapes.topology import area_vectors

_TOUCHING = 0.01  # Of the mesh's length, from its lowest point or from a plane through the origin.
_BURIED = 0.15  # Of its height, below the origin.
_FLAT = 0.15  # Of its length. A thinner thing is always steadier lying down, so that tells nothing.
_TIPPY, _STEADY = 0.05, 0.15  # See `_steadiness`.


def other_axis_up(triangles: NDArray, usual: int, other: int) -> Literal["surely", "perhaps", "no"]:
    """Whether the mesh stands on its `other` axis.

    Modellers set a thing on a plane through the origin. It surely does if it rests on that axis's plane, is
    sunk through the `usual` one's, and is steadier that way. It perhaps does if it would only tip over.
    """
    low, high = triangles.min((0, 1)), triangles.max((0, 1))
    length = (high - low).max()
    rests = abs(low) < _TOUCHING * length
    if (rests[usual] and not rests[other]) or (high - low)[other] < _FLAT * length:
        return "no"
    sample = (triangles[:: 1 + len(triangles) // 50_000] - low) / length
    weights = np.linalg.norm(area_vectors(sample), axis=1) + 1e-300
    centre = np.average(sample.mean(1), 0, weights)
    feet = [
        (triangles[triangles[..., k] < low[k] + _TOUCHING * length] - low) / length for k in (usual, other)
    ]
    as_usual, turned = _steadiness(feet[0], centre, usual), _steadiness(feet[1], centre, other)
    if rests[other] and -low[usual] > _BURIED * (high - low)[usual] and as_usual < min(turned, _STEADY):
        return "surely"
    return "perhaps" if as_usual < _TIPPY and turned > _STEADY else "no"


def _steadiness(feet: NDArray, centre: NDArray, axis: int) -> float:
    """How far the centre is within the outline of the feet, over its height."""
    try:
        edges = ConvexHull(np.delete(feet, axis, 1)).equations
    except QhullError:  # It stands on a point or a line.
        return 0.0
    return float(-(edges @ [*np.delete(centre, axis), 1]).max() / max(centre[axis], _TOUCHING))
