"""Guesses at plurals by their endings, which each locale's `words.yaml` lists."""

import re
from collections.abc import Iterator

from ..locales import across_languages, data
from .text import in_any_language


def looks_plural(word: str) -> bool:
    return word.endswith(_endings())


def singular(word: str) -> str:
    """The word without its plural ending, if it has one."""
    return next((word.removesuffix(ending) for ending in _endings() if word.endswith(ending)), word)


def possible_singulars(word: str, language: str) -> Iterator[str]:
    """What a folded word's singular may be, likeliest first. It takes a dictionary to tell which of them is a word."""
    for plural, endings in data(language, "words")["singulars"].items():
        if found := re.search(plural, word):
            yield from (word[: found.start()] + ending for ending in endings)


@across_languages
def _endings() -> tuple[str, ...]:
    """Those of every language in use, since a table need not be in the visitor's."""
    return tuple(sorted(in_any_language("plural_endings"), key=len, reverse=True))
