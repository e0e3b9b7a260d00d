"""StableText2Brick, as JSON lines or as the published Parquet."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild.bricks import Brick, Scaffold, Step
from sightbuild.bricks.placement import first_fault, with_scaffolds
from sightbuild.datasets.examples.examples import UNKNOWN, Example, Split, digest
from sightbuild.datasets.examples.jobs import ExampleSource, photos, sketches
from sightbuild.datasets.examples.naming import nouns_for
from sightbuild.datasets.examples.next_steps import next_sets
from sightbuild.errors import BadInput, needs_extra
from sightbuild.formats import brickgpt
from sightbuild.models.shape.grid import SIDE, Cells, cells_of
from sightbuild.rendering.pictures import Surface

SUFFIXES = (".jsonl", ".parquet")
_PHOTOS = 6
# ShapeNet's WordNet offsets.
_CATEGORIES = {
    "02818832": "bed",
    "02828884": "bench",
    "02871439": "bookshelf",
    "02876657": "bottle",
    "02880940": "bowl",
    "02924116": "bus",
    "02958343": "car",
    "03001627": "chair",
    "03467517": "guitar",
    "03593526": "vase",
    "03797390": "mug",
    "03928116": "piano",
    "03991062": "vase",
    "04256520": "sofa",
    "04379243": "table",
    "04460130": "tower",
    "04468005": "train",
    "04530566": "boat",
}


@dataclass(frozen=True)
class StructureExample:
    id: str
    object_id: str
    kind: str
    captions: tuple[str, ...]
    bricks: tuple[Brick, ...]

    def cells(self) -> Cells:
        return cells_of(self.bricks)


def numbered_rows(path: Path) -> Iterator[tuple[int, Any]]:
    """The lines of a .jsonl file, or the rows of a Parquet one."""
    try:
        yield from _rows(path)
    except BadInput:
        raise
    except (OSError, ValueError) as error:
        raise BadInput(f"Cannot read {path}: {error}") from error


def _rows(path: Path) -> Iterator[tuple[int, Any]]:
    if path.suffix.lower() != ".parquet":
        with path.open(encoding="utf-8-sig") as lines:
            yield from ((number, line) for number, line in enumerate(lines, 1) if line.strip())
        return
    with needs_extra("train"):
        from pyarrow import parquet
    with path.open("rb") as file:
        yield from enumerate(parquet.ParquetFile(file).read().to_pylist(), 1)


def _structure(row: Any) -> StructureExample:
    row = json.loads(row) if isinstance(row, str) else row
    bricks = brickgpt.parse(row["bricks"], "its bricks")
    if any(max(b.x + b.nx, b.y + b.ny, b.z + 1) > SIDE or min(b.x, b.y, b.z) < 0 for b in bricks):
        raise ValueError(f"a brick is outside the grid of {SIDE} cells a side")
    if not bricks or not isinstance(row["captions"], list):
        raise ValueError("it needs bricks and a list of captions")
    kind = _CATEGORIES.get(str(row["category_id"]).zfill(8), UNKNOWN)
    return StructureExample(
        str(row["structure_id"]), str(row["object_id"]), kind, tuple(map(str, row["captions"])), tuple(bricks)
    )


def read_structures(path: Path) -> list[StructureExample]:
    structures = []
    for number, row in numbered_rows(path):
        try:
            structures.append(_structure(row))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            cause = f"it has no {error}" if isinstance(error, KeyError) else str(error).rstrip(".")
            raise BadInput(f"{path}, row {number}, is not a StableText2Brick structure: {cause}.") from error
    if not structures:
        raise BadInput(f"{path} holds no structures.")
    return structures


def _row(step: Step) -> dict[str, Any]:
    if isinstance(step, Scaffold):
        return {"op": "scaffold", "at": [step.x, step.y, step.z], "height": step.height, "stays": step.stays}
    assert isinstance(step, Brick), "the data set has only plain bricks"
    return {"op": "brick", "at": [step.x, step.y, step.z], "size": [step.nx, step.ny]}


def replay(structure: StructureExample) -> dict[str, Any]:
    """The structure with its fewest scaffolds, and under "next" the steps that could replace each step."""
    steps = with_scaffolds(structure.bricks)
    if fault := first_fault(steps, "robot"):
        raise BadInput(f"Structure {structure.id} cannot be replayed: step {fault.index + 1} {fault.cause}.")
    return {
        "structure_id": structure.id,
        "captions": structure.captions,
        "steps": [_row(step) for step in steps],
        "next": next_sets(steps),
    }


def _examples(
    structures: list[StructureExample], split: Split, name: str, rng: np.random.Generator
) -> list[Example]:
    shapes: dict[str, tuple[Cells, dict[str, None]]] = {}
    for structure in structures:
        cells = structure.cells()
        shapes.setdefault(digest(cells), (cells, {}))[1].update(dict.fromkeys(structure.captions))
    kind, examples = structures[0].kind, []
    for index, (key, (cells, captions)) in enumerate(shapes.items()):
        count = len(range(index, _PHOTOS, len(shapes)))
        blocky, smooth = (
            Surface.from_cells(cells, aspect=rng.uniform(1, 1.2), smooth=s) for s in (False, True)
        )
        rough = rng.binomial(count, 0.5)
        examples.append(
            Example(
                f"{name}/{key}",
                name,
                "structures",
                kind,
                split,
                None if kind == UNKNOWN else cells,
                tuple(captions),
                photos=photos(blocky, rough, rng) + photos(smooth, count - rough, rng),
                sketches=sketches(smooth if rng.random() < 0.7 else blocky, index == 0, rng),
                nouns=nouns_for(" ".join(captions), kind),
            )
        )
    return examples


def structure_jobs(files: dict[Path, list[StructureExample]]) -> list[ExampleSource]:
    """One job an object. The data set has its own split, which its files' names give."""
    objects, held_out = defaultdict(list), set()
    for path, structures in files.items():
        for structure in structures:
            objects[structure.object_id].append(structure)
            if {"dev", "test", "val", "validation"} & set(re.findall("[a-z]+", path.stem.lower())):
                held_out.add(structure.object_id)
    return [
        ExampleSource(
            "structures",
            found[0].kind,
            f"structures/{key}",
            partial(_examples, found, "test" if key in held_out else "train"),
        )
        for key, found in objects.items()
    ]
