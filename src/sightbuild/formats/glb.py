"""The finished model as binary glTF: metres, +Y up, and one mesh for each turned part and colour."""

import json
import struct
from typing import Any

import numpy as np

from sightbuild.bricks import PLATES_PER_LAYER, Block, Build, Library, Part, colors
from sightbuild.bricks.mesh import body_triangles, plate_height, stud_triangles

_GAP = 0.0125  # in studs, on each side of a part, to show the seams
_FLOAT, _UNSIGNED_INT, _VERTICES, _INDICES = 5126, 5125, 34962, 34963
_CLEAR = "trans clear"


def encode(build: Build) -> bytes:
    """Our (x, y, z) is stored as (x, z, -y), so the front faces +Z. Removable scaffolds are left out."""
    blocks = [(brick, brick.color) for brick in build.bricks]
    blocks += [(block, _CLEAR) for column in build.scaffolds if column.stays for block in column.blocks]
    meshes = _numbered([(block.part, color) for block, color in blocks])
    materials = _numbered([color for _, color in meshes])
    buffer = _Buffer()
    parts = _numbered([part for part, _ in meshes])
    shapes = {part: buffer.add_shape(_vertices(part, build.library)) for part in parts}
    nodes = [
        {"mesh": meshes[block.part, color], "translation": _translation(block, build.library)}
        for block, color in blocks
    ]
    document = {
        "asset": {"version": "2.0", "generator": "sightbuild"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(nodes)))}],
        "nodes": nodes,
        "meshes": [{"primitives": [shapes[part] | {"material": materials[c]}]} for part, c in meshes],
        "materials": [_material(color) for color in materials],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    chunks = _chunk(b"JSON", text + b" " * (-len(text) % 4)) + _chunk(b"BIN\0", bytes(buffer.data))
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def _numbered(keys: list[Any]) -> dict[Any, int]:
    return {key: number for number, key in enumerate(dict.fromkeys(keys))}


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack("<I4s", len(data), kind) + data


def _translation(block: Block, library: Library) -> list[float]:
    height = block.level * library.height_mm / PLATES_PER_LAYER
    return [round(mm / 1000, 7) for mm in (block.x * library.pitch_mm, height, -block.y * library.pitch_mm)]


def _material(color: str | None) -> dict[str, Any]:
    """glTF's colour factors are linear, where ours are sRGB."""
    shares = [value / 255 for value in colors.rgb(color)]
    linear = [round(v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4, 5) for v in shares]
    known = colors.find(color)
    alpha, mode = (0.4, "BLEND") if known and known.transparent else (1, "OPAQUE")
    surface = {"baseColorFactor": [*linear, alpha], "metallicFactor": 0, "roughnessFactor": 0.35}
    return {"name": color or colors.DEFAULT_COLOR, "pbrMetallicRoughness": surface, "alphaMode": mode}


def _vertices(part: Part, library: Library) -> np.ndarray:
    """A position in metres and a normal for each corner of the triangles of a part and its studs."""
    plate = plate_height(library)
    body, stud = body_triangles(part, plate), stud_triangles()
    size = np.array([part.nx, part.ny, part.plates * plate])
    corners = [_GAP + body.corners * (1 - np.array([2, 2, 1]) * _GAP / size)]
    corners += [stud.corners + np.array([x + 0.5, y + 0.5, z * plate]) for x, y, z in part.studs]
    normals = np.concatenate([body.normals, *[stud.normals] * len(part.studs)])
    vertices = np.stack([np.concatenate(corners) * library.pitch_mm / 1000, normals], axis=2)
    return (vertices[..., [0, 2, 1]] * (1, 1, -1)).reshape(-1, 6).astype("<f4")


class _Buffer:
    """The binary chunk, with the views and accessors that describe it."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[dict[str, Any]] = []
        self.accessors: list[dict[str, Any]] = []

    def add_shape(self, vertices: np.ndarray) -> dict[str, Any]:
        """Store triangles, given as rows of position and normal. Returns a primitive with no material."""
        distinct, indices = np.unique(vertices, axis=0, return_inverse=True)
        points, normals = map(self._add_vectors, np.hsplit(distinct, 2))
        layout = {"componentType": _UNSIGNED_INT, "type": "SCALAR", "count": indices.size}
        return {
            "attributes": {"POSITION": points, "NORMAL": normals},
            "indices": self._add(indices.astype("<u4").tobytes(), _INDICES, layout),
        }

    def _add_vectors(self, vectors: np.ndarray) -> int:
        layout = {"componentType": _FLOAT, "type": "VEC3", "count": len(vectors)}
        bounds = {"min": vectors.min(axis=0).tolist(), "max": vectors.max(axis=0).tolist()}
        return self._add(vectors.tobytes(), _VERTICES, layout | bounds)

    def _add(self, data: bytes, target: int, layout: dict[str, Any]) -> int:
        self.accessors.append({"bufferView": len(self.views)} | layout)
        self.views.append(
            {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data), "target": target}
        )
        self.data += data
        return len(self.accessors) - 1
