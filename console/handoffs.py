"""An operator takes over a conversation, replies, and hands it back."""

from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Query
from pydantic import Field

from ..controller import clock
from ..controller.channels.access import Running
from ..controller.channels.conversations import Body, Text
from ..controller.dialogue.memory import Memory
from ..controller.messages import Pending
from ..controller.store.conversations import Sender
from .conversations import Found, search

router = APIRouter()
_PRESENT_SECONDS = 90
"""A browser runs a hidden tab's timers once a minute."""


class Action(Body):
    action: Literal["take", "reply", "release"]
    text: Text | None = None
    client_id: str | None = Field(None, min_length=1, max_length=200)


@router.get("/handoffs")
async def list_handoffs(assistant: Running, offset: Annotated[int, Query(ge=0, le=10**9)] = 0) -> Found:
    """The conversations that wait for a person, or have one."""
    return await search(assistant.database, ["handoffs"], offset, 200)


@router.put("/presence/{operator}", status_code=204)
async def be_available(operator: str, assistant: Running) -> None:
    """For 90 seconds, visitors who ask for a person are told that one is coming. `operator` is any name."""
    key, now = assistant.database.key("staffed"), (await assistant.database.redis.time())[0]
    async with assistant.database.redis.pipeline() as steps:
        await steps.zadd(key, {operator: 1000 * (now + _PRESENT_SECONDS)}).expire(key, _PRESENT_SECONDS).execute()


@router.delete("/presence/{operator}", status_code=204)
async def be_away(operator: str, assistant: Running) -> None:
    await assistant.database.redis.zrem(assistant.database.key("staffed"), operator)


@router.post("/conversations/{id}/handoff", status_code=202)
async def hand_off(id: str, body: Action, assistant: Running) -> None:
    """It takes its place in the conversation's order of turns. A reply also takes over."""
    if (body.action == "reply") != (body.text is not None):
        raise HTTPException(422, "text: A reply needs one, and the other actions take none.")
    await assistant.store.authorize(id, None)
    if not Memory.model_validate_json((await assistant.store.standing(id)).memory).reachable:
        raise HTTPException(409, "This visitor's client gets only replies to its own requests.")
    event = Pending(kind=body.action, time=clock.now(), text=body.text or "")
    await assistant.store.accept(id, event.model_dump_json(), Sender(body.client_id and f"operator {body.client_id}"))
