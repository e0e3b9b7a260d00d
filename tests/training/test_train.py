import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save
from torch import nn

import sightbuild
from sightbuild import folders
from sightbuild.datasets.examples.examples import load_examples
from sightbuild.errors import BadInput
from sightbuild.models.next_block import tokens
from sightbuild.models.next_block.transformer import NextBlockConfig
from sightbuild.training import loop, recipes
from sightbuild.training.corpus import Corpus
from sightbuild.training.muon import Muon
from sightbuild.training.next_block import NextBlockTask
from sightbuild.training.sequences import tokenize


class Line(nn.Module):
    def __init__(self, fail_at=None, width=32):
        super().__init__()
        torch.manual_seed(0)
        self.layer, self.calls, self.fail_at = nn.Linear(width, width), 0, fail_at

    def forward(self, batch, rng):
        self.calls += 1
        if self.calls == self.fail_at:
            raise KeyboardInterrupt
        x = torch.randn(batch, self.layer.in_features) * rng.uniform(0.5, 1)
        return {"error": ((self.layer(x).float() - x) ** 2).mean()}


def test_an_interrupted_run_ends_with_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", -1)
    schedule, whole, resumed = loop.Schedule(8, 4, 0.1), Line(), Line()
    loop.fit(whole, schedule, tmp_path / "whole")
    with pytest.raises(KeyboardInterrupt):
        loop.fit(Line(fail_at=5), schedule, tmp_path / "broken")
    loop.fit(resumed, schedule, tmp_path / "broken")
    assert resumed.calls == 4
    assert torch.equal(resumed.layer.weight, whole.layer.weight)
    assert not torch.equal(whole.layer.weight, Line().layer.weight)
    with pytest.raises(BadInput, match="another size"):
        loop.fit(Line(width=33), schedule, tmp_path / "broken")


def test_a_folder_goes_on_only_with_its_own_run(examples, tmp_path, cli, monkeypatch):
    arguments = ("train", examples, "-o", tmp_path, "--recipe", "tiny", "--stage", "autoencoder", "--steps")
    assert cli(*arguments, 1).status == cli(*arguments, 2).status == 0
    assert "another seed" in cli(*arguments, 2, "--seed", 1).err
    monkeypatch.setattr(folders, "WAIT_SECONDS", 0)
    with folders.locked(tmp_path):
        assert "Another run" in cli(*arguments, 3).err


def test_a_checkpoint_that_names_no_origin_is_resumed(tmp_path):
    loop.fit(Line(), loop.Schedule(2, 4, 0.1), path := tmp_path / "checkpoint")
    header = {"format": "sightbuild-checkpoint", "version": "1", "step": "2"}
    path.write_bytes(save(load_file(path), header))
    loop.fit(resumed := Line(), loop.Schedule(3, 4, 0.1), path, origin="new")
    assert resumed.calls == 1


def test_a_plan_told_as_tokens_fills_its_shape(examples):
    for example in load_examples(examples):
        if example.bricks:
            sequence = tokenize(example.bricks, example.cells, mirrored=True)
            site, layers = tokens.empty_sites(1)[0], []
            for place, token in sequence.options[:, 0]:
                layers += [site[tokens.HERE] > 0] if token >= tokens.RISE else []
                tokens.apply(site, place, token)
            assert np.array_equal(layers, sequence.wanted[: example.cells.shape[2]])


def test_what_is_trained_can_plan(examples, tmp_path, cli):
    assert cli("train", examples, "-o", tmp_path, "--recipe", "tiny").status == 0
    plan = sightbuild.Planner(tmp_path).plan("a table", force=True, particles=2)
    assert plan.bricks
    assert plan.build.details["kind"] in ("table", "bottle")


def test_two_processes_train_together_on_loopback(examples, tmp_path, cli, in_two_processes):
    arguments = [
        "train",
        examples,
        "--recipe",
        "tiny",
        "--stage",
        "autoencoder",
        "--stage",
        "next-block",
        "-o",
    ]
    assert in_two_processes("-m", "sightbuild", *arguments, tmp_path / "two").count("next-block 20/20") == 1
    cli(*arguments, tmp_path / "one")
    one, two = (
        load_file(tmp_path / name / "NextBlock.safetensors")["planes.weight"] for name in ("one", "two")
    )
    assert 0 < (one - two).abs().max() < 0.1  # The same start, and the second process's batches too.


def test_the_paper_size_network_takes_a_step(examples, tmp_path):
    corpus = Corpus(load_examples(examples), tmp_path)
    corpus.encode()
    task = NextBlockTask(NextBlockConfig(len(corpus.kinds), **recipes.RECIPES["paper"].next_block), corpus)
    assert 200e6 < sum(p.numel() for p in task.parameters()) < 250e6
    optimizer, losses = torch.optim.SGD(task.parameters(), 1e-4), []
    for _ in range(2):
        torch.manual_seed(0)
        losses.append(sum(task(1, np.random.default_rng(0)).values()))
        losses[-1].backward()
        optimizer.step()
    assert losses[1] < losses[0]


@pytest.mark.parametrize("arguments", [["--recipe", "huge"], ["--stage", "all"], []])
def test_bad_training_input_is_refused(arguments, tmp_path, cli):
    assert cli("train", tmp_path, "-o", tmp_path / "out", *arguments).status == 2


@pytest.mark.parametrize(("dims", "rank"), [((40, 300), 40), ((300, 40), 40), ((64, 64), 3)])
def test_muon_s_update_is_close_to_pytorch_s(dims, rank):
    torch.manual_seed(0)
    gradient = torch.randn(dims[0], rank) @ torch.randn(rank, dims[1])
    ours, theirs = (torch.nn.Parameter(torch.zeros(dims)) for _ in range(2))
    ours.grad, theirs.grad = gradient, gradient.clone()
    for optimizer in (Muon([ours], 0.0), torch.optim.Muon([theirs], adjust_lr_fn="match_rms_adamw")):
        optimizer.param_groups[0]["lr"] = 1.0
        optimizer.step()
    assert ((ours * theirs).sum() / (ours * ours).sum()).item() == pytest.approx(1, abs=0.1)
