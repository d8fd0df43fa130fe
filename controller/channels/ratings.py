"""The visitor's routes to rate a reply, and the conversation."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Path
from pydantic import BaseModel, Field

from ...language.offload import offload
from ..assistant import Assistant
from ..dialogue.trace import Trace
from ..store.notes import is_a_request, to_review
from ..store.ratings import WHOLE, Ratings
from .access import OwnConversation, Running
from .conversations import Body

router = APIRouter(prefix="/v1/conversations/{id}", tags=["visitor"])


class Thumb(Body):
    rating: Literal["up", "down"] | None


class Stars(Body):
    stars: int = Field(ge=1, le=5)


class Given(BaseModel):
    replies: dict[str, str]
    stars: int | None


async def ratings_of(conversation: str, assistant: Running) -> Given:
    stored = await Ratings(assistant.database).of(conversation)
    stars = stored.pop(WHOLE, None)
    return Given(replies=stored, stars=int(stars) if stars else None)


@router.get("/ratings")
async def list_ratings(conversation: OwnConversation, assistant: Running) -> Given:
    return await ratings_of(conversation, assistant)


@router.put("/rating", status_code=204)
async def rate_conversation(body: Stars, conversation: OwnConversation, assistant: Running) -> None:
    await Ratings(assistant.database).set(conversation, WHOLE, str(body.stars), {})


@router.put("/messages/{reply}/rating", status_code=204)
async def rate_reply(
    reply: Annotated[str, Path(pattern=r"^[1-9][0-9]{0,14}-[1-9][0-9]{0,3}$")],
    body: Thumb,
    conversation: OwnConversation,
    assistant: Running,
) -> None:
    if not await assistant.store.transcript(conversation, reply, reply):
        raise HTTPException(404, "There is no such reply.")
    notes = await _notes_for_review(assistant, conversation, reply) if body.rating == "down" else {}
    await Ratings(assistant.database).set(conversation, reply, body.rating, notes)


async def _notes_for_review(assistant: Assistant, conversation: str, reply: str) -> dict[str, Any]:
    """Puts the turn of a disliked reply in Review, if its message was a request."""
    turn = int(reply.partition("-")[0])
    notes: dict[str, Any] = {}
    for stored in await assistant.store.traces(conversation, turn):
        trace = Trace.model_validate_json(stored)
        if trace.corrected and is_a_request(trace):
            ranking = await offload(assistant.bot.classifier.rank, trace.corrected)
            notes = to_review(conversation, trace, "disliked", ranking.meaning)
    return notes
