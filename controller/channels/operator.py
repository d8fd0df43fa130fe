"""The operator's routes."""

from collections.abc import Sequence
from typing import Literal

from fastapi import APIRouter, Depends, HTTPException
from pydantic import BaseModel, Field

from ...faults import suggest
from ...language.text import encodable
from .. import clock
from ..bot.bot import Bot
from ..dialogue.rehearsal import Rehearsal
from ..dialogue.trace import Trace
from ..memory import Utterance
from .access import Running, operator_only
from .conversations import Body, MessageText

router = APIRouter(prefix="/v1", tags=["operator"], dependencies=[Depends(operator_only)])
_LONGEST_QUOTE = 60


class TraceList(BaseModel):
    turns: list[Trace]


class RouteRequest(Body):
    text: MessageText
    history: list[Utterance] | None = Field(None, max_length=1000)


class Route(BaseModel):
    decision: Literal["answer", "clarify", "decline"]
    answerer: str | None
    corrected: str
    confidence: float
    llm_calls: int
    why: str


@router.get("/conversations/{id}/turns")
async def list_turns(id: str, assistant: Running) -> TraceList:
    """The traces of the latest turns, oldest first."""
    return TraceList(turns=await assistant.traces(id))


@router.post("/route")
async def route(body: RouteRequest, assistant: Running) -> Route:
    """What a real turn would decide. It calls no answerer and stores nothing."""
    history = body.history or []
    check_answerers(history, assistant.bot)
    outcome = await Rehearsal(assistant.manager, history).turn(body.text, clock.now(), until="choice")
    trace = outcome.trace
    if trace.error:
        raise HTTPException(500, "The turn failed. The server's log says where.")
    found = trace.model_dump(include={"decision", "answerer", "corrected", "confidence"})
    return Route(**found, llm_calls=len(trace.llm_calls), why=outcome.why)


def check_answerers(history: Sequence[Utterance], bot: Bot, answerer: str | None = None) -> None:
    named = {f"history.{index}.answerer": said.answerer for index, said in enumerate(history)}
    named["answerer"] = answerer
    for field, name in named.items():
        if name is not None and name not in bot.members:
            name = encodable(name[:_LONGEST_QUOTE])
            raise HTTPException(422, f"{field}: There is no '{name}'. {suggest(name, bot.members)}")
