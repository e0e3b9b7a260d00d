"""Reading any supported file as a shape."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import LEGO, MAX_SIZE, Brick, Library
from sightbuild.bricks.colors import DEFAULT_COLOR, rgb
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.messages import Message, Option
from sightbuild.shapes import edit
from sightbuild.shapes.grid import bounds
from sightbuild.shapes.mesh import Mesh
from sightbuild.shapes.mesh_files import MAX_MB, beside, parse_mesh
from sightbuild.shapes.paint import parse_palette
from sightbuild.shapes.palette import WIDE, choose
from sightbuild.shapes.sampling import PLATES, coarsen, refine, visible, with_backing
from sightbuild.shapes.shape import ANY_COLOR, Shape, Voxels
from sightbuild.shapes.vox import check_volume, parse_vox

DEFAULT_SIZE = 20
MESH_UP = {".obj": "y", ".glb": "y", ".gltf": "y", ".stl": "z", ".ply": "z"}
GRID_SUFFIXES = (".vox", ".npy")
_MAX_OWN_COLORS = 60
_LEAST_SAMPLES = 12  # Of 32, that a slope must take up to fill a cell.
_SCAFFOLDS = Message("scaffolds-left-out", "The file's scaffolds are left out, and planned afresh.")
# Turns, never reflections, that bring each axis to +z.
_TURNS = {
    "z": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "-z": ((1, 0, 0), (0, -1, 0), (0, 0, -1)),
    "y": ((1, 0, 0), (0, 0, -1), (0, 1, 0)),
    "-y": ((1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "x": ((0, 0, -1), (0, 1, 0), (1, 0, 0)),
    "-x": ((0, 0, 1), (0, 1, 0), (-1, 0, 0)),
}


def upright(up: str) -> NDArray[np.int_]:
    """The rotation that makes the axis named `up` point along +z."""
    key = up.strip().lower().removeprefix("+")
    if key not in _TURNS:
        raise BadInput(f"Unknown up axis {up!r}. Choose from: {', '.join(sorted(_TURNS, reverse=True))}.")
    return np.array(_TURNS[key])


def read_mesh(path: Path, up: str | None = None) -> Mesh:
    """The triangles of a mesh file's subject, with z up.

    Without `up`, the file's upward axis is its format's usual one, unless the mesh plainly stands on another.
    """
    from sightbuild.shapes.footing import other_axis_up
    from sightbuild.shapes.subject import subject_of
    from sightbuild.shapes.transparency import opaque_part

    usual = MESH_UP[path.suffix.lower()]
    turn, other = upright(up or usual), "y" if usual == "z" else "z"
    whole = parse_mesh(str(path), read_bytes(path, MAX_MB), beside(path))
    mesh = subject_of(opaque_part(whole.transformed(turn)))
    if up:
        return mesh
    verdict = other_axis_up(mesh.transformed(turn.T).triangles, "xyz".index(usual), "xyz".index(other))
    if verdict == "no":
        return mesh
    if verdict == "surely":
        mesh = subject_of(opaque_part(whole.transformed(upright(other))))
        cause, cure = "The mesh stands on its {axis} axis, so that was taken as up.", "{up} undoes that."
        note = Message("mesh-turned", cause, cure, axis=other, up=Option("up", usual))
    else:
        cause, cure = "The mesh may have been saved on its side.", "If so, give {up}."
        note = Message("mesh-on-its-side", cause, cure, up=Option("up", other))
    return replace(mesh, notes=(*mesh.notes, note))


def _mesh_shape(mesh: Mesh, size: int, palette: Sequence[str], library: Library, fine: bool) -> Shape:
    from sightbuild.shapes.engraving import lost_engraving
    from sightbuild.shapes.relief import deepened
    from sightbuild.shapes.voxelize import cell_size, fit, voxelize

    mesh = deepened(mesh, cell_size(mesh.extents, size, library, fine))
    lost = lost_engraving(mesh, cell_size(mesh.extents, size, library, fine))
    mesh = replace(mesh, notes=(*mesh.notes, *lost))
    return with_backing(voxelize(mesh, fit(mesh.extents, size, library, fine), palette, fine))


def _read_array(path: Path) -> NDArray[np.bool_]:
    def refusal(problem: str) -> BadInput:
        cure = "Save a boolean array indexed x, y, z with numpy.save."
        return BadInput(Message("grid-damaged", "{file} {problem}.", cure, file=str(path), problem=problem))

    file = io.BytesIO(read_bytes(path, MAX_MB))
    try:
        array = np.lib.format.read_array(file, allow_pickle=False)
    except Exception as error:  # NumPy lets its header parser's errors through, of whatever type.
        raise refusal("is not a readable array of numbers") from error
    if array.ndim != 3 or array.dtype.kind not in "biuf":
        raise refusal(f"holds a {array.ndim}-dimensional array of {array.dtype}")
    check_volume(str(path), array.size)
    cells = array == 1
    if not (cells | (array == 0)).all():
        cause = "other than 0 and 1" if np.isfinite(array).all() else "that are not finite"
        raise refusal(f"holds values {cause}")
    return cells


def _read_bricks(path: Path) -> Voxels:
    from sightbuild import formats
    from sightbuild.bricks.occupancy import occupancy

    if path.suffix.lower() not in formats.BRICK_SUFFIXES:
        known = ", ".join((*MESH_UP, *GRID_SUFFIXES, *formats.BRICK_SUFFIXES))
        cause = "Cannot read a shape from {file}: only {known} files are read."
        cure = (
            "Unzip it, and give the model inside."
            if path.suffix.lower() == ".zip"
            else "Export it as one of those."
        )
        raise BadInput(Message("unknown-shape-format", cause, cure, file=str(path), known=known))
    file = formats.read_file(path)
    formats.refuse_unknown_parts(file, path)
    blocks = file.build.bricks
    boxes = np.array([(b.x, b.y, b.level, b.nx, b.ny, b.part.plates) for b in blocks])
    per_layer = PLATES if all(isinstance(block, Brick) for block in blocks) else 1
    boxes //= (1, 1, per_layer) * 2
    starts = boxes[:, :3] - boxes[:, :3].min(0)
    stops = starts + boxes[:, 3:]
    check_volume(str(path), math.prod(stops.max(0).tolist()))
    numbers: dict[str | None, int] = {}
    indices = np.zeros(stops.max(0), np.int32)
    detail = np.zeros(indices.shape, np.uint32) if per_layer == 1 else None
    for block, start, stop in zip(blocks, starts, stops, strict=True):
        box, number = tuple(map(slice, start, stop)), numbers.setdefault(block.color, len(numbers) + 1)
        if detail is None:
            indices[box] = number
        else:
            indices[box][occupancy(block.part) > 0] = number
            detail[box] |= occupancy(block.part)
    notes = (*file.notes, _SCAFFOLDS) if file.build.scaffolds else tuple(file.notes)
    if not any(numbers):
        return Voxels(indices, notes=notes, detail=detail)
    names = tuple(name or DEFAULT_COLOR for name in numbers)
    return Voxels(indices, np.array([(0, 0, 0), *map(rgb, names)]), notes, names, detail)


def _read_grid(path: Path, up: str, palette: Sequence[str] | None) -> Shape:
    turn, names = upright(up), parse_palette(palette or WIDE)
    if path.suffix.lower() == ".vox":
        voxels = parse_vox(str(path), read_bytes(path, MAX_MB))
    elif path.suffix.lower() == ".npy":
        voxels = Voxels(_read_array(path).view(np.uint8))
    else:
        voxels = _read_bricks(path)
    indices, detail = voxels.indices, voxels.detail
    if detail is not None and not np.array_equal(turn, np.eye(3)):
        # Only cells that are about as high as they are wide can be turned on their side.
        indices, detail = np.maximum.reduceat(indices, range(0, indices.shape[2], PLATES), 2), None
    indices = np.flip(indices.transpose(abs(turn).argmax(1)), tuple(np.flatnonzero(turn.sum(1) < 0)))
    if not indices.any():
        raise BadInput(Message("grid-empty", "{file} is empty: no cell is filled.", file=str(path)))
    if detail is None:
        indices = indices[bounds(indices > 0)]
    cells = indices > 0 if detail is None else np.bitwise_count(detail) >= _LEAST_SAMPLES
    shape = Shape(np.ascontiguousarray(cells), notes=voxels.notes, detail=detail)
    if voxels.colors is None:
        return shape
    shown = visible(shape)
    if not palette and 0 < len(voxels.names) <= _MAX_OWN_COLORS:
        names, paint = voxels.names, (indices - 1).astype(np.int8)
    else:
        paint = choose(voxels.colors, names, np.bincount(indices[shown], minlength=len(voxels.colors)))[
            indices
        ]
    return replace(shape, paint=np.ascontiguousarray(np.where(shown, paint, ANY_COLOR)), palette=names)


@dataclass(frozen=True)
class ShapeReader:
    """A mesh, voxel or brick file, which is read once however many sizes are made of it. See `load_shape`."""

    path: Path
    up: str | None = None
    palette: Sequence[str] | None = None

    @cached_property
    def _content(self) -> Mesh | Shape:
        if self.path.suffix.lower() in MESH_UP:
            return read_mesh(self.path, self.up)
        return _read_grid(self.path, self.up or "z", self.palette)

    @property
    def own_size(self) -> int | None:
        """The longest side of a voxel or brick file, in studs or layers. A mesh has none."""
        return None if isinstance(self._content, Mesh) else max(coarsen(self._content).cells.shape)

    def shape(self, size: int | None, hollow: bool, base: bool, library: Library, fine: bool) -> Shape:
        names = parse_palette(self.palette or WIDE)
        if size is not None:
            edit.check_size(size)
        if isinstance(self._content, Mesh):
            shape = _mesh_shape(self._content, size or DEFAULT_SIZE, names, library, fine)
        else:
            shape = self._resized(self._content if fine else coarsen(self._content), size)
            shape = refine(shape) if fine else shape
        if self.palette and shape.paint is None:
            shape = edit.painted(shape, names)
        shape = edit.hollow(shape) if hollow else shape
        return edit.with_base(shape) if base else shape

    def _resized(self, grid: Shape, size: int | None) -> Shape:
        if size is not None:
            return edit.resize(grid, size)
        nx, ny, nz = grid.cells.shape
        if (longest := max(nx, ny, nz // PLATES if grid.fine else nz)) > MAX_SIZE:
            cause = "{path} is {longest} cells long; the limit is {limit}."
            data = {"path": str(self.path), "longest": longest, "limit": MAX_SIZE, "size": Option("size")}
            raise BadInput(Message("grid-too-long", cause, "Give {size}.", **data))
        return grid


def load_shape(
    path: str | Path,
    *,
    size: int | None = None,
    up: str | None = None,
    palette: Sequence[str] | None = None,
    hollow: bool = False,
    base: bool = False,
    library: Library = LEGO,
    fine: bool = False,
) -> Shape:
    """The shape in a mesh, voxel or brick file.

    A mesh is fitted to `size` studs at true proportions; the others keep their cells unless `size` is
    given. `up` names the file's upward axis, and `palette` the colours that may be used. A `fine`
    shape has cells one plate high.
    """
    return ShapeReader(Path(path), up, palette).shape(size, hollow, base, library, fine)
