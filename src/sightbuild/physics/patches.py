"""Relieving an overloaded joint by sharing forces anew among the bodies around it.

The joints that leave the patch keep their forces, so the whole model stays balanced, and the work does
not depend on the model's size.
"""

from functools import cached_property

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sightbuild.physics.elastic import Springs, spread
from sightbuild.physics.routing import pulls

_NEAR, _MIDDLE, _WIDE = 40, 80, 600  # Bodies in a patch.
_ALLOWANCE = 15  # For each body added, this many bodies may be factorised for optional work.
_FEW = 10  # With more joints than this overloaded, the cause is seldom near one of them.
_LOCAL_PEAK = 4  # Nor is it if the peak is this many times too high.
_TRIES = 8
_ROUNDS = 3
_HOPELESS = 1.7  # Further rounds seldom lower a peak by more than this factor.


class Patch:
    """Some bodies as a model of their own, with the first as its ground. `inner` numbers their joints."""

    def __init__(self, joints: NDArray, latest: NDArray, members: NDArray) -> None:
        self.members = members
        self.inner, self.joints, self._turned = _cut_out(joints, latest, members)

    @staticmethod
    def around(joints: NDArray, latest: NDArray, joint: int, size: int) -> "Patch":
        seeds = np.array([joints[joint]["body"], joints[joint]["other"]])
        return Patch(joints, latest, around(joints, latest, seeds, size))

    @cached_property
    def springs(self) -> Springs:
        return Springs(self.joints, len(self.members) - 1)

    def loads(self, forces: NDArray) -> NDArray:
        """The loads on the members that the inner joints bear, given the whole model's forces."""
        return _borne(self.joints, self.inner, self._turned, forces, len(self.members))

    def offer(self, shared: NDArray, forces: NDArray, pulling: NDArray) -> None:
        """Put the `shared` forces into the whole model's `forces` and `pulling`, if they pull less."""
        now = pulls(self.joints, shared)
        if now.max() < pulling[self.inner].max():
            forces[self.inner], pulling[self.inner] = shared * self._turned, now


class Relief:
    """Lowers the pulls in a model that grows.

    Joints outlast the step at which they were made, so one wide patch, once factorised, serves many steps.
    """

    def __init__(self) -> None:
        self._wide: Patch | None = None
        self._made_at = self._spent = 0

    def forget(self) -> None:
        """To be called when joints change or go."""
        self._wide = None

    def lower(
        self, joints: NDArray, latest: NDArray, forces: NDArray, pulling: NDArray, target: float, needed: bool
    ) -> bool:
        """Try to bring every pull below `target`, by changing `forces` and `pulling` in place.

        Unless that is `needed`, the work stays in proportion to the number of bodies added so far.
        """
        state, bodies = (joints, latest, forces, pulling, target), joints[-1]["body"] + 1
        overloaded, wide = np.count_nonzero(pulling >= target), self._wide
        if overloaded <= _FEW and _locally(*state, _NEAR):
            return True
        if wide is not None and pulling.argmax() in wide.inner and _widely(wide, *state):
            return True
        if overloaded <= 4 * _FEW and pulling.max() < _LOCAL_PEAK * target and _locally(*state, _MIDDLE):
            return True
        if (wide is not None and self._made_at == bodies) or not (
            needed or self._spent < _ALLOWANCE * bodies
        ):
            return False
        self._wide, self._made_at = Patch.around(joints, latest, int(pulling.argmax()), _WIDE), bodies
        self._spent += len(self._wide.members)
        return _widely(self._wide, *state) or (needed and _locally(*state, _MIDDLE))


def _widely(
    patch: Patch, joints: NDArray, latest: NDArray, forces: NDArray, pulling: NDArray, target: float
) -> bool:
    """Share the forces over a factorised patch, and then relieve the few joints that are left."""
    patch.offer(patch.springs.forces(patch.loads(forces)), forces, pulling)
    hopeful = pulling[patch.inner].max() < _HOPELESS**2 * target
    return hopeful and _locally(joints, latest, forces, pulling, target, _NEAR)


def _locally(
    joints: NDArray, latest: NDArray, forces: NDArray, pulling: NDArray, target: float, size: int
) -> bool:
    """Relieve the worst joints in turn, each in a patch of `size` bodies, until one cannot be relieved."""
    for _ in range(_TRIES):
        if pulling[worst := int(pulling.argmax())] < target:
            return True
        patch = Patch.around(joints, latest, worst, size)
        peak, shared, _ = spread(patch.joints, patch.loads(forces), target, _ROUNDS, _HOPELESS * target)
        patch.offer(shared, forces, pulling)
        if peak >= target:
            return False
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
def _cut_out(joints: NDArray, latest: NDArray, members: NDArray) -> tuple[NDArray, NDArray, NDArray]:
    """The numbers of the joints among the members, those joints renumbered, and their turns.

    A turn is -1 for a joint whose ends have changed places, and else 1.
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
    patch, turned = np.empty(count, joints.dtype), np.ones((count, 1))
    for k, j in enumerate(inner[:count]):
        patch[k] = joints[j]
        joint = patch[k]
        p, q = rank[joint["body"]], rank[joint["other"]]
        turned[k, 0] = 1 if p > q else -1
        joint["body"], joint["other"] = max(p, q), min(p, q)
        joint["sign"] *= turned[k, 0]
    return inner[:count], patch, turned


@njit(cache=True)
def _borne(patch: NDArray, inner: NDArray, turned: NDArray, forces: NDArray, members: int) -> NDArray:
    loads = np.zeros((members, 3))
    for k, j in enumerate(inner):
        joint, force = patch[k], forces[j, 0]
        for r, part in enumerate(
            (force, forces[j, 1] + force * joint["x"], forces[j, 2] + force * joint["y"])
        ):
            loads[joint["body"], r] += turned[k, 0] * part
            loads[joint["other"], r] -= turned[k, 0] * part
    return loads[:-1]
