"""The one mesh of each part, which the preview, the booklet, the GLB file and the page all draw.

It is the outside of the union of the part's convex solids, in studs, studs and plates. Studs are a mesh of
their own, so that those that are covered can be left out.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from sightbuild.bricks.library import Library
from sightbuild.bricks.parts import PLATES_PER_LAYER, Part, Point

STUD_RADIUS, STUD_HEIGHT = 0.3, 0.2125  # in studs

Plane = tuple[float, float, float, float]  # Points with (x, y, z, 1) @ plane <= 0 are behind it.
Polygon = Sequence[Point]

_PLATE_HEIGHT = 0.4  # in studs, for telling a crease from a curve
_CURVED_FAMILIES = ("curved", "round", "arch")
_FLAT_COSINE, _CURVED_COSINE = math.cos(math.radians(4)), math.cos(math.radians(27))
_NEAR = 0.006  # The catalogue's points are rounded, and so lie up to this far from their planes.


class Face(NamedTuple):
    """A convex polygon, anticlockwise from outside. The faces of one `surface` join with no crease.

    `neighbours[k]` is the index of the face across the edge from corner k to the next, or -1 for none.
    """

    corners: tuple[Point, ...]
    normal: Point
    surface: int
    neighbours: tuple[int, ...]


Mesh = tuple[Face, ...]


class Triangles(NamedTuple):
    """A mesh in studs on every axis. `corners` and unit `normals` are by triangle, corner and axis."""

    corners: np.ndarray
    normals: np.ndarray
    surfaces: np.ndarray


def plate_height(library: Library) -> float:
    """A plate's height in studs, which the functions here take as `plate`."""
    return library.height_mm / library.pitch_mm / PLATES_PER_LAYER


@lru_cache(maxsize=2048)
def mesh_of(part: Part) -> Mesh:
    """A turned part's body."""
    if not part.turn:
        return _union(part.solids, _CURVED_COSINE if part.family in _CURVED_FAMILIES else _FLAT_COSINE)
    return tuple(
        face._replace(
            corners=tuple((part.nx - y, x, z) for x, y, z in face.corners),
            normal=(-face.normal[1], face.normal[0], face.normal[2]),
        )
        for face in mesh_of(part.turned(-1))
    )


@lru_cache(maxsize=2048)
def body_triangles(part: Part, plate: float) -> Triangles:
    """A part's body, where a plate is `plate` studs high."""
    return _triangulated(mesh_of(part), plate)


@cache
def stud_triangles(sides: int = 16) -> Triangles:
    """A stud, with the middle of its foot at the origin."""
    angles = [math.tau * k / sides for k in range(sides)]
    rim = [
        (STUD_RADIUS * math.cos(a), STUD_RADIUS * math.sin(a), z) for a in angles for z in (0, STUD_HEIGHT)
    ]
    return _triangulated(_union([rim], math.cos(1.1 * math.tau / sides)), 1)


def corner_normals(mesh: Mesh, plate: float) -> list[list[Point]]:
    """Each face's unit normals at its corners, averaged over the faces of its surface that meet there."""
    meeting: dict[tuple[int, Point], set[Point]] = {}
    for face in mesh:
        for corner in face.corners:
            meeting.setdefault((face.surface, corner), set()).add(true_normal(face.normal, plate))
    means = {key: _unit(*map(math.fsum, zip(*normals, strict=True))) for key, normals in meeting.items()}
    return [[means[face.surface, corner] for corner in face.corners] for face in mesh]


def true_normal(normal: Point, plate: float) -> Point:
    """A face's unit normal once heights are in studs."""
    return _unit(normal[0], normal[1], normal[2] / plate)


def is_crease(mesh: Mesh, face: Face, edge: int) -> bool:
    """Whether a line belongs along one of a face's edges."""
    return face.neighbours[edge] < 0 or mesh[face.neighbours[edge]].surface != face.surface


def clipped(polygon: Polygon, plane: Plane) -> list[Point]:
    """The part of a convex polygon that is behind a plane."""
    heights, kept = [_height(point, plane) for point in polygon], []
    for k, point in enumerate(polygon):
        if heights[k] * heights[k - 1] < 0:
            share, last = heights[k] / (heights[k] - heights[k - 1]), polygon[k - 1]
            x, y, z = (a + (b - a) * share for a, b in zip(point, last, strict=True))
            kept.append((x, y, z))
        if heights[k] <= 0:
            kept.append(point)
    return kept


def _height(point: Point, plane: Plane) -> float:
    return point[0] * plane[0] + point[1] * plane[1] + point[2] * plane[2] + plane[3]


def _unit(x: float, y: float, z: float) -> Point:
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return one[0] * other[0] + one[1] * other[1] + one[2] * other[2]


def _triangulated(mesh: Mesh, plate: float) -> Triangles:
    rows = [
        ([face.corners[i] for i in (0, k, k + 1)], [normals[i] for i in (0, k, k + 1)], face.surface)
        for face, normals in zip(mesh, corner_normals(mesh, plate), strict=True)
        for k in range(1, len(face.corners) - 1)
    ]
    corners, normals, surfaces = zip(*rows, strict=True)
    scaled = np.multiply(corners, (1, 1, plate), dtype=np.float32)
    return Triangles(scaled, np.array(normals, np.float32), np.array(surfaces, np.int32))


def _union(solids: Sequence[Polygon], smooth_cosine: float) -> Mesh:
    """The outside of convex solids that touch but do not overlap."""
    hulls = [list(_hull_faces(solid)) for solid in solids]
    outside: list[tuple[Polygon, Plane]] = []
    for hull in hulls:
        for polygon, plane in hull:
            fragments = [polygon]
            for other in hulls:
                if other is not hull:
                    planes = [other_plane for _, other_plane in other]
                    fragments = [rest for piece in fragments for rest in _uncovered(piece, plane, planes)]
            outside += [(fragment, plane) for fragment in fragments]
    polygons = [polygon for polygon, _ in outside]
    return _joined(
        _welded(polygons) if len(solids) > 1 else polygons, [p[:3] for _, p in outside], smooth_cosine
    )


def _hull_faces(solid: Polygon) -> Iterator[tuple[Polygon, Plane]]:
    """The faces of the points' convex hull, with coplanar triangles merged.

    Every triple is tried: a solid has few corners, and importing SciPy's hull would take far longer.
    """
    points, triples = np.array(solid, float), np.array(list(combinations(range(len(solid)), 3)))
    a, b, c = points[triples.T]
    normals = np.cross(b - a, c - a)
    areas = np.linalg.norm(normals, axis=1)
    normals *= (np.sign(((a - points.mean(axis=0)) * normals).sum(axis=1)) / (areas + 1e-12))[:, None]
    offsets = -(normals * a).sum(axis=1)
    heights = normals @ points.T + offsets[:, None]
    outer = np.flatnonzero((heights.max(axis=1) < 1e-7) & (heights.min(axis=1) < -_NEAR) & (areas > 1e-6))
    waiting = outer[np.argsort(-areas[outer], kind="stable")]
    while len(waiting):
        x, y, z = normals[first := waiting[0]].tolist()
        plane, on_it = (x, y, z, float(offsets[first])), heights[first] > -_NEAR
        yield _anticlockwise([solid[i] for i in np.flatnonzero(on_it).tolist()], plane), plane
        waiting = waiting[~on_it[triples[waiting]].all(axis=1)]


def _anticlockwise(points: Polygon, plane: Plane) -> Polygon:
    axis = max(range(3), key=lambda k: abs(plane[k]))
    u, v = (axis + 1) % 3, (axis + 2) % 3
    middle = [sum(values) / len(points) for values in zip(*points, strict=True)]
    return sorted(points, key=lambda p: math.atan2(p[v] - middle[v], p[u] - middle[u]) * plane[axis])


def _uncovered(polygon: Polygon, own: Plane, solid: Sequence[Plane]) -> list[Polygon]:
    """What is left of a face where a solid, given by its planes, does not lie against it."""
    against = [p for p in solid if _dot(p, own) < -0.999 and abs(p[3] + own[3]) < 4 * _NEAR]
    if not against:
        return [polygon]
    fragments: list[Polygon] = []
    covered = polygon
    for plane in solid:
        if plane not in against and any(_height(point, plane) > _NEAR for point in covered):
            if all(_height(point, plane) > -_NEAR for point in covered):
                return [polygon]
            fragments.append(clipped(covered, (-plane[0], -plane[1], -plane[2], -plane[3])))
            covered = clipped(covered, plane)
    return fragments


def _welded(polygons: Sequence[Polygon]) -> list[Polygon]:
    """The polygons with near corners made one, and a corner added wherever another's lies on an edge."""
    points: list[Point] = []

    def shared(point: Point) -> Point:
        near = next((known for known in points if math.dist(known, point) < 2 * _NEAR), None)
        if near is None:
            points.append(point)
        return near or point

    def along(start: Point, end: Point) -> list[Point]:
        length = math.dist(start, end)
        on_edge = (p for p in points if p != end and math.dist(start, p) + math.dist(p, end) < length + 2e-5)
        return sorted(on_edge, key=lambda point: math.dist(start, point))

    rings = [list(dict.fromkeys(map(shared, polygon))) for polygon in polygons]
    return [[p for k in range(len(ring)) for p in along(ring[k - 1], ring[k])] for ring in rings]


def _joined(polygons: Sequence[Polygon], normals: Sequence[Point], smooth_cosine: float) -> Mesh:
    """Faces that know their neighbours. Those that meet at a slight enough angle share a surface."""
    edges = [list(zip(ring, [*ring[1:], ring[0]], strict=True)) for ring in polygons]
    owners = {edge: index for index, ring in enumerate(edges) for edge in ring}
    neighbours = [tuple(owners.get((end, start), -1) for start, end in ring) for ring in edges]
    true, surfaces = [true_normal(normal, _PLATE_HEIGHT) for normal in normals], [-1] * len(polygons)
    for first in range(len(polygons)):
        waiting, surface = [first], max(surfaces) + 1
        while waiting:
            if surfaces[index := waiting.pop()] < 0:
                surfaces[index] = surface
                waiting += [
                    k for k in neighbours[index] if k >= 0 and _dot(true[index], true[k]) > smooth_cosine
                ]
    return tuple(map(Face, map(tuple, polygons), normals, surfaces, neighbours))
