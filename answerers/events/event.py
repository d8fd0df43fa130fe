import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, time
from functools import cached_property


@dataclass(frozen=True)
class Event:
    first: date
    last: date
    hour: time | None
    online: bool
    capacity: int | None
    source: str
    texts: Mapping[str, Mapping[str, str]]
    """The title, city and so on, each by language. The language "" serves any that is missing."""

    def text(self, field: str, language: str = "") -> str:
        versions = self.texts.get(field, {})
        return versions.get(language) or versions.get("") or next(iter(versions.values()), "")

    def all_texts(self, *fields: str) -> list[str]:
        return [text for field in fields for text in self.texts.get(field, {}).values()]

    @cached_property
    def id(self) -> str:
        """Seats are stored under it, so it holds when rows move or a description is edited."""
        identity = self.text("id") or f"{self.text('title')}|{self.first}|{self.hour}|{self.text('city')}"
        return hashlib.sha256(identity.encode()).hexdigest()[:16]
