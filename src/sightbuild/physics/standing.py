"""Whether a finished model holds, on its baseplate and off it."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import Block, Library, Step
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.growth import grow
from sightbuild.bricks.placement import Site
from sightbuild.physics.contacts import Weights, centre_of
from sightbuild.physics.program import FALLS, Balance, block_stresses, exact_balance
from sightbuild.physics.structure import Structure


def structure_of(steps: Sequence[Step], library: Library) -> Structure | None:
    """A structure of the steps, given in any order. None if some do not reach the baseplate."""
    order = grow(steps)
    return Structure(library, (steps[i] for i in order)) if len(order) == len(steps) else None


def stress_map(blocks: Sequence[Block], library: Library, stress: float | None) -> list[float]:
    """The largest pull under each block, infinite if it is loose or overlaps an earlier one.

    The pulls are the program's if the model's exact `stress` is given, and else the certificate's.
    """
    if stress is not None and (found := block_stresses(blocks, library, stress)):
        return found
    site, real = Site(), []
    for index, block in enumerate(blocks):
        if site.objection(block, "robot") not in ("sunk", "overlaps"):
            site.add(block)
            real.append(index)
    order = [real[i] for i in grow([blocks[index] for index in real])]
    pulls = np.full(len(blocks), np.inf)
    if order:
        pulls[order] = Structure(library, (blocks[index] for index in order)).stresses()
    return pulls.tolist()


def on_table(gripped: Structure, program_blocks: float) -> Balance:
    """The verdict for a model moved from its baseplate to a slippery table, which can push but not pull."""
    steps, library, borne = gripped.steps, gripped.library, gripped.footing()
    scale, order, tables = Weights(library), [], []
    for members in pieces(steps):
        piece = [steps[i] for i in members]
        support = _table_wrenches(piece, scale, borne[members])
        if support is None:
            return FALLS
        for index in _from_one_foot(piece):
            order.append(piece[index])
            tables.append(tuple(support[index].tolist()))
    structure = Structure(library, order, tables)
    if structure.tighten(1.0) < 1 or len(blocks := structure.blocks) > program_blocks:
        return Balance(0.0, structure.bound)
    return exact_balance(blocks, library, baseplate=False, enough=1.0)


def _from_one_foot(piece: Sequence[Step]) -> list[int]:
    return grow(piece, [next(i for i, step in enumerate(piece) if step.level == 0)])


def _table_wrenches(piece: Sequence[Step], scale: Weights, borne: NDArray) -> NDArray | None:
    """Pushes under a piece that cancel its weight, as a wrench about each step's corner.

    They are like those that each step has `borne` on the baseplate. None if the piece's centre of mass is not
    strictly inside the hull of its feet.
    """
    weights = np.array([scale.weigh(step) for step in piece])
    centre = np.average([centre_of(step) for step in piece], axis=0, weights=weights)
    soles = [(index, corner) for index, step in enumerate(piece) for corner in _sole(step)]
    feet, corners = np.array([index for index, _ in soles]), np.array([corner for _, corner in soles])
    arms = np.array([(piece[index].x, piece[index].y) for index in feet]) + corners - centre
    apart = arms[np.hypot(*arms.T) > 1e-9]
    angles = np.sort(np.arctan2(apart[:, 1], apart[:, 0]))
    if np.diff(angles, append=angles[0] + 2 * np.pi).max() > np.pi - 1e-6:
        return None
    wanted = np.maximum(borne[feet], weights[feet])
    pushes = weights.sum() * _nearest_shares(arms, wanted / np.bincount(feet)[feet])
    wrenches = np.zeros((len(piece), 3))
    np.add.at(wrenches, feet, np.column_stack([pushes, pushes[:, None] * corners]))
    return wrenches


def _sole(step: Step) -> list[tuple[int, int]]:
    """The corners of a step's sockets on the table, from its own corner. Those along an edge are left out."""
    if step.level:
        return []
    cells = ((x, y) for x, y, level in step.part.sockets if level == 0)
    corners = Counter((x + i, y + j) for x, y in cells for i in (0, 1) for j in (0, 1))
    return [corner for corner, count in corners.items() if count == 1]


def _nearest_shares(arms: NDArray, wanted: NDArray) -> NDArray:
    """The positive shares nearest to `wanted`, in entropy, whose mean arm is zero: Newton's method."""
    tilt = np.zeros(2)
    for _ in range(200):
        heights = arms @ tilt
        shares = wanted * np.exp(heights - heights.max())
        shares /= shares.sum()
        mean = shares @ arms
        if np.abs(mean).max() < 1e-10:
            break
        step = np.linalg.solve((arms - mean).T * shares @ (arms - mean) + 1e-12 * np.eye(2), mean)
        tilt -= step / max(1, (-(arms - mean) @ step).max())
    return shares
