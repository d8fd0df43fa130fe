"""The blanks that a locale's rules for dates may use, and how to read what a blank matched."""

from ...locales import data, per_language
from ..grammar import Grammar, Match, Token, any_of, tagged
from ..text import fold
from . import periods
from .calendar_names import listed_weekdays, month_numbers, weekday_numbers
from .periods import YEAR_DAYS, When, fixed
from .scan import COMMON_BLANKS, DATE_KINDS, Scan, first_token

_DAY_NUMBER = r"0?[1-9]|[12]\d|3[0-2]"
_NUMERALS = ("number", "one", "ordinal")
UNIT_BLANKS = ("unit", "weeks", "weekend", "whole_unit")


@per_language
def _units(language: str) -> dict[str, str]:
    return {word: unit for unit, names in data(language, "dates")["units"].items() for word in fold(names).split()}


@per_language
def grammar(language: str) -> Grammar:
    day_number = tagged(*_NUMERALS, detail=_DAY_NUMBER)
    year_number = tagged("number", detail=r"(?:19|20)\d\d")
    units = _units(language)
    blanks = {
        **COMMON_BLANKS,
        "month_name": any_of(month_numbers(language)),
        "weekday_name": any_of(weekday_numbers(language)),
        "weekday_plural": any_of(listed_weekdays(language, "weekday_plurals")),
        "unit": any_of(units),
        "weeks": any_of(word for word, unit in units.items() if unit == "week"),
        "weekend": any_of(word for word, unit in units.items() if unit == "weekend"),
        "whole_unit": any_of(word for word, unit in units.items() if unit != "fortnight"),
        "day_number": day_number,
        "last_day_number": day_number,
        "day_ordinal": tagged("ordinal", detail=_DAY_NUMBER),
        "day_in_digits": tagged("ordinal", detail=_DAY_NUMBER, word=r"\d\w+"),
        "late_day": tagged("number", "ordinal", detail=r"1[1-9]|2\d|3[01]"),
        "month_number": tagged("number", detail=r"0?[1-9]|1[0-2]"),
        "dotted": tagged("number", detail=r"\d\d?\.\d\d?"),
        "year_number": year_number,
        "last_year_number": year_number,
        "near_year": tagged("number", detail=r"20[1-9]\d"),
        "short_year": tagged("number", detail=r"\d\d"),
        "day": tagged("day", "weekday"),
        "calendar_day": tagged("day"),
        "last_date": tagged(*DATE_KINDS),
        "period": tagged("week", "month", "year", "days"),
        "months": tagged("month", "year", "days"),
        **{kind: tagged(kind) for kind in ("weekday", "week", "month", "year")},
    }
    return Grammar(language, "dates", blanks)


def when_in(match: Match, *blanks: str) -> When:
    """The date in the first of these blanks that took part. A bare number is a day of any month, or a year."""
    token = first_token(match, *blanks)
    if isinstance(token.meaning, When):
        return token.meaning
    if token.meaning > YEAR_DAYS:
        return fixed(periods.year(token.meaning), has_year=True)
    return periods.day_in(periods.every_month(), token.meaning)


def unit_in(match: Match, scan: Scan) -> str:
    return _units(scan.language)[first_token(match, *UNIT_BLANKS).word]


def weekday_of(token: Token, scan: Scan) -> int:
    return token.meaning.around(scan.today)[0].first.weekday()


def is_ordinary_word(token: Token, scan: Scan) -> bool:
    """Accents count here, as they tell some months from other words."""
    return scan.text[token.start : token.end].lower() in data(scan.language, "dates")["also_ordinary_words"].split()


def plural_weekday_in(match: Match, scan: Scan) -> int:
    return listed_weekdays(scan.language, "weekday_plurals")[match.tokens["weekday_plural"].word]
