"""Speech to text, in the form of OpenAI's transcription route. No audio is stored."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field, ValidationError
from starlette.datastructures import UploadFile

from ...clients.speech.contract import AudioError, Transcriber
from ..store.limits import LimitError
from .access import OwnConversation, Running, operator_or_key
from .problems import TRY_AGAIN_SOON

router = APIRouter(prefix="/v1")
_MOST_WAITING = 4
_FILE = {"type": "object", "required": ["file"], "properties": {"file": {"type": "string", "format": "binary"}}}
# The form's schema is written out here, because FastAPI would read a declared form before it checks the token.
_FORM = {"requestBody": {"content": {"multipart/form-data": {"schema": _FILE}}}}


class _Options(BaseModel):
    language: str | None = None
    prompt: str | None = Field(None, max_length=1000)
    response_format: Literal["json", "text", "verbose_json"] = "json"


class Listener:
    def __init__(self, transcriber: Transcriber) -> None:
        self.transcriber = transcriber
        self.waiting = 0


async def _listener(request: Request) -> Listener:
    if request.app.state.listener is None:
        raise HTTPException(404, "Speech is off. Start the server with --speech.")
    return request.app.state.listener


Listening = Annotated[Listener, Depends(_listener)]


@router.post("/audio/transcriptions", tags=["OpenAI"], dependencies=[Depends(operator_or_key)], openapi_extra=_FORM)
async def transcribe(request: Request, assistant: Running, listener: Listening) -> Any:
    """Transcribes up to 60 seconds of audio. The form also takes `language`, `prompt` and `response_format`."""
    async with request.form(max_files=1, max_fields=20) as form:
        file = form.get("file")
        if not isinstance(file, UploadFile):
            raise HTTPException(422, "file: Send the audio in this field, as multipart/form-data.")
        audio = await file.read()
        fields = {name: value for name, value in form.items() if isinstance(value, str)}
    try:
        options = _Options.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise HTTPException(422, f"{first['loc'][0]}: {first['msg']}.") from None
    languages = assistant.bot.settings.languages
    if options.language and options.language not in languages:
        raise HTTPException(422, f"language: This bot speaks {' and '.join(languages)}.")
    if listener.waiting >= _MOST_WAITING:
        raise HTTPException(503, "Too many recordings are waiting. Try again.", TRY_AGAIN_SOON)
    listener.waiting += 1
    try:
        wanted = [options.language] if options.language else languages
        heard = await asyncio.to_thread(listener.transcriber.transcribe, audio, wanted, options.prompt)
    except AudioError as error:
        raise HTTPException(413 if error.is_too_long else 415, f"file: {error}") from None
    finally:
        listener.waiting -= 1
    if options.response_format == "text":
        return PlainTextResponse(heard.text)
    if options.response_format == "verbose_json":
        return {"text": heard.text, "language": heard.language, "duration": heard.seconds}
    return {"text": heard.text}


@router.post("/conversations/{id}/transcriptions", tags=["visitor"], openapi_extra=_FORM)
async def transcribe_for_a_visitor(
    conversation: OwnConversation, request: Request, assistant: Running, listener: Listening
) -> Any:
    """Transcribes audio, with a visitor's token. It counts as a message towards `messages_per_minute`."""
    limit = assistant.bot.settings.limits.messages_per_minute
    if wait := await assistant.database.run("count", conversation=conversation, limit=limit):
        raise LimitError("messages_per_minute", wait)
    return await transcribe(request, assistant, listener)
