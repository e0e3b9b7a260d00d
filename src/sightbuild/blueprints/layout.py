"""Unrolling a blueprint's groups, repeats and formulas into solids and marks placed on the grid."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sightbuild.blueprints.blueprint import INDEX, MARKS, Blueprint, BlueprintPart, evaluated
from sightbuild.blueprints.faults import MAX_COPIES, MAX_SOLIDS, fault
from sightbuild.blueprints.solids import Solid, solids_of

CELL = np.array([1.0, 1.0, 0.4])  # In studs.
_LEAST_RADIUS = 0.4
_MIRRORS = {"x": [(1, 1), (-1, 1)], "y": [(1, 1), (1, -1)], "xy": [(1, 1), (-1, 1), (1, -1), (-1, -1)]}


@dataclass(frozen=True, eq=False)
class Stroke:
    """One copy of a part: a `solid` to add, cut or paint, or with none a mark or a coat of paint.

    `fields` are the part's, evaluated. `matrix` takes its coordinates to studs from the model's origin.
    `names` are its own and its groups'. `scope` tells apart the separate groups that it is in.
    """

    part: BlueprintPart
    fields: Mapping[str, Any]
    solid: Solid | None
    matrix: NDArray
    color: str
    names: tuple[str, ...]
    scope: tuple[int, ...]

    @property
    def adds(self) -> bool:
        return self.solid is not None and "paint" not in self.fields and not self.fields.get("cut")

    @property
    def box(self) -> NDArray:
        assert self.solid
        return moved_box(self.solid.box, self.matrix)


@dataclass(frozen=True)
class _Context:
    matrix: NDArray
    numbers: Mapping[str, float]
    color: str
    names: tuple[str, ...] = ()
    scope: tuple[int, ...] = ()


def moved_box(box: NDArray, matrix: NDArray) -> NDArray:
    middle, half = matrix[:3, :3] @ box.mean(0) + matrix[:3, 3], abs(matrix[:3, :3]) @ (box[1] - box[0]) / 2
    return np.array([middle - half, middle + half])


def box_around(boxes: Iterable[NDArray]) -> NDArray:
    corners = np.vstack(list(boxes))
    return np.array([corners.min(0), corners.max(0)])


def magnification(matrix: NDArray) -> float:
    return float(abs(np.linalg.det(matrix[:3, :3])) ** (1 / 3))


def grid_shift(odd: str) -> NDArray:
    """Where the model's origin lies in its cell."""
    return np.array([0.5 if axis in odd else 0.0 for axis in "xyz"])


def _affine(linear: Any = None, offset: Any = 0.0, pivot: Any = (0, 0, 0)) -> NDArray:
    matrix = np.eye(4)
    if linear is not None:
        matrix[:3, :3] = linear
    matrix[:3, 3] = np.add(offset, pivot) - matrix[:3, :3] @ pivot
    return matrix


def _rotation(axis: str, degrees: float) -> NDArray:
    along = "xyz".index(axis)
    u, v, matrix = (along + 1) % 3, (along + 2) % 3, np.eye(3)
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    matrix[[u, u, v, v], [u, v, u, v]] = np.round([cos, -sin, sin, cos], 12)
    return matrix


def _pose(fields: Mapping[str, Any], pivot: Any, line: int) -> NDArray:
    scale = np.broadcast_to(fields.get("scale", 1.0), 3)
    if abs(scale).min() < 0.001:
        raise fault(line, "A `scale` cannot be 0. Leave a part out with `if`.")
    linear = np.diag(scale)
    for axis, degrees in sorted(fields.get("turn", {}).items()):
        linear = _rotation(axis, degrees) @ linear
    return _affine(linear, fields.get("at", 0.0), fields.get("pivot", pivot))


def _count(repeat: Mapping[str, Any], line: int) -> int:
    if not 0 <= (count := round(repeat["count"])) <= MAX_COPIES:
        raise fault(line, f"A count must be from 0 to {MAX_COPIES}, not {count}.")
    return int(count)


def _row(row: Mapping[str, Any], line: int) -> list[NDArray]:
    count = _count(row, line)
    if "step" in row:
        return [_affine(offset=np.multiply(row["step"], k)) for k in range(count)]
    return [
        _affine(offset=np.multiply(row["to"], k / (count - 1) if count > 1 else 0.5)) for k in range(count)
    ]


def _ring(ring: Mapping[str, Any], line: int) -> list[NDArray]:
    count, axis, arc = _count(ring, line), ring.get("axis", "z"), ring.get("arc", 360)
    turns = [_rotation(axis, arc * k / (count if arc == 360 else max(count - 1, 1))) for k in range(count)]
    if "radius" not in ring:
        return [_affine(turn, pivot=ring.get("center", (0, 0, 0))) for turn in turns]
    spoke = np.multiply((0, -1, 0) if axis == "z" else (0, 0, 1), ring["radius"] if count > 1 else 0)
    return [_affine(offset=turn @ spoke + ring.get("center", 0)) for turn in turns]


def _repeats(part: BlueprintPart, numbers: Mapping[str, float]) -> Iterator[NDArray]:
    """The place of each copy, before mirroring."""
    copies, rows, ring = (
        evaluated(part.fields.get(k, ()), numbers, part.line) for k in ("copies", "row", "ring")
    )
    stages = [_ring(ring, part.line)] if ring else []
    stages += [_row(row, part.line) for row in reversed(rows)]
    for moves in product(*stages, [_affine(offset=offset) for offset in (0.0, *copies)]):
        yield np.linalg.multi_dot(moves) if stages else moves[0]


def on_grid(
    low: float, high: float, shift: float, grain: int = 1, keep_width: bool = False
) -> tuple[int, int]:
    """The grid lines for a span, in cells from an origin that is `shift` into its cell.

    It covers at least `grain` cells, and the span's mirror image gets the mirror image.
    """

    def line(at: float, outward: float) -> int:
        return int(np.floor(at + shift + 0.5 + np.copysign(1e-4, outward)))

    middle, width = (low + high) / 2, max(1, int((high - low) / grain + 0.5001)) * grain
    if abs(middle) < 1e-4 and grain == 1:
        first, last = line(low, -1), line(high, 1)
        return (first, last) if first < last else (-1, 1)
    first, last = (line(at, at if abs(at) > 1e-4 else -middle) for at in (low, high))
    if keep_width or first == last:
        first = line(middle - width / 2, -middle)
        return first, first + width
    return first, last


def _snapped(stroke: Stroke, shift: NDArray) -> Stroke:
    """An upright solid, with its box moved onto the grid."""
    solid, linear = stroke.solid, stroke.matrix[:3, :3]
    if solid is None or not any(solid.grain):
        return stroke
    box, fit = stroke.box / CELL, np.eye(4)
    for axis in np.flatnonzero(np.count_nonzero(linear, axis=1) == 1):
        grain, (low, high) = solid.grain[abs(linear[axis]).argmax()], box[:, axis]
        first, last = on_grid(low, high, shift[axis], grain, solid.round and bool(axis < 2 or grain > 1))
        if not stroke.adds and high - low < 0.7 and np.floor(low + shift[axis]) + 1 < high + shift[axis]:
            first = int(np.floor(low + shift[axis]))  # A film on a face must reach the cell behind it.
            last = first + 2
        fit[axis, axis] = (last - first) / (high - low)
        fit[axis, 3] = ((first + last) / 2 - shift[axis] - fit[axis, axis] * (low + high) / 2) * CELL[axis]
    return replace(stroke, matrix=fit @ stroke.matrix)


class _Unrolling:
    def __init__(self, blueprint: Blueprint) -> None:
        self.blueprint, self.spent = blueprint, 0

    def spend(self, amount: int, part: BlueprintPart) -> None:
        self.spent += amount
        if self.spent > MAX_SOLIDS:
            raise fault(part.line, f"With its repeats, the model passes the limit of {MAX_SOLIDS:,} solids.")

    def strokes(self, parts: Iterable[BlueprintPart], outer: _Context) -> Iterator[Stroke]:
        for part in parts:
            wanted = shown(part, self.blueprint)
            if not wanted or magnification(outer.matrix) < part.fields.get("min_scale", 0) - 1e-6:
                self.spend(1, part)
                continue
            repeated, colors = any(key in part.fields for key in ("copies", "row", "ring")), part.colors
            self.spend(int(repeated), part)
            for index, move in enumerate(_repeats(part, outer.numbers)):
                numbers = {**outer.numbers, INDEX: index} if repeated else outer.numbers
                color = colors[int(numbers[INDEX]) % len(colors)] if colors else outer.color
                for flip in _MIRRORS.get(part.fields.get("mirror", ""), [(1, 1)]):
                    matrix = outer.matrix @ np.diag([*flip, 1, 1]) @ move
                    names = (*outer.names, part.name)
                    yield from self.copy(part, _Context(matrix, numbers, color, names, outer.scope))

    def copy(self, part: BlueprintPart, at: _Context) -> Iterator[Stroke]:
        own = {key: value for key, value in part.fields.items() if key not in ("parts", "copies")}
        fields, form = evaluated(own, at.numbers, part.line), part.form
        matrix = at.matrix @ _pose(fields, (0, 0, 0), part.line)
        if not 1e-4 < magnification(matrix) < 1e4:
            raise fault(part.line, "The scales on this part multiply to more than 10,000 times, up or down.")
        self.spend(1 + len("".join(fields.get("picture", ())).replace(".", "")), part)
        if form == "parts":
            scope = (*at.scope, self.spent) if fields.get("separate") else at.scope
            yield from self.strokes(part.children, replace(at, matrix=matrix, scope=scope))
            return
        color = self.blueprint.color_of(at.color)
        if form is None or form in MARKS:
            yield Stroke(part, fields, None, matrix, color, at.names, at.scope)
            return
        solids = solids_of(form, fields, _LEAST_RADIUS / magnification(matrix))
        self.spend(len(solids) - 1, part)
        if "turn" in fields or "scale" in fields:
            matrix = at.matrix @ _pose(fields, box_around(solid.box for solid in solids).mean(0), part.line)
        for solid in solids:
            yield Stroke(part, fields, solid, matrix, color, at.names, at.scope)


def shown(part: BlueprintPart, blueprint: Blueprint) -> bool:
    """Whether the blueprint's features let a part be drawn."""
    conditions = (("if", True), ("unless", False))
    return all(blueprint.has(part.fields[key]) == state for key, state in conditions if key in part.fields)


def strokes_of(blueprint: Blueprint, snap: bool = True) -> list[Stroke]:
    """What the usual model is drawn with, in order."""
    matrix = _affine(np.diag(blueprint.stretch) * blueprint.scale)
    start = _Context(matrix, blueprint.values(), blueprint.main)
    strokes = list(_Unrolling(blueprint).strokes(blueprint.parts, start))
    if not any(stroke.adds for stroke in strokes):
        raise fault(0, "The blueprint has no solid to build. Add one to `parts`.")
    return [_snapped(stroke, grid_shift(blueprint.odd)) for stroke in strokes] if snap else strokes
