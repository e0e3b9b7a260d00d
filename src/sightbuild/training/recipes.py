"""The sizes and schedules of the networks, and training them in turn."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

import torch
from torch import nn

from sightbuild.datasets.examples.examples import load_examples, stable_hash
from sightbuild.errors import BadInput
from sightbuild.models.next_block.transformer import NextBlockConfig
from sightbuild.models.shape.autoencoder import AutoencoderConfig, ShapeEncoder
from sightbuild.models.shape.prior import PriorConfig
from sightbuild.models.weights import load_network, save_network
from sightbuild.training.autoencoder import AutoencoderTask
from sightbuild.training.corpus import Corpus
from sightbuild.training.loop import Schedule, accelerator, fit, holding
from sightbuild.training.next_block import NextBlockTask
from sightbuild.training.prior import PriorTask
from sightbuild.training.recogniser import RecogniserTask

STAGES = ("autoencoder", "prior", "recogniser", "next-block")


@dataclass(frozen=True)
class Recipe:
    """A schedule for each stage, and the settings in which the networks differ from their defaults."""

    schedules: dict[str, Schedule]
    autoencoder: AutoencoderConfig = field(default_factory=AutoencoderConfig)
    prior: dict[str, int] = field(default_factory=dict)
    next_block: dict[str, int] = field(default_factory=dict)


def _schedules(*schedules: Schedule) -> dict[str, Schedule]:
    return dict(zip(STAGES, schedules, strict=True))


RECIPES = {
    "laptop": Recipe(
        _schedules(
            Schedule(7000, 64, 2e-3),
            Schedule(24_000, 256, 1e-3),
            Schedule(4000, 256, 2e-3),
            Schedule(4000, 16, 3e-3),
        )
    ),
    "paper": Recipe(
        _schedules(
            Schedule(100_000, 256, 5e-4),
            Schedule(100_000, 1024, 3e-4),
            Schedule(20_000, 1024, 1e-3),
            Schedule(200_000, 8, 2e-4),
        ),
        AutoencoderConfig(code=192, hidden=1024, coarse=384, middle=256, fine=128),
        {"prompt": 512, "width": 1024, "hidden": 2048, "depth": 8},
        {"width": 1024, "depth": 13, "heads": 16, "hidden": 4096, "candidates": 8},
    ),
    "tiny": Recipe(
        _schedules(*[Schedule(20, 4, 3e-3)] * len(STAGES)),
        AutoencoderConfig(code=8, hidden=32, coarse=8, middle=8, fine=8),
        {"prompt": 16, "width": 16, "hidden": 16, "depth": 1},
        {"width": 32, "depth": 1, "heads": 2, "hidden": 32},
    ),
}


def train(
    examples: Path,
    folder: Path,
    recipe: Recipe,
    stages: Collection[str] = STAGES,
    steps: int | None = None,
    seed: int = 0,
) -> None:
    """Train the stages' networks into `folder`. Run again, it goes on from the checkpoints there."""
    corpus = Corpus(load_examples(examples), examples / "features")
    if not corpus.shapes:
        raise BadInput(f"{examples} holds no shapes of a known kind on the training side.")
    runner = accelerator()
    origin = f"{seed} {stable_hash(repr(sorted(example.id for example in corpus.examples))):x}"
    with holding(folder):
        for stage in (stage for stage in STAGES if stage in stages):
            torch.manual_seed(seed)
            with runner.main_process_first():  # It fills the cache of features for the others.
                task, networks = _task(stage, recipe, corpus, folder)
            schedule = recipe.schedules[stage]
            checkpoint = folder / "checkpoints" / f"{stage}.safetensors"
            fit(task, replace(schedule, steps=steps or schedule.steps), checkpoint, seed, origin)
            if runner.is_main_process:
                for network in networks:
                    save_network(network, folder)
            runner.wait_for_everyone()


def _task(stage: str, recipe: Recipe, corpus: Corpus, folder: Path) -> tuple[nn.Module, list[nn.Module]]:
    """What to fit, and the networks in it to keep."""
    if stage == "autoencoder":
        autoencoding = AutoencoderTask(recipe.autoencoder, corpus.cells, corpus.shares)
        return autoencoding, [autoencoding.encoder, autoencoding.decoder]
    corpus.encode()
    if stage == "prior":
        encoder = load_network(ShapeEncoder, AutoencoderConfig, folder)
        imagining = PriorTask(
            PriorConfig(len(corpus.kinds), encoder.config.code, **recipe.prior), corpus, encoder
        )
        return imagining, [imagining.prior]
    if stage == "recogniser":
        recognising = RecogniserTask(corpus)
        return recognising, [recognising.recogniser]
    building = NextBlockTask(NextBlockConfig(len(corpus.kinds), **recipe.next_block), corpus)
    return building, [building.network]
