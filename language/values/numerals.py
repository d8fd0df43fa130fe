"""Numbers and ordinals, in digits or in words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from text_to_num import find_numbers

from ...locales import beside, data, in_use, per_language
from ..grammar import Token, Words, tokenize
from ..text import fold

_AMOUNT = re.compile(r"([1-9]\d{0,2}(?:[.,'\s]\d{3}){1,4}(?!\d)|\d{1,15})(?:[.,](\d{1,6}))?")
_CENTURIES = range(10, 21)
_CENTURY = 100
_TWO_DIGITS = range(10, 100)
_LAST_HOUR = 12
_LAST_MINUTE = 59
_MULTIPLIERS = (1_000, 1_000_000)
_LONGEST_ENDING = 2
"""In tokens: an ordinal's ending may have a dot before it, as in "2.º"."""


@dataclass(frozen=True)
class _Vocabulary:
    ordinal_endings: frozenset[str]
    also_words: frozenset[str]
    spellings: dict[str, str]
    """What text2num is shown in place of a folded word."""
    lone_ordinals: dict[str, int]
    """The ordinals that text2num knows only as part of a longer one."""


@per_language
def _vocabulary(language: str) -> _Vocabulary:
    locale = data(language, "numbers")
    spellings = {fold(word): word for word in locale["accented"].split()}
    spellings |= dict.fromkeys(fold(locale["never_numbers"]).split(), "?")
    endings = frozenset(fold(locale["ordinal_endings"]).split())
    also_words = frozenset(fold(locale["one_as_a_word"]).split())
    lone_ordinals = {fold(word): int(number) for word, number in locale["lone_ordinals"].items()}
    return _Vocabulary(endings, also_words, spellings, lone_ordinals)


class _Word:
    """A token as text2num wants it."""

    def __init__(self, word: str) -> None:
        self._word = word

    def text(self) -> str:
        return self._word

    def nt_separated(self, previous: object) -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


def read_amount(text: str) -> float | None:
    """The first number. A separator before three digits groups thousands, and any other marks decimals."""
    found = _AMOUNT.search(text)
    if not found:
        return None
    whole = re.sub(r"[^0-9]", "", found[1]) or "0"
    decimals = found[2] or "0"
    return float(f"{whole}.{decimals}")


def with_numerals(tokens: Sequence[Token], language: str) -> Words:
    """Tags numerals as `number` or `ordinal`. A word for 1 that is also a pronoun or an article is tagged `one`."""
    words = Words(list(_in_figures(tokens, language)))
    spelt = _spelt(words.tokens, language)
    return Words(list(_multiplied(words.replacing(spelt).tokens))) if spelt else words


def in_digits(text: str, languages: Sequence[str]) -> str:
    """The folded text, with "twenty-one" as 21 and "nineteen eighty" as 1980. Ordinals stay in words."""
    text = fold(text)
    for language in languages:
        for token in reversed(_spelt(tokenize(text), language)):
            is_part_of_a_word = re.match(r"\w", text[token.end : token.end + 1])
            if token.kind != "ordinal" and not is_part_of_a_word:
                text = f"{text[: token.start]}{token.meaning}{text[token.end :]}"
    return text


def spelt_number(text: str) -> float | None:
    """The number that the whole text spells, in any language in use."""
    tokens = tokenize(text)
    for language in in_use():
        for token in _spelt(tokens, language):
            if token.kind != "ordinal" and (token.start, token.end) == (tokens[0].start, tokens[-1].end):
                return token.meaning
    return None


@per_language
def is_number_word(word: str, language: str) -> bool:
    """Whether the word spells a number. A word for 1 that is also a pronoun or an article does not count."""
    return any(token.kind == "number" for each in beside(language) for token in _spelt(tokenize(word), each))


def _whole_if_possible(number: float) -> int | float:
    return int(number) if float(number).is_integer() else number


def _in_figures(tokens: Sequence[Token], language: str) -> Iterator[Token]:
    endings = _vocabulary(language).ordinal_endings
    read_up_to = 0
    for index, token in enumerate(tokens):
        if index < read_up_to:
            continue
        if not token.word[:1].isdecimal():
            yield token
        elif not _AMOUNT.fullmatch(token.word):
            yield token._replace(tag=f"figures:{token.word}")
        else:
            number = _whole_if_possible(read_amount(token.word) or 0)
            following = tokens[index + 1 : index + 1 + _LONGEST_ENDING]
            ending = _ending(token, following, endings) if token.word.isdecimal() else ()
            if ending:
                yield Token(token.word + ending[-1].word, token.start, ending[-1].end, f"ordinal:{number}", number)
                read_up_to = index + 1 + len(ending)
            else:
                yield token._replace(tag=f"number:{token.word}", meaning=number)


def _ending(number: Token, following: Sequence[Token], endings: frozenset[str]) -> Sequence[Token]:
    """The tokens that make it an ordinal, as in "2nd" and "2.º"."""
    end = number.end
    for length, token in enumerate(following, 1):
        if token.start != end:
            break
        if token.word in endings:
            return following[:length]
        if token.word != ".":
            break
        end = token.end
    return ()


def _spelt(tokens: Sequence[Token], language: str) -> list[Token]:
    vocabulary = _vocabulary(language)
    shown = [_Word(vocabulary.spellings.get(token.word, token.word)) for token in tokens]
    try:
        occurrences = find_numbers(shown, language, 0)
    except ValueError:  # text2num lacks the language, whose numbers are then read in digits only
        return []
    numerals: list[Token] = []
    previous_end = None
    for found in occurrences:
        own = tokens[found.start : found.end]
        word = own[0].word if len(own) == 1 else ""
        number = _whole_if_possible(found.value)
        start = own[0].start
        if found.is_ordinal:
            kind = "ordinal"
        elif word in vocabulary.also_words:
            kind = "one"
        else:
            kind = "number"
        if kind == "number" and found.start == previous_end and _is_a_year(numerals[-1], number):
            century = numerals.pop()
            word = ""
            number += _CENTURY * century.meaning
            start = century.start
        numerals.append(Token(word, start, own[-1].end, f"{kind}:{number}", number))
        previous_end = found.end
    for token in tokens:
        number = vocabulary.lone_ordinals.get(token.word)
        if number and not any(numeral.start <= token.start < numeral.end for numeral in numerals):
            numerals.append(Token(token.word, token.start, token.end, f"ordinal:{number}", number))
    return sorted(numerals, key=lambda numeral: numeral.start)


def _is_a_year(century: Token, rest: float) -> bool:
    """Whether two numbers in a row spell a year, as "nineteen eighty" does. "Eleven thirty" is a time."""
    is_a_time = century.meaning <= _LAST_HOUR and rest <= _LAST_MINUTE
    return century.kind == "number" and century.meaning in _CENTURIES and rest in _TWO_DIGITS and not is_a_time


def _multiplied(tokens: Sequence[Token]) -> list[Token]:
    """Digits and a word may make one number, as in "2 thousand"."""
    result: list[Token] = []
    for token in tokens:
        is_multiplier = token.word.isalpha() and token.kind == "number" and token.meaning in _MULTIPLIERS
        if is_multiplier and result and result[-1].kind == "number":
            digits = result.pop()
            number = _whole_if_possible(digits.meaning * token.meaning)
            result.append(Token("", digits.start, token.end, f"number:{number}", number))
        else:
            result.append(token)
    return result
