import numpy as np
import pytest
import trimesh
from scipy import ndimage

from sightbuild.bricks import LEGO, Library

# Arms of three lengths along +x, +y and +z, which no turn takes to their mirror image.
ARMS = ((0, 0, 0), (20, 4, 4.8)), ((0, 0, 0), (4, 12, 4.8)), ((0, 0, 0), (4, 4, 9.6))
Z_TO_Y = trimesh.transformations.rotation_matrix(-np.pi / 2, (1, 0, 0))


def arm_cells():
    cells = np.zeros((20, 12, 8), bool)
    cells[:, :4, :4] = cells[:4, :, :4] = cells[:4, :4] = True
    return cells


@pytest.mark.parametrize("suffix", [".stl", ".PLY", ".Obj", ".glb"])
@pytest.mark.parametrize("unit", [1e-6, 1, 25400])
def test_every_format_is_upright_unmirrored_and_true_in_any_unit(load, boxes, suffix, unit):
    mesh = boxes(*ARMS).apply_translation((-70, 31, -500)).apply_scale(unit * (100 if unit < 1 else 1))
    if suffix.lower() in (".obj", ".glb"):
        mesh.apply_transform(Z_TO_Y)
    assert np.array_equal(load(suffix, mesh).cells, arm_cells())


@pytest.mark.parametrize("up", ["x", "-x", "+Y", "-y", "z", "-z"])
def test_up_turns_meshes_and_grids_alike(load, boxes, up):
    cubic = Library("cubes", LEGO.parts, 8, 8)
    cells = load(".stl", boxes(*ARMS).apply_scale((1, 1, 1 / 1.2)), up=up, library=cubic).cells
    assert np.array_equal(cells, load(".npy", arm_cells(), up=up).cells)
    assert cells.shape[2] == {"x": 20, "y": 12, "z": 8}[up[-1].lower()]
    assert cells[..., 0].sum() > cells[..., -1].sum() or "-" in up


@pytest.mark.parametrize(("size", "dims"), [(1, (1, 1, 1)), (12, (12, 12, 10)), (48, (48, 48, 40))])
def test_a_ball_keeps_its_proportions_volume_and_symmetry(load, size, dims):
    cells = load(".stl", trimesh.creation.icosphere(3), size=size).cells
    assert cells.shape == dims
    assert size == 1 or cells.mean() == pytest.approx(np.pi / 6, rel=0.07)
    assert np.array_equal(cells, cells[::-1])
    assert np.array_equal(cells, cells[:, ::-1])


@pytest.mark.parametrize("fault", ["gaps", "inside out", "some flipped", "two-sided", "doubled"])
def test_a_faulty_ring_is_solid_and_keeps_its_hole(load, fault):
    ring = trimesh.creation.torus(7, 3)
    clean, faces = load(".stl", ring).cells, ring.faces
    chosen = np.random.default_rng(0).random(len(faces)) < 0.5
    faces = {
        "gaps": np.delete(faces, np.s_[::15], 0),
        "inside out": faces[:, ::-1],
        "some flipped": np.where(chosen[:, None], faces, faces[:, ::-1]),
        "two-sided": np.vstack([faces, faces[:, ::-1]]),
        "doubled": np.vstack([faces, faces]),
    }[fault]
    cells = load(".stl", trimesh.Trimesh(ring.vertices, faces, process=False)).cells
    assert not cells[7:13, 8:12].any()
    assert (cells & clean).sum() / (cells | clean).sum() > 0.88


def test_a_box_with_no_floor_is_solid_but_a_cup_is_not(load, boxes):
    box = boxes(((0, 0, 0), (10, 10, 6)))
    box.update_faces(box.face_normals[:, 2] > -0.5)
    assert load(".stl", box).cells.all()
    cup = trimesh.creation.revolve([(0, 0), (5, 0), (5, 10), (4.8, 10), (4.8, 0.2), (0, 0.2)])
    cells = load(".stl", cup).cells
    assert not cells[5:15, 5:15, 2:].any()
    assert ndimage.label(cells)[1] == 1


@pytest.mark.parametrize("seed", range(6))
def test_thin_slanting_legs_reach_the_ground_and_stay_joined(load, boxes, seed):
    rng = np.random.default_rng(seed)
    tops = [(x, y, 8) for x in (1, 9) for y in (1, 9)]
    legs = [
        trimesh.creation.cylinder(0.02, segment=(top, (*top[:2] + rng.normal(0, 1, 2), 0))) for top in tops
    ]
    cells = load(".stl", trimesh.util.concatenate([boxes(((0, 0, 8), (10, 10, 8.05))), *legs])).cells
    assert ndimage.label(cells)[1] == 1
    assert ndimage.label(cells[..., 0])[1] == 4


@pytest.mark.parametrize(("up", "dims"), [("z", (20, 10, 2)), ("y", (20, 1, 8))])
def test_a_flat_sheet_is_as_thin_as_can_hold_together(load, up, dims):
    cells = load(".obj", "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4", up=up).cells
    assert (cells.shape, cells.all()) == (dims, True)


@pytest.mark.parametrize("suffix", [".ply", ".glb", ".obj"])
def test_colours_map_to_common_bricks_and_hidden_cells_are_free(load, boxes, names, suffix):
    mesh = boxes(((0, 0, 0), (5, 6, 6)), ((5, 0, 0), (10, 6, 6)))
    mesh.visual.vertex_colors = np.uint8([(255, 0, 0, 255)] * 8 + [(0, 0, 255, 255)] * 8)
    shape = load(suffix, mesh)
    assert (names(shape, np.s_[:10]), names(shape, np.s_[10:])) == ({"red"}, {"blue"})
    assert (shape.paint[1:-1, 1:-1, 1:-1] == -1).all()
    assert (shape.paint[:, :, -1] >= 0).all()
    assert names(load(suffix, mesh, palette=["Dark_Red", " navy", "white"])) == {"dark red", "dark blue"}


@pytest.mark.parametrize(
    ("rgb", "name"),
    [
        ((0, 0, 0), "black"),
        ((255, 255, 255), "white"),
        ((56, 78, 46), "dark green"),
        ((139, 69, 19), "reddish brown"),
        ((163, 99, 71), "reddish brown"),
        ((186, 118, 71), "medium nougat"),
        ((211, 144, 103), "medium nougat"),
        ((232, 154, 208), "bright pink"),
        ((255, 255, 0), "yellow"),
        ((255, 128, 0), "orange"),
        ((160, 160, 165), "light bluish grey"),
    ],
)
def test_everyday_colours(load, boxes, names, rgb, name):
    mesh = boxes(((0, 0, 0), (1, 1, 1)))
    mesh.visual.face_colors = (*rgb, 255)
    assert names(load(".ply", mesh, size=2)) == {name}


def test_real_models(shared_data):
    from sightbuild.shapes.load import load_shape

    chair = load_shape(shared_data / "shapes/kenney/furniture/chair.obj").cells
    assert (chair.shape, ndimage.label(chair)[1], ndimage.label(chair[..., 0])[1]) == ((9, 9, 17), 1, 4)
    skinned = load_shape(shared_data / "shapes/quaternius/animals/Alpaca.glb").cells
    assert (skinned.shape, ndimage.label(skinned)[1]) == ((5, 16, 17), 1)
    assert load_shape(shared_data / "shapes/quaternius/draco/GeodesicDome.glb").cells.shape == (20, 20, 10)
    assert load_shape(shared_data / "shapes/mmmm/veh_fire.vox").cells.shape == (24, 58, 20)
