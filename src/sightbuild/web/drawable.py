"""A plan as the page draws it."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from sightbuild.bricks import PLATES_PER_LAYER, Build, Part, Scaffold, Spot, Step
from sightbuild.bricks import mesh as meshes
from sightbuild.bricks.colors import rgb
from sightbuild.bricks.words import counted
from sightbuild.instructions.stages import Area, Stage, stages_of
from sightbuild.instructions.words import BY, color_name, layer_number, part_name, place_name, stage_heading
from sightbuild.rendering.palette import CLEAR, is_clear, scaffold_color
from sightbuild.web.model_schemas import Face, Model, PartMesh, Piece, Role

_EDGES, _NO_EDGE = 4, 9.0  # how many distances a vertex has, and the distance where no line is drawn
_NAMED_KINDS = 3  # A caption names at most this many kinds of part.


def drawable(build: Build, stresses: Sequence[float | None]) -> Model:
    """The build's meshes and steps, given the stress of each step."""
    area, stages = Area.around(build.steps), stages_of(build.steps)
    stage_of = {move.position: number for number, stage in enumerate(stages) for move in stage.moves}
    removable = scaffold_color(rgb(brick.color) for brick in build.bricks)
    parts: dict[Part, int] = {}
    pieces = []
    for index, (step, stress) in enumerate(zip(build.steps, stresses, strict=True)):
        role: Role
        if isinstance(step, Scaffold):
            role, color, clear = ("stays", CLEAR, True) if step.stays else ("scaffold", removable, False)
        else:
            role, color, clear = "brick", rgb(step.color), is_clear(step.color)
        pieces.append(
            Piece(
                at=(step.x, step.y, step.level / PLATES_PER_LAYER),
                size=(step.nx, step.ny, (step.top - step.level) / PLATES_PER_LAYER),
                blocks=[(parts.setdefault(block.part, len(parts)), block.level) for block in step.blocks],
                stage=stage_of[index],
                role=role,
                rgb=color,
                clear=clear,
                stress=stress and round(stress, 5),
                label=_label(step, area),
            )
        )
    plate = meshes.plate_height(build.library)
    return Model(
        rise=build.library.height_mm / build.library.pitch_mm,
        meshes=[_part_mesh(part, plate) for part in parts],
        steps=pieces,
        stages=list(map(_caption, stages)),
    )


def _name(step: Step) -> str:
    if isinstance(step, Scaffold):
        return "Clear column" if step.stays else "Scaffold"
    return f"{part_name(step.part).removeprefix('Brick ')} {color_name(step)}"


def _label(step: Step, whole: Area) -> str:
    """What a step adds, and where. Places have the names that the booklet gives them."""
    moved = Area.around([step.moved(-whole.left, -whole.front)])
    place = f"at {place_name(moved)}, layer {layer_number(step.level)}"
    if isinstance(step, Scaffold):
        return f"{_name(step)}, {len(step.blocks)} high, {place}"
    return f"{_name(step)} {place}. Hold the model as you press" if step.hold else f"{_name(step)} {place}"


def _caption(stage: Stage) -> str:
    kinds = Counter(map(_name, stage.steps))
    listed = ", ".join(f"{name} {BY}{count}" if count > 1 else name for name, count in kinds.items())
    text = (
        f"{stage_heading(stage)}: {listed if len(kinds) <= _NAMED_KINDS else counted(kinds.total(), 'part')}"
    )
    return f"{text}. Hold the model as you press" if stage.hold else text


@lru_cache(maxsize=1024)
def _part_mesh(part: Part, plate: float) -> PartMesh:
    mesh, size = meshes.mesh_of(part), (part.nx, part.ny, part.plates)
    faces = []
    for face, normals in zip(mesh, meshes.corner_normals(mesh, plate), strict=True):
        corners = np.hstack([np.multiply(face.corners, (1, 1, plate)), normals])
        drawn = [meshes.is_crease(mesh, face, edge) for edge in range(len(corners))]
        vertices, triangles = _with_edges(corners, drawn)
        faces.append(
            Face(vertices=vertices.round(4).ravel().tolist(), triangles=triangles, side=_side(face, size))
        )
    return PartMesh(size=size, faces=faces, studs=list(part.studs), filled=_filled(part))


def _with_edges(corners: np.ndarray, drawn: Sequence[bool]) -> tuple[np.ndarray, list[int]]:
    """A convex polygon's vertices, with their distances to its drawn edges, and its triangles.

    One with more corners than a vertex has distances becomes a fan round its middle, an edge to a triangle.
    """
    count = len(corners)
    if count > _EDGES:
        fan = [np.array([corners[k], corners[(k + 1) % count], corners.mean(axis=0)]) for k in range(count)]
        blades = [_with_edges(blade, [line, False, False])[0] for blade, line in zip(fan, drawn, strict=True)]
        return np.vstack(blades), list(range(3 * count))
    points, distances = corners[:, :3], np.full((count, _EDGES), _NO_EDGE)
    for k in np.flatnonzero(drawn):
        along = points[(k + 1) % count] - points[k]
        distances[:, k] = np.linalg.norm(np.cross(points - points[k], along), axis=1) / math.hypot(*along)
    return np.hstack([corners, distances]), [i for k in range(1, count - 1) for i in (0, k, k + 1)]


def _side(face: meshes.Face, size: Spot) -> int | None:
    for side, bound in enumerate((*size, 0, 0, 0)):
        if all(abs(corner[side % 3] - bound) < 1e-3 for corner in face.corners):
            return side
    return None


def _filled(part: Part) -> list[Spot]:
    """All the cells of a square-sided part, and a slope's columns that run from a socket to a stud."""
    if part.family in ("brick", "plate", "tile"):
        return list(part.cells)
    whole = {spot[:2] for spot in part.studs} & {spot[:2] for spot in part.sockets}
    return [
        cell for cell in part.cells if cell[:2] in whole and part.family in ("slope", "inverted", "corner")
    ]
