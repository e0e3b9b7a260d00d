"""Forces that balance a whole model, found by treating its joints as springs.

A body's freedoms (w, gx, gy, sx, sy) move its point (x, y, z) down by w + gx x + gy y, and sideways by
(sx - gx z, sy - gy z). The springs only choose the forces: whatever they leave unbalanced is passed
down to the baseplate joint by joint, so the result is sound however roughly they were solved, as long as
their forces are not so vast that rounding loses the loads beside them.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sightbuild.physics.elimination import arrange, factor, substitute
from sightbuild.physics.kernels import five, mixed
from sightbuild.physics.routing import invert, pulls, stiffness

DIRECT_BODIES = 500  # Larger models may be solved iteratively, helped by at most this many rigid clusters.
# A slender model is solved directly too, if that takes at most so many products of blocks for each joint.
_SLENDER_BODIES, _PRODUCTS = 2000, 600
_TABLE_ROUNDS = 10
_SHAKY, _LIFTED = 1e-7, 0.02  # Factors on a table's stiffness: in shear, and under a point that pulls on it.
_LIFT_PRICE = 50  # Pulling on the table with a fiftieth of the weight counts as doubling the stress.
_SHEAR = 4.0  # Studs bear any shear, so it is stiffer than a pull; much stiffer would slow the iteration.
_ITERATIONS = 400
_LEAST_ROUNDS, _PROGRESS = 2, 0.95  # A large model gets further rounds only while they lower its peak.
_TOLERANCE = 1e-8  # The share of the energy that the iteration may leave unbalanced.
_VAST = 1e5  # Times the loads. Only a solve that has broken down gives such forces.


def spread(
    joints: NDArray, loads: NDArray, target: float, rounds: int = 6, hopeless: float = np.inf
) -> tuple[float, NDArray, NDArray]:
    """The peak pull, the joints' forces, and the bodies' sag (w, gx, gy) under the wrenches `loads`.

    Each round softens the joints that pull hardest, until the peak is below `target`, or is `hopeless`.
    """
    model, firmness = _Model(joints, loads), np.ones(len(joints))
    best, best_forces = np.inf, np.zeros((len(joints), 3))
    for done in range(1, rounds + 1):
        forces, usable = model.solve(_springs(joints, firmness))
        pulling = pulls(joints, forces)
        peak = max(pulling.max(), 0.0)
        stalled = len(loads) > DIRECT_BODIES and done >= _LEAST_ROUNDS and peak > _PROGRESS * best
        if peak < best:
            best, best_forces = peak, forces
        if stalled or not usable or not target <= peak < hopeless or done == rounds:
            break
        firmness /= _softening(pulling)
    return float(best), best_forces, model.moves[:, :3]


def table_pushes(joints: NDArray, loads: NDArray) -> NDArray:
    """The downward force in each joint with the ground, if those are points on a table.

    The table bears no shear, and should bear no pull. The forces are only about right: some may be negative.
    """
    model, firmness, feet = _Model(joints, loads), np.ones(len(joints)), joints["other"] < 0
    arms = np.column_stack([np.ones(feet.sum()), joints["x"][feet], joints["y"][feet]])
    points = np.zeros((len(arms), 5, 5))
    points[:, :3, :3], points[:, 3, 3], points[:, 4, 4] = arms[:, None] * arms[..., None], _SHAKY, _SHAKY
    tries = []
    for _ in range(_TABLE_ROUNDS):
        springs = _springs(joints, firmness)
        springs[feet] = points * firmness[feet, None, None]
        forces, _ = model.solve(springs)
        pushes, pulling = forces[feet, 0], np.where(feet, 0, pulls(joints, forces))
        lifted = -pushes[pushes < 0].sum() / loads[:, 0].sum()
        tries.append((pulling.max() * (1 + _LIFT_PRICE * lifted), pushes))
        firmness[~feet] /= np.maximum(1, np.sqrt(_softening(pulling)[~feet]))
        firmness[feet] = np.minimum(1, firmness[feet] * np.where(pushes < 0, _LIFTED, 2))
    return min(tries, key=lambda each: each[0])[1]


def _softening(pulling: NDArray) -> NDArray:
    return np.clip(2 * pulling / max(pulling.max(), 1e-30), 0.5, 2) ** 2


class _Model:
    """Bodies under their loads, to be solved with one set of springs after another."""

    def __init__(self, joints: NDArray, loads: NDArray) -> None:
        count = len(loads)
        self.joints, self.loads, self.moves = joints, np.zeros((count, 5)), np.zeros((count, 5))
        self.loads[:, :3] = loads
        self.ends = self.coarse_ends = _ends(joints)
        self.cluster: NDArray | None = None
        if count <= _SLENDER_BODIES:
            self.layout = arrange(count, self.ends)
            if count <= DIRECT_BODIES or (np.diff(self.layout[1]) ** 2).sum() <= _PRODUCTS * len(joints):
                return
        self.cluster = _clusters(self.ends, np.argsort(-joints["points"], kind="stable"))
        self.coarse_ends = np.append(self.cluster, -1)[self.ends]
        self.layout = arrange(self.cluster.max() + 1, self.coarse_ends)

    def solve(self, springs: NDArray) -> tuple[NDArray, bool]:
        """Forces that balance, and whether the solve was of use in choosing them. If so, `moves` is set."""
        factored = self.layout, factor(self.layout, self.coarse_ends, springs)
        if self.cluster is None:
            moves = substitute(*factored, self.loads.copy())
        else:
            moves = _iterate(self.ends, springs, self.loads, self.moves, self.cluster, factored)
        forces, usable = _balanced_forces(self.joints, self.ends, springs, self.loads, moves)
        self.moves = moves if usable else self.moves
        return forces, usable


def _ends(joints: NDArray) -> NDArray:
    ends = np.empty((len(joints), 2), np.int64)
    ends[:, 0], ends[:, 1] = joints["body"], joints["other"]
    return ends


class Springs:
    """A few hundred bodies' joints as springs, factorised once so that each further set of loads is cheap."""

    def __init__(self, joints: NDArray, count: int) -> None:
        self._joints, self._ends = joints, _ends(joints)
        self._layout, self._springs = arrange(count, self._ends), _springs(joints, np.ones(len(joints)))
        self._factors = factor(self._layout, self._ends, self._springs)

    def forces(self, loads: NDArray) -> NDArray:
        """The joints' forces under the wrenches `loads`."""
        loads = np.concatenate([loads, np.zeros((len(loads), 2))], axis=1)
        moves = substitute(self._layout, self._factors, loads.copy())
        return _balanced_forces(self._joints, self._ends, self._springs, loads, moves)[0]


@njit(cache=True)
def _springs(joints: NDArray, firmness: NDArray) -> NDArray:
    springs = np.zeros((len(joints), 5, 5))
    for j in range(len(joints)):
        kf, kx, ky = stiffness(joints[j])
        x, y, z = joints[j]["x"], joints[j]["y"], joints[j]["z"]
        shear, spring, arm = _SHEAR * kf, springs[j], (1.0, x, y)
        for r in range(3):
            for c in range(3):
                spring[r, c] = kf * arm[r] * arm[c]
        for k, bend in ((1, kx), (2, ky)):
            spring[k, k] += bend + shear * z * z
            spring[k, k + 2] = spring[k + 2, k] = -shear * z
            spring[k + 2, k + 2] = shear
        for r in range(5):
            for c in range(5):
                spring[r, c] *= firmness[j]
    return springs


@njit(cache=True, fastmath=True)
def _react(ends: NDArray, springs: NDArray, moves: NDArray, forces: NDArray) -> NDArray:
    """The loads that cause `moves`. Each spring's force is left in `forces`."""
    loads = np.zeros(moves.shape)
    for j in range(len(ends)):
        body, other = ends[j, 0], ends[j, 1]
        p, q = five(moves, body), five(moves, other) if other >= 0 else (0.0, 0.0, 0.0, 0.0, 0.0)
        stretch = p[0] - q[0], p[1] - q[1], p[2] - q[2], p[3] - q[3], p[4] - q[4]
        for r, force in enumerate(mixed(springs, j, stretch)):
            forces[j, r] = force
            loads[body, r] += force
            if other >= 0:
                loads[other, r] -= force
    return loads


@njit(cache=True)
def _balanced_forces(
    joints: NDArray, ends: NDArray, springs: NDArray, loads: NDArray, moves: NDArray
) -> tuple[NDArray, bool]:
    """Forces that balance, and whether the `moves` were of use in choosing them."""
    forces = np.empty((len(joints), 5))
    borne = _react(ends, springs, moves, forces)
    usable = np.abs(forces).sum() <= _VAST * np.abs(loads).sum()
    if not usable:
        forces.fill(0)
        borne.fill(0)
    widest = np.full(len(loads), -1)
    for j in range(len(joints)):
        if widest[ends[j, 0]] < 0 or joints[j]["points"] > joints[widest[ends[j, 0]]]["points"]:
            widest[ends[j, 0]] = j
    for body in range(len(loads) - 1, -1, -1):
        j = widest[body]
        for r in range(5):
            rest = loads[body, r] - borne[body, r]
            forces[j, r] += rest
            if ends[j, 1] >= 0:
                borne[ends[j, 1], r] -= rest
    local = np.empty((len(joints), 3))
    for j in range(len(joints)):
        local[j, 0] = forces[j, 0]
        local[j, 1] = forces[j, 1] - forces[j, 0] * joints[j]["x"] + forces[j, 3] * joints[j]["z"]
        local[j, 2] = forces[j, 2] - forces[j, 0] * joints[j]["y"] + forces[j, 4] * joints[j]["z"]
    return local, usable


def _clusters(ends: NDArray, firmest: NDArray) -> NDArray:
    """Each body's cluster, grown along the firmest joints. Pieces too small to make one get -1."""
    count = int(ends[:, 0].max()) + 1
    least = -(-count // DIRECT_BODIES)
    members = [[body] for body in range(count)]
    pairs = [pair for pair in ends[firmest].tolist() if pair[1] >= 0]
    for cap in (least, 2 * least, count):
        for p, q in pairs:
            a, b = members[p], members[q]
            if a is not b and min(len(a), len(b)) < least and len(a) + len(b) <= cap:
                small, large = (a, b) if len(a) < len(b) else (b, a)
                large += small
                for body in small:
                    members[body] = large
    names: dict[int, int] = {}
    return np.array([names.setdefault(m[0], len(names)) if len(m) >= least else -1 for m in members])


def _iterate(
    ends: NDArray, springs: NDArray, loads: NDArray, start: NDArray, cluster: NDArray, coarse: tuple
) -> NDArray:
    """Conjugate gradients from `start`, preconditioned by moving each body alone and each cluster as one."""
    alone, forces = _own_compliance(ends, springs, len(loads)), np.empty((len(ends), 5))
    goal = _TOLERANCE * np.vdot(loads, _precondition(loads, alone, cluster, *coarse))
    moves, direction, energy = start.copy(), np.zeros(loads.shape), 1.0
    rest = loads - _react(ends, springs, moves, forces)
    for _ in range(_ITERATIONS):
        guess = _precondition(rest, alone, cluster, *coarse)
        before, energy = energy, np.vdot(rest, guess)
        if not energy > goal:
            break
        direction = guess + energy / before * direction
        reaction = _react(ends, springs, direction, forces)
        stride = energy / np.vdot(direction, reaction)
        moves += stride * direction
        rest -= stride * reaction
    return moves


@njit(cache=True)
def _own_compliance(ends: NDArray, springs: NDArray, count: int) -> NDArray:
    own = np.zeros((count, 5, 5))
    for j in range(len(ends)):
        for body in ends[j]:
            if body >= 0:
                for r in range(5):
                    for c in range(5):
                        own[body, r, c] += springs[j, r, c]
    for body in range(count):
        invert(own[body])
    return own


@njit(cache=True, fastmath=True)
def _precondition(loads: NDArray, alone: NDArray, cluster: NDArray, layout: tuple, factors: tuple) -> NDArray:
    gathered, moves = np.zeros((len(layout[0]), 5)), np.zeros(loads.shape)
    for body, group in enumerate(cluster):
        for r in range(5 if group >= 0 else 0):
            gathered[group, r] += loads[body, r]
    together = substitute(layout, factors, gathered)
    for body, group in enumerate(cluster):
        for r, move in enumerate(mixed(alone, body, five(loads, body))):
            moves[body, r] = move + (together[group, r] if group >= 0 else 0.0)
    return moves
