"""Force balance as a linear program, solved by HiGHS.

Each block has five equations: vertical force, its two moments, and two sideways forces. The force at
a contact point is a push, less the peak pull that all points share; the peak is minimised. Pushes are
needed only at the corners of a joint's outline, and sideways forces once for each pair of blocks.
Sideways forces have no limit, so the ratio of a layer's height to the pitch cancels out.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import inf

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import PLATES_PER_LAYER, Block, Library, Step
from sightbuild.bricks.connections import BASEPLATE, Contacts
from sightbuild.physics.contacts import (
    EVERY_FACING,
    FACINGS,
    NARROW,
    Joint,
    Points,
    Side,
    Weights,
    centre_of,
    join,
    sides_of,
)

TIME_LIMIT_S = 120.0
_SIMPLEX_ROWS = 2000  # The interior-point method is the faster one on larger programs.

Floats = NDArray[np.float64]
# Two blocks, a force (up, along x, along y) that the second puts on the first, and its place (x, y, z).
Force = tuple[int, int, float, float, float, float, float, float]


@dataclass(frozen=True)
class Balance:
    """What is known of a stress: it lies from `low` to `high`. It is infinite if nothing balances.

    `weakest` holds the pairs (upper, lower) whose joints give way first. The baseplate is None.
    """

    low: float
    high: float
    weakest: tuple[tuple[Block, Block | None], ...] = ()

    @property
    def holds(self) -> bool | None:
        """None if the bounds leave it open."""
        return True if self.high < 1 else False if self.low >= 1 else None


FALLS = Balance(inf, inf)
UNSOLVED = Balance(0.0, inf)


@dataclass(frozen=True)
class Columns:
    """Sparse columns with ten entries each, five for either block. Zeros are padding."""

    rows: NDArray[np.int32]
    values: Floats

    def total(self, size: int) -> Floats:
        return np.bincount(self.rows.ravel(), self.values.ravel(), size).astype(float)


@dataclass(frozen=True)
class Equations:
    """pushes @ (0 or more) + shears @ (anything) + pulls @ (0 to the peak) = load."""

    joints: list[Joint]
    pushes: Columns
    shears: Columns
    pulls: Columns
    load: Floats


@dataclass(frozen=True)
class Bodies:
    """Rigid bodies made of steps, and the joints and sides by which they act on one another.

    `of_step` gives each step's body, and last the baseplate's; body -1 is fixed. `loads` has a row for each
    body: a downward force and its two moments about the origin. On a `table`, the joints with the baseplate
    are slippery, and cannot pull.
    """

    steps: Sequence[Step]
    of_step: NDArray[np.int64]
    joints: list[Joint]
    sides: list[Side]
    loads: Floats
    table: bool = False

    @staticmethod
    def each(blocks: Sequence[Block], library: Library, table: bool = False) -> "Bodies":
        """Each block as a body of its own, under its own weight."""
        contacts, weights = Contacts(), Weights(library)
        joints = [joint for block in blocks for joint in join(contacts, block)]
        loads = np.array([np.multiply(weights.weigh(block), (1, *centre_of(block))) for block in blocks])
        return Bodies(blocks, np.append(np.arange(len(blocks)), -1), joints, sides_of(blocks), loads, table)

    @property
    def facings(self) -> tuple[Points, ...]:
        """The facings that differ. Only the three-point pattern is lopsided."""
        return FACINGS[:1] if all(joint.narrow for joint in self.joints) else FACINGS


def build_equations(bodies: Bodies, facing: Points) -> Equations:
    """The equations for one facing."""
    pushes: list[Force] = [(a, b, 0, dx, dy, 0, 0, z) for a, b, dx, dy, z in bodies.sides]
    joints, shears, pulls = list[Joint](), list[Force](), list[Force]()
    for joint in bodies.joints:
        upper, lower, x, y, z, nx, ny, narrow = joint
        if lower == BASEPLATE and bodies.table:
            corners = ((dx * nx, dy * ny) for dx in (-0.5, 0.5) for dy in (-0.5, 0.5))
            pushes += [(upper, lower, 1, 0, 0, x + dx, y + dy, z) for dx, dy in corners]
            continue
        points = NARROW if narrow else facing
        joints.append(joint)
        pushes += [(upper, lower, 1, 0, 0, x + dx, y + dy, z) for dx, dy in _outline(nx, ny, points)]
        shears += [(upper, lower, 0, 1, 0, x, y, z), (upper, lower, 0, 0, 1, x, y, z)]
        pulls.append((upper, lower, -joint.points, 0, 0, x, y, z))
    # Moments are taken about a point within each body, which keeps the numbers small.
    centres = np.zeros((len(bodies.loads) + 1, 3))
    for index in np.flatnonzero(bodies.of_step[:-1] >= 0).tolist():
        step = bodies.steps[index]
        centres[bodies.of_step[index]] = *centre_of(step), step.level / PLATES_PER_LAYER
    load = np.zeros((len(bodies.loads), 5))
    load[:, :3] = bodies.loads
    load[:, 1:3] -= load[:, :1] * centres[:-1, :2]
    push, shear, pull = (_columns(forces, bodies.of_step, centres) for forces in (pushes, shears, pulls))
    return Equations(joints, push, shear, pull, load.ravel())


@cache
def _outline(nx: int, ny: int, points: Points) -> list[tuple[float, float]]:
    """The contact points of a joint that can be corners of its convex hull."""
    return sorted(
        {
            (sx * (nx - 1) / 2 + x, sy * (ny - 1) / 2 + y)
            for sx in (-1, 1)
            for sy in (-1, 1)
            for x, y in points
            if sum(sx * u >= sx * x and sy * v >= sy * y for u, v in points) == 1
        }
    )


def _columns(forces: list[Force], body: NDArray, centres: Floats) -> Columns:
    table = np.array(forces, float).reshape(-1, 8)
    bodies = body[table[:, :2].astype(int)].astype(np.int32)
    signs = np.where(bodies == BASEPLATE, 0, (1, -1))
    up, along_x, along_y = (table[:, k, None] * signs for k in (2, 3, 4))
    x, y, z = np.moveaxis(table[:, None, 5:] - centres[bodies], 2, 0)
    values = np.stack([up, up * x - along_x * z, up * y - along_y * z, along_x, along_y], axis=2)
    rows = 5 * np.maximum(bodies, 0)[:, :, None] + np.arange(5, dtype=np.int32)
    return Columns(rows.reshape(-1, 10), values.reshape(-1, 10))


def _minimise(equations: Equations, costly: Columns, cap: float) -> tuple[float, Floats, Floats] | None:
    """The least sum of the `costly` variables, each from 0 to `cap`, with their values and the duals.

    None means that the solver gave no answer. Joined blocks always balance with enough pull, so a
    claim that they cannot is a failure too.
    """
    import highspy

    groups = (equations.pushes, equations.shears, costly)
    counts = [len(group.rows) for group in groups]
    entries = np.concatenate([np.count_nonzero(group.values, axis=1) for group in groups])
    lp = highspy.HighsLp()
    lp.num_col_, lp.num_row_ = sum(counts), len(equations.load)
    lp.col_cost_ = np.repeat([0.0, 0.0, 1.0], counts)
    lp.col_lower_ = np.repeat([0, -inf, 0], counts)
    # Loads of about 1 keep a light model's forces well above the solver's absolute tolerances.
    unit = float(np.median(np.abs(equations.load[::5]))) or 1.0
    lp.col_upper_ = np.repeat([inf, inf, cap / unit], counts)
    lp.row_lower_ = lp.row_upper_ = equations.load / unit
    lp.a_matrix_.start_ = np.concatenate([[0], np.cumsum(entries)])
    lp.a_matrix_.index_ = np.concatenate([group.rows[group.values != 0] for group in groups])
    lp.a_matrix_.value_ = np.concatenate([group.values[group.values != 0] for group in groups])
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("time_limit", TIME_LIMIT_S)
    solver.setOptionValue("solver", "simplex" if lp.num_row_ <= _SIMPLEX_ROWS else "ipm")
    solver.setOptionValue("run_crossover", "choose")  # A vertex would double the cost, and is not needed.
    solver.passModel(lp)
    solver.run()
    if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        return None
    solution = solver.getSolution()
    values = np.maximum(solution.col_value[sum(counts[:2]) :], 0) * unit
    return float(values.sum()), values, np.array(solution.row_dual)


def solve(equations: Equations, steps: Sequence[Step]) -> Balance:
    """The stress in one facing."""
    pulls, size = equations.pulls, len(equations.load)
    found = _minimise(equations, Columns(np.arange(size, dtype=np.int32)[None], pulls.total(size)[None]), inf)
    if found is None:
        return UNSOLVED
    stress, _, motion = found
    # The duals are the motion by which the model would fail: the joints that it opens are the weak ones.
    opening = (motion[pulls.rows] * pulls.values).sum(1)
    weak = [equations.joints[k] for k in np.argsort(-opening, kind="stable") if opening[k] > 1e-6]
    pairs = (
        (steps[j.upper].blocks[0], None if j.lower == BASEPLATE else steps[j.lower].blocks[-1]) for j in weak
    )
    return Balance(stress, stress, tuple(dict.fromkeys(pairs)))


def worst_facing(bodies: Bodies, enough: float = inf) -> Balance:
    """The stress in the worst facing; only a lower bound if a facing reaches `enough` or is unsolved."""
    worst = Balance(0.0, 0.0)
    for facing in bodies.facings:
        found = solve(build_equations(bodies, facing), bodies.steps)
        worst = max(found, worst, key=lambda balance: balance.low)
        if found is UNSOLVED or worst.low >= enough:
            return replace(worst, high=inf)
    return worst


def exact_balance(
    blocks: Sequence[Block],
    library: Library,
    *,
    baseplate: bool = True,
    enough: float = inf,
    ample: float = 0.0,
) -> Balance:
    """`worst_facing` for a whole model. With no baseplate, it rests on a slippery table.

    If one program for all facings shows the stress to be below `ample`, that upper bound is given instead.
    """
    bodies = Bodies.each(blocks, library, table=not baseplate)
    if (
        ample
        and len(bodies.facings) > 1
        and (high := solve(build_equations(bodies, EVERY_FACING), blocks).high) < ample
    ):
        return Balance(0.0, high)
    return worst_facing(bodies, enough)


def block_stresses(blocks: Sequence[Block], library: Library, stress: float) -> list[float] | None:
    """The largest pull under each block in any facing, with the least pulling that keeps to `stress`."""
    bodies, worst = Bodies.each(blocks, library), np.zeros(len(blocks))
    for facing in bodies.facings:
        equations = build_equations(bodies, facing)
        found = _minimise(equations, equations.pulls, stress * (1 + 1e-5) + 1e-8)
        if found is None:
            return None
        np.maximum.at(worst, [joint.upper for joint in equations.joints], found[1])
    return worst.tolist()
