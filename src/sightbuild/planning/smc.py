"""Sequential Monte Carlo over any population that can extend, weigh and copy its members."""

from typing import Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

Result_co = TypeVar("Result_co", covariant=True)
Result = TypeVar("Result")


class Population(Protocol[Result_co]):
    """A batch of partial sequences, all extended together."""

    def advance(self, rng: np.random.Generator) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        """Extend each particle. Gives its gain in log-weight (-inf: rejected) and whether it ended."""

    def select(self, parents: NDArray[np.intp]) -> None:
        """Make particle i a copy of particle `parents[i]`. The population may shrink."""

    def harvest(self, index: int) -> Result_co:
        """The finished sequence of one particle."""


def effective_size(log_weights: NDArray[np.float64]) -> float:
    weights = _normalised(log_weights)
    return float(1 / (weights @ weights))


def resample(log_weights: NDArray[np.float64], count: int, rng: np.random.Generator) -> NDArray[np.intp]:
    """Systematic resampling: `count` indices, each drawn in proportion to its weight."""
    edges = np.cumsum(_normalised(log_weights))
    return np.searchsorted(edges, (rng.random() + np.arange(count)) / count * edges[-1], side="right")


def search(population: Population[Result], rng: np.random.Generator) -> list[tuple[float, Result]]:
    """Run until every particle has ended or been rejected. Gives (total log-weight, result), best first."""
    harvested: list[tuple[float, Result]] = []
    totals: NDArray[np.float64] = np.zeros(1)
    weights: NDArray[np.float64] = np.zeros(1)
    while True:
        gains, ended = population.advance(rng)
        totals, weights = totals + gains, weights + gains
        alive = np.isfinite(gains)
        harvested += [(float(totals[i]), population.harvest(int(i))) for i in np.flatnonzero(alive & ended)]
        parents = np.flatnonzero(alive & ~ended)
        if not len(parents):
            return sorted(harvested, key=lambda pair: -pair[0])
        places = len(gains) - int((alive & ended).sum())
        if len(parents) < places or effective_size(weights[parents]) < places / 2:
            parents = parents[resample(weights[parents], places, rng)]
            weights = np.zeros(len(gains))
        if not np.array_equal(parents, np.arange(len(gains))):
            population.select(parents)
        totals, weights = totals[parents], weights[parents]


def _normalised(log_weights: NDArray[np.float64]) -> NDArray[np.float64]:
    weights = np.exp(log_weights - log_weights.max())
    return weights / weights.sum()
