"""Weighs what is known of each passage. `tertulia eval fit answers` fits the weights in `weights.json`."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from pathlib import Path

from ...clients.encoder.pairs import Span
from ...language import cues
from ...language.text import content_words, stems
from ...language.values.aspects import find_aspects
from ...language.values.finding import find_values
from .passages import Passage

WEIGHTS = Path(__file__).with_name("weights.json")
Features = Mapping[str, float]
_LOGIT_SCALE = 10
_LARGEST_MARGIN = 12
_MOST_WORDS_COUNTED = 10
_SMALLEST_FITTED = 7
"""In passages. The weights say nothing of a smaller collection."""
_FEWEST_TO_COMPARE = 4
_LARGEST_LEAD = 5.0
LEAST_MEANING = 0.15
LEAST_FIT = 0.2
"""A passage that is below both of these is not worth the models' time, and is not retrieved."""
_WELL_CLEAR = 0.3
"""A lone passage that is this far above one of those has the largest lead."""
_NO_SUBJECT = ("ask", "date", "weekdays", "time", "number")
_ANY_DAY = date(2000, 1, 1)
"""Only the words of a date matter here, and not the day that they name."""


@dataclass(frozen=True)
class Candidate:
    passage: Passage
    fit: float
    """The score by which it was retrieved."""
    meaning: float
    """How near the question is to the passage, by their vectors."""
    as_question: float
    """How near the question is to the one that the passage answers in an FAQ."""
    alignment: float = 0
    """How near each word of the question comes to some word of the passage, on average."""
    relevance: float = 0
    """The reranker's score."""
    span: Span | None = None
    """What the reader takes for the answer, within the passage's `words`."""


@dataclass(frozen=True)
class Inquiry:
    """A question, and the passages that may answer it."""

    question: str
    language: str
    collection_size: int
    candidates: Sequence[Candidate]
    judges: str = "none"
    """Which models have seen them: "none", "reranker" or "reader". Each has its own weights."""

    def __deepcopy__(self, memo: object) -> "Inquiry":
        return self  # it never changes, and Haystack would copy its whole sections between components

    @cached_property
    def asks_for_a_fact(self) -> bool:
        """The reranker and the reader learnt from such questions, and are poor judges of "can I bring my dog?"."""
        is_open = cues.has("open_question", self.question, self.language)
        return is_open and not cues.has("personal", self.question, self.language)


def features_to_order(inquiry: Inquiry, candidate: Candidate) -> Features:
    """How much a figure tells depends on the kind of question, and on how many passages there are."""
    margin = candidate.span.margin if candidate.span else -_LARGEST_MARGIN
    length = len(content_words(inquiry.question, inquiry.language))
    figures = {
        "meaning": max(candidate.meaning, candidate.as_question),
        "relevance": candidate.relevance / _LOGIT_SCALE,
        "margin": max(-_LARGEST_MARGIN, min(margin, _LARGEST_MARGIN)) / _LOGIT_SCALE,
        "question_length": math.log(max(1, min(length, _MOST_WORDS_COUNTED))),
        "constant": 1,
    }
    is_in_an_faq = bool(candidate.passage.part.question)
    is_factual = inquiry.asks_for_a_fact and not is_in_an_faq
    size = math.log(max(inquiry.collection_size, _SMALLEST_FITTED))
    return {
        **figures,
        **{f"{name}_for_a_fact": value if is_factual else 0 for name, value in figures.items()},
        **{f"{name}_by_size": value * size for name, value in figures.items()},
        "positive_margin": max(figures["margin"], 0),
        "fit": candidate.fit,
        "alignment": candidate.alignment,
        "in_an_faq": 1 if is_in_an_faq else 0,
        "as_question": candidate.as_question,
    }


def ordered(inquiry: Inquiry, weights: Features | None = None) -> list[tuple[float, Candidate]]:
    """Best first. The difference between two scores is the log odds of the one against the other."""
    weights = weights or _weights()[inquiry.judges]["order"]
    scored = ((_weigh(features_to_order(inquiry, each), weights), each) for each in inquiry.candidates)
    return sorted(scored, key=lambda pair: -pair[0])


def features_to_accept(inquiry: Inquiry, order: Sequence[tuple[float, Candidate]]) -> Features:
    """The first candidate's features, and its lead over the next, since a chance match seldom stands out."""
    _, best = order[0]
    return {
        **features_to_order(inquiry, best),
        "lead": _lead(inquiry, order),
        "misses_the_subject": 1 if _misses_the_subject(inquiry, best.passage) else 0,
    }


def _lead(inquiry: Inquiry, order: Sequence[tuple[float, Candidate]]) -> float:
    """How far the first candidate is ahead of the best from another section."""
    best_score, best = order[0]
    for score, each in order:
        if each.passage.part is not best.passage.part:
            return min(best_score - score, _LARGEST_LEAD)
    # No other section was near enough to be retrieved. That tells nothing if there are hardly any others.
    if inquiry.collection_size < _FEWEST_TO_COMPARE:
        return 0
    # Nor is a passage that was only just retrieved far ahead of those that were not.
    clearance = max(best.meaning - LEAST_MEANING, best.as_question - LEAST_MEANING, best.fit - LEAST_FIT)
    return _LARGEST_LEAD * min(max(clearance, 0) / _WELL_CLEAR, 1)


def weighed_chance(inquiry: Inquiry, order: Sequence[tuple[float, Candidate]]) -> float:
    log_odds = _weigh(features_to_accept(inquiry, order), _weights()[inquiry.judges]["accept"])
    return (1 + math.tanh(log_odds / 2)) / 2  # the logistic function, in a form that cannot overflow


def _misses_the_subject(inquiry: Inquiry, passage: Passage) -> bool:
    """Whether it shares only words such as "cost" or "Friday" with a question that has others. A reader sees that."""
    question = inquiry.question
    language = inquiry.language
    values = [*find_aspects(question, language), *find_values(question, language, _ANY_DAY)]
    frame = stems(" ".join(value.text for value in values if value.kind in _NO_SUBJECT), language)
    subject = stems(question, language) - frame
    said = stems(passage.words, language)
    return bool(subject) and subject.isdisjoint(said) and not frame.isdisjoint(said)


def _weigh(features: Features, weights: Features) -> float:
    return sum(weight * features[name] for name, weight in weights.items())


@cache
def _weights() -> Mapping[str, Mapping[str, Features]]:
    return json.loads(WEIGHTS.read_bytes())
