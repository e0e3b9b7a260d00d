"""Wavefront OBJ, with the colours and textures of its MTL files."""

import re
import unicodedata
from array import array
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sightbuild.shapes.meshes import common
from sightbuild.shapes.meshes.common import Companions, Part, Unreadable

MAX_MATERIALS_MB = 20
_PASSED_OVER = (
    "vn vp g o s mg usemap maplib lod bevel c_interp d_interp shadow_obj trace_obj ctech stech "
    "cstype deg bmat step curv2 parm trim hole scrv sp end con"
)
_NO_SURFACE = frozenset(_PASSED_OVER.split())
_EXPECTED = {
    "v": "a vertex of three finite numbers, such as 'v 0 1.5 -2'",
    "vt": "texture coordinates, such as 'vt 0.5 1'",
    "f": "a face of three or more vertex numbers, such as 'f 1 2 3'",
}
_MAP_OPTIONS = re.compile(r"(?:-(?:imfchan\s+\w|[a-z]+(?:\s+(?:on|off|[-+.\d]+)(?=\s))+)\s+)*", re.IGNORECASE)


class _Obj:
    def __init__(self, companions: Companions, by_blender: bool) -> None:
        self.companions, self.by_blender = companions, by_blender
        self.points, self.uv, self.tints = array("d"), array("f"), array("f")
        self.corners, self.corner_uv = array("i"), array("i")
        self.faces = array("i")  # the corner count, material and line of each
        self.libraries: dict[str, None] = {}
        self.materials = {"": 0}
        self.material = 0

    def read(self, keyword: str, line: str, number: int) -> None:
        words = line.partition("#")[0].split()[1:]
        if keyword == "v":
            values = common.point(words)
            self.points.extend(values[:3])
            self.tints.extend(values[3:6] if len(values) >= 6 else (-1, -1, -1))
        elif keyword == "vt":
            self.uv.extend((float(words[0]), float(words[1]) if len(words) > 1 else 0))
        elif keyword == "f" and len(words) >= 3:
            self._face(words)
            self.faces.extend((len(words), self.material, number))
            common.check_triangles(len(self.corners) - len(self.faces) // 3 * 2)
        elif keyword == "usemtl":
            self.material = self.materials.setdefault(_plain(_rest(line)), len(self.materials))
        elif keyword == "mtllib":
            self.libraries[_rest(line)] = None
        elif keyword in ("l", "p", "curv", "surf") or (
            keyword == "f" and len(words) == 2 and self.by_blender
        ):
            # Many published Blender models have their loose edges as faces of two corners.
            self.companions.note("Left out its points, lines and free-form patches: only faces are read.")
        elif keyword not in _NO_SURFACE:
            raise ValueError

    def _face(self, words: list[str]) -> None:
        """Negative numbers count back from the last vertex so far."""
        for word in words:
            vertex, _, rest = word.partition("/")
            index, uv = int(vertex), int(rest.partition("/")[0] or 0)
            self.corners.append(index - 1 if index >= 0 else len(self.points) // 3 + index)
            self.corner_uv.append(uv - 1 if uv >= 0 else len(self.uv) // 2 + uv)


def read(data: bytes, companions: Companions) -> Iterator[Part]:
    common.check_triangles(data.count(b"\nf "))
    obj = _Obj(companions, b"# Blender" in data[:100])
    for number, line in _statements(data):
        keyword = line.split(maxsplit=1)[0].lower()
        try:
            obj.read(keyword, line, number)
        except (ValueError, IndexError, OverflowError):
            raise common.malformed(number, line, _EXPECTED.get(keyword, "an OBJ statement")) from None
    return _parts(obj) if obj.faces else iter(())


def _statements(data: bytes) -> Iterator[tuple[int, str]]:
    """Lines without the comments, joined where a backslash continues them."""
    held = ""
    for number, line in common.lines(data):
        if line.endswith("\\") and not line.startswith("#"):
            held += f"{line[:-1]} "
            common.check_line(len(held), number)
        elif held or not line.startswith("#"):
            yield number, held + line
            held = ""
    if held:
        raise Unreadable("it is cut short", number)


def _rest(line: str) -> str:
    return "".join(line.split(maxsplit=1)[1:])


def _plain(name: str) -> str:
    """A material's name, however its accents and spaces were typed."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def _parts(obj: _Obj) -> Iterator[Part]:
    points, tints = np.reshape(obj.points, (-1, 3)), common.unit_colors(np.reshape(obj.tints, (-1, 3)))
    corners, corner_uv, uv = np.asarray(obj.corners), np.asarray(obj.corner_uv), np.reshape(obj.uv, (-1, 2))
    counts, materials, numbers = np.reshape(obj.faces, (-1, 3)).T
    if (absent := (corners < 0) | (corners >= len(points))).any():
        number = numbers[np.searchsorted(counts.cumsum(), absent.argmax(), "right")]
        raise Unreadable("this face uses a vertex that does not exist", number, "Correct that line.")
    triangles, faces = common.triangulate(points, corners, counts)
    order = np.argsort(materials[faces], kind="stable")
    groups = np.split(
        triangles[order], np.searchsorted(materials[faces][order], range(1, len(obj.materials)))
    )
    colors, textures = _materials(obj)
    texture = cache(lambda name: obj.companions.image(obj.companions.read(name)))
    for name, group in zip(obj.materials, groups, strict=True):
        vertices, at = corners[group], corner_uv[group]
        if not len(group):
            continue
        mapped = name in textures and at.min() >= 0 and at.max() < len(uv)
        if mapped and (image := texture(textures[name])) is not None:
            yield Part(points[vertices], np.ones(3), image, uv[at])
        elif (tints[vertices, 0] >= 0).all():
            yield Part(points[vertices], tints[vertices])
        else:
            if colors and name and name not in colors:
                obj.companions.note(f"No MTL file defines {name[:200]!r}, so its colour is left out.")
            yield Part(points[vertices], colors.get(name))


def _materials(obj: _Obj) -> tuple[dict[str, NDArray | None], dict[str, str]]:
    """Each material's diffuse colour and texture file."""
    colors: dict[str, NDArray | None] = {}
    textures = {}
    # One statement may list several files, but exporters also write a single name with spaces in it.
    listed = (file for line in obj.libraries for file in re.split(r'(?i)(?:(?<=\.mtl)|(?<=\.mtl"))\s+', line))
    size = 0
    for file in dict.fromkeys(listed):
        name, data = "", obj.companions.read(file) or b""
        if (size := size + len(data)) > MAX_MATERIALS_MB * 2**20:
            raise common.too_large(f"{MAX_MATERIALS_MB} MB of materials")
        try:
            for number, line in common.lines(data):
                keyword, rest = line.split(maxsplit=1)[0].lower(), _rest(line)
                if keyword == "newmtl":
                    colors.setdefault(name := _plain(rest), None)
                elif keyword == "map_kd" and rest:
                    textures[name] = _MAP_OPTIONS.sub("", rest, count=1)
                elif keyword == "kd" and not rest.startswith(("spectral", "xyz")):
                    colors[name] = _diffuse(rest, number, line)
        except Unreadable as error:
            raise Unreadable(f"in its materials, {file!r}{error}".removesuffix("."), cure="") from None
    return colors, textures


def _diffuse(text: str, number: int, line: str) -> NDArray:
    words = text.partition("#")[0].split()
    try:
        return common.unit_colors(np.array(common.point(words * 3 if len(words) == 1 else words)[:3]))
    except ValueError:
        raise common.malformed(number, line, "a colour such as 'Kd 1 0.5 0'") from None
