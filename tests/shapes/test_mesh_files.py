import contextlib
import struct

import numpy as np
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st

from sightbuild.errors import BadInput
from sightbuild.shapes.mesh_files import parse_mesh

POINTS = [(0, 0, 0), (2, 0, 0), (2, 1, 0), (0, 1, 0), (0, 0, 3)]
FACES = [(0, 3, 2, 1), (0, 1, 4), (1, 2, 4), (2, 3, 4), (3, 0, 4)]
OBJ = "".join(f"v {x} {y} {z}\n" for x, y, z in POINTS) + "f 1 4 3 2\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n"
PLY_HEAD = (
    "ply\nformat {} 1.0\nelement vertex 5\nproperty float x\nproperty float y\nproperty float z\n"
    "element face 5\nproperty list uchar int vertex_indices\nend_header\n"
)
PLY = PLY_HEAD.format("ascii") + "".join(
    " ".join(map(str, row)) + "\n" for row in (*POINTS, *((len(face), *face) for face in FACES))
)
PYRAMID = trimesh.Trimesh(POINTS, [(0, 3, 2), (0, 2, 1), *FACES[1:]], process=False)
STL = PYRAMID.export(file_type="stl_ascii")
BINARY_STL = PYRAMID.export(file_type="stl")
SQUARE = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"


def binary_ply(order):
    rows = [struct.pack(f"{order}3f", *point) for point in POINTS]
    rows += [struct.pack(f"{order}B{len(face)}i", len(face), *face) for face in FACES]
    return PLY_HEAD.format(f"binary_{'big' if order == '>' else 'little'}_endian").encode() + b"".join(rows)


def parse(suffix, content, files=None):
    return parse_mesh(
        f"m{suffix}", content.encode() if isinstance(content, str) else content, (files or {}).get
    )


def volume(mesh):
    return np.linalg.det(mesh.triangles).sum() / 6


@pytest.mark.parametrize(("suffix", "text"), [(".obj", OBJ), (".ply", PLY), (".stl", STL)])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" ", " \t").replace("\n", " \n\n  "),
        lambda text: text.upper().rstrip(),
    ],
)
def test_text_as_editors_save_it(suffix, text, change):
    assert volume(parse(suffix.upper(), change(text))) == pytest.approx(2)


@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        (".obj", f"# Blender v2.67\n{OBJ}f 1 5"),
        (".ply", binary_ply("<")),
        (".ply", binary_ply(">") + b"\n"),
        (".stl", b"solid caf\xe9".ljust(80) + BINARY_STL[80:] + b"\r\n"),
        (
            ".obj",
            b"# caf\xe9, with no mtllib \\\n" + OBJ.replace("f 1 2 5", "f 1//1 \\\n2/ 5 # tip").encode(),
        ),
    ],
)
def test_other_spellings(suffix, content):
    assert volume(parse(suffix, content)) == pytest.approx(2)


def test_negative_numbers_count_back_from_their_own_line():
    text = "".join(f"v 0 0 {z}\nv 1 0 {z}\nv 0 1 {z}\nf -3 -2 -1\n" for z in (0, 5))
    assert parse(".obj", text).triangles[:, 0, 2].tolist() == [0, 5]


@pytest.mark.parametrize("axes", [(0, 1, 2), (1, 0, 2), (0, 2, 1), (2, 0, 1)])
def test_a_concave_face_keeps_its_gap_and_its_winding(axes):
    outline = np.array([(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3)])
    points = np.pad(outline, ((0, 0), (0, 1)))[:, axes]
    a, b, c = parse(
        ".obj", "".join(f"v {x} {y} {z}\n" for x, y, z in points) + "f 1 2 3 4 5 6 7 8"
    ).triangles.swapaxes(0, 1)
    areas = np.cross(b - a, c - a) / 2
    assert abs(areas).sum() == 7
    assert areas.sum(0).tolist() == (np.cross(points, np.roll(points, -1, 0)).sum(0) / 2).tolist()


def test_materials_and_textures_are_found_as_windows_names_them(load, folder, flag, names):
    (folder / "Maps").mkdir()
    (folder / "Maps" / "my flag.png").write_bytes(flag)
    (folder / "other.mtl").write_text("newmtl plain\nKd 1 1 0\n")
    (folder / "My Paint.MTL").write_text(
        "\ufeffnewmtl Material #1\r\nKd 0 0 0\r\n"
        "map_Kd -s 1 1 1 -clamp on C:\\Users\\me\\maps\\My Flag.PNG\r\n"
    )
    text = f"mtllib my paint.mtl other.mtl\n{SQUARE}usemtl Material #1\nf 1/1 2/2 3/3 4/4\n"
    shape = load(".obj", text + "v 2 0 0\nv 2 1 0\nusemtl plain\nf 2 5 6 3\n")
    assert [names(shape, np.s_[x, 0, z]) for x, z in ((2, -1), (2, 0), (15, 0))] == [
        {"red"},
        {"blue"},
        {"yellow"},
    ]
    assert shape.notes == ()


def test_a_ply_texture(flag):
    head = "ply\nformat ascii 1.0\ncomment TextureFile A b.png\nelement vertex 3\n"
    head += "".join(f"property float {name}\n" for name in "xyzst")
    head += "element face 1\nproperty list uchar int vertex_index\nend_header\n"
    mesh = parse(".ply", head + "0 0 0 0 .1\n1 0 0 0 .1\n0 1 0 0 .9\n3 0 1 2", {"A b.png": flag})
    assert mesh.color_at(np.zeros(2, int), np.eye(3)[1:]).round().tolist() == [[0, 0, 200], [200, 0, 0]]


def test_what_is_left_out_is_said():
    files = {"a.mtl": b"newmtl m\nKd 1 0 0\nmap_Kd a.png", "a.png": b"damaged"}
    mesh = parse(".obj", f"mtllib a.mtl\nmtllib b.mtl\n{SQUARE}usemtl m\nf 1/1 2/2 3/3\nl 1 4", files)
    assert [word in note for word, note in zip(("lines", "b.mtl", "texture"), mesh.notes, strict=True)] == [
        True
    ] * 3
    assert mesh.colors[0, 0].tolist() == [255, 0, 0]


def test_a_mesh_cannot_read_outside_its_folder(load, folder):
    (outside := folder.parent / "private.mtl").write_text("newmtl m\nKd 1 0 0\n")
    (folder / "link.mtl").symlink_to(outside)
    for name in ("../private.mtl", outside, "link.mtl", "a" * 300):
        shape = load(".obj", f"mtllib {name}\nusemtl m\n{OBJ}", size=2)
        assert (shape.paint, len(shape.notes)) == (None, 1)


@pytest.mark.parametrize(
    ("suffix", "content", "cause"),
    [
        (".obj", OBJ.replace("v 2 1 0", "v 2 nan 0"), "line 3: .*finite"),
        (".obj", OBJ.replace("v 2 1 0", "v 2 1e999 0"), "line 3: .*finite"),
        (".obj", OBJ.replace("v 2 1 0", "v 2,5 1 0"), "line 3: .*'v 2,5 1 0'"),
        (".obj", OBJ.replace("v 2 1 0", "v 2 1"), "line 3"),
        (".obj", OBJ.replace("f 1 2 5", "f 1 2"), "line 7"),
        (".obj", OBJ.replace("f 1 2 5", "f 1 2 6"), "line 7: .*does not exist"),
        (".obj", OBJ.replace("f 1 2 5", "f 1 2 0"), "line 7: .*does not exist"),
        (".obj", OBJ + "<html>", "line 11"),
        (".obj", "mtllib bad.mtl\n" + OBJ, "'bad.mtl', line 2: .*colour"),
        (".obj", OBJ.encode("utf-16"), "UTF-8"),
        (".obj", "v 0 0 0", "empty"),
        (".obj", "v 1 1 1\nf 1 1 1", "no measurable size"),
        (".obj", "v 1 1 1\nf" + " 1" * 10_001, "10,000 corners"),
        (".obj", b"\nf 1 2 3" * 2_000_001, "2,000,000 triangles"),
        (".stl", b"", "empty"),
        (".stl", bytes(84), "empty"),
        (".stl", BINARY_STL[:-1], "declares 6 triangles but holds 5"),
        (".stl", BINARY_STL[:96] + struct.pack("<f", np.inf) + BINARY_STL[100:], "not finite"),
        (".stl", STL.replace("vertex 0.0", "vertex nan", 1), "line 4: .*finite"),
        (".stl", STL.replace("endloop", "vertex 1 1 1", 1), "line 7: expected 'endloop'"),
        (".stl", STL[: STL.index("endfacet")], "cut short"),
        (".stl", STL.encode("utf-16"), "UTF-8"),
        (".ply", PLY.replace("2 1 0\n", "2 inf 0\n"), "line 12: .*not finite"),
        (".ply", PLY.replace("2 1 0\n", "2 1\n"), "line 12"),
        (".ply", PLY.replace("3 0 1 4", "3 0 1 5"), "line 16: .*does not exist"),
        (".ply", PLY.replace("face 5", "face 6"), "cut short"),
        (".ply", PLY.replace("face 5", "face 4"), "line 19"),
        (".ply", PLY.replace("face 5", "face 0"), "no faces"),
        (".ply", PLY.replace("face 5", "face 9000000"), "limit"),
        (".ply", binary_ply("<")[:-3], "cut short"),
        (".ply", OBJ, "no PLY header"),
    ],
    ids=lambda value: str(value)[:24] if len(value) < 60 else "file",
)
def test_refusals(suffix, content, cause):
    with pytest.raises(BadInput, match=rf"^m\{suffix}.*{cause}"):
        parse(suffix, content, {"bad.mtl": b"newmtl m\nKd red"})


SEEDS = [
    (".obj", f"mtllib a\n{SQUARE}usemtl m\nf 1/1 3/2 2/3 4/4\n{OBJ}".encode()),
    (".ply", PLY.encode()),
    (".ply", binary_ply("<")),
    (".stl", STL.encode()),
    (".stl", BINARY_STL),
    (".glb", PYRAMID.export(file_type="glb")),
]
WORDS = [
    b"",
    b" ",
    b"\n",
    b"\\\n",
    b"-",
    b"9" * 12,
    b"nan",
    b"1e200",
    b"/",
    b"list uchar ",
    b"\xff\xff\xff\x7f",
]
EDITS = st.tuples(st.floats(0, 1), st.integers(0, 6), st.sampled_from(WORDS) | st.binary(max_size=4))


@settings(max_examples=400)
@given(st.sampled_from(SEEDS), st.lists(EDITS, min_size=1, max_size=3))
def test_a_damaged_file_is_read_or_refused(seed, edits):
    suffix, data = seed
    for share, cut, new in edits:
        at = int(share * len(data))
        data = data[:at] + new + data[at + cut :]
    with contextlib.suppress(BadInput):
        assert np.isfinite(parse(suffix, data).triangles).all()


def test_materials_are_found_however_accents_are_stored_and_missing_ones_are_named(load, folder, names):
    (folder / "cafe\u0301.mtl").write_text("newmtl cafe\u0301\xa0red\nKd 1 0 0\n", encoding="utf-8")
    shape = load(".obj", f"mtllib caf\xe9.mtl\nusemtl caf\xe9 red\n{OBJ}usemtl other\nf 1 2 5\n")
    assert "red" in names(shape)
    assert shape.notes == ("No MTL file defines 'other', so its colour is left out.",)


def test_many_missing_files_get_few_notes():
    assert len(parse(".obj", "".join(f"mtllib {k}.mtl\n" for k in range(100)) + OBJ).notes) == 13


@pytest.mark.parametrize(
    ("suffix", "content", "code", "line"),
    [
        (".obj", OBJ + "f 1 2 {9}\n", "mesh-damaged", 11),
        (".obj", "v 0 0 0\n", "mesh-empty", None),
        (".obj", OBJ.encode("utf-16"), "mesh-not-utf8", None),
        (".stl", "\n<!DOCTYPE html><p>Log in", "mesh-not-downloaded", None),
        (".stl", BINARY_STL[:-50], "mesh-cut-short", None),
        (".ply", PLY.replace("vertex 5", "vertex 99999999"), "mesh-too-large", None),
    ],
)
def test_a_refusal_has_a_code_its_file_and_its_line(suffix, content, code, line):
    with pytest.raises(BadInput) as caught:
        parse(suffix, content)
    data = caught.value.message.data
    assert (caught.value.code, data["file"], data["line"]) == (code, f"m{suffix}", line)
