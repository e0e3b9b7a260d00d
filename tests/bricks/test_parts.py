import numpy as np
import pytest

from sightbuild.bricks import (
    DUPLO,
    LEGO,
    Brick,
    Build,
    Scaffold,
    all_parts,
    colors,
    find_part,
    part_numbered,
    parts_in,
    place,
    studded_box,
)
from sightbuild.bricks.availability import colors_of, commonness, made
from sightbuild.bricks.inventory import key_of, without
from sightbuild.bricks.occupancy import occupancy


def test_the_sets_grow_from_the_eight_plain_bricks():
    assert {part.number for part in parts_in("bricks")} == {size.number for size in LEGO.parts}
    assert set(parts_in("bricks")) < set(parts_in("plates")) < set(parts_in("all"))
    families = {"brick", "plate", "tile", "slope", "inverted", "corner", "cheese", "curved"}
    assert {part.family for part in parts_in("all")} == families


def test_a_slope_worked_by_hand():
    slope = find_part("3040")
    assert (slope.number, slope.studs, slope.sockets) == ("3040b", ((0, 1, 3),), ((0, 0, 0), (0, 1, 0)))
    assert (slope.turned(1).nx, slope.turned(1).studs) == (2, ((0, 0, 3),))
    filled = np.bitwise_count(occupancy(slope)).sum((0, 2)) / 32
    assert filled == pytest.approx([(0.5 + 3) / 2, 3], abs=0.1)
    assert [len(part_numbered(n).turns) for n in ("3003", "3004", "3043", "54200")] == [1, 2, 2, 4]


def test_turning_moves_the_cells_the_studs_and_the_solid_together():
    for part in all_parts():
        turned = part.turned(1)
        assert turned.turned(3) == part
        assert set(turned.sockets) <= set(turned.cells)
        assert {(x, y, level - 1) for x, y, level in turned.studs} <= set(turned.cells), part
        before, after = (np.bitwise_count(occupancy(p)).astype(int) for p in (part, turned))
        assert np.abs(np.rot90(before) - after).max() <= 1
        assert set(map(tuple, np.argwhere(after).tolist())) <= set(turned.cells), part


def test_a_plain_brick_on_a_whole_layer_is_always_a_brick():
    brick = place(part_numbered("3001").turned(3), 1, 2, 6, "red")
    assert brick == Brick(1, 2, 2, 2, 4, "red")
    assert not isinstance(brick.moved(0, 0, 1), Brick)
    assert brick.moved(0, 0, 1).moved(0, 0, -1) == brick


@pytest.mark.parametrize(("level", "top"), [(0, 1), (0, 6), (1, 4), (2, 13)])
def test_a_scaffold_fills_any_gap(level, top):
    scaffold = Scaffold.between(4, 5, level, top)
    cells = [cell for block in scaffold.blocks for cell in block.cells]
    assert cells == scaffold.cells == [(4, 5, k) for k in range(level, top)]


def test_masses_and_numbers_follow_the_library():
    brick, plate = Brick(0, 0, 0, 2, 4), place(studded_box(2, 4, 1), 0, 0, 0)
    assert (LEGO.mass_of(brick), DUPLO.mass_of(brick), DUPLO.number_of(brick)) == (2.16, 12.5, "3011")
    assert LEGO.mass_of(brick) / 3 < LEGO.mass_of(plate) < LEGO.mass_of(brick)


def test_which_pairs_have_been_made():
    assert all(made(n, color.name) for n in ("3005", "3004", "3024", "3023") for color in colors.EASY)
    assert not any(made(*pair) for pair in [("3001", "magenta"), ("3001", None), (None, "red")])
    assert 1 >= commonness("3004", "black") > commonness("3004", "magenta") > 0
    assert set(colors_of("3040b")[:2]) == {"black", "white"}


def test_what_a_model_leaves_of_an_inventory():
    owned = {("3004", "red"): 3, ("3005", "blue"): 1, ("3005", "tan"): 4, ("3665a", "red"): 1}
    steps = Brick(0, 0, 0, 1, 2, "red"), Scaffold(3, 0, 0, 2), Scaffold(0, 0, 1, 1, stays=True)
    build = Build((*steps, place(part_numbered("3665b"), 5, 5, 0, "red")))
    assert without(owned, build) == {("3004", "red"): 2, ("3005", "blue"): 1, ("3005", "tan"): 3}
    assert key_of(studded_box(5, 1)) == "1x5"
