"""Finds the column for each day, hour and amount of a message."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

import numpy as np

from ..language.acts import Act
from ..language.reading import LIKELY
from ..language.text import content_words
from ..language.values.periods import WEEK_DAYS, shifted, unit_at
from ..language.values.value import Amount, Period, Value
from .column import Column
from .lexicon import words_for
from .notes import Notes, follows, is_within, single_words
from .phrases import note_words_of
from .wish import ANY, Interval, Wish
from .wishing import amount_of, fits, minutes_of, wish_for

_WORDS_OF_AN_OPENING = 3
"""A number and the two words after it may begin a value, as "2 in 1" does."""
_WORDS_OF_A_MEASURE = 2
"""So many words after an amount may say what it measures, as in "32MP selfie camera"."""
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_FIGURES = re.compile(r"\d+(?:[.,]\d+)?")
_LIKE_A_LABEL = 0.6
"""The least likeness at which the word after a bound is taken for a column's name."""
_LEAST_IN_A_NAME = 100
"""A smaller number more likely counts something than names a row."""
_LEAST_ROW_NUMBER = 1000
"""A smaller number would be some row's own by chance."""


def note_measures(notes: Notes) -> None:
    _note_the_days_after(notes)
    measures = defaultdict[Column, list[Value]](list)
    for value in _measures(notes):
        if column := _column_for(notes, value):
            measures[column].append(value)
            notes.used.append(value)
            if column.kind == "amount":
                notes.heard.has_amounts = True
                notes.drop_names_beside(value)
                notes.used += _what_it_measures(notes, value)
        elif not (_note_as_words(notes, value) or _note_a_new_bound(notes, value)):
            notes.heard.spare.append(value)
    notes.heard.wishes |= {column.id: wish_for(column, values) for column, values in measures.items()}
    _keep_to_an_exact_start(notes)
    is_a_booking = notes.reading.does(Act.BOOK, Act.UNBOOK, at_least=LIKELY)
    if not (is_a_booking or notes.search.focus or notes.table.day):
        _note_room_for_the_party(notes)
    if notes.values("now") and not (measures or is_a_booking):
        _note_now(notes)


def _note_a_new_bound(notes: Notes, value: Value) -> bool:
    """After "under 300", the number of "make it 450" or "and 450?" takes that one's place."""
    reading = notes.reading
    figures = _FIGURES.findall(value.text)
    is_a_change = reading.continues or reading.has_second_thoughts or reading.does(Act.CORRECT, at_least=LIKELY)
    is_bare = value.kind in ("number", "time", "date") and len(figures) == 1 and not (value.unit or value.ruled_out)
    if not (is_a_change and is_bare) or notes.search.focus_is_booked:
        return False
    for column_id, wish in reversed(notes.search.wants.items()):
        column = notes.table.columns.get(column_id)
        has_one_bound = len(wish.spans) == 1 and None in wish.spans[0]
        if column and column.kind == "amount" and has_one_bound:
            bound = value.value if value.kind == "number" else float(figures[0].replace(",", "."))
            least, _ = wish.spans[0]
            notes.heard.wishes[column_id] = Wish.at_most(bound) if least is None else Wish.at_least(bound)
            notes.heard.has_amounts = True
            return True
    return False


def _keep_to_an_exact_start(notes: Notes) -> None:
    """Narrows an hour to the rows that start just then, if the visitor asks what starts or no row has an end."""
    day = notes.table.day
    hour = notes.table.hour
    if not (day and hour):
        return
    wishes = notes.heard.wishes
    minute = wishes.get(hour.id, ANY).during
    if minute is None:
        return
    on_the_day = day.holds(wishes.get(day.id) or notes.search.wants.get(day.id, ANY))
    some_start_then = (on_the_day & (hour.starts == minute)).any()
    asks_for_starts = any(lead.value == "time" for lead in notes.aspects("lead"))
    has_ends = (hour.ends > hour.starts).any()
    if some_start_then and (asks_for_starts or not has_ends):
        wishes[hour.id] = Wish.exactly(minute)


def _note_room_for_the_party(notes: Notes) -> None:
    """A party wants a row that holds it, such as a room that sleeps 4. It also stays spare, for a booking."""
    parties = [value for value in notes.heard.spare if value.kind == "party" and not value.ruled_out]
    if not parties:
        return
    for column in notes.table.with_sense("people", "capacity"):
        if column.kind == "amount" and column.label.split()[0] in words_for(column.sense):
            notes.heard.wishes[column.id] = Wish.at_least(parties[-1].value)
            notes.heard.has_amounts = True
            return


def _measures(notes: Notes) -> Iterator[Value]:
    features = [mention.said for mention in notes.mentions if mention.names_a_yes_or_no]
    for value in notes.values("date", "weekdays", "time", "amount", "number", "party"):
        prices_a_feature = value.kind == "amount" and any(follows(each, value) for each in features)  # "free wifi"
        is_a_feature = value.kind == "number" and is_within(value, features)  # "5G"
        is_repeated = value.slot and notes.reading.by != "llm"  # the reader lists it again beside a slot's name
        if not (prices_a_feature or is_a_feature or is_repeated or is_within(value, notes.used)):
            yield _as_meant(notes, value)


def _as_meant(notes: Notes, value: Value) -> Value:
    """Fits a date to the table. Weeks before a conference, "Saturday" is the conference's Saturday."""
    if value.kind != "date":
        return value
    day = notes.table.day
    if day is None:
        return _as_years(notes, value) or value
    if any(map(str.isdigit, value.text)):
        return value
    period: Period = value.value
    days_ahead = (period.first - notes.now.date()).days
    is_a_weekday = period.first == period.last and 1 < days_ahead <= WEEK_DAYS
    if is_a_weekday and period.last.toordinal() < np.nanmin(day.starts):
        return replace(value, kind="weekdays", value=(period.first.weekday(),))
    return value


def _as_years(notes: Notes, value: Value) -> Value | None:
    """Where no column has days, 2015 is a number."""
    columns = notes.table.columns.values()
    period: Period = value.value
    if not _YEAR.search(value.text) or any(column.kind == "day" for column in columns):
        return None
    of_years = next((column.id for column in columns if column.holds_years), "")
    if not of_years:
        return replace(value, kind="number", value=int(_YEAR.findall(value.text)[0]))
    return replace(value, kind="amount", value=Amount(period.first.year, period.last.year), slot=of_years)


def _column_for(notes: Notes, value: Value) -> Column | None:
    columns = [column for column in notes.table.columns.values() if fits(column, value)]
    if value.slot or value.kind == "party":
        return next((column for column in columns if column.id == value.slot), None)
    if value.kind in ("date", "weekdays", "time"):
        usual = (column for column in columns if column.sense in ("date", "weekday", "time"))
        return notes.chosen_for(value, columns) or next(usual, None)
    if value.kind == "number" and _goes_with_the_next_word(notes, value):
        return None
    return _column_for_an_amount(notes, value, notes.without_other_prices(columns))


def _column_for_an_amount(notes: Notes, value: Value, columns: Sequence[Column]) -> Column | None:
    if chosen := notes.chosen_for(value, columns):
        return chosen
    amount = amount_of(value)
    if not amount.unit:
        of_years = [column for column in columns if column.holds_years]
        if of_years and _is_a_year(amount):
            return of_years[0]
        return _counted_by(notes, value, columns) or _unnamed(amount, columns)
    having = [column for column in columns if column.holds(wish_for(column, [value])).any()]
    is_in_a_cell = not having and value.kind == "number" and notes.lexicon.having(value.text)
    if is_in_a_cell or not columns:
        return None
    return _likeliest(notes, value, having or columns)


def _counted_by(notes: Notes, value: Value, columns: Sequence[Column]) -> Column | None:
    """The word after a bound may be a column's name in other words, or in another language."""
    following = [word for word in notes.loose_words if follows(word, value)]
    if not (following and columns and value.kind == "amount") or notes.lexicon.having(following[0].value):
        return None
    column, likeness = notes.lexicon.labelled_most_like(following[0].text, columns)
    if likeness < _LIKE_A_LABEL:
        return None
    notes.used += following
    return column


def _unnamed(amount: Amount, columns: Sequence[Column]) -> Column | None:
    """A bare bound is on the price, and a long number is a row's own, as a model's is."""
    if amount.least != amount.most:
        return next((column for column in columns if column.sense == "price"), None)
    if (amount.least or 0) < _LEAST_ROW_NUMBER:
        return None
    for column in columns:
        numbers_the_rows = not (column.sense or column.unit) and len(column.values) == len(column.cells)
        if numbers_the_rows and (column.starts == amount.least).any():
            return column
    return None


def _is_a_year(amount: Amount) -> bool:
    return amount.least == amount.most and bool(_YEAR.fullmatch(str(amount.least)))


def _likeliest(notes: Notes, value: Value, columns: Sequence[Column]) -> Column:
    """The "selfie camera" after "32MP" tells which is meant. With no such words, a column's own unit does."""
    words = " ".join(word.text for word in _what_it_measures(notes, value))
    if len(columns) > 1 and notes.by_meaning and (words or not any(column.unit for column in columns)):
        return notes.lexicon.labelled_most_like(words or value.text, columns)[0]
    return max(columns, key=lambda column: bool(column.unit))


def _what_it_measures(notes: Notes, value: Value) -> list[Value]:
    """The words right after an amount with a unit, if the table has no other use for them."""
    if not amount_of(value).unit:
        return []
    by_start = {word.start: word for word in notes.loose_words}
    following: list[Value] = []
    word = by_start.get(value.end + 1)
    while word and len(following) < _WORDS_OF_A_MEASURE and not notes.lexicon.having(word.value):
        following.append(word)
        word = by_start.get(word.end + 1)
    return following


def _goes_with_the_next_word(notes: Notes, value: Value) -> bool:
    """Whether a column of words has both the number and the word after it, as in "256GB SSD"."""
    if not value.unit:
        return False
    left_over = (word for run in notes.reading.left_over for word in single_words(run))
    return any(notes.lexicon.having(f"{value.text} {word.text}") for word in left_over if follows(word, value))


def _note_as_words(notes: Notes, value: Value) -> bool:
    """Notes a number that counts nothing but is part of a cell, as in "Windows 10", "room 2" and "2 in 1"."""
    if value.kind != "number":
        return False
    text = notes.reading.text
    opening = " ".join(text[value.start :].split()[:_WORDS_OF_AN_OPENING])
    if not value.unit and (found := notes.lexicon.opened_by(opening)):
        notes.note(replace(value, end=value.start + len(opening)), found)
        return True
    word_before = " ".join(text[: value.start].split()[-1:])
    before = content_words(word_before, notes.reading.language)
    stands_alone = value.unit or _is_a_year(amount_of(value))
    phrases = [value.text] if stands_alone else [f"{word} {value.text}" for word in before]
    if value.value >= _LEAST_IN_A_NAME and notes.table.name.has_words(value.text):
        phrases.append(value.text)
    if any(note_words_of(notes, replace(value, value=phrase)) for phrase in phrases):
        return True
    found = notes.lexicon.numbered(before[0], value.text) if before else None
    if found:
        notes.note(replace(value, start=value.start - len(before[0]) - 1), found)
    return found is not None


def _note_now(notes: Notes) -> None:
    day = notes.table.day
    if day is None:
        return
    hour = notes.table.hour
    heard = notes.heard
    minute = minutes_of(notes.now.time())
    heard.wishes[day.id] = Wish.exactly(notes.now.toordinal())
    if hour and heard.order and heard.order.beyond:  # "now and next"
        is_running = day.holds(heard.wishes[day.id]) & (hour.starts <= minute) & (hour.ends > minute)
        first_start = float(hour.starts[is_running].min(initial=minute))
        heard.wishes[hour.id] = Wish.at_least(first_start)
        heard.order = None
        heard.wants_the_best = False
    elif hour:
        heard.wishes[hour.id] = Wish(during=minute)


def _note_the_days_after(notes: Notes) -> None:
    """A question such as "and the week after?" counts from the days that were last asked for."""
    day = notes.table.day
    cues = notes.cues("next_day", "next_week", "next_month")
    if not (day and cues):
        return
    spans = notes.search.wants.get(day.id, ANY).spans
    first, last = spans[0] if spans else (None, None)
    if first and last:
        notes.heard.wishes[day.id] = Wish(spans=(_later(first, last, cues[0].value),))
        notes.heard.order = None
        notes.used += cues


def _later(first: float, last: float, cue: str) -> Interval:
    if cue == "next_day":
        return last + 1, last + 1
    if cue == "next_week":
        return first + WEEK_DAYS, last + WEEK_DAYS
    a_month_later = shifted(date.fromordinal(int(last)), 1, "month")
    month = unit_at(a_month_later, "month")
    return month.first.toordinal(), month.last.toordinal()
