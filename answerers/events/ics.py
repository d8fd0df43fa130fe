from datetime import UTC, datetime, timedelta

import icalendar

from .event import Event


def as_ics(event: Event, language: str, now: datetime) -> bytes:
    """An hour with no offset of its own is written with none, so a calendar shows it as the programme does."""
    entry = icalendar.Event()
    entry.add("uid", f"{event.id}@tertulia")
    entry.add("dtstamp", now.astimezone(UTC))
    if event.hour and event.first == event.last:
        start = datetime.combine(event.first, event.hour)
        entry.add("dtstart", start.astimezone(UTC) if start.tzinfo else start)
    else:
        entry.add("dtstart", event.first)
        entry.add("dtend", event.last + timedelta(1))
    where = ", ".join(filter(None, (event.text(field, language) for field in ("venue", "city", "country"))))
    texts = {
        "summary": event.text("title", language),
        "description": event.text("description", language),
        "location": where,
        "url": event.text("url", language),
    }
    for name, text in texts.items():
        if text:
            entry.add(name, text)
    calendar = icalendar.Calendar(version="2.0", prodid="-//Tertulia//EN")
    calendar.add_component(entry)
    return calendar.to_ical()
