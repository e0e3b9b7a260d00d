"""One search for the parts of a fine shape: a greedy start, moves all over, and ties between its pieces."""

from collections.abc import Sequence

import numpy as np

from sightbuild import progress
from sightbuild.bricks import Block, Spot
from sightbuild.planning.fitting.layout import firsts, make_layout, to_blocks
from sightbuild.planning.fitting.moves import improve, make_scratch
from sightbuild.planning.fitting.records import FREE, SOCKET, STUD
from sightbuild.planning.fitting.slopes import MARGIN
from sightbuild.planning.fitting.target import design
from sightbuild.planning.supply import Supply
from sightbuild.planning.tiling.prices import Ints
from sightbuild.shapes.shape import Shape

ROUNDS, TRIES, HEAT = 6, 3, 0.5  # At the default of 20 particles. A round makes one move for each part.
FULL_EFFORT_PARTS = 2000  # A larger model gets fewer rounds.
TIE_ROUNDS, TIE_MOVES, TIE_TRIES = 10, 4, 8  # The moves are for each piece, in each round.
# The price of a part that one does not own rises slowly, so that those least needed are given up first.
FINES = (2.0, 6.0, 20.0, *(200.0,) * 6)
OFF_COLOR, OFF_COLOR_PER_CELL = 1.5, 0.4


class Fitting:
    """The parts for a shape, which is in colours that the `supply` has."""

    def __init__(self, shape: Shape, supply: Supply, particles: int, rng: np.random.Generator) -> None:
        self._target = design(shape, supply)
        self._palette = () if shape.paint is None else shape.palette
        self._layout, self._kinds = make_layout(self._target, supply, self._palette)
        self._particles, self._rng, self._scratch = particles, rng, make_scratch()
        self._sideways = np.outer((self._layout.step_x, self._layout.step_y), (1, -1)).ravel()

    def search(self) -> list[Block]:
        """The cheapest parts found, which may still be more than an inventory holds."""
        progress.report("Laying parts")
        self._set_fines(FINES[0])
        self._improve(np.zeros((0, 2), np.int64), 0)
        effort = self._particles / 20 * min(1, (FULL_EFFORT_PARTS / max(1, len(firsts(self._layout)))) ** 0.5)
        rounds = max(2, round(ROUNDS * effort))
        for done in range(rounds):
            progress.report("Improving the layout", done / rounds)
            self._move_at(firsts(self._layout), HEAT * (1 - (done + 1) / rounds))
        for fine in FINES[1:]:
            self._set_fines(fine)
            self._move_at(self._overdrawn(in_colors=fine < FINES[-1]))
        self._tie()
        return self._blocks()

    def untied(self) -> list[Spot]:
        """The cells at which the search left a lesser piece touching another."""
        spots = np.column_stack(np.unravel_index(self._borders()[0][:, 0], self._target.cells.shape)) - MARGIN
        return [(x, y, z) for x, y, z in spots.tolist()]

    def strengthen(self, parts: Sequence[Block]) -> list[Block]:
        """Tie what the joints between these parts hold by other studs as well, and give all the parts."""
        cells = self._layout.cells
        studs = {stud for part in parts for stud in part.studs}
        spots = self._indices(sorted(studs.intersection(socket for part in parts for socket in part.sockets)))
        cells.weak[spots] = True
        self._tie()
        self._move_at(cells.owner[spots][cells.owner[spots] != FREE])
        return self._blocks()

    def reshuffle(self, parts: Sequence[Block]) -> list[Block]:
        """Lay anew the neighbourhood of these parts and of all that hang, and give all the parts."""
        cells = self._layout.cells
        blamed = self._indices([part.cells[0] for part in parts])
        cells.weak = False
        cells.blamed[self._indices([(part.x, part.y, part.level) for part in parts])] = cells.kind[blamed]
        for heat in (HEAT, HEAT, 0.0):
            self._improve(np.column_stack([blamed, np.zeros_like(blamed)]), TIE_TRIES, heat)
            at = firsts(self._layout)
            self._move_at(at[~self._layout.cells.grounded[at]], heat)
        self._tie()
        return self._blocks()

    def _blocks(self) -> list[Block]:
        return to_blocks(self._layout, self._kinds, self._target, self._palette)

    def _indices(self, spots: Sequence[Spot]) -> Ints:
        return (np.array(spots, np.int64).reshape(-1, 3) + MARGIN) @ (
            self._layout.step_x,
            self._layout.step_y,
            1,
        )

    def _improve(self, seeds: Ints, tries: int, heat: float = 0.0) -> None:
        seeds = np.ascontiguousarray(seeds, np.int64)  # Another type would compile the whole search again.
        improve(self._layout, self._scratch, seeds, tries, heat, int(self._rng.integers(2**31)))

    def _move_at(self, parts: Ints, heat: float = 0.0) -> None:
        """Make a move at a random cell of each part."""
        layout = self._layout
        kinds = layout.kinds[layout.cells.kind[parts]]
        at = (
            parts
            + layout.spots.offset[self._rng.integers(kinds.first, kinds.last)]
            - layout.spots.offset[kinds.first]
        )
        self._improve(np.column_stack([self._rng.permutation(at), np.zeros_like(at)]), TRIES, heat)

    def _set_fines(self, fine: float) -> None:
        kinds, fines = self._layout.kinds, self._layout.fines
        fines[:, 0] = fine
        fines[kinds.part, 1] = np.minimum(fine, OFF_COLOR + OFF_COLOR_PER_CELL * (kinds.last - kinds.first))

    def _overdrawn(self, in_colors: bool) -> Ints:
        """The parts of which more are used than are owned, in all or perhaps `in_colors`."""
        layout, at = self._layout, firsts(self._layout)
        part = layout.kinds.part[layout.cells.kind[at]]
        return at[
            (layout.left[part, 0] < 0) | (in_colors & (layout.left[part, layout.cells.color[at] + 1] < 0))
        ]

    def _tie(self) -> None:
        for _ in range(TIE_ROUNDS):
            borders, labels = self._borders()
            if not len(borders):
                break
            _, piece, lengths = np.unique(labels, return_inverse=True, return_counts=True)
            chosen = self._rng.choice(borders, TIE_MOVES * len(lengths), p=1 / lengths[piece] / len(lengths))
            self._improve(chosen, TIE_TRIES)

    def _joints(self) -> tuple[Ints, Ints]:
        """The lower and the upper part at each stud that grips."""
        cells = self._layout.cells
        at = np.flatnonzero((cells.grip[:-1] & STUD > 0) & (cells.grip[1:] & SOCKET > 0) & ~cells.weak[1:])
        return cells.owner[at], cells.owner[at + 1]

    def _borders(self) -> tuple[Ints, Ints]:
        """Each cell of a lesser piece with the step to another piece beside it, and the cell's piece."""
        from scipy import sparse
        from scipy.sparse.csgraph import connected_components

        layout, parts = self._layout, firsts(self._layout)
        lower, upper = (np.searchsorted(parts, each) for each in self._joints())
        graph = sparse.coo_array((np.ones(len(lower)), (lower, upper)), shape=(len(parts),) * 2)
        count, pieces = connected_components(graph, directed=False)
        if count <= 1:
            return np.zeros((0, 2), np.int64), np.zeros(0, np.int64)
        labels, filled = np.full(len(layout.cells), FREE), np.flatnonzero(layout.cells.owner != FREE)
        labels[filled] = pieces[np.searchsorted(parts, layout.cells.owner[filled])]
        at = filled[labels[filled] != np.bincount(labels[filled]).argmax()]
        steps = self._sideways
        beside = labels[at[:, None, None] + steps[:, None] + (0, -1, 1)]
        other = (beside != FREE) & (beside != labels[at, None, None])
        # A piece that touches another only along an edge is tied there.
        touching = np.isin(labels[at], labels[at[other[..., 0].any(1)]])
        near = np.where(touching[:, None], other[..., 0], other.any(2))
        # One that touches none may stand over a void.
        near[~np.isin(labels[at], labels[at[near.any(1)]]) & (layout.cells.filling[at - 1] < 0)] = True
        row, step = np.nonzero(near)
        return np.column_stack([at[row], steps[step]]), labels[at[row]]
