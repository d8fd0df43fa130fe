"""Finds the passage that answers a question, and how likely it is to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from haystack import Pipeline

from ...language import cues
from ...language.encoder import Encoder
from ...language.rewording import Reworder
from ...language.text import content_words, shorten, stem, stems, vocabulary
from ...language.values.spelling import spelt_out
from . import ENOUGH
from .evidence import Candidate, Inquiry, ordered, weighed_chance
from .passages import Part
from .stages import Aligner, AnswerChecker, Ranker, Retriever

LONGEST_QUESTION = 300
_TOSS_UP = 0.3
"""Two passages whose scores differ by no more than this, in log odds, are equally likely."""
_REMEMBERED = 32
"""Routing and then the answerer ask the same question, and it is worked out once."""


@dataclass(frozen=True)
class Finding:
    inquiry: Inquiry
    order: Sequence[tuple[float, Candidate]]
    chance: float
    """The probability that the first candidate answers the question."""

    @classmethod
    def of(cls, inquiry: Inquiry) -> "Finding":
        order = ordered(inquiry)
        return cls(inquiry, order, weighed_chance(inquiry, order) if order else 0)

    def without(self, part: Part) -> "Finding":
        others = [each for each in self.inquiry.candidates if each.passage.part is not part]
        return Finding.of(replace(self.inquiry, candidates=others))

    @property
    def best(self) -> Candidate:
        return self.order[0][1]

    def rivals(self, within: float) -> list[Part]:
        """Other questions of an FAQ that fit nearly as well as the first, and have another answer."""
        if not self.order:
            return []
        best_score, best = self.order[0]
        best_answer = best.passage.part.section.text
        close = (each.passage.part for score, each in self.order[1:] if best_score - score <= within)
        return [part for part in close if part.question and part.section.text != best_answer]

    @property
    def toss_up(self) -> list[Part]:
        """Two questions of an FAQ, if either may be the one that was meant."""
        first = self.best.passage.part
        others = [part for part in self.rivals(_TOSS_UP) if part.question != first.question]
        return [first, others[0]] if first.question and others else []


class Finder:
    def __init__(self, parts: Sequence[Part], encoder: Encoder, corpus_encoder: Encoder) -> None:
        self._pipeline = _pipeline(parts, encoder, corpus_encoder) if parts else None
        self._languages = {part.language for part in parts}
        self._reworders = {
            language: Reworder((part.lead + part.section.text for part in parts if part.language == language), language)
            for language in self._languages
        }
        self.find = lru_cache(_REMEMBERED)(self._find)

    def inquire(self, question: str, language: str, in_another: bool = False) -> Inquiry:
        if self._pipeline is None:
            return Inquiry(question, language, 0, [])
        question = spelt_out(shorten(question, LONGEST_QUESTION), language)
        given = {"question": question, "language": language, "in_another": in_another}
        return self._pipeline.run({"retrieve": given})["check"]["inquiry"]

    def _find(self, question: str, language: str) -> Finding:
        """It blocks. Another language's passages count only if the visitor's have no answer."""
        own = self._in_own_language(question, language)
        if own.chance < ENOUGH:
            own = _by_its_heading(own)
        if own.chance >= ENOUGH or self._languages == {language}:
            return own
        other = Finding.of(self.inquire(question, language, in_another=True))
        return other if other.chance >= ENOUGH or not own.order else own

    def _in_own_language(self, question: str, language: str) -> Finding:
        """The visitor's own words come first, since a synonym may be of another sense of theirs."""
        as_typed = Finding.of(self.inquire(question, language))
        if as_typed.chance >= ENOUGH or language not in self._reworders:
            return as_typed
        reworded = self._reworders[language].reword(as_typed.inquiry.question)
        if reworded == as_typed.inquiry.question:
            return as_typed
        return max(as_typed, Finding.of(self.inquire(reworded, language)), key=lambda finding: finding.chance)


def _by_its_heading(finding: Finding) -> Finding:
    """A question such as "do you do refunds?" has too few words to weigh, but may name just what a section is on."""
    question = finding.inquiry.question
    language = finding.inquiry.language
    subject = {stem(word) for word in content_words(question, language) if word not in vocabulary(language, "idle")}
    if not subject or cues.has("open_question", question, language):
        return finding
    named = next((each for _, each in finding.order if _is_headed(each.passage.part, subject)), None)
    if named is None:
        return finding
    best_score, _ = finding.order[0]
    others = [(score, each) for score, each in finding.order if each is not named]
    return Finding(finding.inquiry, [(best_score, named), *others], ENOUGH)


def _is_headed(part: Part, subject: set[str]) -> bool:
    """A part of a heading counts only if the page's title has it too: "cold" is not what "Cold pressing" is on."""
    heading = stems(part.heading, part.language)
    title = stems(part.section.title, part.language)
    return not part.question and (subject == heading or subject <= heading & title)


def _pipeline(parts: Sequence[Part], encoder: Encoder, corpus_encoder: Encoder) -> Pipeline:
    stages = {
        "retrieve": Retriever(parts, encoder, corpus_encoder),
        "align": Aligner(encoder),
        "rerank": Ranker(),
        "check": AnswerChecker(),
    }
    pipeline = Pipeline()
    for name, stage in stages.items():
        pipeline.add_component(name, stage)
    for first, second in pairwise(stages):
        pipeline.connect(first, second)
    return pipeline
