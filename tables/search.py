"""One visitor's search of one table: their wishes, the rows that meet them, and the row in hand."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from ..language.text import content_words
from .cells import DAY_MINUTES
from .column import Column, Mask, Numbers, Rows
from .table import Table
from .wish import ANY, WORDS, Wish

Wants = Mapping[str, Wish]
_HOUR_WEIGHT = 0.01
"""An hour narrows a search one way only and so tells less than its entropy says. This weight has it asked last."""
_SEARCHES_CACHED = 64


class Order(NamedTuple):
    column: str
    descending: bool = False
    beyond: float | None = None
    """Only rows past this key count, as in "cheaper than that" and "next"."""


@dataclass
class Search:
    wants: dict[str, Wish] = field(default_factory=dict)
    """The wishes by column, the latest last."""
    order: Order | None = None
    today: int | None = None
    """Today's ordinal, if rows that are over are to be left out."""
    past: bool = False
    focus: str = ""
    """The key of the row in hand."""
    listed: list[str] = field(default_factory=list)
    """The keys of the latest list."""
    shown: int = 0
    """How many of the matches have been shown."""
    doubtful: list[str] = field(default_factory=list)
    """The columns whose wishes the last reply said could not be met."""
    details: dict[str, str] = field(default_factory=dict)
    """The values that were given for a booking, by field of its form."""
    wants_booking: bool = False
    booked: str = ""

    @property
    def focus_is_booked(self) -> bool:
        return bool(self.booked) and self.booked == self.focus

    def wish(self, table: Table, column: str, wish: Wish) -> None:
        """A row that is named is meant, whatever else was wished for, until a later wish moves on from it."""
        earlier = self.wants.pop(column, None)
        self.wants[column] = earlier.then(wish) if earlier else wish
        if self.wants[column] != earlier:
            self.shown = 0
        if len(self.rows(table)) or not self._names_a_row(table, self.wants):
            return
        if column == table.name.id:
            given_up, _ = self.relaxed(table, [column])
        else:
            given_up = [table.name.id]
        for other in given_up:
            if other != column:
                self.wants.pop(other, None)

    def settle(self, table: Table, insisted: Collection[str]) -> None:
        """Whoever goes on after "none, but these come near" without insisting has let those wishes go."""
        if not len(self.rows(table)):
            let_go = set(self.doubtful) - set(insisted)
            self.wants = {column: wish for column, wish in self.wants.items() if column not in let_go}
        self.doubtful = []
        if self.focus and table.row_of.get(self.focus) not in self.rows(table):
            self.focus = ""

    def rows(self, table: Table) -> Rows:
        """The rows that meet the wishes, the best first."""
        return self._meeting(table, self.wants)

    def has_one_best(self, table: Table) -> bool:
        """Whether the first row in the order is not tied with the second."""
        if self.order is None:
            return False
        first_two = self.rows(table)[:2]
        keys = keys_of(table, self.order.column)[first_two].tolist()
        return len(set(keys)) == len(keys)

    def relaxed(self, table: Table, spared: Collection[str]) -> tuple[list[str], Rows]:
        """The fewest wishes to give up so that something matches, and what then does, the nearest first."""
        wants = _of_columns(table, self.wants)
        open_rows = self._open(table, self.wants)
        if not wants or not open_rows.any():
            return [*wants], np.flatnonzero(open_rows)
        misses = np.array([~holds(table, column, wish)[open_rows] for column, wish in wants.items()])
        # What was said just now is given up last. Of the others, the most easily met go first.
        costs = np.array([1 + len(wants) if column in spared else 1 for column in wants])
        tie_breaks = misses.mean(axis=1) / len(wants)
        cheapest_row = ((costs + tie_breaks) @ misses).argmin()
        dropped = list(compress(wants, misses[:, cheapest_row]))
        rows = self._meeting(table, {column: wish for column, wish in wants.items() if column not in dropped})
        for column in dropped:
            rows = _nearest_first(rows, table.columns.get(column), wants[column])
        return dropped, rows

    def narrowing(self, table: Table, rows: Rows) -> str | None:
        """The column whose answer tells most about which row is wanted."""
        has_an_hour = any(table.columns[each].kind == "hour" for each in self.wants if each in table.columns)
        askable = (column for column in table.columns.values() if column.is_askable and column.id not in self.wants)
        gains = {column.id: _entropy(column, rows) for column in askable if column.kind != "hour" or not has_an_hour}
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best and gains[best] > 0 else None

    def _meeting(self, table: Table, wants: Wants) -> Rows:
        fits = _fitting(table, tuple(_of_columns(table, wants).items()))
        rows = np.flatnonzero(fits & self._open(table, wants))
        if not len(rows) and self._names_a_row(table, wants):
            rows = np.flatnonzero(fits)  # a row that is over or cancelled is still told of, by its name
        if self.order and self.order.column in table.columns:
            return _in_order(table, rows, self.order)
        if table.day is None:
            for column in map(table.columns.get, wants):
                if column and column.kind == "hour":
                    rows = _nearest_first(rows, column, wants[column.id])
        return rows[::-1] if self.past else rows

    def _names_a_row(self, table: Table, wants: Wants) -> bool:
        """Whether the wishes have a row's whole name or key, as opposed to words of names."""
        return any(name in table.row_of or name in table.name.spellings for name in wants.get(table.name.id, ANY).among)

    def _open(self, table: Table, wants: Wants) -> Mask:
        """Rows that are over count only when they are asked for, as they are by days that are all past."""
        if self.today is None or table.day is None:
            return table.listable
        lasts = [last for _, last in wants.get(table.day.id, ANY).spans]
        are_all_past = lasts and all(last is not None and last < self.today for last in lasts)
        if self.past or are_all_past:
            return table.listable & (table.day.starts < self.today)
        return table.listable & (table.day.ends >= self.today)


def holds(table: Table, column: str, wish: Wish) -> Mask:
    """The rows that meet a wish. A wish on the name may have a row's key for a value."""
    if column == WORDS:
        return _with_any_phrase(table, wish.among, default=True) & ~_with_any_phrase(table, wish.but, default=False)
    if column == table.name.id and wish.among and all(key in table.row_of for key in wish.among):
        fits = np.zeros(table.size, bool)
        fits[[table.row_of[key] for key in wish.among]] = True
        return fits
    return table.columns[column].holds(wish)


def keys_of(table: Table, column: str) -> Numbers:
    """What rows are put in order by. A day's takes in its hour, which is its last minute if it has none."""
    own = table.columns[column]
    if own is not table.day:
        return own.starts
    minutes = table.hour.starts if table.hour else np.full(table.size, np.nan)
    return own.starts * DAY_MINUTES + np.nan_to_num(minutes, nan=DAY_MINUTES - 1)


@lru_cache(maxsize=_SEARCHES_CACHED)
def _fitting(table: Table, wants: tuple[tuple[str, Wish], ...]) -> Mask:
    fits = np.ones(table.size, bool)
    for column, wish in wants:
        fits &= holds(table, column, wish)
    return fits


def _of_columns(table: Table, wants: Wants) -> dict[str, Wish]:
    """The wishes that narrow the search. A column may have left the file since it was wished for."""
    return {each: wish for each, wish in wants.items() if wish != ANY and (each in table.columns or each == WORDS)}


def _with_any_phrase(table: Table, phrases: Collection[str], default: bool) -> Mask:
    """The rows that have all the words of one of the phrases, in whichever columns."""
    found = np.full(table.size, default and not phrases)
    for phrase in phrases:
        said = content_words(phrase) or [phrase]
        found |= np.all([_with_word(table, word) for word in said], axis=0)
    return found


def _with_word(table: Table, word: str) -> Mask:
    return np.any([column.with_words(word) for column in table.worded], axis=0)


def _in_order(table: Table, rows: Rows, order: Order) -> Rows:
    sign = -1 if order.descending else 1
    keys = sign * keys_of(table, order.column)[rows]
    by_key = np.argsort(keys, kind="stable")  # what is not known comes last
    if order.beyond is not None:
        by_key = by_key[keys[by_key] > sign * order.beyond]
    return rows[by_key]


def _nearest_first(rows: Rows, column: Column | None, wish: Wish) -> Rows:
    bounds = [bound for span in wish.spans for bound in span if bound is not None]
    if wish.during is not None:
        bounds.append(wish.during)
    if column is None or not column.is_ordered or not bounds:
        return rows
    distances = np.min([np.abs(column.starts[rows] - bound) for bound in bounds], axis=0)
    return rows[np.argsort(distances, kind="stable")]


def _entropy(column: Column, rows: Rows) -> float:
    shares = column.shares(rows)
    share_filled = float(shares.sum())
    bits = -float((shares * np.log2(shares)).sum()) * share_filled
    return bits * _HOUR_WEIGHT if column.kind == "hour" else bits
