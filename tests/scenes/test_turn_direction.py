import numpy as np
from scipy import ndimage

from sightbuild.scenes.reconstruction.turn_direction import chance_of_right, is_clear
from sightbuild.scenes.scene import unit


def test_a_turn_is_clear_only_with_distinct_matches_that_agree():
    ground, elsewhere = unit(np.random.default_rng(0).normal(size=(2, 24, 32, 64)))
    turned = ndimage.rotate(ground, 25, reshape=False, order=0, mode="nearest")
    assert chance_of_right(ground, turned) > 0.9 > 0.1 > chance_of_right(turned, ground)
    assert is_clear(ground, turned) and is_clear(turned, ground)
    assert not is_clear(ground, elsewhere)
    assert not is_clear(ground, ground)
    assert not is_clear(unit(ground + 0.6), unit(turned + 0.6))  # Everything looks much alike.
