"""The filter on an LLM's chit-chat: bot#1337's (Yusupov and Kuratov 2018), and then nothing that could be a fact."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from ...language.expressions import expression
from ...language.text import content_words, plain, stem_list, stems, words
from ...language.values.numerals import in_digits
from ...locales import beside

_SIGN_OF_A_FACT = re.compile(r"\d|[@$€£]|\w\.\w")
_NAME = r"(?<=[a-zà-ÿ,] )(?!{}\b)[A-ZÀ-Ý]"
_NUMBER_ABOVE_ONE = re.compile(r"[2-9]|\d\d")
_FEWEST_WORDS = 3
_MOST_WORDS = 30
_SHARE_OF_CONTENT = 0.25
"""The least share of content words. The paper asks for half, which would drop most polite sentences."""


def filtered(candidates: Iterable[str], already_said: str, unwanted: Collection[str], language: str) -> list[str]:
    """The candidates that are fit to say. None of them has a word whose stem is in `unwanted`."""
    barred = {*unwanted, *stem_list(language, "smalltalk", "rude"), *stem_list(language, "smalltalk", "business")}
    kept = []
    seen = {plain(already_said)}
    for candidate in candidates:
        is_allowed = plain(candidate) not in seen and barred.isdisjoint(stems(candidate))
        if is_allowed and _is_a_sentence(candidate) and not _may_state_a_fact(candidate, language):
            kept.append(candidate)
        seen.add(plain(candidate))
    return kept


def _is_a_sentence(candidate: str) -> bool:
    said = words(candidate)
    if not _FEWEST_WORDS <= len(said) <= _MOST_WORDS:
        return False
    repeats_itself = max(Counter(said).values()) > len(said) / 2
    return not repeats_itself and len(content_words(candidate)) >= _SHARE_OF_CONTENT * len(said)


def _may_state_a_fact(candidate: str, language: str) -> bool:
    return bool(
        _SIGN_OF_A_FACT.search(candidate)
        or expression(language, "smalltalk", "not_a_name", _NAME).search(candidate)
        or expression(language, "smalltalk", "for_the_organisation", r"(?i)\b{}\b").search(candidate)
        or _NUMBER_ABOVE_ONE.search(in_digits(candidate, beside(language)))
    )
