"""An answerer's bookings over all its tables, for what happens outside a turn."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from rapidfuzz import process
from rapidfuzz.utils import default_process

from ...tables.identity import entry_for
from ...tables.table import Table
from ..contract import Context
from ..requests import SUBMISSIONS, Erase, Expect, Request
from ..reservations import Destination, MoveError, Reservation
from ..settings import Submit
from .seats import ATTENDANCE, NO_LIMITS, REGISTRY, Booking, BookingLimits, Seats, Submission, register, row_key

_MOST_DESTINATIONS = 30


@dataclass(frozen=True)
class TableBoxOffice:
    tables: Sequence[Table]
    answerer: str
    submit: Submit | None
    limits: BookingLimits

    def seats(self, table: Table, context: Context) -> Seats:
        return Seats(table, self.answerer, context, self.submit, self.limits)

    async def held(self, context: Context) -> list[Reservation]:
        views = [self.seats(table, context) for table in self.tables]
        bookings = [await _as_found(views, each) for each in await views[0].everywhere()]
        return [await self._reservation(booking, context) for booking in bookings if not booking.is_over]

    async def orphans(self, context: Context) -> list[Reservation]:
        views = [self.seats(table, context) for table in self.tables]
        orphans = []
        registries = [await seats.registry() for seats in views]
        for key in await self._keys(context):
            if any(registry.row(key) is not None for registry in registries):
                continue
            for visitor, record in (await context.records.all(self.answerer, ATTENDANCE + key)).items():
                booking = await views[0].booking(key, record)
                if not booking.is_over:  # a past event is expected to leave the table
                    orphans.append(await self._reservation(booking, replace(context, visitor=visitor)))
        return orphans

    async def destinations(self, context: Context, like: str) -> list[Destination]:
        found = []
        for table in self.tables:
            seats = self.seats(table, context)
            nearest = await asyncio.to_thread(process.extract, like, table.keys, processor=default_process, limit=None)
            ranked = (int(row) for _, _, row in nearest)
            rows = (row for row in ranked if not seats.is_over(row) and not table.facts[row].status)
            for row in islice(rows, _MOST_DESTINATIONS):
                when = [column.cells[row] for column in (table.day, table.hour) if column and column.cells[row]]
                label = ", ".join([table.keys[row], *(cell for cell in when if cell not in table.keys[row])])
                found.append(Destination(table.id, table.keys[row], label, await seats.left(row)))
        return found

    async def move(self, context: Context, orphan: Reservation, table: str, row: str) -> list[Request]:
        target = next((each for each in self.tables if each.id == table and row in each.row_of), None)
        if target is None:
            raise MoveError("There is no such row now. Choose another.")
        seats = Seats(target, self.answerer, replace(context, visitor=orphan.visitor), self.submit, NO_LIMITS)
        number = target.row_of[row]
        total = orphan.seats + await seats.held(number)
        if obstacle := await seats.obstacle(number, total):
            reason = "has too few seats left" if obstacle in ("full", "too_few_left") else "is not open for booking"
            raise MoveError(f"{row} {reason}. Choose another row, or change this one in its table.")
        details = {name: value for name, value in orphan.values.items() if name not in ("date", "time")}
        # The form's submission moves with the booking, so it is not erased.
        submitted = [each for each in orphan.cancellation if isinstance(each, Erase) and each.collection == SUBMISSIONS]
        cancellation = [each for each in orphan.cancellation if each not in submitted]
        submission = await seats.submission(number)
        if submission is None and submitted:
            submission = Submission(submitted[0].answerer, submitted[0].key)
        return [*cancellation, *await seats.take(number, total, details, submission)]

    async def upkeep(self, context: Context) -> list[list[Request]]:
        changes = []
        booked = await self._keys(context)
        for table in self.tables:
            registry = await self.seats(table, context).registry()
            for key in dict.fromkeys(map(row_key, booked)):
                earlier = registry.entries.get(key)
                row = registry.row(key)
                if row is not None:
                    entry = await asyncio.to_thread(entry_for, table, row)
                    if entry != earlier:
                        changes.append(register(key, earlier, entry))
                elif earlier is None or earlier.table != table.id:
                    continue
                elif not earlier.is_gone:
                    changes.append(register(key, earlier, earlier.model_copy(update={"is_gone": True})))
                elif not await self._has_seats(context, [each for each in booked if row_key(each) == key]):
                    changes.append([Expect(REGISTRY, key, [earlier.model_dump(mode="json")]), Erase(REGISTRY, key)])
        return changes

    async def _has_seats(self, context: Context, keys: Sequence[str]) -> bool:
        return any([await context.records.count(self.answerer, ATTENDANCE + key) for key in keys])

    async def _keys(self, context: Context) -> list[str]:
        names = await context.records.collection_names(self.answerer)
        return sorted(name.removeprefix(ATTENDANCE) for name in names if name.startswith(ATTENDANCE))

    async def _reservation(self, booking: Booking, context: Context) -> Reservation:
        return Reservation(
            id=f"{ATTENDANCE}{booking.key}:{context.visitor}",
            visitor=context.visitor,
            title=booking.title,
            seats=booking.seats,
            values=booking.record["values"],
            cancellation=await self.seats(self.tables[0], context).give_up([booking]),
        )


async def _as_found(views: Sequence[Seats], booking: Booking) -> Booking:
    """The booking, as the table that has its row sees it."""
    seen = [await seats.booking(booking.key, booking.record) for seats in views]
    return next((each for each in seen if each.row is not None), booking)
