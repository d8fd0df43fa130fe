"""Scores passages against a question, by meaning and by spelling."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from .encoder import Encoder, Vectors
from .ngrams import NgramIndex
from .text import content_words, stem, stems


class PassageIndex:
    """Each passage belongs to a unit, such as a page. A question often names what only the unit as a whole does."""

    def __init__(
        self, passages: Sequence[str], units: Sequence[str], encoder: Encoder, corpus_encoder: Encoder
    ) -> None:
        self._encoder, self._vectors = encoder, corpus_encoder.encode(passages)
        subjects = [" ".join(content_words(passage)) for passage in passages]
        names, self._unit_of = np.unique(units, return_inverse=True)
        parts: list[list[str]] = [[] for _ in names]
        for subject, unit in zip(subjects, self._unit_of.tolist(), strict=True):
            parts[unit].append(subject)
        wholes = [" ".join(each) for each in parts]
        self._passages, self._units, self._unit_count = NgramIndex(subjects), NgramIndex(wholes), len(wholes)
        having: defaultdict[str, list[int]] = defaultdict(list)
        for unit, whole in enumerate(wholes):
            for word in {*map(stem, whole.split())}:
                having[word].append(unit)
        self._having = {word: np.array(found, np.int32) for word, found in having.items()}

    def score(self, question: str) -> tuple[Vectors, Vectors]:
        """For each passage, from 0 to 1: how well it fits, and how well by meaning alone."""
        meaning, subject = self._vectors @ self._encoder.encode([question])[0], " ".join(content_words(question))
        of_unit = 0.24 * self._units.similarities(subject) + 0.23 * self._coverage(question)
        return 0.3 * meaning + 0.23 * self._passages.similarities(subject) + of_unit[self._unit_of], meaning

    def _coverage(self, question: str) -> Vectors:
        """How much of the question each unit has. Rare words count more, and one that no unit has counts most."""
        covered, total = np.zeros(self._unit_count), 1e-9
        for word in stems(question):
            units = self._having.get(word, np.array([], np.int32))
            rarity = math.log((self._unit_count + 1) / (len(units) + 0.5))
            covered[units] += rarity
            total += rarity
        return covered / total
