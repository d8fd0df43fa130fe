"""The parts of a text that an LLM must not invent or alter."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

from ...language.expressions import expression
from ...language.text import fold, function_words, word_list, words
from ...language.values.calendar_names import calendar_words
from ...language.values.numerals import is_number_word
from ...locales import data

_LINK = re.compile(
    r"(?:https?://|www\.)\S+(?<![.,;:!?)])|[\w.+-]+@[\w-]+(?:\.[\w-]+)+|\b[\w-]+\.(?:com|org|net|br|pt|"
    r"es|mx|ar|cl|co|pe|uy|io)\b\S*(?<![.,;:!?)])"
)
_FIGURE = re.compile(r"(?:(?<![\w-])[-−])?\d+(?:[.,:/]\d+)*|[$€£%]")
_LONGEST_SHORT_NAME = 3
"""A month's short name may be an ordinary word."""
_LONGEST_EXACT_WORD = 2
"""Any edit makes so short a word into another word."""
_LONGEST_WITH_ONE_EDIT = 5


def links(text: str) -> list[str]:
    return _LINK.findall(text)


def figures(text: str, language: str) -> list[str]:
    """Numbers, dates and units of money, exactly as written: 37,50 is not 37.50."""
    return _FIGURE.findall(_LINK.sub(" ", text)) + [word for word in words(text) if _is_a_figure(word, language)]


def _is_a_figure(word: str, language: str) -> bool:
    if word in calendar_words(language) and len(word) > _LONGEST_SHORT_NAME:
        return True
    return word in word_list(language, "checks", "spelt_figures") or is_number_word(word, language)


def negations(text: str, language: str) -> int:
    known = word_list(language, "checks", "negations") - {*words(data(language, "checks")["not_negations"])}
    joined = expression(language, "checks", "joined_negation").findall(text)
    return len(joined) + len([word for word in words(text) if word in known])


def names(text: str, language: str) -> list[str]:
    """Capitalised words, folded. A sentence's first word counts only if the next is capitalised too."""
    found = []
    for sentence in re.split(r"[.!?:\n]\s+", text):
        said = re.findall(r"[^\W\d_]+", sentence)
        start = 0 if len(said) > 1 and said[1][0].isupper() else 1
        found += [fold(word) for word in said[start:] if word[0].isupper()]
    return [name for name in found if name not in function_words(language)]


def is_among(word: str, known: set[str]) -> bool:
    """Whether the word is known, or is a misspelling of one that is."""
    if word in known:
        return True
    if len(word) <= _LONGEST_EXACT_WORD:
        return False
    edits = 1 if len(word) <= _LONGEST_WITH_ONE_EDIT else 2
    return any(OSA.distance(word, other, score_cutoff=edits) <= edits for other in known)


def first_out_of_order(wanted: Iterable[str], found: Iterable[str]) -> str | None:
    """The first of the wanted items that is not found after the one before it."""
    remaining = iter(found)  # each search uses the iterator up as far as its match
    return next((item for item in wanted if item not in remaining), None)
