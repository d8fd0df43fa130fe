"""The local part of Redirection: from the classifier's scores and the dialogue so far, a verdict."""

import math
from dataclasses import dataclass
from typing import Literal

from ...language import cues
from ...language.classifier import Ranking
from ...language.reading import Reading
from ...language.text import stems, words
from ..memory import Memory

SURE = 0.8
_SHORT_LIST = 3
_FAR = 0.5
"""In thresholds."""
_ODDS_IN_SCOPE = 4
"""Confidence assumes that one message in five is for nobody."""


@dataclass(frozen=True)
class Verdict:
    answerers: tuple[str, ...]
    """One to answer, several to ask the visitor about, or none to decline."""
    confidence: float
    """How likely it is that the first answerer is the right one, or that declining is."""
    basis: Literal["example", "classifier", "dialogue", "act", "pages", "llm"]
    short_list: tuple[str, ...] = ()
    note: str = ""

    @property
    def decision(self) -> Literal["answer", "clarify", "decline"]:
        return "decline" if not self.answerers else "answer" if len(self.answerers) == 1 else "clarify"

    @property
    def sure(self) -> bool:
        return self.basis == "dialogue" or self.confidence >= SURE


def decide_locally(ranking: Ranking, memory: Memory, reading: Reading, caution: float, current: str | None) -> Verdict:
    """`current` is the answerer that the message may follow on from."""
    scores = {name: score / 2**caution for name, score in ranking.scores.items()}
    best, *others = short_list = tuple(scores)[:_SHORT_LIST]
    in_scope = _logistic(math.log(_ODDS_IN_SCOPE) + 9 * (_damped(scores[best]) - _damped(1)))
    confidence = in_scope * ranking.shares[best]

    staying = 0.0
    if current in scores and (staying := _chance_of_staying(scores, str(current), ranking, memory, reading)) >= 0.5:
        stands_alone = best == current and scores[best] >= 1 and not reading.leans
        confidence = staying + (1 - staying) * in_scope * ranking.shares[str(current)]
        return Verdict((str(current),), confidence, "classifier" if stands_alone else "dialogue", short_list)
    if scores[best] < 1:
        return Verdict((), (1 - staying) * (1 - in_scope), "classifier", short_list)
    confidence = (1 - staying) * confidence + staying * (best == current)
    # A question is worth the visitor's time only if it is a toss-up, and one of the two is surely right.
    first, second = ranking.shares[best], ranking.shares[others[0]] if others else 0
    tied = second > 0.8 * first and first + second > 0.9 and best != current
    return Verdict(short_list[: 1 + tied], confidence, "classifier", short_list)


def _chance_of_staying(
    scores: dict[str, float], current: str, ranking: Ranking, memory: Memory, reading: Reading
) -> float:
    """A logistic regression, fitted on the development halves that docs/benchmarks.md names."""
    rival = _damped(next((score for name, score in scores.items() if name != current), 0))
    text, language = reading.text, reading.language
    own, unclaimed = stems(text), rival < _damped(1)
    echoed = own & stems(" ".join(utterance.text for utterance in memory.history[-2:]))
    # An answerer that asks questions gets replies of every kind, and one that only answers does not.
    converses = any(cues.asks_for_a_reply(said.text, language) for said in memory.history if said.answerer == current)
    is_question = cues.has("question", text, language)
    if not converses and reading.left_over and not reading.leans and scores[current] < _FAR:
        return 0  # a new subject, however short, is no follow-up to an answer that asked nothing
    evidence = (
        (8.0, _damped(scores[current])),
        (-4.3, rival),
        (-3.3, max(rival - _damped(1), 0)),
        (5.2, ranking.follow_up),
        (0.7, cues.asks_for_a_reply(memory.history[-1].text, language) and not reading.is_request),
        (1.8, converses and unclaimed),
        (1.2, converses and unclaimed and not is_question),
        (-1.6, is_question),
        (1.7, reading.leans),
        (5.4, 1 / max(len(words(text)), 1)),
        (3.8, len(echoed) / max(len(own), 1)),
        (1.3, cues.has("reply", text, language)),
        (-1.6, cues.has("moving_on", text, language)),
    )
    return _logistic(sum(weight * value for weight, value in evidence) - 0.9)


def _damped(score: float) -> float:
    return math.log1p(max(score, 0))


def _logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
