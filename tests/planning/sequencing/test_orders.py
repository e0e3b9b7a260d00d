from itertools import groupby, pairwise

import pytest

from sightbuild.bricks import LEGO, Brick, Build, Scaffold, part_numbered, place, studded_box
from sightbuild.bricks.holding import Hold, holds
from sightbuild.bricks.placement import first_fault
from sightbuild.errors import NoPlan
from sightbuild.planning.sequencing.disassembly import mended
from sightbuild.planning.sequencing.obstacles import finished_obstacle
from sightbuild.planning.sequencing.sequence import sequence, sequence_unpropped

TILE = part_numbered("3070b")


def plate(x, y, level, nx, ny):
    return place(studded_box(nx, ny, 1), x, y, level)


def by_hand(parts):
    build = sequence(parts, builder="hand")
    assert first_fault(build.steps, "hand") is None
    return build


def drops(build):
    return sum(after.level < before.level for before, after in pairwise(build.steps))


def tower(x, layers):
    return [Brick(x, 0, z, 2, 2) for z in layers]


def test_a_wall_climbs_without_a_drop():
    wall = [Brick(x + 2 * (z % 2), 0, z, 4, 2) for x in range(0, 40, 4) for z in range(12)]
    assert drops(by_hand(wall[::-1])) == 0


def test_two_walls_far_apart_are_not_built_by_hopping_between_them():
    walls = [Brick(x, y, 0, 2, 2) for x in range(0, 20, 2) for y in (0, 40)]
    assert sum(before.y != after.y for before, after in pairwise(by_hand(walls).steps)) == 1


def pier(x, layers):
    """A stout tower of 8 by 8 studs, laid crosswise."""
    rows = [(x + i, 0, z, 1, 8) for z in layers if z % 2 for i in range(8)]
    rows += [(x, j, z, 8, 1) for z in layers if not z % 2 for j in range(8)]
    return [Brick(*row) for row in rows]


def test_stout_legs_and_towers_are_built_one_after_the_other():
    legs, towers = range(4), range(5, 9)
    deck = [Brick(0, y, 4, 18, 2) for y in range(0, 8, 2)]
    build = by_hand([*pier(0, legs), *pier(10, legs), *deck, *pier(0, towers), *pier(10, towers)])
    runs = groupby(build.steps, lambda step: "deck" if step.z == 4 else (step.x < 10, step.z < 4))
    assert [len(list(run)) for _, run in runs] == [32, 32, 4, 32, 32]


def test_thin_legs_climb_together():
    assert drops(by_hand([*tower(0, range(14)), *tower(4, range(14))])) == 0


def test_parts_that_only_hang_go_on_last_in_one_run():
    branches = [Brick(0, 0, z, 6, 2) for z in (3, 6, 9)]
    trunk = tower(0, (z for z in range(12) if z not in (3, 6, 9)))
    hung = [Brick(4, 0, branch.z - 1, 2, 2) for branch in branches]
    build = by_hand([*hung, *branches, *trunk])
    assert drops(build) == 1
    assert [(step.x, step.z) for step in build.steps[-3:]] == [(4, 2), (4, 5), (4, 8)]


def test_a_part_that_hangs_inside_a_room_goes_on_before_the_room_is_closed():
    ring = [(x, y) for x in range(4) for y in range(3) if y != 1 or x in (0, 3)]
    walls = [Brick(x, y, z, 1, 1) for z in range(3) for x, y in ring]
    roof = [Brick(x, 0, 3, 1, 3) for x in range(4)]
    build = by_hand([*walls, *roof, Brick(1, 1, 2, 1, 1)])
    assert not build.scaffolds


def test_an_order_with_a_tall_scaffold_can_be_mended():
    ring = [(x, y) for x in range(3) for y in range(3) if (x, y) != (1, 1)]
    room = [*(Brick(x, y, z, 1, 1) for z in range(2) for x, y in ring), Brick(0, 0, 2, 3, 3)]
    order = [Scaffold(9, 9, 0, 3), Brick(9, 9, 3, 1, 1), *room, Brick(1, 1, 0, 1, 1)]
    assert first_fault(order, "hand").cause == "out of reach"
    assert first_fault(mended(order), "hand") is None


def test_a_counterweight_comes_before_the_load_that_needs_it():
    beam = [Brick(4, 0, 0, 1, 1), Brick(4, 0, 1, 1, 1), Brick(0, 0, 2, 9, 1)]
    weights = [Brick(x, 0, z, 1, 1, grams=15) for x in (0, 8) for z in (3, 4)]
    weights += [Brick(1, 0, 3, 1, 1, grams=20), Brick(7, 0, 3, 1, 1, grams=20)]
    assert not by_hand(beam + weights).scaffolds


def test_a_scaffold_among_plates_ends_in_plates():
    build = by_hand([Brick(0, 0, 0, 1, 1), plate(5, 5, 4, 2, 2)])
    (scaffold,) = build.scaffolds
    assert [block.part.plates for block in scaffold.blocks] == [3, 1]
    assert scaffold.stays


def test_no_scaffold_stands_on_a_tile():
    with pytest.raises(NoPlan, match="no scaffold can stand"):
        by_hand([place(TILE, 0, 0, 0), plate(0, 0, 4, 1, 1)])


def test_a_press_that_no_scaffold_can_take_is_marked_instead():
    tiles = [place(TILE, x, 0, 0) for x in range(1, 8)]
    build = sequence([Brick(0, 0, 0, 1, 1), *tiles, plate(0, 0, 3, 8, 1)], builder="hand", press_newtons=5)
    assert not build.scaffolds
    assert [part.nx for part in build.bricks if part.hold] == [8]


def test_a_robot_refuses_other_parts_with_the_cure():
    with pytest.raises(NoPlan, match=r"1x2 plate.*builder='hand'"):
        sequence([plate(0, 0, 0, 2, 1)])


def test_an_obstacle_names_the_parts_to_choose_anew():
    post = Brick(0, 0, 0, 1, 1)
    loose = sequence_unpropped([post, plate(5, 5, 4, 2, 2)])
    assert (loose.cause, loose.parts) == ("loose", [plate(5, 5, 4, 2, 2)])

    arm = [Brick(0, 0, 0, 2, 4), Brick(0, 0, 1, 1, 1), Brick(0, 0, 2, 8, 1, grams=40), Brick(0, 3, 1, 1, 1)]
    weak = finished_obstacle(arm, LEGO)
    assert (weak.cause, set(weak.parts)) == ("weak", set(arm[:3]))
    assert set(weak.spots) == {(0, 0, 3), (0, 0, 6)}
    assert finished_obstacle(arm, LEGO, limit=2) is None

    # The plate at (1, 0) grips only the one above it, but a tile is in its way from below.
    wedged = [plate(0, 0, 0, 1, 1), plate(0, 0, 1, 1, 1), place(TILE, 1, 0, 0), plate(1, 0, 1, 1, 1)]
    blocked = sequence_unpropped([*wedged, plate(0, 0, 2, 2, 1)])
    assert blocked.cause == "blocked"
    assert wedged[3] in blocked.parts
    assert isinstance(sequence_unpropped([post]), Build)


def test_a_hold_is_opposite_the_press():
    parts = [*tower(0, range(3)), Brick(0, 0, 3, 8, 1), Brick(7, 0, 4, 1, 1), Brick(6, 0, 2, 1, 1)]
    steps = by_hand(parts).steps
    found = {(steps[index].x, steps[index].z): hold for index, hold in holds(steps).items()}
    assert found[7, 4] == Hold(7.5, 0.5, 9, from_above=False)
    assert found[6, 2] == Hold(6.5, 0.5, 12, from_above=True)
    assert (0, 2) not in found
