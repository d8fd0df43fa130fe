"""Dates in digits alone, which every language writes in the same few ways."""

import re
from collections.abc import Iterator
from datetime import date

from ..grammar import Token
from . import periods
from .periods import MONTH_DAYS, MONTHS, When
from .scan import Scan

_START = r"(?<![\w/])(?<!\d[.,:-])"
_END = r"(?![^\W_Tt]|[/:]\d|[.-]\d+(?![\d/]))"
_YEAR = r"(?:19|20)\d\d"
WITH_YEAR = re.compile(
    rf"{_START}(?:(?P<iso_year>{_YEAR})[/.-](?P<month>\d\d?)[/.-](?P<day>\d\d?)"
    rf"|(?P<first>\d\d?)(?: ?/ ?|[.-])(?P<second>\d\d?)(?: ?/ ?|[.-])(?P<year>{_YEAR}|\d\d)){_END}"
)
_WITH_SPACES = re.compile(rf"{_START}(?P<first>\d\d?) (?P<second>\d\d?) (?P<year>{_YEAR}|\d\d){_END}")
_UNBROKEN = re.compile(rf"{_START}(?P<first>\d\d)(?P<second>\d\d)(?P<year>{_YEAR}){_END}")
_WITHOUT_YEAR = re.compile(r"(?<![\w/])(?<!\d[.,:])(?P<first>\d\d?)/(?P<second>\d\d?)(?![\w/]|[.:]\d)")
_MONTH = re.compile(rf"{_START}(?:(?P<year>{_YEAR})[/.-](?P<month>1[0-2]|0?[1-9])){_END}")
_MONTH_THEN_YEAR = re.compile(rf"{_START}(?P<month>1[0-2]|0?[1-9])[/-](?P<year>{_YEAR}){_END}")
_THIS_CENTURY = 2000
_CENTURY = 100


def read_numeric_dates(scan: Scan, is_asked: bool) -> None:
    if scan.words.keywords.isdisjoint(("'number", "'figures")):
        return
    loose = (_WITH_SPACES, _UNBROKEN) if is_asked else ()
    for pattern in (WITH_YEAR, *loose, _WITHOUT_YEAR, _MONTH, _MONTH_THEN_YEAR):
        scan.replace(list(_dates(pattern, scan)))


def day_and_month(first: int, second: int, month_first: bool) -> When | None:
    """The order gives way when only the other one is possible."""
    if min(first, second) > MONTHS or max(first, second) > MONTH_DAYS:
        return None
    is_month_first = second > MONTHS or (month_first and first <= MONTHS)
    return _day(day=second, month=first) if is_month_first else _day(day=first, month=second)


def full_year(short_year: int, day: When, scan: Scan) -> When:
    """Two digits mean this century, unless that puts a birth in the future."""
    number = _THIS_CENTURY + short_year
    if "date_of_birth" in scan.expects:
        period = _in_year(day, number).upcoming(scan.today)
        if number > scan.today.year or (period and period.first > scan.today):
            number -= _CENTURY
    return _in_year(day, number)


def _dates(pattern: re.Pattern[str], scan: Scan) -> Iterator[Token]:
    unread = [token for token in scan.words.tokens if token.kind in ("number", "figures")]
    starts = {token.start for token in unread}
    ends = {token.end for token in unread}
    for found in pattern.finditer(scan.text):
        parts = {name: digits for name, digits in found.groupdict().items() if digits}
        if found.start() in starts and found.end() in ends and (when := _read(parts, scan)):
            kind = "day" if "day" in parts or "first" in parts else "month"
            yield Token("", *found.span(), kind, when)


def _read(parts: dict[str, str], scan: Scan) -> When | None:
    numbers = {name: int(digits) for name, digits in parts.items()}
    if "iso_year" in parts:
        return _in_year(_day(numbers["day"], numbers["month"]), numbers["iso_year"])
    if "month" in parts:
        first = date(numbers["year"], numbers["month"], 1)
        return periods.fixed(periods.unit_at(first, "month"), has_year=True)
    day = day_and_month(numbers["first"], numbers["second"], scan.month_first)
    if "year" not in parts:
        return day
    day = day or periods.fixed(None)
    return full_year(numbers["year"], day, scan) if len(parts["year"]) == 2 else _in_year(day, numbers["year"])


def _day(day: int, month: int) -> When:
    return periods.day_in(periods.named_month(month), day) if 1 <= month <= MONTHS else periods.fixed(None)


def _in_year(day: When, year: int) -> When:
    return periods.inside(day, periods.fixed(periods.year(year), has_year=True))
