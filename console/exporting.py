"""Copies what was taught, and the published prompts, to the bot's folder."""

import asyncio
import io
import zipfile
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from pydantic import BaseModel

from ..controller.assistant import Assistant
from ..controller.bot.loading import DEMO
from ..controller.bot.teachings import KINDS
from ..controller.channels.access import Running
from .teaching import taught

router = APIRouter()


class ExportedFiles(BaseModel):
    files: list[str]


@router.post("/export")
async def export_to_the_folder(assistant: Running) -> ExportedFiles:
    """Writes to the bot's folder on the replica that answers this."""
    files = await _files(assistant)
    folder = assistant.bot.file.parent
    if folder == DEMO:
        raise HTTPException(409, "The bundled demo is not written to. Download the files, or use `tertulia init`.")
    try:
        for name, text in files.items():
            await asyncio.to_thread(_write_whole, folder / name, text)
    except OSError as error:
        raise HTTPException(409, f"Cannot write to the bot's folder: {error.strerror}. Download the files.") from None
    return ExportedFiles(files=[*files])


@router.get("/export.zip", response_class=Response)
async def export_as_an_archive(assistant: Running) -> Response:
    files = await _files(assistant)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return Response(content.getvalue(), media_type="application/zip")


async def _files(assistant: Assistant) -> dict[str, str]:
    await assistant.live.take_prompts()
    files = {f"prompts/{name}.j2": each.source for name, each in assistant.bot.templates.items() if each.version}
    for kind in KINDS:
        lines = [each.model_dump_json(exclude_defaults=True) + "\n" for each in await taught(assistant, kind)]
        if lines or (assistant.bot.file.parent / kind.file_name()).exists():  # all of its lines may have been undone
            files[kind.file_name()] = "".join(lines)
    return files


def _write_whole(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)
