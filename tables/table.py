"""A table: its columns, and what tells its rows apart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, time, tzinfo
from functools import cached_property
from math import isnan
from typing import Literal

import numpy as np

from .cells import DAY_MINUTES, HOUR_MINUTES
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
    """Whether its source gave it the id, which then outlasts any edit."""
    capacity: int | None = None
    status: RowStatus = ""
    zone: tzinfo | None = None
    """The time zone of its hours, if its source gave one."""


@dataclass(frozen=True, eq=False)
class Table:
    id: str
    columns: dict[str, Column]
    facts: Sequence[RowFacts] = field(repr=False)
    called: str = field(default="", kw_only=True)
    """What visitors call one of its rows, if its id does not say."""

    @property
    def noun(self) -> str:
        return self.called or self.id.replace("_", " ")

    @property
    def size(self) -> int:
        return len(self.facts)

    @cached_property
    def name(self) -> Column:
        return next(column for column in self.columns.values() if column.kind == "name")

    @cached_property
    def day(self) -> Column | None:
        """The column that says on which days a row takes place."""
        return next((column for column in self.with_sense("date") if column.kind == "day"), None)

    @cached_property
    def hour(self) -> Column | None:
        return next((each for each in self.columns.values() if each.kind == "hour" and each.sense != "end"), None)

    @cached_property
    def worded(self) -> list[Column]:
        """The columns in which words are looked for."""
        columns = (column for column in self.columns.values() if column.kind in ("name", "category", "text"))
        return [column for column in columns if column.sense not in ("url", "picture", "email", "phone")]

    @cached_property
    def listable(self) -> Mask:
        return np.array([facts.status != "cancelled" for facts in self.facts])

    def with_sense(self, *senses: str) -> list[Column]:
        """The columns that have these senses, in the order of the senses."""
        return [column for sense in senses for column in self.columns.values() if column.sense == sense]

    def days(self, row: int) -> tuple[date, date] | None:
        """The row's first day and its last."""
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
        keys = list(self.name.cells)
        namesakes = defaultdict[str, list[int]](list)
        for row, name in enumerate(keys):
            namesakes[name].append(row)
        for rows in namesakes.values():
            if len(rows) == 1:
                continue
            for row, cells in zip(rows, self._telling_cells(rows), strict=True):
                if any(cells):
                    keys[row] += f" ({', '.join(filter(None, cells))})"
        return keys

    @cached_property
    def row_of(self) -> dict[str, int]:
        return {key: row for row, key in enumerate(self.keys)}

    def _telling_cells(self, rows: Sequence[int]) -> list[tuple[str, ...]]:
        """For each of these rows, its cells in the columns that tell them apart. Long texts are tried last."""
        telling: list[tuple[str, ...]] = [()] * len(rows)
        for column in sorted(self.columns.values(), key=lambda column: column.kind == "text"):
            finer = [(*cells, column.cells[row]) for cells, row in zip(telling, rows, strict=True)]
            if len(set(finer)) > len(set(telling)):
                telling = finer
        return telling


def as_time(minutes: float) -> time:
    """An end after midnight has more minutes than a day."""
    hour, minute = divmod(int(minutes) % DAY_MINUTES, HOUR_MINUTES)
    return time(hour, minute)
