"""One training of the reasoner, from a file of questions to an adapter's folder."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from peft.helpers import disable_input_dtype_casting

from sightbuild.api.observer import Observer
from sightbuild.datasets.benchmarks.answering import Asker
from sightbuild.datasets.benchmarks.controls import BenchmarkSetup
from sightbuild.datasets.benchmarks.items import Benchmark
from sightbuild.datasets.benchmarks.readers import LIMIT_MB, read_benchmark
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes, write_files
from sightbuild.formats.fields import load_object
from sightbuild.models.perception.adapter import Adapter
from sightbuild.models.perception.local_vlm import LocalVlm, SmolVlm, load_vlm
from sightbuild.reasoning.answering import Method
from sightbuild.scenes.cache import digest
from sightbuild.training import loop
from sightbuild.training.reasoner import curves, grpo
from sightbuild.training.reasoner.cases import measured_cases, mined_cases
from sightbuild.training.reasoner.glancing import GlancingTask
from sightbuild.training.reasoner.lora import save_adapter, trained_part, with_lora
from sightbuild.training.reasoner.recipes import Recipe
from sightbuild.training.reasoner.warm_start import WarmStartTask

CHECKPOINT, SETTINGS = "checkpoint.safetensors", "settings.json"
_IN_WORDS = {"after": "starting adapter", "data_digest": "data file", "questions": "data file"}


def train(
    file: Path, output: Path, recipe: Recipe, variant: grpo.Variant, start: Adapter | None, warm: bool
) -> None:
    """GRPO on mined cases, or with `warm`, supervised steps on any benchmark's answers."""
    runner, benchmark = loop.accelerator(), read_benchmark(file)
    if not warm and runner.num_processes == 1 and torch.cuda.device_count() > 1:
        raise BadInput(
            "One process cannot train on several GPUs. Start it with `accelerate launch --multi_gpu -m "
            "sightbuild train reasoner ...`, or choose one GPU with CUDA_VISIBLE_DEVICES=0."
        )
    for cause in benchmark.skipped if runner.is_main_process else ():
        print(f"Skipped {cause}.", file=sys.stderr)
    run = {
        "stage": "warm start" if warm else "grpo",
        "data": file.name,
        "data_digest": digest(read_bytes(file, LIMIT_MB)),
        "questions": len(benchmark.items),
        "after": start and digest(start.card()),
        **asdict(recipe),
        **asdict(variant),
    }
    cases = [] if warm else mined_cases(benchmark)
    with loop.holding(output):
        with runner.main_process_first():
            _claim(output, run)
        pixels, checkpoint = start.picture_pixels if start else recipe.picture_pixels, output / CHECKPOINT
        torch.manual_seed(variant.seed)
        vlm = load_vlm(recipe.backbone, pixels)
        vlm.model = with_lora(vlm.model, start, recipe.rank)
        done = grpo.steps_done(checkpoint)
        # Token trees always run under autocast, which would only undo PEFT's casts to float32.
        with disable_input_dtype_casting(vlm.model, isinstance(vlm, SmolVlm) and not recipe.spares_memory):
            if warm:
                _warm_up(vlm, benchmark, recipe, variant, checkpoint)
            elif done < recipe.steps:
                grpo.trainer_for(vlm, cases, recipe, variant, checkpoint).train()
            else:
                loop.restore(trained_part(vlm.model), [], checkpoint)
        if not runner.is_main_process:
            return
        run["warm_steps" if warm else "steps"] = grpo.steps_done(checkpoint)
        seen = frozenset(benchmark.fingerprints(benchmark.items)) | (start.seen if start else frozenset())
        history = [*(start.runs if start else ()), run]
        save_adapter(vlm.model, Adapter(output, recipe.backbone, pixels, seen, history, recipe.brief))
        if not warm:
            write_files({output / "curves.png": curves.plot(json.loads((output / grpo.CURVES).read_bytes()))})


def _warm_up(
    vlm: LocalVlm, benchmark: Benchmark, recipe: Recipe, variant: grpo.Variant, checkpoint: Path
) -> None:
    asker = Asker(Observer(), BenchmarkSetup(Method(tools=variant.tools, lists_targets=False)))
    task = (
        GlancingTask(vlm, benchmark, asker)
        if recipe.brief and isinstance(vlm, SmolVlm)
        else WarmStartTask(vlm, measured_cases(benchmark, asker), variant.tools, recipe.brief)
    )
    rising_steps = max(recipe.warm_steps // 15, 1)
    schedule = loop.Schedule(recipe.warm_steps, recipe.warm_batch, recipe.warm_learning_rate, 0, rising_steps)
    loop.fit(task, schedule, checkpoint, variant.seed)


def _claim(output: Path, run: dict[str, Any]) -> None:
    """Record the run's settings in the folder, or refuse one that has others. Only the steps may differ."""
    settings = {name: value for name, value in run.items() if name not in ("steps", "warm_steps", "data")}
    path = output / SETTINGS
    if path.exists():
        # A setting that the file lacks has its default.
        before = asdict(Recipe("")) | load_object(read_bytes(path, 1), str(path))
        if changed := [name for name, value in settings.items() if before.get(name) != value]:
            what = _IN_WORDS.get(changed[0], changed[0].replace("_", " "))
            raise BadInput(f"{output} holds a run with another {what}. Train into a new folder.")
    elif output.is_dir() and any(not each.name.startswith(".") for each in output.iterdir()):
        raise BadInput(f"{output} already holds other files. Train into a new folder.")
    else:
        write_files({path: json.dumps(settings, indent=1).encode()})
