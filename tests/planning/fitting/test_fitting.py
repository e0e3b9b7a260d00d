from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage

from sightbuild import check
from sightbuild.bricks import DUPLO, LEGO, Build, parts_in
from sightbuild.bricks.availability import made
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.inventory import used_by
from sightbuild.bricks.placement import first_fault
from sightbuild.errors import BadInput, NoPlan
from sightbuild.planning.fitting.courses import choose_courses, close_slits
from sightbuild.planning.fitting.fit import Fitting
from sightbuild.planning.fitting.moves import improve
from sightbuild.planning.proposals.geometric import count_parts, plan_shape
from sightbuild.planning.supply import Supply
from sightbuild.shapes.edit import hollow
from sightbuild.shapes.paint import exposed
from sightbuild.shapes.sampling import from_samples, with_paint
from sightbuild.shapes.shape import FULL, SAMPLES, Shape

SLOPED = {"slope", "inverted", "corner", "cheese", "curved"}


def plan(shape, seed=0, parts="all", **options):
    return plan_shape(shape, np.random.default_rng(seed), builder="hand", parts=parts, **options)


def drawn(inside, nx, ny, plates, color="red"):
    """The shape where `inside(x, y, z)` holds, in studs from the middle of its foot."""
    i, j, k = (np.indices(np.array([nx, ny, plates]) * SAMPLES).T + 0.5).T
    solid = inside(i / 4 - nx / 2, j / 4 - ny / 2, k / 5)
    return from_samples(solid, np.zeros(solid.shape, int), (color,))


def exact(cells, paint=None, *palette):
    shape = Shape(cells, detail=cells * np.uint32(FULL), palette=palette)
    return shape if paint is None else with_paint(shape, np.broadcast_to(paint, cells.shape).astype(np.int8))


def house(pitch=1.2, color="red"):
    return drawn(lambda x, y, z: z < 2.4 + pitch * (4 - abs(y)), 10, 8, 21, color)


def ball(color="red"):
    return drawn(lambda x, y, z: x**2 + y**2 + (z - 5) ** 2 < 36, 12, 12, 28, color)


def filled(build, dims):
    cells = np.zeros(np.add(dims, 1), bool)
    cells[tuple(np.array([cell for block in build.bricks for cell in block.cells]).T)] = True
    return cells[: dims[0], : dims[1], : dims[2]]


def families(build):
    return Counter(block.part.family for block in build.bricks)


@settings(max_examples=15)
@given(st.integers(0, 2**32), st.sampled_from(["plates", "all"]))
def test_any_lump_gives_a_sound_plan_in_one_piece_of_parts_that_were_made(seed, parts):
    rng = np.random.default_rng(seed)
    field = ndimage.gaussian_filter(rng.random((32, 28, 30)), 4)
    lumps = ndimage.label(field > np.median(field))[0]
    solid = lumps == np.bincount(lumps[lumps > 0]).argmax()
    shape = from_samples(solid, np.indices(solid.shape)[0] // 12, ("magenta", "dark brown", "lavender"))
    build = plan(shape, seed, parts, particles=5)
    assert first_fault(build.steps, "hand") is None
    assert build.details["stress"] < 1
    assert len(pieces(build.bricks)) == 1
    assert all(made(block.part.number, block.color) for block in build.bricks)
    assert {block.part.number for block in build.bricks} <= {part.number for part in parts_in(parts)}


def test_the_seed_decides_the_plan_and_the_count_foretells_it():
    first, again, other = (plan(ball(), seed) for seed in (1, 1, 2))
    assert first == again != other
    assert count_parts(ball(), np.random.default_rng(1), builder="hand", parts="all") == len(first.bricks)


def test_a_box_is_made_of_large_bricks_with_no_slope():
    build = plan(exact(np.ones((8, 8, 9), bool), 0, "blue"))
    assert len(build.bricks) <= 16
    assert set(families(build)) == {"brick"}
    assert build.details["notes"] == []


@pytest.mark.parametrize("pitch", [1.0, 1.2])
def test_a_roof_is_whole_rows_of_slopes(pitch):
    build = plan(house(pitch))
    rows = Counter()
    for block in build.bricks:
        if block.part.family in SLOPED:
            rows[block.y, block.level] += block.nx
    assert set(rows.values()) == {10}
    assert len(rows) >= 6
    assert len(pieces(build.bricks)) == 1


def test_a_hipped_roof_turns_its_corners():
    build = plan(drawn(lambda x, y, z: z < 1.2 * (6 - np.maximum(abs(x), abs(y))), 12, 12, 12))
    assert families(build)["corner"] == 16


def test_an_underside_that_leans_gets_inverted_slopes():
    assert families(plan(drawn(lambda x, y, z: abs(y) < 1 + z / 1.2, 6, 8, 9)))["inverted"] >= 18


def test_upright_round_walls_and_legs_get_no_slopes():
    for radius in (0.9, 1.6, 5):
        tower = drawn(lambda x, y, z, radius=radius: x**2 + y**2 < radius**2, 12, 12, 15)
        assert not SLOPED & set(families(plan(tower)))


def test_a_square_ledge_gets_no_slopes():
    tower = drawn(lambda x, y, z: (x**2 + y**2 < 9) | ((z < 0.8) & (abs(x) < 4) & (abs(y) < 4)), 8, 8, 14)
    assert not SLOPED & set(families(plan(tower)))


def test_a_symmetric_shape_has_a_symmetric_skin():
    shape = ball()
    build = plan(shape)
    sloped = filled(Build(tuple(b for b in build.bricks if b.part.family in SLOPED)), shape.cells.shape)
    outline = ndimage.binary_fill_holes(filled(build, shape.cells.shape))
    assert sloped.any()
    for axis in (0, 1):
        assert np.array_equal(sloped, np.flip(sloped, axis))
        assert np.array_equal(outline, np.flip(outline, axis))


def test_plates_alone_follow_a_roof_in_steps():
    assert set(families(plan(house(0.4), parts="plates"))) == {"brick", "plate"}


def test_a_small_top_of_plates_is_tiled():
    build = plan(exact(np.ones((4, 4, 7), bool), np.arange(7) // 6, "red", "white"))
    assert {block.part.family for block in build.bricks if block.top == 7} == {"tile"}


def test_an_eye_of_one_cell_survives():
    paint = np.zeros((6, 6, 9), int)
    paint[1, 0, 4] = paint[4, 0, 4] = 1
    build = plan(exact(np.ones((6, 6, 9), bool), paint, "yellow", "black"))
    for eye in ((1, 0, 4), (4, 0, 4)):
        (block,) = (block for block in build.bricks if eye in block.cells)
        assert block.color == "black"
        assert [cell for cell in block.cells if cell[1] == 0] == [eye]


def test_only_hidden_parts_are_of_any_colour():
    build = plan(exact(np.ones((14, 14, 15), bool), 0, "magenta"))
    seen = exposed(filled(build, (14, 14, 15)), underside=False)
    assert any(block.any_color for block in build.bricks)
    assert all(block.any_color != any(seen[cell] for cell in block.cells) for block in build.bricks)


def test_cells_that_touch_only_sideways_are_tied():
    cells = np.zeros((8, 4, 6), bool)
    cells[:4] = cells[4:, :, 4] = True
    build = plan(exact(cells, np.arange(8)[:, None, None] // 4, "red", "blue"))
    assert len(pieces(build.bricks)) == 1
    assert not build.scaffolds
    assert filled(build, cells.shape)[4:, :, 4].all()


def test_a_table_needs_no_scaffold():
    cells = np.zeros((16, 10, 15), bool)
    cells[..., 12:] = cells[:2, :2] = cells[-2:, :2] = cells[:2, -2:] = cells[-2:, -2:] = True
    build = plan(exact(cells))
    assert not build.scaffolds
    assert len(pieces(build.bricks)) == 1


def test_a_post_too_thin_for_its_load_is_thickened_and_a_note_says_so():
    cells = np.zeros((11, 4, 30), bool)
    cells[0, 0] = cells[..., 24:] = cells[:4, :, :3] = True
    build = plan(exact(cells))
    assert not build.scaffolds
    assert [note.code for note in build.details["notes"]] == ["thickened"]


@pytest.mark.parametrize("plates", [3, 4, 5, 6, 7])
@pytest.mark.parametrize("reach", [8, 9, 10, 11])
def test_a_plan_holds_even_if_its_parts_are_heavier_than_estimated(reach, plates):
    cells = np.zeros((reach, 3, 24 + plates), bool)
    cells[0, 1] = cells[..., 24:] = cells[:4, :, :3] = True
    build = plan(exact(cells))
    heavier = [replace(block, grams=1.2 * LEGO.mass_of(block)) for block in build.bricks]
    assert not build.scaffolds
    assert check(Build(tuple(heavier)), exact=True).buildable
    assert build.library == LEGO
    assert build.details["stress"] >= check(build, exact=True).stress * 0.9999


def test_a_course_starts_on_a_wide_flat_face():
    cells = np.zeros((12, 12, 10), bool)
    cells[..., 0] = cells[2:10, 2:10] = True
    assert choose_courses(cells, cells * 1.0, np.zeros(cells.shape, np.int8)).tolist() == [1, 4, 7]


def test_a_slit_is_closed_but_for_its_edge():
    cells = np.ones((6, 6, 5), bool)
    cells[..., 2] = False
    assert np.argwhere(close_slits(cells)[..., 2]).tolist() == [
        [x, y] for x in range(1, 5) for y in range(1, 5)
    ]


def test_an_inventory_s_slopes_and_plates_are_used_and_nothing_else():
    inventory = {("3039", "red"): 20, ("3020", "red"): 30, ("3024", "red"): 30}
    inventory |= {(number, "red"): 60 for number in ("3001", "3003", "3004", "3005")}
    build = plan(house(), inventory=inventory)
    assert not used_by(build) - Counter(inventory)
    assert families(build)["slope"] == 20


def test_an_inventory_s_sizes_are_used_even_if_they_are_not_in_the_usual_set():
    build = plan(exact(np.ones((10, 4, 4), bool)), inventory={("6212", None): 1, ("3030", None): 1})
    assert {block.part.name for block in build.bricks} == {"Brick 4 x 10", "Plate 4 x 10"}


def test_a_closed_hollow_stays_mostly_empty():
    cells = np.ones((12, 12, 21), bool)
    cells[1:-1, 1:-1, 3:-6] = False
    cells[6] = True
    build = plan(exact(cells))
    assert not build.scaffolds
    assert filled(build, cells.shape)[~cells].mean() < 0.3


def test_hollowing_saves_parts_and_mass():
    shape = exact(np.ones((16, 16, 30), bool))
    solid, light = (plan(each) for each in (shape, hollow(shape)))
    assert not light.scaffolds
    assert len(light.bricks) < 0.9 * len(solid.bricks)
    assert sum(b.part.grams for b in light.bricks) < 0.7 * sum(b.part.grams for b in solid.bricks)


def test_too_few_plates_give_a_model_in_whole_courses():
    inventory = {(number, "red"): 60 for number in ("3001", "3003", "3004", "3005")} | {("3024", "red"): 1}
    build = plan(exact(np.ones((4, 4, 7), bool), 0, "red"), inventory=inventory)
    assert set(families(build)) == {"brick"}


def test_a_scarce_colour_is_spent_where_it_shows():
    shape = exact(np.ones((10, 10, 9), bool), 0, "red")
    inventory = {(n, "grey"): 99 for n in ("3001", "3003", "3004")} | {
        ("3001", "red"): 26,
        ("3003", "red"): 9,
    }
    build = plan(shape, inventory=inventory | {("3024", "grey"): 9})
    assert all(block.color == "red" for block in build.bricks if block.top == 9 or block.x == 0)


def test_a_plan_s_own_parts_list_is_enough_for_it():
    free = plan(ball())
    assert not used_by(plan(ball(), inventory=used_by(free))) - used_by(free)


def test_the_parts_list_of_several_plans_is_enough_for_them_in_turn():
    shapes = (ball(), house(), ball("blue"))
    left = sum((used_by(plan(shape)) for shape in shapes), Counter())
    for shape in shapes:
        left.subtract(used_by(plan(shape, inventory=+left)))
    assert not any(left.values())


@pytest.mark.parametrize(
    ("inventory", "message"),
    [({("3001", "red"): 3}, "short of .* of about 3"), ({("3004", "red"): 99}, "of (Brick|Plate) 1 x 1")],
)
def test_a_short_inventory_is_refused_with_what_would_do(inventory, message):
    with pytest.raises(NoPlan, match=message) as caught:
        plan(exact(np.ones((7, 7, 9) if "short" in message else (3, 1, 9), bool)), inventory=inventory)
    assert caught.value.code == "inventory-short"


@pytest.mark.parametrize("options", [{"builder": "robot"}, {"builder": "hand", "library": DUPLO}])
def test_other_parts_are_only_for_lego_by_hand(options):
    with pytest.raises(BadInput, match="parts='bricks'"):
        plan_shape(ball(), np.random.default_rng(), parts="all", **options)


@pytest.mark.parametrize("color", ["magenta", "medium lime"])
def test_plain_bricks_come_in_colours_that_were_made(color):
    build = plan(replace(ball(color), notes=()), parts="bricks")
    assert build.plain
    assert all(made(block.part.number, block.color) for block in build.bricks)
    assert any(note.code == "color-replaced" for note in build.details["notes"]) == (color == "medium lime")


def test_strengthening_does_not_compile_the_search_again():
    fitting = Fitting(house(), Supply(part_set="all"), 20, np.random.default_rng(0))
    fitting.reshuffle(fitting.strengthen(fitting.search()[:20])[:5])
    assert len(improve.signatures) == 1
