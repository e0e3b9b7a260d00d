"""Timing features through each interface, on a small input and on one that is ten times as large."""

import os
import shutil
import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any
from unittest.mock import patch

from numba.core import event

from sightbuild import progress
from sightbuild.api.planner import Planner
from sightbuild.errors import SightbuildError
from sightbuild.evaluation.speed.features import FEATURES, Cases, Feature
from sightbuild.evaluation.speed.jobs import Job
from sightbuild.evaluation.speed.page import Page, served
from sightbuild.evaluation.timing import RUNS, cold, timed

INTERFACES = ("python", "command", "page")  # Python is first, since it can tell if it had to compile.
SCALES = (1, 10)
_SHORT_SECONDS = 0.5  # Work that is quicker than this is repeated.


def measure_features(
    planner: Planner, names: Sequence[str], interfaces: Collection[str], seed: int
) -> dict[str, dict[str, Any]]:
    """For each feature, its two `sizes`, their `unit`, and the two times through each of its interfaces.

    `growth` is the ratio of Python's times, and `peak_gb` the commands' memory. A failure gives an `error`.
    """
    rows = {}
    with _bench(planner, seed) as bench:
        for done, name in enumerate(names):
            progress.report(f"Timing {name}", done / len(names))
            with progress.listening(lambda *_: None):
                try:
                    rows[name] = bench.row(FEATURES[name], interfaces)
                except SightbuildError as error:
                    rows[name] = {"error": str(error)}
    return rows


@contextmanager
def _bench(planner: Planner, seed: int) -> Iterator["_Bench"]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.enter_context(
            patch.dict(os.environ, SIGHTBUILD_CACHE=str(folder / "cache"), SIGHTBUILD_TOKEN="")
        )
        yield _Bench(planner, seed, folder, stack)


class _Bench:
    """Python and the page first do a feature on another input, so that all of it is loaded when timed."""

    def __init__(self, planner: Planner, seed: int, folder: Path, stack: ExitStack) -> None:
        self._planner, self._folder, self._stack = planner, folder, stack
        self._practice = Cases(seed + 1, 1, planner, folder / "practice")
        self._cases = [Cases(seed, scale, planner, folder / f"scale-{scale}") for scale in SCALES]

    def row(self, feature: Feature, interfaces: Collection[str]) -> dict[str, Any]:
        jobs = [feature.job(cases) for cases in self._cases]
        row: dict[str, Any] = {"sizes": [job.about for job in jobs], "unit": feature.unit}
        if "python" in interfaces:
            feature.job(self._practice).in_python(self._planner, self._fresh_folder())()
            small, large = row["python"] = [self._in_python(job, feature.remembers) for job in jobs]
            row["growth"] = large / small
        if "command" in interfaces and jobs[0].arguments(self._folder):
            runs = [cold(["-m", "sightbuild", *(job.arguments(self._fresh_folder()) or ())]) for job in jobs]
            row["command"], row["peak_gb"] = ([run[key] for run in runs] for key in ("seconds", "peak_gb"))
        if "page" in interfaces and (practice := feature.job(self._practice).on_page(self._page)):
            practice()
            row["page"] = [self._on_page(job) for job in jobs]
        return row

    @cached_property
    def _page(self) -> Page:
        return self._stack.enter_context(served(self._folder / "page"))

    def _in_python(self, job: Job, once: bool) -> float:
        """The best of a few runs, if they are short. A run that had to compile does not count."""
        times: list[float] = []
        while not times or (not once and len(times) < RUNS and min(times) < _SHORT_SECONDS):
            work = job.in_python(self._planner, self._fresh_folder())
            with event.install_recorder("numba:compile") as compiled:
                seconds = timed(work)[0]
            times += [] if compiled.buffer else [seconds]
        return min(times)

    def _on_page(self, job: Job) -> float:
        self._fresh_folder()
        work = job.on_page(self._page)
        assert work
        return self._page.timed(work)

    def _fresh_folder(self) -> Path:
        """An empty folder to write in. Whatever was cached on disk is forgotten too."""
        for name in ("out", "cache"):
            shutil.rmtree(self._folder / name, ignore_errors=True)
        (self._folder / "out").mkdir()
        return self._folder / "out"
