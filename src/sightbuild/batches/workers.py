"""A pool of worker processes that end when their parent does."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, as_completed, wait
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from sightbuild.errors import SightbuildError
from sightbuild.messages import Message, Option

MAX_JOBS = 256
Given = TypeVar("Given")
Made = TypeVar("Made")


def cores() -> int:
    """How many workers to start by default. Windows allows a pool 61."""
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, 61)


def in_parallel(
    work: Callable[[Given], Made], tasks: Iterator[Given], jobs: int, ahead: int
) -> Generator[Made, None, None]:
    """The results in the order of their finishing. At most `ahead` tasks wait for a worker."""
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    running: set[Future[Made]] = set()
    try:
        for task in tasks:
            running.add(pool.submit(work, task))
            done, running = wait(running, None if len(running) > jobs + ahead else 0, FIRST_COMPLETED)
            yield from (future.result() for future in done)
        yield from (future.result() for future in as_completed(running))
    except BrokenProcessPool as error:
        cause, cure = (
            "A worker was killed, perhaps for want of memory.",
            "Run it again, with fewer {jobs}, to go on.",
        )
        raise SightbuildError(Message("worker-killed", cause, cure, jobs=Option("jobs"))) from error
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
