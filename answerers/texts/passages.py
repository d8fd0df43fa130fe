"""Cuts a section into passages, between its sentences, rows and runs of steps."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from ...clients.sources.documents.section import Block, BlockForm, Section
from ...language.markup import unmarked
from ...language.text import sentences
from ..contract import Source

_MOST_WORDS = 70
_MOST_WITH_STEPS = 200
"""A list or a piece of code is of little use in part, so it may be longer."""
_KEY_LENGTH = 16
_LINK_OR_CODE = re.compile(r"\[[^\]\n]*\]\([^\s)]*\)|`[^`\n]+`")
_PROTECTED_SPACE = "\ue000"


@dataclass(frozen=True, slots=True)
class Piece:
    """A sentence, an item of a list, a table's row or some code, in the markup of replies."""

    text: str
    form: BlockForm
    starts_line: bool

    @property
    def size(self) -> int:
        return len(self.text.split())

    @property
    def words(self) -> str:
        return " ".join(unmarked(self.text).split())

    @property
    def as_sentence(self) -> str:
        """A model would run one row or item into the next."""
        return f"{self.words}." if self.form != BlockForm.PARAGRAPH and self.words[-1:].isalnum() else self.words

    @property
    def is_a_step(self) -> bool:
        return self.form in (BlockForm.LIST, BlockForm.CODE)


Group = Sequence[Piece]
"""Pieces that are never parted."""


@dataclass(frozen=True, eq=False)
class Part:
    """A section, and where it is from."""

    section: Section
    language: str
    source: Source | None = None
    place: str = ""
    """Its file's path or URL."""
    unit: str = ""
    """What a question is about, which is larger than a passage: a page, a section, or a short file."""

    @property
    def heading(self) -> str:
        return next(reversed(self.section.headings), "")

    @property
    def question(self) -> str:
        """The question that it answers, if it is part of an FAQ."""
        return self.heading if self.section.is_answer else ""

    @property
    def lead(self) -> str:
        """Its title and nearest headings, which its own words often take for granted."""
        names = dict.fromkeys(filter(None, (self.section.title, *self.section.headings[-2:])))
        return "".join(f"{name} " if name.endswith(("?", ".", ":")) else f"{name}. " for name in names)

    @cached_property
    def groups(self) -> list[Group]:
        return _groups(self.section.blocks)

    @cached_property
    def key(self) -> str:
        """It stays the same for as long as the section does."""
        content = f"{self.place} {self.lead}{self.section.text}"
        return sha256(content.encode(errors="replace")).hexdigest()[:_KEY_LENGTH]


@dataclass(frozen=True, slots=True)
class Passage:
    part: Part
    span: range
    """Which of the part's groups it has."""

    @property
    def pieces(self) -> list[Piece]:
        return [piece for at in self.span for piece in self.part.groups[at]]

    @property
    def size(self) -> int:
        return _size(self.pieces)

    @property
    def words(self) -> str:
        """Its text after its title and heading, as the models are given it."""
        return self.part.lead + " ".join(piece.as_sentence for piece in self.pieces)

    def with_previous(self) -> "Passage":
        return Passage(self.part, range(max(self.span.start - 1, 0), self.span.stop))

    def with_next(self) -> "Passage":
        return Passage(self.part, range(self.span.start, min(self.span.stop + 1, len(self.part.groups))))

    def grown(self, fits: Callable[["Passage"], bool]) -> "Passage":
        """Adds groups while it fits: first the one before, which it may depend on, then later and then earlier ones."""
        passage = self.with_previous() if fits(self.with_previous()) else self
        for grow in (Passage.with_next, Passage.with_previous):
            while (longer := grow(passage)) != passage and fits(longer):
                passage = longer
        return passage


def cut(part: Part) -> list[Passage]:
    passages: list[Passage] = []
    for at in range(len(part.groups)):
        if passages and passages[-1].with_next().size <= _MOST_WORDS:
            passages[-1] = passages[-1].with_next()
        else:
            passages.append(Passage(part, range(at, at + 1)))
    return passages


def _groups(blocks: Sequence[Block]) -> list[Group]:
    """Steps and code stay with one another, and with the sentence that leads to them."""
    groups: list[list[Piece]] = []
    for piece in (piece for block in blocks for piece in _pieces(block)):
        if groups and piece.is_a_step and _size(groups[-1]) + piece.size <= _MOST_WITH_STEPS:
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return [*map(tuple, groups)]


def _pieces(block: Block) -> Iterator[Piece]:
    if block.form == BlockForm.CODE:
        yield from (Piece(code, block.form, starts_line=True) for code in _code_parts(block.text))
        return
    for line in block.text.split("\n"):
        is_prose = block.form == BlockForm.PARAGRAPH or len(line.split()) > _MOST_WORDS
        for number, part in enumerate(_sentence_parts(line) if is_prose else [line]):
            yield Piece(part, block.form, starts_line=number == 0)


def _sentence_parts(line: str) -> Iterator[str]:
    """Never cut within a link or code. A sentence that is too long for a passage is cut evenly."""
    protected = _LINK_OR_CODE.sub(lambda found: found[0].replace(" ", _PROTECTED_SPACE), line)
    for sentence in sentences(protected):
        said = sentence.split()
        parts = math.ceil(len(said) / _MOST_WORDS)
        size = math.ceil(len(said) / parts)
        for start in range(0, len(said), size):
            yield " ".join(said[start : start + size]).replace(_PROTECTED_SPACE, " ")


def _code_parts(code: str) -> Iterator[str]:
    """A long listing is cut between lines, and each part has its own fences."""
    opening, *lines, closing = code.split("\n")
    parts = math.ceil(len(code.split()) / _MOST_WITH_STEPS)
    size = max(math.ceil(len(lines) / parts), 1)
    for start in range(0, len(lines), size):
        yield "\n".join([opening, *lines[start : start + size], closing])


def _size(pieces: Sequence[Piece]) -> int:
    return sum(piece.size for piece in pieces)
