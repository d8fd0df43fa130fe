"""Reads the events of one file."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta, tzinfo
from functools import cache
from math import ceil

from ...clients.sources.calendars import is_calendar, read_calendar
from ...clients.sources.files import File
from ...clients.sources.tables import Row, read_each, read_table
from ...faults import Fault, SetupError, suggest
from ...language.text import fold, plain, words
from ...language.values.units import factor
from ...locales import ALWAYS_READ, data, in_use
from ...tables import cells as read
from ...tables.cells import DAY_MINUTES, Moment
from ...tables.headers import Header, header_words, look_up, read_header, spaced
from ...tables.loading import read_availability
from ...tables.table import RowFacts, as_time
from ..settings import Setup

FIELDS = tuple(dict.fromkeys(field for language in ALWAYS_READ for field in data(language, "headers")["event_fields"]))
"""The keys of `columns` in bot.yaml."""
_NO_COLUMNS = ("id", "end", "capacity", "status")
_WHEN = ("date", "time")
_NO_COUNT = re.compile(r"-\d.*|\d+[.,](?!0+$)\d\d?")
_MAPPED_RANK = -1
_LAST_RANK = 99
"""Of a field's columns, the one with the lowest rank is used. The locale's list of names gives the ranks between."""
_FEWEST_FIELDS_IN_A_HEADER = 2
_ROWS_SAMPLED = 100
_LONGEST_LIST_OF_NAMES = 300
_DIGEST_LENGTH = 16
_DAWN = 8 * 60
_LONGEST_MINUTES = 366 * DAY_MINUTES


@dataclass(slots=True)
class EventRow:
    row: Row
    facts: RowFacts
    when: Moment
    cells: dict[tuple[str, str], str]
    """By column and language. The language "" serves any that is missing."""
    given_id: str
    """What its id was made from, if its source gave one."""

    def text(self, column: str) -> str:
        if untranslated := self.cells.get((column, "")):
            return untranslated
        return next((text for key, text in self.cells.items() if key[0] == column), "")


def digest(*parts: object) -> str:
    return hashlib.sha256("|".join(map(str, parts)).encode()).hexdigest()[:_DIGEST_LENGTH]


class Sheet:
    def __init__(self, file: File, mapping: Mapping[str, str], setup: Setup) -> None:
        self.name = file.name
        self.is_calendar = is_calendar(file)
        self._file = file
        self._setup = setup
        self._mapped = {} if self.is_calendar else {plain(name): field for field, name in mapping.items()}
        now = setup.now
        rows = read_calendar(file, now.date(), now.tzinfo) if self.is_calendar else read_table(file, self._is_header)
        self._names = self._names_by_field(rows)
        self.headers = self._headers(rows)
        """The headers of the columns that visitors may see, by their names in the file."""
        self._keys = {name: (header.id, _in_language(name)[1]) for name, header in self.headers.items() if name}
        dates = {str(row.cells.get(name)) for name in (*self._names["start"], *self._names["end"]) for row in rows}
        self._month_first = read.month_comes_first(dates, setup.known_month_first)
        self._moment = cache(self._read_moment)
        self._hours = cache(read.read_hours)
        self._length = cache(self._read_length)
        self._first_with_id: dict[str, tuple[object, object]] = {}
        self.entries = [*filter(None, read_each(rows, self._entry, self.is_calendar or file.is_remote))]
        if not self.entries and not self.is_calendar:
            raise SetupError(Fault("There are no events here.", "Add a header and a row for each.", file.place, 1))

    def _field(self, name: str) -> tuple[str, int]:
        """The field that a column holds, and its rank among those that do."""
        if field := self._mapped.get(plain(name)):
            return field, _MAPPED_RANK
        if _looks_private(name):
            return "", _LAST_RANK
        subject, language = _in_language(name)
        sense = read_header(subject).sense
        by_sense = sense if sense in ("end", "duration", "capacity", "status") else ""
        field, rank = look_up("event_fields", subject.partition("(")[0]) or (by_sense, _LAST_RANK)
        if field in self._mapped.values() and not language:  # bot.yaml has given that field to another column
            return "", rank
        return field, rank

    def _is_header(self, names: Sequence[str]) -> bool:
        fields = {self._field(name)[0] for name in names} - {""}
        return len(fields) >= _FEWEST_FIELDS_IN_A_HEADER

    def _names_by_field(self, rows: Sequence[Row]) -> dict[str, list[str]]:
        names = [*dict.fromkeys(name for row in rows for name in row.cells)]
        by_field = defaultdict[str, list[str]](list)
        for name in sorted(names, key=lambda name: self._field(name)[1]):
            by_field[self._field(name)[0]].append(name)
        for name in by_field["start"][::-1]:  # under "Date, Start, End", the start is an hour
            cells = (row.cells.get(name) for row in rows[:_ROWS_SAMPLED])
            filled = [str(cell) for cell in cells if cell]
            if sum(map(read.is_hour, filled)) > len(filled) / 2:
                by_field["start"].remove(name)
                by_field["time"].insert(0, name)
        if not rows:
            return by_field
        for name, field in self._mapped.items():
            if name not in map(plain, names):
                problem = f"{self._file.name} has no column '{name}'."
                raise SetupError(self._setup.fault(problem, suggest(name, names), "columns", field))
        if lacking := next((field for field in ("title", "start") if not by_field[field]), None):
            problem = f"No column holds the {lacking}, among {', '.join(names)[:_LONGEST_LIST_OF_NAMES]}."
            fix = f"Say which does, with `columns: {{{lacking}: NAME}}` in bot.yaml."
            raise SetupError(Fault(problem, fix, self._file.place, 1))
        return by_field

    def _headers(self, rows: Sequence[Row]) -> dict[str, Header]:
        """The best column of a field takes its name as id. So do its translations."""
        field_of = {name: field for field, names in self._names.items() for name in names}
        headers = {"": Header("time", "time", "time")}  # the hours may be in the dates
        for name in dict.fromkeys(name for row in rows for name in row.cells if plain(name)):
            subject, language = _in_language(name)
            header = read_header(subject)
            field = field_of[name]
            is_best = name == self._best_column(field, language, rows)
            is_an_address = header.sense == "address" and plain(name) not in self._mapped
            if not field and _looks_private(name):
                rows[0].warn(f"The column '{name}' looks private, so it is left out.")
            elif field in FIELDS and is_best and not is_an_address:
                label = self._date_label(header) if field == "start" else header.label
                headers[name] = Header("date" if field == "start" else field, label, field, header.unit)
            else:
                is_taken = header.id in _WHEN or bool(header.id in FIELDS and self._names[header.id])
                sense = "" if header.sense in ("name", *_WHEN) else header.sense
                headers[name] = replace(header, id=f"other_{header.id}" if is_taken else header.id, sense=sense)
        return {name: header for name, header in headers.items() if field_of.get(name) not in _NO_COLUMNS or not name}

    def _best_column(self, field: str, language: str, rows: Sequence[Row]) -> str:
        rivals = [name for name in self._names[field] if _in_language(name)[1] == language]
        rivals.sort(key=lambda name: read_header(name).sense == "address")
        if field == "title":  # a "session title" that mostly repeats is that of a whole track
            rivals.sort(key=lambda name: len({str(row.cells.get(name)) for row in rows}) < len(rows) / 2)
        return rivals[0]

    def _date_label(self, header: Header) -> str:
        if header.sense == "date":
            return header.label
        return data(self._setup.languages[0], "headers")["senses"]["date"][0]

    def _entry(self, row: Row) -> EventRow | None:
        texts = {name: " ".join(text.split()) for name, text in row.texts().items()}
        fields = {field: texts[name] for field, names in self._names.items() for name in names[::-1] if name in texts}
        availability = read_availability(fields.get("capacity", ""), fields.get("status", ""), row)
        if availability is None:
            return None
        if lacking := next((field for field in ("title", "start") if field not in fields), None):
            raise row.fault(f"This event has no {lacking}.", "Fill it in, or remove the row.")
        if _NO_COUNT.fullmatch(fields.get("capacity", "")):
            raise row.fault(f"The capacity '{fields['capacity']}' is not a count.", "Write one, or leave it empty.")
        ends = [texts[name] for name in self._names["end"] if name in texts]
        when = self._ended(self._start(fields, row), ends, fields, row)
        known = ((key, texts[name]) for name, key in self._keys.items() if name in texts and key[0] not in _WHEN)
        cells = {key: read.as_shown(text) for key, text in known if text.lower() not in read.listed("unknown")}
        cells.setdefault(("title", ""), fields["title"])
        cells["date", ""] = when.first.isoformat()
        if when.hours:
            cells["time", ""] = as_time(when.hours[0]).isoformat("minutes")
        # Two tables may both number their rows from 1. A calendar's UIDs are unique everywhere.
        scope = "" if self.is_calendar else self.name
        given_id = f"{scope}|{fields['id']}" if "id" in fields else ""
        facts = RowFacts(self._id(given_id, fields, when, row), self.name, False, *availability, when.zone)
        return EventRow(row, facts, when, cells, given_id)

    def _id(self, given_id: str, fields: Mapping[str, str], when: Moment, row: Row) -> str:
        """Seats are stored under it, so how it is made must not change."""
        id_ = digest(given_id) if given_id else digest(fields["title"], when.first, fields.get("city"))
        event = fields["title"], when.first
        zone = None if "time" in fields else when.zone
        start = as_time(when.hours[0]).replace(tzinfo=zone) if when.hours else None
        showing = start, fields.get("venue", "")
        first_event, first_showing = self._first_with_id.setdefault(id_, (event, showing))
        if event != first_event:
            raise row.fault(f"An event above has the id '{fields['id']}' too.", "Give each event its own.")
        # Only a second showing has its hour in its id, so that moving an event's hour keeps its seats.
        return id_ if showing == first_showing else digest(id_, *showing)

    def _start(self, fields: Mapping[str, str], row: Row) -> Moment:
        when = self._day(fields["start"], row)
        cell = fields.get("time", "")
        hours = self._hours(cell)
        if hours is None and any(map(str.isdigit, cell)):
            hours = read.first_hour(cell)
            if not hours:
                raise row.fault(f"'{cell}' is not a time.", "Write it as 19:30.")
            row.warn(f"The time '{cell}' is taken as {as_time(hours[0]):%H:%M}.")
        elif hours is None and cell and fold(cell) not in read.listed("unknown", "not_fixed"):
            row.warn(f"'{cell}' is not a time, so the event has none.")
        return Moment(when.first, when.last, hours, when.zone) if hours else when

    def _ended(self, when: Moment, ends: Sequence[str], fields: Mapping[str, str], row: Row) -> Moment:
        """Adds the last day and the end hour, from the cells that give them or else from the event's length."""
        last = when.last
        start, end = when.hours or (0, 0)
        for cell in reversed(ends):
            if hours := self._hours(cell):
                end = hours[0]
            elif fold(cell) not in read.listed("unknown", "not_fixed"):
                moment = self._day(cell, row)
                last = moment.last
                if moment.hours:
                    end = moment.hours[0]
        if last < when.first:
            raise row.fault("This event ends before it starts.", "Correct its dates, or set `locale` in bot.yaml.")
        has_no_end = last == when.first and end == start
        if has_no_end and (minutes := self._length(fields.get("duration", ""))):
            last += timedelta(ceil(minutes / DAY_MINUTES) - 1)
            if minutes < DAY_MINUTES:
                end += minutes
        if end < min(start, _DAWN) and last - when.first == timedelta(1):
            last = when.first  # a night that runs past midnight is still one day's event
        if end < start:
            end += DAY_MINUTES
        hours = (start, end) if when.hours else None
        return Moment(when.first, last, hours, when.zone)

    def _day(self, cell: str, row: Row) -> Moment:
        if self._month_first is None and read.is_ambiguous(cell):
            raise row.fault(f"'{cell}' could have its day or its month first.", read.AMBIGUITY_FIX)
        if moment := self._moment(cell, row.zone):
            return replace(moment, zone=row.zone) if row.zone else moment
        raise row.fault(f"'{cell}' is not a date.", "Write it with its year, as 2027-02-06.")

    def _read_moment(self, cell: str, zone: tzinfo | None) -> Moment | None:
        now = self._setup.now
        return read.read_moment(cell, now.astimezone(zone) if zone else now, bool(self._month_first))

    def _read_length(self, cell: str) -> float:
        """In minutes. Weeks say how long a course runs, and not when it meets."""
        length = read.read_length(cell) if cell else None
        if not length:
            return 0
        unit = length.unit or read_header(self._names["duration"][0]).unit
        if not unit and length.least >= read.LEAST_BARE_MINUTES:
            unit = "minute"
        if unit not in ("minute", "hour", "day"):
            return 0
        minutes = length.most * (factor(unit, "minute") or 0)
        return minutes if 0 < minutes <= _LONGEST_MINUTES else 0


def _looks_private(name: str) -> bool:
    return not {*words(spaced(name))}.isdisjoint(header_words("private"))


def _in_language(name: str) -> tuple[str, str]:
    """The header `title_pt` is a title, in Portuguese."""
    said = words(name)
    if len(said) > 1 and said[-1] in in_use():
        return " ".join(said[:-1]), said[-1]
    return name, ""
