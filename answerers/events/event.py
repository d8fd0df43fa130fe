from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, time


@dataclass(frozen=True, slots=True)
class Event:
    id: str
    """Seats are stored under it, so it holds when rows move or a description is edited."""
    first: date
    last: date
    hour: time | None
    """On the clock where the event is. It has an offset if its source gave one."""
    online: bool
    capacity: int | None
    cost: float | None
    source: str
    texts: Mapping[tuple[str, str], str]
    """The title, city and so on, by field and language. The language "" serves any that is missing."""

    def text(self, field: str, language: str = "") -> str:
        return self.texts.get((field, language)) or self.texts.get((field, "")) or next(iter(self.all_texts(field)), "")

    def all_texts(self, *fields: str) -> list[str]:
        return [text for (field, _), text in self.texts.items() if field in fields]
