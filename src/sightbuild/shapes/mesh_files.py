"""Reading OBJ, STL, GLB and PLY files. trimesh parses them; this checks what it would pass over."""

import io
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from numpy.typing import NDArray

from sightbuild.errors import BadInput
from sightbuild.shapes.mesh import Mesh

MAX_TRIANGLES = 3_000_000
_TEXTURE_PIXELS = 512
_UNPAINTED = 160
_STEPS = np.arange(256) / 255
_TO_SRGB = np.round(255 * np.where(_STEPS <= 0.0031308, 12.92 * _STEPS, 1.055 * _STEPS ** (1 / 2.4) - 0.055))


class _Companions(dict):
    """The material and texture files that a mesh names, for trimesh. It remembers those not found."""

    def __init__(self, fetch: Callable[[str], bytes | None]) -> None:
        self.fetch = fetch
        self.missing: list[str] = []

    def __getitem__(self, name: str) -> Any:
        data = self.fetch(name)
        if data is None:
            self.missing.append(name)
            raise FileNotFoundError(f"it needs {name}, which is not beside it")
        return data.decode("utf-8-sig", "replace") if name.lower().endswith(".mtl") else data

    def get(self, name: str) -> Any:  # type: ignore[override]
        return self[name]

    def __bool__(self) -> bool:
        return True


def _load(name: str, data: bytes, companions: _Companions) -> trimesh.Scene:
    kind = Path(name).suffix.lower()[1:]
    try:
        with warnings.catch_warnings(action="ignore"):
            return trimesh.load_scene(io.BytesIO(data), kind, resolver=companions, process=False)
    except Exception as error:  # trimesh raises whatever its parsers run into.
        raise BadInput(f"{name} is not a readable {kind.upper()} file ({error}). Export it again.") from error


def _look(part: trimesh.Trimesh, linear: bool) -> tuple[NDArray | None, Any]:
    """The colour of each corner, or None if the part has none, and its texture if it has one."""
    visual, image, colors = part.visual, None, None
    if visual.kind == "vertex":
        colors = visual.vertex_colors[part.faces][..., :3]
    elif visual.kind == "face":
        colors = visual.face_colors[:, None, :3]
    elif visual.kind == "texture":
        material = visual.material
        if isinstance(material, trimesh.visual.material.PBRMaterial):
            image, factor = material.baseColorTexture, material.baseColorFactor
        else:
            # Where a file gives no material, trimesh makes one up, with a tiny picture of no format.
            image = material.image if getattr(material.image, "format", None) else None
            factor = material.diffuse if "kd" in material.kwargs else None
        image = image if visual.uv is not None and len(visual.uv) == len(part.vertices) else None
        colors = None if factor is None or (image and not linear) else factor[:3]
        if (tint := visual.vertex_attributes.get("color")) is not None:
            tint = trimesh.visual.color.to_rgba(tint)[part.faces][..., :3]
            colors = tint if colors is None else (tint * (colors / 255)).astype(np.uint8)
        if image and colors is None:
            colors = np.full(3, 255)
    if colors is None:
        return None, None
    return np.broadcast_to(_TO_SRGB[colors] if linear else colors, (len(part.faces), 3, 3)), image


def _gather(name: str, scene: trimesh.Scene, notes: list[str]) -> Mesh:
    """Every instance of every part, in the scene's frame."""
    nodes = [scene.graph[node] for node in scene.graph.nodes_geometry]
    parts = [(pose, scene.geometry[key]) for pose, key in nodes if key in scene.geometry]
    solid = [(pose, part) for pose, part in parts if len(getattr(part, "faces", ()))]
    if not solid:
        held = "only points or lines" if any(len(part.vertices) for _, part in parts) else "nothing"
        raise BadInput(f"{name} is empty: it holds {held}, and no faces. Export it as a mesh.")
    if len(solid) < len(parts):
        notes.append(f"Left out {len(parts) - len(solid)} part(s) made only of points or lines.")
    count = sum(len(part.faces) for _, part in solid)
    if count > MAX_TRIANGLES:
        raise BadInput(f"{name} has {count:,} triangles; the limit is {MAX_TRIANGLES:,}. Simplify it.")
    triangles, uv = np.empty((count, 3, 3)), np.zeros((count, 3, 2), np.float32)
    colors, texture = np.full((count, 3, 3), _UNPAINTED, np.uint8), np.full(count, -1, np.int32)
    images: dict[int, NDArray] = {}
    painted, start = False, 0
    for pose, part in solid:
        faces, span = np.asarray(part.faces), slice(start, start := start + len(part.faces))
        if faces.min() < 0 or faces.max() >= len(part.vertices):
            raise BadInput(f"{name} has a face that uses a vertex that does not exist. Export it again.")
        if not (np.isfinite(part.vertices).all() and np.isfinite(pose).all()):
            raise BadInput(f"{name} has coordinates that are not finite numbers. Export it again.")
        rgb, image = _look(part, linear=name.lower().endswith(".glb"))
        # A mirrored instance is wound the other way, and would cancel a part that it overlaps.
        order = slice(None, None, -1 if np.linalg.det(pose[:3, :3]) < 0 else 1)
        triangles[span] = (np.asarray(part.vertices) @ pose[:3, :3].T + pose[:3, 3])[faces[:, order]]
        if rgb is not None:
            colors[span], painted = rgb[:, order], True
        if image is not None:
            if id(image) not in images:
                images[id(image)] = _pixels(image, notes)
            texture[span] = list(images).index(id(image))
            uv[span] = np.nan_to_num(part.visual.uv[faces[:, order], :2], posinf=0, neginf=0)
    return Mesh(triangles, colors if painted else None, texture, uv, tuple(images.values()), tuple(notes))


def _pixels(image: Any, notes: list[str]) -> NDArray[np.uint8]:
    try:
        image.thumbnail((_TEXTURE_PIXELS, _TEXTURE_PIXELS))
        return np.asarray(image.convert("RGB"))
    except (OSError, ValueError, SyntaxError):
        notes.append("A texture is damaged, so its colours are left out.")
        return np.full((1, 1, 3), _UNPAINTED, np.uint8)


def parse_mesh(name: str, data: bytes, fetch: Callable[[str], bytes | None]) -> Mesh:
    """The mesh in a file's `data`, in its own axes. `fetch` gives a file that it names, or None."""
    companions = _Companions(fetch)
    if name.lower().endswith(".obj"):
        data = data.decode("utf-8-sig", "replace").encode()
    scene = _load(name, data, companions)
    absent = dict.fromkeys(companions.missing)
    mesh = _gather(name, scene, [f"{file} was not found, so its colours are left out." for file in absent])
    with np.errstate(over="ignore"):
        if not 0 < mesh.extents.max() < np.inf:
            raise BadInput(f"{name} is empty: its faces have no measurable size.")
    return mesh


def beside(path: Path) -> Callable[[str], bytes | None]:
    """Fetches files from the mesh's own folder and those below it, in any letter case. Never a URL."""
    root = path.parent.resolve()

    def fetch(name: str) -> bytes | None:
        steps = name.strip().strip('"').replace("\\", "/").split("/")
        for route in (steps, steps[-1:]):
            found = root
            for step in route:
                if not (found / step).exists() and found.is_dir():
                    found = next((p for p in found.iterdir() if p.name.lower() == step.lower()), found / step)
                else:
                    found /= step
            if found.is_file() and found.resolve().is_relative_to(root):
                return found.read_bytes()
        return None

    return fetch
