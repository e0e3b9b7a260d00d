"""Planning many prompts from a file."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sightbuild import progress
from sightbuild.api.plan import Plan
from sightbuild.api.planner import Planner
from sightbuild.batches.batch_file import read_requests
from sightbuild.batches.combined import check_combined
from sightbuild.batches.running import Outcome, Result, Task, run_batch
from sightbuild.batches.workers import MAX_JOBS, cores
from sightbuild.errors import SightbuildError, check_count
from sightbuild.files import check_writable
from sightbuild.instructions.front import title
from sightbuild.messages import Naming, as_argument, worded
from sightbuild.options import File, PlanOptions, paths
from sightbuild.planning.building import build

if TYPE_CHECKING:
    from sightbuild.models.shape.networks import ShapeModel


def plan_batch(
    file: File,
    output: File,
    *,
    jobs: int | None = None,
    weights: File | None = None,
    combined: File | Sequence[File] | None = None,
    naming: Naming = as_argument,
    **options: Any,
) -> list[Result]:
    """Plan each line of `file` into a folder of its own in `output`, unless an earlier run has.

    `options` are those of `Planner.plan`, for lines that do not set them. Each result has its `line`, and
    then `folder`, `resumed` and the plan's summary, or else `error` and its `code`. `jobs` is by default
    one for each core; with more than one, a script must call this under `if __name__ == "__main__"`.
    `combined` names parts lists or booklets to write for all the plans together. `naming` is how notes and
    errors name options.
    """
    check_count("jobs", jobs := cores() if jobs is None else jobs, 1, MAX_JOBS)
    check_writable(Path(output))
    check_combined(targets := paths(combined))
    options = {name: value for name, value in options.items() if value is not None}
    shared = PlanOptions(**options)
    _ = shared.blocks, shared.stock  # Refuse at once what every line would.
    requests = read_requests(Path(file), options, None if weights is None else Path(weights))
    inputs = [Path(file), *filter(Path.is_file, shared.input_files)]
    return run_batch(
        requests, Path(output), inputs, targets, jobs, _BatchPlanner(weights), partial(_plan, naming)
    )


class _BatchPlanner(Planner):
    """Runs the shape model on a GPU if there is one, which pays only for many prompts at once."""

    @cached_property
    def models(self) -> "ShapeModel":
        from sightbuild.models.shape.networks import ShapeModel, best_device

        return ShapeModel(self.weights, best_device())


_planner = cache(Planner)


def _plan(naming: Naming, task: Task) -> Outcome:
    request, began = task.request, time.perf_counter()
    try:
        with progress.listening(lambda *_: None):  # Its stages would hide the batch's count.
            if task.subject and task.rng:
                built = build(task.subject, PlanOptions(**request.options), task.rng)
                plan = Plan(built, time.perf_counter() - began, task.subject.files)
            else:
                stock = {} if task.stock is None else {"inventory": task.stock}
                plan = _planner(request.weights).plan(**{**request.options, **stock})
            if request.owner:
                plan = replace(
                    plan, build=plan.build.detailed(title=f"{title(plan.build)}, for {request.owner}")
                )
            return request, plan.summary(naming), plan.folder_files(Path())
    except SightbuildError as error:
        return request, {"error": worded(error.message, naming), "code": error.code}, {}
