"""Questions that leave a gap in one of a text's sentences, and a forgiving check of what fills it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rapidfuzz import fuzz

from ...language.expressions import expression, one_of
from ...language.text import (
    content_words,
    fold,
    function_words,
    language_of,
    stem,
    word_list,
    words,
)
from ...language.values.numerals import in_digits
from ...locales import beside, per_language
from .text import Text

GAP = "_____"
_AROUND = 22
"""Words kept on either side of the gap."""
_MOST_SENTENCES = 200
_MOST_OF_A_KIND = 4
_MOST_REPEATS = 2
"""An answer that the text says more often than this is too easy."""
_FEWEST_WORDS = 6
_MOST_EXTRA_WORDS = 5
_LIKENESS = 80
"""Out of 100. It forgives about one slip in five letters."""


@dataclass(frozen=True)
class Gap:
    question: str
    answer: str
    kind: str
    sentence: str


@per_language
def _shapes(language: str) -> dict[str, re.Pattern[str]]:
    """What may be left out, by its kind. Each is the group `gap`."""
    spelt = one_of("passage", "gap_numbers", *beside(language))
    before = one_of("passage", "before_a_gap", *beside(language))
    after = one_of("passage", "after_a_gap", *beside(language))
    joiner = "|".join(sorted(word_list(language, "words", "within_a_name")))
    capitalised = r"[A-ZÀ-Ý][\w-]+"
    name = rf"{capitalised}( (({joiner}) )?{capitalised}){{0,3}}"
    shapes = {
        "year": r"(?<![\w,.$£€–/-])(?P<gap>(1\d|20)\d\d)(?![\w%–/-]|[,.]\d)",
        "name": rf"(?<=[a-zà-ÿ,] )(?P<gap>{name})(?![\w'’-]|\.\w|\. [A-Z])",
        "number": rf"(?P<gap>(?<![\w,.–/(\[-])\d+([,.]\d+)*(?= [a-zà-ÿ]|%)|(?<![\w-]){spelt}(?= ))",
        "word": rf"\b{before} (?P<gap>[a-zà-ÿ]{{6,}})(?=[,.;]| {after} )",
    }
    return {kind: re.compile(shape) for kind, shape in shapes.items()}


def gaps(text: Text) -> list[Gap]:
    """One gap from each sentence, as a sentence once seen gives its other gaps away."""
    counts = Counter(map(stem, words(text.content)))

    def rank(gap: Gap) -> tuple[bool, bool]:
        is_easy = min(counts[stem(word)] for word in words(gap.answer)) > _MOST_REPEATS
        return gap.kind == "word", is_easy

    chosen = {}
    for sentence in text.sentences[:_MOST_SENTENCES]:
        found = [gap for gap in _gaps_in(sentence, text.language) if gap.answer in text.content]
        if found:
            best = min(found, key=rank)
            chosen[fold(best.answer)] = best
    return [*chosen.values()]


def _gaps_in(sentence: str, language: str) -> Iterator[Gap]:
    for kind, shape in _shapes(language).items():
        for match in islice(shape.finditer(sentence), _MOST_OF_A_KIND):
            if gap := _gap(sentence, match, kind, language):
                yield gap


def _gap(sentence: str, match: re.Match[str], kind: str, language: str) -> Gap | None:
    answer = match["gap"]
    start, end = match.span("gap")
    question = _around_a_gap(sentence[:start].split(" "), sentence[end:].split(" "))
    told = {*map(stem, words(in_digits(question, beside(language))))}
    own = [word for word in words(in_digits(answer, beside(language))) if word not in function_words(language)]
    is_given_away = not told.isdisjoint(map(stem, own)) or fold(answer) in fold(question)
    if not own or is_given_away or len(words(question)) < _FEWEST_WORDS:
        return None
    return Gap(question, answer, kind, sentence)


def _around_a_gap(before: list[str], after: list[str]) -> str:
    opening = "…" if len(before) > _AROUND else ""
    ending = "…" if len(after) > _AROUND else ""
    return f"{opening}{' '.join(before[-_AROUND:])}{GAP}{' '.join(after[:_AROUND])}{ending}"


def is_right(attempt: str, gap: Gap, language: str) -> bool:
    """Whether the attempt, which is in `language`, fills the gap."""
    undoubted = expression(language, "passage", "doubt", "(?i){}").sub("", attempt)
    if not word_list(language, "passage", "denials").isdisjoint(words(undoubted)):
        return False
    if gap.kind in ("year", "number"):
        languages = (*beside(language), language_of(gap.sentence) or language)
        told = _numbers(gap.question, languages)
        wanted = _numbers(gap.answer, languages)
        without_pronouns = expression(language, "passage", "no_number", r"(?i)\b{}\b").sub("", attempt)
        return _numbers(without_pronouns, languages) - told == wanted
    given = [word for word in content_words(attempt) if word not in words(gap.question)]
    return _names_enough(given, content_words(gap.answer), language)


def _names_enough(given: list[str], wanted: list[str], language: str) -> bool:
    """A surname will do, and reciting the whole text will not."""
    if len(given) > len(wanted) + _MOST_EXTRA_WORDS:
        return False
    named = [own for own in wanted if any(_is_like(word, own) for word in given)]
    half = len(wanted) / 2
    if len(named) == half:
        return not word_list(language, "passage", "common_in_names").issuperset(named)
    return len(named) > half


def _is_like(word: str, other: str) -> bool:
    return stem(word) == stem(other) or fuzz.ratio(word, other) >= _LIKENESS


def _numbers(text: str, languages: Sequence[str]) -> set[str]:
    found = re.findall(r"\d+(?:[.,]\d+)*", in_digits(text, languages))
    without_thousands_marks = (re.sub(r"[.,](?=\d{3}(\D|$))", "", number) for number in found)
    return {number.replace(",", ".") for number in without_thousands_marks}


def hint(gap: Gap, count: int) -> str:
    """The start of the answer, longer each time but never all of it, with a dot for each other character."""
    shown = min(count, len(gap.answer) - 1)
    return gap.answer[:shown] + re.sub(r"\w", "·", gap.answer[shown:])
