"""People's doodles: a file for each kind, and on each line 28 x 28 numbers with 1 for ink."""

import json
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from sightbuild.datasets.examples.examples import UNKNOWN, Example
from sightbuild.datasets.examples.jobs import ExampleSource, encode
from sightbuild.datasets.examples.naming import Label, label
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes

SUFFIX = ".ndjson"
_SIDE = 28
_MOST = 250
_TEST_SHARE = 0.2


def _examples(path: Path, named: Label, name: str, _: np.random.Generator) -> list[Example]:
    lines = [(n, line) for n, line in enumerate(read_bytes(path, 200).splitlines(), 1) if line.strip()]
    first_test = len(lines) - round(len(lines) * _TEST_SHARE)
    tests = round(_MOST * _TEST_SHARE)
    examples = []
    for index in (*range(first_test)[: _MOST - tests], *range(first_test, len(lines))[-tests:]):
        number, line = lines[index]
        try:
            ink = np.array(json.loads(line), float).reshape(_SIDE, _SIDE)
        except (ValueError, TypeError) as error:
            raise BadInput(f"{path}, line {number}, is not a list of {_SIDE * _SIDE} numbers.") from error
        image = Image.fromarray(np.round(255 * (1 - np.nan_to_num(ink).clip(0, 1))).astype(np.uint8))
        key, sketches = f"{name}/{number}", (encode(image, "PNG"),)
        examples.append(
            Example(
                key,
                key,
                "doodle",
                named.kind,
                "train" if index < first_test else "test",
                sketches=sketches,
                nouns=named.nouns,
            )
        )
    return examples


def doodle_job(path: Path) -> ExampleSource:
    named = label(path.stem) or Label(UNKNOWN, (path.stem.replace("_", " "),))
    return ExampleSource("doodle", named.kind, f"doodle/{path.stem}", partial(_examples, path, named))
