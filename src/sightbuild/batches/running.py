"""Planning a batch: the networks run here on many prompts at once, and the searches in workers."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild import progress
from sightbuild.batches.batch_file import Request
from sightbuild.batches.workers import in_parallel
from sightbuild.errors import SightbuildError
from sightbuild.files import write_files
from sightbuild.options import PlanOptions
from sightbuild.planning.imagined import Encoded, draw_all
from sightbuild.planning.subject import Subject
from sightbuild.sources import prompt
from sightbuild.sources.registry import source_for
from sightbuild.sources.source import Tools

RESULT, RESULTS = "result.json", "results.jsonl"
CHUNK = 16  # Prompts that go through the networks together.

Result = dict[str, Any]


@dataclass
class Task:
    """A request for a worker. It may come already understood, with its generator as that left it."""

    request: Request
    subject: Subject | None = None
    rng: np.random.Generator | None = None


Outcome = tuple[Request, Result, dict[Path, bytes]]


def run_batch(
    requests: Sequence[Request], output: Path, jobs: int, tools: Tools, work: Callable[[Task], Outcome]
) -> list[Result]:
    """Do `work` for each request that has no folder in `output` yet, and give a row for each request."""
    distinct = list({request.name: request for request in requests}.values())
    results = {each.name: found for each in distinct if (found := _earlier(output / each.name))}
    tasks, jobs = _tasks(distinct, set(results), tools), min(jobs, len(distinct) - len(results))
    outcomes = in_parallel(work, tasks, jobs, CHUNK) if jobs > 1 else (work(task) for task in tasks)
    with closing(outcomes):
        progress.report(f"Planned {len(results)} of {len(distinct)}")
        for request, result, files in outcomes:
            folder = output / request.name
            if files:  # The result is moved into place last, so it marks a whole folder.
                files[Path(RESULT)] = json.dumps(result).encode()
                write_files({folder / name: data for name, data in files.items()})
            results[request.name] = result | ({"folder": str(folder), "resumed": False} if files else {})
            progress.report(f"Planned {len(results)} of {len(distinct)}")
    rows = [{"line": each.line, "text": each.options.get("text"), **results[each.name]} for each in requests]
    write_files({output / RESULTS: "".join(json.dumps(row) + "\n" for row in rows).encode()})
    return rows


def _earlier(folder: Path) -> Result | None:
    from sightbuild.exports import FOLDER_FILES

    with suppress(OSError, ValueError, TypeError):
        if all((folder / name).is_file() for name in FOLDER_FILES):
            return json.loads((folder / RESULT).read_bytes()) | {"folder": str(folder), "resumed": True}
    return None


def _tasks(requests: list[Request], done: set[str], tools: Tools) -> Iterator[Task]:
    """A chunk is always drawn whole, so that rounding is the same however often the run was stopped."""
    for start in range(0, len(requests), CHUNK):
        chunk = requests[start : start + CHUNK]
        if done.issuperset(request.name for request in chunk):
            continue
        tasks = [_understood(request, tools) for request in chunk]
        encoded = [(task, task.subject, task.rng) for task in tasks if isinstance(task.subject, Encoded)]
        drawn = draw_all([subject for _, subject, _ in encoded], [rng for _, _, rng in encoded if rng])
        for (task, _, _), subject in zip(encoded, drawn, strict=True):
            task.subject = subject
        yield from (task for task in tasks if task.request.name not in done)


def _understood(request: Request, tools: Tools) -> Task:
    """Words and pictures are understood here, so that the workers need not each load the networks."""
    with suppress(SightbuildError), progress.listening(lambda *_: None):  # The worker says what is wrong.
        options = PlanOptions(**request.options)
        if source_for(options) is prompt.SOURCE and options.chosen_proposal != "learned":
            return Task(request, prompt.understand(options, tools), np.random.default_rng(options.seed))
    return Task(request)
