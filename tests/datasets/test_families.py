from collections import Counter
from functools import cache

import numpy as np
import pytest
from scipy import ndimage

from sightbuild.bricks.colors import COLORS
from sightbuild.datasets.families import FAMILIES, Design
from sightbuild.datasets.families.kit import CUT
from sightbuild.language.kinds import KINDS

each_kind = pytest.mark.parametrize("kind", FAMILIES)


@cache
def designs(kind):
    made = [FAMILIES[kind](np.random.default_rng(seed)) for seed in range(60)]
    return [(design, design.cells()) for design in made]


def test_every_kind_has_a_family_or_comes_from_the_data_set():
    assert set(KINDS) == {*FAMILIES, "chair", "table", "sofa", "car"}
    assert len(KINDS) >= 50


def test_a_noun_names_one_kind_and_its_colour_is_sold():
    nouns = Counter(noun for kind in KINDS.values() for noun in (kind.name, *kind.synonyms))
    assert [noun for noun, uses in nouns.items() if uses > 1] == []
    assert {kind.color for kind in KINDS.values()} <= set(COLORS)


@each_kind
def test_designs_bear_every_noun_of_their_kind(kind):
    assert {name for design, _ in designs(kind) for name in design.names} == {kind, *KINDS[kind].synonyms}


def test_a_subtype_does_not_take_the_nouns_of_another():
    for design, cells in designs("boat"):
        assert not {"canoe", "sailboat"} <= set(design.names)
        assert ("canoe" in design.names) == (cells.shape[2] <= 5)


@each_kind
def test_designs_fill_the_grid_and_are_symmetric(kind):
    for design, cells in designs(kind):
        assert 15 <= max(cells.shape) <= 20
        assert cells.sum() <= 3000
        if "grand piano" not in design.names:
            assert cells.shape[0] % 2 == 0
            assert np.array_equal(cells, cells[::-1])


@each_kind
def test_tidying_drops_no_part(kind):
    for design, cells in designs(kind):
        assert ndimage.label(cells)[1] == 1
        assert (design._draw(fine=False) > 0).sum() - cells.sum() <= 12


@each_kind
def test_the_centre_of_mass_is_over_the_feet(kind):
    for _, cells in designs(kind):
        feet, centre = np.argwhere(cells[:, :, 0]), np.argwhere(cells).mean(axis=0)[:2]
        assert (feet.min(axis=0) <= centre).all() and (centre <= feet.max(axis=0)).all()


@each_kind
def test_every_cell_is_within_a_brick_of_a_stud_joint(kind):
    in_layer = ndimage.generate_binary_structure(2, 1)[:, :, None]
    for _, cells in designs(kind):
        padded = np.pad(cells, ((0, 0), (0, 0), (1, 1)))
        joined = cells & (padded[:, :, :-2] | padded[:, :, 2:])
        assert np.array_equal(ndimage.binary_dilation(joined, in_layer, iterations=6, mask=cells), cells)


@each_kind
def test_designs_differ_and_a_seed_repeats(kind):
    assert len({(cells.shape, cells.tobytes()) for _, cells in designs(kind)}) >= 35
    design, cells = designs(kind)[0]
    again = FAMILIES[kind](np.random.default_rng(0))
    assert np.array_equal(again.cells(), cells)
    assert np.array_equal(again.fine()[1], design.fine()[1])


@each_kind
def test_the_fine_model_is_the_same_object(kind):
    for design, cells in designs(kind)[:4]:
        fine, rgb = design.fine()
        assert rgb.shape == (*fine.shape, 3) and rgb.dtype == np.uint8
        assert np.abs(np.array(fine.shape) / (2.5, 2.5, 3) - cells.shape).max() <= 2
        assert 0.8 < fine.sum() / (2.5 * 2.5 * 3) / cells.sum() < 1.3


def test_a_cut_removes_but_a_recess_only_colours_the_fine_model():
    design = Design("house", np.random.default_rng(0))
    design.box(4, 4, (0, 4), "white")
    design.box(2, 2, (2, 4), CUT)
    design.recess(2, (-4, -2), (0, 2), "dark")
    fine, rgb = design.fine()
    assert design.cells().sum() == 256 - 32 - 16
    assert fine.sum() == (256 - 32) * 2.5 * 2.5 * 3
    assert rgb[10, 0, 0].max() < 90 < rgb[0, 0, 0].min()
