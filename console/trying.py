"""A chat on the live bot that stores nothing. Its client holds the conversation, and sends it with each message."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ..answerers.contract import Reply
from ..controller import clock
from ..controller.channels.access import Running
from ..controller.channels.conversations import Body, MessageText
from ..controller.dialogue.rehearsal import Rehearsal
from ..controller.dialogue.trace import Trace
from ..controller.memory import Memory

router = APIRouter()


class ChatSoFar(Body):
    memory: Memory
    records: list[tuple[str, str, dict[str, Any]]] = Field(description="What it would have stored.")


class TryRequest(Body):
    text: MessageText
    so_far: ChatSoFar | None = Field(None, description="From the last answer of this chat. Treat it as opaque.")


class TryResponse(BaseModel):
    replies: list[Reply]
    trace: Trace
    so_far: ChatSoFar


@router.post("/try")
async def try_a_message(body: TryRequest, assistant: Running) -> TryResponse:
    """One turn. Nothing is stored or submitted, but the LLM and outside bots are really called."""
    rehearsal = Rehearsal(assistant.manager)
    if body.so_far:
        rehearsal.resume(body.so_far.memory)
        rehearsal.records.collections.update({(owner, name): kept for owner, name, kept in body.so_far.records})
    outcome = await rehearsal.turn(body.text, clock.now())
    records = [(owner, name, kept) for (owner, name), kept in rehearsal.records.collections.items() if kept]
    so_far = ChatSoFar(memory=outcome.memory, records=records)
    return TryResponse(replies=[each.reply for each in outcome.said], trace=outcome.trace, so_far=so_far)
