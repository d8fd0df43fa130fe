"""A member of staff takes over a conversation, replies, and hands it back."""

from typing import Literal

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from ..controller import clock
from ..controller.channels.access import Running, SignedIn
from ..controller.channels.conversations import Body, MessageText
from ..controller.dialogue.rules.handing_off import LEFT_MESSAGES, MESSAGES
from ..controller.memory import Memory
from ..controller.messages import Pending
from ..controller.store.conversations import Claim, HeldError, Sender
from ..controller.store.given_up import GivenUpPosts
from ..controller.store.staff import OPERATOR, Holder, Staff
from .conversations import Summary, search
from .paging import Offset

router = APIRouter()
_PAGE = 200
_PRESENT_SECONDS = 90
"""Presence outlasts a minute, because a browser runs a hidden tab's timers only that often."""


class Action(Body):
    action: Literal["take", "reply", "release"]
    text: MessageText | None = None
    client_id: str | None = Field(None, min_length=1, max_length=200)


class Handoff(Summary):
    holder: Holder | None


class Handoffs(BaseModel):
    conversations: list[Handoff]
    next: int | None


class Waiting(BaseModel):
    visitors: int = Field(description="Who wait for a person, or for a person's reply.")
    messages: int = Field(description="Left for a person, and not done.")
    posts: int = Field(description="Given up, in the outbox.")


@router.get("/handoffs")
async def list_handoffs(assistant: Running, offset: Offset = 0) -> Handoffs:
    """The conversations that wait for a person, or have one."""
    found = await search(assistant.database, ["handoffs"], offset, _PAGE)
    holders = await Staff(assistant.database).holders([each.id for each in found.conversations])
    pairs = zip(found.conversations, holders, strict=True)
    handoffs = [Handoff(**summary.model_dump(), holder=holder) for summary, holder in pairs]
    return Handoffs(conversations=handoffs, next=found.next)


@router.get("/waiting")
async def count_what_waits(assistant: Running) -> Waiting:
    handoffs = (await search(assistant.database, ["handoffs"], 0, _PAGE)).conversations
    return Waiting(
        visitors=sum(each.handoff != "taken" for each in handoffs),
        messages=await assistant.records.count(MESSAGES, LEFT_MESSAGES),
        posts=await GivenUpPosts(assistant.database).count(),
    )


@router.put("/presence/{operator}", status_code=204)
async def be_available(operator: str, assistant: Running) -> None:
    """For 90 seconds, visitors who ask for a person are told that one is coming. `operator` is any name."""
    key = assistant.database.key("staffed")
    now, _ = await assistant.database.redis.time()
    until_ms = 1000 * (now + _PRESENT_SECONDS)
    async with assistant.database.redis.pipeline() as steps:
        steps.zadd(key, {operator: until_ms})
        steps.expire(key, _PRESENT_SECONDS)
        await steps.execute()


@router.delete("/presence/{operator}", status_code=204)
async def be_away(operator: str, assistant: Running) -> None:
    await assistant.database.redis.zrem(assistant.database.key("staffed"), operator)


@router.post("/conversations/{id}/handoff", status_code=202)
async def hand_off(id: str, body: Action, assistant: Running, person: SignedIn) -> None:
    """The action takes its place in the conversation's order of turns. A reply also takes over.

    While another has the conversation this gives a 409, except that an admin may release it.
    """
    if (body.action == "reply") != (body.text is not None):
        raise HTTPException(422, "text: A reply needs one, and the other actions take none.")
    await assistant.store.authorize(id, None)
    standing = await assistant.store.standing(id)
    if not Memory.model_validate_json(standing.memory).reachable:
        raise HTTPException(409, "This visitor's client gets only replies to its own requests.")
    name = None if person is OPERATOR else person.name  # the visitor then reads "Our team", in their language
    event = Pending(kind=body.action, time=clock.now(), text=body.text or "", by=name)
    client_id = f"{person.id} {body.client_id}" if body.client_id else None
    sender = Sender(client_id, claim=Claim(person, body.action == "release"))
    try:
        await assistant.store.accept(id, event.model_dump_json(), sender)
    except HeldError as holder:
        raise HTTPException(409, f"{holder} has this conversation. They or an admin must hand it back first.") from None
