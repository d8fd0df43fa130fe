"""What the agent believes of a dialogue. A belief is a predicate, such as `hotel_inform(area)`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress

from ...tables.memory import TableMemory
from ...tables.moves import Move, take_in, wished
from ...tables.search import Search, holds
from ...tables.table import Table
from ...tables.wish import ANY, Wish
from .notation import ANY_VALUE, read_wish

VISITORS_INTENTS = ("inform", "request", "pick", "more", "book", "nobook")
AGENTS_INTENTS = ("nooffer", "count", "offer", "recommend", "inform", "request", "offerbook", "book", "reqmore")
"""In the order in which they are said."""
WITH_A_SLOT = ("inform", "request")
FLAGS = ("offered", "bookable", "booking", "booked")
"""The beliefs that have no argument."""


@dataclass(frozen=True, eq=False)
class CatalogueTable(Table):
    form: str | None = None
    details: Mapping[str, str] = field(default_factory=dict)
    """The sense of each field of its form that a visitor may give unasked."""

    @property
    def slots(self) -> list[str]:
        return [*self.columns, *self.details]

    @cached_property
    def open_to_plans(self) -> set[str]:
        """The columns that a plan may ask for. An operator may know better than `is_askable`, as of age groups."""
        valued = (column for column in self.columns.values() if column.kind not in ("name", "text"))
        return {column.id for column in valued if column.is_askable or 1 < len({*column.cells}) < self.size}


Tables = Mapping[str, CatalogueTable]


@dataclass
class Beliefs(TableMemory):
    heard: list[Move] = field(default_factory=list)

    def perceive(self, moves: Sequence[Move], tables: Tables) -> None:
        self.heard = [_with_its_wish(move, tables[move.table]) for move in moves if move.table in tables]
        if self.heard:
            self.table = self.heard[-1].table
        elif self.table not in tables:
            self.table = next(iter(tables))
        for name in dict.fromkeys([*(move.table for move in self.heard), self.table]):
            search = self.searches.setdefault(name, Search())
            own = [move for move in self.heard if move.table == name]
            _move_on(tables[name], search, own)
            take_in(tables[name], search, own)
            _note_booking(tables[name], search, own)

    def base(self, table: CatalogueTable) -> list[str]:
        """The belief base, written as plans and traces see it."""
        search = self.search
        rows = search.rows(table)
        searches = self.searches.items()
        earlier = [Move(name, "inform", slot) for name, each in searches for slot in (*each.wants, *each.details)]
        now = {*map(str, self.heard)}
        flags = (search.focus, table.form, search.wants_booking, search.focus_is_booked)
        column = search.narrowing(table, rows) if len(rows) > 1 else None
        return [
            *dict.fromkeys(map(str, self.heard)),
            *(f"{move}[earlier]" for move in earlier if str(move) not in now),
            *dict.fromkeys(f"{move}[self]" for move in self.said),
            f"table({table.id})",
            f"matches({len(rows)})",
            *([f"narrowing({column})"] if column else []),
            *compress(FLAGS, flags),
        ]


def _with_its_wish(move: Move, table: Table) -> Move:
    """A simulated or a labelled visitor writes a wish as text."""
    if move.intent == "inform" and move.slot in table.columns and isinstance(move.value, str) and move.value:
        return move._replace(value=read_wish(table.columns[move.slot], move.value))
    return move


def _move_on(table: Table, search: Search, heard: Sequence[Move]) -> None:
    """After a booking, a wish that its row does not meet begins another search."""
    row = table.row_of.get(search.focus)
    wishes = ((move.slot, move.value) for move in heard if isinstance(move.value, Wish) and move.value != ANY)
    if search.focus_is_booked and row is not None and not all(holds(table, *wish)[row] for wish in wishes):
        search.wants = {}
        search.focus = ""


def _note_booking(table: CatalogueTable, search: Search, heard: Sequence[Move]) -> None:
    """ "For two, on Friday" asks for a booking, unless it is part of a search."""
    details = {move.slot: str(move.value) for move in heard if move.intent == "inform" and move.slot in table.details}
    search.details |= {slot: value for slot, value in details.items() if value and value != ANY_VALUE}
    is_a_search = not {*wished(heard)}.isdisjoint(table.columns.keys() - {table.name.id})
    if explicit := [move.intent for move in heard if move.intent in ("book", "nobook")]:
        search.wants_booking = explicit[-1] == "book"
    elif details and not is_a_search:
        may_want_one = search.wants_booking or not search.booked
        search.wants_booking = may_want_one and ANY_VALUE not in details.values()
