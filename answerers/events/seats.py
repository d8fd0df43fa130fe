"""One visitor's attendance, as records."""

from dataclasses import dataclass

from ..contract import Erase, Input, Post, Request, Write
from ..settings import Submit
from .event import Event


@dataclass(frozen=True)
class Seats:
    answerer: str
    given: Input
    submit: Submit | None

    @property
    def holder(self) -> dict[str, str]:
        return {key: self.given.profile[key] for key in ("name", "email") if key in self.given.profile}

    async def mine(self) -> list[str]:
        """The ids of the events. The seats themselves are the truth, since an operator may erase one."""
        listed = await self.given.records.get(self.answerer, "bookings", self.given.visitor) or {"events": []}
        return [
            event
            for event in listed["events"]
            if await self.given.records.get(self.answerer, _seats(event), self.given.visitor)
        ]

    async def obstacle(self, event: Event) -> str | None:
        records = self.given.records
        if await records.get(self.answerer, _seats(event.id), self.given.visitor):
            return "already_booked"
        if event.last < self.given.now.date():
            return "over"
        if event.capacity is not None and await records.count(self.answerer, _seats(event.id)) >= event.capacity:
            return "full"
        return None

    async def take(self, event: Event) -> list[Request]:
        seat = {"time": self.given.now.isoformat(), "until": event.last.isoformat(), "values": self._values(event)}
        write = Write(_seats(event.id), self.given.visitor, seat, limit=event.capacity)
        return [write, await self._listing([*await self.mine(), event.id], event), *self._post("attend", event)]

    async def give_up(self, event: Event) -> list[Request]:
        others = [other for other in await self.mine() if other != event.id]
        return [
            Erase(_seats(event.id), self.given.visitor),
            await self._listing(others, event),
            *self._post("cancel", event),
        ]

    def _values(self, event: Event) -> dict[str, str]:
        return {"event": event.text("title"), "date": event.first.isoformat(), "event_id": event.id, **self.holder}

    async def _listing(self, events: list[str], changed: Event) -> Request:
        """It is kept for as long as the last of its seats."""
        given = self.given
        earlier = await given.records.get(self.answerer, "bookings", given.visitor) or {}
        until = max(earlier.get("until", ""), changed.last.isoformat())
        listing = {"events": events, "time": given.now.isoformat(), "until": until}
        return Write("bookings", given.visitor, listing) if events else Erase("bookings", given.visitor)

    def _post(self, action: str, event: Event) -> list[Post]:
        return [Post(self.submit.url, {"action": action, **self._values(event)})] if self.submit else []


def _seats(event: str) -> str:
    return f"attendance:{event}"
