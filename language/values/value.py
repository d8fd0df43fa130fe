"""A value that a message gives, and where in the message it stands."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, time
from typing import Any


@dataclass(frozen=True)
class Period:
    """Both days are included. An open end is `date.max`."""

    first: date
    last: date


@dataclass(frozen=True)
class Hours:
    """A time of day if both are equal, and otherwise a span that includes both."""

    earliest: time = time.min
    latest: time = time.max


@dataclass(frozen=True)
class Amount:
    """A number with a unit or a bound. An exact one has both bounds equal."""

    least: float | None = None
    most: float | None = None
    unit: str = ""
    """The unit as `units.py` names it, or `money` for any currency."""
    is_strict: bool = False
    """Whether its one bound is itself left out, as in "under 10"."""


@dataclass(frozen=True)
class Value:
    """What `value` holds depends on the kind.

    date: a Period              impossible_date: None           weekdays: a tuple of numbers, Monday being 0
    time: Hours                 now: None                       amount: an Amount
    number, party: a number     position: an index, -1 the last
    name, email, phone, url, cpf, cnpj, ssn, ein, text: the text as it was typed
    cell: one of its slot's own values                          slot: None, as the slot is only named
    """

    kind: str
    value: Any
    text: str
    start: int = 0
    end: int = 0
    ruled_out: bool = False
    confidence: float = 1.0
    owner: str = ""
    """The answerer whose slot it is for, if that is known."""
    slot: str = ""
    unit: str = ""
    """The unit of a number that has one, as "16GB" does."""

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


TextSpan = tuple[int, int]
"""The start and the end of some of a message's characters."""


def offsets(spans: Iterable[TextSpan]) -> set[int]:
    return {offset for start, end in spans for offset in range(start, end)}
