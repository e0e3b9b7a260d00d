import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sightbuild import check, formats
from sightbuild.bricks import LEGO, Brick, Build, Scaffold
from sightbuild.physics import elastic, program
from sightbuild.physics.frames import Frame
from sightbuild.physics.program import exact_balance
from sightbuild.physics.standing import on_table
from sightbuild.physics.structure import Structure

seeds = st.integers(0, 2**32)
SLACK = 1e-6
STABLELEGO = {
    "stair_20": False,
    "stick_heavy": False,
    "external_weight_fail": False,
    "stair_19": True,
    "stair_20_good": True,
    "stick_light": True,
    "stick_heavy_good": True,
    "external_weight_good": True,
}


def facings(bricks):
    for _ in range(4):
        bricks = [replace(b, x=-b.y - b.ny, y=b.x, nx=b.ny, ny=b.nx) for b in bricks]
        yield bricks
        yield [replace(b, x=-b.x - b.nx) for b in bricks]


def judged(judge, bricks):
    grams = [b.grams or LEGO.grams(b.nx, b.ny) for b in bricks]
    return max(judge.stress([(b.nx, b.ny, b.x, b.y, b.z) for b in way], grams) for way in facings(bricks))


def pressed(brick, library, newtons):
    return replace(brick, grams=library.mass_of(brick) + newtons * 1000 / 9.8)


def stress(bricks, **options):
    return exact_balance(bricks, LEGO, **options).high


def test_a_cantilever_matches_the_sum_by_hand():
    # A 1x8 on one stud, 3.5 pitches from its centre, pivots on the front contact point. The other three
    # pull, at a quarter, a quarter and half a pitch from it: one pitch in all. Each bears 100 g.
    bricks = [Brick(0, 0, 0, 1, 1), Brick(0, 0, 1, 8, 1)]
    by_hand = 3.03 * (3.5 - 0.25) / 100
    assert stress(bricks) == pytest.approx(by_hand)
    assert Structure(LEGO, bricks).bound == pytest.approx(by_hand)


def test_a_plain_stack_pulls_on_nothing():
    assert stress([Brick(0, 0, z, 2, 4) for z in range(5)]) == 0


@pytest.mark.parametrize(("name", "stands"), STABLELEGO.items())
def test_stablelego_verdicts_hold_in_every_facing(shared_data, judge, name, stands):
    bricks = formats.read_build(shared_data / "stablelego" / f"{name}.json").bricks
    worst = judged(judge, bricks)
    for way in facings(bricks):
        report = check(Build(tuple(way)))
        assert report.stands is stands
        assert report.stress == pytest.approx(worst, rel=0.01)


@given(seeds)
def test_the_program_agrees_with_the_judge(heap, judge, seed):
    bricks = heap(seed, 12, heaviest=30)
    assert stress(bricks) == pytest.approx(judged(judge, bricks), rel=1e-4, abs=SLACK)


@given(seeds, st.booleans())
def test_one_program_for_all_facings_never_falls_below_the_worst(heap, seed, baseplate):
    bricks = heap(seed, 12, heaviest=30)
    bound = program.exact_balance(bricks, LEGO, baseplate=baseplate, ample=1e6).high
    assert bound >= stress(bricks, baseplate=baseplate) * 0.9999 - SLACK


@given(seeds)
def test_a_reordered_frame_has_the_joints_and_weights_of_the_reordered_steps(heap, seed):
    bricks, rng = heap(seed, 16, heaviest=30), random.Random(seed)
    order = [0, *rng.sample(range(1, len(bricks)), rng.randrange(len(bricks)))]
    part, anew = Frame.of(bricks, LEGO).part(order), Frame.of([bricks[index] for index in order], LEGO)
    assert sorted(part.joints(np.arange(len(part.rows)))) == sorted(anew.joints(np.arange(len(anew.rows))))
    assert part.loads == pytest.approx(anew.loads)
    assert (np.diff(part.rows["body"]) >= 0).all()


@given(seeds)
def test_the_certificate_never_falls_below_the_program(heap, seed):
    bricks, structure = heap(seed, 16, heaviest=30), Structure(LEGO)
    for count, brick in enumerate(bricks, 1):
        structure.add(brick)
        exact = stress(bricks[:count])
        assert structure.bound >= exact - SLACK
        if count % 3 == 0:
            assert structure.tighten(0.01) >= exact - SLACK


@given(seeds)
def test_the_certificate_for_large_models_is_sound_too(heap, seed):
    bricks = heap(seed, 40, heaviest=30)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(elastic, "DIRECT_BODIES", 5)
        patch.setattr(elastic, "_SLENDER_BODIES", 5)
        assert max(Structure(LEGO, bricks).stresses()) >= stress(bricks) - SLACK


@given(seeds, st.sampled_from([0, 4000]), st.sampled_from([5, elastic.DIRECT_BODIES]))
def test_the_certificate_stays_sound_where_the_springs_cannot_be_solved(seed, apart, direct):
    """A stiff tower on a thin stalk, perhaps far from the first brick, is as ill-conditioned as can be."""
    rng = random.Random(seed)
    (nx, ny), stalk = rng.choice(((2, 4), (6, 2), (1, 8))), rng.choice((1, 2, 30))
    x, y = -rng.randrange(nx), -rng.randrange(ny)
    bricks = [Brick(-apart - 9, -apart - 9, 0, 1, 1), *(Brick(0, 0, z, 1, 1) for z in range(stalk))]
    bricks += [Brick(x, y, stalk + z, nx, ny) for z in range(rng.randint(10, 40))]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(elastic, "DIRECT_BODIES", direct)
        patch.setattr(elastic, "_SLENDER_BODIES", direct)
        assert Structure(LEGO, bricks).balance(0, precise=True).high >= stress(bricks) * 0.9999 - SLACK


@given(seeds, st.floats(0.1, 5))
def test_a_press_that_is_said_to_be_borne_is(heap, seed, newtons):
    bricks = sorted(heap(seed, 10), key=lambda brick: brick.z)
    structure, placed = Structure(LEGO), []
    for brick in bricks:
        under = {(*cell, b.z + 1) for b in placed for cell in b.footprint}
        if brick.z == 0 or any((*cell, brick.z) in under for cell in brick.footprint):
            structure.add(brick)
            truth = stress([*placed, pressed(brick, LEGO, newtons)]) < 1
            assert structure.bears(newtons) <= truth == structure.bears(newtons, program_blocks=100)
            placed.append(brick)


@given(seeds)
def test_standing_on_a_table_agrees_with_the_program(heap, seed):
    bricks = heap(seed, 8, heaviest=30)
    if on_table(Structure(LEGO, bricks), 0).holds:
        assert stress(bricks, baseplate=False) < 1


def test_the_table_is_found_to_push_under_the_legs_of_a_model_with_long_feet():
    leg = [Brick(0, 0, 0, 8, 2), *(Brick(6, 0, z, 2, 2) for z in range(1, 4))]
    legs = [*leg, *(replace(brick, x=18 - brick.x - brick.nx) for brick in leg)]
    model = [*legs, Brick(6, 0, 4, 6, 2, grams=3000)]
    assert stress(model, baseplate=False) < 1
    assert on_table(Structure(LEGO, model), 0).holds


@given(seeds)
def test_forces_are_the_same_whether_solved_directly_or_by_iteration(heap, seed):
    bricks, bounds = heap(seed, 12, heaviest=30), []
    for slender in (0, 100):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(elastic, "DIRECT_BODIES", 5)
            patch.setattr(elastic, "_SLENDER_BODIES", slender)
            structure = Structure(LEGO, bricks)
            bounds.append(elastic.spread(structure._rows(), structure._loads[: len(bricks)], 0, rounds=1)[0])
    assert bounds[0] == pytest.approx(bounds[1], rel=0.02, abs=1e-3)


def test_a_lopsided_model_falls_over_off_its_baseplate():
    lopsided = [Brick(0, 0, 0, 1, 1), Brick(0, 0, 1, 8, 1)]
    assert on_table(Structure(LEGO, lopsided), 100).holds is False
    assert on_table(Structure(LEGO, [Scaffold(7, 0, 0, 1), *lopsided]), 100).holds is True


def test_a_solver_failure_is_no_verdict(monkeypatch):
    monkeypatch.setattr(program, "TIME_LIMIT_S", 0.0)
    stair = [Brick(3 * z, 0, z, 4, 2) for z in range(40)]
    assert exact_balance(stair, LEGO).holds is None
    report = check(Build(tuple(stair)))
    assert (report.buildable, report.stands, report.stress) == (None, None, None)
    assert "not known" in report.problems[0].message
