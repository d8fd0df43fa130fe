"""Finds a person's name in a message.

Each run of words that could be one gets a score for how much it looks like a name. Where it stands in the message
sets how high that score must be.
"""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf

import numpy as np

from ...locales import lines
from ..encoder import Encoder, Vectors
from ..grammar import Grammar, Words, tokenize
from ..places import other_names
from ..ridge import Likeness
from .name_runs import NameWords, Run
from .value import TextSpan, Value, offsets

SURE = 0.95
POSSIBLE = 0.6

_MOST_ENCODED = 3
"""No more runs of a message than this are encoded, so that a long one stays quick."""
# What each sign of a name adds to the likeness, which is about -1 for ordinary words and 1 for names.
_FOR_CAPITALS = 0.3
_FOR_UNKNOWN_WORD = 0.25
_MOST_UNKNOWN_WORDS = 2
_FOR_TITLE = 0.5
_FOR_WORD_NAME = 0.3
# The least score for a bare name, with no capitals, that reads as everyday words too.
_SURE_OF_EVERYDAY_WORDS = 1.0
# How much more like a name a run must be without its last word, for that word to be left out.
_GAIN_TO_SHORTEN = 0.35
_GAIN_TO_DROP_VERB = 0.1
_WORDS_OF_A_FULL_NAME = 2

_BETWEEN = re.compile(r"[\s:,\"“”'‘’*.-]{0,4}")
_SPACES = re.compile(r"\s{1,4}")
_CLAUSE_END = re.compile(r" ?(?:[,.;!\n–—-]|$)")
_QUESTION_AHEAD = re.compile(r"[^,.!?]*\?")


@dataclass(frozen=True)
class _Placement:
    """Where a run stands, as the least scores that make it a sure name and a possible one."""

    sure: float
    possible: float


_NAMED = _Placement(sure=-0.3, possible=-0.5)
"""With words that can only introduce a name, such as "my name is"."""
_ALONE = _Placement(sure=0.35, possible=0.05)
"""As the whole reply to a question for a name."""
_PRESENTED = _Placement(sure=0.4, possible=0.25)
"""With words that often introduce something else, such as "I am"."""
_HINTED = _Placement(sure=0.55, possible=0.45)
"""After a mere hint, or as a clause of its own."""
_IN_PASSING = _Placement(sure=0.85, possible=inf)
"""Anywhere else in a reply."""
_BEST_FIRST = (_NAMED, _ALONE, _PRESENTED, _HINTED, _IN_PASSING)

# The locale's rules for the words before a name, and for those after it.
_OWN_BEFORE = {"naming": _NAMED, "presenting": _PRESENTED}
_ASKED_BEFORE = _OWN_BEFORE | {"hinting": _HINTED}
_AFTER = {"naming_after": _NAMED, "presenting_after": _PRESENTED}


@dataclass(frozen=True)
class _Introduction:
    placement: _Placement
    start: int
    end: int
    leads: bool
    """Whether it comes before the name."""

    def introduces(self, run: Run, text: str) -> bool:
        start = self.end if self.leads else run[-1].end
        end = run[0].start if self.leads else self.start
        return start <= end and _BETWEEN.fullmatch(text, start, end) is not None


@dataclass(frozen=True)
class _Candidate:
    run: Run
    placement: _Placement
    introduction: _Introduction | None = None


class NameFinder:
    def __init__(self, language: str, dictionary: Container[str], encoder: Encoder, corpus_encoder: Encoder) -> None:
        """`corpus_encoder` may store what it is given, so it sees the locale's examples alone."""
        self._language = language
        self._grammar = Grammar(language, "names")
        self._words = NameWords(language, dictionary)
        self._encoder = encoder
        self._corpus_encoder = corpus_encoder

    def find(self, text: str, asked: bool, taken: Sequence[TextSpan] = ()) -> list[Value]:
        """The best name, if there is one. Unless one was `asked` for, it must be introduced as the speaker's own.

        `taken` are the spans of other values. A name overlaps one only by a month or a weekday. This may block.
        """
        best: list[Value] = []
        encodings_left = _MOST_ENCODED
        for candidate in self._candidates(text, asked, taken):
            variants = self._variants(candidate)[:encodings_left]
            if not variants:
                break
            encodings_left -= len(variants)
            run, score = self._best_variant(variants, text)
            confidence = self._confidence(run, score, candidate.placement)
            if confidence == SURE:
                return [self._value(text, run, candidate.introduction, SURE)]
            if confidence and not best:
                best = [self._value(text, run, candidate.introduction, confidence)]
        return best

    def _candidates(self, text: str, asked: bool, taken: Sequence[TextSpan]) -> list[_Candidate]:
        tokens = Words(tokenize(text))
        introductions = list(self._introductions(tokens, asked))
        if not asked and not introductions:
            return []
        words = self._words.split(text)
        introducing = offsets((each.start, each.end) for each in introductions)
        explained = introducing | offsets(taken) | offsets(self._spans("padding", tokens))
        unexplained = [word for word in words if word.start not in explained]
        denials = self._spans("denying", tokens)

        candidates = []
        for run in self._words.runs(words, taken, introducing):
            introduction = next((each for each in introductions if each.introduces(run, text)), None)
            if _is_denied(run, introduction, denials, text):
                continue
            placement = introduction.placement if introduction else None
            if asked and placement in (None, _HINTED) and all(word in run for word in unexplained):
                placement = _HINTED if text.startswith("?", run[-1].end) else _ALONE
            elif asked and placement is None:
                placement = _placement_in_sentence(run, text)
            if placement:
                candidates.append(_Candidate(run, placement, introduction))
        return sorted(candidates, key=self._rank)

    def _introductions(self, tokens: Words, asked: bool) -> Iterator[_Introduction]:
        """The introductions that go before a name come first, and the surest of them first of all."""
        for rule, placement in (_ASKED_BEFORE if asked else _OWN_BEFORE).items():
            for start, end in self._spans(rule, tokens):
                yield _Introduction(placement, start, end, leads=True)
        for rule, placement in _AFTER.items():
            for start, end in self._spans(rule, tokens):
                yield _Introduction(placement, start, end, leads=False)

    def _spans(self, rule: str, tokens: Words) -> list[TextSpan]:
        return [(match.start, match.end) for match in self._grammar.find(rule, tokens)]

    def _rank(self, candidate: _Candidate) -> tuple[bool, int]:
        """A full name goes before one word, so that a surname that is being spelt is not taken for the whole."""
        has_a_sign = any(word.chosen_capital or not self._words.is_known(word) for word in candidate.run)
        is_full_name = len(candidate.run) > 1 and has_a_sign
        return not is_full_name, _BEST_FIRST.index(candidate.placement)

    def _variants(self, candidate: _Candidate) -> list[Run]:
        """Without capitals, nothing shows where an introduced name ends and the sentence goes on."""
        run = candidate.run
        is_led = candidate.introduction is not None and candidate.introduction.leads
        may_shorten = is_led and (candidate.placement is _NAMED or len(run) > _WORDS_OF_A_FULL_NAME)
        if may_shorten and not run[-1].capital and self._words.is_known(run[-1]):
            shorter = self._words.without_last(run)
            if shorter:
                return [run, shorter]
        return [run]

    def _best_variant(self, variants: Sequence[Run], text: str) -> tuple[Run, float]:
        likenesses = self._likenesses([text[run[0].start : run[-1].end] for run in variants])
        gain = _GAIN_TO_DROP_VERB if self._words.may_be_verb(variants[0][-1]) else _GAIN_TO_SHORTEN
        chosen = -1 if likenesses[-1] > likenesses[0] + gain else 0
        return variants[chosen], likenesses[chosen] + self._signs(variants[chosen])

    def _signs(self, run: Run) -> float:
        score = 0.0
        if self._has_capitals(run):
            score += _FOR_CAPITALS
        unknown = [word for word in run if not self._words.is_known(word)]
        score += _FOR_UNKNOWN_WORD * min(len(unknown), _MOST_UNKNOWN_WORDS)
        if run[0].folded in self._words.titles:
            score += _FOR_TITLE
        if run[0].folded in self._words.word_names:
            score += _FOR_WORD_NAME
        return score

    def _has_capitals(self, run: Run) -> bool:
        parts = self._words.parts(run)
        return all(word.capital for word in parts) and any(word.chosen_capital for word in parts)

    def _confidence(self, run: Run, score: float, placement: _Placement) -> float:
        has_capitals = self._has_capitals(run)
        is_word_name = run[0].folded in self._words.word_names
        has_unknown_word = not all(map(self._words.is_known, run))
        if placement is _NAMED and (has_capitals or is_word_name):
            return SURE
        if self._words.is_other_language(run):
            return 0.0
        if placement is _PRESENTED and has_capitals and (is_word_name or has_unknown_word):
            return SURE
        if placement is _HINTED and len(run) == 1:
            return POSSIBLE if score >= placement.possible else 0.0
        if placement is _ALONE and is_word_name and not has_capitals and not has_unknown_word:
            return SURE if len(run) > 1 and score >= _SURE_OF_EVERYDAY_WORDS else POSSIBLE
        if score >= placement.sure:
            return SURE
        if score >= placement.possible:
            return POSSIBLE
        # The encoder has not met every name, so a bare word that is new to the dictionary is worth a question.
        is_new_name = has_unknown_word and len(run) == 1 and run[0].capital and score >= _NAMED.sure
        is_presented = placement is _PRESENTED and not other_names(run[0].folded)  # "I'm Irish"
        if placement is _ALONE and (is_new_name or has_capitals):
            return POSSIBLE
        return POSSIBLE if is_presented and has_capitals else 0.0

    def _value(self, text: str, run: Run, introduction: _Introduction | None, confidence: float) -> Value:
        start = run[0].start
        end = self._words.end(run, text)
        name = " ".join(text[start:end].split())
        if introduction:
            start = min(start, introduction.start)
            end = max(end, introduction.end)
        return Value("name", name, text[start:end], start, end, confidence=confidence)

    def _likenesses(self, phrases: Sequence[str]) -> list[float]:
        examples, weights = self._fitted
        phrases = [_in_one_case(phrase) for phrase in phrases]
        meanings = self._encoder.encode(phrases) @ examples.vectors.T
        return [float(examples.kernel(*pair) @ weights) for pair in zip(phrases, meanings, strict=True)]

    @cached_property
    def _fitted(self) -> tuple[Likeness, Vectors]:
        names = lines(self._language, "names")
        others = lines(self._language, "not_names")
        texts = [_in_one_case(text) for text in names + others]
        examples = Likeness(texts, self._corpus_encoder.encode(texts))
        is_name = np.arange(len(texts)) < len(names)
        weights = examples.fit(np.column_stack([is_name, ~is_name])).weights
        return examples, weights[:, 0] - weights[:, 1]


def _in_one_case(phrase: str) -> str:
    """Capitals are weighed apart, so the encoder must not see the visitor's."""
    return phrase.title()


def _is_denied(run: Run, introduction: _Introduction | None, denials: Sequence[TextSpan], text: str) -> bool:
    """Whether a word such as "not" comes just before the run, other than as the end of its introduction."""
    starts = [start for start, end in denials if _SPACES.fullmatch(text, end, run[0].start)]
    if starts and introduction and introduction.leads:
        return starts[0] < introduction.start
    return bool(starts)


def _placement_in_sentence(run: Run, text: str) -> _Placement | None:
    """The placement of a run that nothing introduces. A run in a question is somebody else's name."""
    if _QUESTION_AHEAD.match(text, run[-1].end):
        return None
    opens_clause = run[0].opens_sentence or _CLAUSE_END.match(run[0].gap)
    if opens_clause and _CLAUSE_END.match(text, run[-1].end):
        return _HINTED
    return _IN_PASSING if len(run) > 1 else None
