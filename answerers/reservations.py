"""What an answerer that takes bookings offers to the controller, which knows nothing of its tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from .contract import Context
from .requests import Request


@dataclass(frozen=True)
class Reservation:
    """A booking as the controller and the console see it, with nothing of its table."""

    id: str
    """The id that its record has in an export."""
    visitor: str
    title: str
    seats: int
    values: Mapping[str, Any]
    cancellation: Sequence[Request]


@dataclass(frozen=True)
class Destination:
    """A row that a booking could be moved to."""

    table: str
    row: str
    label: str
    left: int | None


class MoveError(Exception):
    """Its message tells the operator why, and what to do."""


class BoxOffice(Protocol):
    """An answerer's bookings outside a turn. Like a step, it only returns requests."""

    async def held(self, context: Context) -> Sequence[Reservation]:
        """The visitor's bookings that are still to come."""
        ...

    async def orphans(self, context: Context) -> Sequence[Reservation]:
        """The bookings of any visitor that are still to come, and whose row has left its table."""
        ...

    async def destinations(self, context: Context, like: str) -> Sequence[Destination]: ...

    async def move(self, context: Context, orphan: Reservation, table: str, row: str) -> Sequence[Request]:
        """The requests that move the booking to that row. Raises `MoveError` if the row cannot take it."""
        ...

    async def upkeep(self, context: Context) -> Sequence[Sequence[Request]]:
        """Notes how its booked rows look after a reload. Each list of requests is committed apart."""
        ...


@runtime_checkable
class Seating(Protocol):
    def box_office(self) -> BoxOffice: ...
