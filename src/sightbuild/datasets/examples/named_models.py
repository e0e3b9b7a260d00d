"""Examples from meshes and voxel models, whose names say what they are."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from sightbuild.bricks import LEGO
from sightbuild.datasets.examples.catalogues import Piece
from sightbuild.datasets.examples.examples import UNKNOWN, Example, split_of
from sightbuild.datasets.examples.jobs import ExampleSource, photos, sketches
from sightbuild.datasets.examples.naming import Label, label
from sightbuild.files import read_bytes
from sightbuild.models.shape.grid import USUAL_SIZE, Cells, centred, cropped, stretched
from sightbuild.rendering.pictures import Surface
from sightbuild.shapes import edit
from sightbuild.shapes.load import MESH_UP, load_shape, read_mesh
from sightbuild.shapes.mesh import Mesh
from sightbuild.shapes.vox import parse_vox
from sightbuild.shapes.voxelize import fit, voxelize

SUFFIXES = (*MESH_UP, ".vox")
_VARIANTS = 2
_PHOTOS, _SKETCHES = 5, 2
# A shape that overlaps no other of its kind this much has seldom survived so coarse a grid.
_LEAST_LIKENESS = 0.22


def model_job(
    source: Path | Piece, name: str, exemplars: Mapping[str, Sequence[Cells]]
) -> ExampleSource | None:
    """`exemplars` show which way each kind faces. None if the model's name says to leave it out."""
    named = label(source.name if isinstance(source, Piece) else source.stem)
    if named is None:
        return None
    return ExampleSource(
        "mesh", named.kind, name, partial(_examples, source, named, exemplars.get(named.kind, ()))
    )


def _examples(
    source: Path | Piece, named: Label, exemplars: Sequence[Cells], name: str, rng: np.random.Generator
) -> list[Example]:
    credit = f"{source.name}, by {source.creator} ({source.licence})" if isinstance(source, Piece) else ""
    example = partial(
        Example,
        source=name,
        origin="mesh",
        kind=named.kind,
        split=split_of(name),
        nouns=named.nouns,
        credit=credit,
    )
    surface, cells = _read(source, wants_cells=named.kind != UNKNOWN)
    if cells is None:
        return [
            example(name, photos=photos(surface, 2, rng), sketches=sketches(surface, rng.random() < 0.4, rng))
        ]
    cells = _facing_like(cells, exemplars)
    first = example(
        name, cells=cells, photos=photos(surface, _PHOTOS, rng), sketches=sketches(surface, _SKETCHES, rng)
    )
    if cells is None:
        return [first]
    factors = np.exp(rng.uniform(-0.25, 0.25, (_VARIANTS, 3)))
    factors *= USUAL_SIZE / (factors * cells.shape).max(1, keepdims=True)
    return [first, *(example(f"{name}/{n}", cells=stretched(cells, row)) for n, row in enumerate(factors))]


def _read(source: Path | Piece, wants_cells: bool) -> tuple[Surface, Cells | None]:
    if isinstance(source, Path) and source.suffix.lower() == ".vox":
        voxels = parse_vox(str(source), read_bytes(source, 200))
        painted = None if voxels.colors is None else voxels.colors[voxels.indices]
        surface = Surface.from_cells(voxels.indices > 0, painted, aspect=1.0)
        if not wants_cells:
            return surface, None
        shape = load_shape(source)
        return surface, edit.stretch(shape, _dims(np.array(shape.cells.shape))).cells
    mesh = source.mesh() if isinstance(source, Piece) else read_mesh(source)
    surface = Surface.from_triangles(mesh.triangles, _face_colors(mesh))
    return surface, cropped(voxelize(mesh, _dims(mesh.extents)).cells) if wants_cells else None


def _dims(extents: np.ndarray) -> tuple[int, ...]:
    """True proportions, with USUAL_SIZE cells on the longest side."""
    longest = max(fit(extents, 1000, LEGO))
    return fit(extents, round(USUAL_SIZE * 1000 / longest), LEGO)


def _face_colors(mesh: Mesh) -> np.ndarray | None:
    if mesh.colors is None:
        return None
    count = len(mesh.triangles)
    return np.repeat(mesh.color_at(np.arange(count), np.full((count, 3), 1 / 3))[:, None], 3, axis=1)


def _facing_like(cells: Cells, exemplars: Sequence[Cells]) -> Cells | None:
    """The quarter turn that is most like the exemplars; or None if none is like them at all."""
    if not exemplars:
        return cells
    turns = [np.ascontiguousarray(np.rot90(cells, quarters)) for quarters in range(4)]
    own, others = (np.array([centred(c).ravel() for c in group], np.float32) for group in (turns, exemplars))
    both = own @ others.T
    likeness = np.sort(both / (own.sum(1)[:, None] + others.sum(1) - both))[:, -3:].mean(1)
    return turns[likeness.argmax()] if likeness.max() >= _LEAST_LIKENESS else None
