"""Answers the visitor's moves: the answerer chooses the engine's moves, and they are carried out here."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ...language.acts import Act
from ...language.offload import in_tables_lane
from ...language.values.aspects import is_asked
from ...tables.moves import Decision, Move
from ...tables.notes import Heard
from ..contract import Reply, Return, Step
from .exchange import Exchange
from .wording import Wording, joined


async def tell(exchange: Exchange, moves: Sequence[Move], heard: Heard | None = None) -> Step:
    decision = await in_tables_lane(exchange.choose, moves)
    columns = exchange.table.columns
    row = exchange.row
    wording = exchange.wording([move.slot for move in moves if move.intent == "request" and move.slot in columns])
    # A plan that asks for a booking's details leaves that to the form.
    asks_for_details = any(move.intent == "request" and move.slot not in columns for move in decision.moves)
    books = asks_for_details or any(move.intent == "book" for move in decision.moves)
    if books and row is not None:
        step = await _book(exchange, row, decision, wording)
    else:
        step = Step([await _reply(exchange, decision, wording, heard or Heard())])
    return replace(step, note=exchange.explain(decision), detail=" ".join(decision.base))


async def _book(exchange: Exchange, row: int, decision: Decision, wording: Wording) -> Step:
    search = exchange.memory.search
    search.booked = ""  # until the seats are taken
    search.wants_booking = False
    informing = [move for move in decision.moves if move.intent == "inform"]
    told = joined([*_as_written(decision.moves), wording.reply(informing)])
    step = await exchange.bookings().book(row, exchange.memory.seats)
    return replace(step, replies=[told, *step.replies]) if told.text else step


async def _reply(exchange: Exchange, decision: Decision, wording: Wording, heard: Heard) -> Reply:
    opening = _as_written([*takewhile(lambda move: move.intent == "say", decision.moves)])
    closing = _as_written(decision.moves[len(opening) :])
    if exchange.reading.does(Act.BOOK) and not exchange.is_bookable:
        opening.append(Reply(text=wording.say("cannot_book")))
    elif exchange.reading.does(Act.BOOK) and exchange.row is None and exchange.memory.search.listed:
        opening.append(Reply(text=wording.say("which")))
    if exchange.row is not None:
        closing += await _after_a_row(exchange, exchange.row, {move.intent for move in decision.moves}, heard)
    reply = joined([*opening, await in_tables_lane(wording.reply, decision.moves), *closing])
    return reply if reply.text else Reply(text=wording.say("anything_else"))


async def _after_a_row(exchange: Exchange, row: int, intents: set[str], heard: Heard) -> list[Reply]:
    bookings = exchange.bookings()
    parts = []
    asks_of_seats = is_asked("seats", exchange.reading.aspects)
    if asks_of_seats and exchange.is_bookable:
        parts.append(Reply(text=await bookings.seats_left(row)))
    elif heard.lacking and not heard.asked:
        parts.append(Reply(text=exchange.say("does_not_say")))
    if exchange.is_bookable and not intents.isdisjoint(("recommend", "inform", "offerbook")):
        standing = await bookings.standing(row, offers="offerbook" in intents)
        # The answer to a question on one cell has only the button.
        parts.append(standing if intents & {"recommend", "offerbook"} else Reply(text="", options=standing.options))
    if exchange.engine.explainer and "recommend" in intents and not isinstance(exchange.given, Return):
        parts.append(Reply(text="", options=(exchange.wording().option("explain", "about"),)))
    return parts


def _as_written(moves: Sequence[Move]) -> list[Reply]:
    """What an operator's plans say."""
    return [Reply(text=str(move.value)) for move in moves if move.intent == "say"]
