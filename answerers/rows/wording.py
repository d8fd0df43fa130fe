"""Puts the engine's moves into words. Every fact in them is a cell of the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from string import capwords

from ...language.text import plain, shorten
from ...locales import say, section
from ...tables.column import Column
from ...tables.lexicon import LONGEST_CODE, PLACES
from ...tables.moves import Move
from ...tables.search import Search
from ...tables.table import Table
from ...tables.wish import ANY
from ..contract import Card, Option, Reply, Source
from .criteria import Criteria

_MOST_OPTIONS = 6
_MOST_VALUES = 12
_MOST_LISTED_DETAILS = 5
_LONGEST_CELL = 600
_LONGEST_LISTED_CELL = 100
_LONGEST_LABEL = 80
_MOST_TELLING = ("venue", "brand", "price", "person", "type", "rating")


@dataclass(frozen=True)
class Wording:
    table: Table
    search: Search
    kind: str
    """The answerer's type, whose phrases come before those of any table."""
    language: str
    today: date
    asked: Sequence[str] = ()
    compares: bool = False
    criteria: Criteria = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "criteria", Criteria(self.table, self.language, self.today))

    def say(self, phrase: str, **values: object) -> str:
        owner = self.kind if phrase in section(self.language, self.kind) else "tables"
        return say(self.language, f"{owner}.{phrase}", **values)

    def option(self, phrase: str, value: str, **values: object) -> Option:
        return Option(label=shorten(self.say(phrase, **values), _LONGEST_LABEL), value=value)

    def reply(self, moves: Sequence[Move]) -> Reply:
        """Words the moves that inform. `BookingDialogue` words the offer of a booking, since that depends on seats."""
        by_intent = {move.intent: move for move in reversed(moves)}
        row = self.table.row_of.get(self.search.focus)
        told = [move.slot for move in moves if move.intent == "inform"]
        parts = []
        counts_a_list = "count" in by_intent and row is None and self.search.listed
        if "nooffer" in by_intent or "offer" in by_intent or counts_a_list:
            parts.append(self._list(is_near="nooffer" in by_intent))
        elif "count" in by_intent:
            parts.append(Reply(text=self._found(phrase="count")))
        if row is not None and "recommend" in by_intent and not (told and self._is_plain_which):
            parts.append(self.one(row, "" if self._is_plain_which else self._heading_for_one()))
        elif row is not None and told:
            facts = "; ".join(self._fact(self.table.columns[each], row) for each in told)
            parts.append(Reply(text=self.say("facts", name=self.name(row), facts=facts), sources=self._sources([row])))
        request = by_intent.get("request")
        if request and request.slot in self.table.columns:
            parts.append(self._question(self.table.columns[request.slot]))
        return joined(parts)

    def one(self, row: int, heading: str = "") -> Reply:
        card = self._card(row, None, self._details(row, self._columns(), _LONGEST_CELL))
        text = f"{heading}\n- {card.title}: {'; '.join(filter(None, (*card.details, card.url)))}"
        return Reply(text=text.strip(), cards=(card,), sources=self._sources([row]))

    def listing(self, heading: str, rows: Sequence[int]) -> Reply:
        names = [shorten(self.name(row), _LONGEST_LABEL) for row in rows]
        repeats = Counter(map(plain, names))
        labels = [name if repeats[plain(name)] == 1 else f"{name} ({place})" for place, name in enumerate(names, 1)]
        columns = self._listed_columns(rows, tells_namesakes_apart=len(repeats) < len(names))
        cards = [self._card(row, label, self._details(row, columns)) for row, label in zip(rows, labels, strict=True)]
        lines = [f"{place}. {card.title}: {'; '.join(card.details)}" for place, card in enumerate(cards, 1)]
        keys = (self.table.keys[row] for row in rows)
        options = (Option(label=label, value=f"row:{key}") for key, label in zip(keys, labels, strict=True))
        text = "\n".join([heading, *lines])
        return Reply(text=text, options=tuple(options), cards=tuple(cards), sources=self._sources(rows))

    def name(self, row: int) -> str:
        name = self.table.name.text(row, self.language)
        return capwords(name) if name.islower() and self.kind != "events" else name

    def name_and_time(self, row: int) -> str:
        when = self._when(row)
        return self.say("name_and_time", name=self.name(row), when=when) if when else self.name(row)

    def shown(self, column: Column, value: str) -> str:
        is_a_reply = column.kind == "yes_no" and value in ("yes", "no")
        return self.say(value) if is_a_reply else column.translated(value, self.language)

    @property
    def _is_plain_which(self) -> bool:
        """The visitor named the row, so the reply need not say how it was found."""
        return self.search.wants.get(self.table.name.id, ANY).among == (self.search.focus,)

    def _heading_for_one(self) -> str:
        order = self.search.order
        count = len(self.search.rows(self.table))
        if order and count > 1:
            return self.say("first_of", found=self._found(phrase="count"), order=self._order())
        return self._found() if count == 1 else self.say("suggestion", found=self._found(phrase="count"))

    def _found(self, phrase: str = "found") -> str:
        count = len(self.search.rows(self.table))
        criteria = self.criteria.of(self.search.wants)
        if self.search.past:
            criteria += f" {self.say('past')}"
        return self.say(f"{phrase}_one" if count == 1 else phrase, count=count, criteria=criteria)

    def _order(self) -> str:
        order = self.search.order
        column = self.table.columns.get(order.column) if order else None
        if not (order and column):
            return ""
        if column.kind in ("day", "hour"):
            phrase = "latest" if order.descending else "earliest"
        else:
            phrase = "highest" if order.descending else "lowest"
        return self.say(phrase, column=column.label_in(self.language))

    def _list(self, is_near: bool) -> Reply:
        table = self.table
        search = self.search
        rows = [table.row_of[key] for key in search.listed]
        matches = search.rows(table)
        if is_near:
            kept = {column: wish for column, wish in search.wants.items() if column not in search.doubtful}
            phrase = "nearest" if rows else "none"
            return self.listing(self.say(phrase, criteria=self._asked_for(), wider=self.criteria.of(kept)), rows)
        heading = self.say("compared") if self.compares else self._found("found_more" if self._goes_on else "found")
        if search.order:
            heading = self.say("in_order", found=self._found(phrase="count"), order=self._order())
        spread = [self._spread(table.columns[each]) for each in self.asked if len(matches) > len(rows)]
        reply = self.listing("\n".join(filter(None, (*spread, heading))), rows)
        more = [self.option("more", "more")] if len(matches) > search.shown else []
        return reply.model_copy(update={"options": (*reply.options, *more)})

    def _asked_for(self) -> str:
        order = self.search.order
        beyond = f" {self.say('beyond')}" if order and order.beyond is not None else ""
        past = f" {self.say('past')}" if self.search.past else ""
        return self.criteria.of(self.search.wants) + beyond + past

    @property
    def _goes_on(self) -> bool:
        return self.search.shown > len(self.search.listed)

    def _spread(self, column: Column) -> str:
        """The values that the matches have, for "which brands are there?"."""
        if column.kind not in ("category", "yes_no", "weekday"):
            return ""
        counts = column.counts(self.search.rows(self.table))
        values = [f"{self.shown(column, value)} ({count})" for value, count in counts.most_common(_MOST_VALUES)]
        listed = ", ".join(values) + ("…" if len(counts) > len(values) else "")
        return self.say("spread", column=column.label_in(self.language), count=len(counts), values=listed)

    def _question(self, column: Column) -> Reply:
        commonest = [value for value, _ in column.counts(self.search.rows(self.table)).most_common(_MOST_OPTIONS)]
        offered = {"hour": [], "yes_no": ["yes"]}.get(column.kind, commonest)
        options = [Option(label=self.shown(column, value), value=f"want:{column.id}:{value}") for value in offered]
        text = self.say("ask_whether" if column.kind == "yes_no" else "ask", column=column.label_in(self.language))
        return Reply(text=text, options=(*options, self.option("any", f"any:{column.id}")))

    def _columns(self) -> list[Column]:
        """The columns that a card may show. Those that were asked about come first."""
        columns = (column for column in self.table.columns.values() if column.kind != "name" and not column.is_a_key)
        columns = (column for column in columns if column.sense not in ("url", "picture"))
        if self.table.day and self.table.hour:  # a row's hours already tell its duration
            spoken_of = self._spoken_of
            columns = (column for column in columns if column.sense != "duration" or column.id in spoken_of)
        return sorted(columns, key=lambda column: column.id not in self.asked)

    def _listed_columns(self, rows: Sequence[int], tells_namesakes_apart: bool) -> list[Column]:
        columns = self._columns()
        differing = [column for column in columns if len({column.cells[row] for row in rows}) > 1]
        if self.compares:
            return [column for column in columns if column in differing or column.id in self.asked]
        spoken_of = self._spoken_of
        always_shown = (self.table.day, self.table.hour, *self._places)
        needed = [column for column in columns if column.id in spoken_of or column in always_shown]
        candidates = differing if tells_namesakes_apart else columns
        others = [column for column in candidates if column not in needed and column.kind != "text"]
        others.sort(key=lambda column: (column.sense not in _MOST_TELLING, column.kind == "yes_no"))
        room = max(_MOST_LISTED_DETAILS - len(needed), 1)
        return [*needed, *others[:room]] or columns[:_MOST_LISTED_DETAILS]

    @property
    def _spoken_of(self) -> set[str]:
        """The ids of the columns that the visitor asked about, has a wish for, or sorts by."""
        ids = {*self.asked, *self.search.wants}
        if self.search.order:
            ids.add(self.search.order.column)
        return ids

    @property
    def _places(self) -> list[Column]:
        """The columns that say where a programme's event is. They are shown with no labels."""
        places = self.table.with_sense("venue", "city", "country") if self.table.day else []
        return [column for column in places if not _has_codes(column)]

    def _details(self, row: int, columns: Sequence[Column], longest: int = _LONGEST_LISTED_CELL) -> list[str]:
        places = self._places
        unlabelled = [*places, self.table.day, self.table.hour] if self.table.day else places
        where = ", ".join(filter(None, (column.text(row, self.language) for column in places)))
        details = [self._when(row), where]
        for column in columns:
            if column in unlabelled:
                continue
            # An event with a place is not online, and that goes without saying.
            is_obvious = column.sense == "online" and where and column.cells[row] != "yes"
            if column.id in self.asked:
                details.append(self._fact(column, row))
            elif column.cells[row] and not is_obvious:
                details.append(self._fact(column, row, longest))
        if status := self.table.facts[row].status:
            details.append(self.say(f"status_{status}"))
        return [*filter(None, details)]

    def _when(self, row: int) -> str:
        if not self.table.day:
            return ""
        cells = (self._cell(column, row) for column in (self.table.day, self.table.hour) if column)
        return ", ".join(filter(None, cells))

    def _fact(self, column: Column, row: int, longest: int = _LONGEST_CELL) -> str:
        cell = shorten(self._cell(column, row), longest)
        speaks_for_itself = self.table.day and column.sense in ("description", *PLACES) and not _has_codes(column)
        if speaks_for_itself and column.id not in self.asked:
            return cell
        return f"{column.label_in(self.language)}: {cell or self.say('unknown')}"

    def _cell(self, column: Column, row: int) -> str:
        table = self.table
        if column is table.day and table.days(row):
            return self.criteria.days(column.starts[row], column.ends[row])
        if column is table.hour and table.day and (hours := table.hours(row)):
            return "–".join(dict.fromkeys(f"{hour:%H:%M}" for hour in hours))
        return self.shown(column, column.cells[row]) if column.kind == "yes_no" else column.text(row, self.language)

    def _card(self, row: int, option: str | None, details: Sequence[str]) -> Card:
        urls = (column.text(row, self.language) for column in self.table.with_sense("url"))
        url = next((url for url in urls if url.startswith(("http://", "https://"))), None)
        return Card(title=self.name(row), details=tuple(details), url=url, option=option)

    def _sources(self, rows: Sequence[int]) -> tuple[Source, ...]:
        return tuple(Source(name=name) for name in dict.fromkeys(self.table.facts[row].source for row in rows))


def _has_codes(column: Column) -> bool:
    """A room "C" needs its label."""
    return all(len(value) <= LONGEST_CODE for value in column.values[:1])


def joined(parts: Sequence[Reply]) -> Reply:
    return Reply(
        text="\n".join(part.text for part in parts if part.text),
        options=tuple({option.label: option for part in parts for option in part.options}.values()),
        cards=tuple(card for part in parts for card in part.cards),
        sources=tuple(dict.fromkeys(source for part in parts for source in part.sources)),
        attachments=tuple(attachment for part in parts for attachment in part.attachments),
    )
