import json
from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage

from sightbuild.bricks import DUPLO, LEGO, BlockSize, Brick, Build, Library, Scaffold
from sightbuild.bricks.balance import balanced
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.inventory import used_by
from sightbuild.bricks.placement import first_fault, with_scaffolds
from sightbuild.bricks.tipping import tipping_sides
from sightbuild.errors import NoPlan
from sightbuild.planning.proposals.geometric import mend, plan_shape, tile
from sightbuild.planning.tiling import tiler
from sightbuild.planning.tiling.grid import make_grid, placements, to_owner
from sightbuild.planning.tiling.notes import notes_on
from sightbuild.planning.tiling.prices import Prices
from sightbuild.shapes.paint import exposed
from sightbuild.shapes.shape import ANY_COLOR, Shape

seeds = st.integers(0, 2**32)
builders = st.sampled_from(["robot", "hand"])


def rng(seed=0):
    return np.random.default_rng(seed)


def box(*dims):
    return np.ones(dims, bool)


def table(leg=2):
    cells = np.zeros((12, 8, 6), bool)
    cells[:, :, 4:] = True
    for x in (0, 12 - leg):
        for y in (0, 8 - leg):
            cells[x : x + leg, y : y + leg] = True
    return cells


def blob(seed):
    """Lumps with overhangs, holes and floating parts."""
    field = ndimage.gaussian_filter(rng(seed).random((9, 8, 5)), 1.0)
    cells = field > np.median(field)
    cells[4, 4, 0] = True
    return cells


def painted(cells, paint, *palette):
    return Shape(cells, np.where(exposed(cells), paint, ANY_COLOR).astype(np.int8), palette)


def two_tone():
    x = np.indices((8, 6, 4))[0]
    return painted(box(8, 6, 4), x >= 4, "red", "blue")


def cover(bricks, dims):
    counts = np.zeros(dims, int)
    for b in bricks:
        assert min(b.x, b.y, b.z) >= 0
        assert b.x + b.nx <= dims[0] and b.y + b.ny <= dims[1]
        counts[b.x : b.x + b.nx, b.y : b.y + b.ny, b.z] += 1
    return counts


def miscolored(build, shape):
    wanted = ((shape.paint[x, y, b.z], b.color) for b in build.bricks for x, y in b.footprint)
    return sum(paint != ANY_COLOR and shape.palette[paint] != color for paint, color in wanted)


def lots(by_size):
    return {(LEGO.part(width, length).number, color): n for (width, length, color), n in by_size.items()}


def assert_owned(build, inventory):
    used = used_by(Build(tuple(build.bricks)))
    assert not used - Counter(inventory)
    spare = sum(n for (number, _), n in (Counter(inventory) - used).items() if number == "3005")
    assert spare >= sum(s.height for s in build.scaffolds)


def notes(build):
    return " ".join(build.details["notes"])


@pytest.mark.parametrize("size", [*LEGO.footprints, (3, 3), (2, 3), (4, 4)])
def test_tipping_masks_agree_with_the_convex_hull(size):
    sides = tipping_sides(*size)
    for count in (1, 2, 3):
        for cells in combinations(range(len(sides)), count):
            held = np.bitwise_or.reduce(sides[list(cells)]) == np.bitwise_or.reduce(sides)
            assert held == balanced(*size, sum(1 << cell for cell in cells))


@given(seeds, builders, st.sampled_from([1, 4]))
def test_a_plan_fills_the_shape_exactly_and_keeps_the_rules(seed, builder, particles):
    cells = blob(seed)
    build = plan_shape(Shape(cells), rng(seed), builder=builder, particles=particles)
    assert np.array_equal(cover(build.bricks, cells.shape), cells)
    assert all(LEGO.part(b.nx, b.ny) and b.color is None for b in build.bricks)
    assert first_fault(build.steps, builder) is None
    assert build.details["stress"] < 1
    assert ("separate pieces" in notes(build)) == (len(pieces(build.finished)) > 1)


@given(seeds)
def test_the_price_of_a_tiling_counts_the_scaffolds_that_it_needs(seed):
    shape = Shape(blob(seed))
    bricks = tile(shape, rng(seed), builder="hand", particles=1)
    grid = make_grid(shape, LEGO.footprints, Prices(scaffold=1.0))
    assert grid.cost[placements(grid, to_owner(grid, bricks))].sum() == len(with_scaffolds(bricks))


def test_the_seed_decides_the_plan():
    first, again, other = (plan_shape(Shape(table()), rng(seed)) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("dims", "most"), [((1, 1, 1), 1), ((2, 6, 1), 1), ((8, 1, 3), 3), ((12, 12, 4), 54)]
)
def test_a_box_takes_few_bricks_in_one_piece(dims, most):
    build = plan_shape(Shape(box(*dims)), rng())
    assert len(build.steps) <= most
    assert len(pieces(build.bricks)) == 1
    assert build.details["notes"] == []


def test_a_corbel_is_tiled_so_that_it_needs_no_scaffold():
    cells = np.zeros((14, 2, 6), bool)
    for z in range(6):
        cells[5 - z : 9 + z, :, z] = True
    assert not plan_shape(Shape(cells), rng()).scaffolds


def test_a_table_needs_scaffolds_for_a_robot_and_none_by_hand():
    robot, hand = (plan_shape(Shape(table()), rng(), builder=builder) for builder in ("robot", "hand"))
    assert 0 < len(robot.scaffolds) <= 10
    assert not any(scaffold.stays for scaffold in robot.scaffolds)
    assert not hand.scaffolds
    assert len(pieces(robot.bricks)) == len(pieces(hand.bricks)) == 1


def test_more_particles_need_fewer_scaffolds():
    few, many = (
        sum(len(plan_shape(Shape(blob(seed)), rng(), particles=particles).steps) for seed in range(6))
        for particles in (1, 20)
    )
    assert many < few


def test_mend_joins_stacks_and_leaves_a_sound_tiling_alone():
    shape = Shape(box(8, 2, 3))
    stacks = [Brick(x, 0, z, 2, 2) for z in range(3) for x in range(0, 8, 2)]
    mended = mend(stacks, shape, rng())
    assert len(pieces(mended)) == 1
    assert (cover(mended, (8, 2, 3)) == 1).all()
    assert mend(mended, shape, rng(1)) == mended


def test_notes_keep_the_shape_s_own_and_name_floating_parts_and_pieces():
    cells = np.zeros((8, 2, 4), bool)
    cells[:2, :, :2] = cells[6:, :, 3] = True
    build = plan_shape(Shape(cells, notes=("A note.",)), rng())
    assert build.details["notes"][0] == "A note."
    assert "No stud joins 1 piece (1 part) to the rest" in notes(build)
    assert "2 separate pieces" in notes(build)


def test_an_empty_shape_has_no_plan():
    with pytest.raises(NoPlan, match="empty"):
        plan_shape(Shape(~box(2, 2, 2)), rng())


def test_a_tiling_that_the_gate_refuses_is_tried_again(monkeypatch):
    real, seen = tiler.sequence, []

    def gate(bricks, *options):
        seen.append(bricks)
        if len(seen) <= refusals:
            raise NoPlan("too weak")
        return real(bricks, *options)

    monkeypatch.setattr(tiler, "sequence", gate)
    refusals = 1
    assert set(plan_shape(Shape(table()), rng()).bricks) == set(seen[1])
    assert len(seen) == 2
    refusals = 100
    with pytest.raises(NoPlan, match="too weak"):
        plan_shape(Shape(table()), rng())


def test_a_scaffold_kept_for_strength_earns_a_second_tiling(monkeypatch):
    real, builds = tiler.sequence, []

    def gate(*arguments):
        build = real(*arguments)
        kept = tuple(s if isinstance(s, Brick) else replace(s, stays=True) for s in build.steps)
        builds.append(build if builds else replace(build, steps=kept))
        return builds[-1]

    monkeypatch.setattr(tiler, "sequence", gate)
    assert plan_shape(Shape(table()), rng()) == builds[1]


@pytest.mark.parametrize("builder", ["robot", "hand"])
def test_visible_cells_keep_their_colour_down_to_a_single_one(builder):
    shape = two_tone()
    shape = replace(shape, palette=(*shape.palette, "white"))
    shape.paint[2, 0, 2] = 2
    build = plan_shape(shape, rng(), builder=builder)
    assert miscolored(build, shape) == 0
    assert all(brick.color in shape.palette for brick in build.bricks)
    assert build.details["notes"] == []


def test_colour_gives_way_to_joining_and_says_so():
    shape = painted(box(4, 1, 3), np.indices((4, 1, 3))[0] >= 2, "red", "blue")
    build = plan_shape(shape, rng())
    assert len(pieces(build.bricks)) == 1
    assert miscolored(build, shape) == 1
    assert "used for 1 of the 12 spots" in notes(build)


@settings(max_examples=10)
@given(seeds, builders)
def test_a_plan_s_own_parts_list_is_enough_for_it(seed, builder):
    cells = blob(seed)
    shape = painted(cells, np.indices(cells.shape)[2] % 2, "red", "blue")
    free = plan_shape(shape, rng(seed), builder=builder, particles=4)
    owned = plan_shape(shape, rng(seed), builder=builder, particles=4, inventory=used_by(free))
    assert_owned(owned, used_by(free))
    assert miscolored(owned, shape) == miscolored(free, shape)


@pytest.mark.parametrize(
    "inventory",
    [
        {(2, 4, "green"): 20, (2, 2, "white"): 30, (1, 1, "black"): 90},
        {(2, 6, "red"): 3, (1, 4, None): 10, (1, 2, "rebrickable:1050"): 100, (1, 1, "red"): 200},
    ],
)
def test_only_what_is_owned_is_used(inventory):
    inventory = lots(inventory)
    build = plan_shape(Shape(table()), rng(), inventory=inventory)
    assert_owned(build, inventory)
    assert np.array_equal(cover(build.bricks, table().shape), table())
    assert len(pieces(build.bricks)) == 1


def test_smaller_bricks_of_the_right_colour_beat_large_ones_of_the_wrong():
    inventory = lots({(2, 4, "red"): 40, (2, 6, "red"): 40, (1, 2, "red"): 40, (1, 2, "blue"): 60})
    build = plan_shape(two_tone(), rng(), inventory=inventory)
    assert_owned(build, inventory)
    assert miscolored(build, two_tone()) == 0


def test_a_colour_that_is_not_owned_becomes_the_nearest_that_is():
    inventory = lots({(2, n, color): 30 for n in (2, 4) for color in ("white", "dark red", "dark blue")})
    build = plan_shape(two_tone(), rng(), inventory=inventory)
    assert {b.color for b in build.bricks if b.x == 0 and b.x + b.nx <= 4} == {"dark red"}
    assert {b.color for b in build.bricks if b.x >= 4 and b.x + b.nx == 8} == {"dark blue"}
    assert "lacks some colours, so the model has dark red for red" in notes(build)


def test_a_colour_that_is_not_owned_is_not_replaced_by_one_that_would_run_out():
    plenty = {(2, n, color): 30 for n in (2, 4) for color in ("orange", "blue")}
    build = plan_shape(two_tone(), rng(), inventory=lots(plenty | {(2, 2, "dark red"): 1}))
    assert {b.color for b in build.bricks if b.x == 0 and b.x + b.nx <= 4} == {"orange"}


@pytest.mark.parametrize(
    ("cells", "inventory", "message"),
    [
        (box(4, 4, 4), {(2, 4, "red"): 7}, "64 cells.* only 56: it is short of 8"),
        (box(3, 3, 2), {(1, 2, "red"): 50}, r"\(2 of Brick 1 x 1\)"),
        (table(), {(2, 2, "red"): 99, (2, 6, "red"): 99}, "1 x 1.*scaffolds take.*builder='hand'"),
    ],
)
def test_a_short_inventory_says_what_is_missing(cells, inventory, message):
    with pytest.raises(NoPlan, match=message):
        plan_shape(Shape(cells), rng(), inventory=lots(inventory))


def test_duplo_fills_an_even_shape_exactly():
    cells = np.zeros((8, 8, 4), bool)
    for z in range(4):
        cells[z : 8 - z, z : 8 - z, z] = True
    build = plan_shape(Shape(cells), rng(), library=DUPLO)
    assert np.array_equal(cover(build.bricks, cells.shape), cells)
    assert "leaves out" not in notes(build)


def test_duplo_leaves_out_the_same_rim_in_every_layer_and_says_so():
    build = plan_shape(Shape(box(7, 5, 4)), rng(), library=DUPLO)
    assert (cover(build.bricks, (6, 4, 4)) == 1).all()
    assert "leaves out 44 of 140 grid squares" in notes(build)


def test_duplo_widens_thin_legs_and_a_robot_cannot_prop_the_top():
    build = plan_shape(Shape(table(leg=1)), rng(), library=DUPLO, builder="hand")
    assert np.array_equal(cover(build.bricks, table().shape)[..., :4], table(leg=2)[..., :4])
    assert len(pieces(build.bricks)) == 1
    assert "widened, by 48 grid squares" in notes(build)
    with pytest.raises(NoPlan, match="builder='hand'"):
        plan_shape(Shape(table(leg=1)), rng(), library=DUPLO)


@given(seeds, builders, st.sets(st.tuples(st.integers(1, 3), st.integers(1, 9)), min_size=1, max_size=4))
def test_any_library_gives_a_sound_plan_or_none(seed, builder, sizes):
    parts = tuple(BlockSize(w, n, 0.3 * w * n) for w, n in sorted({tuple(sorted(size)) for size in sizes}))
    library, cells = Library("odd", parts, 8.0, 9.6), blob(seed)
    cells[..., 0] = True
    try:
        build = plan_shape(Shape(cells), rng(seed), library=library, builder=builder, particles=2)
    except NoPlan:
        assert not library.part(1, 1)
        return
    assert first_fault(build.steps, builder) is None
    assert all(library.part(b.nx, b.ny) for b in build.bricks)
    built = cover(build.bricks, (20, 20, 5))
    assert ("leaves out" in notes(build)) == (built[:9, :8] < cells).any()
    assert ("widened" in notes(build)) == (built.sum() > built[:9, :8][cells].sum())


def test_bricks_too_large_to_repair_are_still_laid():
    library = Library("large", (BlockSize(1, 1, 0.4), BlockSize(8, 16, 30.0)), 8.0, 9.6)
    assert len(plan_shape(Shape(box(16, 8, 2)), rng(), library=library).steps) == 2


def test_real_shapes_need_fewer_bricks_and_scaffolds_than_their_own_tilings(shared_data):
    lines = (shared_data / "structures" / "train.jsonl").read_text().splitlines()[::240]
    totals = np.zeros((2, 2))
    for line in lines:
        rows = json.loads(line)["bricks"].translate(str.maketrans("x(),", "    ")).splitlines()
        given = [Brick(x, y, z, nx, ny) for nx, ny, x, y, z in (map(int, row.split()) for row in rows)]
        ours = tile(Shape(cover(given, (20, 20, 20)) > 0), rng())
        totals += [(len(bricks), len(with_scaffolds(bricks)) - len(bricks)) for bricks in (ours, given)]
    assert (totals[0] / totals[1] < (0.9, 0.8)).all()


def test_the_notes_count_pieces_as_the_finished_model_has_them():
    bricks = [Brick(0, 0, 0, 2, 2), *(Brick(2, 0, z, 2, 2) for z in (0, 1)), Brick(1, 0, 2, 4, 2)]
    shape = Shape(np.ones((5, 2, 3), bool))
    apart, joined = (Build((*bricks, *more)) for more in ((), (Scaffold(1, 0, 1, 1, stays=True),)))
    assert "in 2 separate pieces" in notes_on(apart, shape, False)[-1]
    assert not any("pieces" in note for note in notes_on(joined, shape, False))
