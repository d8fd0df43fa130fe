"""Reads a day, a range of days, or days of the week from a cell."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from ...language.plurals import singular
from ...language.text import fold, words
from ...language.values.calendar_names import weekday_numbers
from ...language.values.finding import find_values
from ...language.values.periods import MONTHS, WEEK_DAYS, WEEKEND, WORKING_DAYS
from ...language.values.value import Period, Value
from ...locales import across_languages, in_use
from .hours import HOUR_MINUTES, Range, excel_minutes, first_hour, read_hours
from .words import listed, says

AMBIGUITY_FIX = "Set `locale` in bot.yaml: en_GB or pt_BR if the day is first, en_US if the month is."
_EXCEL_EPOCH = datetime(1899, 12, 30)
_EXCEL_DAY = re.compile(r"[2-7]\d{4}([.,]\d+)?")
_ISO = re.compile(r"[\d-]{8,10}(?:(?! \d\d:\d\d ?-)[T ][\d:]+(?:\.\d{3,})? ?(?:Z|[+-][\d:]+)?)?")
"""After a space, "10:00-12:00" is a span of hours and not an offset."""
_RELATIVE = re.compile(r"(?P<word>[a-z]+)(?P<offset>[+-]\d{1,4})?")
_SLASHED = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)[/-]\d\d")
_WITH_A_NAMED_MONTH = re.compile(r"(\d)[ ./-]+([a-z]{3,})[ .,/-]+(?:20)?(\d\d)\b(?![:.h]\d| ?[ap]m)")
_UP_TO_THE_YEAR = re.compile(
    r"(?P<days>.*(?:\b\d{1,4}(?P<separator>[/.-])\d\d?(?P=separator)\d{1,4}|\b(?<![/.-])\d{4}))(?![\d/])(?P<rest>.*)"
)
_DOT_AFTER_A_WORD = re.compile(r"(?<=[a-z])\.")
_NUMBERS_OF_A_RANGE = 3
"""A range of days has its first, its last and a year. With fewer numbers, as in "May 2027", it names no days."""
_NAMED_WEEKDAYS = {"every_day": tuple(range(WEEK_DAYS)), "working_days": WORKING_DAYS, "weekend": WEEKEND}


@dataclass(frozen=True)
class Moment:
    first: date
    last: date
    hours: Range | None = None
    zone: tzinfo | None = None


def month_comes_first(cells: Iterable[str], otherwise: bool | None) -> bool | None:
    """The order that a column's own dates prove. It is `otherwise` if they prove none, or disagree."""
    pairs = list(filter(None, map(_first_two_numbers, cells)))
    day_first = any(first > MONTHS for first, _ in pairs)
    month_first = any(second > MONTHS for _, second in pairs)
    return month_first if day_first != month_first else otherwise


def is_ambiguous(cell: str) -> bool:
    """Whether the cell is another day when its first two numbers change places."""
    pair = _first_two_numbers(cell)
    return pair is not None and pair[0] != pair[1] and max(pair) <= MONTHS


def read_moment(cell: str, now: datetime, month_first: bool) -> Moment | None:
    """A day or a range of days, with its year, and its hours if it has them."""
    if exact := _exact_moment(cell, now):
        minutes = HOUR_MINUTES * exact.hour + exact.minute
        hours = (minutes, minutes) if exact.time() != time() else None
        return Moment(exact.date(), exact.date(), hours, exact.tzinfo)
    if day := _relative_day(cell, now.date()):
        return Moment(day, day)
    return _written_moment(cell, now.date(), month_first)


def read_weekdays(value: str) -> tuple[int, ...] | None:
    """The weekdays that one item of a list stands for: "Mondays", "Mon-Fri" or "weekends"."""
    for name, weekdays in _NAMED_WEEKDAYS.items():
        if fold(value) in listed(name):
            return weekdays
    said = [word for word in words(value) if word not in listed("to", "around_a_weekday")]
    for numbers in map(weekday_numbers, in_use()):
        names = [word if word in numbers else singular(word) for word in said]
        if not names or not all(name in numbers for name in names):
            continue
        days = tuple(numbers[name] for name in names)
        is_a_range = len(days) == 2 and says("to", value)
        return _weekdays_between(*days) if is_a_range else days
    return None


def _weekdays_between(first: int, last: int) -> tuple[int, ...]:
    count = (last - first) % WEEK_DAYS + 1
    return tuple((first + step) % WEEK_DAYS for step in range(count))


def _first_two_numbers(cell: str) -> tuple[int, int] | None:
    found = _SLASHED.search(cell)
    return (int(found[1]), int(found[2])) if found else None


def _exact_moment(cell: str, now: datetime) -> datetime | None:
    if _EXCEL_DAY.fullmatch(cell):
        return _EXCEL_EPOCH + timedelta(minutes=excel_minutes(cell))
    with suppress(ValueError, OverflowError):
        if _ISO.fullmatch(cell):
            moment = datetime.fromisoformat(cell)
            is_utc = moment.utcoffset() == timedelta(0)  # which is how a moment is stored, and not where an event is
            return moment.astimezone(now.tzinfo) if is_utc else moment
    return None


def _relative_day(cell: str, today: date) -> date | None:
    """Reads a cell such as "tomorrow" or "today+3"."""
    relative = _RELATIVE.fullmatch(fold(cell).replace(" ", ""))
    if not relative:
        return None
    base = _days(relative["word"], today, month_first=False)
    if not base or base.first != base.last:
        return None
    return base.first + timedelta(int(relative["offset"] or 0))


def _written_moment(cell: str, today: date, month_first: bool) -> Moment | None:
    """The days are read apart from the hours, since many cells share them and they are cached."""
    with_full_year = _WITH_A_NAMED_MONTH.sub(r"\1 \2 20\3", fold(cell))
    parts = _UP_TO_THE_YEAR.fullmatch(with_full_year)
    if not parts:
        return None
    is_dotted = parts["separator"] == "."  # whoever writes a date with dots puts the day first
    days = _days(_DOT_AFTER_A_WORD.sub("", parts["days"]), today, month_first and not is_dotted)
    if not days:
        return None
    first_word = parts["days"].partition(" ")[0]
    hours = read_hours(parts["rest"].strip(" ,-")) or first_hour(parts["rest"]) or first_hour(first_word)
    is_midnight = hours == (0, 0)  # which is how a day with no hour is exported
    return Moment(days.first, days.last, None if is_midnight else hours)


@across_languages
def _days(text: str, today: date, month_first: bool) -> Period | None:
    """Reads the text in the language whose dates account for most of it."""
    readings = [_dates_in(text, language, today, month_first) for language in in_use()]
    dates = max(readings, key=lambda values: sum(len(value.text) for value in values))
    # A weekday that stands apart, as in "Saturday, 06/02/2027", adds nothing.
    dates = [value for value in dates if re.search(r"\d", value.text)] or dates
    if len(dates) != 1:
        return None
    period = dates[0].value
    if not period or period.last == date.max:
        return None
    names_its_days = period.first == period.last or len(re.findall(r"\d+", dates[0].text)) >= _NUMBERS_OF_A_RANGE
    return period if names_its_days else None


def _dates_in(text: str, language: str, today: date, month_first: bool) -> list[Value]:
    values = find_values(text, language, today, month_first)
    return [value for value in values if value.kind in ("date", "impossible_date")]
