"""Finding the sky box, room or curved backdrop in which a mesh's subject was staged."""

import numpy as np
from numpy.typing import NDArray

from sightbuild.shapes.topology import area_vectors, boxes, extents, hull, is_rectangle, linked, welded

_LARGER = 4.0  # How many times as long as the subject each piece of its surroundings is.
_MOST_PIECES = 12
_LEAST_FACE = 0.02  # Surroundings have a face that spans this share of them.
_ONE_SKIN = 1.05  # The greatest area of a plain surface, as a share of its convex hull's.
_FLAT = 0.12  # A subject is thicker than this share of its length.


def surroundings(triangles: NDArray) -> NDArray[np.bool_] | None:
    """The faces of a plain shell around a far smaller subject, or of a floor and walls on which it stands."""
    low, high = boxes(triangles)
    if (high - low).max() < _LEAST_FACE * extents(triangles).max():
        return None
    pieces = linked(welded(triangles))
    starts, stops = np.full((pieces.max() + 1, 3), np.inf), np.full((pieces.max() + 1, 3), -np.inf)
    np.minimum.at(starts, pieces, low)
    np.maximum.at(stops, pieces, high)
    lengths = (stops - starts).max(1)
    order = np.argsort(-lengths)
    for count in range(1, min(len(order), _MOST_PIECES + 1)):
        size = stops[order[count:]].max(0) - starts[order[count:]].min(0)
        if lengths[order[count - 1]] >= _LARGER * size.max() and size.min() > _FLAT * size.max():
            subject = triangles[np.isin(pieces, order[count:])]
            for piece in order[:count]:
                shell = triangles[pieces == piece]
                if _encloses(shell, subject) or _is_stage(shell, subject):
                    return pieces == piece
            break
    return None


def _area(triangles: NDArray) -> float:
    return float(np.linalg.norm(area_vectors(triangles), axis=1).sum())


def _is_plain(triangles: NDArray) -> bool:
    """Whether a surface is one skin that lies on its own convex hull, as a box, a ball or a dome does."""
    skin = hull(triangles.reshape(-1, 3))
    centres = triangles.mean(1)[:: 1 + len(triangles) // 200] - triangles.mean((0, 1))
    depths = -(centres @ skin.equations[:, :3].T + skin.equations[:, 3]).max(1)
    return bool(_area(triangles) <= _ONE_SKIN * skin.area and depths.max() < 0.02 * extents(triangles).max())


def _encloses(shell: NDArray, subject: NDArray) -> bool:
    """A shell that hides the subject, and either faces it or is the plainer of the two.

    A ball with a pip in it is neither.
    """
    top = np.append(subject.mean((0, 1))[:2], subject[..., 2].max())
    a, b, c = (shell - top).swapaxes(0, 1)
    na, nb, nc = np.linalg.norm([a, b, c], axis=2)
    dots = na * nb * nc + np.vecdot(a, b) * nc + np.vecdot(b, c) * na + np.vecdot(c, a) * nb
    winding = np.arctan2(np.vecdot(a, np.cross(b, c)), dots).sum() / (2 * np.pi)
    low, high = boxes(shell)
    overhead = ((low[:, :2] <= top[:2]) & (high[:, :2] >= top[:2])).all(1) & (low[:, 2] > top[2])
    if abs(winding) < 0.35 or not overhead.any() or not _is_plain(shell):
        return False
    within = (subject.min((0, 1)) > low.min(0))[:2].all() and (subject.max((0, 1)) < high.max(0)).all()
    return bool(within and (winding < 0 or not _is_plain(subject)))


def _is_stage(shell: NDArray, subject: NDArray) -> bool:
    """A wide, rectangular floor under the subject, which rises into walls that have no thickness."""
    size, height = extents(shell), extents(subject)[2]
    floor = (abs(shell[..., 2] - subject[..., 2].min()) < height / 10).all(1)
    cover = abs(area_vectors(shell)[:, 2])
    return bool(
        shell[..., 2].max() > subject[..., 2].max()
        and size[:2].min() >= _LARGER * extents(subject).max()
        and cover[floor].sum() > max(0.6 * cover.sum(), 0.4 * size[:2].prod())
        and is_rectangle(shell[..., :2].reshape(-1, 2))
        and _is_plain(shell)
    )
