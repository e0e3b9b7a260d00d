import json
import threading
from dataclasses import replace

import numpy as np
import pytest

from sightbuild.bricks import Brick, Build
from sightbuild.errors import BadInput
from sightbuild.models.policy.spaces import STATE
from sightbuild.robot.arm import Pose
from sightbuild.robot.policy.observing import action_for, pose_for
from sightbuild.robot.policy.pressing import checked_chunk
from sightbuild.robot.preflight import prepare
from sightbuild.robot.run import Simulation, Stop, run
from sightbuild.robot.sim.arm import SimArm
from sightbuild.robot.sim.default_cell import layouts
from sightbuild.robot.workcell import Workspace

EXACT = Simulation(camera=False)
ONE = Build((Brick(0, 0, 0, 2, 4),))
TWO = Build((Brick(0, 0, 0, 2, 4), Brick(0, 0, 1, 2, 2, "blue")))


def down(observation, rows=4):
    return np.tile([0, 0, -900.0], (rows, 1))


class Answering:
    def __init__(self, act):
        self.act = act


class Kept(list):
    add = list.append

    def close(self):
        self.append("closed")


def test_actions_and_poses_are_inverses_in_the_tools_frame():
    random = np.random.default_rng(0)
    for waypoint, action in zip(random.uniform(-400, 400, (50, 4)), random.normal(size=(50, 3)), strict=True):
        assert action_for(pose_for(action, Pose(*waypoint)), Pose(*waypoint)) == pytest.approx(
            action, abs=1e-5
        )
    assert pose_for(np.array([1, 0, 2]), Pose(10, 20, 30, 90)) == pytest.approx((10, 21, 32, 90))


@pytest.mark.parametrize(
    "reply",
    [None, "down", {}, [[0, 0, 0]], [0, 0, 0], [[0, 0], [0, 0]], [[0, 0, 0], [0]], [[0, np.nan, 0]] * 2,
     [[0, 0, np.inf]] * 2, [[17, 0, 0]] * 2, [[0, 0, 10**400]] * 2, [[0, 0, -1e6]] * 2],
)  # fmt: skip
def test_nonsense_is_refused(reply):
    with pytest.raises(Stop, match="The policy returned"):
        checked_chunk(reply, 8)


def test_a_policy_that_lunges_is_held_to_the_scripts_speed_and_force():
    episodes = Kept()
    outcome = run(ONE, policy=Answering(down), record=episodes, simulation=EXACT)
    assert (outcome.placed, outcome.collisions) == (1, 0) and outcome.peak_newtons < 7
    heights = [frame.tool.z_mm for frame in episodes[0].frames]
    assert 0.9 < -np.diff(heights).min() < 1.05  # 5 mm/s, at 5 frames a second
    assert episodes[0].seated and episodes[1] == "closed"


def test_a_policy_cannot_leave_the_workspace():
    setup = prepare(ONE, layouts, real=False)[0].setup
    low = replace(setup, workspace=Workspace((-750, 750), (-750, 750), (0, 60)))
    outcome = run(ONE, setup=low, policy=Answering(lambda _: [[0, 0, 900]] * 2), simulation=EXACT)
    assert "step 1" in outcome.stopped and "workspace" in outcome.stopped


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda _: [[np.nan] * 3] * 2, "not a finite number"),
        (lambda _: 1 / 0, "failed with ZeroDivisionError"),
        (lambda ended: ended.wait(), "no answer within 1 s"),
    ],
    ids=["nonsense", "crash", "silence"],
)
def test_a_fault_stops_the_arm_at_its_step_and_the_journal_goes_on(tmp_path, fault, words):
    journal, ended = tmp_path / "journal", threading.Event()
    policy = Answering(lambda seen: fault(ended) if "blue" in seen.instruction else down(seen))
    outcome = run(TWO, policy=policy, journal=journal, simulation=replace(EXACT, policy_timeout_s=1))
    ended.set()
    assert (outcome.placed, outcome.stopped_at_step) == (1, 2) and words in outcome.stopped
    resumed = run(TWO, journal=journal, simulation=EXACT)
    assert (resumed.resumed_from, resumed.placed, resumed.stopped) == (1, 2, None)


def test_in_real_time_the_control_loop_runs_on_and_a_late_chunk_stops_it(monkeypatch):
    """The policy answers only after 100 more control steps, so a loop that waited would hang."""
    thinking, answer, steps = threading.Event(), threading.Semaphore(0), []

    def keep_pace(arm):
        steps.extend([1] * thinking.is_set())
        if len(steps) == 100:
            steps.clear()
            thinking.clear()
            answer.release()
        threading.Event().wait(0.001)

    def act(observation):
        thinking.set()
        answer.acquire()
        return down(observation, rows=2)

    monkeypatch.setattr(SimArm, "_keep_pace", keep_pace)
    outcome = run(ONE, policy=Answering(act), simulation=replace(EXACT, realtime=True))
    assert outcome.stopped_at_step == 1 and "The policy was late" in outcome.stopped


def test_an_observation_tells_nothing_of_the_error_but_by_its_picture():
    def first_observation(seed):
        def act(observation):
            seen.append(observation)
            raise Stop

        seen = []
        run(ONE, policy=Answering(act), simulation=Simulation(4, seed, camera=False))
        return seen[0]

    one, other = first_observation(1), first_observation(2)
    assert one.instruction == other.instruction == "Place the red 2x4 brick."
    assert np.array_equal(one.state, other.state) and one.state.shape == (len(STATE),)
    assert abs(one.wrist.astype(int) - other.wrist).max() > 30


def test_the_expert_corrects_each_blocks_own_error_and_shows_how():
    episodes = Kept()
    outcome = run(TWO, policy="expert", record=episodes, simulation=replace(EXACT, waypoint_error_mm=3))
    assert (outcome.placed, outcome.retries) == (2, 0) and outcome.max_error_mm < 0.1
    for episode in episodes[:2]:
        last = episode.frames[-1]
        assert np.linalg.norm(last.observation.state[:3]) == pytest.approx(3, abs=0.2)
        assert all(
            abs(frame.action[:2] - last.observation.state[:2]).max() < 0.15 for frame in episode.frames
        )


@pytest.mark.parametrize(
    "option", [("--policy", "learned"), ("--policy", "ws://localhost:1"), ("--record", "d")]
)
def test_a_real_arm_is_refused_before_it_is_connected(real, fake, option):
    done = real("--yes", *option)
    assert done.status == 2 and "simulator" in done.err and not fake.connected and not fake.calls


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--policy", "clever"), "script, learned, expert"),
        (("--weights", "w"), "--policy learned"),
        (("--policy", "learned", "--weights", "w"), "Cannot read"),
        (("--policy", "learned", "--insertion", "stiff"), "--insertion stiff"),
        (("--policy-timeout", "0"), "time-out"),
        (("--waypoint-error", "-1"), "waypoint error"),
    ],
)
def test_bad_options(cli, bridge, options, words):
    done = cli("run", bridge, "--no-camera", *options)
    assert done.status == 2 and words in done.err


def test_a_dry_run_opens_neither_policy_nor_recording(cli, bridge, tmp_path):
    done = cli(
        "run", bridge, "--dry-run", "--json", "--policy", "ws://localhost:1", "--record", tmp_path / "d"
    )
    assert len(json.loads(done.out)["moves"]) == 11 and not list(tmp_path.iterdir())


def test_without_opengl_a_policy_is_refused(monkeypatch):
    monkeypatch.setenv("MUJOCO_GL", "disable")
    with pytest.raises(BadInput, match="wrist camera needs OpenGL"):
        run(ONE, policy=Answering(down), simulation=EXACT)


@pytest.mark.parametrize("policy", [len, type("Unmade", (), {"act": len})], ids=["function", "class"])
def test_what_is_no_policy_is_refused(bridge, policy):
    with pytest.raises(BadInput, match="an instance with an `act` method"):
        run(bridge, policy=policy)


def test_a_printed_outcome_says_why_the_build_stopped(bridge):
    outcome = run(bridge, simulation=Simulation(error_mm=4, camera=False))
    assert outcome.stopped in str(outcome)
