"""One visitor's seats at a table's rows, as records. docs/bookings.md describes them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from pydantic import PositiveInt

from ...locales import say
from ...tables.identity import RowEntry, entry_for, mark_of, match, row_with_id
from ...tables.table import Table
from ..capabilities import Kept
from ..contract import Context
from ..requests import SUBMISSIONS, Erase, Expect, Post, Request, Write
from ..settings import SettingsSection, Submit

Obstacle = Literal["over", "sold_out", "postponed", "cancelled", "full", "too_few_left", "too_many", "limit"]
Record = Mapping[str, Any]
COLUMNS = ("event", "date", "event_id", "name", "email", "seats", "time", "sequence")
ATTENDANCE = "attendance:"
REGISTRY = "rows"
_OCCASION = "~"
"""Separates a row's key from the day and hour of a booking that has its own, as that of a room does."""
_FORMAT_1_LIST = "bookings"
_DIGEST_LENGTH = 16
_MILLISECONDS_OF_A_SECOND = 1000
_UNREACHABLE = 10**9


class BookingLimits(SettingsSection):
    """Limits on the seats of one row. The last two hold only where the row has a capacity."""

    per_booking: PositiveInt = 6
    per_email: PositiveInt = 6
    per_address: PositiveInt = 20


NO_LIMITS = BookingLimits(per_booking=_UNREACHABLE, per_email=_UNREACHABLE, per_address=_UNREACHABLE)


class Submission(NamedTuple):
    """The record of the form that a booking was made with. It goes when the booking does."""

    form: str
    key: str


@dataclass(frozen=True)
class Booking:
    row: int | None
    """None if it has left the table."""
    title: str
    seats: int
    is_over: bool
    key: str
    """What the records call its row. No edit of the table changes it."""
    record: Record = field(repr=False)


@dataclass(frozen=True)
class Registry:
    """The rows that have been booked, each under the key that its seats are stored by."""

    table: Table
    entries: Mapping[str, RowEntry]
    rows: Mapping[str, int]

    @classmethod
    def of(cls, table: Table, stored: Mapping[str, Record]) -> "Registry":
        entries = {key: RowEntry.model_validate(record) for key, record in stored.items()}
        return cls(table, entries, match(table, entries))

    def row(self, key: str) -> int | None:
        key = row_key(key)
        if key in self.entries:
            return self.rows.get(key)
        row = row_with_id(self.table, key)  # format 1 stored no entries
        return None if row in self.rows.values() else row

    def key(self, row: int) -> str:
        for key, found in self.rows.items():
            if found == row:
                return key
        key = self.table.facts[row].id
        # Another row may have had this id when it was booked. A slash would not fit in a route's path.
        while key in self.entries or "/" in key or _OCCASION in key:
            key = _digest(key, mark_of(self.table, row).cells)
        return key


@dataclass(frozen=True)
class Seats:
    """A visitor's seats at one table. Each step makes its own, since the registry is read only once."""

    table: Table
    answerer: str
    context: Context
    submit: Submit | None
    limits: BookingLimits
    _read: list[Registry] = field(default_factory=list, init=False, repr=False)

    @property
    def holder(self) -> dict[str, str]:
        return {key: self.context.profile[key] for key in ("name", "email") if key in self.context.profile}

    async def registry(self) -> Registry:
        if not self._read:
            self._read.append(Registry.of(self.table, await self.context.records.all(self.answerer, REGISTRY)))
        return self._read[0]

    async def everywhere(self) -> list[Booking]:
        """The visitor's bookings, oldest first. Those at the answerer's other tables are included, with no row."""
        stored = await self.context.records.under(self.answerer, self.context.visitor)
        keys = {name.removeprefix(ATTENDANCE): record for name, record in stored.items() if name.startswith(ATTENDANCE)}
        bookings = [await self.booking(key, record) for key, record in keys.items()]
        return sorted(bookings, key=lambda booking: (booking.record["time"], booking.key))

    async def booking(self, key: str, record: Record) -> Booking:
        row = (await self.registry()).row(key)
        if row is not None:
            title = self.table.name.text(row, self.context.language)
            is_over = self.is_over(row)
        else:
            today = self.context.now.date().isoformat()
            title = record["values"]["event"]
            is_over = record.get("until", today) < today
        return Booking(row, title, _seats(record), is_over, key, record)

    async def held(self, row: int) -> int:
        record = await self._own(row)
        return _seats(record) if record else 0

    async def submission(self, row: int) -> Submission | None:
        record = await self._own(row) or {}
        return Submission(*record["submission"]) if "submission" in record else None

    async def left(self, row: int) -> int | None:
        capacity = self.table.facts[row].capacity
        if capacity is None:
            return None
        return max(0, capacity - sum(map(_seats, await self._all(row))))

    def is_over(self, row: int) -> bool:
        days = self.table.days(row)
        if days is None:
            return False
        zone = self.table.facts[row].zone or self.context.now.tzinfo
        return days[1] < self.context.now.astimezone(zone).date()

    async def obstacle(self, row: int, seats: int, details: Mapping[str, str] = {}) -> Obstacle | None:
        """What stops the visitor from holding that many seats in all, if anything does.

        Give it the details that `take` will get, since they may hold the e-mail."""
        status = self.table.facts[row].status
        own = await self._own(row)
        held = _seats(own) if own else 0
        more = seats - held
        if self.is_over(row):
            return "over"
        if status and (more > 0 or status != "sold_out"):
            return status
        left = await self.left(row)
        if more > 0 and left == 0:
            return "full"
        if more > 0 and seats > self.limits.per_booking:
            return "too_many"
        if left is None:
            return None
        if more > left:
            return "too_few_left"
        key = (await self.registry()).key(row)
        records = await self._all(row)
        for group, limit in self._group_limits(key, self._personal(own, details)).items():
            growth = more if own and group in _groups(key, own) else seats
            taken = sum(_seats(record) for record in records if group in _groups(key, record))
            if growth > 0 and taken + growth > limit:
                return "limit"
        return None

    async def take(
        self,
        row: int,
        seats: int,
        details: Mapping[str, str] = {},
        submission: Submission | None = None,
        has_its_own_time: bool = False,
    ) -> list[Request]:
        """Takes seats, or changes their number. The commit checks the limits again, so ask `obstacle` in this step."""
        registry = await self.registry()
        days = self.table.days(row)
        hours = self.table.hours(row)
        key = registry.key(row)
        registration = register(key, registry.entries.get(key), entry_for(self.table, row))
        if has_its_own_time:
            key += _OCCASION + _digest(details.get("date"), details.get("time"))
        own = await self.context.records.get(self.answerer, ATTENDANCE + key, self.context.visitor)
        given = self._personal(own, details)
        values = given | {
            "event": self.table.name.cells[row],
            "date": days[0].isoformat() if days else given.get("date", ""),
            "event_id": key,
            "seats": seats,
            "time": hours[0].strftime("%H:%M") if hours else given.get("time", ""),
            "sequence": self._sequence(own),
        }
        capacity = None if has_its_own_time else self.table.facts[row].capacity
        limits = {} if capacity is None else self._group_limits(key, values)
        record = {"time": self.context.now.isoformat(), "values": values, "weight": seats, "groups": [*limits]}
        if days:
            record["until"] = days[1].isoformat()
        if submission:
            record["submission"] = [submission.form, submission.key]
        outdated = []
        if own and submission and own.get("submission") != record["submission"]:
            outdated = _erase_submission(own)
        return [
            *outdated,
            *registration,
            Expect(ATTENDANCE + key, self.context.visitor, [own]),
            Write(ATTENDANCE + key, self.context.visitor, record, capacity, limits),
            *self._post("attend", values, (ATTENDANCE + key, self.context.visitor)),
        ]

    async def give_up(self, bookings: Sequence[Booking]) -> list[Request]:
        visitor = self.context.visitor
        requests = list[Request]()
        for booking in bookings:
            values = {"time": "", **booking.record["values"]}
            values |= {"seats": booking.seats, "sequence": self._sequence(booking.record)}
            requests += [
                Expect(ATTENDANCE + booking.key, visitor, [booking.record]),
                Erase(ATTENDANCE + booking.key, visitor),
                Erase(_FORMAT_1_LIST, visitor),
                *_erase_submission(booking.record),
                *self._post("cancel", values),
            ]
        return requests

    async def kept(self) -> list[Kept]:
        """The visitor's bookings at all the answerer's tables, even one that is gone. So ask only one table."""
        kept = []
        for booking in await self.everywhere():
            phrase = "seats.kept_one" if booking.seats == 1 else "seats.kept_many"
            description = say(self.context.language, phrase, title=booking.title, seats=booking.seats)
            kept.append(Kept(description, await self.give_up([booking])))
        return kept

    async def _own(self, row: int) -> Record | None:
        key = (await self.registry()).key(row)
        return await self.context.records.get(self.answerer, ATTENDANCE + key, self.context.visitor)

    async def _all(self, row: int) -> list[Record]:
        key = (await self.registry()).key(row)
        return [*(await self.context.records.all(self.answerer, ATTENDANCE + key)).values()]

    def _personal(self, own: Record | None, details: Mapping[str, str]) -> dict[str, Any]:
        """A change in the number of seats keeps what the booking was made with."""
        return {**self.holder, **(own["values"] if own else {}), **details}

    def _group_limits(self, key: str, values: Record) -> dict[str, int]:
        limits = {}
        if email := values.get("email"):
            limits[_email_group(key, email)] = self.limits.per_email
        if self.context.address:
            limits[_digest(key, self.context.address)] = self.limits.per_address
        return limits

    def _sequence(self, earlier: Record | None) -> int:
        """A number that grows with each change, and comes from the clock, since a cancelled booking leaves no count.

        The turn is added so that it also grows when the clock is pinned."""
        by_the_clock = int(self.context.now.timestamp() * _MILLISECONDS_OF_A_SECOND) + int(self.context.turn)
        if earlier is None:
            return by_the_clock
        return max(by_the_clock, earlier["values"].get("sequence", 0) + 1)

    def _post(self, action: str, values: Record, record: tuple[str, str] | None = None) -> list[Post]:
        if self.submit is None:
            return []
        return [Post(self.submit.url, {**values, "action": action}, self.context.visitor, record)]


def row_key(key: str) -> str:
    return key.partition(_OCCASION)[0]


def register(key: str, earlier: RowEntry | None, entry: RowEntry) -> list[Request]:
    """A replica with another version of the table may be giving this key to another row."""
    value = entry.model_dump(mode="json")
    stored = earlier.model_dump(mode="json") if earlier else None
    return [Expect(REGISTRY, key, [stored, value]), Write(REGISTRY, key, value)]


def _erase_submission(record: Record) -> list[Request]:
    form, key = record.get("submission", ("", ""))
    return [Erase(SUBMISSIONS, key, form)] if form else []


def _seats(record: Record) -> int:
    return record.get("weight", 1)


def _groups(key: str, record: Record) -> list[str]:
    """The groups whose limits the record counts towards. Format 1 stored none, so its e-mail's is worked out."""
    return record.get("groups", [_email_group(key, record["values"].get("email", ""))])


def _email_group(key: str, email: str) -> str:
    return _digest(key, email.strip().casefold())


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:_DIGEST_LENGTH]
