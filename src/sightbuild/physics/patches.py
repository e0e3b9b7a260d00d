"""Relieving an overloaded joint by sharing forces anew among the bodies around it.

The joints that leave the patch keep their forces, so the whole model stays balanced, and the work does
not depend on the model's size.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sightbuild.physics.elastic import spread
from sightbuild.physics.routing import pulls

_SIZES = (24, 100, 400)
_TRIES = 24
_ROUNDS = 3
_HOPELESS = 1.7  # Further rounds seldom lower a peak by more than this factor.


def relieve(joints: NDArray, latest: NDArray, forces: NDArray, pulling: NDArray, target: float) -> bool:
    """Try to bring every pull below `target`, by changing `forces` and `pulling` in place."""
    level = 0
    for _ in range(_TRIES):
        worst = pulling.argmax()
        if pulling[worst] < target:
            return True
        seeds = np.array([joints[worst]["body"], joints[worst]["other"]])
        members = around(joints, latest, seeds, _SIZES[level])
        inner, patch, turned, loads = cut_out(joints, latest, forces, members)
        peak, shared, _ = spread(patch, loads, target, _ROUNDS, _HOPELESS * target)
        if peak < pulling[worst]:
            forces[inner], pulling[inner] = shared * turned, pulls(patch, shared)
        if peak >= target:
            if len(members) < _SIZES[level] or level == len(_SIZES) - 1:
                break
            level += 1
    return bool(pulling.max() < target)


@njit(cache=True)
def around(joints: NDArray, latest: NDArray, seeds: NDArray, size: int) -> NDArray:
    """Up to `size` bodies, the fewest joints away from `seeds` first. The baseplate may be among them."""
    members, count = np.empty(max(size, len(seeds)), np.int64), 0
    seen = np.zeros(len(latest) + 1, np.bool_)
    for body in seeds:
        if not seen[body]:
            members[count], seen[body] = body, True
            count += 1
    at = 0
    while at < count < size:
        body = members[at]
        j = latest[body] if body >= 0 else -1
        while j >= 0 and count < size:
            joint = joints[j]
            own = joint["body"] == body
            other, j = (
                (joint["other"], joint["next_of_body"]) if own else (joint["body"], joint["next_of_other"])
            )
            if not seen[other]:
                members[count], seen[other] = other, True
                count += 1
        at += 1
    return members[:count]


@njit(cache=True)
def cut_out(
    joints: NDArray, latest: NDArray, forces: NDArray, members: NDArray
) -> tuple[NDArray, NDArray, NDArray, NDArray]:
    """The members as a model of their own, with the first as its ground.

    Returns the numbers of the joints among them; those joints, renumbered; -1 for each whose ends have
    changed places, else 1; and the loads that their forces now bear.
    """
    rank = np.full(len(latest) + 1, -2, np.int32)
    for k, body in enumerate(members):
        rank[body] = k - 1
    inner, count = np.empty(len(joints), np.int64), 0
    for body in members:
        j = latest[body] if body >= 0 else -1
        while j >= 0:
            own = joints[j]["body"] == body
            if own and rank[joints[j]["other"]] != -2:
                inner[count] = j
                count += 1
            j = joints[j]["next_of_body"] if own else joints[j]["next_of_other"]
    patch, turned, loads = np.empty(count, joints.dtype), np.ones((count, 1)), np.zeros((len(members), 3))
    for k, j in enumerate(inner[:count]):
        patch[k] = joints[j]
        joint, force = patch[k], forces[j, 0]
        p, q = rank[joint["body"]], rank[joint["other"]]
        for r, part in enumerate(
            (force, forces[j, 1] + force * joint["x"], forces[j, 2] + force * joint["y"])
        ):
            loads[p, r] += part
            loads[q, r] -= part
        turned[k, 0] = 1 if p > q else -1
        joint["body"], joint["other"] = max(p, q), min(p, q)
        joint["sign"] *= turned[k, 0]
    return inner[:count], patch, turned, loads[:-1]
