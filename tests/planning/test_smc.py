import numpy as np
import pytest

from sightbuild.planning import smc


class Coins:
    """Fair coin flips, with a gain in log-weight for each side."""

    def __init__(self, count, length, heads_gain, tails_gain=0.0):
        self.flips, self.length, self.gains = np.zeros((count, 0), int), length, (tails_gain, heads_gain)

    def advance(self, rng):
        self.flips = np.column_stack([self.flips, rng.integers(2, size=len(self.flips))])
        return np.take(self.gains, self.flips[:, -1]), np.full(
            len(self.flips), self.flips.shape[1] == self.length
        )

    def select(self, parents):
        self.flips = self.flips[parents]

    def harvest(self, index):
        return self.flips[index].tolist()


def test_the_best_sequence_comes_first_with_its_total_weight():
    found = smc.search(Coins(200, 12, np.log(9)), np.random.default_rng(0))
    assert found[0] == (pytest.approx(12 * np.log(9)), [1] * 12)
    assert all(total == pytest.approx(sum(flips) * np.log(9)) for total, flips in found)
    assert [total for total, _ in found] == sorted((total for total, _ in found), reverse=True)


def test_rejected_particles_are_replaced_and_never_harvested():
    found = smc.search(Coins(32, 20, 0.0, -np.inf), np.random.default_rng(0))
    assert found
    assert all(flips == [1] * 20 for _, flips in found)


def test_a_population_that_is_all_rejected_gives_nothing():
    assert smc.search(Coins(4, 3, -np.inf, -np.inf), np.random.default_rng(0)) == []


@pytest.mark.parametrize("seed", range(5))
def test_resampling_gives_each_particle_its_share_to_within_one(seed):
    rng = np.random.default_rng(seed)
    weights = rng.dirichlet(np.ones(10))
    counts = np.bincount(smc.resample(np.log(weights) - 1000, 50, rng), minlength=10)
    assert np.abs(counts - 50 * weights).max() < 1


def test_effective_size_runs_from_one_to_all():
    assert smc.effective_size(np.zeros(7)) == pytest.approx(7)
    assert smc.effective_size(np.array([0, -100.0, -100.0])) == pytest.approx(1)
