"""Reads what format 1 stored of a conversation about events."""

from dataclasses import replace
from datetime import date

from ...tables.memory import PendingBooking, TableMemory
from ...tables.search import Search
from ...tables.table import Table
from ...tables.wish import WORDS, Wish
from ..contract import Input, Pick, State

_DAYTIMES = {"morning": (None, 719), "afternoon": (720, 1079), "evening": (1080, None)}
"""The first and last minute of each, counted from midnight."""


def upgraded(state: State, table: Table) -> TableMemory:
    query = state["query"]
    keys = _keys_by_id(table)
    period = [date.fromisoformat(day).toordinal() for day in (query.get("period") or {}).values()]
    subjects = query.get("subjects") or [""]
    wanted = [f"{subject} {query.get('place', '')}".strip() for subject in subjects]
    unwanted = [*query.get("not_subjects", ()), query.get("not_place")]
    wants = {
        WORDS: Wish(tuple(filter(None, wanted)), tuple(filter(None, unwanted))),
        "date": Wish(spans=((period[0], period[1]),) if period else ()),
        "time": Wish(spans=(_DAYTIMES[query["daytime"]],) if query.get("daytime") else ()),
        "price": Wish(spans=() if query.get("max_cost") is None else ((None, query["max_cost"]),)),
    }
    focus = state.get("focus")
    booking = keys.get(state.get("booking") or "")
    search = Search(
        {} if focus else wants,
        past=query.get("past", False),
        focus=keys.get(focus or "", ""),
        listed=[keys[event] for event in state.get("page", ()) if event in keys],
        shown=state.get("shown", 0),
    )
    return TableMemory(
        table.id,
        {table.id: search},
        in_form=PendingBooking(table.id, booking) if booking else None,
    )


def upgraded_pick(given: Input, table: Table) -> Input:
    """An option that format 1 offered has the event's id."""
    if not (isinstance(given, Pick) and given.value.startswith("event:")):
        return given
    key = _keys_by_id(table).get(given.value.removeprefix("event:"), "")
    return replace(given, value=f"row:{key}")


def _keys_by_id(table: Table) -> dict[str, str]:
    return {facts.id: key for facts, key in zip(table.facts, table.keys, strict=True)}
