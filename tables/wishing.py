"""Makes a wish of a day, an hour or an amount, for a column of that kind."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, time

import numpy as np

from ..language.values.periods import WEEK_DAYS
from ..language.values.units import MONEY, factor
from ..language.values.value import Amount, Hours, Period, Value
from .cells import HOUR_MINUTES, read_hours, read_quantity, read_weekdays
from .column import Column
from .wish import JUST, Interval, Wish

_LEEWAY = 2
"""An amount may be meant for a column if it is within this factor of the column's own numbers."""
_FAR = 10
"""An amount that is over this many times a column's greatest measures something else."""
_UNITS_OF_SENSES = {"price": MONEY, "rating": "star"}
_LAST_MINUTE = time(23, 59)


def fits(column: Column, value: Value) -> bool:
    """Whether the column holds what the value measures."""
    if value.kind in ("date", "weekdays"):
        return column.kind in ("day", "weekday")
    if value.kind == "time":
        return column.kind == "hour"
    unit = amount_of(value).unit
    if column.sense == "audience" and unit in ("minute", "hour"):
        return False
    if _is_far_too_great(column, amount_of(value)):
        return False
    is_its_unit = not unit or factor(unit, column.unit) or unit == _UNITS_OF_SENSES.get(column.sense)
    counts_people = column.sense in ("capacity", "people") and unit != "people"
    has_no_unit = not (column.unit or counts_people or column.sense == "rating")
    may_be_its_unit = unit != MONEY and has_no_unit and _is_in_range(column, value)
    return column.kind == "amount" and not column.is_a_key and bool(is_its_unit or may_be_its_unit)


def _is_far_too_great(column: Column, amount: Amount) -> bool:
    """An age of 13 years is no wish for a session's length, though both are times."""
    scale = factor(amount.unit, column.unit) if amount.unit not in ("", MONEY) else None
    known = column.ends[np.isfinite(column.ends)]
    if not scale or not len(known):
        return False
    is_plainly_a_bound = amount.least != amount.most and scale == 1
    return not is_plainly_a_bound and (amount.least or amount.most or 0) * scale > known.max() * _FAR


def _is_in_range(column: Column, value: Value) -> bool:
    """A column that names no unit may be in any, if its numbers are of that size."""
    amount = amount_of(value)
    known = column.starts[column.starts > 0]
    number = amount.least or amount.most or 0
    return len(known) > 0 and not column.holds_years and known.min() / _LEEWAY <= number <= known.max() * _LEEWAY


def wish_for(column: Column, values: Sequence[Value]) -> Wish:
    """The wish for a row that has any one of the wanted values, and none of those that are ruled out."""
    weekdays = [value for value in values if value.kind == "weekdays"]
    others = [value for value in values if value.kind != "weekdays"]
    if column.kind == "weekday" or (weekdays and not others):
        return Wish(weekdays=_wanted_weekdays(values))
    wanted = [_span(column, value) for value in others if not value.ruled_out]
    unwanted = tuple(_span(column, value) for value in others if value.ruled_out)
    if column.kind == "hour" and len(wanted) == 1:
        [(earliest, latest)] = wanted
        if earliest == latest:
            return at_hour(column, earliest or 0)
    return Wish(spans=_joined(wanted), not_spans=unwanted, weekdays=_wanted_weekdays(weekdays) if weekdays else ())


def at_hour(column: Column, minutes: float) -> Wish:
    """An arrival "at" an hour is one by then."""
    return Wish.at_most(minutes) if column.sense == "end" else Wish(during=minutes)


def amount_of(value: Value) -> Amount:
    return value.value if value.kind == "amount" else Amount(value.value, value.value, value.unit)


def minutes_of(hour: time) -> int:
    return HOUR_MINUTES * hour.hour + hour.minute


def _wanted_weekdays(values: Sequence[Value]) -> tuple[int, ...]:
    wanted = set[int]()
    unwanted = set[int]()
    for value in values:
        if value.ruled_out:
            unwanted.update(_weekdays(value))
        else:
            wanted.update(_weekdays(value))
    wanted = wanted or set(range(WEEK_DAYS))
    return tuple(sorted(wanted - unwanted))


def _weekdays(value: Value) -> Sequence[int]:
    if value.kind == "weekdays":
        return value.value
    period: Period = value.value
    count = min((period.last - period.first).days + 1, WEEK_DAYS)
    return [(period.first.weekday() + day) % WEEK_DAYS for day in range(count)]


def _span(column: Column, value: Value) -> Interval:
    meant = value.value
    if isinstance(meant, Period):
        last = None if meant.last == date.max else meant.last.toordinal()
        return meant.first.toordinal(), last
    if isinstance(meant, Hours):
        return _hour_span(column, meant)
    return _amount_span(column, amount_of(value))


def _hour_span(column: Column, hours: Hours) -> Interval:
    earliest = minutes_of(hours.earliest)
    latest = minutes_of(hours.latest)
    if earliest == latest:
        return earliest, latest
    least = earliest or None  # from midnight is no bound
    if hours.latest >= _LAST_MINUTE:
        return least, None
    if column.sense == "end":
        return least, latest
    return least, latest - JUST  # what starts at three does not start "before three"


def _amount_span(column: Column, amount: Amount) -> Interval:
    scale = factor(amount.unit, column.unit) or 1
    margin = JUST if amount.is_strict else 0
    least = None if amount.least is None else amount.least * scale + margin
    most = None if amount.most is None else amount.most * scale - margin
    if least is None or least != most:
        return least, most
    if column.unit != "inch" and np.any((column.starts <= least) & (column.ends >= least)):
        return least, most
    # No row has just that. A price is then a budget, and "15 inches" takes in 15.6.
    if column.sense == "price":
        return None, most
    if float(least).is_integer():
        return least, least + 1 - JUST
    return least, most


def _joined(spans: Sequence[Interval]) -> tuple[Interval, ...]:
    """Spans that overlap narrow each other, as in "over 10 but under 20" and "in the evening, after 7"."""
    least = max((span[0] for span in spans if span[0] is not None), default=None)
    most = min((span[1] for span in spans if span[1] is not None), default=None)
    overlap = least is None or most is None or least <= most
    return ((least, most),) if spans and overlap else tuple(spans)


def wish_in(column: Column, text: str) -> Wish:
    """The wish for a value that is written as a cell is, such as a form's or a stored one."""
    with suppress(ValueError):
        if column.kind in ("day", "weekday"):
            day = date.fromisoformat(text)
            return wish_for(column, [Value("date", Period(day, day), text)])
    if column.kind in ("day", "weekday") and (weekdays := read_weekdays(text)):
        return Wish(weekdays=weekdays)
    if column.is_ordered and text in column.cells:
        start = float(column.starts[column.cells.index(text)])
        if not np.isnan(start):
            return Wish.exactly(start)
    if column.kind == "hour" and (hours := read_hours(text)):
        return Wish.exactly(hours[0])
    if column.kind == "amount" and (amount := read_quantity(text)):
        return Wish(spans=((amount.least, amount.most),))
    return Wish((text,))
