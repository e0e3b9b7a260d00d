"""The finished model as binary glTF: metres, +Y up, and one mesh for each size and colour of block."""

import json
import math
import struct
from itertools import product
from typing import Any

from sightbuild.bricks import Brick, Build, Library, colors

Point = tuple[float, float, float]
Face = list[tuple[Point, Point]]  # a convex polygon's corners, anticlockwise, each with its normal

_STUD_RADIUS, _STUD_HEIGHT, _GAP = 0.3, 0.2125, 0.0125  # in pitches
_STUD_SIDES = 16
_FLOAT, _UNSIGNED_INT, _VERTICES, _INDICES = 5126, 5125, 34962, 34963
_CLEAR = "trans clear"


def encode(build: Build) -> bytes:
    """Our (x, y, z) is stored as (x, z, -y), so the front faces +Z. Removable scaffolds are left out."""
    blocks = [(brick, brick.color) for brick in build.bricks]
    blocks += [(block, _CLEAR) for column in build.scaffolds if column.stays for block in column.blocks]
    meshes = _numbered([(block.nx, block.ny, color) for block, color in blocks])
    materials = _numbered([color for _, _, color in meshes])
    buffer = _Buffer()
    sizes = _numbered([(nx, ny) for nx, ny, _ in meshes])
    shapes = {(nx, ny): buffer.add_shape(_faces(nx, ny, build.library)) for nx, ny in sizes}
    nodes = [
        {"mesh": meshes[block.nx, block.ny, color], "translation": _translation(block, build.library)}
        for block, color in blocks
    ]
    document = {
        "asset": {"version": "2.0", "generator": "sightbuild"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(nodes)))}],
        "nodes": nodes,
        "meshes": [{"primitives": [shapes[nx, ny] | {"material": materials[c]}]} for nx, ny, c in meshes],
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


def _translation(block: Brick, library: Library) -> list[float]:
    millimetres = block.x * library.pitch_mm, block.z * library.height_mm, -block.y * library.pitch_mm
    return [round(value / 1000, 7) for value in millimetres]


def _material(color: str | None) -> dict[str, Any]:
    """glTF's colour factors are linear, where ours are sRGB."""
    shares = [value / 255 for value in colors.rgb(color)]
    linear = [round(v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4, 5) for v in shares]
    alpha, mode = (0.4, "BLEND") if color == _CLEAR else (1, "OPAQUE")
    surface = {"baseColorFactor": [*linear, alpha], "metallicFactor": 0, "roughnessFactor": 0.35}
    return {"name": color or colors.DEFAULT_COLOR, "pbrMetallicRoughness": surface, "alphaMode": mode}


def _faces(nx: int, ny: int, library: Library) -> list[Face]:
    """A block at the origin, in metres on our own axes. A hairline gap shows the seams."""
    pitch, height = library.pitch_mm / 1000, library.height_mm / 1000
    gap = _GAP * pitch
    outline = [
        (gap, gap),
        (nx * pitch - gap, gap),
        (nx * pitch - gap, ny * pitch - gap),
        (gap, ny * pitch - gap),
    ]
    outward = [(0, -1), (1, 0), (0, 1), (-1, 0)]
    faces = _prism(outline, [(normal, normal) for normal in outward], gap, height)
    angles = [math.tau * k / _STUD_SIDES for k in range(_STUD_SIDES)]
    ring = [(math.cos(angle), math.sin(angle)) for angle in angles]
    smooth = list(zip(ring, ring[1:] + ring[:1], strict=True))
    for i, j in product(range(nx), range(ny)):
        circle = [
            (pitch * (i + 0.5 + _STUD_RADIUS * x), pitch * (j + 0.5 + _STUD_RADIUS * y)) for x, y in ring
        ]
        faces += _prism(circle, smooth, height, height + _STUD_HEIGHT * pitch)
    return faces


def _prism(outline: list[tuple[float, float]], normals: list[Any], low: float, high: float) -> list[Face]:
    """A closed prism. `normals` gives each side's normal at its two ends."""
    faces: list[Face] = [
        [((x, y, high), (0, 0, 1)) for x, y in outline],
        [((x, y, low), (0, 0, -1)) for x, y in reversed(outline)],
    ]
    for start, end, (first, second) in zip(outline, outline[1:] + outline[:1], normals, strict=True):
        corners = (start, low, first), (end, low, second), (end, high, second), (start, high, first)
        faces.append([((x, y, z), (u, v, 0)) for (x, y), z, (u, v) in corners])
    return faces


class _Buffer:
    """The binary chunk, with the views and accessors that describe it."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[dict[str, Any]] = []
        self.accessors: list[dict[str, Any]] = []

    def add_shape(self, faces: list[Face]) -> dict[str, Any]:
        corners = _numbered([corner for face in faces for corner in face])
        fans = [(face[0], face[k], face[k + 1]) for face in faces for k in range(1, len(face) - 1)]
        indices = [corners[corner] for triangle in fans for corner in triangle]
        points, normals = zip(*corners, strict=True)
        layout = {"componentType": _UNSIGNED_INT, "type": "SCALAR", "count": len(indices)}
        return {
            "attributes": {"POSITION": self._add_vectors(points), "NORMAL": self._add_vectors(normals)},
            "indices": self._add(struct.pack(f"<{len(indices)}I", *indices), _INDICES, layout),
        }

    def _add_vectors(self, vectors: tuple[Point, ...]) -> int:
        data = b"".join(struct.pack("<3f", x, z, -y) for x, y, z in vectors)
        axes = list(zip(*struct.iter_unpack("<3f", data), strict=True))
        bounds = {"min": [min(axis) for axis in axes], "max": [max(axis) for axis in axes]}
        return self._add(
            data, _VERTICES, {"componentType": _FLOAT, "type": "VEC3", "count": len(vectors)} | bounds
        )

    def _add(self, data: bytes, target: int, layout: dict[str, Any]) -> int:
        self.accessors.append({"bufferView": len(self.views)} | layout)
        self.views.append(
            {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data), "target": target}
        )
        self.data += data
        return len(self.accessors) - 1
