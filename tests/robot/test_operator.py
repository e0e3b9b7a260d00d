"""Missing blocks, and an arm that someone has moved, against the fake in conftest.py."""

import json
from itertools import pairwise
from math import dist

import pytest

from sightbuild.robot.arm import Pose, Stop
from sightbuild.robot.run import run

NOTHING = -1000


def placed(done):
    return done.status, json.loads(done.out)["placed"]


def numb(fake, feeder=True, model=True):
    """From now on, presses there meet nothing."""
    level = fake.surface
    fake.surface = lambda x, y: NOTHING if (feeder if y < -140 else model) else level(x, y)


@pytest.fixture
def two_placed(fake, bridge, examples, tmp_path):
    """The journal of a run that was cancelled between two blocks."""

    def cancel(news):
        if news.done == 2:
            raise Stop

    options = {"address": "192.0.2.1", "setup": examples / "robot-cell.json", "journal": tmp_path / "j"}
    assert run(bridge, robot="xarm", confirmed=True, progress=cancel, **options).placed == 2
    return tmp_path / "j"


@pytest.fixture
def small_cell(edited_cell, examples):
    """Its feeder runs out after three blocks."""
    feeder = json.loads((examples / "robot-cell.json").read_text())["feeder"]
    return edited_cell(feeder=[station | {"capacity": 3} for station in feeder])


def test_what_to_load_is_listed_even_with_yes(real):
    done = real("--yes")
    assert "station 2 (red 2x2): 4 red" in done.err and "[yes/no]" not in done.err


@pytest.mark.parametrize("feeder", [False, True])
@pytest.mark.parametrize(("answers", "terminal"), [([], False), (["yes"] * 20, False), (["yes"] * 20, True)])
def test_a_press_that_meets_nothing_stops_the_arm_watched_or_not(
    real, fake, tmp_path, feeder, answers, terminal
):
    numb(fake, feeder=feeder)
    done = real("--yes", "--journal", tmp_path / "j", answers=answers, terminal=terminal)
    assert placed(done) == (1, 0) and ("in the feeder" if feeder else "on the model") in done.err
    assert '"placed"' not in (tmp_path / "j").read_text() and fake.state == 4 and not fake.released


def test_a_build_goes_on_once_the_empty_feeder_is_filled(real, fake, two_placed):
    level = fake.surface
    numb(fake)
    done = real("--yes", "--journal", two_placed)
    assert placed(done) == (1, 2) and "may be empty" in done.err
    fake.surface = level
    assert placed(real("--yes", "--journal", two_placed)) == (0, 11)


def test_a_resumed_build_with_nobody_to_ask_stops_at_a_missing_block(real, fake, two_placed):
    numb(fake, feeder=False)
    assert placed(real("--yes", "--journal", two_placed)) == (1, 2)


@pytest.mark.parametrize("left", [Pose(304, -30, 8), Pose(450, 150, 200), Pose(200, 300, 30, 250)])
def test_after_a_pause_it_rises_and_crosses_level(real, fake, small_cell, left):
    def jog():
        fake.jog(left)
        before.append(len(fake.moves))
        return "yes"

    before = []
    assert real("--yes", setup=small_cell, answers=[jog, "yes"]).status == 0
    way = [left, *fake.moves[before[0] :]]
    crossings = [(a[2], b[2]) for a, b in pairwise(way) if dist(a[:2], b[:2]) > 2]
    assert crossings[0][0] == crossings[0][1] >= (300 if left.y_mm > 200 else max(left.z_mm, 40))
    assert abs(fake.turned[-1] - 90) <= 90


def test_after_a_pause_the_way_is_checked_again(real, fake, small_cell):
    done = real("--yes", setup=small_cell, answers=[lambda: fake.jog(Pose(120, 0, 150)) or "yes"])
    assert placed(done) == (1, 3) and "cannot set out" in done.err and fake.position[:3] == [120, 0, 150]


@pytest.mark.parametrize(
    ("start", "top", "least"),
    [
        (Pose(450, 150, 200), 300, 200),
        (Pose(450, 150, 350), 300, 350),
        (Pose(-300, 300, 30, 135), 300, 300),
        (Pose(207, 0, 112), 300, 300),  # The home pose, read without the tool and with it.
        (Pose(207, 0, -128), 300, 300),
        (Pose(207, 0, 112), 900, 450),
    ],
)
def test_it_crosses_at_height_before_it_goes_down(real, fake, edited_cell, start, top, least):
    fake.jog(start)
    assert real("--yes", setup=edited_cell(workspace={"z_mm": [3, top]})).status == 0
    arrival = next(n for n, move in enumerate(fake.moves) if dist(move[:2], fake.picked[0][:2]) < 1)
    assert len({move[2] for move in fake.moves[: arrival + 1]}) == 1 and fake.moves[0][2] >= least
    assert start.z_mm >= least or fake.moves[0][:2] == start[:2]


def test_a_start_from_which_it_cannot_cross_high_is_refused(real, fake):
    fake.jog(Pose(0, 690, 30, 90))
    done = real("--yes")
    assert done.status == 1 and "cannot rise and cross" in done.err and fake.moves == []
