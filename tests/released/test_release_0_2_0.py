"""What users stored with release 0.2.0 opens, whole. That release's own code wrote the files in `0.2.0`."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest
import torch
from safetensors import safe_open
from safetensors.torch import load_file

import sightbuild
from sightbuild import formats
from sightbuild.models.perception.adapter import Adapter
from sightbuild.models.shape.networks import ShapeModel
from sightbuild.models.shape.prior import Prompts
from sightbuild.robot.setup_file import read_setup
from sightbuild.training.reasoner import grpo, runs
from sightbuild.training.reasoner.recipes import Recipe

STORED = Path(__file__).with_name("0.2.0")
EXPECTED = json.loads((STORED / "expected.json").read_bytes())


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "stored"))


def steps_done(checkpoint):
    with safe_open(checkpoint, "pt") as file:
        return int(file.metadata()["step"])


@pytest.mark.parametrize("name", EXPECTED["plans"])
def test_a_plan_has_the_same_blocks_and_still_stands(name):
    steps = formats.read_build(path := Path("plans", name)).steps
    assert [[[b.x, b.y, b.z, b.nx, b.ny] for b in step.blocks] for step in steps] == EXPECTED["plans"][name]
    assert sightbuild.check(path).stands


@pytest.mark.parametrize("name", ["robot", "hand", "duplo"])
def test_a_plan_is_written_again_with_nothing_lost(name):
    path = Path("plans", f"{name}.json")
    assert json.loads(formats.encode(formats.read_build(path), "plan")) == json.loads(path.read_bytes())


def test_a_journal_is_taken_up_where_it_stopped(cli):
    result = json.loads(
        cli("run", "plans/robot.json", "--journal", "journal.jsonl", "--no-camera", "--json").out
    )
    assert (result["resumed_from"], result["placed"]) == (3, sum(map(len, EXPECTED["plans"]["robot.json"])))
    assert Path("journal.jsonl").read_bytes().startswith((STORED / "journal.jsonl").read_bytes())


def test_a_set_up_has_every_value_that_it_had():
    assert EXPECTED["setup"].items() <= json.loads(json.dumps(asdict(read_setup(Path("setup.json"))))).items()


def test_weights_compute_what_they_did_and_plan():
    model, words = ShapeModel(Path("weights")), torch.linspace(-1, 1, 384)[None]
    prompt = Prompts(torch.tensor([0]), words, torch.zeros(1, model.recogniser.drawn.in_features))
    cells = model.decode(model.prior.sample(prompt, torch.linspace(-1, 1, 8)[None], 2.0))
    assert cells.flatten()[::500].tolist() == pytest.approx(EXPECTED["weights"]["cells"], abs=1e-3)
    assert model.recogniser.text(words)[0].tolist() == pytest.approx(EXPECTED["weights"]["kinds"], abs=1e-3)
    stored = load_file("weights/NextBlock.safetensors")
    assert all(value.half().equal(stored[name]) for name, value in model.next_block.state_dict().items())
    plan = sightbuild.Planner("weights").plan("a table", force=True, size=6, particles=1)
    assert plan.kind == "table" and plan.bricks


def test_training_goes_on_from_a_checkpoint_and_its_examples(cli):
    path = Path("weights/checkpoints/prior.safetensors")
    done = cli("train", "examples", "-o", "weights", "--recipe", "tiny", "--stage", "prior", "--steps", 4)
    assert (done.status, steps_done(STORED / path), steps_done(path)) == (0, 3, 4)
    before, after = load_file(STORED / path), load_file(path)
    assert before.keys() == after.keys()
    assert {value.item() for name, value in after.items() if name.endswith("/step")} == {4}


def test_a_reasoner_scores_as_it_did():
    model = sightbuild.Observer(adapter="reasoner").vlm.model.float()
    scores = model(input_ids=torch.tensor([[5, 6, 7]])).logits[0, -1]
    assert scores.tolist() == pytest.approx(EXPECTED["reasoner"], abs=0.02)  # It may run in bfloat16.


def test_a_reasoner_is_trained_further_in_its_own_folder():
    recipe = Recipe(
        "backbone", 3, rank=2, reply_tokens=1, learning_rate=0.05, picture_pixels=32, spares_memory=False
    )
    runs.train(Path("mined.jsonl"), Path("reasoner"), recipe, grpo.Variant(), None, warm=False)
    curves, earlier = (json.loads((each / "reasoner/curves.json").read_bytes()) for each in (Path(), STORED))
    assert (len(curves), curves[:2]) == (3, earlier)
    assert Adapter.read(Path("reasoner")).seen == Adapter.read(STORED / "reasoner").seen
