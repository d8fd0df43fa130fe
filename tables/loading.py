"""Finds out what a column's cells hold, and what a row's capacity and status say."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from math import inf, nan
from statistics import mean

import numpy as np

from ..clients.sources.tables import Row
from ..language.text import fold
from ..language.values.units import MONEY, factor
from ..locales import across_languages
from . import cells as read
from .cells import Range, any_of, listed
from .column import Column
from .headers import Header
from .table import RowStatus

_SHARE_READ = 0.75
"""Of a column's values, for it to be of a kind. "On request" among prices meets no wish, and spoils none."""
_SAMPLE = 100
_MOST_WORDS_OF_A_VALUE, _MOST_WORDS_OF_A_DESCRIPTION = 7, 3
_CODES = ("id", "phone", "email", "url", "address", "postcode")
_CODE = re.compile(r"https?://.*|www\..*|\S+@\S+\.\w+|(?:\+|0\d|\(\d)[\d ()-]{6,}|\d{3}-\d{3}-\d{4}")
_PICTURE = re.compile(r"\S+\.(?:jpe?g|png|gif|webp|svg)", re.IGNORECASE)
_LIST = re.compile(r"[;|]|,(?!\d)")
_LIST_WITH_AND = re.compile(rf"[;|,/]| {any_of('and')} ")
_SEPARATORS = {"topic": _LIST, "language": _LIST_WITH_AND, "person": _LIST_WITH_AND}
_USUAL_UNITS = {"price": MONEY, "audience": "year"}
_STATUSES: tuple[RowStatus, ...] = ("cancelled", "postponed", "sold_out")


def read_column(
    header: Header, cells: Sequence[str], rows: Sequence[Row], now: datetime, month_first: bool | None
) -> Column:
    """Each distinct cell is read once. The rows are for naming the first that cannot be."""
    column = Column(header.id, header.label, "text", header.sense, cells)
    values = [value for value in dict.fromkeys(cells) if value]
    sample = values[:: len(values) // _SAMPLE + 1]
    if values and _most(sample, _PICTURE.fullmatch):
        return replace(column, sense="picture")
    if header.sense in _CODES or not values or _most(sample, _CODE.fullmatch):
        return column
    if answers := _yes_or_no(values, header.sense):
        return replace(column, kind="yes_no", cells=[answers.get(cell, "") for cell in cells])
    if _most(sample, lambda value: all(map(read.read_weekdays, _parts(value, _LIST_WITH_AND)))):
        parts = {part for value in values for part in _parts(value, _LIST_WITH_AND)}
        weekdays = {part: read.read_weekdays(part) or () for part in parts}
        return replace(column, kind="weekday", sense="weekday", separator=_LIST_WITH_AND, weekdays=weekdays)
    month_first = read.month_comes_first(values, month_first)
    column, ranges = _ordered(column, header.unit, sample, lambda cell: read.read_moment(cell, now, bool(month_first)))
    if not column.is_ordered:
        return _worded(column, values, sample)
    if column.kind == "day" and month_first is None and (unsure := next(filter(read.is_ambiguous, values), None)):
        rows[cells.index(unsure)].warn(f"'{unsure}' is read with its day first. {read.AMBIGUITY_FIX}")
    if unread := [value for value in values if not ranges.get(value)]:
        more = f", nor can {len(unread) - 1} more of its values" if len(unread) > 1 else ""
        rows[cells.index(unread[0])].warn(f"Under '{header.label}', '{unread[0]}' cannot be read or compared{more}.")
    return with_ranges(column, [ranges.get(cell) for cell in cells])


def with_ranges(column: Column, ranges: Sequence[Range | None]) -> Column:
    starts, ends = np.array([each or (nan, nan) for each in ranges], float).reshape(-1, 2).T.copy()
    return replace(column, starts=starts, ends=ends)


def _most(values: Collection[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(value)) for value in values) >= _SHARE_READ * len(values)


def _parts(value: str, separator: re.Pattern[str]) -> list[str]:
    return [part.strip() for part in separator.split(value) if part.strip()] or [value]


def _yes_or_no(values: Sequence[str], sense: str) -> dict[str, str] | None:
    if not sense and {*values} == {"0", "1"}:
        return {"0": "no", "1": "yes"}
    yes = listed("yes", "online") | {"1"} if sense == "online" else listed("yes")
    if sense != "online" and not all(fold(value) in listed("yes", "no") for value in values):
        return None
    return {value: "yes" if fold(value) in yes else "no" for value in values}


def _ordered(
    column: Column, unit: str, sample: Sequence[str], read_day: Callable[[str], read.Moment | None]
) -> tuple[Column, Mapping[str, Range | None]]:
    """The column with its kind and each value's range, if it holds hours, days or amounts."""
    sense, values = column.sense, [value for value in dict.fromkeys(column.cells) if value]
    is_about_when = sense in ("date", "weekday", "time", "end")
    has_clocks = sense != "duration" and any(re.search(r"[:h]\d\d|\d ?[ap]\.?m", fold(value)) for value in sample)
    if (has_clocks or sense in ("time", "end")) and _most(sample, read.read_hours):
        hours = {value: read.read_hours(value) for value in values}
        return replace(column, kind="hour", sense="time" if sense == "date" else sense), hours
    # A plain number is a spreadsheet's count of days only under a header that says so.
    if _most(
        sample, lambda value: (is_about_when or re.search(r"\d\D+\d+\D+\d|\d \D+\d{4}", value)) and read_day(value)
    ):
        moments = zip(values, map(read_day, values), strict=True)
        days = {value: (found.first.toordinal(), found.last.toordinal()) for value, found in moments if found}
        return replace(column, kind="day", sense="date" if sense in ("weekday", "time") else sense), days
    decimal, reader = read.decimal_mark(values), read.read_length if sense == "duration" else read.read_quantity
    sampled = [found for value in sample if (found := reader(value, decimal))]
    # Under a header that promises an amount, other words may stand by it.
    if sense in ("price", "duration", "weight"):
        is_amount = 2 * len(sampled) >= len(sample)
    else:
        is_amount = sum(found.is_whole_cell for found in sampled) >= _SHARE_READ * len(sample)
        is_amount |= sum(bool(found.unit) for found in sampled) >= _SHARE_READ * len(sample) and _are_alike(sample)
    if not is_amount or sense in ("venue", "topic", "description"):
        return column, {}
    amounts = {value: found for value in values if (found := reader(value, decimal))}
    units = Counter(found.unit for found in amounts.values() if found.unit)
    unit = unit or max(units, key=units.__getitem__, default=_USUAL_UNITS.get(sense, ""))
    if sense == "duration" and not unit and min(a.least for a in amounts.values()) >= read.LEAST_BARE_MINUTES:
        unit = "minute"
    scales = {own: factor(own or unit, unit) for own in ("", *units)}
    ranges = {value: (a.least * scale, a.most * scale) for value, a in amounts.items() if (scale := scales[a.unit])}
    is_a_distance = sense == "duration" and factor(unit, "cm")  # "length" may be either
    return replace(column, kind="amount", unit=unit, sense="size" if is_a_distance else sense), ranges


def _are_alike(values: Sequence[str]) -> bool:
    """Most differ only in their numbers, as "4.7% vol" and "12% vol" do."""
    [(_, count)] = Counter(re.sub(r"[\d.,\s]", "", fold(value)) for value in values).most_common(1)
    return len(values) > 1 and count >= _SHARE_READ * len(values)


def _worded(column: Column, values: Sequence[str], sample: Sequence[str]) -> Column:
    """Short values make a category, however many there are. Cells are lists if their parts recur."""
    separator = _SEPARATORS.get(column.sense)
    if not separator and column.sense not in ("city", "venue", "description"):
        parts = [part for value in values for part in _parts(value, _LIST)]
        separator = _LIST if len({*parts}) < _SHARE_READ * len(parts) else None
    items = [part for value in sample for part in (_parts(value, separator) if separator else [value])]
    longest = _MOST_WORDS_OF_A_DESCRIPTION if column.sense == "description" else _MOST_WORDS_OF_A_VALUE
    if mean(len(item.split()) for item in items) > longest or _most(sample, re.compile(r".* .* .*[.!?]").fullmatch):
        return column
    is_a_list = separator and any(map(separator.search, values))
    return replace(column, kind="category", separator=separator if is_a_list else None)


def read_availability(capacity: str, status: str, row: Row) -> tuple[int | None, RowStatus] | None:
    """What these two cells say. None if the row is not for visitors."""
    state = _state(status)
    if state == "hidden":
        row.warn(f"Rows whose status is '{status}' are left out.")
        return None
    if status and not state:
        row.warn(f"The status '{status}' is not known, so it does not stop bookings. Write cancelled or sold out.")
    seats, is_sure = _seats(capacity)
    if not is_sure:
        row.warn(
            f"The capacity '{capacity}' is not one count, so it is taken as {'no limit' if seats is None else seats}."
        )
    closed: list[RowStatus] = [each for each in _STATUSES if each in (state, _state(capacity))]
    return seats, closed[0] if closed else ""


@across_languages
def _state(cell: str) -> str:
    if fold(cell) in listed("yes", "no"):  # as under "in stock"
        return "open" if fold(cell) in listed("yes") else "sold_out"
    return next((name for name in ("still_open", "hidden", *_STATUSES, "open") if read.says(name, cell)), "")


@across_languages
def _seats(cell: str) -> tuple[int | None, bool]:
    """The count, and whether it is sure. In doubt it is the first number, as no limit would oversell."""
    found = read.read_quantity(cell)
    if not cell or (found is None and _state(cell)) or (found and (found.least, found.most) == (0, inf)):
        return None, True
    if found and found.unit:  # a battery's capacity is no count of seats
        return None, True
    if found and float(found.most).is_integer():
        return max(int(found.most), 0), found.least in (0, found.most)
    first = re.search(r"\d{1,9}", cell)
    return int(first[0]) if first else None, False
