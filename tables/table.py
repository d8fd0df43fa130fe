"""A table: its columns, and what tells its rows apart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, time, tzinfo
from functools import cached_property
from math import isnan
from typing import Literal

import numpy as np

from .column import Column, Mask

RowStatus = Literal["", "sold_out", "postponed", "cancelled"]


@dataclass(frozen=True, slots=True)
class RowFacts:
    """What is known of a row besides the cells that a visitor may see."""

    id: str
    """What calendar files and attendance records call it."""
    source: str
    """The name of its file."""
    has_own_id: bool = False
    """Its source gave it the id, which therefore outlasts any edit."""
    capacity: int | None = None
    status: RowStatus = ""
    zone: tzinfo | None = None
    """That of its hours, if its source gave one."""


@dataclass(frozen=True, eq=False)
class Table:
    id: str
    columns: dict[str, Column]
    facts: Sequence[RowFacts] = field(repr=False)

    @property
    def size(self) -> int:
        return len(self.facts)

    @cached_property
    def name(self) -> Column:
        return next(column for column in self.columns.values() if column.kind == "name")

    @cached_property
    def day(self) -> Column | None:
        """The column that says on which days a row takes place."""
        return next((c for c in self.columns.values() if c.kind == "day" and c.sense == "date"), None)

    @cached_property
    def hour(self) -> Column | None:
        return next((c for c in self.columns.values() if c.kind == "hour" and c.sense != "end"), None)

    @cached_property
    def worded(self) -> list[Column]:
        """The columns in which words are looked for."""
        columns = (column for column in self.columns.values() if column.kind in ("name", "category", "text"))
        return [column for column in columns if column.sense not in ("url", "picture", "email", "phone")]

    @cached_property
    def listable(self) -> Mask:
        return np.array([facts.status != "cancelled" for facts in self.facts])

    def with_sense(self, *senses: str) -> list[Column]:
        """In the order of the senses."""
        return [column for sense in senses for column in self.columns.values() if column.sense == sense]

    def days(self, row: int) -> tuple[date, date] | None:
        """The first and the last."""
        if self.day is None or isnan(self.day.starts[row]):
            return None
        return date.fromordinal(int(self.day.starts[row])), date.fromordinal(int(self.day.ends[row]))

    def hours(self, row: int) -> tuple[time, time] | None:
        """The start and the end, which are the same if no end is known."""
        if self.hour is None or isnan(self.hour.starts[row]):
            return None
        return as_time(self.hour.starts[row]), as_time(self.hour.ends[row])

    @cached_property
    def keys(self) -> list[str]:
        """A row's name, with the cells that tell it from its namesakes. A conversation knows a row by that."""
        keys, namesakes = [*self.name.cells], defaultdict[str, list[int]](list)
        for row, name in enumerate(keys):
            namesakes[name].append(row)
        for rows in (rows for rows in namesakes.values() if len(rows) > 1):
            for row, marks in zip(rows, self._marks(rows), strict=True):
                if any(marks):
                    keys[row] += f" ({', '.join(filter(None, marks))})"
        return keys

    @cached_property
    def row_of(self) -> dict[str, int]:
        return {key: row for row, key in enumerate(self.keys)}

    def _marks(self, rows: Sequence[int]) -> list[tuple[str, ...]]:
        marks: list[tuple[str, ...]] = [()] * len(rows)
        for column in sorted(self.columns.values(), key=lambda column: column.kind == "text"):
            finer = [(*mark, column.cells[row]) for mark, row in zip(marks, rows, strict=True)]
            if len({*finer}) > len({*marks}):
                marks = finer
        return marks


def as_time(minutes: float) -> time:
    """An end after midnight has more minutes than a day."""
    return time(int(minutes) // 60 % 24, int(minutes) % 60)
