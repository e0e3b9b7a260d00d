import numpy as np
import pytest
from scipy.spatial import ConvexHull

from sightbuild.bricks import all_parts, part_numbered
from sightbuild.bricks.mesh import body_triangles, is_crease, mesh_of


def volume(part):
    return np.linalg.det(body_triangles(part, 1.0).corners).sum() / 6


def test_every_mesh_is_closed_and_holds_the_volume_of_its_solids():
    for part in all_parts():
        assert all(min(face.neighbours) >= 0 for face in mesh_of(part)), part
        solids = sum(ConvexHull(solid).volume for solid in part.solids)
        assert volume(part) == pytest.approx(solids, rel=0.01), part


@pytest.mark.parametrize("turn", range(4))
def test_a_mesh_turns_with_its_part(turn):
    part = part_numbered("3298").turned(turn)
    corners, normals, _ = body_triangles(part, 1.0)
    assert np.allclose(np.unique(corners.reshape(-1, 3), axis=0), sorted(part.solids[0]), atol=1e-3)
    outward = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    assert np.allclose(outward / np.linalg.norm(outward, axis=1, keepdims=True), normals[:, 0], atol=1e-3)


@pytest.mark.parametrize(
    ("number", "surfaces"), [("3001", 6), ("3040b", 7), ("60477", 7), ("2420", 8), ("11477", 8), ("98138", 3)]
)
def test_lines_run_only_between_the_faces_that_one_sees(number, surfaces):
    mesh = mesh_of(part_numbered(number))
    assert len({face.surface for face in mesh}) == surfaces
    assert any(is_crease(mesh, mesh[0], edge) for edge in range(len(mesh[0].corners)))
