"""The driver, against the fake in conftest.py."""

import ast
import inspect
import json
import os
import re
import signal
import time
from contextlib import suppress
from importlib.metadata import distribution
from math import dist

import numpy as np
import pytest

from sightbuild.api.plan import Plan
from sightbuild.bricks import Brick, Build, Placed, part_numbered


def test_the_fake_has_the_signatures_of_the_installed_sdk(fake):
    source = distribution("xarm-python-sdk").locate_file("xarm/wrapper/xarm_api.py").read_text("utf-8")
    sdk = {n.name: n.args.args for n in ast.walk(ast.parse(source)) if isinstance(n, ast.FunctionDef)}
    methods = [method for method in vars(type(fake)).values() if hasattr(method, "__wrapped__")]
    assert len(methods) > 20
    for method in methods:
        ours, theirs = list(inspect.signature(method).parameters), sdk[method.__wrapped__.__name__]
        assert ours == [argument.arg for argument in theirs if argument.arg in ours]


def test_it_builds_slowly_and_within_the_workspace(real, fake, cell, tmp_path):
    done = real("--trace", tmp_path / "t.csv", answers=["", "YES"])
    result = json.loads(done.out)
    assert (done.status, result["placed"], result["total"], result["max_error_mm"]) == (0, 11, 11, None)
    assert result["notes"] == [] and "station 2 (red 2x2): 4 red" in done.err
    assert max(dist(at[:3], seat[:3]) for at, seat in zip(fake.released, fake.seats, strict=True)) < 0.3
    assert [round(at[5]) % 180 for at in fake.picked[-3:]] == [90] * 3
    assert [at[5] % 180 for at in fake.released[-3:]] == pytest.approx([0.5] * 3)
    assert len({tuple(np.round(at[:2])) for at in fake.picked}) == 11
    assert max(move[6] for move in fake.moves) == 50 and 5 <= fake.peak < 5.6
    assert all(220 <= x <= 600 and -330 <= y <= 200 and 3 <= z <= 300 for x, y, z, *_ in fake.moves)
    assert fake.calls[-2:] == ["set_state", "disconnect"] and (fake.state, fake.sensor_mode) == (4, 0)
    assert np.loadtxt(tmp_path / "t.csv", delimiter=",", skiprows=1)[:, 7].max() == pytest.approx(
        5.3, abs=0.3
    )


@pytest.mark.parametrize("answers", [[], ["no"], [""], ["sure"]])
def test_nothing_is_touched_without_a_yes(real, fake, answers):
    assert real(answers=answers).status == 1 and fake.calls == []


def test_a_dry_run_connects_to_nothing_and_writes_nothing(real, fake, tmp_path):
    done = real("--dry-run", "--journal", tmp_path / "j")
    moves = json.loads(done.out)["moves"]
    assert done.status == 0 and fake.calls == [] and not (tmp_path / "j").exists()
    assert np.allclose([move["seat"][:3] for move in moves], [seat[:3] for seat in fake.seats], atol=0.01)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--robot", "xarm"], "no default"),
        (["--robot", "xarm", "--address", "192.0.2.1"], "--setup"),
        (["--address", "192.0.2.1"], "--robot xarm"),
        (["--robot", "xarm", "--dry-run", "--video", "a.webm"], "real arm"),
        (["--robot", "ur5"], "sim, xarm"),
    ],
)
def test_options_that_do_not_go_together(cli, fake, bridge, options, words):
    done = cli("run", bridge, *options)
    assert done.status == 2 and words in done.err and fake.calls == []


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ({"has_sensor": False}, "force sensor"),
        ({"fault": 1, "lasting_fault": 1}, "emergency stop"),
        ({"axis": 7}, "7 joints"),
        ({"device_type": 9}, "Lite 6"),
        ({"is_simulation_robot": True}, "only simulates"),
        ({"world_offset": [0, 5, 0, 0, 0, 0]}, "base offset"),
        ({"collision_sensitivity": 0, "teach_sensitivity": 0}, "not reported"),
        ({"wrist": 180.0}, "wound up"),
        ({"position": [300, 0, 150, 150, 0, 0]}, "straight down"),
        ({"position": [120, 0, 150, 180, 0, 0]}, "cannot set out"),
        ({"force": [0, 0, float("nan"), 0, 0, 0]}, "force sensor"),
    ],
)
def test_trouble_is_noticed_before_any_move(real, fake, trouble, words):
    vars(fake).update(trouble)
    done = real("--yes")
    assert done.status == 1 and words in done.err and fake.moves == [] and not fake.connected


@pytest.mark.parametrize(
    ("found", "written", "left"), [(5, None, 5), (0, None, 3), (4, 3, 4), (1, 3, 3), (5, 2, 2), (3, 5, 5)]
)
def test_collision_detection_is_dulled_only_on_request(real, fake, edited_cell, found, written, left):
    fake.collision_sensitivity = found
    cell = edited_cell(collision_sensitivity=written) if written else edited_cell()
    assert real("--yes", setup=cell).status == 0 and fake.collision_sensitivity == left


def test_an_old_fault_that_clears_is_no_obstacle(real, fake):
    fake.fault, fake.warning = 31, 11
    assert real("--yes").status == 0


def test_force_control_that_was_left_on_is_never_started(real, fake):
    fake.sensor_mode, fake.resets = 2, 5
    assert real("--yes").status == 0 and fake.started_in == {(0, 0)}


def test_the_wrist_unwinds_the_way_that_it_came(real, fake, edited_cell, examples):
    feeder = json.loads((examples / "robot-cell.json").read_text())["feeder"]
    feeder = [station | {"yaw_degrees": yaw} for station, yaw in zip(feeder, (-100, 170, 90), strict=True)]
    fake.turned, fake.position[5] = [300.0], -60.0
    assert real("--yes", setup=edited_cell(feeder=feeder)).status == 0
    assert -190 < min(fake.turned) < max(fake.turned) == 300 and abs(fake.turned[-1] - 90) <= 90


def after_blocks(fake, count, action):
    """Do it once, in the first move with the next block on the tool."""

    def hook(_):
        if len(fake.released) == count and fake.holding:
            fake.on_move = lambda _: None
            action()

    fake.on_move = hook


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ({"fault": 31}, "collision"),
        ({"endless": True}, "timed out"),
        ({"state": 3}, "timed out|paused"),
        ({"state": 4}, "not ready|stopped from outside"),
        ({"force": [40.0, 0, 0, 0, 0, 0]}, "over the limit"),
        ({"surface": lambda x, y: -1000}, "dropped"),
        (signal.SIGINT, "interrupted"),
        (signal.SIGTERM, "interrupted"),
    ],
)
def test_trouble_on_the_way_stops_the_arm_and_names_the_step(real, fake, trouble, words):
    after_blocks(
        fake,
        2,
        lambda: vars(fake).update(trouble) if isinstance(trouble, dict) else signal.raise_signal(trouble),
    )
    done = real("--yes")
    result = json.loads(done.out)
    assert (done.status, result["placed"], result["stopped_at_step"]) == (1, 2, 3)
    assert re.search(words, done.err) and "step 3 (the red 2x2 brick at (2, 4, 1))" in done.err
    assert result["collisions"] == (words == "collision")
    assert fake.state == 4 and fake.holding and not fake.connected


@pytest.mark.parametrize("words", ["interrupted", "over the limit", "timed out"])
def test_a_move_that_is_under_way_is_stopped(real, fake, monkeypatch, words):
    def move():
        with suppress(BaseException):  # As the SDK does, while it waits for a reply.
            if words == "interrupted":
                os.kill(os.getpid(), signal.SIGINT)
            fake.force[0] = 40.0 * (words == "over the limit")
            skipped_s[0] = 1000.0 * (words == "timed out")
            fake.halted.wait(20)

    skipped_s = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda clock=time.monotonic: clock() + skipped_s[0])
    after_blocks(fake, 0, move)
    done = real("--yes")
    assert done.status == 1 and words in done.err and "step 1" in done.err
    assert fake.state == 4 and not fake.released and not fake.connected


def test_a_fault_in_a_press_switches_the_admittance_off(real, fake):
    fake.on_move = lambda _: setattr(fake, "fault", 53 * (fake.force[2] < -2))
    assert "overloaded" in real("--yes").err and (fake.state, fake.sensor_mode) == (4, 0)


def test_a_lost_connection(real, fake):
    after_blocks(fake, 1, lambda: setattr(fake, "connected", False))
    done = real("--yes")
    assert done.status == 1 and "step 2" in done.err and "connection was lost" in done.err
    assert "Use the stop button" in done.err


def test_a_block_that_lands_on_its_studs_is_searched_in(real, fake):
    level, first = fake.surface, fake.seats[0]
    hole = (first.x_mm + 0.9, first.y_mm - 0.3)
    fake.surface = lambda x, y: (
        level(x, y) + 1.8 * (not fake.released and y > -140 and dist((x, y), hole) > 0.4)
    )
    result = json.loads(real("--yes").out)
    assert result["placed"] == 11 and result["retries"] > 0 and fake.peak < 6
    assert dist(fake.released[0][:2], hole) <= 0.4
    assert fake.released[1][0] - fake.seats[1].x_mm == pytest.approx(0.6, abs=0.01)


def test_blocks_that_each_stay_a_little_proud_are_noticed(real, fake):
    level = fake.surface
    fake.surface = lambda x, y: level(x, y) + 0.22 * len(fake.released) * (y > -140 and fake.holding)
    done = real("--yes")
    assert done.status == 1 and "too far from its place" in done.err


@pytest.mark.parametrize(("answer", "fetched"), [("yes", 8), ("no", 9), (None, 0)])
def test_a_block_in_mid_air_is_asked_about_even_with_yes(real, fake, tmp_path, answer, fetched):
    after_blocks(fake, 2, lambda: setattr(fake, "fault", 31))
    real("--yes", "--journal", tmp_path / "j")
    fake.picked.clear()
    fake.moves.clear()
    fake.holding, left = False, list(fake.position)
    fake.released += [None] * (answer == "yes")
    done = real("--yes", "--journal", tmp_path / "j", answers=[answer] if answer else [])
    assert "The last run ended during step 3" in done.err and len(fake.picked) == fetched
    assert (done.status, json.loads(done.out)["placed"]) == ((0, 11) if answer else (1, 2))
    assert not answer or (fake.moves[0][:2] == tuple(left[:2]) and fake.moves[0][2] > left[2])


def test_it_pauses_for_the_feeder_to_be_refilled(real, fake, edited_cell, examples):
    feeder = json.loads((examples / "robot-cell.json").read_text())["feeder"]
    small = edited_cell(feeder=[station | {"capacity": 3} for station in feeder])
    assert json.loads(real("--yes", setup=small).out)["placed"] == 3
    fake.released.clear()
    done = real("--yes", setup=small, answers=["y"] * 9)
    assert done.status == 0 and done.err.count("Fill the feeder") == 2


@pytest.mark.parametrize("kind", ["gripper", "output"])
def test_other_tools(real, fake, edited_cell, kind):
    assert real("--yes", setup=edited_cell(tool={"kind": kind})).status == 0
    assert len(fake.released) == 11 and "set_vacuum_gripper" not in fake.calls


def test_the_release_motion_tilts_the_tool_and_stands_it_up_again(real, fake, edited_cell):
    tool = {"release": [{"tilt_degrees": 8, "shift_mm": [0, 0, 1]}]}
    assert real("--yes", setup=edited_cell(tool=tool)).status == 0
    tilted = [number for number, move in enumerate(fake.moves) if move[3] != 180]
    assert [fake.moves[number][3] for number in tilted] == [-172] * 11
    assert all(fake.moves[number + 1][:3] == fake.moves[number][:3] for number in tilted)


def test_a_model_that_would_break_under_the_press_is_refused(real, cli, fake, tmp_path):
    stairs = Build(tuple(Brick(z, 0, z, 4, 2) for z in range(12)))
    Plan(stairs, 0).save(tmp_path / "stairs.json")
    done = real("--yes", plan=tmp_path / "stairs.json")
    assert done.status == 2 and "press of 5 N" in done.err and fake.calls == []
    assert "--keep-bricks --press 5" in done.err
    assert "only on a real arm" in cli("run", tmp_path / "stairs.json", "--dry-run").out


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"workspace": {"y_mm": [-100, 200]}}, "workspace"),
        ({"tool": {"shank_mm": 2}}, "needs a shank of"),
        ({"feeder": [{"size": [2, 2], "first_mm": [300, -200, 12]}]}, "no station for step 5"),
        ({"plate": {"studs": [8, 8]}}, "off the baseplate"),
        ({"plate": {"corner_mm": [720, 0, 3]}}, "out of reach"),
        ({"pitch_mm": 16}, "16 mm pitch"),
    ],
)
def test_a_cell_that_does_not_suit_is_refused(real, fake, edited_cell, change, words):
    done = real("--yes", setup=edited_cell(**change))
    assert done.status == 2 and words in done.err and fake.calls == []


@pytest.mark.parametrize("robot", [[], ["--robot", "xarm", "--dry-run"]])
def test_a_plan_with_a_plate_is_refused_with_the_cure(cli, fake, monkeypatch, robot):
    build = Build((Brick(0, 0, 0, 2, 4), Placed(part_numbered("3020"), 0, 0, 3)))
    monkeypatch.setattr("sightbuild.formats.read_build", lambda *_: build)
    done = cli("run", "plan.json", *robot)
    assert done.status == 2 and "only plain bricks" in done.err and fake.calls == []
    assert "sightbuild plan --shape PLAN --builder robot" in done.err
