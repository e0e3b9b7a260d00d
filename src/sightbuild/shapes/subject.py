"""Leaving out of a mesh what is plainly not its subject: stray specks, the ground and a backdrop."""

from itertools import product

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from sightbuild.messages import Message
from sightbuild.shapes.mesh import Mesh
from sightbuild.shapes.topology import area_vectors, linked, open_edges, welded

_BINS = 24  # Along the longest side. Pieces with an empty bin between them are apart.
# A stray's share of the whole surface, if it is near the rest and if it is as far off as the rest is long.
_NEAR_STRAY, _FAR_STRAY = 0.002, 0.05
_ROUNDS = 6
_SHEET, _SLAB = 0.002, 0.04  # The greatest thickness of each, as a share of its width.
# How many times as wide as the subject the ground must be: a loose rectangular sheet, or anything else.
_WIDER_SHEET, _WIDER = 1.4, 3.0
_FLAT = 0.12  # Lettering and toppings are less high than this share of their length.
_BACKDROP_FACES = 8

_STRAYS = Message("mesh-strays-left-out", "Left out small stray pieces that lie apart from the model.")
_GROUND = Message("mesh-ground-left-out", "Left out the ground on which the model stands.")
_BACKDROP = Message("mesh-backdrop-left-out", "Left out the backdrop behind the model.")


def subject_of(mesh: Mesh) -> Mesh:
    """A mesh with z up, less what is not its subject, with a note for each kind of thing that went."""
    for _ in range(_ROUNDS):
        for find, note in ((_strays, _STRAYS), (_ground, _GROUND), (_backdrop, _BACKDROP)):
            faces = find(mesh.triangles)
            if faces is not None and faces.any():
                mesh = mesh.without(faces, note)
                break
        else:
            break
    return mesh


def _boxes(triangles: NDArray) -> tuple[NDArray, NDArray]:
    a, b, c = triangles.swapaxes(0, 1)
    return np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)


def _extents(triangles: NDArray) -> NDArray:
    return np.array([np.ptp(triangles[..., axis]) for axis in range(3)])


def _strays(triangles: NDArray) -> NDArray[np.bool_] | None:
    """The faces of clusters that have very little area, and empty space all round them."""
    low, high = _boxes(triangles)
    origin, step = low.min(0), _extents(triangles).max() / _BINS
    first, last = ((low - origin) / step).astype(np.intp), ((high - origin) / step).astype(np.intp) + 1
    dims = (_BINS + 2,) * 3
    corners = np.zeros(np.prod(dims), np.intp)
    for sides in product((0, 1), repeat=3):
        at = np.ravel_multi_index([(first, last)[side][:, axis] for axis, side in enumerate(sides)], dims)
        corners += (-1) ** sum(sides) * np.bincount(at, minlength=len(corners))
    labels, count = ndimage.label(corners.reshape(dims).cumsum(0).cumsum(1).cumsum(2), np.ones((3, 3, 3)))
    if count == 1:
        return None
    cluster = labels[tuple(first.T)] - 1
    areas = np.bincount(cluster, np.linalg.norm(area_vectors(triangles / step), axis=1))
    shares = areas / max(areas.sum(), 1e-300)
    small = shares < _FAR_STRAY
    if small.all() or shares[small].sum() > 2 * _FAR_STRAY:
        return None
    body = ~small[cluster]
    beyond = np.maximum(low - high[body].max(0), low[body].min(0) - high).max(1)
    gaps = np.full(count, np.inf)
    np.minimum.at(gaps, cluster, beyond / _extents(triangles[body]).max())
    return (shares < np.interp(gaps, (0.1, 1), (_NEAR_STRAY, _FAR_STRAY)))[cluster]


def _ground(triangles: NDArray) -> NDArray[np.bool_] | None:
    """The faces of a level sheet or slab at the bottom that reaches far beyond all that stands on it."""
    low, high = _boxes(triangles)
    start, stop = low.min(0), high.max(0)
    width = (stop - start)[:2].min()
    # The ground reaches every side of the mesh's box, and the subject does not.
    sides = np.hstack([low[:, :2] <= start[:2] + 0.01 * width, high[:, :2] >= stop[:2] - 0.01 * width])
    tops = [high[side, 2].max() for side in sides.T]
    level, thickness = np.sort(tops)[1], np.sort(tops)[1] - max(low[side, 2].min() for side in sides.T)
    above = high[:, 2] > level + abs(thickness) / 4 + 1e-5 * width
    if thickness > _SLAB * width or not above.any():
        return None
    subject = _extents(triangles[above])
    height = stop[2] - level
    if width <= _WIDER_SHEET * subject[:2].max() or level - start[2] > thickness + height / 2:
        return None
    pieces = linked(welded(triangles))
    margin = 0.1 * subject.max()
    outlying = ((low < low[above].min(0) - margin) | (high > high[above].max(0) + margin))[:, :2].any(1)
    floor = np.isin(pieces, pieces[outlying])
    ground, joined = floor & ~above, (floor & above).any()
    if not ground.any():
        return None
    sheet = _extents(triangles[ground])[2] <= _SHEET * width
    cover = abs(area_vectors(triangles[ground])[:, 2]).sum()
    if cover < 0.4 * (stop - start)[:2].prod():
        return None
    closed = len(open_edges(welded(triangles[floor]))[0]) == 0
    square = _is_rectangle(triangles[ground, :, :2].reshape(-1, 2))
    if height < _FLAT * subject[:2].max():
        plain = (
            sheet and not joined and width > 2 * _WIDER * subject.max() and height > _SHEET * subject.max()
        )
    elif sheet and square and not joined:
        plain = True
    else:
        plain = width >= _WIDER * max(subject.max(), height) and height > 2 * thickness
        plain &= not closed or (square and not joined) or sheet
    return ground if plain else None


def _is_rectangle(points: NDArray) -> bool:
    """Whether the outline of some points nearly fills a rectangle, however it is turned."""
    from scipy.spatial import ConvexHull

    hull = ConvexHull(points - points.mean(0), qhull_options="QJ")
    corners = hull.points[hull.vertices]
    across = hull.equations[:: 1 + len(hull.equations) // 200, :2]
    boxes = np.ptp(corners @ across.T, axis=0) * np.ptp(corners @ (across[:, ::-1] * (1, -1)).T, axis=0)
    return bool(hull.volume > 0.97 * boxes.min())


def _backdrop(triangles: NDArray) -> NDArray[np.bool_] | None:
    """A few loose faces that do not close, each far larger than all the rest."""
    if len(triangles) < 4:
        return None
    sides = np.sqrt(2 * np.linalg.norm(area_vectors(triangles), axis=1))
    huge = sides > sides.max() / 3
    if huge.all() or huge.sum() > _BACKDROP_FACES:
        return None
    subject = _extents(triangles[~huge])
    if sides[huge].min() < _WIDER * subject.max() or subject.min() < 2 * _FLAT * subject.max():
        return None
    return (
        huge if len(open_edges(welded(triangles[huge]))[0]) >= 4 and _stands_clear(triangles, huge) else None
    )


def _stands_clear(triangles: NDArray, huge: NDArray[np.bool_]) -> bool:
    """A subject rests near the foot of its backdrop. A hook on a picture or a knob on a door does not."""
    rest = triangles[~huge, :, 2]
    return bool(abs(rest.min() - triangles[huge, :, 2].min()) < np.ptp(rest) / 2)
