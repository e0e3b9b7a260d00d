"""Planning a batch: the networks run here on many prompts at once, and the searches in workers."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from sightbuild import exports, formats, progress
from sightbuild.batches.batch_file import BatchLine
from sightbuild.batches.combined import combine
from sightbuild.batches.workers import in_parallel
from sightbuild.bricks import Build
from sightbuild.bricks.inventory import Inventory, without
from sightbuild.errors import SightbuildError
from sightbuild.files import check_not_input, write_files
from sightbuild.folders import OutputFolder
from sightbuild.options import PlanOptions
from sightbuild.planning.imagined import Encoded, draw_all
from sightbuild.planning.subject import Subject
from sightbuild.sources.registry import source_for, understand
from sightbuild.sources.source import Tools

RESULT, RESULTS = "result.json", "results.jsonl"
CHUNK = 16  # Prompts that go through the networks together.

Result = dict[str, Any]


@dataclass
class Task:
    """A request for a worker. It may come already understood, with its generator as that left it.

    `stock` is what earlier plans have left of its inventory.
    """

    request: BatchLine
    subject: Subject | None = None
    rng: np.random.Generator | None = None
    stock: Inventory | None = None


Outcome = tuple[BatchLine, Result, dict[Path, bytes]]
Work = Callable[[Task], Outcome]


def run_batch(
    requests: Sequence[BatchLine],
    output: Path,
    inputs: list[Path],
    combined: list[Path],
    jobs: int,
    tools: Tools,
    work: Work,
) -> list[Result]:
    """Do `work` for each request that has no folder in `output` yet, and give a row for each request.

    `inputs` are never replaced. Each of the `combined` files is written for all the plans together.
    """
    distinct = {request.name: request for request in requests}
    with OutputFolder(output, "batch", inputs=inputs, keep=distinct, markers=[f"*/{RESULT}"]) as folder:
        results = {name: found for name in distinct if (found := _earlier(output / name))}
        free = [each for each in distinct.values() if "inventory" not in each.options]
        limited = [each for each in distinct.values() if "inventory" in each.options]
        tasks, jobs = _tasks(free, set(results), tools), min(jobs, sum(r.name not in results for r in free))
        outcomes = in_parallel(work, tasks, jobs, CHUNK) if jobs > 1 else (work(task) for task in tasks)
        with closing(outcomes):
            progress.report(f"Planned {len(results)} of {len(distinct)}")
            for request, result, files in chain(outcomes, _from_inventories(limited, output, results, work)):
                own = output / request.name
                if files:  # The result is moved into place last, so it marks a whole folder.
                    files[Path(RESULT)] = json.dumps(result).encode()
                    folder.write({own / name: data for name, data in files.items()})
                results[request.name] = result | ({"folder": str(own), "resumed": False} if files else {})
                progress.report(f"Planned {len(results)} of {len(distinct)}")
        rows = [_asked(request) | results[request.name] for request in requests]
        folder.write({output / RESULTS: "".join(json.dumps(row) + "\n" for row in rows).encode()})
        if planned := [Path(row["folder"]) for row in rows if "folder" in row]:
            files = {target: combine(target, map(stored_build, planned)) for target in combined}
            inside = {
                output / path.name: files.pop(path)
                for path in combined
                if path.parent.resolve() == output.resolve()
            }
            check_not_input(files, inputs)
            folder.write(inside)
            write_files(files)
    return rows


def _asked(request: BatchLine) -> Result:
    owner = {"name": request.owner} if request.owner else {}
    return {"line": request.line, **owner, "text": request.options.get("text")}


def stored_build(folder: Path) -> Build:
    return formats.read_build(folder / "plan.json")


def _earlier(folder: Path) -> Result | None:
    with suppress(OSError, ValueError, TypeError):
        if all((folder / name).is_file() for name in exports.FOLDER_FILES):
            return json.loads((folder / RESULT).read_bytes()) | {"folder": str(folder), "resumed": True}
    return None


def _from_inventories(
    requests: list[BatchLine], output: Path, results: dict[str, Result], work: Work
) -> Iterator[Outcome]:
    """Plan in turn, each from what the finished models have left of its inventory.

    The caller stores each outcome in `results` and `output` before it asks for the next.
    """
    left: dict[Path, Inventory] = {}
    for request in sorted(requests, key=lambda each: each.name not in results):
        box = Path(request.options["inventory"]).resolve()
        if box not in left:
            with suppress(SightbuildError):  # Planning says what is wrong.
                left[box] = PlanOptions(**request.options).stock
        if request.name not in results:
            yield work(Task(request, stock=left.get(box)))
        if "folder" in results[request.name] and box in left:
            left[box] = without(left[box], stored_build(output / request.name))


def _tasks(requests: list[BatchLine], done: set[str], tools: Tools) -> Iterator[Task]:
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


def _understood(request: BatchLine, tools: Tools) -> Task:
    """Words and pictures are understood here, so that the workers need not each load the networks."""
    with suppress(SightbuildError), progress.listening(lambda *_: None):  # The worker says what is wrong.
        options = PlanOptions(**request.options)
        if source_for(options).uses_networks and options.chosen_proposal != "learned":
            return Task(request, understand(options, tools), np.random.default_rng(options.seed))
    return Task(request)
