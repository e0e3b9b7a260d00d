from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sightbuild.bricks import DUPLO, LEGO, Brick
from sightbuild.bricks.connections import loose_pieces
from sightbuild.bricks.placement import first_fault
from sightbuild.errors import NoPlan
from sightbuild.physics.program import exact_balance
from sightbuild.planning.sequencing.sequence import sequence

builders = st.sampled_from(["robot", "hand"])


def stair(count):
    return [Brick(3 * z, 0, z, 4, 2) for z in range(count)]


def assert_keeps_promises(build):
    assert first_fault(build.steps, build.builder) is None
    blocks = []
    for step in build.steps:
        blocks += step.blocks
        assert exact_balance(blocks, LEGO).holds
    assert not loose_pieces(build.finished)
    assert exact_balance(build.finished, LEGO).high <= build.details["stress"] + 1e-6 < 1
    assert all(scaffold.stays for scaffold in build.scaffolds if scaffold.z)


@given(st.integers(0, 2**32), builders)
def test_any_bricks_are_ordered_so_that_every_promise_holds(heap, seed, builder):
    bricks = heap(seed, 14, heaviest=40)
    del bricks[3]  # This often leaves others floating.
    build = sequence(bricks, builder=builder)
    assert Counter(replace(brick, hold=False) for brick in build.bricks) == Counter(bricks)
    assert_keeps_promises(build)


def test_a_short_stair_needs_scaffolds_only_for_a_robot_and_none_stay():
    assert not sequence(stair(4), builder="hand").scaffolds
    assert [scaffold.stays for scaffold in sequence(stair(4)).scaffolds] == [False] * 3


@pytest.mark.parametrize("builder", ["robot", "hand"])
def test_a_stair_that_would_break_keeps_a_scaffold(builder):
    build = sequence(stair(12), builder=builder)
    assert not exact_balance(build.bricks, LEGO).holds
    assert sum(scaffold.stays for scaffold in build.scaffolds) == 1
    assert_keeps_promises(build)


def test_weak_steps_are_marked_or_propped():
    assert [brick.hold for brick in sequence(stair(3), builder="hand").bricks] == [False, True, True]
    propped = sequence(stair(3), builder="hand", press_newtons=5)
    assert not any(brick.hold for brick in propped.bricks)
    blocks = []
    for step in propped.steps:
        *lower, top = step.blocks
        assert exact_balance(
            [*blocks, *lower, replace(top, grams=LEGO.mass_of(top) + 5000 / 9.8)], LEGO
        ).holds
        blocks += step.blocks


@pytest.mark.parametrize(
    ("bricks", "library", "cause"),
    [
        ([], LEGO, "no bricks"),
        ([Brick(0, 0, -1, 1, 1)], LEGO, "below the baseplate"),
        ([Brick(0, 0, 0, 2, 2), Brick(1, 1, 0, 2, 2)], LEGO, "overlap"),
        (stair(3), DUPLO, "1x1"),
    ],
)
def test_what_cannot_be_built_is_refused_with_its_cause(bricks, library, cause):
    with pytest.raises(NoPlan, match=cause):
        sequence(bricks, library)
