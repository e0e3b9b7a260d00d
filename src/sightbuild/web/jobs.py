"""What the server keeps: uploads, jobs, and the two workers. All of it is touched from one event loop."""

import asyncio
import re
import traceback
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from sightbuild.errors import BadInput
from sightbuild.web import uploads
from sightbuild.web.downloads import DOWNLOADS
from sightbuild.web.refusals import FAULT, Refused, plainly
from sightbuild.web.schemas import EXAMPLE, Job, PlanRequest, Result, Sighting, Upload
from sightbuild.web.store import Store
from sightbuild.web.upload_kinds import Contents, contents
from sightbuild.web.worker_queue import Lane, Message, Places

KEPT_UPLOADS, KEPT_UPLOADS_MB = 64, 4096
KEPT_JOBS, KEPT_JOBS_MB = 200, 1024
_UPLOADS_AT_ONCE = 2
_RESULT: TypeAdapter[Result] = TypeAdapter(Result)

Hold = AbstractContextManager[None]


class _Order(NamedTuple):
    """A job, what it was asked, and the id of the upload that it looks at."""

    job: Job
    options: Message
    scene: str | None


class Desk:
    """Long work has one lane and downloads have another, so that a download never waits for a plan."""

    def __init__(self, root: Path) -> None:
        gone = "The server no longer has"
        self._root = root
        self._uploads = Store[Contents](
            root / "uploads", KEPT_UPLOADS, KEPT_UPLOADS_MB, f"{gone} those files. Add them again."
        )
        self._jobs = Store[_Order](
            root / "jobs", KEPT_JOBS, KEPT_JOBS_MB, f"{gone} that result. Make it again."
        )
        self._work, self._exports = Lane(), Lane()
        self._running: dict[str, asyncio.Task[None]] = {}
        self._arrivals, self._door = Places(), asyncio.Semaphore(_UPLOADS_AT_ONCE)

    async def close(self) -> None:
        await asyncio.gather(*map(self.cancel, list(self._running)))
        await asyncio.gather(self._work.stop(), self._exports.stop())

    async def upload(self, body: AsyncIterator[bytes], content_type: str | None) -> Upload:
        with self._arrivals.one():
            async with self._door:
                entry = self._uploads.add()
                with self._uploads.held(entry):
                    loose = await uploads.receive(body, content_type, entry.folder)
                    found = entry.value = await asyncio.to_thread(contents, entry.folder, loose)
        return Upload(id=entry.id, kind=found.kind, name=found.name, pictures=found.pictures)

    def plan(self, request: PlanRequest) -> Job:
        options = request.model_dump(exclude={"upload", "sighting"}, exclude_none=True)
        needs = []
        if request.sighting is not None:
            _, seen = self._jobs.get(request.sighting)
            if not isinstance(seen.job.result, Sighting):
                raise BadInput("That job found no objects. Ask about a scene first.")
            options["scene"] = seen.options
            needs += [self._upload_in_use(seen.scene)] if seen.scene else []
        if request.upload is not None:
            _, found = self._uploads.get(request.upload)
            if found.kind == "scan":
                raise BadInput("That is a scan or a video. Ask about it as a room, then pick an object.")
            paths = list(map(str, found.paths))
            options |= {"image": paths} if found.kind == "pictures" else {"shape": paths[0]}
            needs.append(self._upload_in_use(request.upload))
        return self._start("plan", options, needs)

    def look(self, scene: str, **options: Any) -> Job:
        """Answer the `question`, or find objects if there is none."""
        if scene == EXAMPLE:
            paths = [str(self._root / EXAMPLE)]
            return self._start("look", {"paths": paths, "example": True, "options": options}, [])
        _, found = self._uploads.get(scene)
        if found.kind not in ("scan", "pictures"):
            raise BadInput(f"{found.name} is a model. A room is some photos, a video or a zipped scan.")
        request = {"paths": list(map(str, found.paths)), "example": False, "options": options}
        return self._start("look", request, [self._upload_in_use(scene)], scene)

    def simulate(self, job: str, number: int) -> Job:
        plan = self.file(job, f"{number}-plan.json")
        return self._start("simulate", {"plan": str(plan)}, [self._jobs.held(self._jobs.get(job)[0])])

    def job(self, name: str) -> Job:
        return self._jobs.get(name)[1].job

    async def cancel(self, name: str) -> Job:
        """Returns once the work has stopped."""
        job = self.job(name)
        if task := self._running.get(name):
            if not task.cancelling():
                task.cancel()
            await asyncio.wait([task])
        return job

    def file(self, job: str, name: str) -> Path:
        entry, _ = self._jobs.get(job)
        if not re.fullmatch(r"[\w-]{1,40}\.(?:png|json)", name) or not (entry.folder / name).is_file():
            raise Refused(404, "This result has no such plan or file.")
        return entry.folder / name

    async def export(self, job: str, number: int, name: str) -> Path:
        plan, entry = self.file(job, f"{number}-plan.json"), self._jobs.get(job)[0]
        target = plan.with_name(f"{number}-{DOWNLOADS[name].file}")
        if not target.exists():
            task = {"task": "export", "plan": str(plan), "name": name, "target": str(target)}
            with self._exports.places.one(), self._jobs.held(entry):
                if error := (await self._exports.run(task, lambda _: None)).get("error"):
                    raise BadInput(error)
        return target

    def worded(self, message: str) -> str:
        """For the page: files go by the names that they came with, not by where the server put them."""
        return self._unrooted(plainly(message))

    def _unrooted(self, text: str) -> str:
        folder = rf"{re.escape(str(self._root))}[/\\](?:(?:uploads|jobs)[/\\]\w+([/\\])?)?"
        return re.sub(
            folder, lambda found: "" if found[1] else "The upload", text.encode(errors="replace").decode()
        )

    def _upload_in_use(self, name: str) -> Hold:
        return self._uploads.held(self._uploads.get(name)[0], writing=False)

    def _start(self, task: str, options: Message, needs: Iterable[Hold], scene: str | None = None) -> Job:
        with ExitStack() as held:
            for need in (self._work.places.one(), *needs):
                held.enter_context(need)
            entry = self._jobs.add()
            held.enter_context(self._jobs.held(entry))
            job = Job(id=entry.id, progress="Waiting for other requests to finish")
            entry.value = _Order(job, options, scene)
            release = held.pop_all()

        def finished(running: asyncio.Task[None]) -> None:
            if running.cancelled():
                job.state = "cancelled"
            elif fault := running.exception():
                traceback.print_exception(fault)
                job.state, job.error = "failed", FAULT
            job.progress, job.share = "", None
            del self._running[job.id]
            release.close()

        self._running[job.id] = asyncio.create_task(self._run(entry.folder, job, {"task": task, **options}))
        self._running[job.id].add_done_callback(finished)
        return job

    async def _run(self, folder: Path, job: Job, task: Message) -> None:
        def report(message: Message) -> None:
            job.state, job.progress, job.share = "running", message["progress"], message.get("share")

        try:
            place = {"folder": str(folder), "address": f"/api/jobs/{job.id}"}
            reply = await self._work.run(task | place, report)
        except Refused as error:
            reply = {"error": str(error)}
        if "error" in reply:
            job.state, job.error = "failed", self._unrooted(reply["error"])
            job.can_force = reply.get("code") == "unknown-kind"
        else:
            job.state, job.result = "done", _RESULT.validate_python(self._cleaned(reply["result"]))

    def _cleaned(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._cleaned(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(self._cleaned, value))
        return self._unrooted(value) if isinstance(value, str) else value
