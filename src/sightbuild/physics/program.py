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

from sightbuild.bricks import Brick, Library
from sightbuild.bricks.connections import BASEPLATE, Studs
from sightbuild.physics.contacts import FACINGS, NARROW, Joint, Points, Scale, join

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
    weakest: tuple[tuple[Brick, Brick | None], ...] = ()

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


def build_equations(
    blocks: Sequence[Brick],
    library: Library,
    facing: Points,
    baseplate: bool = True,
    bodies: Sequence[int] | None = None,
) -> Equations:
    """The equations for one facing. With no baseplate, layer 0 rests on a slippery table.

    Blocks with the same number in `bodies` are glued to one another, or to the baseplate if it is -1.
    """
    studs, scale = Studs(), Scale(library)
    body = [*(range(len(blocks)) if bodies is None else bodies), BASEPLATE]
    found = [j for block in blocks for j in join(studs, block) if body[j.upper] != body[j.lower]]
    joints = [joint for joint in found if baseplate or joint.lower != BASEPLATE]
    pushes = [push for push in _side_pushes(blocks) if body[push[0]] != body[push[1]]]
    shears, pulls = list[Force](), list[Force]()
    for upper, lower, x, y, z, nx, ny, narrow in found:
        if lower == BASEPLATE and not baseplate:
            corners = ((dx * nx, dy * ny) for dx in (-0.5, 0.5) for dy in (-0.5, 0.5))
            pushes += [(upper, lower, 1, 0, 0, x + dx, y + dy, z) for dx, dy in corners]
            continue
        points = NARROW if narrow else facing
        pushes += [(upper, lower, 1, 0, 0, x + dx, y + dy, z) for dx, dy in _outline(nx, ny, points)]
        shears += [(upper, lower, 0, 1, 0, x, y, z), (upper, lower, 0, 0, 1, x, y, z)]
        pulls.append((upper, lower, -nx * ny * len(points), 0, 0, x, y, z))
    middles = [(b.x + b.nx / 2, b.y + b.ny / 2, b.z) for b in blocks]
    weights: list[Force] = [(i, BASEPLATE, scale.weigh(b), 0, 0, *middles[i]) for i, b in enumerate(blocks)]
    centres = np.zeros((max(body) + 2, 3))
    centres[body[:-1]] = middles
    *unknown, known = (_columns(each, np.array(body), centres) for each in (pushes, shears, pulls, weights))
    return Equations(joints, unknown[0], unknown[1], unknown[2], known.total(5 * (max(body) + 1)))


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


def _side_pushes(blocks: Sequence[Brick]) -> list[Force]:
    owner = {(x, y, block.z): i for i, block in enumerate(blocks) for x, y in block.footprint}
    pushes: dict[Force, None] = {}
    for i, b in enumerate(blocks):
        beyond = [(b.x + b.nx, y, 1, 0) for y in range(b.y, b.y + b.ny)]
        beyond += [(x, b.y + b.ny, 0, 1) for x in range(b.x, b.x + b.nx)]
        for x, y, dx, dy in beyond:
            if (other := owner.get((x, y, b.z))) is not None:
                pushes[other, i, 0, dx, dy, b.x, b.y, b.z] = None
    return list(pushes)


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
    solver.passModel(lp)
    solver.run()
    if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        return None
    solution = solver.getSolution()
    values = np.maximum(solution.col_value[sum(counts[:2]) :], 0) * unit
    return float(values.sum()), values, np.array(solution.row_dual)


def solve(equations: Equations, blocks: Sequence[Brick]) -> Balance:
    """The stress in one facing."""
    pulls, size = equations.pulls, len(equations.load)
    found = _minimise(equations, Columns(np.arange(size, dtype=np.int32)[None], pulls.total(size)[None]), inf)
    if found is None:
        return UNSOLVED
    stress, _, motion = found
    # The duals are the motion by which the model would fail: the joints that it opens are the weak ones.
    opening = (motion[pulls.rows] * pulls.values).sum(1)
    weak = [equations.joints[k] for k in np.argsort(-opening, kind="stable") if opening[k] > 1e-6]
    pairs = ((blocks[j.upper], None if j.lower == BASEPLATE else blocks[j.lower]) for j in weak)
    return Balance(stress, stress, tuple(pairs))


def _facings(blocks: Sequence[Brick]) -> tuple[Points, ...]:
    return FACINGS if any(min(block.nx, block.ny) > 1 for block in blocks) else FACINGS[:1]


def exact_balance(
    blocks: Sequence[Brick],
    library: Library,
    *,
    baseplate: bool = True,
    enough: float = inf,
    bodies: Sequence[int] | None = None,
) -> Balance:
    """The stress in the worst facing; only a lower bound if a facing reaches `enough` or is unsolved."""
    worst = Balance(0.0, 0.0)
    for facing in _facings(blocks):
        found = solve(build_equations(blocks, library, facing, baseplate, bodies), blocks)
        worst = max(found, worst, key=lambda balance: balance.low)
        if found is UNSOLVED or worst.low >= enough:
            return replace(worst, high=inf)
    return worst


def block_stresses(blocks: Sequence[Brick], library: Library, stress: float) -> list[float] | None:
    """The largest pull under each block in any facing, with the least pulling that keeps to `stress`."""
    worst = np.zeros(len(blocks))
    for facing in _facings(blocks):
        equations = build_equations(blocks, library, facing)
        found = _minimise(equations, equations.pulls, stress * (1 + 1e-5) + 1e-8)
        if found is None:
            return None
        np.maximum.at(worst, [joint.upper for joint in equations.joints], found[1])
    return worst.tolist()


def pressed(block: Brick, library: Library, newtons: float) -> Brick:
    """The block with a downward force added to its weight."""
    scale = Scale(library)
    return replace(block, grams=(scale.weigh(block) + newtons / library.grip_newtons) * scale.grip_grams)
