"""Puts events and searches into words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from ...language.dates import Period, write_day
from ...language.text import plain, shorten
from ...prompts.phrasebook import say
from ..contract import Card, Option, Reply, Source
from .event import Event
from .search import Query

PAGE = 4


@dataclass(frozen=True)
class Wording:
    language: str
    today: date

    def say(self, phrase: str, **values: object) -> str:
        return say(self.language, f"events.{phrase}", **values)

    def criteria(self, query: Query) -> str:
        """Echoes what was understood. It begins with a space, unless it is empty."""
        parts = [self.say("about", subject=query.subject)] if query.subject else []
        if query.place:
            name = query.place_name.title() if query.place_name.islower() else query.place_name
            parts.append("online" if query.place == "online" else self.say("in", place=name))
        if period := query.period:
            parts.append(self.say("on" if period.first == period.last else "from", days=self._days(period)))
        return "".join(f" {part}" for part in parts)

    def listing(self, heading: str, events: Sequence[Event], has_more: bool) -> Reply:
        titles = [shorten(event.text("title", self.language), 80) for event in events]
        repeats = Counter(map(plain, titles))
        labels = [title if repeats[plain(title)] == 1 else f"{title} ({n})" for n, title in enumerate(titles, 1)]
        cards = [self._card(event, label) for event, label in zip(events, labels, strict=True)]
        lines = [f"{n}. {card.title}: {'; '.join(card.details)}" for n, card in enumerate(cards, 1)]
        options = [Option(label=label, value=f"event:{e.id}") for e, label in zip(events, labels, strict=True)]
        if has_more:
            options.append(Option(label=self.say("more"), value="more"))
        return Reply(
            text="\n".join([heading, *lines]), options=tuple(options), cards=tuple(cards), sources=_sources(events)
        )

    def details(self, event: Event, closing: str, can_attend: bool) -> Reply:
        card = self._card(event, None, event.text("price", self.language), event.text("description", self.language))
        line = f"- {card.title}: {'; '.join(filter(None, (*card.details, card.url)))}"
        options = (Option(label=self.say("attend"), value="yes"), Option(label=self.say("not_now"), value="no"))
        return Reply(
            text=f"{line}\n{closing}", options=options if can_attend else (), cards=(card,), sources=_sources([event])
        )

    def when(self, event: Event) -> str:
        days = self._days(Period(event.first, event.last))
        return f"{days}, {event.hour:%H:%M}" if event.hour else days

    def _card(self, event: Event, option: str | None, *more: str) -> Card:
        parts = [text for field in ("venue", "city", "country") if (text := event.text(field, self.language))]
        where = ", ".join(parts)
        if event.online and "online" not in where.lower():
            where = self.say("also_online", place=where) if where else "Online"
        url = event.text("url", self.language)
        return Card(
            title=event.text("title", self.language),
            details=tuple(shorten(detail, 400) for detail in (self.when(event), where, *more) if detail),
            url=url if url.startswith(("http://", "https://")) else None,
            option=option,
        )

    def _days(self, period: Period) -> str:
        first, last = (write_day(day, self.language, self.today) for day in (period.first, period.last))
        return first if first == last else self.say("span", first=first, last=last)


def _sources(events: Sequence[Event]) -> tuple[Source, ...]:
    return tuple(Source(name=name) for name in dict.fromkeys(event.source for event in events))
