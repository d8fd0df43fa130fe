"""Finds a row again after its table was edited. When in doubt it finds none, since a wrong row is worse."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypeVar
from weakref import WeakKeyDictionary
from zlib import crc32

import numpy as np
from pydantic import BaseModel
from rapidfuzz import process
from rapidfuzz.distance import OSA
from rapidfuzz.utils import default_process

from .table import Table
from .wishing import minutes_of

Claimant = TypeVar("Claimant", str, int)
Distance = tuple[bool, int, int]
_MOST_TYPOS = 2
_LETTERS_PER_TYPO = 6
"""Short titles may have fewer typos, since one letter is often all that tells two of them apart."""
_MOST_LOOKALIKES = 30
"""Lookalikes are stored with the entry, so only the nearest are kept."""
_NUMBER = re.compile(r"\d+")
_ROWS_BY_ID = WeakKeyDictionary[Table, dict[str, int]]()


class RowMark(BaseModel, frozen=True):
    """What a row was like."""

    id: str
    has_own_id: bool
    title: str
    day: int | None
    minutes: int
    city: str
    cells: tuple[int, ...]
    """A checksum of each cell."""


class RowEntry(BaseModel, frozen=True):
    """What is stored of a row that has bookings, so that it can be found again."""

    table: str
    mark: RowMark
    lookalikes: tuple[RowMark, ...]
    """The rows that resembled it. Without them, another showing would pass for this one at a new hour."""
    is_gone: bool = False
    """Whether it was seen to have left the table. A namesake that comes later at another hour is then not it."""


def row_with_id(table: Table, row_id: str) -> int | None:
    if table not in _ROWS_BY_ID:
        _ROWS_BY_ID[table] = {facts.id: row for row, facts in enumerate(table.facts)}
    return _ROWS_BY_ID[table].get(row_id)


def mark_of(table: Table, row: int) -> RowMark:
    facts = table.facts[row]
    days = table.days(row)
    hours = table.hours(row)
    cells = (f"{column.id} {default_process(column.cells[row])}" for column in table.columns.values())
    return RowMark(
        id=facts.id,
        has_own_id=facts.has_own_id,
        title=table.name.cells[row],
        day=days[0].toordinal() if days else None,
        minutes=minutes_of(hours[0]) if hours else 0,
        city=" ".join(column.cells[row] for column in table.with_sense("city")),
        cells=tuple(crc32(cell.encode()) for cell in cells),
    )


def entry_for(table: Table, row: int) -> RowEntry:
    mark = mark_of(table, row)
    others = [other for other_row, other in _resembling(table, mark).items() if other_row != row]
    others.sort(key=lambda other: _distance(mark, other))
    return RowEntry(table=table.id, mark=mark, lookalikes=tuple(others[:_MOST_LOOKALIKES]))


def match(table: Table, entries: Mapping[str, RowEntry]) -> dict[str, int]:
    """Today's row of each entry that still has one. No two get the same row."""
    found = {key: _find(table, entry) for key, entry in entries.items() if entry.table == table.id}
    claims = [(key, row) for key, row in found.items() if row is not None]
    return _pair([(_distance(entries[key].mark, mark_of(table, row)), key, row) for key, row in claims])


def _find(table: Table, entry: RowEntry) -> int | None:
    row = row_with_id(table, entry.mark.id)
    if row is not None and mark_of(table, row) == entry.mark:
        return row
    today = _resembling(table, entry.mark)
    if entry.is_gone and not entry.mark.has_own_id:
        today = {row: new for row, new in today.items() if new.minutes == entry.mark.minutes}
    # The entry's own mark, in place 0, competes with its lookalikes for today's rows.
    candidates = []
    for place, old in enumerate((entry.mark, *entry.lookalikes)):
        candidates += [(_distance(old, new), place, row) for row, new in today.items()]
    return _pair(candidates).get(0)


def _resembling(table: Table, mark: RowMark) -> dict[int, RowMark]:
    row = row_with_id(table, mark.id)
    if row is not None and mark.has_own_id and table.facts[row].has_own_id:
        return {row: mark_of(table, row)}
    titles = table.name.cells
    if table.day and mark.day:
        titles = {row: titles[row] for row in np.flatnonzero(table.day.starts == mark.day).tolist()}
    near = process.extract_iter(
        mark.title, titles, scorer=OSA.distance, processor=default_process, score_cutoff=_MOST_TYPOS
    )
    marks = {int(row): mark_of(table, int(row)) for title, _, row in near if _is_alike(title, mark.title)}
    return {row: other for row, other in marks.items() if _may_become(mark, other)}


def _may_become(old: RowMark, new: RowMark) -> bool:
    if old.has_own_id and new.has_own_id:
        return old.cells == new.cells  # renaming a file changes all of its ids
    may_be_in_one_city = not old.city or not new.city or _is_alike(old.city, new.city)
    return old.day == new.day and may_be_in_one_city


def _is_alike(one: str, other: str) -> bool:
    """Whether they differ only by case and typos. "Part 2" is no typo for "Part 1"."""
    allowed = min(_MOST_TYPOS, len(one) // _LETTERS_PER_TYPO)
    typos = OSA.distance(one, other, processor=default_process)
    return typos <= allowed and _NUMBER.findall(one) == _NUMBER.findall(other)


def _distance(old: RowMark, new: RowMark) -> Distance:
    """An id that no source gave does not count, because it may depend on the order of the rows."""
    is_vouched_for = old.id == new.id and old.has_own_id and new.has_own_id
    changed_cells = len(set(old.cells) ^ set(new.cells))
    return not is_vouched_for, changed_cells, abs(old.minutes - new.minutes)


def _pair(candidates: Sequence[tuple[Distance, Claimant, int]]) -> dict[Claimant, int]:
    """Gives each claimant a row, the closest pairs first. Claimants or rows that tie for a partner get none."""
    pairs: dict[Claimant, int] = {}
    keys = Counter[Claimant]()
    rows = Counter[int]()
    for _, equals in groupby(sorted(candidates), key=lambda candidate: candidate[0]):
        free = [(key, row) for _, key, row in equals if key not in keys and row not in rows]
        keys.update(key for key, _ in free)
        rows.update(row for _, row in free)
        pairs |= {key: row for key, row in free if keys[key] == rows[row] == 1}
    return pairs
