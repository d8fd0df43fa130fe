"""Puts slang and common misspellings right, so that no pattern has to list them."""

import re
from collections.abc import Iterator, Sequence

from ...locales import data, for_this_turn, per_language
from ..grammar import Token, Words, tokenize
from ..text import fold

_WORD = re.compile(r"(?:[^\W_][\u0300-\u036f]*)+")
_LONE_WORD = re.compile(r"(?<![\w@/'’.-])[^\W_]+(?![\w@/'’$-]|\.\w)")
_LONGEST_FORM = 3
"""In words. A wrong spelling of several has "_" between them in the locale."""


@per_language
def _right_spellings(language: str) -> dict[str, str]:
    spellings = {}
    for right, wrongs in data(language, "spellings").items():
        spellings |= dict.fromkeys(map(fold, wrongs.split()), right)
    return spellings


@per_language
def _right_words(language: str) -> dict[str, list[str]]:
    return {wrong: [token.word for token in tokenize(right)] for wrong, right in _right_spellings(language).items()}


@per_language
def _opening_words(language: str) -> set[str]:
    """The first word of each wrong spelling, since some are several words."""
    return {wrong.partition("_")[0] for wrong in _right_spellings(language)}


@for_this_turn
def respelt(text: str, language: str) -> Sequence[Token]:
    """The text's tokens. Each word that was put right has the whole span of what was typed."""
    tokens = tokenize(text)
    corrections = list(_corrections(text, language))
    return tuple(Words(tokens).replacing(corrections).tokens) if corrections else tokens


def spelt_out(text: str, language: str) -> str:
    """The text with its shorthand written in full, which is how an encoder knows those words."""
    right_spellings = _right_spellings(language)
    return _LONE_WORD.sub(lambda typed: right_spellings.get(fold(typed[0]), typed[0]), text)


def _corrections(text: str, language: str) -> Iterator[Token]:
    typed = list(_WORD.finditer(text))
    folded = [fold(word[0]) for word in typed]
    right_words = _right_words(language)
    openings = _opening_words(language)
    read_up_to = 0
    for first, opening in enumerate(folded):
        if opening not in openings or first < read_up_to:
            continue
        longest = min(first + _LONGEST_FORM, len(typed))
        for after in range(longest, first, -1):
            if right := right_words.get("_".join(folded[first:after])):
                yield from (Token(word, typed[first].start(), typed[after - 1].end()) for word in right)
                read_up_to = after
                break
