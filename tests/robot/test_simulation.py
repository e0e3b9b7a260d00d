import json
import subprocess
import sys
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

from sightbuild.api.plan import Plan
from sightbuild.bricks import DUPLO, LEGO, BlockSize, Brick, Build, Library, Scaffold
from sightbuild.bricks.placement import with_scaffolds
from sightbuild.errors import BadInput
from sightbuild.evaluation import robot
from sightbuild.robot.arm import Collision
from sightbuild.robot.kinematics import LINKS, link_frames
from sightbuild.robot.preflight import prepare
from sightbuild.robot.run import Simulation, Stop, run
from sightbuild.robot.sim import film
from sightbuild.robot.sim.default_cell import layouts
from sightbuild.robot.sim.options import Nudge
from sightbuild.robot.sim.session import Session

BLIND = Simulation(camera=False)
ONE = Build((Brick(0, 0, 0, 2, 4),))
# The last block goes down a shaft whose four walls are three layers high.
PIT = Build(
    (
        *(Brick(x, y, z, 1, 1) for z in range(3) for x, y in ((0, 1), (2, 1), (1, 0), (1, 2))),
        Brick(1, 1, 0, 1, 1),
    )
)


def built(outcome):
    assert outcome.stopped is None and outcome.placed == outcome.total
    return outcome.collisions == 0 and outcome.max_error_mm < 0.1


def test_the_command_builds_by_smooth_motion_within_the_limits(cli, bridge, tmp_path):
    done = cli("run", bridge, "--no-camera", "--json", "--trace", tmp_path / "t.csv")
    result = json.loads(done.out)
    assert done.status == 0 and 0 < result["max_error_mm"] < 0.1
    assert [result[key] for key in ("placed", "total", "collisions", "resumed_from")] == [11, 11, 0, 0]
    rows = np.loadtxt(tmp_path / "t.csv", delimiter=",", skiprows=1)
    joints, limits = rows[:, 1:7], np.radians([link.degrees for link in LINKS])
    assert np.allclose(np.diff(rows[:, 0]), 0.008) and rows[-1, 0] == result["arm_seconds"]
    assert (limits[:, 0] < joints).all() and (joints < limits[:, 1]).all()
    assert abs(np.diff(joints, axis=0)).max() / 0.008 < np.pi and 4.5 < rows[:, 7].max() < 7.5
    assert list(dict.fromkeys(rows[:, 8])) == list(range(1, 10))
    # By another route: the last time that each block is pressed, the joints put the tip at its seat.
    moves = json.loads(cli("run", bridge, "--dry-run", "--json").out)["moves"]
    pressed = [np.flatnonzero((rows[:, 9] == block) & (rows[:, 7] > 4))[-1] for block in range(1, 12)]
    gaps = link_frames(joints[pressed])[-1][0] - [move["seat"][:3] for move in moves]
    assert abs(gaps[:, :2]).max() < 0.4 and np.ptp(gaps[:, 2]) < 0.2


@pytest.mark.parametrize("seed", range(3))
def test_random_models_with_an_error_of_calibration(heap, seed):
    bricks = heap(seed, 9)
    steps = [replace(s, stays=True) if isinstance(s, Scaffold) else s for s in with_scaffolds(bricks)]
    assert built(run(Build(tuple(steps)), simulation=Simulation(1.0, seed, camera=False)))


@pytest.mark.parametrize(
    "library",
    [DUPLO, Library("wood", (BlockSize(1, 1, 8),), 30, 15, 5), Library("tiny", LEGO.parts, 4, 3.2)],
    ids=lambda library: library.name,
)
def test_other_blocks(library):
    steps = (Brick(0, 0, 0, 2, 2), Brick(2, 0, 0, 2, 4), Brick(0, 0, 1, 4, 2))
    assert built(run(Build(steps, library), simulation=BLIND))


def test_the_library_option_scales_the_moves(bridge):
    lego, duplo = (run(bridge, library=name, dry_run=True).moves for name in ("lego", "duplo"))
    spans = [np.linalg.norm(np.subtract(moves[0]["seat"], moves[3]["seat"])[:3]) for moves in (lego, duplo)]
    assert spans == pytest.approx([np.hypot(48, 9.6), np.hypot(96, 19.2)])


def test_a_measured_cell_can_be_rehearsed(bridge, cell):
    assert built(run(bridge, setup=replace(cell, travel_mm_per_s=400), simulation=BLIND))


def test_compliance_succeeds_where_stiffness_fails():
    rates = robot.insertion([ONE] * 3)
    assert [rates[way]["built"] for way in ("compliant", "stiff", "stiff, no error")] == [3, 0, 3]
    assert rates["compliant"]["peak_newtons"] < 10 < 25 < rates["stiff"]["peak_newtons"]


def test_an_error_past_the_search_stops_the_build(cli, tmp_path):
    Plan(ONE, 0).save(tmp_path / "one.json")
    done = cli("run", tmp_path / "one.json", "--no-camera", "--calibration-error", 3, "--seed", 1, "--json")
    assert done.status == 1 and "step 1" in done.err and json.loads(done.out)["placed"] == 0


def test_a_block_is_neither_taken_nor_placed_from_a_distance():
    job = prepare(ONE, layouts, real=False)[0]
    route = job.route(*next(job.skylines()), job.setup.plate)
    with ExitStack() as stack:
        session = Session(stack, job, BLIND, None, False)
        (arm := session.arm).move(route.pick.shifted(z_mm=1))
        with pytest.raises(Stop, match="missed the block"):
            arm.grip(job.blocks[0])
        arm.press(route.pick, 1000)
        arm.grip(job.blocks[0])
        for pose in (
            route.pick.at_height(route.travel_mm),
            route.seat.at_height(route.travel_mm),
            route.entry,
        ):
            arm.move(pose)
        with pytest.raises(Stop, match=r"arrived 3\.\d+ mm from its place"):
            arm.release()
    assert session.world.placed == 0


def test_driving_into_the_model_counts_as_a_collision():
    job = replace(prepare(PIT, layouts, real=False)[0], done=12)
    with ExitStack() as stack:
        arm, wall = Session(stack, job, BLIND, None, False).arm, job.setup.plate.point(4, 12, 20)
        arm.move(wall.shifted(y_mm=-40, z_mm=60))
        arm.move(wall.shifted(y_mm=-40))
        with pytest.raises(Collision, match=r"collision between .*step"):
            arm.move(wall)


def test_the_camera_finds_a_baseplate_that_is_moved(cli, tmp_path):
    Plan(PIT, 0).save(tmp_path / "pit.json")
    moves = ("--move-plate", "13:-20,30,-7", "--calibration-error", 1, "--json")
    result = json.loads(cli("run", tmp_path / "pit.json", *moves).out)
    assert (result["placed"], result["plate_moves"], result["collisions"], result["notes"]) == (13, 1, 0, [])
    assert result["max_error_mm"] < 0.1
    blind = run(PIT, simulation=replace(BLIND, nudges=(Nudge(1, -20, 30, -7),)))
    assert blind.placed == 0 and blind.stopped


def test_control_steps_go_on_while_the_lookout_is_busy(tmp_path, monkeypatch):
    class Slow(Future):
        polls = 0

        def done(self):
            self.polls += 1
            return self.polls > 100

    def look(self):
        (sighting := Slow()).set_result(next(layouts(job.blocks, LEGO)).plate)
        return sighting

    monkeypatch.setattr("time.sleep", lambda seconds: None)
    job, lookout = prepare(ONE, layouts, real=False)[0], type("Lookout", (), {"look": look})()
    waited = run(ONE, simulation=BLIND, lookout=lookout, trace=tmp_path / "t.csv")
    assert built(waited) and waited.arm_seconds - run(ONE, simulation=BLIND).arm_seconds == pytest.approx(
        0.8, abs=0.05
    )
    assert np.allclose(np.diff(np.loadtxt(tmp_path / "t.csv", delimiter=",", skiprows=1)[:, 0]), 0.008)


@pytest.mark.parametrize(("shift", "words"), [(None, "not seen"), (500, "moved too far")])
def test_a_baseplate_that_is_lost_or_out_of_reach_stops_the_build(monkeypatch, shift, words):
    def look(self):
        (sighting := Future()).set_result(shift and replace(plate, corner_mm=(290 + shift, 0, 6)))
        return sighting

    monkeypatch.setattr("time.sleep", lambda seconds: None)
    plate = prepare(ONE, layouts, real=False)[0].setup.plate
    outcome = run(ONE, simulation=BLIND, lookout=type("Lookout", (), {"look": look})())
    assert outcome.placed == 0 and words in outcome.stopped


def test_without_opengl_it_builds_and_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("MUJOCO_GL", "disable")
    outcome = run(ONE)
    assert built(outcome) and "not watched" in outcome.notes[0]
    with pytest.raises(BadInput, match="needs OpenGL"):
        run(ONE, simulation=BLIND, video=tmp_path / "v.webm")


@pytest.mark.parametrize("name", ["v.webm", "v.GIF"])
def test_video(monkeypatch, tmp_path, name):
    for constant, value in (("PIXELS", (160, 120)), ("_SPEED", 20), ("_CLOSING_FRAMES", 1)):
        monkeypatch.setattr(film, constant, value)
    seen = []
    assert built(run(ONE, simulation=BLIND, video=tmp_path / name, progress=seen.append))
    if name.endswith("webm"):
        reader = cv2.VideoCapture(str(tmp_path / name))
        frames = [reader.read()[1] for _ in range(seen[-1].total)]
        assert frames[-1].shape == (120, 160, 3) and abs(frames[0].astype(int) - frames[3]).max() > 100
    else:
        assert Image.open(tmp_path / name).n_frames > 3
    assert [news.stage for news in seen[:2]] == ["building", "filming"]


def test_cancelling_from_the_callback(bridge, tmp_path):
    def progress(news):
        if news.done == 2:
            raise Stop

    outcome = run(bridge, simulation=BLIND, progress=progress, trace=tmp_path / "t.csv")
    assert (outcome.placed, outcome.stopped_at_step) == (2, 3) and "cancelled" in outcome.stopped
    assert (tmp_path / "t.csv").stat().st_size > 10_000


def test_a_trace_is_on_the_disk_as_it_grows_and_replaces_the_last_one_only_at_the_end(tmp_path):
    (trace := tmp_path / "t.csv").write_text("earlier")
    draft, seen = tmp_path / "t.csv.part", []

    def progress(_):
        seen.extend([trace.read_text(), len(np.loadtxt(draft, delimiter=",", skiprows=1))])

    assert built(run(ONE, simulation=BLIND, trace=trace, progress=progress))
    assert seen[0] == "earlier" and seen[1] > 300 and not draft.exists() and trace.stat().st_size > 10_000


def test_a_trace_that_fills_the_disk_stops_the_arm(tmp_path):
    resource = pytest.importorskip("resource")
    (trace := tmp_path / "t.csv").write_text("earlier")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, before[1]))
    try:
        outcome = run(ONE, simulation=BLIND, trace=trace)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert outcome.stopped.count("cannot be written") == 1 and trace.read_text() == "earlier"


def test_an_arm_of_ones_own(examples, tmp_path):
    command = [sys.executable, examples / "robot-own-arm.py"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True, cwd=tmp_path).stdout
    assert printed.count("release") == 11 and "Placed 11 of 11" in printed


def test_a_real_arm_never_starts_without_an_operator(bridge, cell):
    class Untouched:
        def __getattr__(self, name):
            raise AssertionError(name)

    assert "operator" in run(bridge, robot=Untouched(), setup=cell).stopped


def test_a_short_tool_makes_it_go_by_layers(cell):
    tower = [Brick(0, 0, z, 2, 2, "red") for z in range(12)]
    outcome = run(Build((*tower, Brick(2, 0, 0, 2, 4))), setup=cell, dry_run=True)
    assert [move["step"] for move in outcome.moves[:3]] == [1, 13, 2] and "by layers" in outcome.notes[0]


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ((Brick(0, 0, 0, 1, 1), Brick(0, 0, 1, 1, 8)), "Step 2: .* would tip"),
        ((Brick(0, 0, 0, 2, 2), Brick(0, 0, 3, 2, 2)), "A robot cannot"),
        ((Brick(0, 0, 0, 2, 2), Brick(300, 0, 0, 2, 2)), "step 2 .* out of reach"),
        ((Brick(100, 100, 0, 2, 2),), "out of reach"),
        (tuple(Brick(0, 0, z, 2, 2) for z in range(100)), "The arm cannot make step"),
        ((Brick(0, 0, 0, 2, 2), Scaffold(5, 5, 0, 4000), Scaffold(6, 6, 0, 4000)), "at most 5,000"),
    ],
)
def test_refusals_come_before_anything_is_written(tmp_path, steps, words):
    with pytest.raises(BadInput, match=words):
        run(Build(steps), journal=tmp_path / "j", trace=tmp_path / "t.csv")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "options",
    [
        ("--video", "v.avi"),
        ("--move-plate", "left"),
        ("--move-plate", "12:1,1"),
        ("--calibration-error", "nan"),
        ("--insertion", "soft"),
        ("--seed", "-1"),
        ("--trace", "."),
        ("--trace", "a", "--journal", "a"),
        ("--trace", "a", "--journal", "a.part"),
        ("--journal", "j" * 300),
        ("--setup", "missing.json"),
    ],
)
def test_bad_options(cli, bridge, tmp_path, monkeypatch, options):
    monkeypatch.chdir(tmp_path)
    done = cli("run", bridge, *options)
    assert done.status == 2 and done.err.startswith("Error: ") and list(tmp_path.iterdir()) == []


def test_the_plan_is_never_written_over(cli, tmp_path):
    Plan(ONE, 0).save(plan := tmp_path / "one.json")
    assert cli("run", plan, "--trace", plan).status == 2 and cli("check", plan).status == 0
