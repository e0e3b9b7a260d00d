"""Reading OBJ, STL, PLY and glTF files as one coloured mesh."""

import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.shapes.mesh import Mesh
from sightbuild.shapes.meshes import gltf, obj, ply, stl
from sightbuild.shapes.meshes.common import Companions, Primitive, Unreadable, check_finite, check_triangles

MAX_MB = 200
MAX_OVERLAP = 10_000
_UNPAINTED = 160
_READERS: dict[str, Callable[[bytes, Companions], Iterable[Primitive]]] = {
    ".obj": obj.read,
    ".stl": stl.read,
    ".ply": ply.read,
    ".glb": gltf.read,
    ".gltf": gltf.read,
}


def parse_mesh(name: str, data: bytes, fetch: Callable[[str], bytes | None]) -> Mesh:
    """The mesh in a file's `data`, in its own axes. `fetch` gives a file that it names, or None."""
    companions = Companions(fetch)
    with np.errstate(all="ignore"):
        try:
            if (
                data[:200]
                .lstrip()
                .lower()
                .startswith((b"<!doctype html", b"<html", b"version https://git-lfs"))
            ):
                cause = "it is a web page or a link, saved in place of the mesh"
                raise Unreadable(cause, cure="Download the file itself.", code="mesh-not-downloaded")
            found = _READERS[Path(name).suffix.lower()](data, companions) if data else ()
            mesh = _joined([part for part in found if len(part.triangles)], companions)
            _check_measurable(mesh)
        except Unreadable as error:
            raise BadInput(error.message(name)) from error
    return mesh


def _check_measurable(mesh: Mesh) -> None:
    if not 1e-100 < mesh.extents.max() < 1e100:
        raise Unreadable("it is empty: its faces have no measurable size", code="mesh-empty")
    if _overlap(mesh) > MAX_OVERLAP:
        cause = f"it has faces piled more than {MAX_OVERLAP:,} deep"
        raise Unreadable(cause, cure="Remove the duplicates.", code="mesh-too-large")


def _overlap(mesh: Mesh) -> float:
    """About how many times the faces would cover a square as long as the mesh. Rays must cross them all."""
    sample = mesh.triangles[:: 1 + len(mesh.triangles) // 50_000]
    sides = (sample[:, 1:] - sample[:, :1]) / mesh.extents.max()
    return float(np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1).mean()) / 2 * len(mesh.triangles)


def _joined(parts: list[Primitive], companions: Companions) -> Mesh:
    if not parts:
        raise Unreadable(
            "it is empty: it has no faces",
            cure="Points, lines and curves must be meshed first.",
            code="mesh-empty",
        )
    check_triangles(count := sum(len(part.triangles) for part in parts))
    triangles = np.concatenate([part.triangles for part in parts], dtype=float)
    check_finite(triangles)
    colors, texture = np.full((count, 3, 3), _UNPAINTED, np.uint8), np.full(count, -1, np.int32)
    uv, start = np.zeros((count, 3, 2), np.float32), 0
    opacity = np.ones(count, np.float32)
    images: dict[int, tuple[int, NDArray]] = {}
    for part in parts:
        span = slice(start, start := start + len(part.triangles))
        opacity[span] = np.clip(np.nan_to_num(part.opacity, nan=1), 0, 1)
        if part.colors is not None:
            colors[span] = np.nan_to_num(part.colors).clip(0, 1) * 255 + 0.5
        if part.image is not None and part.uv is not None:
            texture[span] = images.setdefault(id(part.image), (len(images), part.image))[0]
            uv[span] = np.nan_to_num(part.uv.astype(np.float32), posinf=0, neginf=0)
    painted = any(part.colors is not None for part in parts)
    pictures = tuple(image for _, image in images.values())
    clear = painted and (opacity.min() < 1 or any(image[..., 3].min() < 255 for image in pictures))
    notes = tuple(companions.notes)
    return Mesh(
        triangles, colors if painted else None, texture, uv, pictures, notes, opacity if clear else None
    )


def beside(path: Path) -> Callable[[str], bytes | None]:
    """Fetches files from the mesh's own folder and those below it, in any letter case. Never a URL."""
    root = path.parent.resolve()

    def fetch(name: str) -> bytes | None:
        steps = name.strip().strip('"').replace("\\", "/").split("/")
        # Exporters often write a path on the author's machine, whose tail is all that still holds.
        for route in (steps, steps[-2:], steps[-1:]):
            try:
                found = _followed(root, route).resolve()
                usable = found.is_relative_to(root) and found.is_file()
            except (OSError, ValueError, RuntimeError):
                continue
            if usable:
                return read_bytes(found, MAX_MB)
        return None

    return fetch


def companion_digests(path: Path) -> list[str]:
    """Of each file that reading the mesh fetches. A file that is no mesh, or an STL, names none."""
    digests, fetch = [], beside(path)

    def recording(name: str) -> bytes | None:
        data = fetch(name)
        digests.append("" if data is None else sha256(data).hexdigest())
        return data

    if path.suffix.lower() in _READERS.keys() - {".stl"}:
        with suppress(BadInput):
            parse_mesh(path.name, read_bytes(path, MAX_MB), recording)
    return digests


def _folded(name: str) -> str:
    """macOS may store a file's accents as separate characters."""
    return unicodedata.normalize("NFC", name).casefold()


def _followed(folder: Path, steps: list[str]) -> Path:
    for step in steps:
        exact = folder / step
        alike = (each for each in folder.iterdir() if _folded(each.name) == _folded(step))
        folder = exact if exact.exists() else next(alike, exact)
    return folder
