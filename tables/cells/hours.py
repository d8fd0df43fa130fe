"""Reads an hour, or a span of hours, from a cell."""

import re

from ...language.text import fold
from ...locales import FALLBACK, across_languages, data
from .words import any_of

Range = tuple[float, float]
HOUR_MINUTES = 60
DAY_MINUTES = 24 * HOUR_MINUTES
_HALF_DAY_HOURS = 12
_HALF_DAY = _HALF_DAY_HOURS * HOUR_MINUTES
_EXCEL_HOUR = re.compile(r"0[.,]\d+")
_PLAIN_NUMBERS = re.compile(r"[1-9][\d.,\s-]*")


def read_hours(cell: str) -> Range | None:
    """The start and the end, in minutes from midnight. Without an end they are the same."""
    if _EXCEL_HOUR.fullmatch(cell):
        minutes = excel_minutes(cell) % DAY_MINUTES
        return minutes, minutes
    text = _with_twelve_in_digits(fold(cell))
    clocks = list(_clock_pattern().finditer(text))
    outline = _clock_pattern().sub("§", text)
    if not clocks or not re.fullmatch(rf"{any_of('at')}? ?§(?: ?{any_of('to')} ?§)? ?", outline):
        return None
    return _between(clocks[0], clocks[-1])


def first_hour(cell: str) -> Range | None:
    """Among other words, the first hour that cannot be a plain number: "Doors 6pm, talk 7pm"."""
    text = fold(cell)
    clocks = list(_clock_pattern().finditer(text))
    for at, first in enumerate(clocks):
        for last in reversed(clocks[at : at + 2]):  # a span up to the next clock is tried before this one alone
            span = text[first.start() : last.end()]
            if re.search("[:a-z]", span) and (hours := read_hours(span)):
                return hours
    return None


def is_hour(cell: str) -> bool:
    """Whether the cell is surely an hour, as "19:30" and "7pm" are and "19" is not."""
    return not _PLAIN_NUMBERS.fullmatch(cell) and read_hours(cell) is not None


def excel_minutes(cell: str) -> int:
    """A spreadsheet stores a moment as a number of days, whose fraction is the hour."""
    return round(float(cell.replace(",", ".")) * DAY_MINUTES)


@across_languages
def _clock_pattern() -> re.Pattern[str]:
    return re.compile(
        rf"(?<![\d:.])(?P<hour>[01]?\d|2[0-4])(?:[:h.](?P<minute>[0-5]\d)(?::\d\d)?)?(?![\d:])"
        rf" ?{any_of('hour_mark')}? ?(?:(?P<am>{any_of('am')})(?! \d)|(?P<pm>{any_of('pm')}))?"
    )


def _with_twelve_in_digits(text: str) -> str:
    """Writes the words for midnight and noon as clocks. The fallback's words are read in every bot."""
    locale = data(FALLBACK, "cells")
    text = re.sub(any_of("midnight"), f"12:00 {locale['am'][0]}", text)
    return re.sub(any_of("noon"), f"12:00 {locale['pm'][0]}", text)


def _between(first: re.Match[str], last: re.Match[str]) -> Range:
    """A clock that leaves out its half of the day takes it from the other one."""
    start = _minutes(first)
    end = _minutes(last)
    ends_that_evening = last["pm"] and start + _HALF_DAY <= end  # "7-9pm"
    ends_after_midnight = last["am"] and end < start < _HALF_DAY  # "10-2am"
    if (ends_that_evening or ends_after_midnight) and not first["am"]:
        start += _HALF_DAY
    ends_in_the_morning = last["am"] or last["hour"].startswith("0")
    if not ends_in_the_morning and end < start < end + _HALF_DAY < DAY_MINUTES:  # "9:00-5:00"
        end += _HALF_DAY
    if end < start:
        end += DAY_MINUTES
    return start, end


def _minutes(clock: re.Match[str]) -> int:
    hour = int(clock["hour"])
    if hour <= _HALF_DAY_HOURS and (clock["am"] or clock["pm"]):
        hour %= _HALF_DAY_HOURS
        if clock["pm"]:
            hour += _HALF_DAY_HOURS
    return (HOUR_MINUTES * hour + int(clock["minute"] or 0)) % DAY_MINUTES
