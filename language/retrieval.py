"""Scores texts against a query, by meaning and by spelling."""

from collections.abc import Sequence
from dataclasses import dataclass

from .encoder import Encoder, Vectors
from .ngrams import NgramIndex
from .text import content_words


@dataclass(frozen=True)
class Scores:
    """Cosines, one for each text."""

    meaning: Vectors
    spelling: Vectors

    @property
    def both(self) -> Vectors:
        return (self.meaning + self.spelling) / 2


class Index:
    def __init__(self, texts: Sequence[str], encoder: Encoder, corpus_encoder: Encoder) -> None:
        self._encoder = encoder
        self._vectors = corpus_encoder.encode(texts)
        self._spelling = NgramIndex([_subject(text) for text in texts])

    def score(self, query: str) -> Scores:
        meaning = self._vectors @ self._encoder.encode([query])[0]
        return Scores(meaning, self._spelling.similarities(_subject(query)))


def _subject(text: str) -> str:
    return " ".join(content_words(text))
