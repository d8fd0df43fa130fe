"""Calendar arithmetic for dates that leave something out, as "5 May" leaves out its year."""

from calendar import SATURDAY, SUNDAY, THURSDAY, monthrange
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import IntEnum

from .value import Period

DAY = timedelta(1)
MONTHS = 12
WEEK_DAYS = 7
MONTH_DAYS = 31
YEAR_DAYS = 366
WORKING_DAYS = tuple(range(SATURDAY))
WEEKEND = (int(SATURDAY), int(SUNDAY))
_DAYS_IN = {"day": 1, "week": 7, "weekend": 7, "working_week": 7, "fortnight": 14}
_MONTHS_IN = {"month": 1, "quarter": 3, "half_year": 6, "year": 12}
_PARTS = {
    "early": {WEEK_DAYS: (0, 2), MONTH_DAYS: (0, 14), YEAR_DAYS: (0, 180)},
    "middle": {WEEK_DAYS: (1, 4), MONTH_DAYS: (9, 19), YEAR_DAYS: (90, 272)},
    "late": {WEEK_DAYS: (3, 6), MONTH_DAYS: (15, 30), YEAR_DAYS: (181, 365)},
}
"""Where each part starts and ends, in days from the start of a week, of a month and of a year."""
_LENGTH_TOLERANCE = 0.1
"""A period whose length is this near to a month's, as February's is, is cut as a month is."""
_MONTHS_AROUND = range(-1, 3)
"""These reach far enough ahead to have a 31st."""
_YEARS_AROUND = range(-1, 5)
"""These reach far enough ahead to have a 29 February."""


class Cycle(IntEnum):
    """How often a date comes round."""

    WEEKLY = 1
    MONTHLY = 2
    YEARLY = 3
    NEVER = 4


@dataclass(frozen=True)
class When:
    """A date as it was said, which may come round again."""

    around: Callable[[date], list[Period]]
    """Its occurrences near a day, in order. An impossible date has none."""
    cycle: Cycle = Cycle.NEVER
    has_year: bool = False
    """Whether the year was said."""
    starts_today: bool = False
    """Alone, "this week" is what is left of it. In "Monday this week" it is the whole."""

    def upcoming(self, day: date) -> Period | None:
        """The first occurrence that is not over by that day, or else the last."""
        periods = self.around(day)
        if not periods:
            return None
        return next((period for period in periods if period.last >= day), periods[-1])

    def latest(self, day: date) -> Period | None:
        """The last occurrence that has begun by that day, or else the first."""
        periods = self.around(day)
        if not periods:
            return None
        return next((period for period in reversed(periods) if period.first <= day), periods[0])

    def each(self, change: Callable[[Period], Period | None]) -> "When":
        """Changes every occurrence. One that is changed to None is dropped."""

        def around(day: date) -> list[Period]:
            return [changed for changed in map(change, self.around(day)) if changed]

        return When(around, self.cycle, self.has_year)


def fixed(period: Period | None, has_year: bool = False) -> When:
    return When(lambda _: [period] if period else [], has_year=has_year)


def days(first: date, count: int = 1) -> Period:
    return Period(first, first + timedelta(count - 1))


def shifted(day: date, count: int, unit: str) -> date:
    if unit in _DAYS_IN:
        return day + timedelta(count * _DAYS_IN[unit])
    years, month_index = divmod(day.month - 1 + count * _MONTHS_IN[unit], MONTHS)
    first = date(day.year + years, month_index + 1, 1)
    _, length = monthrange(first.year, first.month)
    return first.replace(day=min(day.day, length))


def unit_at(day: date, unit: str) -> Period:
    """The week, month or other unit that has this day. Weeks start on Monday."""
    monday = day - timedelta(day.weekday())
    if unit == "day":
        return days(day)
    if unit == "weekend":
        return days(monday + timedelta(SATURDAY), len(WEEKEND))
    if unit == "working_week":
        return days(monday, len(WORKING_DAYS))
    if unit in _DAYS_IN:
        return days(monday, _DAYS_IN[unit])
    months_into_it = (day.month - 1) % _MONTHS_IN[unit]
    first = date(day.year, day.month - months_into_it, 1)
    return Period(first, shifted(first, 1, unit) - DAY)


def part_of(whole: Period, name: str) -> Period:
    """The `early`, `middle` or `late` part of a period."""
    length = (whole.last - whole.first).days + 1
    usual_length = min(_PARTS[name], key=lambda usual: abs(usual - length))
    first, last = _PARTS[name][usual_length]
    if abs(usual_length - length) > _LENGTH_TOLERANCE * usual_length:  # a weekend or a quarter is cut in proportion
        first = first * length // usual_length
        last = last * length // usual_length
    return Period(whole.first + timedelta(first), min(whole.first + timedelta(last), whole.last))


def every_week(weekday: int) -> When:
    def around(day: date) -> list[Period]:
        return [days(day + timedelta(weekday - day.weekday(), weeks=weeks)) for weeks in (-1, 0, 1)]

    return When(around, Cycle.WEEKLY)


def every_month() -> When:
    def around(day: date) -> list[Period]:
        return [unit_at(shifted(day, months, "month"), "month") for months in _MONTHS_AROUND]

    return When(around, Cycle.MONTHLY)


def every_year() -> When:
    return When(lambda day: [year(day.year + years) for years in _YEARS_AROUND], Cycle.YEARLY)


def year(number: int) -> Period:
    return Period(date(number, 1, 1), date(number, 12, 31))


def named_month(number: int) -> When:
    return every_year().each(lambda whole: unit_at(whole.first.replace(month=number), "month"))


def day_in(month: When, number: int) -> When:
    def that_day(whole: Period) -> Period | None:
        return days(whole.first.replace(day=number)) if 1 <= number <= whole.last.day else None

    return month.each(that_day)


def inside(part: When, whole: When) -> When:
    """The occurrence of the part in each of the whole, such as a weekday in a week or a month in a year."""

    def occurrence_in(period: Period) -> Period | None:
        found = (each for each in part.around(period.first) if period.first <= _middle(each) <= period.last)
        return next(found, None)

    return whole.each(occurrence_in)


def nth(whole: When, index: int, unit: str, weekday: int | None = None) -> When:
    """One of its weeks or other units, or one of its days that fall on `weekday`. The last has index -1."""

    def pick(period: Period) -> Period | None:
        # A week belongs to the month that has its Thursday, as in ISO 8601, and a weekend to that of its Saturday.
        usual_day = {"week": THURSDAY, "working_week": THURSDAY, "weekend": SATURDAY}.get(unit, weekday)
        first = period.first
        step = unit
        if usual_day is not None:
            first += timedelta((usual_day - first.weekday()) % WEEK_DAYS)
            step = "week"
        starts = []
        while (start := shifted(first, len(starts), step)) <= period.last:
            starts.append(start)
        return unit_at(starts[index], unit) if -len(starts) <= index < len(starts) else None

    return whole.each(pick)


def between(start: When, end: When, today: date) -> When:
    """The end that says more decides the other: in "3 to 12 September", the 3rd is September's."""
    if start.cycle is Cycle.WEEKLY and end.cycle is not Cycle.NEVER:
        start = fixed(start.upcoming(today))
    if end.cycle > start.cycle:
        return end.each(lambda last: _joined(start.latest(last.first), last))
    both = start.each(lambda first: _joined(first, end.upcoming(first.first)))
    return replace(both, has_year=start.has_year or end.has_year)


def _joined(first: Period | None, last: Period | None) -> Period | None:
    return Period(min(first.first, last.first), max(first.last, last.last)) if first and last else None


def _middle(period: Period) -> date:
    return period.first + (period.last - period.first) / 2
