"""Plates, tiles and slopes in the force model, against sums by hand and against the independent judge."""

import importlib
import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sightbuild.bricks import LEGO, Brick, Build, part_numbered, parts_in, place, studded_box
from sightbuild.bricks.connections import pieces
from sightbuild.bricks.placement import Site, first_fault, first_overlap
from sightbuild.errors import NoPlan
from sightbuild.physics import structure as structure_module
from sightbuild.physics.program import Bodies, exact_balance
from sightbuild.physics.standing import on_table
from sightbuild.physics.structure import Structure
from sightbuild.planning.sequencing.sequence import sequence, sequence_unpropped

seeds = st.integers(0, 2**32)
SLACK = 1e-6
POST = Brick(0, 0, 0, 1, 1)


def plate(x, y, level, nx, ny, grams=None):
    return place(studded_box(nx, ny, 1), x, y, level, grams=grams)


def stress(parts):
    return exact_balance(parts, LEGO).high


def jumble(seed, count, heaviest=None, careless=False):
    """Random parts of every family, in an order that a hand can follow unless it is `careless`."""
    rng, parts, site = random.Random(seed), [], Site()
    kinds = [part for part in parts_in("all") if len(part.columns) <= 8]
    while len(parts) < count:
        part, (x, y, level) = (
            rng.choice(kinds).turned(rng.randrange(4)),
            (rng.randrange(9), rng.randrange(9), 0),
        )
        own = rng.choice(part.sockets)
        if parts and rng.random() < 0.9:
            host = rng.choice(parts)
            if part.studs and rng.random() < 0.25:
                (x, y, level), own = rng.choice(host.sockets), rng.choice(part.studs)
            elif host.studs:
                x, y, level = rng.choice(host.studs)
        grams = heaviest and rng.uniform(0.5, heaviest)
        block = place(
            part, x - own[0], y - own[1], level - own[2] + (careless and rng.random() < 0.03), grams=grams
        )
        objection = site.objection(block, "hand")
        if objection is None or (careless and objection not in ("sunk", "overlaps")):
            parts.append(block)
            site.add(block)
    return parts


@pytest.fixture(scope="module")
def judge_parts(shared_data):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(shared_data.parent / "tools")
        return importlib.import_module("judge_parts")


def bodies(judge, parts):
    return [judge.Body(*map(frozenset, (part.cells, part.studs, part.sockets))) for part in parts]


def judged(judge, parts):
    """The judge's stress in the worst of the four turns."""
    grams, turned, worst = [LEGO.mass_of(part) for part in parts], bodies(judge, parts), 0
    for _ in range(4):
        groups = ((body.cells, body.studs, body.sockets) for body in turned)
        turned = [
            judge.Body(*(frozenset((-y, x, z) for x, y, z in spots) for spots in each)) for each in groups
        ]
        worst = max(worst, judge.stress(turned, grams))
    return worst


@pytest.mark.parametrize(
    ("parts", "by_hand"),
    [
        # A 1x8 plate on one stud pivots on the front contact point, 3.25 pitches from its centre. The
        # other three points pull, at one pitch from the pivot in all, and each bears 100 g.
        ([POST, plate(0, 0, 3, 8, 1, grams=2)], 2 * 3.25 / 100),
        # On two studs, it pivots 2.25 pitches from its centre, and eight points pull at six pitches in all.
        ([Brick(0, 0, 0, 2, 1), plate(0, 0, 3, 8, 1, grams=2)], 2 * 2.25 / 6 / 100),
        # A 1x1 plate hung under the far end adds its own moment, 6.75 pitches from the pivot.
        (
            [POST, plate(0, 0, 3, 8, 1, grams=2), plate(7, 0, 2, 1, 1, grams=1)],
            (2 * 3.25 + 6.75) / 100,
        ),
        # A tile under the far end bears nothing, since only studs carry load.
        (
            [
                POST,
                plate(7, 0, 0, 1, 1),
                plate(7, 0, 1, 1, 1),
                place(part_numbered("3070b"), 7, 0, 2),
                plate(0, 0, 3, 8, 1, grams=2),
            ],
            2 * 3.25 / 100,
        ),
    ],
)
def test_plates_and_tiles_match_the_sums_by_hand(parts, by_hand):
    assert stress(parts) == pytest.approx(by_hand)
    assert Structure(LEGO, parts).bound == pytest.approx(by_hand)


@pytest.mark.parametrize("turn", range(4))
def test_an_inverted_slope_hangs_on_its_one_socket(turn):
    # Its two columns claim three cells each, so its centre is a quarter pitch past the front contact point.
    slope = part_numbered("3665a").turned(turn)
    ((x, y, _),) = slope.sockets
    assert stress([place(slope, -x, -y, 0, grams=8)]) == pytest.approx(8 * 0.25 / 100)


def test_a_slope_grips_only_with_its_studs():
    slope = place(part_numbered("3040b"), 0, 0, 0)
    assert slope.studs == [(0, 1, 3)]
    over_both, over_face = plate(0, 0, 3, 1, 2, grams=8), plate(0, 0, 3, 1, 1)
    assert stress([slope, over_both]) == pytest.approx(8 * 0.25 / 100)
    assert first_fault([slope, over_face], "hand").cause == "floats"
    assert len(pieces([slope, over_face])) == 2


def test_a_joint_round_a_corner_counts_only_its_own_studs():
    corner = place(part_numbered("2420"), 0, 0, 0)
    joints = Bodies.each([corner, plate(0, 0, 1, 2, 2)], LEGO).joints
    assert sum(joint.nx * joint.ny for joint in joints if joint.upper == 1) == 3


def test_a_slope_is_pressed_over_its_sockets():
    assert not sequence([POST, place(part_numbered("3665a"), 0, -1, 3)], builder="hand").bricks[1].hold


def test_a_part_stands_on_a_table_by_its_sockets_alone():
    slope = place(part_numbered("4287a"), 0, 0, 0)
    assert on_table(Structure(LEGO, [slope]), 100).holds is False


@given(seeds)
def test_the_program_is_never_kinder_than_the_judge(judge_parts, seed):
    parts = jumble(seed, 10, heaviest=30)
    found, truth = stress(parts), judged(judge_parts, parts)
    assert found >= truth * 0.9999 - SLACK
    if all(part.part.is_box for part in parts):
        assert found == pytest.approx(truth, rel=1e-4, abs=SLACK)


@given(seeds)
def test_placement_and_pieces_agree_with_the_judge(judge_parts, seed):
    parts = jumble(seed, 14, careless=True)
    fault, built = first_fault(parts, "hand"), bodies(judge_parts, parts)
    assert len(pieces(parts)) == judge_parts.pieces(built)
    if fault is None or fault.cause != "out of reach":
        assert (fault and f"step {fault.index + 1}") == (
            (told := judge_parts.fault(built)) and told.split(":")[0]
        )


@given(seeds)
def test_the_certificate_never_falls_below_the_program(seed):
    parts, structure = jumble(seed, 14, heaviest=30), Structure(LEGO)
    for part in parts:
        if Site(structure.steps).objection(part, "hand") is None:
            before = structure.bound
            if not structure.try_add(part):
                assert structure.bound == before
            if structure.steps:
                assert 1 > structure.bound >= stress(structure.steps) - SLACK


@given(seeds)
def test_programs_on_the_strained_parts_bracket_the_stress(seed):
    parts, structure = jumble(seed, 30, heaviest=6), Structure(LEGO)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(structure_module, "_FOCUS_BODIES", (4, 8))
        for count, part in enumerate(parts, 1):
            structure.add(part)
            if count in (24, 27, 30):
                truth, found = stress(parts[:count]), structure.balance(10, precise=count == 30)
                assert (
                    found.low * 0.9999 - SLACK <= truth <= min(found.high, structure.bound) * 1.0001 + SLACK
                )


@given(seeds)
def test_any_parts_are_ordered_so_that_the_judge_finds_every_step_sound(judge_parts, seed):
    parts = jumble(seed, 12, heaviest=25)
    try:
        build = sequence(sorted(parts, key=lambda part: (part.x, part.y)), builder="hand")
    except NoPlan:
        assert stress(parts) >= 1
        return
    blocks = [block for step in build.steps for block in step.blocks]
    assert {replace(part, hold=False) for part in build.bricks} == set(parts)
    assert judge_parts.fault(bodies(judge_parts, blocks)) is None
    for stage in (blocks[: len(blocks) // 2], blocks, build.finished):
        assert judge_parts.stress(bodies(judge_parts, stage), [LEGO.mass_of(part) for part in stage]) < 1


@given(seeds)
def test_a_step_that_is_not_marked_bears_the_press(seed):
    build = sequence_unpropped(jumble(seed, 12))
    for count, part in enumerate(build.steps if isinstance(build, Build) else ()):
        if part.part.is_box and not part.hold:
            onto = not part.level or any(
                set(part.sockets) & set(other.studs) for other in build.steps[:count]
            )
            grams = LEGO.mass_of(part) + (1 if onto else -1) * 5000 / 9.8
            assert stress([*build.steps[:count], replace(part, grams=grams)]) < 1


@given(seeds)
def test_an_overlap_is_found_cell_by_cell(seed):
    parts = jumble(seed, 4) + jumble(seed + 1, 4)
    cells = np.array([cell for part in parts for cell in part.cells])
    pair = first_overlap(parts)
    assert (pair is None) == (len(np.unique(cells, axis=0)) == len(cells))
    assert pair is None or set(parts[pair[0]].cells) & set(parts[pair[1]].cells)
