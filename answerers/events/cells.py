"""Dates, times and amounts, as they are written in a spreadsheet."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from ...language.dates import ImpossibleDateError, find_period
from ...language.text import fold

_HOUR = re.compile(r"(?<![\d:+])(\d\d?)(?:[:h](\d\d)(?::\d\d)?|h|(?= ?[ap]\.?m\b)) ?(?:([ap])\.?m\b)?")
_SLASHED = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)[/-]\d\d")
_EXCEL_EPOCH = datetime(1899, 12, 30)
_FREE = re.compile(r"free|gratis|gratuit[oa]|entrada (franca|livre)|no charge")


def month_comes_first(cells: Iterable[str]) -> bool | None:
    """What a column's own dates prove. None if they could all be read both ways, or disagree."""
    pairs = [(int(found[1]), int(found[2])) for cell in cells if (found := _SLASHED.search(cell))]
    day_first, month_first = any(first > 12 for first, _ in pairs), any(second > 12 for _, second in pairs)
    return month_first if day_first != month_first else None


def is_ambiguous(cell: str) -> bool:
    found = _SLASHED.search(cell)
    return found is not None and int(found[1]) != int(found[2]) and max(int(found[1]), int(found[2])) <= 12


def read_moment(cell: str, now: datetime, month_first: bool) -> tuple[date, time | None] | None:
    if re.fullmatch(r"[2-7]\d{4}([.,]\d+)?", cell):  # Excel's count of days
        moment = _EXCEL_EPOCH + timedelta(minutes=round(float(cell.replace(",", ".")) * 24 * 60))
        return moment.date(), moment.time() if moment.time() != time() else None
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(cell)
        if moment.utcoffset() == timedelta(0):  # UTC is how a moment is stored, and not where an event is
            moment = moment.astimezone(now.tzinfo)
        return moment.date(), moment.timetz() if moment.time() != time() else None
    relative = re.fullmatch(r"(today|[a-z]+day)([+-]\d{1,4})?", cell.lower().replace(" ", ""))
    if relative and (base := find_period(relative[1], now.date())[0]):
        return base.first + timedelta(int(relative[2] or 0)), None

    text = _HOUR.sub("", fold(cell))
    text = re.sub(r"(\d)[ ./-]+([a-z]{3,})[ .,/-]+(?:20)?(\d\d)\b", r"\1 \2 20\3", text)  # 6-Feb-27
    text = re.sub(r"(?<=[a-z])\.", "", text)
    with suppress(ImpossibleDateError):
        period, _ = find_period(text, now.date(), month_first and "." not in text)
        if period and period.first == period.last and re.search(r"\d{4}|\d+[/.-]\d+[/.-]\d+", text):
            hour = read_hour(cell) if _HOUR.search(fold(cell)) else None
            return period.first, hour if hour != time() else None
    return None


def read_hour(cell: str) -> time | None:
    if re.fullmatch(r"0[.,]\d+", cell):  # Excel's share of a day
        return (_EXCEL_EPOCH + timedelta(minutes=round(float(cell.replace(",", ".")) * 24 * 60))).time()
    text = re.sub(r"^(\d\d?)(?:\.(\d\d)\b|$)", lambda found: f"{found[1]}:{found[2] or '00'}", cell.lower())
    if not (found := _HOUR.search(text)):
        return None
    hour, minute = int(found[1]), int(found[2] or 0)
    if found[3] and hour <= 12:
        hour = hour % 12 + 12 * (found[3] == "p")
    return time(hour, minute) if hour < 24 and minute < 60 else None


def read_amount(cell: str) -> float | None:
    """The first number. A separator before three digits groups thousands, and any other marks decimals."""
    found = re.search(r"(\d{1,3}(?:[.,'\s]\d{3})+(?!\d)|\d+)(?:[.,](\d+))?", cell)
    if not found:
        return 0 if _FREE.search(fold(cell)) else None
    return float(f"{re.sub(r'[^0-9]', '', found[1]) or 0}.{found[2] or 0}")
