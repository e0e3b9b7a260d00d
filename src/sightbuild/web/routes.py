"""The JSON API. Every handler is `async`, since the desk belongs to the event loop."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import FileResponse

from sightbuild.bricks.colors import COLORS
from sightbuild.errors import check_choice
from sightbuild.language.kinds import KINDS
from sightbuild.web.downloads import DOWNLOADS
from sightbuild.web.guard import cookie_name
from sightbuild.web.jobs import Desk
from sightbuild.web.model_schemas import Model
from sightbuild.web.schemas import (
    Choices,
    Job,
    LocateRequest,
    PlanRequest,
    QuestionRequest,
    Refusal,
    Replay,
    Upload,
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
async def choices() -> Choices:
    return Choices(
        colors={name: f"#{bytes(color.rgb).hex()}" for name, color in COLORS.items()},
        kinds=sorted(KINDS),
        formats=list(DOWNLOADS.values()),
        upload_bytes=MAX_UPLOAD_MB * 2**20,
    )


@router.post("/uploads", status_code=201, openapi_extra={"requestBody": {"required": True, "content": _FORM}})
async def upload(request: Request, desk: OnDesk) -> Upload:
    """Send pictures, a model with its materials, a video, a scan's files, or a zip of any of those."""
    return await desk.upload(request.stream(), request.headers.get("content-type"))


@router.post("/plans", status_code=202)
async def plan(request: PlanRequest, desk: OnDesk) -> Job:
    """Start planning. The job's result is `Designs`."""
    return desk.plan(request)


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
    return desk.job(job)


@router.delete("/jobs/{job}")
async def cancel(job: str, desk: OnDesk) -> Job:
    """Stop the work, and answer once it has stopped. A job that has ended is left as it is."""
    return await desk.cancel(job)


@router.get("/jobs/{job}/files/{name}", response_class=FileResponse, responses=_ANY_FILE)
async def result_file(job: str, name: str, desk: OnDesk) -> FileResponse:
    """A picture that the job's result names."""
    return FileResponse(desk.file(job, name))


@router.get("/jobs/{job}/replay", response_model=Replay)
async def replay(job: str, desk: OnDesk) -> FileResponse:
    return FileResponse(desk.file(job, "replay.json"))


@router.get("/jobs/{job}/plans/{number}/model", response_model=Model)
async def model(job: str, number: int, desk: OnDesk) -> FileResponse:
    return FileResponse(desk.file(job, f"{number}-model.json"))


@router.get("/jobs/{job}/plans/{number}/files/{name}", response_class=FileResponse, responses=_ANY_FILE)
async def download(job: str, number: int, name: str, desk: OnDesk) -> FileResponse:
    """The plan in one of the formats that /api/choices lists."""
    check_choice("format", name, DOWNLOADS)
    return FileResponse(
        await desk.export(job, number, name),
        media_type=DOWNLOADS[name].media_type,
        filename=DOWNLOADS[name].file,
        content_disposition_type="inline" if name == "html" else "attachment",
        headers={"Content-Security-Policy": _BOOKLET_POLICY},
    )


@router.post("/jobs/{job}/plans/{number}/simulation", status_code=202)
async def simulate(job: str, number: int, desk: OnDesk) -> Job:
    """Start building the plan with the simulated arm. The job's result is a `Simulation`."""
    return desk.simulate(job, number)
