"""Guesses at plurals by their endings, which each locale's `words.yaml` lists."""

from ..locales import across_languages
from .text import in_any_language


def looks_plural(word: str) -> bool:
    return word.endswith(_endings())


def singular(word: str) -> str:
    """The word without its plural ending, if it has one."""
    return next((word.removesuffix(ending) for ending in _endings() if word.endswith(ending)), word)


@across_languages
def _endings() -> tuple[str, ...]:
    """Those of every language in use, since a table need not be in the visitor's."""
    return tuple(sorted(in_any_language("plural_endings"), key=len, reverse=True))
