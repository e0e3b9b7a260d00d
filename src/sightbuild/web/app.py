"""The page and its API as one ASGI application."""

import mimetypes
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from sightbuild.errors import SightbuildError
from sightbuild.web.designs import DesignFolder
from sightbuild.web.desk import Desk, Served
from sightbuild.web.guard import Access, Guard, refusal
from sightbuild.web.refusals import FAULT, Refused
from sightbuild.web.routes import router

STATIC = Path(__file__).parent / "static"


def application(access: Access, designs: DesignFolder, served: Served | None) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Any]]:
        with tempfile.TemporaryDirectory(prefix="sightbuild-") as root:
            desk = Desk(Path(root).resolve(), designs, served)
            try:
                yield {"desk": desk, "access": access}
            finally:
                await desk.close()

    # FastAPI's own documentation pages load their scripts from other sites.
    app = FastAPI(
        title="sightbuild",
        version=version("sightbuild"),
        summary="Long work is a job: start it, then poll it until its state is done, failed or cancelled.",
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        lifespan=lifespan,
    )
    app.include_router(router)
    for kind in (SightbuildError, RequestValidationError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _explain)

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    # Windows' registry may call these plain text, which a browser will not run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", StaticFiles(directory=STATIC))
    return Guard(app, access)


def _is_unread(error: RequestValidationError) -> bool:
    """Is the fault in the body as a whole, and not in one of its keys?"""
    return any(
        fault["type"] == "json_invalid" or (fault["loc"] == ("body",) and fault["type"] != "value_error")
        for fault in error.errors()
    )


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case Refused():
            return refusal(error)
        case SightbuildError():
            status, words = 400, request.state.desk.jobs.worded(error.message)
        case RequestValidationError() if _is_unread(error):
            status, words = 400, "Send one valid JSON object, with the header Content-Type: application/json."
        case RequestValidationError():
            faults = [(str(fault["loc"][-1])[:80], fault["msg"]) for fault in error.errors()[:5]]
            status, words = 400, " ".join(f"{key!r}: {cause}." for key, cause in faults)
        case HTTPException():
            status, words = error.status_code, f"{error.detail}."
        case ClientDisconnect():
            status, words = 400, "The request was cut short."
        case _:
            status, words = 500, FAULT
    return refusal(Refused(status, words))
