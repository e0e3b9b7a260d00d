"""Wavefront OBJ, with the colours and textures of its MTL files."""

import re
import unicodedata
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sightbuild.messages import Message
from sightbuild.shapes.meshes import common
from sightbuild.shapes.meshes.common import Companions, Primitive, Unreadable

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
            self.companions.note(common.ONLY_FACES)
        elif keyword not in _NO_SURFACE:
            raise ValueError

    def _face(self, words: list[str]) -> None:
        """Negative numbers count back from the last vertex so far."""
        for word in words:
            vertex, _, rest = word.partition("/")
            index, uv = int(vertex), int(rest.partition("/")[0] or 0)
            self.corners.append(index - 1 if index >= 0 else len(self.points) // 3 + index)
            self.corner_uv.append(uv - 1 if uv >= 0 else len(self.uv) // 2 + uv)


def read(data: bytes, companions: Companions) -> Iterator[Primitive]:
    common.check_triangles(data.count(b"\nf "))
    obj = _Obj(companions, _by_blender(data))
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
        raise common.cut_short(line=number)


def _rest(line: str) -> str:
    return "".join(line.split(maxsplit=1)[1:])


def _plain(name: str) -> str:
    """A material's name, however its accents and spaces were typed."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def _parts(obj: _Obj) -> Iterator[Primitive]:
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
    defined = _materials(obj)
    texture = cache(lambda name, mask: _texture(obj.companions, name, mask))
    for name, group in zip(obj.materials, groups, strict=True):
        vertices, at = corners[group], corner_uv[group]
        if not len(group):
            continue
        material = defined.get(name, _Material())
        mapped = (material.texture or material.mask) and at.min() >= 0 and at.max() < len(uv)
        if mapped and (image := texture(material.texture, material.mask)) is not None:
            tint = np.ones(3) if material.texture or material.color is None else material.color
            yield Primitive(points[vertices], tint, image, uv[at], material.opacity)
        elif (tints[vertices, 0] >= 0).all():
            yield Primitive(points[vertices], tints[vertices], opacity=material.opacity)
        else:
            if defined and name and name not in defined:
                cause = "No MTL file defines {name!r}, so its colour is left out."
                obj.companions.note(Message("mesh-material-missing", cause, name=name[:200]))
            yield Primitive(points[vertices], material.color, opacity=material.opacity)


@dataclass
class _Material:
    """A diffuse colour in sRGB, an opacity, and the names of the files that vary each."""

    color: NDArray | None = None
    opacity: float = 1.0
    texture: str = ""
    mask: str = ""


def _texture(companions: Companions, name: str, mask: str) -> NDArray[np.uint8] | None:
    """An RGBA image. Its alpha is the `mask` file's alpha, or its brightness if it has none."""
    if name == mask:
        return companions.image(companions.read(name), transparent=True)
    image = companions.image(companions.read(name)) if name else np.full((256, 256, 4), 255, np.uint8)
    if image is None or not mask or (cover := companions.image(companions.read(mask), True)) is None:
        return image
    alpha = cover[..., 3] if cover[..., 3].min() < 255 else cover[..., :3].max(2)
    rows, columns = (np.arange(new) * old // new for new, old in zip(image.shape, alpha.shape, strict=False))
    return np.dstack([image[..., :3], alpha[np.ix_(rows, columns)]])


def _materials(obj: _Obj) -> dict[str, _Material]:
    materials: dict[str, _Material] = {}
    # One statement may list several files, but exporters also write a single name with spaces in it.
    listed = (file for line in obj.libraries for file in re.split(r'(?i)(?:(?<=\.mtl)|(?<=\.mtl"))\s+', line))
    size = 0
    for file in dict.fromkeys(listed):
        data = obj.companions.read(file) or b""
        if (size := size + len(data)) > MAX_MATERIALS_MB * 2**20:
            raise common.too_large(f"{MAX_MATERIALS_MB} MB of materials")
        try:
            materials |= _library(data, linear=obj.by_blender or _by_blender(data))
        except Unreadable as error:
            cause = f"in its materials, {error.told_of(repr(file))}"
            raise Unreadable(cause, cure=error.cure, code=error.code) from None
    return materials


def _by_blender(data: bytes) -> bool:
    return re.search(rb"(?i)#\s*(blender|bforartists|upbge)", data[:500]) is not None


def _library(data: bytes, linear: bool) -> dict[str, _Material]:
    """The materials of one MTL file. Blender writes `linear` colours, and other programs sRGB."""
    materials: dict[str, _Material] = {}
    material, has_d = _Material(), False
    for number, line in common.lines(data):
        keyword, rest = line.split(maxsplit=1)[0].lower(), _rest(line)
        if keyword == "newmtl":
            material, has_d = materials.setdefault(_plain(rest), _Material()), False
        elif keyword == "map_kd":
            material.texture = _MAP_OPTIONS.sub("", rest, count=1)
        elif keyword == "map_d":
            material.mask = _MAP_OPTIONS.sub("", rest, count=1)
        elif keyword == "kd" and not rest.startswith(("spectral", "xyz")):
            color = _diffuse(rest, number, line)
            material.color = common.srgb(color) if linear else color
        elif keyword in ("d", "tr") and (value := re.match(r"(?:-halo\s+)?([01]?\.\d+|[01])\b", rest)):
            # Exporters disagree on which way Tr runs, so d outranks it, and Tr 1 is taken as opaque.
            if keyword == "d":
                material.opacity, has_d = float(value[1]), True
            elif not has_d and float(value[1]) < 1:
                material.opacity = 1 - float(value[1])
    return materials


def _diffuse(text: str, number: int, line: str) -> NDArray:
    words = text.partition("#")[0].split()
    try:
        return common.unit_colors(np.array(common.point(words * 3 if len(words) == 1 else words)[:3]))
    except ValueError:
        raise common.malformed(number, line, "a colour such as 'Kd 1 0.5 0'") from None
