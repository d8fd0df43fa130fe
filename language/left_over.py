"""Gathers the words that nothing accounted for into runs, and marks those that stand as a place or a subject."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from . import cues
from .grammar import Token
from .values.value import Value

_LOOK_BACK = 40
"""The cue before a run is within this many characters of it."""


def runs_of(wanted: Collection[str], tokens: Sequence[Token], text: str, language: str) -> list[Value]:
    """The runs of those tokens whose words are `wanted`."""
    runs: list[Value] = []
    for is_wanted, run in groupby(tokens, lambda token: token.word in wanted):
        if is_wanted:
            runs += _unbroken([*run], text, language)
    return runs


def _unbroken(run: Sequence[Token], text: str, language: str) -> Iterator[Value]:
    """A run of words, in pieces where a value stands between them."""
    start = run[0].start
    for token, following in zip(run, [*run[1:], None], strict=True):
        if following is None or text[token.end : following.start].strip():
            yield _as_value(start, token.end, text, language)
            start = following.start if following else start


def _as_value(start: int, end: int, text: str, language: str) -> Value:
    written = text[start:end]
    before = text[:start][-_LOOK_BACK:]
    # An encoder tells a short word's language by its article.
    article = before.split()[-1:] if cues.has("article", before, language) else []
    return Value(_marked_as(before, written, language), " ".join([*article, written]), written, start, end)


def _marked_as(before: str, written: str, language: str) -> str:
    if written[0].isupper() and cues.has("before_place", before, language):
        return "place"
    return "subject" if cues.has("before_subject", before, language) else "words"
