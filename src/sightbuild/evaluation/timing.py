"""Timing work in this process, and whole commands in fresh ones."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from sightbuild.errors import SightbuildError

Result = TypeVar("Result")
RUNS = 3  # A short piece of work is timed this often, and its best time is taken.
# On a single core the two clocks differ only by what other programs take, which is not ours to count.
ONE_CORE = hasattr(os, "sched_getaffinity") and len(os.sched_getaffinity(0)) == 1
clock = time.process_time if ONE_CORE else time.perf_counter
PEAK_UNIT_GB = 1e-9 if sys.platform == "darwin" else 1.024e-6  # Of `ru_maxrss`.

# A child's peak memory starts at its parent's, so a bare interpreter starts the command.
_LAUNCHER = """
import json, resource, subprocess, sys, time
began = time.perf_counter()
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([status, time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss]))
"""


def timed(work: Callable[[], Result]) -> tuple[float, Result]:
    began = clock()
    result = work()
    return clock() - began, result


def cold(arguments: Sequence[object], variables: Mapping[str, str] | None = None) -> dict[str, float]:
    """The seconds and the peak memory of `python ARGUMENTS`, with further environment `variables`."""
    command = [sys.executable, *map(str, arguments)]
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *command]
    run = subprocess.run(launch, capture_output=True, text=True, env={**os.environ, **(variables or {})})
    status, wall, cpu, peak = json.loads(run.stdout)
    if status:
        raise SightbuildError(f"{' '.join(command)} failed: {run.stderr.strip()[-300:]}")
    return {"seconds": cpu if ONE_CORE else wall, "peak_gb": peak * PEAK_UNIT_GB}
