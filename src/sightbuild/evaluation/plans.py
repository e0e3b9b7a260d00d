"""The table of `sightbuild eval plans`: a row of measures for each way of planning."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from sightbuild.bricks import Brick, Step
from sightbuild.bricks.placement import with_scaffolds
from sightbuild.datasets.examples.structures import StructureExample, numbered_rows
from sightbuild.errors import BadInput
from sightbuild.evaluation.likeness import Likeness
from sightbuild.evaluation.methods import METHODS, PlanCase, PlanMethod
from sightbuild.evaluation.stability import stability
from sightbuild.formats import brickgpt
from sightbuild.models.shape.grid import SIDE, cells_of
from sightbuild.models.shape.networks import ShapeModel

Row = dict[str, float]
_TABLES = (
    ("planned", "stable", "blocks_stable_placed", "blocks_stable_at_end", "feasible", "collisions"),
    ("a_sim", "a_gt", "iou", "c_min", "c_sem", "bricks", "scaffolds", "scaffold_blocks", "seconds"),
    ("count", "misaligned", "ends_early", "confused", "missing_support"),
)
_FAILURES = _TABLES[2][1:]


def measure(
    method: PlanMethod, models: ShapeModel, cases: Sequence[PlanCase], likeness: Likeness | None = None
) -> Row:
    method.run(models, cases[0], 0)  # Loading and compiling are no part of a plan's time.
    results, seconds = zip(*(method.run(models, case, seed) for seed, case in enumerate(cases)), strict=True)
    row = _row(results, [case.truth for case in cases], [case.text for case in cases], likeness)
    return row | {"seconds": float(np.median(seconds))}


def our_rows(models: ShapeModel, cases: Sequence[PlanCase], likeness: Likeness) -> dict[str, Row]:
    rows = {}
    for number, method in enumerate(METHODS, 1):
        print(f"{number}/{len(METHODS)}: {method.name}", file=sys.stderr)
        rows[method.name] = measure(method, models, cases, likeness)
    return rows


def read_outputs(path: Path) -> list[tuple[str, list[Brick]]]:
    """BrickGPT's outputs: on each line, a `prompt` and its `bricks`."""
    outputs = []
    for number, line in numbered_rows(path):
        try:
            row = json.loads(line)
            outputs.append((str(row["prompt"]), brickgpt.parse(row["bricks"], f"{path}, row {number}")))
        except (json.JSONDecodeError, KeyError, TypeError, AttributeError) as error:
            raise BadInput(f"{path}, row {number}, needs a prompt and bricks as JSON.") from error
        if not outputs[-1][1] or max(cells_of(outputs[-1][1]).shape) > SIDE:
            raise BadInput(f"{path}, row {number}, needs bricks that fit {SIDE} cells a side.")
    return outputs


def brickgpt_rows(
    outputs: Sequence[tuple[str, list[Brick]]], structures: Sequence[StructureExample], likeness: Likeness
) -> dict[str, Row]:
    """Each output is compared with the structure whose caption its prompt is, if there is one."""
    captioned = {caption: structure for structure in structures for caption in structure.captions}
    texts, truths = [text for text, _ in outputs], [captioned.get(text) for text, _ in outputs]
    return {
        "BrickGPT": _row([bricks for _, bricks in outputs], truths, texts, likeness),
        "BrickGPT, scaffolds added": _row([with_scaffolds(b) for _, b in outputs], truths, texts, likeness),
    }


def _row(
    results: Sequence[Sequence[Step]],
    truths: Sequence[StructureExample | None],
    texts: Sequence[str],
    likeness: Likeness | None,
) -> Row:
    """Means over the sequences; but a missing plan counts as unstable and infeasible."""
    each = [stability(steps) for steps in results if steps]
    row: Row = {"count": len(each), "planned": len(each) / len(results)}
    if not each:
        return row
    row |= {name: float(np.mean([measures[name] for measures in each])) for name in each[0]}
    row |= {name: row[name] * row["planned"] for name in ("stable", "feasible")}
    known = [case for case in zip(results, truths, texts, strict=True) if case[0] and case[1]]
    if likeness and known:
        sequences, wanted, prompts = zip(*known, strict=True)
        row |= likeness(
            [cells_of(s for s in steps if isinstance(s, Brick)) for steps in sequences], wanted, prompts
        )
    return row


def markdown(rows: dict[str, Row]) -> str:
    """Three tables: stability; likeness and cost; and how many plans fail in each of the paper's ways."""

    def cell(row: Row, name: str) -> str:
        if name not in row:
            return ""
        return str(round(row[name] * row["count"])) if name in _FAILURES else f"{row[name]:.3g}"

    tables = []
    for names in _TABLES:
        lines = [["", *names], ["---", *["--:"] * len(names)]]
        lines += [[title, *(cell(row, name) for name in names)] for title, row in rows.items()]
        tables.append("\n".join(f"| {' | '.join(line)} |" for line in lines))
    return "\n\n".join(tables)
