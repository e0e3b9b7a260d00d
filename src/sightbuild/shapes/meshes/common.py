"""What the mesh readers share: limits, lines of text, polygons and textures."""

import io
import math
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sightbuild.formats.fields import MAX_LINE
from sightbuild.messages import Message

MAX_TRIANGLES = 2_000_000
MAX_CORNERS = 10_000
MAX_LINES = 20_000_000
MAX_NAMED_FILES, MAX_NAMED_MB = 2000, 1000
MAX_TEXTURE_MEGAPIXELS = 4000  # In all.
_MOST_NOTES = 12
_MORE = Message("mesh-more-left-out", "More of its files or parts were left out, for the same reasons.")
ONLY_FACES = Message("mesh-only-faces", "Left out its points, lines and curves: only faces are read.")
_TEXTURE_PIXELS = 512
_TEXTURE_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "BMP", "GIF", "TIFF", "TGA")


class Unreadable(Exception):
    """A fault in a mesh file. Its `cause` is worded to follow the file's name and `line`."""

    def __init__(
        self, cause: str, line: int | None = None, cure: str = "Export it again.", code: str = "mesh-damaged"
    ) -> None:
        super().__init__(cause)
        self.cause, self.line, self.cure, self.code = cause, line, cure, code

    def told_of(self, name: str) -> str:
        """The file's name, the line and the cause."""
        return f"{name}{f', line {self.line}' if self.line else ''}: {self.cause}"

    def message(self, name: str) -> Message:
        data = {"file": name, "line": self.line, "problem": self.told_of(name)}
        return Message(self.code, "{problem}.", self.cure, **data)


class Primitive(NamedTuple):
    """Triangles (face, corner, xyz). `colors` are sRGB from 0 to 1, and tint the RGBA `image`."""

    triangles: NDArray
    colors: NDArray | None = None
    image: NDArray[np.uint8] | None = None
    uv: NDArray | None = None
    opacity: NDArray | float = 1.0  # Of all the faces, or of each.


@dataclass
class Companions:
    """The files that a mesh names, and the notes on what had to be left out."""

    find: Callable[[str], bytes | None]
    notes: dict[str, None] = field(default_factory=dict)
    files: int = 0
    size: int = 0
    pixels: int = 0

    def note(self, text: str) -> None:
        fits = text in self.notes or len(self.notes) < _MOST_NOTES
        self.notes[text if fits else _MORE] = None

    def fetch(self, name: str) -> bytes | None:
        data = self.find(name)
        self.files, self.size = self.files + 1, self.size + len(data or b"")
        if self.files > MAX_NAMED_FILES or self.size > MAX_NAMED_MB * 2**20:
            raise too_large(f"{MAX_NAMED_FILES:,} files or {MAX_NAMED_MB:,} MB beside it")
        return data

    def read(self, name: str) -> bytes | None:
        if (data := self.fetch(name)) is None:
            cause = "{name!r} is not in the mesh's folder, so its colours are left out."
            self.note(Message("mesh-file-missing", cause, name=name[:200]))
        return data

    def image(self, data: bytes | None, transparent: bool = False) -> NDArray[np.uint8] | None:
        """A small RGBA copy of a texture. It keeps the file's alpha only if it is to be `transparent`."""
        from PIL import Image

        if data is None:
            return None
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(io.BytesIO(data), formats=_TEXTURE_FORMATS)
                self.pixels += image.width * image.height
                if self.pixels > MAX_TEXTURE_MEGAPIXELS * 10**6:
                    raise too_large(f"{MAX_TEXTURE_MEGAPIXELS:,} megapixels of textures")
                image.draft("RGB", (2 * _TEXTURE_PIXELS, 2 * _TEXTURE_PIXELS))
                small = image.convert("RGBA" if transparent else "RGB")
                small.thumbnail((_TEXTURE_PIXELS, _TEXTURE_PIXELS))
                return np.asarray(small.convert("RGBA"))
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            cause = "A texture could not be read, so its colours are left out."
            self.note(Message("mesh-texture-unreadable", cause, "Use PNG or JPEG."))
            return None


def too_large(limit: str) -> Unreadable:
    return Unreadable(f"it has more than the limit of {limit}", cure="Simplify it.", code="mesh-too-large")


def cut_short(sign: str = "", line: int | None = None) -> Unreadable:
    """`sign` is what shows it, with its own leading punctuation."""
    return Unreadable(f"it is cut short{sign}", line, "Download or export it again.", "mesh-cut-short")


def check_triangles(count: int) -> None:
    if count > MAX_TRIANGLES:
        raise too_large(f"{MAX_TRIANGLES:,} triangles")


def check_line(length: int, number: int) -> None:
    if length > MAX_LINE:
        raise Unreadable(
            f"it is longer than the limit of {MAX_LINE:,} characters", number, code="mesh-too-large"
        )


def check_finite(points: NDArray) -> None:
    if not np.isfinite(points).all():
        raise Unreadable("it has coordinates that are not finite numbers")


def lines(data: bytes, first: int = 1) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, stripped, and numbered as an editor numbers them."""
    if b"\0" in data[:100]:
        raise Unreadable(
            "it is not UTF-8 text", cure="If it is a text file, save it again as UTF-8.", code="mesh-not-utf8"
        )
    if len(data) > MAX_LINES and max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise too_large(f"{MAX_LINES:,} lines")
    for number, line in enumerate(io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", "replace"), first):
        if stripped := line.strip():
            check_line(len(line), number)
            yield number, stripped


def malformed(number: int, line: str, expected: str) -> Unreadable:
    return Unreadable(f"expected {expected}, not {line[:70]!r}", number, "Correct that line.")


def point(words: list[str]) -> list[float]:
    """Three or more finite numbers, or ValueError."""
    values = list(map(float, words))
    if len(values) < 3 or not math.isfinite(sum(values)):
        raise ValueError
    return values


def unit_colors(colors: NDArray) -> NDArray:
    """Formats that do not fix a colour's range are written both from 0 to 1 and from 0 to 255."""
    return colors / 255 if (colors >= 2).any() else colors


def srgb(linear: NDArray) -> NDArray:
    """Linear colours from 0 to 1, encoded as sRGB."""
    return np.where(linear <= 0.0031308, 12.92 * linear, 1.055 * abs(linear) ** (1 / 2.4) - 0.055)


def triangulate(points: NDArray, corners: NDArray, counts: NDArray) -> tuple[NDArray, NDArray]:
    """Cut polygons, each the next `counts` of `corners`, into triangles that are wound as they are.

    Gives each triangle's three places in `corners`, and its polygon.
    """
    check_triangles(int((counts - 2).sum()))
    if counts.max() > MAX_CORNERS:
        raise Unreadable(
            f"a face has more than {MAX_CORNERS:,} corners",
            cure="Export it as triangles.",
            code="mesh-too-large",
        )
    starts = counts.cumsum() - counts
    found = []
    for count in np.unique(counts):
        rings = starts[counts == count, None] + np.arange(count)
        if count > 3:
            normals, concave = _bends(points[corners[rings]])
            pairs = zip(rings[concave], normals[concave], strict=True)
            found += [ring[_ears(points[corners[ring]], normal)] for ring, normal in pairs]
            rings = rings[~concave]
        found.append(rings[:, [(0, k, k + 1) for k in range(1, count - 1)]].reshape(-1, 3))
    triangles = np.concatenate(found)
    return triangles, np.searchsorted(starts, triangles[:, 0], "right") - 1


def _bends(rings: NDArray) -> tuple[NDArray, NDArray[np.bool_]]:
    """Each polygon's normal, and whether a fan from its first corner would fold over."""
    spokes = rings[:, 1:] - rings[:, :1]
    fan = np.cross(spokes[:, :-1], spokes[:, 1:])
    normals = fan.sum(1)
    along = np.einsum("pkc,pc->pk", fan, normals)
    return normals, along.min(1) < -1e-6 * along.max(1)


def _ears(ring: NDArray, normal: NDArray) -> NDArray[np.uint32]:
    from mapbox_earcut import triangulate_float64

    axis = abs(normal).argmax()
    flat = np.ascontiguousarray((ring - ring[0])[:, [(axis + 1) % 3, (axis + 2) % 3]])
    ears = triangulate_float64(flat, np.array([len(ring)], np.uint32)).reshape(-1, 3)
    a, b, c = flat[ears].transpose(1, 2, 0)
    area = ((b - a)[0] * (c - a)[1] - (b - a)[1] * (c - a)[0]).sum()
    return ears if area * normal[axis] > 0 else ears[:, ::-1]
