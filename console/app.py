"""Adds the console to the server."""

from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.responses import FileResponse, JSONResponse, RedirectResponse, Response

from ..clients.widget.assets import markup_module
from ..controller.channels.access import operator_only
from ..controller.channels.problems import FieldError, problem
from ..faults import SetupError
from ..language.text import encodable
from . import (
    answers,
    benchmarks,
    conversations,
    drafts,
    exporting,
    handoffs,
    left_messages,
    outbox,
    overview,
    prompts,
    readings,
    review,
    sources,
    trying,
    undoing,
)

_STATIC = {file.name: file for file in (Path(__file__).parent / "static").iterdir()}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-cache",
}
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}
pages = APIRouter(include_in_schema=False)


def add_console(app: FastAPI) -> None:
    teaching = review, answers, readings, trying, undoing, sources
    staffing = handoffs, left_messages
    for routes in (overview, conversations, *staffing, *teaching, prompts, drafts, benchmarks, exporting, outbox):
        app.include_router(routes.router, prefix="/v1", tags=["operator"], dependencies=[Depends(operator_only)])
    app.include_router(pages)
    app.add_exception_handler(SetupError, _faulty)


@pages.get("/console")
async def console_page() -> FileResponse:
    """The page holds no data. Its scripts ask for the token, and send it with each request."""
    return await console_file("index.html")


@pages.get("/console/")
async def with_a_slash() -> RedirectResponse:
    return RedirectResponse("../console")  # relative, so that a proxy's prefix is kept


@pages.get("/console/markup.js")
async def markup_script() -> Response:
    return Response(markup_module(), headers=_HEADERS, media_type=_TYPES[".js"])


@pages.get("/console/{name}")
async def console_file(name: str) -> FileResponse:
    if name not in _STATIC:
        raise HTTPException(404, "There is no such file.")
    return FileResponse(_STATIC[name], headers=_HEADERS, media_type=_TYPES[_STATIC[name].suffix])


async def _faulty(request: Request, error: Exception) -> JSONResponse:
    assert isinstance(error, SetupError)
    errors = [
        FieldError(field="body", detail=encodable(f"{fault.problem} {fault.fix}"), line=fault.line)
        for fault in error.faults
    ]
    return problem(422, encodable(str(error)), errors=errors)
