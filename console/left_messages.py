"""The messages that visitors left for a person, until someone has dealt with them."""

from datetime import datetime

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from ..answerers.requests import Erase, Expect, Write
from ..controller.channels.access import Running, SignedIn
from ..controller.dialogue.rules.handing_off import HANDLED_MESSAGES, LEFT_MESSAGES, MESSAGES

router = APIRouter(prefix="/handoffs/messages")
_SHOWN = 100


class LeftMessage(BaseModel):
    id: str
    time: datetime
    values: dict[str, str]
    conversation: str | None = Field(None, description="Earlier versions did not note it.")


class LeftMessages(BaseModel):
    total: int
    messages: list[LeftMessage]


@router.get("")
async def list_left_messages(assistant: Running) -> LeftMessages:
    """The newest 100 that are not done."""
    stored = await assistant.records.all(MESSAGES, LEFT_MESSAGES)
    messages = [LeftMessage(id=key, **record) for key, record in stored.items()]
    messages.sort(key=lambda message: message.time)
    messages.reverse()
    return LeftMessages(total=len(messages), messages=messages[:_SHOWN])


@router.post("/{id}/done", status_code=204)
async def mark_as_done(id: str, assistant: Running, person: SignedIn) -> None:
    """The message stays among the records, with the name of who dealt with it."""
    if record := await assistant.records.get(MESSAGES, LEFT_MESSAGES, id):
        handled = {**record, "values": {**record["values"], "done by": person.name}}
        move = Expect(LEFT_MESSAGES, id, [record]), Erase(LEFT_MESSAGES, id), Write(HANDLED_MESSAGES, id, handled)
        if await assistant.records.change([(MESSAGES, request) for request in move]):
            return
    raise HTTPException(404, "No such message is waiting. Someone may have dealt with it.")
