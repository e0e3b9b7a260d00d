"""Hierarchical GRPO on TRL, with checkpoints that hold no pickle."""

import json
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset
from PIL import Image
from safetensors import safe_open
from transformers import PrinterCallback, TrainerCallback, set_seed
from trl import GRPOConfig, GRPOTrainer

from sightbuild.files import write_files
from sightbuild.models.perception.local_vlm import LocalVlm, SmolVlm
from sightbuild.models.perception.runtime import fast_type
from sightbuild.training import loop
from sightbuild.training.reasoner.cases import Case, in_turn
from sightbuild.training.reasoner.lora import trained_part
from sightbuild.training.reasoner.packing import Exploring, PackingTrainer
from sightbuild.training.reasoner.recipes import Recipe
from sightbuild.training.reasoner.rewards import reward_functions

CURVES = "curves.json"
_CURVED = ("reward", "positive", "negative", "kl", "rewards/form/mean")


@dataclass(frozen=True)
class Variant:
    tools: bool = True
    flat: bool = False
    seed: int = 0


def steps_done(checkpoint: Path) -> int:
    if not checkpoint.exists():
        return 0
    with safe_open(checkpoint, "pt") as file:
        return int(file.metadata()["step"])


def trainer_for(
    vlm: LocalVlm, cases: Sequence[Case], recipe: Recipe, variant: Variant, checkpoint: Path
) -> GRPOTrainer:
    """A trainer for the steps that the checkpoint lacks."""
    done, at_once = steps_done(checkpoint), 1 if recipe.spares_memory else recipe.prompts
    config = GRPOConfig(
        output_dir=str(checkpoint.parent),
        max_steps=recipe.steps - done,
        num_generations=recipe.samples,
        per_device_train_batch_size=at_once * recipe.samples,
        gradient_accumulation_steps=recipe.prompts // at_once,
        activation_checkpointing=recipe.spares_memory,
        max_completion_length=recipe.reply_tokens,
        learning_rate=recipe.learning_rate,
        lr_scheduler_type="constant",
        # A group is all positive or all negative, so scaling by its spread would cancel the 1 against 2.
        scale_rewards="none",
        loss_type="grpo",
        beta=recipe.kl_weight,
        epsilon=recipe.clip,
        use_bias_correction_kl=False,
        shuffle_dataset=False,
        pad_to_multiple_of=None,
        use_cpu=not torch.cuda.is_available(),
        bf16=fast_type() == torch.bfloat16,
        ddp_find_unused_parameters=False,
        seed=variant.seed,
        save_strategy="no",
        logging_steps=1,
        log_multimodal=False,
        disable_tqdm=True,
        report_to="none",
    )
    each_step = recipe.prompts * config.world_size
    order = in_turn(len(cases), done * each_step, recipe.steps * each_step, variant.seed)

    @lru_cache(1)  # A case comes once for each of its replies.
    def pictures(index: int) -> list[Image.Image]:
        return [*map(Image.fromarray, cases[index].images())]

    def rows(batch: dict[str, list[int]]) -> dict[str, list[Any]]:
        chosen = [cases[index] for index in batch["case"]]
        prompts = [
            vlm.turn(len(case.frames), case.prompt(variant.tools, brief=recipe.brief)) for case in chosen
        ]
        return batch | {"prompt": prompts, "images": [*map(pictures, batch["case"])]}

    make: Any = GRPOTrainer
    # Layers that are computed twice keep no cache, so their trees cannot grow.
    if isinstance(vlm, SmolVlm) and not recipe.spares_memory:
        make = partial(PackingTrainer, vlm=vlm, exploring=_exploring(vlm, cases, recipe, variant.tools))
    trainer: GRPOTrainer = make(
        vlm.model,
        reward_functions(cases, variant.flat),
        config,
        Dataset.from_dict({"case": order}).with_transform(rows),
        processing_class=vlm.processor,
        callbacks=[_Checkpointing(checkpoint, done, variant.seed)],
    )
    if recipe.cools:
        trainer.add_callback(_Cooling(recipe, done))
    trainer.remove_callback(PrinterCallback)
    return trainer


def _exploring(vlm: SmolVlm, cases: Sequence[Case], recipe: Recipe, tools: bool) -> Exploring | None:
    if recipe.option_temperature is None:
        return None
    first_tokens = {}
    for case in cases:
        prompt = vlm.encode(vlm.templated(len(case.frames), case.prompt(tools, brief=recipe.brief)))
        options = case.item.question.options.values()
        first_tokens[tuple(prompt)] = sorted({vlm.encode(f" {words}")[0] for words in options})
    return Exploring(recipe.option_temperature, first_tokens)


class _Cooling(TrainerCallback):
    """Lowers the rate as `loop.fit` does. Trainer's own schedules would start again with each resumption."""

    def __init__(self, recipe: Recipe, done: int) -> None:
        self.recipe, self.done = recipe, done

    def on_step_begin(self, args: Any, state: Any, *_: Any, optimizer: Any, **__: Any) -> None:
        left = 1 - (self.done + state.global_step) / self.recipe.steps
        for group in optimizer.param_groups:
            group["lr"] = self.recipe.learning_rate * min(left / loop.COOLING_SHARE, 1)


class _Checkpointing(TrainerCallback):
    """Restores and saves the weights, the optimiser and the curves. Trainer's own checkpoints are pickles."""

    def __init__(self, checkpoint: Path, done: int, seed: int) -> None:
        self.checkpoint, self.done, self.seed = checkpoint, done, seed
        self.curves = checkpoint.with_name(CURVES)
        self.points = json.loads(self.curves.read_bytes())[:done] if done else []
        self.saved = time.monotonic()

    def on_train_begin(self, *_: Any, model: Any, optimizer: Any, **__: Any) -> None:
        if self.done:
            loop.restore(trained_part(model), [optimizer], self.checkpoint)

    def on_step_begin(self, args: Any, state: Any, *_: Any, **__: Any) -> None:
        set_seed(hash((self.seed, self.done + state.global_step, args.process_index)) % 2**32)

    def on_log(
        self, args: Any, state: Any, *_: Any, logs: Any, model: Any, optimizer: Any, **__: Any
    ) -> None:
        if "reward" not in logs or not state.is_world_process_zero:
            return
        step = self.done + state.global_step
        point = {
            name.removesuffix("/mean"): float(logs[name]) for name in _CURVED if logs.get(name) is not None
        }
        self.points.append({"step": step, **point})
        figures = ", ".join(f"{name} {value:.3f}" for name, value in point.items())
        print(f"step {step}/{self.done + state.max_steps}: {figures}", file=sys.stderr)
        if state.global_step == state.max_steps or time.monotonic() - self.saved > loop.CHECKPOINT_SECONDS:
            write_files({self.curves: json.dumps(self.points).encode()})
            loop.store(trained_part(model), [optimizer], step, self.checkpoint)
            self.saved = time.monotonic()
