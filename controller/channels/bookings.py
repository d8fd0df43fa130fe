"""A visitor's routes to their seats, and the operator's to bookings whose row is gone."""

from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query
from pydantic import BaseModel

from ...answerers.requests import Request
from ...answerers.reservations import BoxOffice, Destination, MoveError, Reservation
from ...faults import suggest
from ...language.values.masking import MASK
from ..assistant import Assistant
from ..memory import Memory
from .access import OwnConversation, Running, operator_only
from .conversations import Body

_visitor = APIRouter(prefix="/v1/conversations/{id}/bookings", tags=["visitor"])
_operator = APIRouter(prefix="/v1/orphans", tags=["operator"], dependencies=[Depends(operator_only)])
_CHANGED = "A booking changed meanwhile, so nothing was done. Try again."


class HeldBooking(BaseModel):
    answerer: str
    title: str
    seats: int


class Orphan(HeldBooking):
    id: str
    values: dict[str, Any]


class MoveRequest(Body):
    table: str
    row: str


@_visitor.get("")
async def list_bookings(conversation: OwnConversation, assistant: Running) -> dict[str, list[HeldBooking]]:
    """The visitor's bookings that are still to come."""
    held = await assistant.bookings.held(await _memory(assistant, conversation))
    return {"bookings": [HeldBooking(answerer=name, title=each.title, seats=each.seats) for name, each in held]}


@_visitor.delete("", status_code=204)
async def release_bookings(conversation: OwnConversation, assistant: Running) -> None:
    """Cancels all of the visitor's bookings that are still to come."""
    if not await assistant.bookings.release(await _memory(assistant, conversation)):
        raise HTTPException(409, _CHANGED)


@_operator.get("")
async def list_orphans(assistant: Running) -> dict[str, list[Orphan]]:
    """The bookings still to come whose row has left its table."""
    orphans = []
    for name, member in assistant.bot.members.items():
        office = assistant.bookings.offices.get(name)
        if office is None:
            continue
        hidden = member.offer.hidden_columns
        for each in await office.orphans(assistant.bookings.context()):
            values = {field: MASK if field in hidden else value for field, value in each.values.items()}
            orphans.append(Orphan(answerer=name, id=each.id, title=each.title, seats=each.seats, values=values))
    return {"orphans": orphans}


@_operator.get("/{answerer}/destinations")
async def list_destinations(
    answerer: str, assistant: Running, like: Annotated[str, Query(max_length=200)] = ""
) -> dict[str, Sequence[Destination]]:
    """Rows that are open for booking, those whose names are most like `like` first."""
    return {"destinations": await _office(assistant, answerer).destinations(assistant.bookings.context(), like)}


@_operator.post("/{answerer}/{id}/move", status_code=204)
async def move_orphan(answerer: str, id: str, body: MoveRequest, assistant: Running) -> None:
    office = _office(assistant, answerer)
    orphan = await _orphan(assistant, answerer, id)
    try:
        requests = await office.move(assistant.bookings.context(), orphan, body.table, body.row)
    except MoveError as error:
        raise HTTPException(409, str(error)) from None
    await _commit(assistant, answerer, requests)


@_operator.delete("/{answerer}/{id}", status_code=204)
async def cancel_orphan(answerer: str, id: str, assistant: Running) -> None:
    orphan = await _orphan(assistant, answerer, id)
    await _commit(assistant, answerer, orphan.cancellation)


async def _memory(assistant: Assistant, conversation: str) -> Memory:
    standing = await assistant.store.standing(conversation)
    return Memory.model_validate_json(standing.memory)


def _office(assistant: Assistant, answerer: str) -> BoxOffice:
    offices = assistant.bookings.offices
    if answerer not in offices:
        raise HTTPException(404, f"No answerer of that name takes bookings. {suggest(answerer, offices)}".strip())
    return offices[answerer]


async def _orphan(assistant: Assistant, answerer: str, orphan_id: str) -> Reservation:
    for orphan in await _office(assistant, answerer).orphans(assistant.bookings.context()):
        if orphan.id == orphan_id:
            return orphan
    raise HTTPException(404, "There is no such booking, or its row is back in the table.")


async def _commit(assistant: Assistant, answerer: str, requests: Sequence[Request]) -> None:
    if not await assistant.bookings.commit(answerer, requests):
        raise HTTPException(409, _CHANGED)


router = APIRouter()
router.include_router(_visitor)
router.include_router(_operator)
