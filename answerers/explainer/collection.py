"""An explainer's texts, and which part of them suits a question at a level."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...clients.encoder.judges import fetch_judges
from ...language import cues
from ...language.text import content_words, stem, stems, vocabulary
from ..settings import Setup
from ..texts import ENOUGH, NEAR
from ..texts.evidence import Candidate
from ..texts.finder import Finder, Finding
from ..texts.passages import Part, Passage
from .indexing import parts_of
from .levels import Versions, level_of
from .loading import FileSections

_ON_THE_SUBJECT = 0.45
"""The least alignment of a passage that is offered though it does not answer."""
_AS_GOOD = 1.5
"""A passage whose score is within this of the best, in log odds, answers about as well."""


@dataclass(frozen=True)
class TextMatch:
    finding: Finding
    part: Part | None = None
    """The part that answers, if any does."""
    candidate: Candidate | None = None
    """Where in the part the answer is. Without this, the part is told from its start."""

    @property
    def nearest(self) -> Part | None:
        """A part that is on the subject, though it does not answer."""
        is_near = self.finding.chance >= NEAR and self.finding.best.alignment >= _ON_THE_SUBJECT
        return self.finding.best.passage.part if is_near else None

    def rivals(self) -> list[Part]:
        return self.finding.rivals(_AS_GOOD)

    @property
    def toss_up(self) -> list[Part]:
        is_first = self.candidate is not None and self.candidate is self.finding.best
        return self.finding.toss_up if is_first else []


def _names(title: str) -> list[frozenset[str]]:
    """The stems of a title, and its initials: "AI" for "Artificial intelligence"."""
    said = content_words(title)
    if not said:
        return []
    names = [frozenset(map(stem, said))]
    if len(said) > 1:
        initials = "".join(word[0] for word in said)
        names.append(frozenset([initials]))
    return names


class TextCollection:
    def __init__(self, documents: Sequence[FileSections], setup: Setup) -> None:
        self.versions = Versions()
        self.texts: dict[str, list[Part]] = {}
        """By place."""
        self._openings: defaultdict[frozenset[str], list[Part]] = defaultdict(list)
        for file, sections in documents:
            parts = parts_of(file, sections, setup.languages)
            self.texts[file.place] = parts
            self.versions.add(file, parts)
            opening = parts[0]
            if not opening.question:
                for name in _names(opening.section.title):
                    self._openings[name].append(opening)
        self.by_key = {part.key: part for parts in self.texts.values() for part in parts}
        fetch_judges(setup.languages, wait=not setup.is_serving)
        self.finder = Finder([*self.by_key.values()], setup.encoder, setup.corpus_encoder)

    def chance_of_answering(self, question: str, language: str) -> float:
        """It blocks, as `match` does."""
        return 1 if self._opening_asked_for(question, language) else self.finder.find(question, language).chance

    def match(
        self, question: str, language: str, level: str, was_told: Callable[[Passage], bool] | None = None
    ) -> TextMatch:
        """A passage that `was_told` is given again only if no other section answers."""
        finding = self.finder.find(question, language)
        if was_told and finding.order and was_told(finding.best.passage):
            without = finding.without(finding.best.passage.part)
            if without.chance >= ENOUGH:
                finding = without
        is_found = finding.chance >= ENOUGH
        opening = self._opening_asked_for(question, language)
        if opening is None and not is_found:
            opening = self._titled(question, language)
        if opening:
            return TextMatch(finding, self._opening_at(opening, level))
        return self._at_level(finding, level) if is_found else TextMatch(finding)

    def overview(self, subject: str, language: str, level: str) -> Part | None:
        """The opening of the nearest text whose title is among the subject's words."""
        for _, candidate in self.finder.find(subject, language).order:
            opening = self.texts[candidate.passage.part.place][0]
            title = stems(opening.section.title)
            if title and title <= stems(subject):
                return self._opening_at(opening, level)
        return None

    def _opening_at(self, opening: Part, level: str) -> Part:
        version = self.versions.at_level(opening, level)
        return version[0] if version else opening

    def _opening_asked_for(self, question: str, language: str) -> Part | None:
        """ "What is a comet?" asks for the opening of the text of that title, and so does "comets"."""
        asks_for_all = cues.has("asks_what_it_is", question, language) or not cues.has("request", question, language)
        return self._with_title(stems(question, language), language) if asks_for_all else None

    def _titled(self, question: str, language: str) -> Part | None:
        """The opening of the text called "Comets", if no section answers "how do comets work?"."""
        if cues.has("asks_for_a_circumstance", question, language):
            return None
        asking_for_an_overview = {*map(stem, vocabulary(language, "overview"))}
        return self._with_title(stems(question, language) - asking_for_an_overview, language)

    def _with_title(self, title: set[str], language: str) -> Part | None:
        return next((part for part in self._openings.get(frozenset(title), ()) if part.language == language), None)

    def _at_level(self, finding: Finding, level: str) -> TextMatch:
        top, best = finding.order[0]
        part = best.passage.part
        own_level = self.versions.level(part)
        if own_level and own_level == level_of(finding.inquiry.question):  # "how much is the advanced plan?"
            return TextMatch(finding, part, best)
        version = self.versions.at_level(part, level)
        # A whole other version is always better suited. A single section is, only if it answers about as well.
        is_whole = bool(version) and version[0].place != part.place
        for score, each in finding.order:
            if each.passage.part in version and (is_whole or top - score <= _AS_GOOD):
                return TextMatch(finding, each.passage.part, each)
        if is_whole and own_level:
            return TextMatch(finding, version[0])
        return TextMatch(finding, part, best)
