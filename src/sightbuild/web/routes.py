"""The JSON API. Every handler is `async`, since the desk belongs to the event loop."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse

from sightbuild import blueprints
from sightbuild.bricks.colors import COLORS
from sightbuild.errors import check_choice
from sightbuild.web import catalogue, shelf
from sightbuild.web.desk import Desk
from sightbuild.web.downloads import DOWNLOADS, file_name
from sightbuild.web.guard import cookie_name
from sightbuild.web.model_schemas import Model
from sightbuild.web.schemas import (
    CatalogueKind,
    Change,
    CheckRequest,
    Choices,
    DesignList,
    Job,
    LocateRequest,
    OpenedDesign,
    PlanRequest,
    QuestionRequest,
    Refusal,
    Renaming,
    Replay,
    Upload,
    VariantsRequest,
)
from sightbuild.web.uploads import MAX_UPLOAD_MB

_FILES = {"type": "array", "items": {"type": "string", "format": "binary"}}
_FORM = {"multipart/form-data": {"schema": {"type": "object", "properties": {"files": _FILES}}}}
_ANY_FILE: dict[int | str, dict[str, Any]] = {200: {"content": {"*/*": {}}}}
_BOOKLET_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"

router = APIRouter(
    prefix="/api",
    responses={
        "4XX": {"model": Refusal, "description": "Refused"},
        "5XX": {"model": Refusal, "description": "Busy (503), or the work broke off"},
    },
)


async def _desk(request: Request) -> Desk:
    return request.state.desk


OnDesk = Annotated[Desk, Depends(_desk)]


@router.post("/session", status_code=204)
async def sign_in(request: Request, response: Response) -> None:
    """Turn a bearer token into a cookie, so that a browser's pictures and links work too."""
    if token := request.state.access.token:
        response.set_cookie(cookie_name(request), token, path="/api", httponly=True, samesite="strict")


@router.get("/choices")
async def choices(desk: OnDesk) -> Choices:
    return Choices(
        colors={name: f"#{bytes(color.rgb).hex()}" for name, color in COLORS.items()},
        kinds=sorted(kind.name for kind in await asyncio.to_thread(catalogue.kinds)),
        formats=list(DOWNLOADS.values()),
        upload_bytes=MAX_UPLOAD_MB * 2**20,
        served=desk.served is not None,
    )


@router.get("/catalogue")
async def kinds() -> list[CatalogueKind]:
    """Every kind that words can ask for."""
    return await asyncio.to_thread(catalogue.kinds)


@router.get("/catalogue/{name}/picture", response_class=FileResponse, responses=_ANY_FILE)
async def kind_picture(name: str, desk: OnDesk) -> FileResponse:
    return FileResponse(await desk.gallery.picture(name), headers={"Cache-Control": "private, max-age=3600"})


@router.get("/guide", response_class=PlainTextResponse)
async def guide() -> str:
    """What `sightbuild guide` prints."""
    return blueprints.guide()


@router.get("/designs")
async def designs(
    desk: OnDesk, before: str | None = None, limit: Annotated[int, Query(ge=1, le=1000)] = 24
) -> DesignList:
    """The newest kept designs, or those older than the one whose id is `before`."""
    return await asyncio.to_thread(shelf.listed, desk.designs, before, limit)


@router.get("/designs/{design}")
async def open_design(design: str, desk: OnDesk) -> OpenedDesign:
    return await asyncio.to_thread(shelf.opened, desk.designs, design)


@router.patch("/designs/{design}", status_code=204)
async def rename_design(design: str, request: Renaming, desk: OnDesk) -> None:
    await asyncio.to_thread(desk.designs.rename, design, " ".join(request.name.split()))


@router.delete("/designs/{design}", status_code=204)
async def delete_design(design: str, desk: OnDesk) -> None:
    """Delete it for good, with all its versions and the files that it was made from."""
    await asyncio.to_thread(desk.designs.delete, design)


@router.post("/designs/{design}/variants", status_code=202)
async def more_variants(design: str, request: VariantsRequest, desk: OnDesk) -> Job:
    """Start adding variants of the design's first request. The job's result is `Designs`."""
    return desk.vary(design, request.variants)


@router.post("/uploads", status_code=201, openapi_extra={"requestBody": {"required": True, "content": _FORM}})
async def upload(request: Request, desk: OnDesk) -> Upload:
    """Send pictures, a model with its materials, a video, a scan's files, or a zip of any of those."""
    return await desk.upload(request.stream(), request.headers.get("content-type"))


@router.post("/plans", status_code=202)
async def plan(request: PlanRequest, desk: OnDesk) -> Job:
    """Start planning. The job's result is `Designs`, which are kept as a new design."""
    return desk.plan(request)


@router.post("/checks", status_code=202)
async def check(request: CheckRequest, desk: OnDesk) -> Job:
    """Start judging a brick file as it is. The job's result is a `Verdict`."""
    return desk.check(request)


@router.post("/answers", status_code=202)
async def ask(request: QuestionRequest, desk: OnDesk) -> Job:
    """Start answering a question about a scene. The job's result is a `Sighting`."""
    return desk.look(**request.model_dump())


@router.post("/objects", status_code=202)
async def locate(request: LocateRequest, desk: OnDesk) -> Job:
    """Start finding objects in a scene. The job's result is a `Sighting`."""
    return desk.look(**request.model_dump())


@router.get("/jobs/{job}")
async def progress(job: str, desk: OnDesk) -> Job:
    return desk.jobs.job(job)


@router.delete("/jobs/{job}")
async def cancel(job: str, desk: OnDesk) -> Job:
    """Stop the work, and answer once it has stopped. A job that has ended is left as it is."""
    return await desk.jobs.cancel(job)


@router.get("/jobs/{job}/files/{name}", response_class=FileResponse, responses=_ANY_FILE)
async def result_file(job: str, name: str, desk: OnDesk) -> FileResponse:
    """A picture that the job's result names."""
    return FileResponse(desk.file(job, name))


@router.get("/jobs/{job}/replay", response_model=Replay)
async def replay(job: str, desk: OnDesk) -> FileResponse:
    return FileResponse(desk.file(job, "replay.json"))


@router.get("/jobs/{job}/plans/{number}/model", response_model=Model)
async def model(job: str, number: int, desk: OnDesk) -> FileResponse:
    return FileResponse(await desk.model(job, number))


@router.get("/jobs/{job}/plans/{number}/files/{name}", response_class=FileResponse, responses=_ANY_FILE)
async def download(job: str, number: int, name: str, desk: OnDesk) -> FileResponse:
    """The plan in one of the formats that /api/choices lists."""
    check_choice("format", name, DOWNLOADS)
    return FileResponse(
        await desk.export(job, number, name),
        media_type=DOWNLOADS[name].media_type,
        filename=file_name(desk.name_of(job), name),
        content_disposition_type="inline" if name == "html" else "attachment",
        headers={"Content-Security-Policy": _BOOKLET_POLICY},
    )


@router.post("/jobs/{job}/plans/{number}/changes", status_code=202)
async def change(job: str, number: int, request: Change, desk: OnDesk) -> Job:
    """Start making a new version of the plan, in the same design. The job's result is `Designs`."""
    return desk.change(job, number, request)


@router.post("/jobs/{job}/plans/{number}/simulation", status_code=202)
async def simulate(job: str, number: int, desk: OnDesk) -> Job:
    """Start building the plan with the simulated arm. The job's result is a `Simulation`."""
    return desk.simulate(job, number)
