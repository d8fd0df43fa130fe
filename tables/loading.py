"""Finds out what a column's cells hold, and what a row's capacity and status say."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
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
"""A column is of a kind if this share of its values are, so that "on request" among prices does not spoil them."""
_SHARE_IF_PROMISED = 0.5
"""A smaller share is enough under a header that promises an amount."""
_SAMPLE = 100
"""A column's kind is judged on at most this many values, so that a large table loads quickly."""
_MOST_WORDS_OF_A_VALUE = 7
"""Values that are longer on average are texts, and not a category."""
_MOST_WORDS_OF_A_DESCRIPTION = 3
_CLOCK = re.compile(r"[:h]\d\d|\d ?[ap]\.?m")
_WRITTEN_DAY = re.compile(r"\d\D+\d+\D+\d|\d \D+\d{4}")
_SENTENCE = re.compile(r".* .* .*[.!?]")
_CODES = ("id", "phone", "email", "url", "address", "postcode")
_CODE = re.compile(r"https?://.*|www\..*|\S+@\S+\.\w+|(?:\+|0\d|\(\d)[\d ()-]{6,}|\d{3}-\d{3}-\d{4}")
_PICTURE = re.compile(r"\S+\.(?:jpe?g|png|gif|webp|svg)", re.IGNORECASE)
_LIST = re.compile(r"[;|]|,(?!\d)")
_USUAL_UNITS = {"price": MONEY, "audience": "year"}
_STATUSES: tuple[RowStatus, ...] = ("cancelled", "postponed", "sold_out")

_Ordered = tuple[Column, Mapping[str, Range | None]]
"""A column of hours, days or amounts, and the range that each of its values stands for."""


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
    if _most(sample, _is_weekdays):
        parts = {part for value in values for part in _parts(value, _list_with_and())}
        weekdays = {part: read.read_weekdays(part) or () for part in parts}
        return replace(column, kind="weekday", sense="weekday", separator=_list_with_and(), weekdays=weekdays)
    month_first = read.month_comes_first(values, month_first)
    read_day = partial(read.read_moment, now=now, month_first=bool(month_first))
    ordered = (
        _as_hours(column, values, sample)
        or _as_days(column, values, sample, read_day)
        or _as_amounts(column, values, sample, header.unit)
    )
    if not ordered:
        return _worded(column, values, sample)
    column, ranges = ordered
    if column.kind == "day" and month_first is None:
        unsure = next(filter(read.is_ambiguous, values), None)
        if unsure:
            rows[cells.index(unsure)].warn(f"'{unsure}' is read with its day first. {read.AMBIGUITY_FIX}")
    if unread := [value for value in values if not ranges.get(value)]:
        more = f", nor can {len(unread) - 1} more of its values" if len(unread) > 1 else ""
        rows[cells.index(unread[0])].warn(f"Under '{header.label}', '{unread[0]}' cannot be read or compared{more}.")
    return with_ranges(column, [ranges.get(cell) for cell in cells])


def with_ranges(column: Column, ranges: Sequence[Range | None]) -> Column:
    pairs = np.array([each or (nan, nan) for each in ranges], float).reshape(-1, 2)
    starts, ends = pairs.T.copy()  # a copy has each in one block of memory, which is quicker to search
    return replace(column, starts=starts, ends=ends)


def _most(values: Collection[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(value)) for value in values) >= _SHARE_READ * len(values)


@across_languages
def _list_with_and() -> re.Pattern[str]:
    return re.compile(rf"[;|,/]| {any_of('and')} ")


def _parts(value: str, separator: re.Pattern[str]) -> list[str]:
    return [part.strip() for part in separator.split(value) if part.strip()] or [value]


def _is_weekdays(value: str) -> bool:
    return all(map(read.read_weekdays, _parts(value, _list_with_and())))


def _yes_or_no(values: Sequence[str], sense: str) -> dict[str, str] | None:
    """Each value as "yes" or "no", if the column holds only such answers."""
    if not sense and set(values) == {"0", "1"}:
        return {"0": "no", "1": "yes"}
    if sense == "online":
        yes = listed("yes", "online") | {"1"}
    elif all(fold(value) in listed("yes", "no") for value in values):
        yes = listed("yes")
    else:
        return None
    return {value: "yes" if fold(value) in yes else "no" for value in values}


def _as_hours(column: Column, values: Sequence[str], sample: Sequence[str]) -> _Ordered | None:
    has_clocks = column.sense != "duration" and any(_CLOCK.search(fold(value)) for value in sample)
    may_be_hours = has_clocks or column.sense in ("time", "end")
    if not (may_be_hours and _most(sample, read.read_hours)):
        return None
    sense = "time" if column.sense == "date" else column.sense
    return replace(column, kind="hour", sense=sense), {value: read.read_hours(value) for value in values}


def _as_days(
    column: Column, values: Sequence[str], sample: Sequence[str], read_day: Callable[[str], read.Moment | None]
) -> _Ordered | None:
    def is_a_day(value: str) -> bool:
        # A plain number is a spreadsheet's count of days only under a header that says so.
        may_be_one = column.sense in ("date", "weekday", "time", "end") or _WRITTEN_DAY.search(value)
        return bool(may_be_one and read_day(value))

    if not _most(sample, is_a_day):
        return None
    days = {}
    for value in values:
        if moment := read_day(value):
            days[value] = (moment.first.toordinal(), moment.last.toordinal())
    sense = "date" if column.sense in ("weekday", "time") else column.sense
    return replace(column, kind="day", sense=sense), days


def _as_amounts(column: Column, values: Sequence[str], sample: Sequence[str], header_unit: str) -> _Ordered | None:
    sense = column.sense
    reader = read.read_length if sense == "duration" else read.read_quantity
    read_amount = partial(reader, decimal=read.decimal_mark(values))
    if sense in ("venue", "topic", "description") or not _are_amounts(sample, sense, read_amount):
        return None
    amounts = {value: amount for value in values if (amount := read_amount(value))}
    unit = header_unit or _unit_of(amounts.values(), sense)
    ranges = {}
    for value, amount in amounts.items():
        if scale := factor(amount.unit or unit, unit):
            ranges[value] = (amount.least * scale, amount.most * scale)
    is_a_distance = sense == "duration" and factor(unit, "cm")  # a "length" may be a time or a distance
    return replace(column, kind="amount", unit=unit, sense="size" if is_a_distance else sense), ranges


def _are_amounts(sample: Sequence[str], sense: str, read_amount: Callable[[str], read.Quantity | None]) -> bool:
    amounts = list(filter(None, map(read_amount, sample)))
    # Under a header that promises an amount, other words may stand by it.
    if sense in ("price", "duration", "weight"):
        return len(amounts) >= _SHARE_IF_PROMISED * len(sample)
    enough = _SHARE_READ * len(sample)
    if sum(amount.is_whole_cell for amount in amounts) >= enough:
        return True
    return sum(bool(amount.unit) for amount in amounts) >= enough and _are_alike(sample)


def _unit_of(amounts: Collection[read.Quantity], sense: str) -> str:
    """The commonest unit in the cells, or else the one that is usual for the sense."""
    if units := Counter(amount.unit for amount in amounts if amount.unit):
        return max(units, key=units.__getitem__)
    if sense == "duration" and min(amount.least for amount in amounts) >= read.LEAST_BARE_MINUTES:
        return "minute"
    return _USUAL_UNITS.get(sense, "")


def _are_alike(values: Sequence[str]) -> bool:
    """Whether most of the values differ only in their numbers, as "4.7% vol" and "12% vol" do."""
    [(_, count)] = Counter(re.sub(r"[\d.,\s]", "", fold(value)) for value in values).most_common(1)
    return len(values) > 1 and count >= _SHARE_READ * len(values)


def _worded(column: Column, values: Sequence[str], sample: Sequence[str]) -> Column:
    """Short values make a category, however many there are. Long ones stay a text."""
    separator = _separator(column.sense, values)
    items = [part for value in sample for part in _parts(value, separator)] if separator else sample
    longest = _MOST_WORDS_OF_A_DESCRIPTION if column.sense == "description" else _MOST_WORDS_OF_A_VALUE
    if mean(len(item.split()) for item in items) > longest or _most(sample, _SENTENCE.fullmatch):
        return column
    is_a_list = separator and any(map(separator.search, values))
    return replace(column, kind="category", separator=separator if is_a_list else None)


def _separator(sense: str, values: Sequence[str]) -> re.Pattern[str] | None:
    """Cells are lists if their header suggests so, or if their parts recur."""
    if sense == "topic":
        return _LIST
    if sense in ("language", "person"):
        return _list_with_and()
    if sense in ("city", "venue", "description"):
        return None
    parts = [part for value in values for part in _parts(value, _LIST)]
    return _LIST if len(set(parts)) < _SHARE_READ * len(parts) else None


def read_availability(capacity: str, status: str, row: Row) -> tuple[int | None, RowStatus] | None:
    """The count of seats and the status that these two cells give, or None if the row is not for visitors."""
    state = _state(status)
    if state == "hidden":
        row.warn(f"Rows whose status is '{status}' are left out.")
        return None
    if status and not state:
        row.warn(f"The status '{status}' is not known, so it does not stop bookings. Write cancelled or sold out.")
    seats, is_sure = _seats(capacity)
    if not is_sure:
        taken_as = "no limit" if seats is None else seats
        row.warn(f"The capacity '{capacity}' is not one count, so it is taken as {taken_as}.")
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
    if found:
        is_unlimited = (found.least, found.most) == (0, inf)
        if is_unlimited or found.unit:  # a battery's capacity is no count of seats
            return None, True
        if float(found.most).is_integer():
            return max(int(found.most), 0), found.least in (0, found.most)
    elif not cell or _state(cell):
        return None, True
    first = re.search(r"\d{1,9}", cell)
    count = int(first[0]) if first else None
    return count, False
