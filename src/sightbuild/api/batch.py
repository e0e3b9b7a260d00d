"""Planning many prompts: the networks run in batches here, and the searches in a process for each core."""

import json
import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, as_completed, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from sightbuild import progress
from sightbuild.api.plan import FOLDER_FILES
from sightbuild.api.planner import File, Planner, read_prompt, summary_of
from sightbuild.batches.batch_file import Request, read_requests
from sightbuild.bricks import colors
from sightbuild.errors import SightbuildError, check_count
from sightbuild.files import check_writable, write_files
from sightbuild.formats.library_file import read_library
from sightbuild.models.understanding import Imagined
from sightbuild.planning.settings import Settings

if TYPE_CHECKING:
    from sightbuild.models.shape.networks import Imagination

RESULT, RESULTS = "result.json", "results.jsonl"
CHUNK = 16  # Prompts that go through the networks together.
MAX_JOBS = 256
_GIVEN = ("shape", "scene")

Result = dict[str, Any]
Task = tuple[Request, Imagined | None]
Outcome = tuple[Request, Result, dict[Path, bytes]]


def plan_batch(
    file: File, output: File, *, jobs: int | None = None, weights: File | None = None, **options: Any
) -> list[Result]:
    """Plan each line of `file` into a folder of its own in `output`, unless an earlier run has.

    `options` are those of `Planner.plan`, for lines that do not set them. Each result has its `line`, and
    then `folder`, `resumed` and the plan's summary, or else `error`. `jobs` is by default one for each core;
    with more than one, a script must call this under `if __name__ == "__main__"`.
    """
    output = Path(output)
    check_count("jobs", jobs := _cores() if jobs is None else jobs, 1, MAX_JOBS)
    check_writable(output)
    _check_shared(options)
    requests = read_requests(Path(file), options, None if weights is None else Path(weights))
    distinct = list({request.name: request for request in requests}.values())
    results = {each.name: found for each in distinct if (found := _earlier(output / each.name))}
    tasks, jobs = _tasks(distinct, set(results)), min(jobs, len(distinct) - len(results))
    with closing(_in_parallel(tasks, jobs) if jobs > 1 else (_plan(*task) for task in tasks)) as outcomes:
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


def _check_shared(options: Mapping[str, Any]) -> None:
    """Refuse at once what would otherwise fail on every line."""
    Settings(**{key: options[key] for key in ("builder", "size", "particles", "press") if key in options})
    check_count("seed", options.get("seed", 0), 0, 2**63 - 1)
    if options.get("color") is not None:
        colors.by_name(options["color"])
    if options.get("library") is not None:
        read_library(options["library"])


def _cores() -> int:
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, 61)


def _earlier(folder: Path) -> Result | None:
    with suppress(OSError, ValueError, TypeError):
        if all((folder / name).is_file() for name in FOLDER_FILES):
            return json.loads((folder / RESULT).read_bytes()) | {"folder": str(folder), "resumed": True}
    return None


def _tasks(requests: list[Request], done: set[str]) -> Iterator[Task]:
    """A chunk is always imagined whole, so that rounding is the same however often the run was stopped."""
    models = None
    for start in range(0, len(requests), CHUNK):
        chunk = requests[start : start + CHUNK]
        if not (waiting := [request for request in chunk if request.name not in done]):
            continue
        imagined: Mapping[str, Imagined] = {}
        if prompted := [request for request in chunk if _is_imagined(request.options)]:
            from sightbuild.models.shape.networks import Imagination, best_device

            models = models or Imagination(chunk[0].weights, best_device())
            imagined = _imagine(models, prompted)
        yield from ((request, imagined.get(request.name)) for request in waiting)


def _is_imagined(options: Mapping[str, Any]) -> bool:
    plain = options.get("imagine", True) and options.get("proposal") != "learned"
    return plain and not any(key in options for key in _GIVEN)


def _imagine(models: "Imagination", requests: Sequence[Request]) -> dict[str, Imagined]:
    prompts = {}
    for request in requests:
        with suppress(SightbuildError):  # Planning it alone then says what is wrong.
            check_count("seed", seed := request.options.get("seed", 0), 0, 2**63 - 1)
            prompts[request.name] = (
                *read_prompt(request.options.get("text"), request.options.get("image")),
                seed,
            )
    return dict(zip(prompts, models.imagine_all(list(prompts.values())), strict=True))


_planner = cache(Planner)


def _plan(request: Request, imagined: Imagined | None) -> Outcome:
    planner = _planner(request.weights)
    if imagined:
        planner = Planner()
        planner.models = cast("Imagination", imagined)
    try:
        with progress.listening(lambda *_: None):  # Its stages would hide the batch's count.
            plan = planner.plan(**request.options)
            return request, summary_of(plan), plan.folder_files(Path())
    except SightbuildError as error:
        return request, {"error": str(error)}, {}


def _in_parallel(tasks: Iterator[Task], jobs: int) -> Generator[Outcome, None, None]:
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    running: set[Future[Outcome]] = set()
    try:
        for task in tasks:
            running.add(pool.submit(_plan, *task))
            done, running = wait(running, None if len(running) > jobs + CHUNK else 0, FIRST_COMPLETED)
            yield from (future.result() for future in done)
        yield from (future.result() for future in as_completed(running))
    except BrokenProcessPool as error:
        raise SightbuildError(
            "A worker was killed, perhaps for want of memory. Run it again, with fewer --jobs, to go on."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    os.environ["OMP_NUM_THREADS"] = "1"  # For PyTorch, if a line needs it: the other cores are taken.
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
