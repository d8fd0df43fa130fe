"""The engine's acts. Whoever chooses among them, their values come from the table alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .search import Search
from .table import Table
from .wish import ANY, Wish


class Move(NamedTuple):
    """A visitor's `inform`, `request`, `pick`, `more`, `book` or `nobook`, or one of those that `perform` takes."""

    table: str
    intent: str
    slot: str = "none"
    value: str | Wish = ""

    def __str__(self) -> str:
        return f"{self.table}_{self.intent}({self.slot})"


@dataclass(frozen=True)
class Decision:
    moves: Sequence[Move]
    """The moves, with their values filled in."""
    base: Sequence[str] = ()
    """The beliefs that they were chosen on, if any."""
    by: Sequence[str] = ()
    """The labels of the plans that chose them."""


def take_in(table: Table, search: Search, heard: Sequence[Move]) -> None:
    """Adds the wishes among a visitor's moves to the search."""
    for move in heard:
        if move.intent == "more":
            search.focus = ""
            search.wants.pop(table.name.id, None)
        elif isinstance(move.value, Wish):
            search.wish(table, move.slot, move.value)
    search.settle(table, insisted=wished(heard))


def wished(heard: Sequence[Move]) -> list[str]:
    return [move.slot for move in heard if move.intent == "inform"]


def perform(table: Table, search: Search, move: Move, heard: Sequence[Move], page: int) -> list[Move]:
    """Fills in the move's value, and notes in the search what it shows. A list is one move for each of its rows."""
    rows = search.rows(table)
    goes_on = any(each.intent == "more" for each in heard) and search.shown < len(rows)
    first = search.shown if goes_on else 0
    if move.intent == "nooffer":
        search.doubtful, rows = search.relaxed(table, wished(heard))
    if move.intent in ("offer", "nooffer"):
        search.listed = [table.keys[each] for each in rows[first : first + page].tolist()]
        search.shown = first + len(search.listed)
        return [move._replace(value=key) for key in search.listed] or [move]
    if move.intent == "count":
        if not search.focus:
            has_wishes = search.order or any(wish != ANY for wish in search.wants.values())
            search.listed = [table.keys[each] for each in rows[:page].tolist()] if has_wishes else []
            search.shown = len(search.listed)
        return [move._replace(value=str(len(rows)))]
    if move.intent == "recommend":
        if not search.focus:
            search.focus = table.keys[rows[first]]
            search.shown = first + 1
        return [move._replace(value=search.focus)]
    row = table.row_of.get(search.focus)
    if move.intent == "inform" and row is not None:
        return [move._replace(value=table.columns[move.slot].cells[row])]
    return [move]
