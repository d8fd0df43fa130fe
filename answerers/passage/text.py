"""One text, and where in it a question is answered."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ...clients.sources.documents.section import Block, Section
from ...language.encoder import Encoder, Vectors, unit_rows
from ...language.markup import escaped, unmarked
from ...language.text import language_of, shorten, stems, words
from ..texts import ENOUGH
from ..texts.excerpt import focus_of, group_of, worded
from ..texts.finder import Finder, Finding
from ..texts.passages import Part

_LONGEST_SENTENCE = 700
_MOST_SENTENCES = 300
_LONGEST_TITLE = 12
"""In words."""


@dataclass(frozen=True)
class TextAnswer:
    sentence: str
    span: str | None = None


def sections_of(text: str) -> list[Section]:
    """Splits plain text into paragraphs. Such text has no mark for a title, so a short first line is taken as one."""
    first, _, rest = text.partition("\n")
    is_like_a_title = len(first.split()) <= _LONGEST_TITLE and first[-1:].isalnum()
    is_titled = is_like_a_title and rest.lstrip()[:1].isupper()
    title = first if is_titled else ""
    body = rest if is_titled else text
    paragraphs = (" ".join(each.split()) for each in re.split(r"\n\s*\n", body))
    return [Section(tuple(Block(escaped(each)) for each in paragraphs if each), title)]


class Text:
    def __init__(
        self, sections: Sequence[Section], language: str, encoder: Encoder, corpus_encoder: Encoder | None = None
    ) -> None:
        """`language` is assumed if the text's own cannot be detected."""
        self.encoder = encoder
        self._corpus_encoder = corpus_encoder or encoder
        self.title = sections[0].title
        self.content = "\n\n".join(unmarked(section.text) for section in sections)
        self.language = language_of(self.content) or language
        self._parts = [Part(section, self.language) for section in sections]
        said = (piece.words for part in self._parts for group in part.groups for piece in group)
        every = [*filter(words, said)] or [self.content]
        spread = every[:: math.ceil(len(every) / _MOST_SENTENCES)]
        self.sentences = [shorten(each, _LONGEST_SENTENCE) for each in spread]
        """What the summary, the topic and the quiz are made from."""
        self._stems = stems(self.content)

    @cached_property
    def vectors(self) -> Vectors:
        return self._corpus_encoder.encode(self.sentences)

    @cached_property
    def gist(self) -> Vectors:
        return unit_rows(self.vectors.mean(axis=0))

    @cached_property
    def _finder(self) -> Finder:
        return Finder(self._parts, self.encoder, self._corpus_encoder)

    def prepare(self) -> None:
        """Does now what the first visitor would otherwise wait for."""
        _ = self.gist, self._finder

    def has_share_of(self, message: str) -> float:
        """The share of the message's stems that are in the text."""
        own = stems(message)
        return len(own & self._stems) / max(len(own), 1)

    def find(self, question: str, language: str) -> Finding:
        return self._finder.find(question, language)

    def answer(self, question: str, language: str) -> TextAnswer | None:
        finding = self.find(question, language)
        if finding.chance < ENOUGH:
            return None
        best = finding.best
        focus = focus_of(finding.inquiry, best, self.encoder)
        span = best.passage.words[best.span.start : best.span.stop].strip() if best.span else ""
        sentence = worded(group_of(focus.piece, best.passage), focus)
        is_in_the_sentence = span and span in focus.piece.words
        return TextAnswer(sentence, span if is_in_the_sentence else None)
