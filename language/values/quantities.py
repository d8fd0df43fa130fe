"""Amounts, positions in a list, and plain numbers. The words are in each locale's numbers.yaml."""

import re
from dataclasses import replace
from functools import partial

from ...locales import per_language
from ..grammar import Grammar, Match, any_of, tagged
from .scan import COMMON_BLANKS, NO_VALUE, MatchReader, Scan, ScanStep, Tagged, always, count_in, first_token, widened
from .units import CENTS, MONEY, factor, unit_words
from .value import Amount

_CODE_BEFORE = re.compile(r"(?:\w[-/_]|[@/_])$")
_CODE_AFTER = re.compile(r"[@_]|[-/]\d")


def read_fixed_phrases(scan: Scan) -> None:
    scan.read(grammar(scan.language), FIRST_STEPS)


def read_money(scan: Scan) -> None:
    scan.read(grammar(scan.language), MONEY_STEPS)


def read_measures(scan: Scan) -> None:
    """This runs after dates, and before the loose rules that would take the 3 of "for 3 hours"."""
    scan.read(grammar(scan.language), MEASURE_STEPS)


def read_amounts_and_positions(scan: Scan) -> None:
    scan.read(grammar(scan.language), LAST_STEPS, is_asked="number" in scan.expects)


def is_part_of_a_code(scan: Scan, start: int, end: int) -> bool:
    """Whether these digits are part of a code, as in "A1234" and "COVID-19"."""
    before = scan.text[max(start - 2, 0) : start]
    return scan.cuts_a_word(start, end) or bool(_CODE_BEFORE.search(before) or _CODE_AFTER.match(scan.text, end))


@per_language
def grammar(language: str) -> Grammar:
    quantity = tagged("number", "amount", "measure")
    blanks = {
        **COMMON_BLANKS,
        "sign": any_of("$€£¥₹"),
        "unit": any_of(unit_words(language)),
        "cents": tagged("number", detail=r"\d\d?"),
        "rank": tagged("number", "one", detail=r"[1-9]\d?"),
        "quantity": quantity,
        "last_quantity": quantity,
        "amount": tagged("amount"),
        "last_amount": tagged("amount"),
    }
    return Grammar(language, "numbers", blanks)


def _money(match: Match, scan: Scan) -> Tagged:
    price = count_in(match)
    if "cents" in match.tokens:
        price = round(price + match.tokens["cents"].meaning / CENTS, 2)
    return "amount", Amount(price, price, MONEY)


def _cents(match: Match, scan: Scan) -> Tagged:
    price = count_in(match) / CENTS
    return "amount", Amount(price, price, MONEY)


def _measure(match: Match, scan: Scan) -> Tagged:
    """A number with a unit stays a plain number, unless a bound is put on it."""
    number = first_token(match, "count", "number")
    word, _, _ = match.blanks.get("unit", "").partition("'")  # an apostrophe opens the token's tag
    unit = unit_words(scan.language).get(word, "")
    return "measure", Amount(number.meaning, number.meaning, unit)


def _quantity(match: Match, blanks: tuple[str, ...] = ("quantity", "amount")) -> Amount:
    meaning = first_token(match, *blanks).meaning
    return meaning if isinstance(meaning, Amount) else Amount(meaning, meaning)


def _between(match: Match, scan: Scan) -> Tagged | None:
    first = _quantity(match)
    last = _quantity(match, ("last_quantity", "last_amount"))
    if first.unit and last.unit and not factor(first.unit, last.unit):  # "from 100 ml to 50 euros" is no range
        return None
    least, most = sorted((first.least or 0, last.most or 0))
    return "amount", Amount(least, most, first.unit or last.unit)


def _at_most(match: Match, scan: Scan, is_strict: bool = False) -> Tagged:
    return "amount", replace(_quantity(match), least=None, is_strict=is_strict)


def _at_least(match: Match, scan: Scan, is_strict: bool = False) -> Tagged:
    return "amount", replace(_quantity(match), most=None, is_strict=is_strict)


def _times(multiplier: int) -> MatchReader:
    def read(match: Match, scan: Scan) -> Tagged:
        number = round(multiplier * count_in(match))
        return f"number:{number}", number

    return read


def _negative(match: Match, scan: Scan) -> Tagged | None:
    """A hyphen is a minus only if it touches the number and nothing else."""
    number = match.tokens["number"]
    is_a_dash = number.start > match.start + 1 and not scan.text[match.start].isalpha()
    touches_what_is_before = scan.text[match.start - 1 : match.start].strip(" (:=\n")
    if is_a_dash or touches_what_is_before:
        return None
    return f"number:{-number.meaning}", -number.meaning


def _position(match: Match, scan: Scan) -> Tagged | None:
    number = first_token(match, "ordinal", "rank").meaning
    return ("position", number - 1) if number > 0 else None


FIRST_STEPS: list[ScanStep] = [
    ("no_value", always(NO_VALUE)),
    ("half_a_dozen", _times(6)),
    ("dozens", _times(12)),
    ("a_couple", _times(2)),
    ("a_few", _times(3)),
    ("thousands", _times(1000)),
    ("lakhs", _times(100_000)),
    ("position", _position),
]
MONEY_STEPS: list[ScanStep] = [
    ("money", _money),
    ("cents", _cents),
    ("free", always("amount", Amount(most=0, unit=MONEY))),
]
MEASURE_STEPS: list[ScanStep] = [("measure", _measure)]
LAST_STEPS: list[ScanStep] = [
    ("between", _between),
    ("no_less", _at_least),
    ("at_most", _at_most),
    ("at_least", _at_least),
    ("under", partial(_at_most, is_strict=True)),
    ("over", partial(_at_least, is_strict=True)),
    ("whole_amount", widened("amount")),
    ("last_but_one", always("position", -2)),
    ("last_position", always("position", -1)),
    ("first_position", always("position", 0)),
    ("loose_position", _position),
    ("negative", _negative),
    ("just_one", always("number:1", 1)),
]
