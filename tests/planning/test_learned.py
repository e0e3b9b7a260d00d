import numpy as np
import pytest
import torch

from sightbuild.bricks import Brick
from sightbuild.bricks.placement import first_fault
from sightbuild.evaluation.methods import as_proposed
from sightbuild.models.next_block import tokens
from sightbuild.models.next_block.transformer import NextBlock, NextBlockConfig
from sightbuild.models.shape.grid import SIDE, cells_of
from sightbuild.models.shape.prior import Prompts
from sightbuild.planning.proposals.learned import propose
from sightbuild.planning.proposals.learned_population import Proposed, Sampling, repaired

PROMPT = Prompts(torch.tensor([0]), torch.zeros(1, 384), torch.zeros(1, 768))
TWO_BY_TWO = tokens.SIZES.tolist().index([2, 2])


def untrained(seed):
    torch.manual_seed(seed)
    return NextBlock(NextBlockConfig(1, width=16, depth=1, heads=2, hidden=16)).eval()


@pytest.mark.parametrize("seed", range(4))
def test_even_an_untrained_network_fills_the_shape_by_the_rules(seed):
    rng = np.random.default_rng(seed)
    cells = rng.random((5, 6, 4)) < 0.7
    cells[:, 0, 0] = cells[0, :, 0] = cells[0, 0] = True
    proposed = propose(untrained(seed), PROMPT, cells, Sampling(4, 1.0, 1.0), rng)
    assert np.array_equal(cells_of(proposed.bricks), cells)
    assert first_fault(as_proposed(proposed), "robot") is None


def repair(site, x, y, checks=True):
    return repaired(site, tokens.wanted_layers(None), False, checks, x * SIDE + y, TWO_BY_TWO, 25)


def test_a_colliding_brick_moves_the_least_and_pays_for_it():
    site = tokens.empty_sites(1)[0]
    tokens.apply(site, 5 * SIDE + 5, TWO_BY_TWO)
    assert repair(site, 9, 9) == (9 * SIDE + 9, 1.0)
    assert repair(site, 6, 5) == (7 * SIDE + 5, pytest.approx(np.exp(-1)))
    assert repair(site, 5, 5)[1] == pytest.approx(np.exp(-2))


def test_a_brick_that_would_tip_needs_a_scaffold_token_unless_checks_are_off():
    site = tokens.empty_sites(1)[0]
    tokens.apply(site, 5 * SIDE + 5, TWO_BY_TWO)
    tokens.apply(site, tokens.NOWHERE, tokens.RISE)
    assert (repair(site, 5, 5)[1], repair(site, 6, 5)[1], repair(site, 6, 5, checks=False)[1]) == (1, 0, 1)
    tokens.apply(site, 6 * SIDE + 5, tokens.SCAFFOLD)
    assert repair(site, 6, 5)[1] == 1


def test_only_bricks_that_the_model_propped_get_scaffolds():
    bricks = [Brick(0, 0, 0, 2, 2), Brick(1, 0, 1, 2, 2)]
    assert first_fault(as_proposed(Proposed(bricks, set())), "robot").cause == "tips"
    assert first_fault(as_proposed(Proposed(bricks, {bricks[1]})), "robot") is None
