"""The paper's sweeps of population and temperature."""

import io
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from matplotlib.figure import Figure

from sightbuild.evaluation.methods import PUBLISHED, PlanCase
from sightbuild.evaluation.plans import Row, measure
from sightbuild.models.shape.networks import ShapeModel

_TEMPERATURES = (0.25, 0.5, 1, 2, 4)
SWEEPS: dict[str, tuple[Any, ...]] = {
    "particles": (1, 4, 10, 20, 40, 80, 160, 320),
    "candidate_temperature": _TEMPERATURES,
    "class_temperature": _TEMPERATURES,
}
_SHOWN = {"stable": "Stable at every step", "scaffolds": "Scaffolds", "seconds": "Seconds"}


def sweep(models: ShapeModel, cases: Sequence[PlanCase]) -> dict[str, list[Row]]:
    """Measures in the paper's own setting, since with the checks on every plan is stable."""
    results: dict[str, list[Row]] = {name: [] for name in SWEEPS}
    for name, values in SWEEPS.items():
        for value in values:
            print(f"sweep: {name} {value}", file=sys.stderr)
            method = replace(PUBLISHED, settings=replace(PUBLISHED.settings, **{name: value}))
            results[name].append({name: value, **measure(method, models, cases)})
    return results


def plot(results: dict[str, list[Row]]) -> bytes:
    figure = Figure(figsize=(10, 6.5), layout="constrained")
    grid = figure.subplots(len(_SHOWN), len(results), sharex="col", sharey="row", squeeze=False)
    for column, (name, rows) in zip(grid.T, results.items(), strict=True):
        values = [row[name] for row in rows]
        for axes, shown in zip(column, _SHOWN, strict=True):
            axes.semilogx(values, [row.get(shown) for row in rows], "o-")
            axes.grid(alpha=0.3)
        column[-1].set_xticks(values, [f"{value:g}" for value in values])
        column[-1].minorticks_off()
        column[-1].set_xlabel(name.replace("_", " ").capitalize())
    for axes, title in zip(grid[:, 0], _SHOWN.values(), strict=True):
        axes.set_ylabel(title)
        axes.set_ylim(bottom=0)
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=90)
    return file.getvalue()
