"""A part's mesh as flat polygons and lines, seen from the front right corner or from above.

Parts of different heights can hide each other in a ring, so whole parts have no painting order. The corner
view therefore cuts them into slices: boxes of cells, each within one slab of the model.
"""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from sightbuild.bricks import Cell, Part
from sightbuild.bricks.mesh import Face, Mesh, Plane, clipped, is_crease, mesh_of, true_normal
from sightbuild.bricks.parts import Point as Corner
from sightbuild.instructions.figure import Path, Point, lines, polygon

# A stud is 10 units. From the front right corner, 30 degrees up, a step along x or y moves this far.
CELL, ACROSS, AWAY = 10, (8, 3), (6, -4)

_EYE = (3, -4, 25)  # the way to the viewer, in studs, studs and picture units
_OVERLAP, _TINY = 0.06, 1e-4  # A slice reaches a little into the next, so that no hairline shows between.
_LIGHT = (-0.3, -0.42, 0.86)
_cached = lru_cache(maxsize=8192)


class Slice(NamedTuple):
    """A box of a part's cells, from (x, y, low) up to but not including (x_end, y_end, high)."""

    x: int
    y: int
    low: int
    x_end: int
    y_end: int
    high: int


class Facet(NamedTuple):
    """Polygons of one shade. `light` runs from about -0.3, in shadow, to 0.15 on top."""

    path: Path
    light: float
    smooth: bool  # It meets another with no line between them.


class Outline(NamedTuple):
    """`coats` are painted in turn, each as facets and then lines. `studs` are the middles of their feet."""

    coats: tuple[tuple[list[Facet], Path], ...]
    studs: list[Point]


class Silhouette(NamedTuple):
    """The pixels that a slice covers, one to a unit, from the given left and top."""

    left: int
    top: int
    mask: np.ndarray


def project(x: Any, y: Any, up: Any = 0) -> tuple[Any, Any]:
    """Where a point, or an array of them, falls in the corner view. `up` is in picture units."""
    return x * ACROSS[0] + y * AWAY[0], x * ACROSS[1] + y * AWAY[1] - up


@_cached
def own_cuts(part: Part) -> tuple[int, ...]:
    """The levels at which any of a part's columns starts or ends."""
    return tuple(sorted({level for column in part.columns for level in column[2:]}))


@_cached
def slices(part: Part, cuts: tuple[int, ...]) -> list[Slice]:
    """The part cut at these levels, which include its own cuts, and then into rectangles."""
    return [
        Slice(x, y, low, x_end, y_end, high)
        for low, high in pairwise(cuts)
        for x, y, x_end, y_end in _rectangles(c[:2] for c in part.columns if c[2] <= low < c[3])
    ]


def _rectangles(cells: Iterable[Cell]) -> list[tuple[int, int, int, int]]:
    """Runs along x, joined with the same run in the row before."""
    ends: dict[tuple[int, int, int], int] = {}  # (x, x_end, y_end): y
    for (y, _), run in groupby(enumerate(sorted(cells, key=lambda c: c[::-1])), _run_of):
        xs = [x for _, (x, _) in run]
        ends[xs[0], xs[-1] + 1, y + 1] = ends.pop((xs[0], xs[-1] + 1, y), y)
    return [(x, y, x_end, y_end) for (x, x_end, y_end), y in ends.items()]


def _run_of(numbered: tuple[int, Cell]) -> tuple[int, int]:
    index, (x, y) = numbered
    return y, x - index


def painting_order(boxes: Sequence[Sequence[int]]) -> list[int]:
    """An order of slices, given as rows like `Slice`, in which each comes after all that it hides.

    Slabs go from the bottom up. Within one, the next is the leftmost that has nothing unpainted behind it.
    """
    columns: dict[tuple[int, int], list[int]] = defaultdict(list)
    for index in sorted(range(len(boxes)), key=lambda i: -boxes[i][1]):
        for x in range(boxes[index][0], boxes[index][3]):
            columns[boxes[index][2], x].append(index)
    waits_for, in_front = [0] * len(boxes), defaultdict(list)
    for column in columns.values():
        for behind, index in pairwise(column):
            waits_for[index] += 1
            in_front[behind].append(index)
    ready, order = sorted((box[2], box[0], i) for i, box in enumerate(boxes) if not waits_for[i]), []
    while ready:
        order.append(heapq.heappop(ready)[2])
        for index in in_front[order[-1]]:
            waits_for[index] -= 1
            if not waits_for[index]:
                heapq.heappush(ready, (boxes[index][2], boxes[index][0], index))
    return order


@_cached
def from_corner(part: Part, box: Slice, rise: float) -> Outline:
    """One slice, with the part's lowest corner at the origin. A plate is `rise` units high."""
    mesh, eye = mesh_of(part), (_EYE[0], _EYE[1], _EYE[2] / rise)
    facing = [np.dot(face.normal, eye) > 0 for face in mesh]
    planes: list[Plane] = [
        (-1, 0, 0, box.x + _TINY), (1, 0, 0, -box.x_end - _OVERLAP),
        (0, 1, 0, -box.y_end + _TINY), (0, -1, 0, box.y - _OVERLAP),
        (0, 0, -1, box.low + _TINY), (0, 0, 1, -box.high - 2 * _OVERLAP),
    ]  # fmt: skip
    loose = [(a, b, c, d - 2 * _TINY) for a, b, c, d in planes]

    def flat(points: Sequence[Corner], within: list[Plane]) -> list[Point]:
        for plane in within:
            points = clipped(points, plane)
        return _rounded(project(x, y, z * rise) for x, y, z in points)

    # An arch's underside shows beside its front, which may hide some of it.
    shown = [face for face, front in zip(mesh, facing, strict=True) if front]
    inner = [
        face for face in shown if face.normal[2] < -0.01 or (part.family == "arch" and face.normal[0] > 0.01)
    ]
    groups = [inner, [face for face in shown if face not in inner]] if part.family == "arch" else [shown]
    coats = tuple(
        _coat(mesh, group, facing, lambda points: flat(points, planes), lambda edge: flat(edge, loose))
        for group in groups
    )
    studs = [(x, y, z) for x, y, z in part.studs if box.x <= x < box.x_end and box.y <= y < box.y_end]
    return Outline(coats, [project(x + 0.5, y + 0.5, z * rise) for x, y, z in studs if z == box.high])


@_cached
def from_above(part: Part, inset: float) -> Outline:
    """A whole part, `inset` units smaller on each side, with its front left corner at the origin."""
    mesh = mesh_of(part)
    facing = [face.normal[2] > 0.02 for face in mesh]
    wide, deep = CELL - 2 * inset / part.nx, CELL - 2 * inset / part.ny

    def flat(points: Sequence[Corner]) -> list[Point]:
        return _rounded((inset + x * wide, -inset - y * deep) for x, y, _ in points)

    coat = _coat(mesh, [face for face, up in zip(mesh, facing, strict=True) if up], facing, flat, flat)
    return Outline((coat,), [((x + 0.5) * CELL, -(y + 0.5) * CELL) for x, y, _ in part.studs])


def _rounded(points: Iterable[Point]) -> list[Point]:
    return list(dict.fromkeys((round(u, 1), round(v, 1)) for u, v in points))


def _coat(
    mesh: Mesh,
    faces: Sequence[Face],
    facing: Sequence[bool],
    flat_face: Callable[[Sequence[Corner]], list[Point]],
    flat_edge: Callable[[Sequence[Corner]], list[Point]],
) -> tuple[list[Facet], Path]:
    """The faces' polygons by shade, and lines along their creases and where they turn out of sight."""
    shades: dict[tuple[float, bool], Path] = defaultdict(list)
    edges: dict[tuple[Point, Point], None] = {}
    for face in faces:
        if len(points := flat_face(face.corners)) < 3:
            continue
        drawn = [is_crease(mesh, face, k) or not facing[other] for k, other in enumerate(face.neighbours)]
        light = 0.36 * float(np.dot(true_normal(face.normal, 0.4), _LIGHT)) - 0.16
        shades[round(light, 2), not all(drawn)] += polygon(*points)
        for k, corner in enumerate(face.corners):
            if drawn[k] and len(ends := flat_edge((corner, face.corners[(k + 1) % len(drawn)]))) > 1:
                edges[min(ends), max(ends)] = None
    return [Facet(path, *shade) for shade, path in shades.items()], lines(edges)


@_cached
def silhouette(part: Part, box: Slice, rise: float) -> Silhouette:
    coats, studs = from_corner(part, box, rise)
    left, right = project(box.x, box.y)[0], project(box.x_end, box.y_end)[0]
    top = int(project(box.x, box.y_end, box.high * rise)[1]) - 3
    image = Image.new("1", (right - left + 1, int(project(box.x_end, box.y, box.low * rise)[1]) + 2 - top))
    draw = ImageDraw.Draw(image)
    ring: list[Point] = []
    for verb, at in (command for facets, _ in coats for facet in facets for command in facet.path):
        if verb == "Z":
            draw.polygon(ring, 1)
            ring = []
        else:
            ring.append((round(at[0]) - left, round(at[1]) - top))
    for u, v in studs:
        draw.rectangle((u - 2 - left, v - 3 - top, u + 2 - left, v - top), 1)
    return Silhouette(left, top, np.asarray(image))


@_cached
def leanings(part: Part) -> list[tuple[int, int, Point, bool]]:
    """For each sloping surface: the way (dx, dy) that it faces, the middle of its outer edge in studs, and
    whether it is underneath."""
    if part.family in ("round", "arch"):
        return []
    corners: dict[tuple[int, int, bool], list[Corner]] = defaultdict(list)
    for face in mesh_of(part):
        x, y, z = face.normal
        if 0.02 < abs(z) < 0.995 and np.ptp(face.corners, axis=0)[:2].min() > 0.15:  # not a mere bevel
            way = (int(np.sign(x)), 0) if abs(x) > abs(y) else (0, int(np.sign(y)))
            corners[*way, z < 0] += face.corners
    found = []
    for (dx, dy, under), points in corners.items():
        reach = max(x * dx + y * dy for x, y, _ in points)
        edge = np.array([(x, y) for x, y, _ in points if x * dx + y * dy > reach - 0.02])
        x, y = ((edge.min(axis=0) + edge.max(axis=0)) / 2).tolist()
        found.append((dx, dy, (x, y), under))
    return found
