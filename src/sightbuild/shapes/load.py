"""Reading any supported file as a shape."""

import io
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import LEGO, Library
from sightbuild.bricks.colors import rgb
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes
from sightbuild.shapes import edit
from sightbuild.shapes.mesh import Mesh
from sightbuild.shapes.paint import exposed, nearest, parse_palette
from sightbuild.shapes.shape import ANY_COLOR, Shape
from sightbuild.shapes.vox import MAX_CELLS, parse_vox

DEFAULT_SIZE = 20
MESH_UP = {".obj": "y", ".glb": "y", ".stl": "z", ".ply": "z"}
GRID_SUFFIXES = (".vox", ".npy")
_LIMIT_MB = 200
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
    """A mesh file's triangles, with z up."""
    from sightbuild.shapes.mesh_files import beside, parse_mesh

    turn = upright(up or MESH_UP[path.suffix.lower()])
    return parse_mesh(str(path), read_bytes(path, _LIMIT_MB), beside(path)).transformed(turn)


def _read_array(path: Path) -> NDArray[np.bool_]:
    cure = "Save a boolean array indexed x, y, z with numpy.save."
    file = io.BytesIO(read_bytes(path, _LIMIT_MB))
    try:
        array = np.lib.format.read_array(file, allow_pickle=False)
    except Exception as error:  # NumPy lets its header parser's errors through, of whatever type.
        raise BadInput(f"{path} is not a readable array of numbers. {cure}") from error
    if array.ndim != 3 or array.dtype.kind not in "biuf":
        raise BadInput(f"{path} holds a {array.ndim}-dimensional array of {array.dtype}. {cure}")
    _check_volume(path, array.shape)
    cells = array == 1
    if not (cells | (array == 0)).all():
        cause = "other than 0 and 1" if np.isfinite(array).all() else "that are not finite"
        raise BadInput(f"{path} holds values {cause}. {cure}")
    return cells


def _check_volume(path: Path, dims: Sequence[int]) -> None:
    if np.prod(dims, dtype=float) > MAX_CELLS:
        raise BadInput(f"{path} spans more than the limit of {MAX_CELLS:,} cells. Export a part of it.")


def _read_bricks(path: Path) -> tuple[NDArray[np.uint8], NDArray | None, tuple[str, ...]]:
    from sightbuild import formats

    if path.suffix.lower() not in formats.BRICK_SUFFIXES:
        known = ", ".join((*MESH_UP, *GRID_SUFFIXES, *formats.BRICK_SUFFIXES))
        raise BadInput(f"Cannot read a shape from {path}: its name must end in one of {known}.")
    build = formats.read_build(path)
    bricks = build.bricks
    if not bricks:
        raise BadInput(f"{path} is empty: it has no bricks.")
    x, y, z = (min(getattr(brick, axis) for brick in bricks) for axis in "xyz")
    dims = [
        max(ends)
        for ends in zip(*((b.x + b.nx - x, b.y + b.ny - y, b.z + 1 - z) for b in bricks), strict=True)
    ]
    _check_volume(path, dims)
    names = list(dict.fromkeys(brick.color for brick in bricks))
    indices = np.zeros(dims, np.uint8)
    for b in bricks:
        indices[b.x - x : b.x - x + b.nx, b.y - y : b.y - y + b.ny, b.z - z] = names.index(b.color) + 1
    colors = np.array([(0, 0, 0), *map(rgb, names)]) if any(names) else None
    notes = ("The file's scaffolds are left out, and planned afresh.",) if build.scaffolds else ()
    return indices, colors, notes


def _read_grid(path: Path, up: str, palette: tuple[str, ...]) -> Shape:
    turn = upright(up)
    if path.suffix.lower() == ".vox":
        voxels = parse_vox(str(path), read_bytes(path, _LIMIT_MB))
        indices, colors, notes = voxels.indices, voxels.colors, voxels.notes
    elif path.suffix.lower() == ".npy":
        indices, colors, notes = _read_array(path).view(np.uint8), None, ()
    else:
        indices, colors, notes = _read_bricks(path)
    indices = np.flip(indices.transpose(abs(turn).argmax(1)), tuple(np.flatnonzero(turn.sum(1) < 0)))
    cells = indices > 0
    if not cells.any():
        raise BadInput(f"{path} is empty: no cell is filled.")
    if colors is None:
        return edit.crop(Shape(cells, notes=notes))
    paint = nearest(colors, palette)[indices]
    paint[~exposed(cells)] = ANY_COLOR
    return edit.crop(Shape(cells, paint, palette, notes))


def load_shape(
    path: str | Path,
    *,
    size: int | None = None,
    up: str | None = None,
    palette: Sequence[str] | None = None,
    hollow: bool = False,
    base: bool = False,
    library: Library = LEGO,
) -> Shape:
    """The shape in a mesh, voxel or brick file.

    A mesh is fitted to `size` studs at true proportions; the others keep their cells unless `size` is
    given. `up` names the file's upward axis, and `palette` the colours that may be used.
    """
    path, names = Path(path), parse_palette(palette)
    if size is not None:
        edit.check_size(size)
    suffix = path.suffix.lower()
    if suffix in MESH_UP:
        mesh = read_mesh(path, up)
        from sightbuild.shapes.voxelize import fit, voxelize

        shape = voxelize(mesh, fit(mesh.extents, size or DEFAULT_SIZE, library), names)
    else:
        shape = _read_grid(path, up or "z", names)
        if size is not None:
            shape = edit.resize(shape, size)
        elif (longest := max(shape.cells.shape)) > edit.MAX_SIZE:
            raise BadInput(f"{path} is {longest} cells long; the limit is {edit.MAX_SIZE}. Give --size.")
    if palette and shape.paint is None:
        shape = replace(
            shape, paint=np.where(exposed(shape.cells), 0, ANY_COLOR).astype(np.int8), palette=names
        )
    shape = edit.hollow(shape) if hollow else shape
    return edit.with_base(shape) if base else shape
