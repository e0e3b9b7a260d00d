"""Carrying a load to the baseplate through the bodies that were placed before the one it acts on.

A wrench is a downward force with its two first moments, (F, F x, F y). A joint's `forces` row is the
wrench that its later body passes to the earlier one, about the joint's own centre. Whatever path is
chosen, all that enters a body leaves it, so the forces balance and their peak pull bounds the stress.
"""

from heapq import heappop, heappush

import numpy as np
from numba import njit
from numpy.typing import NDArray

# `sign` is 1 if the later `body` is the upper one, else -1. `a` and `b` reach from the centre to the
# outermost studs. `other` is -1 for the baseplate. The `next_of` fields chain each body's joints.
# `settled` is the pull of earlier loads that a linear program has balanced, and that `forces` leaves out.
JOINT = np.dtype(
    [(name, "i8") for name in ("body", "other", "next_of_body", "next_of_other")]
    + [(name, "f8") for name in ("sign", "x", "y", "z", "a", "b", "points", "narrow", "settled")]
)


@njit(cache=True)
def pull(joint: np.void, force: float, mx: float, my: float) -> float:
    """The least peak pull with which a joint bears a wrench in its worst facing; negative if it is spare.

    Pushes plus a uniform pull must have their resultant inside the hull of the contact points. Each
    term is one edge direction of that hull.
    """
    a, b, mx, my = joint["a"], joint["b"], abs(mx), abs(my)
    if joint["narrow"]:
        push = max(mx / (a + 0.25), my / (b + 0.25), (mx + my) / (a + b + 0.25))
    else:
        slanted = max((mx + 3 * my) / (a + 3 * b + 0.25), (3 * mx + my) / (3 * a + b + 0.25))
        push = max(mx / (a + 0.125), my / (b + 0.125), slanted)
    if not np.isfinite(force + mx + my):
        return np.inf
    return joint["settled"] + (push - joint["sign"] * force) / joint["points"]


@njit(cache=True)
def pulls(joints: NDArray, forces: NDArray) -> NDArray:
    out = np.empty(len(joints))
    for j in range(len(joints)):
        out[j] = pull(joints[j], forces[j, 0], forces[j, 1], forces[j, 2])
    return out


@njit(cache=True)
def pull_with(joints: NDArray, forces: NDArray, j: int, wrench: tuple[float, float, float]) -> float:
    """The pull on joint `j` if it carries the whole of a further wrench."""
    (f, x, y), joint = wrench, joints[j]
    return pull(joint, forces[j, 0] + f, forces[j, 1] + x - f * joint["x"], forces[j, 2] + y - f * joint["y"])


@njit(cache=True)
def stiffness(joint: np.void) -> tuple[float, float, float]:
    """Springs for the force and the two moments, such that their energy is about the squared pull."""
    points, rim = joint["points"], 0.22 if joint["narrow"] else 0.11
    return points**2, (points * (joint["a"] + rim)) ** 2, (points * (joint["b"] + rim)) ** 2


@njit(cache=True)
def invert(matrix: NDArray) -> None:
    """Invert a small positive definite matrix in place."""
    size = len(matrix)
    for k in range(size):
        pivot = 1 / max(matrix[k, k], 1e-30)
        matrix[k, k] = 1
        for c in range(size):
            matrix[k, c] *= pivot
        for r in range(size):
            if r != k:
                factor, matrix[r, k] = matrix[r, k], 0
                for c in range(size):
                    matrix[r, c] -= factor * matrix[k, c]


@njit(cache=True)
def attach(
    joints: NDArray, first: NDArray, latest: NDArray, give: NDArray, paths: NDArray, begin: int, end: int
) -> None:
    """Work out how some new bodies share loads among their joints, as if each led to the baseplate alone.

    `give` is each body's compliance. `paths` holds for each joint the compliance of the way through
    it, and the matrix that gives its share of a wrench. `latest` starts each body's chain of joints.
    """
    for body in range(begin, end):
        own, latest[body] = give[body], -1
        own.fill(0)
        for j in range(first[body], first[body + 1]):
            joint, way, spring = joints[j], paths[j, 0], paths[j, 1]
            joint["next_of_body"], latest[body] = latest[body], j
            if joint["other"] >= 0:
                joint["next_of_other"], latest[joint["other"]] = latest[joint["other"]], j
            kf, kx, ky = stiffness(joint)
            x, y = joint["x"], joint["y"]
            way[0, 0], way[1, 1], way[2, 2] = 1 / kf + x * x / kx + y * y / ky, 1 / kx, 1 / ky
            way[0, 1] = way[1, 0] = -x / kx
            way[0, 2] = way[2, 0] = -y / ky
            way[1, 2] = way[2, 1] = 0
            for r in range(3):
                for c in range(3):
                    way[r, c] += give[joint["other"], r, c] if joint["other"] >= 0 else 0
                    spring[r, c] = way[r, c]
            invert(spring)
            for r in range(3):
                for c in range(3):
                    own[r, c] += spring[r, c]
        invert(own)
        for j in range(first[body], first[body + 1]):
            share = paths[j, 1]
            for r in range(3):
                share[r, 0], share[r, 1], share[r, 2] = _times(own, share[r, 0], share[r, 1], share[r, 2])


@njit(cache=True, inline="always")
def _times(m: NDArray, f: float, x: float, y: float) -> tuple[float, float, float]:
    return (
        m[0, 0] * f + m[0, 1] * x + m[0, 2] * y,
        m[1, 0] * f + m[1, 1] * x + m[1, 2] * y,
        m[2, 0] * f + m[2, 1] * x + m[2, 2] * y,
    )


@njit(cache=True)
def _easiest(paths: NDArray, begin: int, end: int, f: float, x: float, y: float) -> int:
    best, least = begin, np.inf
    for j in range(begin, end):
        u, v, w = _times(paths[j, 0], f, x, y)
        if u * f + v * x + w * y < least:
            best, least = j, u * f + v * x + w * y
    return best


@njit(cache=True)
def route(
    joints: NDArray,
    first: NDArray,
    paths: NDArray,
    inbox: NDArray,
    forces: NDArray,
    pulling: NDArray,
    body: int,
    wrench: tuple[float, float, float],
    strands: int,
) -> float:
    """The peak pull on the joints that carry a further wrench on `body`.

    `forces` and `pulling` are brought up to date. The load spreads into about so many `strands`,
    each of which then takes the easiest way alone, so that the work grows with the model's height only.
    `inbox` is scratch space, and is left at zero.
    """
    inbox[body, 0], inbox[body, 1], inbox[body, 2] = wrench
    waiting, peak = [-body], 0.0
    while waiting:
        at = -heappop(waiting)
        f, x, y = inbox[at, 0], inbox[at, 1], inbox[at, 2]
        inbox[at].fill(0)
        begin, end = first[at], first[at + 1]
        if end - begin > 1 and abs(f) * strands < abs(wrench[0]):
            begin = _easiest(paths, begin, end, f, x, y)
            end = begin + 1
        left = (f, x, y)
        for j in range(begin, end):
            df, dx, dy = _times(paths[j, 1], f, x, y) if j < end - 1 else left
            left = (left[0] - df, left[1] - dx, left[2] - dy)
            joint, other = joints[j], joints[j]["other"]
            force = forces[j, 0] + df
            mx, my = forces[j, 1] + dx - df * joint["x"], forces[j, 2] + dy - df * joint["y"]
            now = pull(joint, force, mx, my)
            peak = max(peak, now)
            forces[j, 0], forces[j, 1], forces[j, 2], pulling[j] = force, mx, my, now
            if other >= 0:
                if not inbox[other, 3]:
                    heappush(waiting, -other)
                inbox[other, 0] += df
                inbox[other, 1] += dx
                inbox[other, 2] += dy
                inbox[other, 3] = 1
    return peak


@njit(cache=True)
def route_all(joints: NDArray, first: NDArray, paths: NDArray, loads: NDArray, forces: NDArray) -> None:
    """Set `forces` to carry every body's load, in one pass from the last body to the first."""
    borne = loads.copy()
    for at in range(len(loads) - 1, -1, -1):
        f, x, y = left = borne[at, 0], borne[at, 1], borne[at, 2]
        for j in range(first[at], first[at + 1]):
            df, dx, dy = _times(paths[j, 1], f, x, y) if j < first[at + 1] - 1 else left
            left = (left[0] - df, left[1] - dx, left[2] - dy)
            joint = joints[j]
            forces[j, 0], forces[j, 1], forces[j, 2] = df, dx - df * joint["x"], dy - df * joint["y"]
            for r, part in enumerate((df, dx, dy)):
                if joint["other"] >= 0:
                    borne[joint["other"], r] += part
