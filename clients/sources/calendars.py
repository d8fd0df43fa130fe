"""Turns an iCalendar file into rows: one for each time that an event takes place."""

import html
import logging
import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import chain, repeat
from typing import Any

import icalendar
import recurring_ical_events

from ...faults import Fault, SetupError
from .files import File
from .tables import Row, read_each

log = logging.getLogger(__name__)
_LISTED_AHEAD = timedelta(days=2 * 366)
"""How far an event that recurs for ever is listed."""
_ZONE_MARGIN = timedelta(days=2)
"""A day in one time zone can start more than a day before the same day in another."""
_OPENING_BYTES = 100
_LONGEST_CAUSE = 120
_FIELDS = {"title": "SUMMARY", "venue": "LOCATION", "description": "DESCRIPTION"}
_NEEDED_PROPERTIES = (None, "DTSTART", "DTEND", "DURATION", "RRULE", "EXDATE", "RDATE", "RECURRENCE-ID")
"""An event cannot be placed in time if one of these is damaged. None stands for a line that has no property's name."""
_OF_RECURRENCE = ("RRULE", "RDATE", "RECURRENCE-ID")
_LIBRARY_ERRORS = (ValueError, KeyError, TypeError, AttributeError, OverflowError)
_BREAK = re.compile(r"</?(?:br|p|div|li|ul|ol|tr|td|h\d)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<(script|style)\b.*?</\1>|<!--.*?-->|</?[a-z][a-z\d-]*(?:\s[^<>]*)?/?>", re.IGNORECASE | re.DOTALL)


def is_calendar(file: File) -> bool:
    return file.suffix in (".ics", ".ical") or b"BEGIN:VCALENDAR" in file.content[:_OPENING_BYTES].upper()


def read_calendar(file: File, today: date, zone: tzinfo | None = UTC) -> list[Row]:
    """Hours in UTC are read in `zone`. A private entry is left out, and so is one that cannot be read."""
    calendars = _calendars(file)
    entries = [(calendar, event) for calendar in calendars for event in calendar.walk("VEVENT")]
    if not entries:
        log.warning("%s: This calendar has no events.", file.place)
    # A series is expanded with the entries that change it, and apart from the rest, which its faults must not stop.
    series: dict[str, Row] = {}
    warned = set[str]()
    for calendar, event in entries:
        with suppress(*_LIBRARY_ERRORS):  # `_check` reports an event that has no start
            event.setdefault("UID", f"{event.get('SUMMARY')} {event.start}")
        uid = str(event.get("UID", event["X-LINE"]))
        first = Row(int(event["X-LINE"]), {"calendar": calendar, "events": []}, file.place, warned=warned)
        series.setdefault(uid, first).cells["events"].append(event)
    found = read_each(series.values(), lambda each: _occurrences(each, today, zone), is_feed=True)
    return [row for rows in found for row in rows]


def _calendars(file: File) -> list[Any]:
    # Some writers fold a long line in the middle of a character, so those are joined before decoding.
    joined = re.sub(rb"\r?\n[ \t](?=[\x80-\xbf])", b"", file.content)
    text = re.sub(r"\n[ \t]", "", replace(file, content=joined).text())
    numbered = enumerate(file.content.splitlines(), 1)
    event_lines = [number for number, line in numbered if line.strip().upper() == b"BEGIN:VEVENT"]
    try:
        tidy = "\n".join(map(str.rstrip, text.strip().split("\n")))
        calendars: list[Any] = list(icalendar.Calendar.from_ical(tidy, multiple=True))
        events = [event for calendar in calendars for event in calendar.walk("VEVENT")]
        if not calendars or len(events) != len(re.findall(r"(?im)^BEGIN:VEVENT$", tidy)):
            raise ValueError("it is cut short")
    except _LIBRARY_ERRORS as error:
        problem = f"This is not a usable calendar: {str(error)[:_LONGEST_CAUSE]}."
        raise SetupError(Fault(problem, "Export it again as iCalendar (.ics).", file.place, 1)) from None
    # In UTF-16 the lines are not found, and every event is said to be on the first.
    for event, line in zip(events, chain(event_lines, repeat(1)), strict=False):
        event["X-LINE"] = line
    return calendars


def _occurrences(series: Row, today: date, zone: tzinfo | None) -> list[Row]:
    events = series.cells["events"]
    whole = series.cells["calendar"]
    if any(_is_private(event) and "RECURRENCE-ID" not in event for event in events):
        series.warn("Private entries, such as this one, are left out.")
        return []
    calendar = icalendar.Calendar()
    if "X-WR-TIMEZONE" in whole:
        calendar["X-WR-TIMEZONE"] = whole["X-WR-TIMEZONE"]
    try:
        for event in events:
            _check(event)
            calendar.add_component(event)
        recurs = any(name in event for event in events for name in _OF_RECURRENCE)
        starts = [_day(event.start) for event in events]
        first_day = min(starts) - _ZONE_MARGIN
        last_day = max(*starts, today) + _LISTED_AHEAD
        found = recurring_ical_events.of(calendar).between(first_day, last_day)
        return [_row(event, recurs, series, zone) for event in found if not _is_private(event)]
    except _LIBRARY_ERRORS as error:
        problem = f"This event cannot be read: {str(error)[:_LONGEST_CAUSE]}."
        raise series.fault(problem, "Correct it, or remove it.") from None


def _is_private(event: Any) -> bool:
    """RFC 5545 says to treat an unknown CLASS as private."""
    return str(event.get("CLASS") or "PUBLIC").upper() != "PUBLIC"


def _check(event: Any) -> None:
    for name, _ in event.errors:
        if name in _NEEDED_PROPERTIES:
            raise ValueError(f"its {name or 'text'} is damaged")
    if "DTSTART" not in event:
        raise ValueError("it has no DTSTART")
    if re.search("SECONDLY|MINUTELY|HOURLY", str(event.get("RRULE", ""))):
        raise ValueError("it recurs more than once a day")
    if "DTEND" in event:
        event.pop("DURATION", None)  # the standard forbids both, and some writers give both


def _row(event: Any, recurs: bool, series: Row, zone: tzinfo | None) -> Row:
    start = event.start
    end = event.end
    # An event that is moved keeps its UID and RECURRENCE-ID, and so its seats.
    occurrence = event["RECURRENCE-ID"].dt if "RECURRENCE-ID" in event else start
    own_zone = getattr(start, "tzinfo", None)
    if own_zone and getattr(occurrence, "tzinfo", None):
        occurrence = occurrence.astimezone(own_zone)
    cells = {field: _without_html(str(event.get(name, ""))) for field, name in _FIELDS.items()}
    cells["url"] = str(event.get("URL", ""))
    cells["id"] = f"{event['UID']}/{_day(occurrence)}" if recurs else str(event["UID"])
    cells["topic"] = ", ".join(event.categories)
    cells["status"] = "cancelled" if str(event.get("STATUS")).upper() == "CANCELLED" else ""
    if own_zone:
        own_zone = zone if start.tzname() == "UTC" else own_zone
        start = start.astimezone(own_zone)
        end = end.astimezone(own_zone)
    if not isinstance(start, datetime):
        end = max(start, _day(end) - timedelta(1))  # DTEND is the first day that is no longer part of the event
    else:
        # In a table, a start at midnight means a day with no hour. So a real midnight gets a cell of its own.
        cells["time"] = "00:00" if start.time() == time() else ""
        cells["end time"] = "00:00" if end.time() == time() else ""
    cells |= {"start": start.isoformat(), "end": end.isoformat()}
    return Row(int(event["X-LINE"]), cells, series.place, zone=own_zone, warned=series.warned)


def _without_html(text: str) -> str:
    return html.unescape(_TAG.sub("", _BREAK.sub(" ", text)))


def _day(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment
