"""Reads an amount, a range of amounts, or a length of time from a cell."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from ...language.text import fold, words
from ...language.values import numerals
from ...language.values.units import CENTS, MONEY, factor, unit_named, written_unit
from ...locales import FALLBACK, across_languages
from .hours import HOUR_MINUTES
from .words import any_of, listed, says

LEAST_BARE_MINUTES = 15
"""A length of time with no unit is in minutes from here up. Below, it could as well be in hours."""
_DECIMALS = re.compile(r"(?:\b0|\d{4})([.,])\d|\d([.,])(?:\d\d?|\d{4,})(?![\d.,])")
_HOURS_AND_MINUTES = re.compile(
    r"(?P<hours>\d{1,3})(?::| ?(?P<unit>[a-z]+)[ a-z]*?)(?P<minutes>\d\d?)(?::\d\d| ?[a-z]+)?"
)
_MINUTES_OR_METRES = re.compile(r"^(\d\d+) ?m$")
_NUMBER = r"(?:\d(?:\.\d+)?e[+-]?\d\d?|[1-9]\d{0,2}(?:[.,' ]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)?|(?<!\w)\.\d+)"


@dataclass(frozen=True)
class Quantity:
    least: float
    most: float
    unit: str = ""
    is_whole_cell: bool = True


def decimal_mark(cells: Iterable[str]) -> str:
    """The mark that a column's own numbers prove, if any: beside 1.37, 1.252 is not over a thousand."""
    marks = {found[1] or found[2] for found in map(_DECIMALS.search, cells) if found}
    return marks.pop() if len(marks) == 1 else ""


def read_quantity(cell: str, decimal: str = "") -> Quantity | None:
    """An amount or a range. Of "2 for $30" it is the money, and an open end is 0 or infinity."""
    text = fold(cell)
    terms = [_term(found, decimal) for found in _term_pattern().finditer(text)]
    rest = _term_pattern().sub(" ", text).strip()
    is_all_read = not rest or not words(re.sub(any_of("around_an_amount", "at_least", "at_most", "free"), " ", rest))
    prices = [term for term in terms if term.unit == MONEY]
    if rest and says("free", rest):
        prices.append(Quantity(0, 0, MONEY))
    is_a_lone_price = len(prices) == 1 and prices == terms
    if prices and not is_a_lone_price:
        least = min(price.least for price in prices)
        most = max(price.most for price in prices)
        return Quantity(least, most, MONEY, is_all_read)
    if not terms:
        return _in_words(text)
    is_an_error = text.startswith("#")  # a spreadsheet's, such as #DIV/0!
    if len(terms) > 1 or is_an_error:
        return None
    [term] = terms
    may_be_a_bound = rest and term.least == term.most and term.unit != MONEY
    least = 0 if may_be_a_bound and says("at_most", rest) else term.least
    most = inf if may_be_a_bound and says("at_least", rest) else term.most
    return Quantity(least, most, term.unit, term.is_whole_cell and is_all_read)


def read_length(cell: str, decimal: str = "") -> Quantity | None:
    """A length of time, which may also be written as "1:30", "1h30", "1 hour 30 minutes" or "45m"."""
    parts = _HOURS_AND_MINUTES.fullmatch(fold(cell))
    if parts and (not parts["unit"] or unit_named(parts["unit"]) == "hour") and not says("to", cell):
        minutes = HOUR_MINUTES * int(parts["hours"]) + int(parts["minutes"])
        return Quantity(minutes, minutes, "minute")
    if short := _MINUTES_OR_METRES.match(cell):
        cell = f"{short[1]} {written_unit('minute', FALLBACK)}"
    return read_quantity(cell, decimal)


def _in_words(text: str) -> Quantity | None:
    if text in listed("any_amount"):
        return Quantity(0, inf)
    number = numerals.spelt_number(text)
    return None if number is None else Quantity(number, number)


@across_languages
def _term_pattern() -> re.Pattern[str]:
    unit = rf"(?!{any_of('to', 'at_least', 'at_most')})(?:{any_of('currency')}|[a-z]+|[%\"”])"
    return re.compile(
        rf"(?P<sign>{any_of('currency')})? ?(?P<least>(?:^-)?{_NUMBER}) ?(?P<unit>{unit})?"
        rf"(?: ?{any_of('to')} ?{any_of('currency')}? ?(?P<most>{_NUMBER}) ?(?P<last_unit>{unit})?)?"
    )


def _term(found: re.Match[str], decimal: str) -> Quantity:
    least = _number(found["least"], decimal)
    most = _number(found["most"] or found["least"], decimal)
    word = found["last_unit"] or found["unit"] or ""
    if word in listed("cents") and not found["sign"] and most < CENTS:  # "1080p" is no price
        return Quantity(least / CENTS, most / CENTS, MONEY)
    is_money = found["sign"] or {word, found["unit"]} & listed("currency")
    unit = MONEY if is_money else unit_named(word) or ""
    first_unit = unit_named(found["unit"] or "") or unit
    least *= factor(first_unit, unit) or 1  # "45 min to 2 hours"
    scale = _multiplier(word, unit)
    is_a_code = len(word) == 1 and not unit  # such as "4K" or "12B"
    return Quantity(scale * min(least, most), scale * max(least, most), unit, least <= most and not is_a_code)


def _multiplier(word: str, unit: str) -> int:
    if word in listed("thousand"):
        return 1_000
    if word in listed("million") and unit in (MONEY, ""):  # "m" is also a metre
        return 1_000_000
    return 1


def _number(text: str, decimal: str) -> float:
    has_the_decimal_mark = decimal and re.fullmatch(rf"-?\d+[{decimal}]\d+", text)
    if has_the_decimal_mark or "e" in text or text.startswith("."):
        return float(text.replace(",", "."))
    amount = numerals.read_amount(text) or 0
    return -amount if text.startswith("-") else amount
