"""Whether a finished model holds, on its baseplate and off it."""

from collections.abc import Sequence
from math import inf

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import Library, Step
from sightbuild.bricks.connections import box, pieces
from sightbuild.bricks.growth import grow
from sightbuild.physics.contacts import Scale
from sightbuild.physics.frame import Frame
from sightbuild.physics.program import Balance, exact_balance

TOPPLES = Balance(inf, exact=True)


def frame_of(steps: Sequence[Step], library: Library) -> Frame | None:
    """The steps, in any order, as one frame. None if some do not reach the baseplate."""
    order = grow(steps)
    return Frame(library, (steps[i] for i in order)) if len(order) == len(steps) else None


def on_table(steps: Sequence[Step], library: Library, program_blocks: float) -> Balance:
    """The verdict for a model that rests on a slippery table, which can push but not pull."""
    frame, scale = Frame(library), Scale(library)
    groups = [[steps[i] for i in piece] for piece in pieces(steps)]
    for piece in groups:
        support = _table_wrenches(piece, scale)
        if support is None:
            return TOPPLES
        for index in _from_one_foot(piece):
            frame.add(piece[index], table=tuple(support[index]))
    if frame.tighten(1.0) < 1 or len(blocks := frame.blocks) > program_blocks:
        return Balance(frame.bound, exact=False)
    return exact_balance(blocks, library, baseplate=False, enough=1.0)


def _from_one_foot(piece: Sequence[Step]) -> list[int]:
    return grow(piece, [next(i for i, step in enumerate(piece) if step.z == 0)])


def _table_wrenches(piece: Sequence[Step], scale: Scale) -> NDArray | None:
    """Even pushes under a piece that cancel its weight, as a wrench about each step's corner.

    None if its centre of mass is not strictly inside the hull of its feet.
    """
    boxes, weights = np.array([box(step) for step in piece]), np.array([scale.weigh(step) for step in piece])
    feet = np.flatnonzero(boxes[:, 2] == 0)
    if not len(feet):
        return None
    centre = np.average(boxes[:, :2] + boxes[:, 3:5] / 2, axis=0, weights=weights if weights.any() else None)
    corners = boxes[feet, None, 3:5] * np.array([(0, 0), (0, 1), (1, 0), (1, 1)])
    arms = (boxes[feet, None, :2] + corners - centre).reshape(-1, 2)
    apart = arms[np.hypot(*arms.T) > 1e-9]
    angles = np.sort(np.arctan2(apart[:, 1], apart[:, 0]))
    if np.diff(angles, append=angles[0] + 2 * np.pi).max() > np.pi - 1e-6:
        return None
    pushes = weights.sum() * _even_shares(arms, np.repeat(boxes[feet, 3] * boxes[feet, 4], 4)).reshape(-1, 4)
    wrenches = np.zeros((len(piece), 3))
    wrenches[feet] = np.column_stack([pushes.sum(1), (pushes[..., None] * corners).sum(1)])
    return wrenches


def _even_shares(arms: NDArray, areas: NDArray) -> NDArray:
    """The positive shares nearest to `areas`, in entropy, whose mean arm is zero: Newton's method."""
    tilt = np.zeros(2)
    for _ in range(200):
        heights = arms @ tilt
        shares = areas * np.exp(heights - heights.max())
        shares /= shares.sum()
        mean = shares @ arms
        if np.abs(mean).max() < 1e-10:
            break
        step = np.linalg.solve((arms - mean).T * shares @ (arms - mean) + 1e-12 * np.eye(2), mean)
        tilt -= step / max(1, (-(arms - mean) @ step).max())
    return shares
