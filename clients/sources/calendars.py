"""Turns an iCalendar file into rows: one for each time that an event takes place."""

import re
from datetime import date, datetime, timedelta
from typing import Any

import icalendar
import recurring_ical_events

from ...faults import Fault, Faults, SetupError
from .files import File
from .tables import Row

_YEARS_AHEAD = 2
"""How far an event that recurs for ever is listed."""
_FIELDS = {"title": "SUMMARY", "venue": "LOCATION", "description": "DESCRIPTION", "url": "URL"}


def is_calendar(file: File) -> bool:
    return file.suffix in (".ics", ".ical") or b"BEGIN:VCALENDAR" in file.content[:100].upper()


def read_calendar(file: File, today: date) -> list[Row]:
    # Some writers fold a long line in the middle of a character, so unfold before decoding.
    text = File(file.name, file.place, re.sub(rb"\r?\n[ \t]", b"", file.content)).text()
    lines = [n for n, line in enumerate(file.text().split("\n"), 1) if line.strip().upper() == "BEGIN:VEVENT"]
    try:
        calendars: list[Any] = list(
            icalendar.Calendar.from_ical("\n".join(map(str.rstrip, text.strip().split("\n"))), multiple=True)
        )
        events = [event for calendar in calendars for event in calendar.walk("VEVENT")]
        if len(events) != len(lines) or not calendars:
            raise ValueError("it is cut short")
        faults = Faults()
        for event, line in zip(events, lines, strict=True):
            with faults:
                _check(event, file, line)
            event["X-LINE"] = line
        faults.raise_any()
        series = {event["UID"] for event in events if "RRULE" in event or "RDATE" in event or "RECURRENCE-ID" in event}
        starts = [_day(event.start) for event in events] or [today]
        span = min(starts) - timedelta(2), max(*starts, today) + timedelta(366 * _YEARS_AHEAD)
        found = [each for calendar in calendars for each in recurring_ical_events.of(calendar).between(*span)]
        return [
            _row(event, event["UID"] in series, file)
            for event in found
            if str(event.get("STATUS")).upper() != "CANCELLED"
        ]
    except (ValueError, KeyError, TypeError, OverflowError) as error:
        problem = f"This is not a usable calendar: {str(error)[:120]}."
        raise SetupError(Fault(problem, "Export it again as iCalendar (.ics).", file.place, 1)) from None


def _check(event: Any, file: File, line: int) -> None:
    problem = None
    if broken := [
        str(name) for name, _ in event.errors if name in (None, "DTSTART", "DTEND", "RRULE", "EXDATE", "RDATE")
    ]:
        problem = f"This event's {broken[0].replace('None', 'text')} cannot be read."
    elif "DTSTART" not in event:
        problem = "This event has no DTSTART."
    elif re.search("SECONDLY|MINUTELY|HOURLY", str(event.get("RRULE", ""))):
        problem = "This event recurs more than once a day."
    if problem:
        raise SetupError(Fault(problem, "Correct it, or remove the event.", file.place, line))
    event.setdefault("UID", f"{event.get('SUMMARY')} {event.start}")


def _row(event: Any, recurs: bool, file: File) -> Row:
    start, end = event.start, event.end
    # DTEND is the first moment that is no longer part of the event.
    last = max(_day(start), _day(end - timedelta(seconds=1) if isinstance(end, datetime) else end - timedelta(1)))
    cells = {field: str(event.get(name, "")) for field, name in _FIELDS.items()}
    # An event that is moved keeps its UID and RECURRENCE-ID, and so its seats.
    occurrence = _day(event["RECURRENCE-ID"].dt) if "RECURRENCE-ID" in event else _day(start)
    cells |= {
        "id": f"{event['UID']}/{occurrence}" if recurs else event["UID"],
        "start": start.isoformat(),
        "end": last.isoformat(),
    }
    return Row(int(event["X-LINE"]), cells | {"topic": ", ".join(event.categories)}, file.place)


def _day(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment
