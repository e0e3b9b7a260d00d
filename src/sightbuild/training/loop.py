"""One resumable training loop for every network, on one CPU, one GPU or many."""

import json
import sys
import time
from collections import defaultdict
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from safetensors import safe_open
from safetensors.torch import load_file, save
from torch import nn

from sightbuild.errors import BadInput
from sightbuild.files import write_files
from sightbuild.folders import locked
from sightbuild.training.muon import Muon

CHECKPOINT_SECONDS = 60
REPORT_SECONDS = 20
COOLING_SHARE = 0.5
MUON_RANKS = range(32, 193)  # Orthogonalising a larger matrix costs more than the batch itself on a CPU.


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch: int
    learning_rate: float
    weight_decay: float = 0.05
    warm_up_steps: int = 100


def fast_bfloat16() -> bool:
    """Does this processor have bfloat16? Where it is emulated, it is slower than float32."""
    return torch.cpu._is_avx512_bf16_supported()


def accelerator() -> Accelerator:
    gpu = torch.cuda.is_available()
    fast = torch.cuda.is_bf16_supported(including_emulation=False) if gpu else fast_bfloat16()
    handlers = [DistributedDataParallelKwargs(broadcast_buffers=False)]
    return Accelerator(cpu=not gpu, mixed_precision="bf16" if fast else "no", kwargs_handlers=handlers)


def holding(folder: Path) -> AbstractContextManager[None]:
    """Keep other runs out of the folder. Of this run's processes, the main one holds the lock."""
    return locked(folder) if accelerator().is_main_process else nullcontext()


def fit(task: nn.Module, schedule: Schedule, checkpoint: Path, seed: int = 0, origin: str = "") -> None:
    """Minimise the sum of the named losses that `task(batch, rng)` gives, going on from `checkpoint`.

    Each step's random numbers depend only on the seed, the step and the process, so a resumed run
    ends with the same weights as an unbroken one. `origin` identifies the data and the seed: a checkpoint
    with another is refused.
    """
    runner = accelerator()
    task.to(runner.device)
    optimizers = _optimizers(task, schedule)
    start = restore(task, optimizers, checkpoint, origin) if checkpoint.exists() else 0
    model = runner.prepare(task.train())
    history: dict[str, list[float]] = defaultdict(list)
    began = saved = reported = time.monotonic()
    for step in range(start, schedule.steps):
        rng = np.random.default_rng([seed, step, runner.process_index])
        torch.manual_seed(int(rng.integers(2**62)))
        losses = model(schedule.batch, rng)
        runner.backward(sum(losses.values()))
        nn.utils.clip_grad_norm_(task.parameters(), 1.0)
        share = min((step + 1) / schedule.warm_up_steps, 1, (1 - step / schedule.steps) / COOLING_SHARE)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = schedule.learning_rate * share
            optimizer.step()
            optimizer.zero_grad()
        for name, loss in losses.items():
            history[name].append(loss.item())
        now, last = time.monotonic(), step + 1 == schedule.steps
        if runner.is_main_process and (last or now - reported > REPORT_SECONDS):
            minutes = (now - began) / (step + 1 - start) * (schedule.steps - step - 1) / 60
            means = ", ".join(f"{name} {np.mean(values):.4f}" for name, values in history.items())
            print(
                f"{checkpoint.stem} {step + 1}/{schedule.steps}: {means}; {minutes:.0f} min left",
                file=sys.stderr,
            )
            history, reported = defaultdict(list), now
        if runner.is_main_process and (last or now - saved > CHECKPOINT_SECONDS):
            store(task, optimizers, step + 1, checkpoint, origin)
            saved = now
    runner.wait_for_everyone()
    task.eval()


def _optimizers(task: nn.Module, schedule: Schedule) -> list[torch.optim.Optimizer]:
    """Muon for the narrow weight matrices, where it learns faster, and AdamW for the rest."""
    narrow = [
        m.weight for m in task.modules() if isinstance(m, nn.Linear) and min(m.weight.shape) in MUON_RANKS
    ]
    rest = [p for p in task.parameters() if not any(p is weight for weight in narrow)]
    decay = schedule.weight_decay
    adam = torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=decay, fused=True)
    if not narrow:
        return [adam]
    return [adam, Muon(narrow, decay)]


def store(
    task: nn.Module, optimizers: list[torch.optim.Optimizer], step: int, path: Path, origin: str = ""
) -> None:
    tensors = {f"model/{name}": value for name, value in task.state_dict().items()}
    for number, optimizer in enumerate(optimizers):
        for index, state in optimizer.state_dict()["state"].items():
            tensors |= {f"{number}/{index}/{name}": value for name, value in state.items()}
    header = {"format": "sightbuild-checkpoint", "version": "1", "step": json.dumps(step), "origin": origin}
    write_files({path: save({name: value.cpu().contiguous() for name, value in tensors.items()}, header)})


def restore(task: nn.Module, optimizers: list[torch.optim.Optimizer], path: Path, origin: str = "") -> int:
    """Load a checkpoint into the task and its optimisers. Returns the number of steps done."""
    with safe_open(path, "pt") as file:
        header = file.metadata()
    if header.get("origin", origin) != origin:
        raise BadInput(f"{path} is from a run with other examples or another seed. Train into a new folder.")
    groups: dict[str, dict[str, torch.Tensor]] = defaultdict(dict)
    for key, value in load_file(path).items():
        group, _, name = key.rpartition("/")
        groups[group][name] = value
    try:
        task.load_state_dict(groups.pop("model"))
    except RuntimeError as error:
        raise BadInput(f"{path} is from a network of another size. Train into a new folder.") from error
    for number, optimizer in enumerate(optimizers):
        state = {
            int(key.split("/")[1]): value for key, value in groups.items() if key.startswith(f"{number}/")
        }
        optimizer.load_state_dict(optimizer.state_dict() | {"state": state})
    return int(header["step"])
