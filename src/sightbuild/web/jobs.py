"""Long work: starting it, following it and stopping it. All of it is touched from one event loop."""

import asyncio
import re
import traceback
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from sightbuild.errors import SightbuildError
from sightbuild.web import shelf
from sightbuild.web.designs import DesignFolder
from sightbuild.web.refusals import FAULT, plainly
from sightbuild.web.schemas import Job, Result
from sightbuild.web.store import Store, StoredEntry
from sightbuild.web.worker_queue import Lane, Message

KEPT_JOBS, KEPT_JOBS_MB = 200, 1024
_RESULT: TypeAdapter[Result] = TypeAdapter(Result)

Hold = AbstractContextManager[None]
Keeper = Callable[[Any, Path], Result]
"""Stores a worker's result, given the job's folder, and makes the job's result. It runs in a thread."""


class Order(NamedTuple):
    """A job, what it was asked, and the id of the upload that it looks at."""

    job: Job
    options: Message
    scene: str | None = None


class Jobs:
    """Each has a temporary folder. One whose plans were kept can be had again from `designs` at any time."""

    def __init__(self, root: Path, designs: DesignFolder) -> None:
        gone = "The server no longer has that result. Make it again."
        self.store = Store[Order](root / "jobs", KEPT_JOBS, KEPT_JOBS_MB, gone)
        self._designs, self._lane = designs, Lane()
        self._running: dict[str, asyncio.Task[None]] = {}
        temporary = rf"{re.escape(str(root))}[/\\](?:(?:uploads|jobs)[/\\][\w-]+([/\\])?)?"
        kept = rf"{re.escape(str(designs.root))}[/\\][\w.-]+([/\\])(?:inputs[/\\]\w+[/\\]|[0-9a-f]+[/\\])?"
        self._folders = re.compile(f"{temporary}|{kept}")

    async def close(self) -> None:
        await asyncio.gather(*map(self._stop, list(self._running.values())))
        await self._lane.stop()

    def get(self, name: str) -> tuple[StoredEntry[Order], Order]:
        if name not in self.store and (kept := shelf.revision_of(name)):
            job = Job(id=name, state="done", result=shelf.result(self._designs, *kept))
            with self.store.held(entry := self.store.add(name)):
                entry.value = Order(job, {})
        return self.store.get(name)

    def job(self, name: str) -> Job:
        return self.get(name)[1].job

    async def cancel(self, name: str) -> Job:
        """Returns once the work has stopped."""
        job = self.job(name)
        if task := self._running.get(name):
            await self._stop(task)
        return job

    def start(
        self,
        task: Message,
        needs: Iterable[Hold] = (),
        *,
        name: str | None = None,
        scene: str | None = None,
        keep: Keeper | None = None,
    ) -> Job:
        """`needs` are held until the job ends."""
        with ExitStack() as held:
            for need in (self._lane.places.one(), *needs):
                held.enter_context(need)
            entry = self.store.add(name)
            held.enter_context(self.store.held(entry))
            job = Job(id=entry.id, progress="Waiting for other requests to finish")
            entry.value = Order(job, task, scene)
            release = held.pop_all()

        def finished(running: asyncio.Task[None]) -> None:
            if running.cancelled():
                job.state = "cancelled"
            elif isinstance(fault := running.exception(), SightbuildError):
                job.state, job.error = "failed", self.worded(fault.message)
            elif fault:
                traceback.print_exception(fault)
                job.state, job.error = "failed", FAULT
            job.progress, job.share = "", None
            del self._running[job.id]
            release.close()

        self._running[job.id] = asyncio.create_task(self._run(entry.folder, job, task, keep))
        self._running[job.id].add_done_callback(finished)
        return job

    def worded(self, message: str) -> str:
        """For the page: files go by the names that they came with, not by where the server put them."""
        text = plainly(message).encode(errors="replace").decode()
        return self._folders.sub(lambda found: "" if found[1] or found[2] else "The upload", text)

    async def _stop(self, task: asyncio.Task[None]) -> None:
        if not task.cancelling():
            task.cancel()
        await asyncio.wait([task])

    async def _run(self, folder: Path, job: Job, task: Message, keep: Keeper | None) -> None:
        def report(message: Message) -> None:
            job.state, job.progress, job.share = "running", message["progress"], message.get("share")

        place = {"folder": str(folder), "address": f"/api/jobs/{job.id}"}
        reply = self._cleaned(await self._lane.run(task | place, report))
        if "error" in reply:
            job.state, job.error, job.code = "failed", reply["error"], reply.get("code")
            job.line, job.nearest = reply.get("line"), reply.get("nearest", [])
            job.can_force = job.code == "unknown-kind"
            return
        if keep is None:
            job.result = _RESULT.validate_python(reply["result"])
        else:
            keeping = asyncio.create_task(asyncio.to_thread(keep, reply["result"], folder))
            try:
                job.result = await asyncio.shield(keeping)
            except asyncio.CancelledError:  # It is too late: a thread cannot be stopped.
                job.result = await keeping
        job.state = "done"

    def _cleaned(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._cleaned(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(self._cleaned, value))
        return self.worded(value) if isinstance(value, str) else value
