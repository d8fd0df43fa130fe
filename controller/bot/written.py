"""The answers that operators have written, searched as an FAQ's are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ...answerers.texts import ENOUGH
from ...answerers.texts.passages import Part
from ...clients.encoder.cached import CachedEncoder
from ...clients.encoder.judges import fetch_judges
from ...clients.encoder.loading import load_encoder
from ...clients.sources.documents.section import Block, Section
from ...language.encoder import Encoder, Vectors
from ...language.text import content_words, plain
from .teachings import WrittenAnswer

if TYPE_CHECKING:
    from ...answerers.texts.finder import Finding

_SAME_MEANING = 0.9
"""A message that is this similar to one of an answer's wordings gets that answer, whatever the rerankers say."""
_FEW_ANSWERS = 30
"""Among so few answers, the only near one has no rival, so the finder trusts it too much."""
_MOST_WORDS = 20


@dataclass(frozen=True)
class _Likenesses:
    """A message that falls below both of these has another subject than the answer.

    "Which hotel is cheapest?" is worded like "which ticket is cheapest?", but no word of that answer is like "hotel".
    """

    of_the_message: float
    of_each_word: float


_IN_ENGLISH = _Likenesses(0.6, 0.35)
"""For a bot that has no other language, and so uses the English encoder."""
_IN_MANY_LANGUAGES = _Likenesses(0.7, 0.51)
"""These are higher because the multilingual encoder finds any two words more alike than the English one does."""


@dataclass(frozen=True)
class WrittenMatch:
    answer: WrittenAnswer
    chance: float
    likeness: float
    """How similar the message is to the nearest of the answer's wordings."""
    rival: WrittenAnswer | None = None
    """Another answer that fits as well, so that the visitor must be asked."""

    @property
    def answers(self) -> list[WrittenAnswer]:
        return [self.answer, self.rival] if self.rival else [self.answer]


class _Entry:
    def __init__(self, answer: WrittenAnswer, vectors: Mapping[str, Vectors], corpus_encoder: Encoder) -> None:
        self.answer = answer
        self._corpus_encoder = corpus_encoder
        self._wanted = [vectors[text] for text in answer.wordings]
        self._unwanted = [vectors[text] for text in answer.not_for]
        blocks = tuple(Block(line) for line in answer.answer.splitlines() if line.strip())
        section = Section(blocks, headings=(answer.question,), is_answer=True)
        self.part = Part(section, answer.language or "", unit=answer.id)

    def likeness(self, meaning: Vectors) -> float:
        return max(float(vector @ meaning) for vector in self._wanted)

    def excludes(self, meaning: Vectors) -> bool:
        return any(vector @ meaning > self.likeness(meaning) for vector in self._unwanted)

    def likeness_to_a_word(self, word: Vectors) -> float:
        return float((self._words @ word).max())

    @cached_property
    def _words(self) -> Vectors:
        said = content_words(" ".join([*self.answer.wordings, self.answer.answer]))
        return self._corpus_encoder.encode([self.answer.question, *dict.fromkeys(said)])


class WrittenAnswers:
    def __init__(self, answers: Sequence[WrittenAnswer], languages: Sequence[str], wait_for_models: bool) -> None:
        """There must be at least one answer, and each must have its language."""
        from ...answerers.texts.finder import Finder  # Haystack is slow to import, and many bots do without it

        encoder = load_encoder(languages)
        self._encoder = encoder
        corpus_encoder = CachedEncoder(encoder)
        texts = [text for answer in answers for text in (*answer.wordings, *answer.not_for)]
        vectors = dict(zip(texts, corpus_encoder.encode(texts), strict=True))
        entries = [_Entry(answer, vectors, corpus_encoder) for answer in answers]
        self._entries = {entry.part: entry for entry in entries}
        self._owners = [entry for entry in entries for _ in entry.answer.wordings]
        self._wordings = np.array([vectors[text] for answer in answers for text in answer.wordings])
        self._by_words = {plain(text): answer for answer in answers for text in answer.also}
        self._by_words |= {plain(answer.question): answer for answer in answers}
        self._least = _IN_ENGLISH if {*languages} == {"en"} else _IN_MANY_LANGUAGES
        fetch_judges(languages, wait_for_models)
        self._finder = Finder([*self._entries], encoder, corpus_encoder)

    def word_for_word(self, text: str) -> WrittenAnswer | None:
        return self._by_words.get(plain(text))

    def likeness(self, meaning: Vectors) -> float:
        """How similar a message is to the nearest wording of any answer. This runs no model."""
        return float((self._wordings @ meaning).max())

    def find(self, text: str, language: str, meaning: Vectors) -> WrittenMatch | None:
        """This blocks. An answer that is not for this message counts as if it had not been written."""
        nearest = self._owners[int((self._wordings @ meaning).argmax())]
        likeness = nearest.likeness(meaning)
        if likeness >= _SAME_MEANING and not nearest.excludes(meaning):
            return WrittenMatch(nearest.answer, likeness, likeness)
        finding = self._without_the_excluded(self._finder.find(text, language), meaning)
        if not finding.order:
            return None
        best = self._entries[finding.best.passage.part]
        toss_up = finding.toss_up
        rival = self._entries[toss_up[1]].answer if toss_up else None
        match = WrittenMatch(best.answer, finding.chance, best.likeness(meaning), rival)
        is_loose = match.chance >= ENOUGH and match.likeness < self._least.of_the_message
        is_in_doubt = is_loose and len(self._entries) <= _FEW_ANSWERS
        return None if is_in_doubt and self._has_a_foreign_word(text, language, best) else match

    def _has_a_foreign_word(self, text: str, language: str, entry: _Entry) -> bool:
        said = content_words(text, language)[:_MOST_WORDS]
        vectors = (self._encoder.encode([word])[0] for word in said)
        return any(entry.likeness_to_a_word(vector) < self._least.of_each_word for vector in vectors)

    def _without_the_excluded(self, finding: "Finding", meaning: Vectors) -> "Finding":
        for candidate in finding.inquiry.candidates:
            if self._entries[candidate.passage.part].excludes(meaning):
                finding = finding.without(candidate.passage.part)
        return finding
