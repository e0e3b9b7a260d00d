"""Leaving out of a mesh what a viewer would not draw: invisible faces, cut-outs and painted shadows."""

import numpy as np
from numpy.typing import NDArray

from sightbuild.messages import Message
from sightbuild.shapes.mesh import Mesh
from sightbuild.shapes.topology import area_vectors

_INVISIBLE = 0.02  # Glass is more opaque than this.
_CUT_OUT = 0.1  # Where a texture is less opaque than this, its face has a hole.
_SHADOW_OPACITY, _SHADOW_BRIGHTNESS = 0.95, 90
_NEAR_GROUND = 0.05  # As a share of the model's height.
_THIN = 0.015  # A shadow may be a slab this thick, as a share of the model's length.
_DETAIL = 150  # Faces with cut-outs are divided until this many edges span the mesh.
_MOST_PIECES = 200_000
_PROBES = np.array([(i + 1 / 3, j + 1 / 3, 4 - i - j + 1 / 3) for i in range(5) for j in range(5 - i)]) / 5
_QUARTERS = np.array([
    [(2, 0, 0), (1, 1, 0), (1, 0, 1)], [(1, 1, 0), (0, 2, 0), (0, 1, 1)],
    [(1, 0, 1), (0, 1, 1), (0, 0, 2)], [(1, 1, 0), (0, 1, 1), (1, 0, 1)],
]) / 2  # fmt: skip

_SHADOW = Message("mesh-shadow-left-out", "Left out the transparent shadow under the model.")
_UNSEEN = Message("mesh-transparent-left-out", "Left out the surfaces that are fully transparent.")


def opaque_part(mesh: Mesh) -> Mesh:
    """What can be seen of a mesh with z up. Glass stays, and so does a mesh that is all transparent."""
    if mesh.opacity is None:
        return mesh
    for faces_of, note in ((_shadows, _SHADOW), (_invisible, _UNSEEN)):
        if (faces := faces_of(mesh)).any() and not faces.all():
            mesh = mesh.without(faces, note)
    divided = _divided(mesh)
    holes = _masked(divided)
    holes[holes] = (
        divided.texel_at(np.flatnonzero(holes), np.full((holes.sum(), 3), 1 / 3))[:, 3] < 255 * _CUT_OUT
    )
    return divided.without(holes) if holes.any() and not holes.all() else mesh


def _masked(mesh: Mesh) -> NDArray[np.bool_]:
    """The faces whose texture has transparent areas."""
    return np.array([image[..., 3].min() < 255 * _CUT_OUT for image in mesh.images] + [False])[mesh.texture]


def _invisible(mesh: Mesh) -> NDArray[np.bool_]:
    assert mesh.opacity is not None
    return mesh.opacity < _INVISIBLE


def _shadows(mesh: Mesh) -> NDArray[np.bool_]:
    """Level faces at the foot of the model, of a material that is dark or empty and lets the ground show."""
    assert mesh.opacity is not None
    heights = mesh.triangles[..., 2]
    level = np.ptp(heights, axis=1) <= _THIN * mesh.extents.max()
    low = level & (heights[:, 0] <= heights.min() + _NEAR_GROUND * mesh.extents[2])
    # A material that is also used higher up is the model's own.
    material = mesh.texture * 256 + (mesh.opacity * 255).astype(int)
    shadows = np.zeros(len(low), bool)
    for each in np.setdiff1d(material[low], material[~low]):
        faces = np.flatnonzero(material == each)
        probed = faces[:: 1 + len(faces) // 1000].repeat(len(_PROBES))
        weights = np.tile(_PROBES, (len(probed) // len(_PROBES), 1))
        opacity = mesh.opacity[probed] * mesh.texel_at(probed, weights)[:, 3] / 255
        brightness = mesh.color_at(probed, weights).max(1) @ opacity / (opacity.sum() + 1e-9)
        shadows[faces] = opacity.max() < _SHADOW_OPACITY or (
            opacity.mean() < _SHADOW_OPACITY and brightness < _SHADOW_BRIGHTNESS
        )
    return shadows


def _divided(mesh: Mesh) -> Mesh:
    """The mesh with its masked faces quartered until they are small enough to follow their cut-outs."""
    least_area = (mesh.extents.max() / _DETAIL) ** 2
    while True:
        split = _masked(mesh) & (np.linalg.norm(area_vectors(mesh.triangles), axis=1) > least_area)
        if not split.any() or _masked(mesh).sum() + 3 * split.sum() > _MOST_PIECES:
            return mesh
        pieces = mesh.faces(np.concatenate([np.flatnonzero(~split), np.flatnonzero(split).repeat(4)]))
        for name in ("triangles", "uv", "colors"):
            values = getattr(mesh, name)
            quarters = (_QUARTERS @ values[split, None]).reshape(-1, *values.shape[1:])
            getattr(pieces, name)[(~split).sum() :] = quarters
        mesh = pieces
