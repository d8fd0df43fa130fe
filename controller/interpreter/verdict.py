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
SHORT_LIST = 3
_THRESHOLD = 1
"""The classifier scales its scores so that an answerer with this score gets the message."""
_FAR = 0.5
"""An answerer whose score is below this has little to do with the message."""
_ODDS_IN_SCOPE = 4
"""Confidence assumes that one message in five is for nobody."""
_EVEN_CHANCE = 0.5
_RECENT_UTTERANCES = 2

_STEEPNESS = 9
"""How fast the log-odds that a message is in scope rise with the best score."""
_TIED_RATIO = 0.8
"""Two answerers may be tied if the second's share is more than this much of the first's."""
_TIED_TOGETHER = 0.9
"""They must also have more than this share together."""

# What each sign adds to the log-odds that a message follows on from the current answerer.
# `tertulia eval fit following` fits them again.
_STAYING_BIAS = -0.9
"""The log-odds before any sign is counted."""
_FOR_OWN_SCORE = 8.0
"""Times the current answerer's damped score."""
_FOR_RIVAL_SCORE = -4.3
"""Times the best damped score of the other answerers."""
_FOR_RIVAL_OVER_THE_THRESHOLD = -3.3
"""Times the part of that score which is over the threshold."""
_FOR_LIKENESS_TO_A_FOLLOW_UP = 5.2
"""Times how much more the message is like the stock follow-ups than like everyday requests."""
_FOR_AN_INVITED_REPLY = 0.7
"""The last utterance asked for a reply, and the message is no request."""
_FOR_UNCLAIMED_IN_A_DIALOGUE = 1.8
"""The current answerer has been asking questions, and no other reaches the threshold."""
_FOR_UNCLAIMED_STATEMENT_IN_A_DIALOGUE = 1.2
"""It is added to the last if the message is no question."""
_FOR_A_QUESTION = -1.6
"""The message is a question."""
_FOR_LEANING = 1.7
"""The message leans on an earlier turn, as one with a pronoun does."""
_FOR_BREVITY = 5.4
"""Divided by the number of the message's words."""
_FOR_ECHOED_SHARE = 3.8
"""Times the share of its stems that the last utterances have too."""
_FOR_A_REPLY_CUE = 1.3
"""It has one of the locale's `reply` cues."""
_FOR_A_MOVING_ON_CUE = -1.6
"""It has one of the locale's `moving_on` cues."""


@dataclass(frozen=True)
class Verdict:
    answerers: tuple[str, ...]
    """One to answer, several to ask the visitor about, or none to decline."""
    confidence: float
    """How likely it is that the first answerer is the right one, or that declining is."""
    basis: Literal["example", "classifier", "dialogue", "act", "cells", "pages", "llm"]
    short_list: tuple[str, ...] = ()
    note: str = ""

    @property
    def decision(self) -> Literal["answer", "clarify", "decline"]:
        if not self.answerers:
            return "decline"
        return "answer" if len(self.answerers) == 1 else "clarify"

    @property
    def sure(self) -> bool:
        return self.basis == "dialogue" or self.confidence >= SURE


def decide_locally(ranking: Ranking, memory: Memory, reading: Reading, caution: float, current: str | None) -> Verdict:
    """`current` is the answerer that the message may follow on from."""
    scores = {name: score / 2**caution for name, score in ranking.scores.items()}
    short_list = tuple(scores)[:SHORT_LIST]
    best = short_list[0]
    in_scope = _logistic(math.log(_ODDS_IN_SCOPE) + _STEEPNESS * (_damped(scores[best]) - _damped(_THRESHOLD)))

    staying = 0.0
    if current is not None and current in scores:
        staying = _chance_of_staying(scores, current, ranking, memory, reading)
        if staying >= _EVEN_CHANCE:
            stands_alone = best == current and scores[best] >= _THRESHOLD and not reading.leans
            confidence = staying + (1 - staying) * in_scope * ranking.shares[current]
            return Verdict((current,), confidence, "classifier" if stands_alone else "dialogue", short_list)
    if scores[best] < _THRESHOLD:
        return Verdict((), (1 - staying) * (1 - in_scope), "classifier", short_list)
    confidence = (1 - staying) * (in_scope * ranking.shares[best])
    if best == current:
        return Verdict((best,), confidence + staying, "classifier", short_list)
    answerers = short_list[:2] if _is_a_tie(ranking, short_list) else (best,)
    return Verdict(answerers, confidence, "classifier", short_list)


def _is_a_tie(ranking: Ranking, short_list: tuple[str, ...]) -> bool:
    """A question is worth the visitor's time only if it is a toss-up, and one of the two is surely right."""
    if len(short_list) == 1:
        return False
    first = ranking.shares[short_list[0]]
    second = ranking.shares[short_list[1]]
    return second > _TIED_RATIO * first and first + second > _TIED_TOGETHER


def _chance_of_staying(
    scores: dict[str, float], current: str, ranking: Ranking, memory: Memory, reading: Reading
) -> float:
    """The chance that the message follows on from the current answerer."""
    rival = _damped(next((score for name, score in scores.items() if name != current), 0))
    text = reading.text
    language = reading.language
    is_unclaimed = rival < _damped(_THRESHOLD)
    own = stems(text)
    recent = " ".join(utterance.text for utterance in memory.history[-_RECENT_UTTERANCES:])
    echoed = own & stems(recent)
    # An answerer that asks questions gets replies of every kind, and one that only answers does not.
    converses = any(cues.asks_for_a_reply(said.text, language) for said in memory.history if said.answerer == current)
    is_question = cues.has("question", text, language)
    if not converses and reading.left_over and not reading.leans and scores[current] < _FAR:
        return 0  # a new subject, however short, is no follow-up to an answer that asked nothing
    was_asked = cues.asks_for_a_reply(memory.history[-1].text, language)
    # A feature that is true counts as 1, and one that is false as 0.
    features = (
        (_FOR_OWN_SCORE, _damped(scores[current])),
        (_FOR_RIVAL_SCORE, rival),
        (_FOR_RIVAL_OVER_THE_THRESHOLD, max(rival - _damped(_THRESHOLD), 0)),
        (_FOR_LIKENESS_TO_A_FOLLOW_UP, ranking.follow_up),
        (_FOR_AN_INVITED_REPLY, was_asked and not reading.is_request),
        (_FOR_UNCLAIMED_IN_A_DIALOGUE, converses and is_unclaimed),
        (_FOR_UNCLAIMED_STATEMENT_IN_A_DIALOGUE, converses and is_unclaimed and not is_question),
        (_FOR_A_QUESTION, is_question),
        (_FOR_LEANING, reading.leans),
        (_FOR_BREVITY, 1 / max(len(words(text)), 1)),
        (_FOR_ECHOED_SHARE, len(echoed) / max(len(own), 1)),
        (_FOR_A_REPLY_CUE, cues.has("reply", text, language)),
        (_FOR_A_MOVING_ON_CUE, cues.has("moving_on", text, language)),
    )
    return _logistic(sum(weight * float(value) for weight, value in features) + _STAYING_BIAS)


def _damped(score: float) -> float:
    return math.log1p(max(score, 0))


def _logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
