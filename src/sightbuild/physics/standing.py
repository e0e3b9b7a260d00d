"""Whether a finished model holds, on its baseplate and off it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf

import numpy as np
from numpy.typing import NDArray

from sightbuild.bricks import Block, Library, Step
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.growth import grow
from sightbuild.bricks.placement import Site
from sightbuild.physics.contacts import centre_of
from sightbuild.physics.frames import Frame
from sightbuild.physics.program import FALLS, Balance, block_stresses, exact_balance
from sightbuild.physics.structure import Structure


def structure_of(steps: Sequence[Step] | Frame, library: Library) -> Structure | None:
    """A structure of the steps, given in any order. None if some do not reach the baseplate."""
    frame = steps if isinstance(steps, Frame) else Frame.of(steps, library)
    order = grow(frame.steps, pairs=frame.pairs())
    return Structure(library, frame.part(order)) if len(order) == len(frame.steps) else None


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
    frame = Frame.of((blocks[index] for index in real), library)
    order = grow(frame.steps, pairs=frame.pairs())
    pulls = np.full(len(blocks), np.inf)
    if order:
        pulls[[real[i] for i in order]] = Structure(library, frame.part(order)).stresses()
    return pulls.tolist()


def on_table(gripped: Structure, program_blocks: float) -> Balance:
    """The verdict for a model moved from its baseplate to a slippery table, which can push but not pull.

    The table's pushes are first taken to be like the baseplate's, and then like those of springs.
    """
    frame, library, bound = gripped.frame, gripped.library, inf
    steps, pairs, soles = frame.steps, frame.pairs(), _Soles(frame)
    groups = pieces(steps, pairs)
    if any(map(soles.tips, groups)):
        return FALLS
    order = grow(steps, [next(i for i in piece if steps[i].level == 0) for piece in groups], pairs)
    ordered = frame.part(order)
    for wanted in soles.guesses(gripped):
        structure = Structure(library, ordered.on_table(soles.wrenches(groups, wanted)[order]))
        if (bound := min(bound, structure.tighten(1.0))) < 1:
            break
    if bound < 1 or len(blocks := structure.blocks) > program_blocks:
        return Balance(0.0, bound)
    return exact_balance(blocks, library, baseplate=False, enough=1.0, ample=1.0)


class _Soles:
    """The `corners` on which steps would stand on a table, each measured from its step in `feet`."""

    def __init__(self, frame: Frame) -> None:
        steps, self.weights = frame.steps, frame.loads[:, 0]
        self.centres = np.array(list(map(centre_of, steps)))
        soles = np.array([(index, *corner) for index, step in enumerate(steps) for corner in _sole(step)])
        self.feet, self.corners = soles[:, 0], soles[:, 1:]
        self.places = self.corners + [(steps[index].x, steps[index].y) for index in self.feet]

    def tips(self, piece: list[int]) -> bool:
        """Whether a piece's centre of mass is not strictly inside the hull of its feet."""
        arms = self._arms(piece)[1]
        apart = arms[np.hypot(*arms.T) > 1e-9]
        angles = np.sort(np.arctan2(apart[:, 1], apart[:, 0]))
        return bool(np.diff(angles, append=angles[0] + 2 * np.pi).max() > np.pi - 1e-6)

    def guesses(self, gripped: Structure) -> Iterator[NDArray]:
        """A positive push for each corner. They need not balance the model."""
        least = self.weights[self.feet] / np.bincount(self.feet)[self.feet]
        yield np.maximum(gripped.footing()[self.feet] / np.bincount(self.feet)[self.feet], least)
        yield np.maximum(gripped.on_points(self.feet, self.places), least)

    def wrenches(self, pieces: list[list[int]], wanted: NDArray) -> NDArray:
        """Pushes like those `wanted` that cancel each piece's weight, as wrenches about steps' corners."""
        pushes, wrenches = np.zeros(len(self.feet)), np.zeros((len(self.weights), 3))
        for piece in pieces:
            own, arms = self._arms(piece)
            pushes[own] = self.weights[piece].sum() * _nearest_shares(arms, wanted[own])
        np.add.at(wrenches, self.feet, np.column_stack([pushes, pushes[:, None] * self.corners]))
        return wrenches

    def _arms(self, piece: list[int]) -> tuple[NDArray, NDArray]:
        """Which corners are the piece's, and where they are from its centre of mass."""
        own = np.isin(self.feet, piece)
        return own, self.places[own] - np.average(self.centres[piece], axis=0, weights=self.weights[piece])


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
