"""Looks in a cell for the words that each locale's `cells.yaml` lists."""

import html
import re

from ...language.text import fold
from ...locales import across_languages, data, in_use

_TAG = re.compile(r"</?(?:p|br|ul|ol|li|b|i|em|strong|a|div|span|code|h[1-6])(?: [^<>]*)?/?>")
_WORD_OR_SIGN = re.compile(r"[a-z]*\$|[a-z]+|\S")


@across_languages
def listed(*names: str) -> frozenset[str]:
    """The folded words of the lists with these names, in every language in use."""
    lists = [data(language, "cells")[name] for language in in_use() for name in names]
    return frozenset(fold(word) for each in lists for word in each)


@across_languages
def any_of(*names: str) -> str:
    """A pattern for these lists' words. It takes the longest, and no part of a longer word."""
    longest_first = sorted(listed(*names), key=len, reverse=True)
    return f"(?:{'|'.join(map(_as_whole_word, longest_first))})"


def says(name: str, cell: str) -> bool:
    """Whether the cell has a word of the list with this name."""
    return bool(re.search(any_of(name), fold(cell)))


def currencies_in(text: str) -> set[str]:
    """The codes of the currencies that the text names."""
    said = set(_WORD_OR_SIGN.findall(fold(text)))
    codes = set()
    for language in in_use():
        for code, names in data(language, "cells")["currencies"].items():
            if not said.isdisjoint(map(fold, names)):
                codes.add(code)
    return codes


def as_shown(cell: str) -> str:
    """The cell on one line, and without the tags of a web page that it was copied from."""
    if _TAG.search(cell):
        cell = html.unescape(_TAG.sub(" ", cell))
    return " ".join(cell.split())


def _as_whole_word(word: str) -> str:
    escaped = re.escape(word)
    return rf"(?<![a-z]){escaped}(?![a-z])" if word[0].isalpha() else escaped
