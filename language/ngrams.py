"""Likeness of spelling, which catches the names and typos that a sentence encoder blurs."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from zlib import crc32

import numpy as np

from .encoder import Vectors, unit_rows
from .text import words


def ngrams(text: str) -> Counter[str]:
    padded = [f" {word} " for word in words(text)]
    return Counter(word[at : at + n] for word in padded for n in (3, 4, 5) for at in range(len(word) - n + 1))


class NgramIndex:
    """The cosine between a text and each of a fixed set of texts, over TF-IDF character n-grams."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._size = len(texts)
        counted = [ngrams(text) for text in texts]
        self._spread = Counter(gram for counts in counted for gram in counts)
        postings: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)
        for row, counts in enumerate(counted):
            for gram, weight in self._weigh(counts).items():
                postings[gram].append((row, weight))
        # All postings lie in two flat arrays: an array for each n-gram would take several times the memory.
        flat = np.array([entry for entries in postings.values() for entry in entries]).reshape(-1, 2)
        self._rows, self._weights = flat[:, 0].astype(np.int32), flat[:, 1].astype(np.float32)
        starts = np.cumsum([0, *map(len, postings.values())]).tolist()
        self._start: dict[str, int] = dict(zip(postings, starts, strict=False))

    def similarities(self, text: str) -> Vectors:
        scores = np.zeros(self._size, np.float32)
        for gram, weight in self._weigh(ngrams(text)).items():
            if (start := self._start.get(gram)) is not None:
                span = slice(start, start + self._spread[gram])
                scores[self._rows[span]] += weight * self._weights[span]
        return scores

    def _weigh(self, counts: Counter[str]) -> dict[str, float]:
        # N-grams that no text has still count toward the length, so that unknown words lower the likeness.
        weights = {
            gram: (1 + math.log(count)) * (1 + math.log((1 + self._size) / (1 + self._spread[gram])))
            for gram, count in counts.items()
        }
        length = math.hypot(*weights.values())
        return {gram: weight / length for gram, weight in weights.items()}


class NgramEncoder:
    """Stands in for a sentence encoder where no model can be had."""

    name = "ngrams"
    _WIDTH = 1024

    def encode(self, texts: Sequence[str]) -> Vectors:
        rows = np.zeros((len(texts), self._WIDTH))
        for row, text in zip(rows, texts, strict=True):
            for gram in ngrams(text):
                sign, column = divmod(crc32(gram.encode()) % (2 * self._WIDTH), self._WIDTH)
                row[column] += 1 if sign else -1
        return unit_rows(rows)
