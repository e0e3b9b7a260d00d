"""Speed beside its baselines: warm plans, cold commands, and growth at ten times the size."""

import resource
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from sightbuild import progress
from sightbuild.api.check import check
from sightbuild.api.planner import Planner
from sightbuild.evaluation.timing import ONE_CORE, PEAK_UNIT_GB, cold, timed

RUNS = 3  # A short piece of work is timed this often, and its best time is taken.
USUAL_SIZE = 20
TOKENS_PER_BRICK = 10
LLAMA_1B = {
    "vocab_size": 128_256,
    "hidden_size": 2048,
    "intermediate_size": 8192,
    "num_hidden_layers": 16,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
    "tie_word_embeddings": True,
}
# Descriptions of form, which go to the learned shape model.
_PROMPTS = (
    "a chair with a curved backrest and slender legs",
    "a table with a round top on a central pedestal",
    "a sofa with a rectangular base and cushioned armrests",
    "a boxy car with a flat roof and a sloping front",
    "a chair with a slatted back and four straight legs",
    "a table with a rectangular top and crossed supports",
)
_KINDS = ("a dog", "a fire truck", "a red castle", "a cat on a sofa", "a dragon", "a cupcake")
_WAYS: dict[str, dict[str, Any]] = {
    "text": {},
    "text, Top-K": {"sampler": "topk"},
    "text, learned": {"proposal": "learned"},
    "text, no shape": {"imagine": False},
}


def speed(planner: Planner, tokens: int) -> dict[str, Any]:
    """`rows` are warm plans beside the 1B decoder, `cold` are commands beside imports, and then `growth`."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pictures = [folder / f"{number}.png" for number in range(len(_PROMPTS))]
        for text, path in zip(_PROMPTS, pictures, strict=True):
            planner.plan(text, force=True).save(path)
        rows = {name: _warm(planner, [{"text": t, **way} for t in _PROMPTS]) for name, way in _WAYS.items()}
        rows["words, by hand"] = _warm(planner, [{"text": text, "builder": "hand"} for text in _KINDS])
        rows["picture"] = _warm(planner, [{"image": path} for path in pictures])
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * PEAK_UNIT_GB
        car = planner.plan("a boxy car", force=True)
        car.save(mesh := folder / "car.glb")
        others = {"growth": _growth(planner, mesh, folder), "cold": _cold(mesh, pictures[0], folder)}
    progress.report("Timing the 1B decoder")
    per_token = seconds_per_token(LLAMA_1B, tokens)
    for row in rows.values():
        row["baseline_seconds"] = row["bricks"] * TOKENS_PER_BRICK * per_token
        row["times_faster"] = row["baseline_seconds"] / row["seconds"]
    machine = {"threads": torch.get_num_threads(), "clock": "processor" if ONE_CORE else "wall"}
    return {"rows": rows, "peak_gb": peak, **others, **machine}


def describe(results: dict[str, Any]) -> str:
    warm = "{seconds:.3f} s against {baseline_seconds:.0f} s: {times_faster:.0f} times faster"
    start = (
        "{seconds:.2f} s against {baseline_seconds:.2f} s for {baseline}: {ratio:.2f} times; {peak_gb:.2f} GB"
    )
    growth = (
        "{bricks[0]} to {bricks[1]} bricks, {seconds[0]:.3f} to {seconds[1]:.3f} s: {ratio:.1f} times; "
        "{peak_gb[0]:.2f} to {peak_gb[1]:.2f} GB"
    )
    sections = (
        (f"Warm plans, beside a 1B decoder. Peak memory: {results['peak_gb']:.2f} GB", "rows", warm),
        ("Cold commands", "cold", start),
        ("At ten times the bricks", "growth", growth),
    )
    lines = [f"In {results['clock']} time. Threads: {results['threads']}."]
    for title, key, form in sections:
        lines += ["", title, *(f"  {name:<16}{form.format(**row)}" for name, row in results[key].items())]
    return "\n".join(lines)


def _warm(planner: Planner, requests: list[dict[str, Any]]) -> dict[str, float]:
    runs = [
        timed(partial(planner.plan, **request, force=True, seed=1)) for request in (requests[0], *requests)
    ]
    seconds, bricks = np.mean([(seconds, len(plan.bricks)) for seconds, plan in runs[1:]], axis=0)
    return {"seconds": float(seconds), "bricks": float(bricks)}


def _sightbuild(*arguments: object) -> list[object]:
    return ["-m", "sightbuild", *arguments]


def _cold(mesh: Path, picture: Path, folder: Path) -> dict[str, dict[str, Any]]:
    """Commands and baselines take turns, so that a busy spell slows both."""
    progress.report("Timing cold commands")
    commands: dict[str, list[object]] = {
        "import numpy": ["-c", "import numpy"],
        "import torch": ["-c", "import torch"],
        "--help": _sightbuild("--help"),
        "plan --shape": _sightbuild("plan", "--shape", mesh, "-o", folder / "out"),
        "check": _sightbuild("check", folder / "out" / "plan.json"),
        "plan TEXT": _sightbuild("plan", "a red castle", "--builder", "hand", "-o", folder / "out"),
        "plan --image": _sightbuild("plan", "--image", picture, "--force", "-o", folder / "out"),
    }
    runs = [{name: cold(command) for name, command in commands.items()} for _ in range(RUNS)]
    best = {name: min((run[name] for run in runs), key=lambda row: row["seconds"]) for name in commands}
    return {
        name: row | {"baseline": baseline, "baseline_seconds": seconds, "ratio": row["seconds"] / seconds}
        for name, row in best.items()
        if not name.startswith("import")
        for baseline in ["import numpy" if name == "--help" else "import torch"]
        for seconds in [best[baseline]["seconds"]]
    }


def _growth(planner: Planner, mesh: Path, folder: Path) -> dict[str, dict[str, Any]]:
    """Warm times, and the peak memory of the whole command."""
    progress.report("Timing larger models")
    count = partial(_bricks, planner, mesh)
    guess = round(USUAL_SIZE * 10 ** (1 / 3))
    usual = count(USUAL_SIZE)
    # Bricks do not grow quite as the volume does, so the size is corrected once.
    larger = round(USUAL_SIZE * (guess / USUAL_SIZE) ** (1 / np.log10(count(guess) / usual)))
    rows: dict[str, list[tuple[int, float, float]]] = {"plan --shape": [], "check": []}
    for size in (USUAL_SIZE, larger):
        plans = [timed(partial(planner.plan, shape=mesh, size=size)) for _ in range(RUNS)]
        bricks = len(plans[0][1].bricks)
        peak = cold(_sightbuild("plan", "--shape", mesh, "--size", size, "-o", folder / "out"))["peak_gb"]
        rows["plan --shape"].append((bricks, min(seconds for seconds, _ in plans), peak))
        seconds = min(timed(partial(check, folder / "out" / "plan.json"))[0] for _ in range(RUNS))
        rows["check"].append(
            (bricks, seconds, cold(_sightbuild("check", folder / "out" / "plan.json"))["peak_gb"])
        )
    return {
        name: dict(zip(("bricks", "seconds", "peak_gb"), zip(small, large, strict=True), strict=True))
        | {"ratio": large[1] / small[1]}
        for name, (small, large) in rows.items()
    }


def _bricks(planner: Planner, mesh: Path, size: int) -> int:
    return len(planner.plan(shape=mesh, size=size, sampler="topk").bricks)


@torch.inference_mode()
def seconds_per_token(sizes: dict[str, Any], tokens: int) -> float:
    """Of a randomly initialised Llama with a key-value cache. Later tokens would cost a little more."""
    from transformers import LlamaConfig, LlamaForCausalLM

    model = LlamaForCausalLM(LlamaConfig(**sizes)).eval()
    start = torch.zeros(1, 1, dtype=torch.long)
    generate = partial(model.generate, start, attention_mask=start + 1, do_sample=False, pad_token_id=0)
    generate(max_new_tokens=1)
    return timed(partial(generate, min_new_tokens=tokens, max_new_tokens=tokens))[0] / tokens
