"""Scores passages against a question, by meaning and by spelling."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .encoder import Encoder, Vectors
from .ngrams import NgramIndex
from .text import content_words, stem, stems

# The parts of a passage's fit. `tertulia eval fit finding` fits them again.
_MEANING = 0.3
"""For how near the passage is to the question in meaning."""
_SPELLING = 0.23
"""For how near it is in spelling."""
_UNIT_SPELLING = 0.24
"""For how near its whole unit is in spelling."""
_UNIT_COVERAGE = 0.23
"""For how many of the question's words its unit has."""


@dataclass(frozen=True)
class Scores:
    """Each has a figure for each passage, from 0 to 1."""

    fit: Vectors
    """By all that is known."""
    meaning: Vectors
    question: Vectors
    """By the meaning of the question that the passage answers in an FAQ. It is 0 for any other."""


class PassageIndex:
    """Each passage belongs to a unit, such as a page. A question often names what only the unit as a whole does."""

    def __init__(
        self, passages: Sequence[str], units: Sequence[str], questions: Sequence[str], encoder: Encoder
    ) -> None:
        """A passage's question is empty unless it is part of an FAQ."""
        self._vectors = encoder.encode(passages)
        self._answers = [row for row, question in enumerate(questions) if question]
        self._questions = encoder.encode([questions[row] for row in self._answers]) if self._answers else None
        subjects = [" ".join(content_words(passage)) for passage in passages]
        names, self._unit_of = np.unique(units, return_inverse=True)
        parts: list[list[str]] = [[] for _ in names]
        for subject, unit in zip(subjects, self._unit_of.tolist(), strict=True):
            parts[unit].append(subject)
        wholes = [" ".join(each) for each in parts]
        self._passages = NgramIndex(subjects)
        self._units = NgramIndex(wholes)
        self._unit_count = len(wholes)
        having: defaultdict[str, list[int]] = defaultdict(list)
        for unit, whole in enumerate(wholes):
            for word in {*map(stem, whole.split())}:
                having[word].append(unit)
        self._having = {word: np.array(found, np.int32) for word, found in having.items()}

    def score(self, question: str, vector: Vectors) -> Scores:
        meaning = self._vectors @ vector
        as_question = np.zeros(len(self._vectors))
        if self._questions is not None:
            as_question[self._answers] = self._questions @ vector
        subject = " ".join(content_words(question))
        of_unit = _UNIT_SPELLING * self._units.similarities(subject) + _UNIT_COVERAGE * self._coverage(question)
        own = _MEANING * np.maximum(meaning, as_question) + _SPELLING * self._passages.similarities(subject)
        return Scores(own + of_unit[self._unit_of], meaning, as_question)

    def _coverage(self, question: str) -> Vectors:
        """How much of the question each unit has. Rare words count more, and one that no unit has counts most."""
        covered = np.zeros(self._unit_count)
        total = 0.0
        for word in stems(question):
            units = self._having.get(word, np.array([], np.int32))
            rarity = math.log((self._unit_count + 1) / (len(units) + 0.5))
            covered[units] += rarity
            total += rarity
        return covered / total if total else covered
