"""The Haystack components that gather evidence: each is slower than the last, and sees fewer passages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np
from haystack import component

from ...clients.encoder.judges import judges_for
from ...language.encoder import Encoder, Vectors
from ...language.retrieval import PassageIndex
from ...language.text import content_spans
from .evidence import LEAST_FIT, LEAST_MEANING, Candidate, Inquiry, ordered
from .passages import Part, cut

_RETRIEVED = 6
_READ = 3
"""The reader, which is the slowest model, sees only this many of the passages that were retrieved."""
_REMEMBERED_PASSAGES = 512
"""Enough for a small site in three languages. The vectors of one passage's words take about 90 KB."""
_WORDS_JUDGED = 110
"""A passage is judged with some of the text around it."""
_NEARER_IN_MEANING = 0.12
"""A passage in another language must beat those in the visitor's by this much, so that a mere translation does not."""


@component
class Retriever:
    def __init__(self, parts: Sequence[Part], encoder: Encoder, corpus_encoder: Encoder) -> None:
        self._encoder = encoder
        self._passages = [passage for part in parts for passage in cut(part)]
        owners = [passage.part for passage in self._passages]
        self._index = PassageIndex(
            [passage.words for passage in self._passages],
            [part.unit for part in owners],
            [part.question for part in owners],
            corpus_encoder,
        )
        self._languages = np.array([part.language for part in owners])

    @component.output_types(inquiry=Inquiry)
    def run(self, question: str, language: str, in_another: bool) -> dict[str, Inquiry]:
        """From the passages in the question's language, or else from those `in_another`."""
        scores = self._index.score(question, self._encoder.encode([question])[0])
        meaning = np.maximum(scores.meaning, scores.question)
        is_in_its_language = self._languages == language
        if in_another:
            best_in_its_language = meaning[is_in_its_language].max(initial=-1)
            is_eligible = meaning > best_in_its_language + _NEARER_IN_MEANING
        else:
            is_eligible = is_in_its_language
        is_near_enough = (meaning >= LEAST_MEANING) | (scores.fit >= LEAST_FIT)
        rows = np.flatnonzero(is_eligible & is_near_enough)
        found: dict[object, Candidate] = {}
        for row in rows[np.argsort(-scores.fit[rows])].tolist():
            passage = self._passages[row].grown(lambda longer: longer.size <= _WORDS_JUDGED)
            candidate = Candidate(passage, scores.fit.item(row), scores.meaning.item(row), scores.question.item(row))
            # An FAQ's answer is given whole, so only its best passage competes.
            found.setdefault(passage.part if passage.part.question else passage, candidate)
            if len(found) == _RETRIEVED:
                break
        return {"inquiry": Inquiry(question, language, len(self._passages), [*found.values()])}


@component
class Aligner:
    """Words are matched one by one, which tells "my dog" from "a swimming pool" better than whole texts do."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._of_a_passage = lru_cache(_REMEMBERED_PASSAGES)(partial(word_vectors, encoder=encoder))

    @component.output_types(inquiry=Inquiry)
    def run(self, inquiry: Inquiry) -> dict[str, Inquiry]:
        asked = word_vectors(inquiry.question, inquiry.language, self._encoder)
        candidates = [self._aligned(asked, each) for each in inquiry.candidates]
        return {"inquiry": replace(inquiry, candidates=candidates)}

    def _aligned(self, asked: Vectors, candidate: Candidate) -> Candidate:
        said = self._of_a_passage(candidate.passage.words, candidate.passage.part.language)
        return replace(candidate, alignment=alignment(asked, said))


def word_vectors(text: str, language: str, encoder: Encoder) -> Vectors:
    return encoder.encode_spans(text, content_spans(text, language))


def alignment(asked: Vectors, said: Vectors) -> float:
    return float((asked @ said.T).max(axis=1).mean())


@component
class Ranker:
    @component.output_types(inquiry=Inquiry)
    def run(self, inquiry: Inquiry) -> dict[str, Inquiry]:
        if not inquiry.candidates:
            return {"inquiry": inquiry}
        judges = judges_for(inquiry.language, inquiry.candidates[0].passage.part.language)
        reranker = judges.reranker
        if reranker is None:
            return {"inquiry": inquiry}
        candidates = [
            replace(each, relevance=reranker.score(inquiry.question, each.passage.words)) for each in inquiry.candidates
        ]
        return {"inquiry": replace(inquiry, candidates=candidates, judges="reader" if judges.reader else "reranker")}


@component
class AnswerChecker:
    @component.output_types(inquiry=Inquiry)
    def run(self, inquiry: Inquiry) -> dict[str, Inquiry]:
        reader = judges_for(inquiry.language, inquiry.language).reader if inquiry.judges == "reader" else None
        if reader is None:
            return {"inquiry": inquiry}
        candidates = [each for _, each in ordered(inquiry)]
        for at, each in enumerate(candidates[:_READ]):
            span = reader.find(inquiry.question, each.passage.words, after=len(each.passage.part.lead))
            candidates[at] = replace(each, span=span)
        return {"inquiry": replace(inquiry, candidates=candidates)}
