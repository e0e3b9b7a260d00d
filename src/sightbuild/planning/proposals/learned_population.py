"""The next-block model as a proposal for SMC, with collisions repaired and placements checked online.

Particles are extended a block at a time in one batch, and weighed and resampled when all have finished a
layer. Earlier, one that had merely not reached an overhang yet would look better than the rest.
"""

from dataclasses import dataclass

import numpy as np
import torch
from numba import njit
from numpy.typing import NDArray

from sightbuild.bricks import Brick
from sightbuild.models.next_block import tokens
from sightbuild.models.next_block.tokens import (
    COUNTERS,
    END,
    LAYER,
    NOWHERE,
    RISE,
    SCAFFOLD,
    SIZES,
    Floats,
    Ints,
    Site,
)
from sightbuild.models.next_block.transformer import Cache, NextBlock
from sightbuild.models.shape.grid import SIDE, Cells
from sightbuild.models.shape.prior import Prompts
from sightbuild.options import PlanOptions

# Sideways moves that may free a colliding brick, shortest first.
MOVES = np.array(sorted(((x, y) for x in range(-2, 3) for y in range(-2, 3)), key=lambda v: np.hypot(*v)))
NEGLIGIBLE = 1e-4


@dataclass(frozen=True)
class Sampling:
    """How the learned proposal draws its blocks."""

    particles: int
    candidate_temperature: float
    class_temperature: float
    checks: bool = True  # False is the published setting, which can give a block that tips.

    @classmethod
    def of(cls, options: PlanOptions) -> "Sampling":
        return cls(options.population, options.candidate_temperature, options.class_temperature)


@dataclass(frozen=True)
class Costs:
    """What a finished layer costs a particle, in log-weight."""

    surprise: float  # times its negative log-likelihood, less the population's mean for as many tokens
    scaffold: float
    loose_piece: float  # one that nothing above can join any more
    piece: float = 0.15


GUIDED, UNGUIDED = Costs(0.1, 1.5, 8.0), Costs(0.5, 0.3, 3.0)


@dataclass(frozen=True)
class Proposed:
    """A finished sequence, in the cube's cells, and the bricks in it that came after a scaffold token."""

    bricks: list[Brick]
    propped: set[Brick]


class Builders:
    """A population of partial builds for one prompt. With a `cube`, they fill exactly its cells."""

    def __init__(self, network: NextBlock, prompt: Prompts, cube: Cells | None, sampling: Sampling) -> None:
        count = sampling.particles
        self.network, self.sampling, self.guided = network, sampling, cube is not None
        self.wanted, self.sites = tokens.wanted_layers(cube), tokens.empty_sites(count)
        self.memory = network.remember(prompt, torch.tensor([self.guided]))
        self.cache = Cache(network.config, count)
        self.blocks = np.tile([NOWHERE, 0, RISE], (count, 1, 1))  # particle, round, (place, layer, class)
        self.last = self.blocks[:, 0].copy()
        self.piece_costs = np.zeros(count)

    def advance(self, rng: np.random.Generator) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        count = len(self.sites)
        surprise, steps, scaffolds = np.zeros((3, count))
        rounds = []
        self.cache.wake()
        while len(active := np.array(self.cache.awake)):
            outcome = self._step(active, rng.random(count))
            surprise, scaffolds = surprise + outcome[0], scaffolds + outcome[1]
            steps[active] += 1
            rounds.append(np.full((count, 3), -1))
            rounds[-1][active] = self.last[active]
            for finished in active[(self.last[active, 2] >= RISE) | np.isinf(surprise[active])]:
                self.cache.rest(finished)
        self.blocks = np.concatenate([self.blocks, np.stack(rounds, 1)], 1)
        ended, alive = self.last[:, 2] == END, np.isfinite(surprise)
        costs = GUIDED if self.guided else UNGUIDED
        surprise -= steps * surprise[alive].sum() / max(steps[alive].sum(), 1)
        before, self.piece_costs = self.piece_costs, self._piece_costs(ended, costs)
        return -costs.surprise * surprise - costs.scaffold * scaffolds - (self.piece_costs - before), ended

    def select(self, parents: NDArray[np.intp]) -> None:
        self.sites, self.blocks, self.last = self.sites[parents], self.blocks[parents], self.last[parents]
        self.piece_costs = self.piece_costs[parents]
        self.cache.select(parents.tolist())

    def harvest(self, index: int) -> Proposed:
        proposed, after_scaffold = Proposed([], set()), False
        for place, layer, token in self.blocks[index, self.blocks[index, :, 2] >= 0].tolist():
            if token < SCAFFOLD:
                proposed.bricks.append(Brick(place // SIDE, place % SIDE, layer, *SIZES[token].tolist()))
                if after_scaffold:
                    proposed.propped.add(proposed.bricks[-1])
            after_scaffold = token == SCAFFOLD
        return proposed

    def _step(self, active: Ints, draws: NDArray[np.float64]) -> NDArray[np.float64]:
        """Give each active particle one more token."""
        network, sampling, seen = self.network, self.sampling, (self.sites, active, self.wanted, self.guided)
        planes, situations = map(torch.from_numpy, _observe_all(*seen))
        bias, memory = self.memory
        shared = bias, [layer.expand(-1, len(active), -1, -1, -1) for layer in memory]
        last = torch.from_numpy(self.last[active])
        state = network(shared, last[:, None], planes[:, None], self.cache)[:, 0]
        positions = network.positions(state, situations)
        scores, places = positions.topk(network.config.candidates)
        around = map(torch.from_numpy, _inspect_all(*seen, places.numpy()))
        classes, correction = network.candidates(state, places, *around)
        first = (scores + correction).log_softmax(-1)
        tempered = (first / sampling.candidate_temperature).log_softmax(-1)[..., None] + (
            classes / sampling.class_temperature
        ).log_softmax(-1)
        # Nothing possible gets a chance of exactly 0, or a low temperature could leave no legal move.
        possible = (situations.gather(1, places) != tokens.CLOSED)[..., None]
        chances = (tempered.clamp(min=-60).exp() * possible).numpy()
        likelihoods = (first[..., None] + classes).numpy()
        return _extend_all(*seen, sampling.checks, places.numpy(), chances, likelihoods, draws, self.last)

    def _piece_costs(self, ended: NDArray[np.bool_], costs: Costs) -> NDArray[np.float64]:
        pieces = self.sites[:, COUNTERS, tokens.PIECES].astype(float)
        tops = self.sites[:, tokens.BELOW]
        if self.guided:
            tops = tops * self.wanted[self.sites[:, COUNTERS, LAYER]]
        reachable = np.array([max(np.count_nonzero(np.unique(top)), 1) for top in tops])
        return costs.piece * pieces + costs.loose_piece * (pieces - np.where(ended, 1, reachable))


@njit(cache=True)
def _observe_all(sites: Site, active: Ints, wanted: Cells, guided: bool) -> tuple[Floats, Ints]:
    planes = np.zeros((len(active), tokens.PLANES), np.float32)
    situations = np.zeros((len(active), NOWHERE + 1), np.int64)
    for row, n in enumerate(active):
        tokens.observe(sites[n], wanted, guided, planes[row], situations[row])
    return planes, situations


@njit(cache=True)
def _inspect_all(
    sites: Site, active: Ints, wanted: Cells, guided: bool, places: Ints
) -> tuple[Floats, Floats]:
    count, candidates = places.shape
    patches = np.zeros((count, candidates, tokens.PATCH), np.float32)
    traits = np.zeros((count, candidates, SCAFFOLD, tokens.TRAITS), np.float32)
    for row, n in enumerate(active):
        for k in range(candidates):
            tokens.inspect(sites[n], wanted, guided, places[row, k], patches[row, k], traits[row, k])
    return patches, traits


@njit(cache=True)
def _extend_all(
    sites: Site,
    active: Ints,
    wanted: Cells,
    guided: bool,
    checks: bool,
    places: Ints,
    chances: Floats,
    likelihoods: Floats,
    draws: NDArray[np.float64],
    last: Ints,
) -> NDArray[np.float64]:
    """Draw and apply one legal token for each active particle, and write it to `last`.

    Gives each token's negative log-likelihood (inf where none was legal) and the scaffolds that it needed.
    """
    outcome = np.zeros((2, len(sites)))
    moved = np.zeros(chances.shape[1:], np.int64)
    factors = np.zeros(chances.shape[1:])
    for row, n in enumerate(active):
        site, total, k, token = sites[n], 0.0, -1, -1
        for i in range(places.shape[1]):
            for c in range(tokens.CLASSES):
                reach = len(MOVES) if chances[row, i, c] > NEGLIGIBLE else 1
                moved[i, c], factors[i, c] = repaired(site, wanted, guided, checks, places[row, i], c, reach)
                total += factors[i, c] * chances[row, i, c]
        left = draws[n] * total
        for i in range(places.shape[1]):
            for c in range(tokens.CLASSES):
                if left >= 0 and factors[i, c] * chances[row, i, c] > 0:
                    left -= factors[i, c] * chances[row, i, c]
                    k, token = i, c
        if k < 0:
            outcome[0, n] = np.inf
            continue
        place = moved[k, token]
        outcome[0, n] = -likelihoods[row, k, token] - np.log(factors[k, token])
        outcome[1, n] = tokens.props_needed(site, place, token) if token < SCAFFOLD else 0
        tokens.apply(site, place, token)
        last[n, 0], last[n, 1], last[n, 2] = place, site[COUNTERS, LAYER], token
    return outcome


@njit(cache=True)
def repaired(
    site: Site, wanted: Cells, guided: bool, checks: bool, place: int, token: int, reach: int
) -> tuple[int, float]:
    """Where a candidate ends up, and the factor on its likelihood: exp(-distance moved), or 0 if illegal."""
    layer, propped = site[COUNTERS, LAYER], site[COUNTERS, tokens.PROPPED] > 0
    if (place == NOWHERE) != (token >= RISE):
        return place, 0.0
    if token >= RISE:
        more = wanted[layer + 1].any() if guided else layer + 1 < SIDE
        return place, 1.0 * (more if token == RISE else not (guided and more))
    x, y = place // SIDE, place % SIDE
    if token == SCAFFOLD:
        for brick in range(SCAFFOLD):
            if tokens.fits(site, wanted, guided, x, y, brick) and tokens.props_needed(site, place, brick):
                return place, 0.0 if propped else 1.0
        return place, 0.0
    for n in range(1 if propped else reach):
        dx, dy = MOVES[n]
        if tokens.fits(site, wanted, guided, x + dx, y + dy, token):
            moved = place + dx * SIDE + dy
            if checks and (tokens.props_needed(site, moved, token) > 0) != propped:
                break
            return moved, np.exp(-np.hypot(dx, dy))
    return place, 0.0
