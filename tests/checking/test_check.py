import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import sightbuild
from sightbuild import formats
from sightbuild.bricks import Brick, Build, Scaffold, part_numbered, place

TABLE = "1x2 (0,0,0)\n1x2 (5,0,0)\n6x2 (0,0,1)\n"


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "model.txt").write_text(text)
        return tmp_path / "model.txt"

    return write


def stair(count):
    return "".join(f"4x2 ({3 * z},0,{z})\n" for z in range(count))


def test_a_sound_model_passes_for_both_builders(cli, file):
    done = cli("check", file(TABLE), "--json")
    report = json.loads(done.out)
    assert done.status == 0
    assert all(report[key] is True for key in ("buildable", "by_robot", "by_hand", "stands", "free_standing"))
    assert (report["bricks"], report["pieces"], report["problems"]) == (3, 1, [])
    assert "No problems found" in cli("check", file(TABLE)).out


def test_an_overhang_suits_a_hand_but_not_a_robot(cli, file):
    report = sightbuild.check(file(stair(3)))
    assert (report.buildable, report.by_hand, report.by_robot) == (True, True, False)
    assert (report.stands, report.free_standing, report.holds) == (True, False, [2, 3])
    done = cli("check", file(stair(3)), "--builder", "robot")
    assert done.status == 1
    assert "Step 2: The 2x4 brick at (3, 0, 1) would tip" in done.out


def test_the_first_step_that_breaks_is_named_with_its_joint(file):
    first = next(
        count for count in range(1, 20) if not sightbuild.check(file(stair(count)), exact=True).stands
    )
    report = sightbuild.check(file(stair(first + 3)))
    assert (report.buildable, report.stands, report.problems[0].step) == (False, False, first)
    assert report.stress > 1
    assert report.weak_joints == [{"upper": 2, "lower": 1}]
    assert "of step 2 sits on" in report.problems[0].message


def test_a_loose_piece_is_named(file):
    report = sightbuild.check(file(TABLE + "2x2 (6,0,1)\n"))
    assert (report.stands, report.stress, report.pieces) == (False, None, 2)
    assert [(p.step, "is loose" in p.message) for p in report.problems] == [(4, True)]


def test_bricks_in_one_place_are_named(file):
    report = sightbuild.check(file(TABLE + "2x2 (1,0,1)\n"))
    assert report.stands is False
    assert "same place as the 2x6 brick at (0, 0, 1) of step 3" in report.problems[0].message


def test_a_bad_order_is_mended_with_the_same_bricks(cli, file, tmp_path):
    path = file("".join(reversed(TABLE.splitlines(keepends=True))))
    report = sightbuild.check(path)
    assert (report.buildable, report.stands, report.order[-1]) == (False, True, 1)
    assert cli("plan", "--shape", path, "--keep-bricks", "-o", tmp_path / "fixed").status == 0
    fixed = sightbuild.check(tmp_path / "fixed" / "plan.json")
    assert (fixed.by_robot, fixed.bricks, fixed.scaffolds) == (True, 3, 0)


def test_a_scaffold_on_the_model_cannot_be_removable():
    steps = (Brick(0, 0, 0, 4, 1), Brick(0, 0, 1, 1, 1), Scaffold(3, 0, 1, 1), Brick(0, 0, 2, 4, 1))
    report = sightbuild.check(Build(steps, builder="robot"))
    assert report.buildable is False
    assert 'Mark it "stays"' in report.problems[0].message


def test_a_model_is_judged_without_its_removable_scaffolds():
    report = sightbuild.check(Build((Brick(5, 5, 0, 1, 1), Scaffold(0, 0, 0, 2), Brick(0, 0, 2, 1, 1))))
    assert (report.by_robot, report.stands) == (True, False)
    assert "falls once the scaffolds" in report.problems[0].message


def test_the_heat_map_is_redder_for_a_model_that_breaks(cli, file, tmp_path):
    def red(text):
        cli("check", file(text), "--heatmap", tmp_path / "heat.png")
        pixels = np.asarray(Image.open(tmp_path / "heat.png").convert("RGB"), int)
        return (pixels[..., 0] > pixels[..., 1] + 60).sum()

    assert red(stair(10)) > red(TABLE)


@pytest.mark.parametrize(
    "options", [("--press", "0"), ("--press", "nan"), ("--builder", "cat"), ("--heatmap", "heat.jpg")]
)
def test_a_bad_option_exits_with_2(cli, file, options):
    done = cli("check", file(TABLE), *options)
    assert (done.status, done.out) == (2, "")
    assert done.err.startswith("Error: ")


def test_every_robot_task_of_apex_mr_gets_a_verdict(shared_data):
    tasks = [path for path in (shared_data / "apex_mr").glob("*.json") if path.stem != "lego_library"]
    assert len(tasks) == 13
    for path in tasks:
        report = sightbuild.check(path)
        assert report.bricks == len(json.loads(path.read_text()))
        assert None not in (report.buildable, report.stands)


def test_checking_and_planning_a_shape_import_no_pytorch(file, tmp_path):
    program = (
        "import sys, sightbuild, sightbuild.cli.main;"
        "sightbuild.check(sys.argv[1]);"
        "sightbuild.Planner().plan(shape=sys.argv[1]).save_folder(sys.argv[2]);"
        "sys.exit('torch' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program, file(TABLE), tmp_path / "out"]).returncode == 0


def ldraw(tmp_path, *steps, extra=""):
    (path := tmp_path / "model.ldr").write_bytes(formats.encode(Build(steps), "ldr") + extra.encode())
    return path


def at(number, x, y, level, turn=0):
    return place(part_numbered(number).turned(turn), x, y, level)


WHEEL = "1 0 0 0 0 1 0 0 0 1 0 0 0 1 4624.dat\n"


def test_plates_and_slopes_suit_a_hand_and_nothing_grips_a_tile(tmp_path):
    roof = at("3020", 0, 0, 0), at("3039", 0, 0, 1), at("3068b", 2, 0, 1)
    report = sightbuild.check(ldraw(tmp_path, *roof))
    assert (report.by_hand, report.by_robot, report.stands, report.pieces) == (True, False, True, 1)
    report = sightbuild.check(ldraw(tmp_path, *roof, at("3024", 2, 0, 2)))
    assert (report.stands, report.problems[0].step) == (False, 4)


def test_what_depends_on_an_unknown_part_is_never_a_pass(cli, tmp_path):
    path = ldraw(tmp_path, Brick(0, 0, 0, 2, 2), Brick(5, 5, 2, 2, 2), extra=WHEEL)
    done = cli("check", path, "--json")
    report = json.loads(done.out)
    assert done.status == 2
    assert {report[key] for key in ("buildable", "by_robot", "stands", "free_standing", "pieces")} == {None}
    assert [(part["part"], part["lines"]) for part in report["unknown_parts"]] == [("4624.dat", [10])]
    assert "No problems found" not in cli("check", path).out


def test_a_fault_that_no_unknown_part_could_cure_is_reported(cli, tmp_path):
    path = ldraw(tmp_path, Brick(0, 0, 0, 2, 2), at("3022", 1, 1, 2), extra=WHEEL)
    assert (cli("check", path).status, sightbuild.check(path).stands) == (1, False)


def test_a_slope_that_fits_under_another_is_not_called_an_overlap(tmp_path):
    crossing = sightbuild.check(ldraw(tmp_path, at("3040b", 0, 0, 0), at("3747a", 0, 0, 0)))
    assert "same place" in crossing.problems[0].message
    tucked = sightbuild.check(ldraw(tmp_path, at("54200", 0, 0, 0, turn=2), at("3747a", 0, 0, 0)))
    assert (tucked.stands, tucked.problems) == (None, [])


def test_only_the_command_line_names_flags(cli, file):
    path = file("".join(reversed(TABLE.splitlines(keepends=True))))
    assert "--" not in sightbuild.check(path).notes[0]
    assert f"run: sightbuild plan --shape {path} --keep-bricks --builder hand" in cli("check", path).out


def test_a_prop_that_leocad_takes_away_does_not_hold_the_model_up(shared_data):
    assert sightbuild.check(shared_data / "faults" / "leocad-prop.ldr").stands is False


def test_a_step_that_needs_a_temporary_prop_is_not_called_impossible(tmp_path):
    prop = "0 !LEOCAD PIECE STEP_HIDE 9\n1 4 60 0 20 1 0 0 0 1 0 0 0 1 3003.dat\n"
    report = sightbuild.check(ldraw(tmp_path, Brick(0, 0, 1, 4, 2), Brick(0, 0, 0, 2, 2), extra=prop))
    assert (report.stands, report.buildable, report.problems) == (True, None, [])


def test_a_robot_is_told_of_sizes_that_its_library_lacks():
    build = Build((Brick(0, 0, 0, 5, 3),))
    assert sightbuild.check(build, builder="robot").notes == [
        "It needs blocks that its library does not have: 3x5."
    ]


def test_a_task_that_begins_in_the_air_is_lowered_with_a_note(tmp_path):
    path = tmp_path / "task.json"
    for z, notes in ((0, 0), (3, 1)):
        path.write_bytes(formats.encode(Build((Brick(0, 0, z, 2, 2),)), "stablelego"))
        assert sum("at z = 3" in note for note in sightbuild.check(path).notes) == notes


def test_a_one_armed_task_names_the_steps_that_may_not_bear_a_press(cli, tmp_path):
    tower = [Brick(0, 0, 0, 1, 1), Brick(0, 0, 1, 1, 1)]
    seesaw = [Brick(3, 0, 0, 2, 1), Brick(0, 0, 1, 8, 1), Brick(7, 0, 2, 1, 1)]
    for steps, warned in ((tower, False), (seesaw, True)):
        (tmp_path / "plan.json").write_bytes(formats.encode(Build(tuple(steps)), "plan"))
        done = cli("convert", tmp_path / "plan.json", tmp_path / "task.json", "--to", "apex-mr")
        assert (done.status, "may break the model at step 3" in done.err) == (0, warned)
