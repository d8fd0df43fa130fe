"""Rasa's REST webhook, for the clients that people already have."""

import json
from collections.abc import Iterator
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field

from ..messages import AssistantMessage
from ..store.conversations import Sender
from .access import ClientAddress, Running
from .conversations import Text
from .health import Status
from .plain import as_text

router = APIRouter(prefix="/webhooks/rest", tags=["Rasa"])
_RESTARTS = ("/restart", "/session_start")
_OPENINGS = (*_RESTARTS, "/greet", "/get_started", "/start")


class RasaMessage(BaseModel, coerce_numbers_to_str=True):
    sender: str = Field(min_length=1, max_length=200, description="Whoever knows it can go on with its conversation.")
    message: Text


@router.get("/")
async def rasa_health() -> Status:
    return Status()


@router.post("/webhook", response_model=None)
async def rasa_webhook(
    body: RasaMessage, request: Request, assistant: Running, address: ClientAddress, stream: bool = False
) -> list[dict[str, Any]] | Response:
    alias, text = f"rasa {body.sender}", body.message.strip()
    if text in _RESTARTS and (earlier := await assistant.aliases.find(alias)):
        await assistant.aliases.rename(earlier)
    conversation, _ = await assistant.open(address=address, alias=alias, reachable=False)
    _, replies = await assistant.ask(conversation, "" if text in _OPENINGS else text, Sender(address=address))
    if replies is None:
        raise HTTPException(504, "The message is stored, and has no reply yet.")
    parts = [{"recipient_id": body.sender, **p} for reply in replies for p in _parts(reply, str(request.base_url))]
    return Response("".join(f"{json.dumps(p)}\n" for p in parts), media_type="text/event-stream") if stream else parts


def _parts(reply: AssistantMessage, base_url: str) -> Iterator[dict[str, Any]]:
    text = "\n".join(line for line in as_text(reply, base_url).split("\n") if line not in reply.images)
    buttons = [{"title": option.label, "payload": option.label} for option in reply.options]
    if text or buttons:
        yield {"text": text} | ({"buttons": buttons} if buttons else {})
    yield from ({"image": image} for image in reply.images)
