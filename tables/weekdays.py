"""Finds which Sunday a bare "Sunday" is. It is the next one only where the conversation points to no other."""

from datetime import date

import numpy as np

from ..language.text import content_words, words
from ..language.values.calendar_names import weekday_numbers
from ..language.values.periods import WEEK_DAYS
from ..language.values.value import Value
from .column import Column
from .notes import Notes, is_within
from .wish import ANY, Wish


def settle_a_weekday(notes: Notes) -> None:
    day = notes.table.day
    dates = notes.values("date")
    if day is None or len(dates) != 1 or not _is_a_bare_weekday(notes, dates[0]):
        return
    the_next = dates[0].value.first.toordinal()
    if notes.heard.wishes.get(day.id) != Wish.exactly(the_next):
        return
    meant = _of_the_rows_meant(notes, day, the_next) or _beside_the_last_day(notes, day, the_next)
    if meant:
        notes.heard.wishes[day.id] = Wish.exactly(meant)


def _is_a_bare_weekday(notes: Notes, value: Value) -> bool:
    language = notes.reading.language
    names_one = not weekday_numbers(language).keys().isdisjoint(words(value.text))
    says_no_more = len(content_words(value.text, language)) == 1 and not is_within(value, notes.cues("from_today"))
    return names_one and says_no_more


def _goes_on(notes: Notes) -> bool:
    reading = notes.reading
    return reading.continues or reading.leans or reading.has_second_thoughts or not reading.is_request


def _of_the_rows_meant(notes: Notes, day: Column, the_next: int) -> int | None:
    """The first such weekday of the rows that the message names, or else of those that it chooses among."""
    table = notes.table
    search = notes.search
    if named := notes.heard.wishes.get(table.name.id):
        days = day.starts[table.name.holds(named)]
    elif _goes_on(notes) and len(notes.heard.wishes) == 1 and day.id not in search.wants and not search.focus:
        days = day.starts[[table.row_of[key] for key in search.listed if key in table.row_of]]
    else:
        return None
    fitting = days[(days >= the_next) & ((days - the_next) % WEEK_DAYS == 0)]
    return int(np.min(fitting)) if len(fitting) else None


def _beside_the_last_day(notes: Notes, day: Column, the_next: int) -> int | None:
    """After "Saturday the 23rd", the Sunday of "and on Sunday?" is the 24th, however far off that is."""
    spans = notes.search.wants.get(day.id, ANY).spans
    row = notes.table.row_of.get(notes.search.focus)
    of_the_row = (None, None) if row is None else (day.starts[row], day.ends[row])
    first, last = spans[0] if spans else of_the_row
    if not (_goes_on(notes) and first and last and last - first < WEEK_DAYS):
        return None
    monday = int(first) - date.fromordinal(int(first)).weekday()
    meant = monday + date.fromordinal(the_next).weekday()
    is_the_day_after = first == last and meant + WEEK_DAYS == last + 1
    if is_the_day_after:
        meant += WEEK_DAYS
    return meant if meant > the_next else None
