"""The names of months and weekdays, and how a day is written."""

from collections.abc import Iterable, Mapping
from datetime import date

from babel.dates import format_date, get_day_names, get_month_names

from ...locales import babel_locale, beside, data, per_language
from ..text import fold, words

_WIDTHS = ("wide", "abbreviated")


def weekday_names(language: str) -> list[str]:
    """The weekdays' full names, from Monday."""
    return [name for _, name in sorted(get_day_names("wide", locale=babel_locale(language)).items())]


@per_language
def month_numbers(language: str) -> dict[str, int]:
    """Each month's number by its folded name, full or short. January is 1."""
    return _by_first_word(get_month_names(width, locale=babel_locale(language)) for width in _WIDTHS)


@per_language
def weekday_numbers(language: str) -> dict[str, int]:
    """Each weekday's number by its folded name, full or short. Monday is 0."""
    known = _by_first_word(get_day_names(width, locale=babel_locale(language)) for width in _WIDTHS)
    return known | listed_weekdays(language, "other_weekday_names")


def listed_weekdays(language: str, key: str) -> dict[str, int]:
    """The weekdays' numbers by name, from a list of the locale that has a line of names for each day."""
    lines = data(language, "dates").get(key, [])
    return {name: number for number, line in enumerate(lines) for name in fold(line).split()}


@per_language
def calendar_words(language: str) -> frozenset[str]:
    """The folded names of months and weekdays that a text in this language may have, less the weekdays' short ones."""
    months = [name for each in beside(language) for name in month_numbers(each)]
    weekdays = [words(name)[0] for each in beside(language) for name in weekday_names(each)]
    return frozenset([*months, *weekdays])


def write_day(day: date, language: str, today: date) -> str:
    """Writes the month in words, so that nobody can take it for the day."""
    key = "written_day" if day.year == today.year else "written_day_and_year"
    return format_date(day, data(language, "dates")[key], locale=babel_locale(language))


def _by_first_word(tables: Iterable[Mapping[int, str]]) -> dict[str, int]:
    return {words(name)[0]: number for table in tables for number, name in table.items()}
