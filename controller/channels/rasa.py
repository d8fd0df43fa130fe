"""Rasa's REST webhook, for the clients that people already have."""

import json
import re
from collections.abc import Iterator
from typing import Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, Field

from ..assistant import Assistant
from ..messages import AssistantMessage
from ..store.conversations import Sender
from .access import ClientAddress, Running
from .conversations import MessageText
from .guessing import is_guessable
from .health import Health
from .links import public_url
from .plain import as_text


async def _require_the_channel(assistant: Running) -> None:
    if not assistant.bot.settings.channels.rasa:
        raise HTTPException(404, "Rasa's webhook is off. To turn it on, put `channels: {rasa: true}` in bot.yaml.")


router = APIRouter(prefix="/webhooks/rest", tags=["Rasa"], dependencies=[Depends(_require_the_channel)])
_RESTARTS = ("/restart", "/session_start")
_OPENINGS = (*_RESTARTS, "/greet", "/get_started", "/start")
_NAME_OR_NUMBER = re.compile(r"[@\s]|\+\d{7}")
"""A person's name, e-mail address or phone number is no secret, however long."""


class RasaMessage(BaseModel, coerce_numbers_to_str=True):
    sender: str = Field(min_length=1, max_length=200, description="Make it long and random, and keep it secret.")
    message: MessageText


@router.get("/")
async def rasa_health() -> Health:
    return Health()


@router.post("/webhook", response_model=None)
async def rasa_webhook(
    body: RasaMessage, request: Request, assistant: Running, address: ClientAddress, stream: bool = False
) -> list[dict[str, Any]] | Response:
    alias = await _alias(assistant, body.sender, address)
    text = body.message.strip()
    if text in _RESTARTS and (earlier := await assistant.aliases.find(alias)):
        await assistant.aliases.rename(earlier)
    conversation, _ = await assistant.open(address=address, alias=alias, reachable=False)
    _, replies = await assistant.ask(conversation, "" if text in _OPENINGS else text, Sender(address=address))
    if replies is None:
        raise HTTPException(504, "The message is stored, and has no reply yet.")
    base_url = public_url(request)
    parts = [{"recipient_id": body.sender, **part} for reply in replies for part in _parts(reply, base_url)]
    if not stream:
        return parts
    lines = "".join(f"{json.dumps(part)}\n" for part in parts)
    return Response(lines, media_type="text/event-stream")


async def _alias(assistant: Assistant, sender: str, address: str) -> str:
    """A sender that others might use or guess, such as "user", names a conversation only at its own address."""
    anywhere = f"rasa {sender}"
    here = f"rasa-at {address} {sender}"
    if not is_guessable(sender) and not _NAME_OR_NUMBER.search(sender):
        return anywhere
    # Earlier versions stored no address, so such a conversation belongs to the first that goes on with it.
    if not await assistant.aliases.find(here) and (earlier := await assistant.aliases.take(anywhere)):
        await assistant.aliases.rename(earlier, here)
    return here


def _parts(reply: AssistantMessage, base_url: str) -> Iterator[dict[str, Any]]:
    text = "\n".join(line for line in as_text(reply, base_url).split("\n") if line not in reply.images)
    buttons = [{"title": option.label, "payload": option.label} for option in reply.options]
    if buttons:
        yield {"text": text, "buttons": buttons}
    elif text:
        yield {"text": text}
    yield from ({"image": image} for image in reply.images)
