import numpy as np
import pytest
import trimesh

from sightbuild.errors import BadInput
from sightbuild.rendering.pictures import Surface, photo, sketch
from sightbuild.rendering.raster import RenderCamera, rasterize


def chair():
    cells = np.zeros((8, 8, 14), bool)
    cells[::7, ::7, :5] = cells[:, :, 5] = cells[:, 7, 5:] = True
    return cells


@pytest.mark.parametrize("draw", [photo, sketch])
@pytest.mark.parametrize("smooth", [False, True])
def test_pictures_follow_the_seed(draw, smooth):
    surface = Surface.from_cells(chair(), np.full((8, 8, 14, 3), 90, np.uint8), smooth=smooth)
    pictures = [draw(surface, np.random.default_rng(seed), 96) for seed in (0, *range(30))]
    assert {(picture.mode, picture.size) for picture in pictures} == {("RGB", (96, 96))}
    assert pictures[0] == pictures[1]
    assert len({picture.tobytes() for picture in pictures}) == 30


def test_sketches_are_dark_lines_on_white():
    surface, rng = Surface.from_cells(chair()), np.random.default_rng(0)
    for _ in range(30):
        grey = np.asarray(sketch(surface, rng).convert("L"))
        assert np.median(grey) == 255
        assert 0.005 < (grey < 200).mean() < 0.4


def test_cells_keep_their_proportions_and_face_outward():
    surface = Surface.from_cells(np.ones((2, 4, 5), bool), aspect=1.2)
    size = np.ptp(surface.vertices, axis=0)
    assert size / size[0] == pytest.approx([1, 2, 3])
    assert ((surface.normals * surface.vertices[surface.faces]).sum(axis=2) > 0).all()


def test_the_front_view_is_not_mirrored():
    x, y, depth = RenderCamera.orbit(0, 0, 0).project(np.array([[0.1, -0.2, 0.3]], np.float32), 10)
    assert (x, y, depth) == pytest.approx((1, -3, 2 / 10))


@pytest.mark.parametrize("closeness", [0, 0.4])
def test_framing_fills_the_asked_share(closeness):
    surface = Surface.from_cells(chair())
    camera = RenderCamera.orbit(130, 25, closeness).framing(surface.vertices, 0.8, np.ones(2))
    _, shown, _ = rasterize(camera.project(surface.vertices, 200), surface.faces, 200)
    assert np.ptp(np.argwhere(shown >= 0), axis=0).max() == pytest.approx(160, abs=3)


def test_a_mesh_keeps_its_colours():
    triangles = trimesh.creation.box().triangles
    assert (Surface.from_triangles(triangles, np.tile([255, 0, 0], (12, 3, 1))).colors == (1, 0, 0)).all()


def test_an_empty_shape_is_refused():
    with pytest.raises(BadInput, match="nothing to draw"):
        Surface.from_cells(np.zeros((3, 3, 3), bool))
