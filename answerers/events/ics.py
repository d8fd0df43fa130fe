from datetime import UTC, datetime, time, timedelta

import icalendar

from ...tables.table import Table


def as_ics(table: Table, row: int, language: str, now: datetime) -> bytes:
    """`now` is in the bot's zone."""

    def text(*ids: str) -> str:
        cells = (table.columns[each].text(row, language) for each in ids if each in table.columns)
        return ", ".join(filter(None, cells))

    entry = icalendar.Event()
    entry.add("uid", f"{table.facts[row].id}@tertulia")
    entry.add("dtstamp", now.astimezone(UTC))
    _add_times(entry, table, row, now)
    texts = {
        "summary": text(table.name.id),
        "description": text("description"),
        "location": text("room", "venue", "address", "city", "country"),
        "url": text("url"),
        "status": "CANCELLED" if table.facts[row].status == "cancelled" else "",
    }
    for name, value in texts.items():
        if value:
            entry.add(name, value)
    calendar = icalendar.Calendar(version="2.0", prodid="-//Tertulia//EN")
    calendar.add_component(entry)
    return calendar.to_ical()


def _add_times(entry: icalendar.Event, table: Table, row: int, now: datetime) -> None:
    first, last = table.days(row) or (now.date(), now.date())
    start, end = table.hours(row) or (time(), time())
    if table.hours(row) is None or (first < last and start == end):
        entry.add("dtstart", first)
        entry.add("dtend", last + timedelta(1))
        return
    if first == last and end < start:
        last += timedelta(1)
    # A bot in UTC has not been given a zone. A calendar shows an hour with no zone just as the programme writes it.
    bots_zone = None if now.tzname() == "UTC" else now.tzinfo
    zone = table.facts[row].zone or bots_zone
    starts = datetime.combine(first, start, zone)
    ends = datetime.combine(last, end, zone)
    entry.add("dtstart", starts.astimezone(UTC) if zone else starts)
    if starts < ends:
        entry.add("dtend", ends.astimezone(UTC) if zone else ends)
