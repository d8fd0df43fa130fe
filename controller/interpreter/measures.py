"""What gives a number its meaning: its unit, its sign, and the part of the day. An LLM must change none of them."""

import re
import string
import unicodedata
from itertools import pairwise

from ...language.text import fold, stem, words
from ...locales import across_languages, data, per_language
from .facts import first_out_of_order

_TOKEN = re.compile(
    r"""
    \d+(?:[.,:/]\d+)*                         # a number
    | [A-Z]{1,3}\$                            # a currency, such as R$
    | (?:[^\W\d_]\.)+[^\W\d_]\b               # letters with dots between them
    | [^\W\d_]+(?:['’/][^\W\d_]+)*            # a word, or a unit such as km/h
    | (?<!\d)-(?=[\d$€£¥])                    # a dash as the sign of a number
    | (?<=[^\W\d_])-(?!\w)                    # a dash as the sign of a letter, as in the grade A-
    | [^\w\s-]
    """,
    re.VERBOSE,
)
_MATHS_AND_MONEY = ("Sm", "Sc")
"""Unicode's categories for those signs."""


def find_change(question: str, answer: str, wording: str, language: str) -> str | None:
    """Describes the first measure that a wording changes, when it must keep all of the answer."""
    measured = _measures(wording, language)
    for number, unit in _measures(answer, language):
        if unit and (number, unit) not in measured:
            return f"it changes '{number} {unit}'"
    if lost := first_out_of_order(_marks(answer, language), _marks(wording, language)):
        return f"it loses or moves '{lost}'"
    return _find_addition(f"{question}\n{answer}", wording, language)


def find_change_in_excerpt(question: str, source: str, excerpt: str, language: str) -> str | None:
    """Describes the first measure that a wording changes, when it may leave things out."""
    measured = _measures(source, language)
    for number, unit in _measures(excerpt, language):
        if (number, unit) not in measured:
            return f"it changes the unit of '{number}'"
    return _find_addition(f"{question}\n{source}", excerpt, language)


def _find_addition(given: str, wording: str, language: str) -> str | None:
    known = _marks(given, language)
    return next((f"it adds '{mark}'" for mark in _marks(wording, language) if mark not in known), None)


def _marks(text: str, language: str) -> list[str]:
    marks = (_as_mark(token, language) for token in _TOKEN.findall(text))
    return [mark for mark in marks if mark]


def _measures(text: str, language: str) -> list[tuple[str, str]]:
    """Each number, with the mark that follows it, or else with nothing."""
    tokens = [*_TOKEN.findall(text), ""]
    return [(token, _as_mark(following, language)) for token, following in pairwise(tokens) if token[0].isdigit()]


def _as_mark(token: str, language: str) -> str:
    """The token in a form for comparing, or nothing if it is no unit, sign or time of day."""
    if not token or token[0].isdigit():
        return ""
    if token in "-%‰°" or unicodedata.category(token[-1]) in _MATHS_AND_MONEY:
        return token.replace("−", "-")
    letters = fold(token).replace(".", "")
    if stem(letters) in _measure_stems(language):
        return stem(letters)
    symbol = letters.partition("/")[0].rstrip(string.digits)  # "m/s" and "m²" are both built on "m"
    return token if symbol in _unit_symbols(language) else ""  # with its case, as a mW is not a MW


@across_languages
def _measure_stems(language: str) -> frozenset[str]:
    return frozenset(map(stem, words(data(language, "checks")["measure_words"])))


@per_language
def _unit_symbols(language: str) -> frozenset[str]:
    return frozenset(words(data(language, "checks")["unit_symbols"]))
