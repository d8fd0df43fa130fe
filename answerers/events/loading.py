"""Makes one table of all a programme's sources."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from math import isnan
from typing import Protocol

import numpy as np

from ...faults import SetupError, suggest
from ...language.text import plain
from ...locales import data
from ...tables.column import Column
from ...tables.headers import Header
from ...tables.loading import read_column, with_ranges
from ...tables.table import RowFacts, Table
from ..settings import Setup
from .sheet import FIELDS, EventRow, Sheet, digest

_NEEDED = {"title": Header("title", "title"), "date": Header("date", "date")}


class ProgrammeSettings(Protocol):
    @property
    def sources(self) -> Sequence[str]: ...

    @property
    def columns(self) -> Mapping[str, str]: ...

    @property
    def ignore(self) -> Sequence[str] | None: ...


def load_programme(settings: ProgrammeSettings, setup: Setup) -> Table:
    sheets = setup.read(settings.sources, lambda file: Sheet(file, settings.columns, setup))
    headers = _NEEDED | {header.id: header for sheet in sheets for header in sheet.headers.values()}
    minor = {header.id for header in headers.values() if header.sense in ("", "url", "online")}
    by_id: dict[str, EventRow] = {}
    for sheet in reversed(sheets):  # of two sources with one id, the seats are the later one's
        for entry in sheet.entries:
            _add(entry, by_id, minor)
    entries = sorted(by_id.values(), key=_in_programme_order)
    filled = {key for entry in entries for key in entry.cells}
    ignored = _ignored(settings.ignore or (), sheets, setup)
    shown = {*_NEEDED} | {column for column, _ in filled if column not in ignored}
    if settings.ignore is None:
        _warn_of_other_columns(sheets, shown)
    columns = {id_: _column(header, entries, filled, setup) for id_, header in headers.items() if id_ in shown}
    if "time" in columns and not any(column.sense == "duration" for column in columns.values()):
        columns |= _lengths(columns["time"], setup.languages)
    return Table("events", columns, _facts(entries, sheets))


def _in_programme_order(entry: EventRow) -> tuple[date, tuple[float, ...], str]:
    """Within a day, an event with no hour comes first."""
    return entry.when.first, entry.when.hours or (), entry.text("title")


def _warn_of_other_columns(sheets: Sequence[Sheet], shown: Collection[str]) -> None:
    """Format 1 left them out, so an operator may have kept notes there."""
    for sheet in sheets:
        if sheet.is_calendar or not sheet.entries:
            continue
        names = [name for name, header in sheet.headers.items() if header.id in shown and header.sense not in FIELDS]
        if names:
            advice = "List any that they should not see under `ignore`, or write `ignore: []`."
            sheet.entries[0].row.warn(f"Visitors can see these columns: {', '.join(names)}. {advice}")


def _lengths(hours: Column, languages: Sequence[str]) -> dict[str, Column]:
    """A column of the events' lengths, if their hours have ends."""
    minutes = np.where(hours.ends > hours.starts, hours.ends - hours.starts, np.nan)
    if np.isnan(minutes).all():
        return {}
    cells = ["" if isnan(each) else f"{each:g} min" for each in minutes.tolist()]
    label = data(languages[0], "headers")["senses"]["duration"][0]
    return {
        "duration": Column("duration", label, "amount", "duration", cells, starts=minutes, ends=minutes, unit="minute")
    }


def _ignored(names: Sequence[str], sheets: Sequence[Sheet], setup: Setup) -> set[str]:
    ids = {plain(name): header.id for sheet in sheets for name, header in sheet.headers.items() if name}
    if unknown := next((name for name in names if plain(name) not in ids), None):
        raise SetupError(setup.fault(f"No source has a column '{unknown}'.", suggest(unknown, ids), "ignore"))
    return {ids[plain(name)] for name in names}


def _add(entry: EventRow, by_id: dict[str, EventRow], minor: Collection[str]) -> None:
    """A source may list one event once for each of its topics. Other rows that differ are different events."""
    while earlier := by_id.get(entry.facts.id):
        passed_over = {"topic", *minor} if earlier.text("topic") != entry.text("topic") else ()
        compared = {key: text for key, text in entry.cells.items() if key[0] not in passed_over}
        differing = [text for key, text in compared.items() if earlier.cells.get(key, text) != text]
        capacities = {earlier.facts.capacity, entry.facts.capacity} - {None}
        if not differing and len(capacities) <= 1:
            _merge(entry, earlier)
            return
        entry.facts = replace(entry.facts, id=digest(entry.facts.id, *differing))
    by_id[entry.facts.id] = entry


def _merge(entry: EventRow, earlier: EventRow) -> None:
    for key, text in entry.cells.items():
        known = earlier.cells.setdefault(key, text)
        if key[0] == "topic":
            earlier.cells[key] = ", ".join(dict.fromkeys(f"{known}, {text}".split(", ")))
    capacity = entry.facts.capacity if earlier.facts.capacity is None else earlier.facts.capacity
    earlier.facts = replace(earlier.facts, capacity=capacity, status=earlier.facts.status or entry.facts.status)


def _facts(entries: Sequence[EventRow], sheets: Sequence[Sheet]) -> list[RowFacts]:
    """An id is a row's own only if no other row can take it, as one in a file of the same name could."""
    files = Counter(sheet.name for sheet in sheets if not sheet.is_calendar)
    uses = Counter(entry.given_id for entry in entries)

    def has_own_id(entry: EventRow) -> bool:
        return bool(entry.given_id) and uses[entry.given_id] == 1 and files[entry.facts.source] <= 1

    return [replace(entry.facts, has_own_id=True) if has_own_id(entry) else entry.facts for entry in entries]


def _column(header: Header, entries: Sequence[EventRow], filled: Collection[tuple[str, str]], setup: Setup) -> Column:
    cells = [entry.text(header.id) for entry in entries]
    if header.id == "title":
        column = Column("title", header.label, "name", "name", cells)
    elif header.id == "date":
        days = [(entry.when.first.toordinal(), entry.when.last.toordinal()) for entry in entries]
        column = with_ranges(Column("date", header.label, "day", "date", cells), days)
    elif header.id == "time":
        column = with_ranges(Column("time", header.label, "hour", "time", cells), [each.when.hours for each in entries])
    else:
        column = read_column(header, cells, [entry.row for entry in entries], setup.now, setup.known_month_first)
    languages = sorted(language for id_, language in filled if id_ == header.id and language)
    translations = {each: [entry.cells.get((header.id, each), "") for entry in entries] for each in languages}
    return column if column.kind == "yes_no" else replace(column, translations=translations)
