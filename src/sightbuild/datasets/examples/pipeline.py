"""From files and folders to a folder of examples, in parallel. What is already there is not made again."""

import json
import multiprocessing
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from sightbuild.datasets.examples import catalogues, doodles, named_models, structures
from sightbuild.datasets.examples.captions import captions
from sightbuild.datasets.examples.designs import design_jobs
from sightbuild.datasets.examples.examples import (
    CAPTIONS_FILE,
    archives,
    digest,
    plans_path,
    read_archive,
    stable_hash,
    write_archive,
)
from sightbuild.datasets.examples.jobs import ExampleSource
from sightbuild.errors import BadInput
from sightbuild.files import write_files
from sightbuild.folders import locked
from sightbuild.models.shape.grid import Cells
from sightbuild.planning.proposals.geometric import tile
from sightbuild.shapes.shape import Shape

Item = TypeVar("Item")
SUFFIXES = (*structures.SUFFIXES, *named_models.SUFFIXES, catalogues.SUFFIX, doodles.SUFFIX)
CREDITS_FILE = "credits.txt"
_EXEMPLARS = 40
_REPORT_SECONDS = 10


def make_examples(
    sources: Sequence[Path], folder: Path, designs: int, particles: int, workers: int
) -> dict[str, Any]:
    """Add examples to `folder`. Returns counts of what it then holds, and why any models were skipped.

    `designs` is how many of each kind to draw from blueprints. With no `particles`, no plans are searched.
    """
    files = dict(_files(sources))
    with locked(folder):
        _check_unclaimed(folder)
        return _fill(folder, files, designs, particles, workers)


def _check_unclaimed(folder: Path) -> None:
    """Refuse to replace the captions or credits of a folder that holds no examples."""
    for path in (folder / CAPTIONS_FILE, folder / CREDITS_FILE):
        if path.exists() and not archives(folder):
            raise BadInput(
                f"{path} is not from an earlier run, so it is not replaced. Choose another folder."
            )


def _fill(folder: Path, files: dict[Path, str], designs: int, particles: int, workers: int) -> dict[str, Any]:
    sets = {
        path: structures.read_structures(path) for path in files if path.suffix.lower() in structures.SUFFIXES
    }
    jobs = [*structures.structure_jobs(sets), *design_jobs(designs)]
    drawn = [doodles.doodle_job(path) for path in files if path.suffix.lower() == doodles.SUFFIX]
    skipped = _run(jobs + drawn, folder, workers)
    models = dict(_model_jobs(files, _exemplars(jobs, folder)))
    skipped += _run([job for job in models.values() if job], folder, workers)
    if particles:
        unplanned = [path for path in archives(folder) if not plans_path(path).exists()]
        _each(partial(_search, particles), unplanned, workers, "plans")
    examples = [example for path in archives(folder) for example in read_archive(path, pictures=False)]
    if not examples:
        raise BadInput(" ".join(["No example could be made. Name each model for what it is.", *skipped[:3]]))
    credits = "".join(f"{line}\n" for line in sorted({example.credit for example in examples} - {""}))
    write_files(
        {
            folder / CAPTIONS_FILE: json.dumps(captions(examples)).encode(),
            folder / CREDITS_FILE: credits.encode(),
        }
    )
    return {
        "examples": len(examples),
        "shapes": sum(example.cells is not None for example in examples),
        "origins": dict(Counter(example.origin for example in examples)),
        "splits": dict(Counter(example.split for example in examples)),
        "skipped": skipped,
        "left_out": [name for name, job in models.items() if job is None],
    }


def _files(sources: Sequence[Path]) -> Iterator[tuple[Path, str]]:
    """Each usable file, with a name that does not depend on where its source is kept."""
    for source in sources:
        paths = sorted(source.rglob("*")) if source.is_dir() else [source]
        usable = [
            p for p in paths if p.suffix.lower() in SUFFIXES and p.is_file() and not p.name.startswith("._")
        ]
        if not usable:
            cause = f"has no file that ends in {', '.join(SUFFIXES)}" if source.exists() else "does not exist"
            raise BadInput(f"{source} {cause}.")
        for path in usable:
            yield path, (source.resolve().name / path.relative_to(source)).as_posix()


def _model_jobs(
    files: dict[Path, str], exemplars: dict[str, list[Cells]]
) -> Iterator[tuple[str, ExampleSource | None]]:
    """Each model's name, and its job unless that name or its licence leaves it out."""
    for path, name in files.items():
        if path.suffix.lower() in named_models.SUFFIXES:
            yield name, named_models.model_job(path, name, exemplars)
        elif path.suffix.lower() == catalogues.SUFFIX:
            for piece in catalogues.read_catalogue(path):
                member = f"{path.name}/{piece.model}"
                yield member, named_models.model_job(piece, member, exemplars) if piece.allowed else None


def _exemplars(jobs: Sequence[ExampleSource], folder: Path) -> dict[str, list[Cells]]:
    """Some training shapes of each kind, which are known to face the front."""
    found: dict[str, list[Cells]] = defaultdict(list)
    for job in jobs:
        if len(found[job.kind]) < _EXEMPLARS and job.path(folder).exists():
            examples = read_archive(job.path(folder), pictures=False)
            found[job.kind] += [e.cells for e in examples if e.cells is not None and e.split == "train"]
    return found


def _run(jobs: Sequence[ExampleSource], folder: Path, workers: int) -> list[str]:
    waiting = [job for job in jobs if not job.path(folder).exists()]
    return _each(partial(_make, folder), waiting, workers, "examples")


def _make(folder: Path, job: ExampleSource) -> str | None:
    try:
        examples = job.run()
    except BadInput as error:
        if job.origin != "mesh":
            raise
        return str(error)  # One broken model in a downloaded pack should not stop the rest.
    write_archive(job.path(folder), examples)
    return None


def _search(particles: int, archive: Path) -> None:
    plans = {}
    for cells in (example.cells for example in read_archive(archive, pictures=False)):
        if cells is not None:
            bricks = tile(
                Shape(cells), np.random.default_rng(stable_hash(digest(cells))), particles=particles
            )
            plans[digest(cells)] = [(b.x, b.y, b.z, b.nx, b.ny) for b in bricks]
    write_files({plans_path(archive): json.dumps(plans).encode()})


def _each(work: Callable[[Item], str | None], items: Sequence[Item], workers: int, title: str) -> list[str]:
    """Do the work on every item, with progress, and gather its complaints."""
    complaints, reported = [], time.monotonic()
    with ExitStack() as stack:
        results: Iterator[str | None] = map(work, items)
        if min(workers, len(items)) > 1:
            pool = stack.enter_context(multiprocessing.get_context("spawn").Pool(min(workers, len(items))))
            results = pool.imap(work, items)
        for done, complaint in enumerate(results, 1):
            complaints += [complaint] if complaint else []
            if done == len(items) or time.monotonic() - reported > _REPORT_SECONDS:
                print(f"{title} {done}/{len(items)}", file=sys.stderr)
                reported = time.monotonic()
    return complaints
