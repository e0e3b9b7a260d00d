"""Files whose subject must survive, and ordinary models that must lose nothing."""

import io

import numpy as np
import pytest
import trimesh
from PIL import Image
from scipy import ndimage
from trimesh.creation import cylinder, icosphere, revolve
from trimesh.transformations import rotation_matrix
from trimesh.util import concatenate
from trimesh.visual.material import PBRMaterial

LEGS = [((x, y, 0), (x + 0.5, y + 0.5, 4)) for x in (-2, 1.5) for y in (-2, 1.5)]
CHAIR = ((-2, -2, 3.75), (2, 2, 4.25)), ((-2, 1.5, 4), (2, 2, 9)), *LEGS
CORNERS = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
CUBE_OBJ = trimesh.creation.box().export(file_type="obj")
both_kinds = pytest.mark.parametrize("fine", [False, True])


def sheet(half, z=0.0):
    return trimesh.Trimesh(CORNERS * half + (0, 0, z), [(0, 1, 2), (0, 2, 3)])


def bumpy():
    ground = sheet(40).subdivide().subdivide().subdivide()
    ground.vertices[:, 2] = -np.random.default_rng(0).random(len(ground.vertices)) * 0.2
    return ground


def wall():
    return sheet(50).apply_transform(rotation_matrix(np.pi / 2, (1, 0, 0))).apply_translation((0, 50, 50))


def codes(shape):
    return [note.code for note in shape.notes]


EXTRAS = {
    "vast sheet": (lambda: sheet(100), "ground"),
    "small sheet": (lambda: sheet(4), "ground"),
    "sunk into it": (lambda: sheet(30, 0.3), "ground"),
    "turned": (lambda: sheet(30).subdivide().apply_transform(rotation_matrix(0.5, (0, 0, 1))), "ground"),
    "off centre": (lambda: sheet(30).apply_translation((28, 28, 0)), "ground"),
    "slab": (lambda: trimesh.creation.box(bounds=((-40, -40, -1), (40, 40, 0))), "ground"),
    "disc": (lambda: revolve([(0, 0), (50, 0)]), "ground"),
    "thick slab": (lambda: trimesh.creation.box(bounds=((-20, -20, -3), (20, 20, 0))), "ground"),
    "board": (lambda: trimesh.creation.box(bounds=((-10, -10, -0.2), (10, 10, 0))), "ground"),
    "round slab": (lambda: cylinder(30, 1).apply_translation((0, 0, -0.5)), "ground"),
    "small disc": (lambda: revolve([(0, 0), (11, 0)]), "ground"),
    "sky box": (lambda: trimesh.creation.box((200, 200, 200)), "surroundings"),
    "dome": (lambda: revolve([(80, 0), (70, 40), (40, 70), (0, 80)]), "surroundings"),
    "room": (lambda: trimesh.creation.box(bounds=((-30, -30, 0), (30, 30, 25))), "surroundings"),
    "far box": (lambda: trimesh.creation.box((3, 3, 3)).apply_translation((900, 0, 0)), "strays"),
    "stray vertex": (lambda: trimesh.Trimesh([(0, 0, 4), (0, 1, 4), (400, 0, 4)], [(0, 1, 2)]), "strays"),
    "bumpy": (bumpy, "ground"),
    "floor and wall": (lambda: concatenate([sheet(50), wall()]), "surroundings"),
    "wall": (wall, "backdrop"),
    "far speck": (lambda: icosphere(1, 0.3).apply_translation((500, 0, 90)), "strays"),
    "near speck": (lambda: icosphere(0, 0.05).apply_translation((0, 0, -2)), "strays"),
    "far triangles": (lambda: concatenate([sheet(0.1, 40), sheet(0.1, -9000)]), "strays"),
}


@pytest.mark.parametrize("extra", EXTRAS)
def test_what_is_not_the_subject_is_left_out_with_a_note(load, boxes, extra):
    make, kind = EXTRAS[extra]
    shape = load(".stl", concatenate([boxes(*CHAIR), make()]))
    assert np.array_equal(shape.cells, load(".stl", boxes(*CHAIR)).cells)
    assert codes(shape) == [f"mesh-{kind}-left-out"]


@pytest.mark.parametrize("degrees", [15, 90, 130])
def test_a_ground_that_is_not_level_is_left_out(load, boxes, degrees):
    turn = rotation_matrix(np.radians(degrees), (1, 0, 0))
    shape = load(".stl", concatenate([boxes(*CHAIR), sheet(40)]).apply_transform(turn))
    assert np.array_equal(shape.cells, load(".stl", boxes(*CHAIR).apply_transform(turn)).cells)
    assert codes(shape) == ["mesh-tilted-ground-left-out"]


def test_a_sign_on_a_foot_keeps_its_letters(load, boxes):
    strokes = [((x, -0.5, 8), (x + 3, 0, 32)) for x in (20, 50, 80)]
    cells = load(".stl", boxes(((0, 0, 0), (100, 4, 40)), ((0, -15, -3), (100, 15, 0)), *strokes)).cells[
        ..., 2:
    ]
    assert ndimage.label(cells[:, cells.any((0, 2)).argmax()])[1] == 3


def test_a_cup_with_a_spoon_in_it_stays_open(load, boxes):
    cup = concatenate([revolve([(0, 0), (4, 0), (5, 10)]), boxes(((-0.3, -0.3, 0), (0.3, 0.3, 14)))])
    assert ndimage.label(load(".stl", cup).cells[..., 8])[1] == 2


ORDINARY = {
    "fruit with a pip": lambda boxes: concatenate([icosphere(2, 10), icosphere(1, 2)]),
    "bowl with a toy": lambda boxes: concatenate([revolve([(0, 0), (20, 0), (40, 30)]), boxes(*CHAIR)]),
    "hat": lambda boxes: concatenate([revolve([(0, 0), (10, 0)]), revolve([(4, 0), (4, 4), (0, 4)])]),
    "rug": lambda boxes: sheet(5),
    "rug with a pattern": lambda boxes: concatenate([sheet(5), sheet(0.5, 0.001)]),
    "table": lambda boxes: concatenate([boxes(*LEGS), sheet(6, 4)]),
    "pizza": lambda boxes: concatenate([cylinder(15, 0.5), icosphere(1, 1).apply_translation((0, 0, 1))]),
    "lid": lambda boxes: concatenate([cylinder(15, 0.3), cylinder(1, 3).apply_translation((0, 0, 1.5))]),
    "own base": lambda boxes: boxes(*CHAIR, ((-8, -8, -0.5), (8, 8, 0))),
    "two chairs": lambda boxes: concatenate([boxes(*CHAIR), boxes(*CHAIR).apply_translation((20, 0, 0))]),
    "door with a knob": lambda boxes: boxes(((0, 0, 0), (10, 0.4, 20)), ((5, -0.3, 9), (5.3, 0, 9.3))),
}


@pytest.mark.parametrize("model", ORDINARY)
def test_an_ordinary_model_loses_nothing(load, boxes, model):
    assert load(".stl", ORDINARY[model](boxes)).notes == ()


@both_kinds
@pytest.mark.parametrize(("backing", "relief"), [(3, 2), (1, 0.3), (8, 0.5), (0, 1)])
@pytest.mark.parametrize("up", ["z", "y"])
def test_a_sign_keeps_its_letters_on_a_backing_that_holds(load, boxes, fine, backing, relief, up):
    strokes = [((x, -14, backing), (x + 1.5, 14, backing + relief)) for x in (-23, 1, 27)]
    board = boxes(((-50, -20, 0), (50, 20, backing))) if backing else sheet(np.array([50, 20, 0]))
    shape = load(".stl", concatenate([board, boxes(*strokes)]), up=up, fine=fine)
    cells = shape.cells if up == "z" else shape.cells[:, ::-1].swapaxes(1, 2)
    assert ndimage.label(cells[..., -1])[1] == 3
    assert cells[..., : 2 if up == "z" else 1].all()
    assert (ndimage.label(cells)[1], shape.notes) == (1, ())


VESSELS = {
    "cup": lambda: revolve([(0, 0), (4, 0), (4, 9)], sections=16),
    "octagonal cup": lambda: revolve([(0, 0), (4, 0), (4, 9)], sections=8),
    "square tub": lambda: revolve([(0, 0), (6, 0), (6, 5)], sections=4),
    "tube": lambda: revolve([(4, 0), (4, 9)]),
    "vase": lambda: revolve([(0, 0), (3, 0), (5, 4), (1.5, 8), (2, 10)]),
    "bowl": lambda: revolve([(0, 0), (2, 0), (4, 1), (5, 4)]),
    "thick bowl": lambda: revolve([(0, 0), (3, 0), (5, 4), (4.5, 4), (2.7, 0.5), (0, 0.5)]),
}


@both_kinds
@pytest.mark.parametrize("vessel", VESSELS)
def test_a_vessel_stays_open_even_with_a_missing_face(load, vessel, fine):
    mesh = VESSELS[vessel]()
    if "bowl" in vessel:
        mesh.update_faces(np.arange(len(mesh.faces)) != 7)
    cells = load(".stl", mesh, fine=fine).cells
    nx, ny, nz = cells.shape
    assert not cells[nx // 2, ny // 2, nz // 3 :].any()
    assert all(ndimage.binary_fill_holes(cells[..., z])[nx // 2, ny // 2] for z in range(nz // 3, nz - 1))
    assert ndimage.label(cells)[1] == 1


@pytest.mark.parametrize("lost", ["side", "one triangle of the top"])
def test_a_box_that_has_lost_a_face_is_solid(load, boxes, lost):
    box = boxes(((0, 0, 0), (10, 10, 6)))
    gone = (
        box.face_normals[:, 0] > 0.5 if lost == "side" else np.arange(12) == box.face_normals[:, 2].argmax()
    )
    box.update_faces(~gone)
    assert load(".stl", box).cells.all()


def textured(mesh, rgba, mode):
    uv = (mesh.vertices[:, :2] - mesh.bounds[0, :2]) / mesh.extents[:2]
    material = PBRMaterial(baseColorTexture=Image.fromarray(np.uint8(rgba)), alphaMode=mode)
    mesh.visual = trimesh.visual.TextureVisuals(uv, material)
    return mesh


def tinted(mesh, rgba, mode="BLEND"):
    mesh.visual = trimesh.visual.TextureVisuals(material=PBRMaterial(baseColorFactor=rgba, alphaMode=mode))
    return mesh


BLOB = np.pad(np.full((8, 8, 4), (0, 0, 0, 255)), ((4, 4), (4, 4), (0, 0)))


@pytest.mark.parametrize(
    "extra",
    [
        lambda: textured(sheet(0.65), BLOB, "BLEND"),
        lambda: tinted(revolve([(0, 0), (0.9, 0)]), (0, 0, 0, 90)),
        lambda: tinted(trimesh.creation.box((1.5, 1.5, 0.01)), (0, 0, 0, 90)),
        lambda: tinted(trimesh.creation.box((5, 5, 5)), (0, 255, 0, 0)),
    ],
)
def test_shadows_and_invisible_boxes_are_left_out(load, boxes, names, extra):
    block = tinted(boxes(((-0.5, -0.5, 0), (0.5, 0.5, 2))), (200, 0, 0, 255), "OPAQUE")
    shape = load(".glb", trimesh.Scene([block, extra()]), up="z")
    assert (shape.cells.shape, shape.cells.all(), names(shape)) == ((10, 10, 17), True, {"red"})
    assert len(shape.notes) == 1


def test_glass_stays(load, boxes):
    pane = tinted(boxes(((0, 0, 1), (1, 1, 2))), (200, 220, 255, 40))
    shape = load(".glb", trimesh.Scene([boxes(((0, 0, 0), (1, 1, 1))), pane]), up="z")
    assert (shape.cells.shape, shape.notes) == ((10, 10, 17), ())


def test_a_cut_out_texture_gives_its_outline(load, folder, names):
    leaf = np.zeros((32, 32, 4), np.uint8)
    leaf[8:24] = 0, 133, 43, 255
    shape = load(".glb", trimesh.Scene([textured(sheet(1), leaf, "MASK")]))
    assert (shape.cells.shape, names(shape)) == ((20, 1, 8), {"green"})
    assert load(".glb", trimesh.Scene([textured(sheet(1), leaf, "OPAQUE")])).cells.shape == (20, 1, 17)
    Image.fromarray(leaf).save(file := io.BytesIO(), "PNG")
    (folder / "leaf.png").write_bytes(file.getvalue())
    (folder / "leaf.mtl").write_text("newmtl m\nmap_Kd leaf.png\nmap_d leaf.png\n")
    square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4"
    assert load(".obj", f"mtllib leaf.mtl\nusemtl m\n{square}").cells.shape == (20, 1, 8)


@pytest.mark.parametrize(
    ("header", "kd", "name"),
    [
        ("# Blender 4.2.0 MTL File: 'None'", "0.68 0.49 0.26", "tan"),
        ("# Blender MTL File: 'a.blend'", "0.956 0.578 0.003", "yellow"),
        ("# Another program", "0.84 0.73 0.55\nd 0", "tan"),
    ],
)
def test_only_blender_writes_linear_colours(load, folder, names, header, kd, name):
    (folder / "paint.mtl").write_text(f"{header}\nnewmtl m\nKd {kd}\n")
    assert names(load(".obj", f"mtllib paint.mtl\nusemtl m\n{CUBE_OBJ}", size=3)) == {name}


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("seed", range(4))
def test_any_heap_of_triangles_gives_a_shape_on_the_ground(load, seed):
    rng = np.random.default_rng(seed)
    for _ in range(25):
        count = rng.integers(1, 12)
        corners = rng.integers(0, 3, (count, 3, 3)) * rng.choice([0.01, 1, 30], (count, 1, 3))
        corners[0, :2] = (0, 0, 0), (1, 0, 0)
        mesh = trimesh.Trimesh(corners.reshape(-1, 3), np.arange(3 * count).reshape(-1, 3), process=False)
        mesh.visual.face_colors = rng.integers(0, 256, (count, 4))
        size, fine = int(rng.choice([1, 2, 5, 12])), bool(rng.integers(2))
        shape = load(".ply", mesh, size=size, fine=fine, hollow=True, base=bool(rng.integers(2)))
        assert shape.cells[..., 0].any()


@both_kinds
def test_shallow_lettering_stands_out_from_the_top_and_side_of_a_block(load, boxes, fine):
    top = [((x, 10, 30), (x + 3, 30, 30.2)) for x in (10, 30)]
    side = [((x, -0.3, 8), (x + 3, 0, 22)) for x in (8, 20, 40)]
    cells = load(".stl", boxes(((0, 0, 0), (60, 40, 30)), *top, *side), fine=fine).cells
    assert (ndimage.label(cells[..., -1])[1], ndimage.label(cells[:, 0])[1]) == (2, 3)
    assert cells[:, 1:, :-1].all()


def test_open_walls_under_a_roof_are_no_vessel(load):
    walls = revolve([(5, 0), (5, 6)], sections=8)
    roof = revolve([(6, 5.5), (0, 10)], sections=8)
    cells = load(".stl", concatenate([walls, roof])).cells
    assert cells[10, 10].all()
