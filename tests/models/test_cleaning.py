import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from sightbuild.models.shape.recogniser import ink
from sightbuild.models.shape.smoothing import corners, planed


def test_planing_takes_a_doubtful_ridge_and_dent_and_leaves_a_thin_leg():
    table = np.zeros((20, 20, 20), bool)
    table[2:18, 4:16, 8:11] = table[9, 9, :8] = True
    log_odds = np.where(table, 2, -2).astype(np.float32)
    log_odds[5:9, 6, 11], log_odds[12, 8:10, 10] = 0.5, -0.5
    assert np.array_equal(planed(log_odds > 0, log_odds, 0.5), table)


@pytest.mark.parametrize("seed", range(8))
def test_planing_lowers_the_cost_that_it_is_given(seed):
    noise = np.random.default_rng(seed).standard_normal((12, 12, 12), np.float32)
    log_odds = 12 * ndimage.gaussian_filter(noise, 1)

    def cost(cells):
        return 0.5 * np.abs(corners(cells)).sum() - log_odds[cells].sum()

    assert cost(planed(log_odds > 0, log_odds, 0.5)) < cost(log_odds > 0)
    assert np.array_equal(planed(log_odds > 0, log_odds, 0.0), log_odds > 0)


def test_ink_is_alike_for_a_marker_on_white_and_a_pencil_on_yellow():
    maps = []
    for paper, pen, width in (("white", "black", 12), ((230, 220, 160), (130, 130, 130), 4)):
        picture = Image.new("RGB", (500, 400), paper)
        ImageDraw.Draw(picture).line([(100, 50), (100, 350), (100, 200), (300, 200), (300, 350)], pen, width)
        maps.append(ink(picture).numpy())
    assert [each.max() for each in maps] == [1, 1]
    assert np.corrcoef(maps[0].ravel(), maps[1].ravel())[0, 1] > 0.8
