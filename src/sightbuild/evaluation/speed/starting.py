"""Whole commands beside the imports that any such program would need, on first use and afterwards."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild import progress
from sightbuild.evaluation.speed import inputs
from sightbuild.evaluation.timing import RUNS, cold

_CASTLE = ("plan", "a red castle", "--builder", "hand")
_NAME = 'plan "a red castle" --builder hand'


def later_uses() -> dict[str, dict[str, Any]]:
    """Commands and baselines take turns, so that a busy spell slows both."""
    progress.report("Timing whole commands")
    with tempfile.TemporaryDirectory() as name:
        commands: dict[str, list[object]] = {
            "import numpy": ["-c", "import numpy"],
            "import torch": ["-c", "import torch"],
            "--help": ["-m", "sightbuild", "--help"],
            _NAME: ["-m", "sightbuild", *_CASTLE, "-o", name],
        }
        runs = [{name: cold(command) for name, command in commands.items()} for _ in range(RUNS)]
    best = {name: min((run[name] for run in runs), key=lambda row: row["seconds"]) for name in commands}
    return {
        name: _beside(best[name], baseline, best[baseline]["seconds"])
        for name, baseline in (("--help", "import numpy"), (_NAME, "import torch"))
    }


def first_uses(seed: int) -> dict[str, dict[str, Any]]:
    """Each command starts with nothing compiled. The baseline is timed before and after it."""
    progress.report("Timing the first use")
    rows = {}
    with tempfile.TemporaryDirectory() as name:
        (mesh := Path(name, "animal.obj")).write_bytes(inputs.animal(np.random.default_rng(seed), 3000))
        commands = {_NAME: _CASTLE, "plan --shape F": ("plan", "--shape", mesh)}
        baseline = [cold(["-c", "import torch"])["seconds"]]
        for number, (title, words) in enumerate(commands.items()):
            empty = {"NUMBA_CACHE_DIR": str(Path(name, f"compiled-{number}"))}
            run = cold(["-m", "sightbuild", *words, "-o", Path(name, "out")], empty)
            baseline.append(cold(["-c", "import torch"])["seconds"])
            rows[f"{title}, on first use"] = _beside(run, "import torch", min(baseline[-2:]))
    return rows


def _beside(run: dict[str, float], baseline: str, seconds: float) -> dict[str, Any]:
    return run | {"baseline": baseline, "baseline_seconds": seconds, "ratio": run["seconds"] / seconds}
