"""Answering a benchmark into a file, a line a question, so that a run can be read and resumed."""

import json
import sys
import time
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from sightbuild.datasets.benchmarks.answering import Asker, BadRow
from sightbuild.datasets.benchmarks.controls import swapped
from sightbuild.datasets.benchmarks.items import Benchmark, Item, Picture
from sightbuild.datasets.benchmarks.readers import LIMIT_MB
from sightbuild.errors import BadInput
from sightbuild.files import read_bytes, write_files
from sightbuild.models.perception.adapter import WEIGHTS
from sightbuild.scenes.cache import digest

Record = dict[str, Any]
_START = b'{"key": '
_REPORT_SECONDS = 15


def run_key(asker: Asker) -> str:
    """A digest of the settings and the models."""
    observer = asker.observer
    weights = observer.adapter and sha256(read_bytes(observer.adapter.folder / WEIGHTS, LIMIT_MB)).digest()
    return digest(asker.setup, observer.sources, weights)


def answer_all(
    asker: Asker, benchmark: Benchmark, items: Sequence[Item], path: Path
) -> tuple[list[tuple[Item, Record]], list[str]]:
    """Each item with its record, and the causes for those skipped. What `path` holds is not asked again."""
    run, known = digest(run_key(asker), _source_key()), _earlier(path)
    shown = swapped(benchmark, items, asker.setup)
    answered, skipped, reported = [], [], time.monotonic()
    for number, item in enumerate(shown, 1):
        try:
            key = digest(run, item.id, item.question, item.answer, *_fingerprints(item))
            if key not in known:
                known[key] = {"key": key, **asker.record(item, benchmark.format), "answer": item.answer}
                _append(path, known[key])
            answered.append((item, known[key]))
        except BadRow as error:
            skipped.append(f"{item.id}: {error}")
        if time.monotonic() - reported > _REPORT_SECONDS:
            print(f"question {number}/{len(items)}", file=sys.stderr)
            reported = time.monotonic()
    return answered, skipped


def read_scores(path: Path) -> dict[str, bool]:
    """Whether each question in a file of replies was answered rightly, by its id."""
    records = _records(read_bytes(path, LIMIT_MB).rpartition(b"\n")[0], path).values()
    try:
        scores = {record["id"]: bool(record["right"]) for record in records}
    except (KeyError, TypeError) as error:
        raise _foreign(path) from error
    if len(scores) < len(records):
        raise BadInput(f"{path} holds the replies of more than one run. Give each run a file of its own.")
    return scores


def _fingerprints(item: Item) -> list[str]:
    """Those of the pictures, and of a scan's other files, which may differ while the pictures do not."""
    scan = [Picture(path) for path in sorted(item.scan.rglob("*.*"))] if item.scan else []
    try:
        own = [picture.fingerprint for picture in (*item.pictures, *scan)]
    except BadInput as error:
        raise BadRow(str(error).rstrip(".")) from error
    return own + _fingerprints(item.measured) if item.measured else own


@cache
def _source_key() -> str:
    """A digest of the answering code, so that answers from before a change to it are not reused."""
    package = Path(__file__).parents[2]
    parts = ("reasoning", "language", "scenes", "datasets/benchmarks", "models/perception")
    return digest(*(file.read_bytes() for part in parts for file in sorted((package / part).rglob("*.py"))))


def _earlier(path: Path) -> dict[str, Record]:
    """The records in the file. A last line that an interruption cut short is taken off."""
    data = read_bytes(path, LIMIT_MB, replaceable=True) if path.exists() else b""
    whole, newline, cut = data.rpartition(b"\n")
    if not (cut.startswith(_START) or _START.startswith(cut)):
        raise _foreign(path)
    records = _records(whole, path)
    if cut or not data:
        write_files({path: whole + newline})
    return records


def _records(lines: bytes, path: Path) -> dict[str, Record]:
    try:
        return {record["key"]: record for record in map(json.loads, filter(None, lines.splitlines()))}
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise _foreign(path) from error


def _foreign(path: Path) -> BadInput:
    return BadInput(f"{path} is not a file of replies from sightbuild. Choose another name.")


def _append(path: Path, record: Record) -> None:
    try:
        with path.open("a", encoding="utf-8") as file:
            file.write(json.dumps(record) + "\n")
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}. Run again to go on.") from error
