import base64
import contextlib
import json
import struct

import DracoPy
import numpy as np
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st

from sightbuild import formats
from sightbuild.bricks import Brick, Build
from sightbuild.errors import BadInput
from sightbuild.shapes.mesh_files import parse_mesh

CUBE = trimesh.creation.box(bounds=((0, 0, 0), (1, 1, 1)))
COMPONENTS = {"uint8": 5121, "uint16": 5123, "float32": 5126}
QUARTER_TURN = [0, 0, 0.5**0.5, 0.5**0.5]


class Document:
    """A glTF file that holds a unit cube."""

    def __init__(self, *nodes, **keys):
        self.blob = b""
        self.json = {
            "accessors": [],
            "bufferViews": [],
            "buffers": [{}],
            "nodes": list(nodes) or [{"mesh": 0}],
        }
        self.primitive = {"attributes": {"POSITION": self.add(CUBE.vertices)}}
        self.primitive["indices"] = self.add(CUBE.faces.reshape(-1, 1), "uint16")
        self.json |= {"meshes": [{"primitives": [self.primitive]}], "scenes": [{"nodes": [0]}], **keys}

    def view(self, data):
        self.json["bufferViews"].append({"buffer": 0, "byteOffset": len(self.blob), "byteLength": len(data)})
        self.blob += data + bytes(-len(data) % 4)
        return len(self.json["bufferViews"]) - 1

    def add(self, rows, kind="float32", **keys):
        rows = np.array(rows, kind)
        shape = {"count": len(rows), "type": {1: "SCALAR", 16: "MAT4"}.get(n := rows.shape[1], f"VEC{n}")}
        view = {"bufferView": self.view(rows.tobytes()), "componentType": COMPONENTS[kind]}
        self.json["accessors"].append(view | shape | keys)
        return len(self.json["accessors"]) - 1

    def parse(self):
        text = json.dumps(self.json).encode()
        chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(self.blob), b"BIN")
        head = struct.pack("<4sII", b"glTF", 2, 12 + len(chunks) + len(self.blob))
        return parse_mesh("m.glb", head + chunks + self.blob, {}.get)


def measure(mesh):
    """The lowest corner, the highest corner and the volume."""
    points = mesh.triangles.reshape(-1, 3)
    return np.round([*points.min(0), *points.max(0), np.linalg.det(mesh.triangles).sum() / 6], 3).tolist()


def test_every_instance_counts_and_mirrored_ones_stay_solid():
    document = Document(
        {"children": [1, 2], "matrix": [2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 7, 1]},
        {"mesh": 0, "translation": [5, 0, 0], "rotation": QUARTER_TURN, "scale": [3, 1, 1], "camera": 0},
        {"mesh": 0, "scale": [-1, 1, 1]},
        {"mesh": 0, "translation": [99, 0, 0], "name": "in no scene"},
    )
    assert measure(document.parse()) == [-2, 0, 7, 10, 3, 8, 8]


def test_gpu_instances():
    document = Document({"mesh": 0, "scale": [1, 2, 1]})
    attributes = {"TRANSLATION": document.add([(0, 0, 0), (0, 4, 0), (3, 0, 0)])}
    document.json["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": {"attributes": attributes}}
    assert measure(document.parse()) == [0, 0, 0, 4, 10, 1, 6]


def skinned():
    document = Document({"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {}, {"translation": [0, 5, 0]})
    binds = [np.eye(4).ravel(), trimesh.transformations.translation_matrix((0, -1, 0)).T.ravel()]
    document.json["skins"] = [{"joints": [1, 2], "inverseBindMatrices": document.add(binds)}]
    document.json["scenes"] = [{"nodes": [0, 1, 2]}]
    document.primitive["attributes"] |= {
        "JOINTS_0": document.add([(y, 0, 0, 0) for y in CUBE.vertices[:, 1]], "uint8"),
        "WEIGHTS_0": document.add([(255, 0, 0, 0)] * 8, "uint8", normalized=True),
    }
    return document


def test_a_skinned_mesh_follows_its_joints_and_not_its_node():
    assert measure(skinned().parse()) == [0, 0, 0, 1, 5, 1, 5]


def test_interleaved_quantised_and_sparse_positions():
    document = Document()
    padded = np.pad(CUBE.vertices * 65535, ((0, 0), (0, 1)))
    document.primitive["attributes"]["POSITION"] = document.add(
        padded, "uint16", normalized=True, type="VEC3"
    )
    document.json["bufferViews"][-1]["byteStride"] = 8
    assert measure(document.parse()) == [0, 0, 0, 1, 1, 1, 1]
    document = Document()
    indices = {"bufferView": document.view(b"\7"), "componentType": 5121}
    values = {"bufferView": document.view(np.float32([1, 1, 4]).tobytes())}
    document.json["accessors"][0]["sparse"] = {"count": 1, "indices": indices, "values": values}
    assert document.parse().extents.tolist() == [1, 1, 4]


@pytest.mark.parametrize(("mode", "order"), [(5, (0, 1, 3, 2)), (6, (0, 1, 2, 3))])
def test_strips_and_fans(mode, order):
    document = Document()
    square = np.array([(0, 0, 3), (1, 0, 3), (1, 1, 3), (0, 1, 3)])[list(order)]
    document.json["meshes"][0]["primitives"] = [
        {"mode": mode, "attributes": {"POSITION": document.add(square)}}
    ]
    assert measure(document.parse()) == [0, 0, 3, 1, 1, 3, 1]


def test_draco():
    document = Document(extensionsRequired=["KHR_draco_mesh_compression"])
    data = DracoPy.encode(CUBE.vertices * 2, CUBE.faces)
    draco = {"bufferView": document.view(data), "attributes": {"POSITION": 0}}
    document.primitive["extensions"] = {"KHR_draco_mesh_compression": draco}
    assert measure(document.parse()) == [0, 0, 0, 2, 2, 2, 8]
    document.json["bufferViews"][-1]["byteLength"] = 20
    with pytest.raises(BadInput, match="Draco"):
        document.parse()


def textured(flag, **use):
    material = {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, **use}}}
    document = Document(materials=[material], textures=[{"source": 0}])
    document.json["images"] = [{"bufferView": document.view(flag)}]
    document.primitive["attributes"]["TEXCOORD_0"] = document.add([(0.7, 0.2)] * 8)
    document.primitive["material"] = 0
    return document


@pytest.mark.parametrize(
    ("change", "rgb"),
    [({}, [200, 0, 0]), ({"offset": [0, 0.5]}, [0, 0, 200]), ({"rotation": -np.pi / 2}, [0, 0, 200])],
)
def test_textures_run_down_from_the_top(flag, change, rgb):
    mesh = textured(flag, extensions={"KHR_texture_transform": change}).parse()
    assert mesh.color_at(np.zeros(1, int), np.eye(3)[:1]).round().tolist() == [rgb]


def test_our_own_glb_comes_back_with_its_colours(load, names):
    build = Build(tuple(Brick(0, 0, z, 2, 4, "dark blue" if z < 3 else "orange") for z in range(6)))
    shape = load(".glb", formats.encode(build, "glb"))
    assert (names(shape, np.s_[..., :7]), names(shape, np.s_[..., 10:])) == ({"dark blue"}, {"orange"})


def test_text_gltf_with_its_buffer_inside_or_beside(load, folder):
    document = Document()
    (folder / "my data.bin").write_bytes(document.blob)
    for uri in ("my%20data.bin", "data:;base64," + base64.b64encode(document.blob).decode()):
        text = "\ufeff" + json.dumps(document.json | {"buffers": [{"uri": uri}]})
        assert load(".gltf", text, size=6).cells.shape == (6, 6, 5)
    with pytest.raises(BadInput, match=r"needs 'gone\.bin'"):
        load(".gltf", json.dumps(document.json | {"buffers": [{"uri": "gone.bin"}]}))


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (Document({"mesh": 0, "children": [0]}), "include themselves"),
        (Document(*({"children": [k + 1] * 2} for k in range(60)), {"mesh": 0}), "multiply without end"),
        (Document({"mesh": 0, "translation": [0, np.nan, 0]}), "not finite"),
        (Document({"mesh": 3}), r"meshes\[3\]"),
        (Document({}), "empty"),
        (Document(extensionsRequired=["EXT_meshopt_compression"]), "needs 'EXT_meshopt_compression'"),
    ],
)
def test_refusals(document, cause):
    with pytest.raises(BadInput, match=cause):
        document.parse()


def places(value):
    for key, item in list(value.items() if isinstance(value, dict) else enumerate(value)):
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


@settings(max_examples=300)
@given(
    st.booleans(), st.integers(0, 999), st.sampled_from([None, -1, 0, 1, 3, 2**40, 0.5, "VEC2", [], {}, [1]])
)
def test_any_wrong_value_is_read_or_refused(flag, skin, place, value):
    document = skinned() if skin else textured(flag)
    found = list(places(document.json))
    holder, key = found[place % len(found)]
    holder[key] = value
    with contextlib.suppress(BadInput):
        assert np.isfinite(document.parse().triangles).all()


def test_morph_targets_count_at_their_default_weights():
    document = Document()
    document.primitive["targets"] = [{"POSITION": document.add(CUBE.vertices * (0, 4, 0))}]
    document.json["meshes"][0]["weights"] = [0.5]
    assert measure(document.parse()) == [0, 0, 0, 1, 3, 1, 3]
