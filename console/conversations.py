"""Finding a conversation, and reading it."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from ..controller.channels.access import Running
from ..controller.channels.conversations import Everything
from ..controller.channels.ratings import Given, ratings_of
from ..controller.memory import Memory
from ..controller.messages import TranscriptMessage
from ..controller.store.connection import Database
from ..controller.store.notes import FLAGS, Flag, query_terms, term
from ..controller.store.staff import Holder, Staff
from .paging import Offset

router = APIRouter(prefix="/conversations")
_PAGE = 50
_SHOWN_TURNS = 200
_MOST_MESSAGES = 10_000
_END_OF_TURN = 9999
"""A message's id is its turn and its number within the turn. No message has a higher number than this."""


class Summary(BaseModel):
    id: str
    time: datetime
    title: str
    turns: int
    handoff: str | None
    flags: list[str]


class SearchPage(BaseModel):
    conversations: list[Summary]
    next: int | None = Field(description="The offset of the next page.")
    ignored: list[str] = Field(default=[], description="Words of the query that are too common to be indexed.")


class ConversationDetail(BaseModel):
    messages: list[TranscriptMessage]
    turns: int
    ratings: Given
    handoff: str | None
    holder: Holder | None
    reachable: bool


async def search(database: Database, terms: list[str], offset: int = 0, limit: int = _PAGE) -> SearchPage:
    flags = {flag: term("flag", flag) for flag in FLAGS}
    after, *rows = await database.run("search", terms=terms, flags=flags, offset=offset, limit=limit)
    summaries = [
        Summary(
            id=id_,
            time=datetime.fromtimestamp(float(time or 0) / 1000, UTC),
            title=title or "",
            turns=turns or 0,
            handoff=handoff or None,
            flags=sorted(found),
        )
        for id_, time, title, turns, handoff, found in rows
    ]
    return SearchPage(conversations=summaries, next=after or None)


@router.get("")
async def find_conversations(
    assistant: Running,
    q: Annotated[str, Query(max_length=200, description="Words that the visitor typed.")] = "",
    flag: Flag | None = None,
    answerer: Annotated[str | None, Query(max_length=64)] = None,
    offset: Offset = 0,
) -> SearchPage:
    words, ignored = query_terms(q)
    if q.strip() and not words:
        return SearchPage(conversations=[], next=None)
    filters = [term(kind, value) for kind, value in (("flag", flag), ("answerer", answerer)) if value]
    terms = [*words, *filters] or [term("all")]
    found = await search(assistant.database, terms, offset)
    return found.model_copy(update={"ignored": ignored})


@router.get("/{id}")
async def read_conversation(id: str, assistant: Running) -> ConversationDetail:
    """With the messages of its last 200 turns."""
    await assistant.store.authorize(id, None)
    standing = await assistant.store.standing(id)
    memory = Memory.model_validate_json(standing.memory)
    [holder] = await Staff(assistant.database).holders([id])
    turns = standing.turn - 1
    last_left_out = max(turns - _SHOWN_TURNS, 0)
    return ConversationDetail(
        messages=await assistant.messages(id, f"{last_left_out}-{_END_OF_TURN}", _MOST_MESSAGES),
        turns=turns,
        ratings=await ratings_of(id, assistant),
        handoff=memory.handoff,
        holder=holder,
        reachable=memory.reachable,
    )


@router.post("/{id}/erase", status_code=204)
async def erase_for_a_visitor(id: str, assistant: Running, everything: Everything = False) -> None:
    await assistant.store.authorize(id, None)
    await assistant.erasure.of_conversation(id, everything)
