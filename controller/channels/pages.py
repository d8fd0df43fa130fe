"""What needs no token: the widget and its page, attachments, and the API's docs."""

from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import FileResponse, HTMLResponse
from pydantic import BaseModel

from ...clients.widget.assets import demo_page, preferred_language, widget_script
from .access import Running

router = APIRouter(tags=["open"])


class About(BaseModel):
    name: str
    languages: list[str]
    speech: bool


@router.get("/v1/bot")
async def about(assistant: Running, request: Request) -> About:
    settings = assistant.bot.settings
    return About(name=settings.name, languages=list(settings.languages), speech=request.app.state.listener is not None)


@router.get("/v1/files/{answerer}/{name}", response_class=Response)
async def attachment(answerer: str, name: str, assistant: Running, language: str = "") -> Response:
    """A reply's attachment."""
    content = assistant.bot.file_of(answerer, name, language)
    if content is None:
        raise HTTPException(404, "There is no such file.")
    media_type = "text/calendar" if name.endswith(".ics") else "application/octet-stream"
    return Response(content, media_type=media_type, headers={"Content-Disposition": "attachment"})


@router.get("/", include_in_schema=False)
async def page(assistant: Running, request: Request) -> HTMLResponse:
    settings = assistant.bot.settings
    language = preferred_language(request.headers.get("accept-language", ""), settings.languages)
    return HTMLResponse(demo_page(settings.name, language), headers={"Vary": "Accept-Language"})


@router.get("/widget.js", include_in_schema=False)
async def widget(request: Request) -> Response:
    compressed = "gzip" in request.headers.get("accept-encoding", "")
    headers = {"Cache-Control": "max-age=300", "Vary": "Accept-Encoding"}
    if compressed:
        headers["Content-Encoding"] = "gzip"
    return Response(widget_script(compressed), media_type="text/javascript", headers=headers)


@router.get("/docs", include_in_schema=False)
async def docs() -> HTMLResponse:
    # Relative addresses, so that it also works under a proxy's prefix.
    return get_swagger_ui_html(
        title="Tertulia API",
        openapi_url="openapi.json",
        swagger_js_url="docs/swagger-ui-bundle.js",
        swagger_css_url="docs/swagger-ui.css",
        swagger_favicon_url="docs/favicon.png",
        swagger_ui_parameters={"validatorUrl": None},
    )


@router.get("/docs/{file}", include_in_schema=False)
async def docs_file(file: Literal["swagger-ui-bundle.js", "swagger-ui.css", "favicon.png"]) -> FileResponse:
    package = find_spec("fastapi_offline")
    assert package and package.origin
    return FileResponse(Path(package.origin).with_name("static") / file)
