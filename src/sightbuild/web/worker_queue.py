"""A queue in front of one worker process.

One task at a time is what bounds memory, and a process is the only thing that can be stopped in the middle
of a solver's or a network's own code.
"""

import asyncio
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sightbuild.web.confinement import VIDEOS_ONLY
from sightbuild.web.refusals import Refused, busy

MAX_QUEUED = 24
MAX_MINUTES = 30
_NICENESS = 5
_LONGEST_LINE = 16 * 2**20

Message = dict[str, Any]


class Places:
    """Counts the requests that are waiting or running, and refuses those past the limit."""

    def __init__(self) -> None:
        self.taken = 0

    @contextmanager
    def one(self) -> Iterator[None]:
        if self.taken >= MAX_QUEUED:
            raise busy()
        self.taken += 1
        try:
            yield
        finally:
            self.taken -= 1


class Lane:
    """With `lowly`, its process gives way to the others."""

    def __init__(self, lowly: bool = False) -> None:
        self._lowly = lowly
        self.places = Places()
        self._turn = asyncio.Lock()
        self._process: asyncio.subprocess.Process | None = None

    async def run(self, task: Message, report: Callable[[Message], None]) -> Message:
        """The worker's last message. Cancelling this ends the worker, and the next task starts another."""
        async with self._turn:
            try:
                async with asyncio.timeout(60 * MAX_MINUTES):
                    return await self._exchange(task, report)
            except BaseException as error:
                await self.stop()
                if isinstance(error, TimeoutError):
                    advice = "Try a smaller size, or use the command line."
                    raise Refused(504, f"It was stopped after {MAX_MINUTES} minutes. {advice}") from error
                if isinstance(error, OSError | EOFError):
                    advice = "It may have run out of memory. Try again with something smaller."
                    raise Refused(500, f"The work stopped unexpectedly. {advice}") from error
                raise

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _exchange(self, task: Message, report: Callable[[Message], None]) -> Message:
        report({"progress": "Starting"})
        if self._process is None or self._process.returncode is not None:
            self._process = await _start()
            if self._lowly and hasattr(os, "setpriority"):
                os.setpriority(os.PRIO_PROCESS, self._process.pid, os.nice(0) + _NICENESS)
        tasks, replies = self._process.stdin, self._process.stdout
        assert tasks and replies
        tasks.write(json.dumps(task).encode() + b"\n")
        await tasks.drain()
        while "progress" in (message := json.loads(await replies.readuntil())):
            report(message)
        return message


async def _start() -> asyncio.subprocess.Process:
    """-P keeps the current folder's files from being imported. Its own session keeps Ctrl-C from it."""
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "sightbuild.web.worker"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | VIDEOS_ONLY,
        limit=_LONGEST_LINE,
        start_new_session=True,
    )
