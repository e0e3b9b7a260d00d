import json

import pytest

from sightbuild.api.plan import Plan
from sightbuild.bricks import Brick, Build


@pytest.fixture
def plan(tmp_path):
    Plan(Build(tuple(Brick(0, 0, z, 2, 3) for z in range(3))), 0).save(tmp_path / "plan.json")
    return tmp_path / "plan.json"


def test_recorded_demonstrations_train_weights_that_a_run_uses(cli, plan, tmp_path):
    shown, weights = tmp_path / "shown", tmp_path / "weights"
    expert = ("--policy", "expert", "--waypoint-error", 3, "--no-camera")
    assert cli("run", plan, *expert, "--record", shown).status == 0
    scores = json.loads(cli("train", "policy", shown, "-o", weights, "--steps", 3).out)
    assert scores["episodes"] == 3 and 0 < scores["held_out_frames"] < scores["frames"]
    assert scores["median_mm"] > 0.5  # Three steps teach nothing,
    learned = ("--policy", "learned", "--weights", weights, "--calibration-error", 3, "--seed", 1)
    done = cli("run", plan, *learned)
    assert done.status == 1 and "Stopped at step 1" in done.err  # so these weights cannot build.
    assert "another seed" in cli("train", "policy", shown, "-o", weights, "--seed", 1).err


def test_demonstrations_that_correct_nothing_are_refused(cli, plan, tmp_path):
    assert cli("run", plan, "--no-camera", "--record", tmp_path / "shown").status == 0
    done = cli("train", "policy", tmp_path / "shown", "-o", tmp_path / "weights")
    assert done.status == 2 and "--policy expert and --waypoint-error 4" in done.err
