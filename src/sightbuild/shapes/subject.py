"""Leaving out of a mesh what is plainly not its subject: stray specks, the ground and a backdrop."""

from itertools import product

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from sightbuild.messages import Message, Option
from sightbuild.shapes.mesh import Mesh
from sightbuild.shapes.surroundings import surroundings
from sightbuild.shapes.topology import area_vectors, boxes, extents, is_rectangle, linked, open_edges, welded

_BINS = 24  # Along the longest side. Pieces with an empty bin between them are apart.
# A stray's share of the whole surface, if it is near the rest and if it is as far off as the rest is long.
_NEAR_STRAY, _FAR_STRAY = 0.002, 0.05
_ROUNDS = 12
_LOST = 8  # A mesh this many times as long as its main cluster would leave nothing of that to see.
_SPIKE = 4  # How many times the model's length a stray vertex is from it.
_SHEET, _SLAB = 0.002, 0.1  # The greatest thickness of each, as a share of its width.
_BOARD = 0.015  # A slab as thin as this is no plinth.
# How many times as wide as the subject the ground must be: a loose rectangular sheet, another loose sheet or
# a rectangular board, and anything else.
_WIDER_SHEET, _WIDER_BOARD, _WIDER = 1.4, 2.0, 3.0
_FLAT = 0.12  # Lettering and toppings are less high than this share of their length.
_BACKDROP_FACES, _SPECK_FACES = 8, 24

_STRAYS = Message("mesh-strays-left-out", "Left out small stray pieces that lie apart from the model.")
_GROUND = Message("mesh-ground-left-out", "Left out the ground on which the model stands.")
_BACKDROP = Message("mesh-backdrop-left-out", "Left out the backdrop behind the model.")
_SURROUNDINGS = Message("mesh-surroundings-left-out", "Left out the sky, room or stage around the model.")
_TILTED = Message(
    "mesh-tilted-ground-left-out",
    "Left out a ground that is not level.",
    "If the model lies on its side, give {up}.",
    up=Option("up"),
)


def subject_of(mesh: Mesh) -> Mesh:
    """A mesh with z up, less what is not its subject, with a note for each kind of thing that went."""
    finders = [(surroundings, _SURROUNDINGS), (_strays, _STRAYS), (_spikes, _STRAYS)]
    finders += [(_ground, _GROUND), (_backdrop, _BACKDROP)]
    if not mesh.images:  # A textured sheet that is not level is a picture or a sign.
        finders.append((_tilted_ground, _TILTED))
    for _ in range(_ROUNDS):
        for find, note in finders:
            faces = find(mesh.triangles)
            if faces is not None and faces.any():
                mesh = mesh.without(faces, note)
                break
        else:
            break
    return mesh


def _strays(triangles: NDArray) -> NDArray[np.bool_] | None:
    """The faces of clusters that have very little area, and empty space all round them."""
    low, high = boxes(triangles)
    origin, step = low.min(0), extents(triangles).max() / _BINS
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
    main = cluster == shares.argmax()
    if main.sum() <= _BACKDROP_FACES and np.bincount(cluster).max() > _SPECK_FACES:
        return None  # The small, detailed one is the subject.
    if shares.max() > 0.4 and _LOST * extents(triangles[main]).max() < _BINS * step:
        return ~main
    small = shares < _FAR_STRAY
    if small.all() or shares[small].sum() > 2 * _FAR_STRAY:
        return None
    body = ~small[cluster]
    beyond = np.maximum(low - high[body].max(0), low[body].min(0) - high).max(1)
    gaps = np.full(count, np.inf)
    np.minimum.at(gaps, cluster, beyond / extents(triangles[body]).max())
    return (shares < np.interp(gaps, (0.1, 1), (_NEAR_STRAY, _FAR_STRAY)))[cluster]


def _spikes(triangles: NDArray) -> NDArray[np.bool_] | None:
    """The long, thin faces that lead to a stray vertex or two."""
    low, high = boxes(triangles)
    lengths = (high - low).max(1)
    long = lengths > extents(triangles).max() / 3
    if long.all() or not long.any():
        return None
    start, stop = low[~long].min(0), high[~long].max(0)
    length, corners = (stop - start).max(), triangles[long]
    beyond = np.maximum(start - corners, corners - stop).max(2)
    far = beyond > _SPIKE * length
    return long if (far.sum(1) == 1).all() and (beyond[~far] < length).all() else None


def _ground(triangles: NDArray) -> NDArray[np.bool_] | None:
    """The faces of a level sheet or slab at the bottom that reaches far beyond all that stands on it."""
    low, high = boxes(triangles)
    start, stop = low.min(0), high.max(0)
    width = (stop - start)[:2].min()
    # The ground reaches every side of the mesh's box, and the subject does not.
    sides = np.hstack([low[:, :2] <= start[:2] + 0.01 * width, high[:, :2] >= stop[:2] - 0.01 * width])
    tops = [high[side, 2].max() for side in sides.T]
    level, thickness = np.sort(tops)[1], np.sort(tops)[1] - max(low[side, 2].min() for side in sides.T)
    above = high[:, 2] > level + abs(thickness) / 4 + 1e-5 * width
    if thickness > _SLAB * width or not above.any():
        return None
    subject = extents(triangles[above])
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
    sheet = extents(triangles[ground])[2] <= _SHEET * width
    cover = abs(area_vectors(triangles[ground])[:, 2]).sum()
    if cover < 0.4 * (stop - start)[:2].prod():
        return None
    closed = len(open_edges(welded(triangles[floor]))[0]) == 0
    square = is_rectangle(triangles[ground, :, :2].reshape(-1, 2))
    if height < _FLAT * subject[:2].max():
        plain = (
            sheet and not joined and width > 2 * _WIDER * subject.max() and height > _SHEET * subject.max()
        )
    elif sheet and square and not joined:
        plain = True
    else:
        loose = not joined and (square or not _is_knob(triangles[above], (start + stop) / 2))
        thin = loose and (sheet or (square and thickness <= _BOARD * width))
        wide = width >= (_WIDER_BOARD if thin else _WIDER) * max(subject.max(), height)
        plain = wide and height > 1.5 * thickness and (not closed or loose or sheet)
    return ground if plain else None


def _is_knob(triangles: NDArray, middle: NDArray) -> bool:
    """Whether something stands at `middle` as a lid's knob or a hat's crown does: round, or a low handle."""
    points, size = triangles[..., :2].reshape(-1, 2), extents(triangles)
    centred = abs((points.min(0) + points.max(0)) / 2 - middle[:2]).max() < 0.1 * size[:2].max()
    circular = np.linalg.norm(points - middle[:2], axis=1).max() < 0.6 * size[:2].min()
    return bool(centred and (circular or size[2] < size[:2].max() / 2))


def _tilted_ground(triangles: NDArray) -> NDArray[np.bool_] | None:
    """A sheet that would be the ground if the mesh were turned, as in a scan or with another axis up."""
    normals = area_vectors(triangles)
    weighted = normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-300)
    shares, axes = np.linalg.eigh(weighted.T @ normals)
    if shares[2] <= 0.7 * shares.sum() or abs(axes[2, 2]) > 0.9999:
        return None
    # The sheet's own sides give the other two axes.
    largest = triangles[np.linalg.norm(normals, axis=1).argmax()]
    side = min(largest - np.roll(largest, 1, 0), key=np.linalg.norm)
    across = np.cross(axes[:, 2], side)
    across /= np.linalg.norm(across) + 1e-300
    for up in (axes[:, 2], -axes[:, 2]):
        turned = triangles @ np.column_stack([np.cross(across, up), across, up])
        if (ground := _ground(turned)) is not None:
            sheet, subject = extents(turned[ground]), extents(turned[~ground])
            solid = subject[2] > subject.max() / 3 and sheet[:2].min() >= _WIDER * subject.max()
            return ground if solid and len(open_edges(welded(triangles[ground]))[0]) else None
    return None


def _backdrop(triangles: NDArray) -> NDArray[np.bool_] | None:
    """A few loose faces that do not close, each far larger than all the rest."""
    if len(triangles) < 4:
        return None
    sides = np.sqrt(2 * np.linalg.norm(area_vectors(triangles), axis=1))
    huge = sides > sides.max() / 3
    if huge.all() or huge.sum() > _BACKDROP_FACES:
        return None
    subject = extents(triangles[~huge])
    if sides[huge].min() < _WIDER * subject.max() or subject.min() < 2 * _FLAT * subject.max():
        return None
    return (
        huge if len(open_edges(welded(triangles[huge]))[0]) >= 4 and _stands_clear(triangles, huge) else None
    )


def _stands_clear(triangles: NDArray, huge: NDArray[np.bool_]) -> bool:
    """A subject rests near the foot of its backdrop. A hook on a picture or a knob on a door does not."""
    rest = triangles[~huge, :, 2]
    return bool(abs(rest.min() - triangles[huge, :, 2].min()) < np.ptp(rest) / 2)
