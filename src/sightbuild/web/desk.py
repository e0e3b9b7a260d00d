"""Turning requests into work: ids become files here, and plans are sent to be kept."""

import asyncio
import re
import zlib
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypedDict

from pydantic import ValidationError

from sightbuild.errors import BadInput
from sightbuild.web import shelf, uploads
from sightbuild.web.catalogue import Gallery
from sightbuild.web.designs import Damaged, DesignFolder, Head, Revision, new_id
from sightbuild.web.downloads import DOWNLOADS
from sightbuild.web.jobs import Hold, Jobs
from sightbuild.web.refusals import Refused
from sightbuild.web.schemas import EXAMPLE, Change, CheckRequest, Designs, Job, PlanRequest, Sighting, Upload
from sightbuild.web.store import Store
from sightbuild.web.upload_kinds import Contents, contents
from sightbuild.web.worker_queue import Lane, Message, Places

KEPT_UPLOADS, KEPT_UPLOADS_MB = 64, 4096
_UPLOADS_AT_ONCE = 2
_FILE_OPTIONS = ("image", "shape", "inventory")
_NO_FILE = "This result has no such plan or file."


class Served(TypedDict):
    """The options that name a language model on a server."""

    vlm: str
    vlm_model: str | None
    timeout: float


class Desk:
    """Jobs, downloads and the gallery each have a lane, so that none waits for another."""

    def __init__(self, root: Path, designs: DesignFolder, served: Served | None) -> None:
        gone = "The server no longer has those files. Add them again."
        self._root, self.designs, self.served = root, designs, served
        self.jobs, self.gallery, self._exports = Jobs(root, designs), Gallery(), Lane()
        self._uploads = Store[Contents](root / "uploads", KEPT_UPLOADS, KEPT_UPLOADS_MB, gone)
        self._arrivals, self._door = Places(), asyncio.Semaphore(_UPLOADS_AT_ONCE)

    async def close(self) -> None:
        await asyncio.gather(self.jobs.close(), self._exports.stop(), self.gallery.lane.stop())

    async def upload(self, body: AsyncIterator[bytes], content_type: str | None) -> Upload:
        with self._arrivals.one():
            async with self._door:
                entry = self._uploads.add()
                with self._uploads.held(entry):
                    loose = await uploads.receive(body, content_type, entry.folder)
                    found = entry.value = await asyncio.to_thread(contents, entry.folder, loose)
        return Upload(id=entry.id, kind=found.kind, name=found.name, pictures=found.pictures)

    def plan(self, request: PlanRequest) -> Job:
        """Begin a design."""
        ids = [name for name in (request.upload, request.inventory_upload) if name is not None]
        given = self._given(request.upload, request.inventory_upload)
        asked = request.model_dump(exclude={"upload", "inventory_upload", "variants"}, exclude_none=True)
        options, needs = self._options(asked, {key: list(found.paths) for key, found in given.items()})
        design, revision = new_id(), new_id()

        def keep(result: Any, folder: Path) -> Designs:
            record = Revision.model_validate(result)
            names = {key: [f"{key}/{path.name}" for path in found.paths] for key, found in given.items()}
            files = {f"{key}/{name}": path for key, each in given.items() for name, path in each.files()}
            head = Head(name=record.plans[0].title, request=asked, inputs=names)
            self.designs.create(design, head, files, revision, record, folder)
            return shelf.result(self.designs, design, revision)

        task = {"task": "plan", "variants": request.variants, "earlier": [], "server": self.served, **options}
        needs += map(self._upload_in_use, ids)
        return self.jobs.start(task, needs, name=shelf.job_of(design, revision), keep=keep)

    def vary(self, design: str, count: int) -> Job:
        """Repeat the design's first request, with seeds that it has not used."""
        plans = [plan for plan in shelf.opened(self.designs, design).plans if plan.change is None]
        earlier = [str(self.file(plan.job, f"{plan.number}-plan.json")) for plan in plans]
        options, needs = self._first_request(design, earlier[0] if earlier else None)
        seed = max((plan.seed for plan in plans), default=0) + 1
        task = {"task": "plan", **options, "seed": seed, "variants": count, "earlier": earlier}
        return self._revise(design, task, needs)

    def change(self, job: str, number: int, change: Change) -> Job:
        plan = str(self.file(job, f"{number}-plan.json"))
        design, revision = self._kept(job)
        changes = [each.model_dump() for each in (*self.designs.revision(design, revision).changes, change)]
        options, needs = self._first_request(design, plan)
        return self._revise(
            design, {"task": "change", "plan": plan, "options": options, "changes": changes}, needs
        )

    def check(self, request: CheckRequest) -> Job:
        _, found = self._uploads.get(request.upload)
        if found.kind != "bricks":
            raise BadInput(f"Only a brick file can be checked, and {found.name} is not one.")
        task = {"task": "check", "path": str(found.paths[0]), "builder": request.builder}
        return self.jobs.start(task, [self._upload_in_use(request.upload)])

    def look(self, scene: str, **options: Any) -> Job:
        """Answer the `question`, or find objects if there is none."""
        if "about" in options:  # The worker's memory of "it" may be of someone else's question.
            options["about"] = options["about"] or ""
        task: Message = {
            "task": "look",
            "server": self.served,
            "example": scene == EXAMPLE,
            "options": options,
        }
        if scene == EXAMPLE:
            return self.jobs.start(task | {"paths": [str(self._root / EXAMPLE)]})
        _, found = self._uploads.get(scene)
        if found.kind not in ("scan", "pictures"):
            raise BadInput(f"{found.name} is not a room. A room is some photos, a video or a zipped scan.")
        task["paths"] = list(map(str, found.paths))
        return self.jobs.start(task, [self._upload_in_use(scene)], scene=scene)

    def simulate(self, job: str, number: int) -> Job:
        return self.jobs.start({"task": "simulate", "plan": str(self.file(job, f"{number}-plan.json"))})

    def name_of(self, job: str) -> str:
        """Of the design that the job's plans are in."""
        return self.designs.name(self._kept(job)[0])

    def file(self, job: str, name: str) -> Path:
        kept = shelf.revision_of(job)
        folder = self.designs.place(*kept) if kept else self.jobs.get(job)[0].folder
        if not re.fullmatch(r"[\w-]{1,40}\.(?:png|json)", name) or not (folder / name).is_file():
            raise Refused(404, _NO_FILE)
        return folder / name

    async def model(self, job: str, number: int) -> Path:
        return await self._derived(job, number, "model.json", {"task": "model"})

    async def export(self, job: str, number: int, name: str) -> Path:
        title = self._cover_title(job, number)
        file = f"{zlib.crc32(title.encode()):x}-{DOWNLOADS[name].file}"
        return await self._derived(job, number, file, {"task": "export", "name": name, "title": title})

    def _cover_title(self, job: str, number: int) -> str:
        """The name that the user gave the design, or else the title of this version of it."""
        (design, revision), name = self._kept(job), self.name_of(job)
        with suppress(Damaged, IndexError):
            if name == self.designs.revision(design, self.designs.ids(design)[0]).plans[0].title:
                return self.designs.revision(design, revision).plans[number - 1].title
        return name

    async def _derived(self, job: str, number: int, file: str, task: Message) -> Path:
        """A file that is made from a kept plan when it is first wanted, and lies in the job's folder."""
        plan, entry = self.file(job, f"{number}-plan.json"), self.jobs.get(job)[0]
        if not (target := entry.folder / f"{number}-{file}").exists():
            self.designs.revision(*self._kept(job))
            with self._exports.places.one(), self.jobs.store.held(entry):
                task |= {"plan": str(plan), "target": str(target)}
                if error := (await self._exports.run(task, lambda _: None)).get("error"):
                    raise BadInput(error)
        return target

    def _kept(self, job: str) -> tuple[str, str]:
        if kept := shelf.revision_of(job):
            return kept
        raise Refused(404, _NO_FILE)

    def _given(self, upload: str | None, inventory: str | None) -> dict[str, Contents]:
        """What the uploads hold, by the options that they are for."""
        given = {}
        if upload is not None:
            _, found = self._uploads.get(upload)
            if found.kind == "scan":
                raise BadInput("That is a scan or a video. Ask about it as a room, then pick an object.")
            if found.kind == "inventory":
                raise BadInput(f"{found.name} is a parts list, which gives no shape to build.")
            given["image" if found.kind == "pictures" else "shape"] = found
        if inventory is not None:
            _, given["inventory"] = self._uploads.get(inventory)
            if given["inventory"].kind != "inventory":
                raise BadInput("A parts list is a CSV file from Rebrickable, or an XML file from BrickLink.")
        return given

    def _options(self, request: Message, files: dict[str, list[Path]]) -> tuple[Message, list[Hold]]:
        """A request as the worker takes it, and what must stay while it works."""
        options, needs = dict(request), []
        for key in files.keys() & _FILE_OPTIONS:
            options[key] = list(map(str, files[key])) if key == "image" else str(files[key][0])
        if (sighting := options.pop("sighting", None)) is not None:
            _, seen = self.jobs.get(sighting)
            if not isinstance(seen.job.result, Sighting):
                raise BadInput("That job found no objects. Ask about a scene first.")
            options["scene"] = {key: seen.options[key] for key in ("example", "options", "paths")}
            needs += [self._upload_in_use(seen.scene)] if seen.scene else []
        return options, needs

    def _first_request(self, design: str, plan: str | None) -> tuple[Message, list[Hold]]:
        """Rooms are not kept, so once a copy's room is gone, the `plan` itself gives its shape."""
        try:
            stored = PlanRequest.model_validate(self.designs.head(design).request)
        except ValidationError as error:
            raise Damaged(f"The request for “{self.designs.name(design)}”", "it is damaged.") from error
        request = stored.model_dump(exclude={"upload", "inventory_upload", "variants"}, exclude_none=True)
        files = self.designs.inputs(design)
        try:
            return self._options(request, files)
        except Refused:
            if plan is None:
                raise
            request = {
                key: value for key, value in request.items() if key not in ("sighting", "object", "base")
            }
            return self._options(request, files | {"shape": [Path(plan)]})

    def _revise(self, design: str, task: Message, needs: Iterable[Hold]) -> Job:
        revision = new_id()

        def keep(result: Any, folder: Path) -> Designs:
            self.designs.add(design, revision, Revision.model_validate(result), folder)
            return shelf.result(self.designs, design, revision)

        return self.jobs.start(
            task | {"server": self.served}, needs, name=shelf.job_of(design, revision), keep=keep
        )

    def _upload_in_use(self, name: str) -> Hold:
        return self._uploads.held(self._uploads.get(name)[0], writing=False)
