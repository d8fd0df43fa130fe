"""Gathers a document's headings and blocks into sections."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from ....language.markup import escaped, unmarked
from ....language.text import fold, in_any_language
from .section import Block, BlockForm, Section

_LABEL = re.compile(r"(?:^|(?<=[.?!·] ))([^\W\d]+)(?: ?\d*:|\d+[.)]) +")
MINOR_LEVEL = 10
"""The level of a line that only looks like a heading, such as a question in bold. It is below every real heading."""


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = MINOR_LEVEL
    anchor: str = ""
    opens_answer: bool = False
    """Whether it opens an accordion's panel, and so is a question even with no question mark."""


@dataclass(frozen=True)
class Panel:
    """Text under a heading of its own, as in an accordion or a sidebar. What follows is not under that heading."""

    heading: Heading
    parts: Sequence["OutlinePart"]


OutlinePart = Block | Heading | Panel


def is_question(text: str) -> bool:
    return text.rstrip(" \"'”’»)").endswith(("?", "？"))


def outline(parts: Iterable[OutlinePart], title: str = "", topic: str = "") -> list[Section]:
    """The title is the only top heading, if there is just one. It is then no section's heading."""
    parts = list(parts)
    if title_heading := _title_heading(parts, title):
        title = title_heading.text
        parts = [Heading("", level=0) if part is title_heading else part for part in parts]
    return [_section(path, blocks, title, topic) for path, blocks in _bodies(parts, ()) if blocks]


def _title_heading(parts: Sequence[OutlinePart], title: str) -> Heading | None:
    """The only top heading, or else the first heading if it repeats the title."""
    headings = [part for part in parts if isinstance(part, Heading)]
    tops = [heading for heading in headings if heading.level == 1]
    if len(tops) == 1:
        return tops[0]
    if headings and headings[0].text == title:
        return headings[0]
    return None


def flattened(parts: Iterable[OutlinePart]) -> Iterator[Block]:
    """Turns headings into text, for a place that can have none, such as a cell."""
    for part in parts:
        if isinstance(part, Panel):
            yield from flattened([part.heading, *part.parts])
        elif isinstance(part, Heading):
            yield Block(escaped(part.text))
        else:
            yield part


def joined_lists(blocks: Iterable[Block]) -> tuple[Block, ...]:
    joined: list[Block] = []
    for block in blocks:
        if joined and joined[-1].form == block.form == BlockForm.LIST:
            joined[-1] = Block(f"{joined[-1].text}\n{block.text}", BlockForm.LIST)
        else:
            joined.append(block)
    return tuple(joined)


_Path = tuple[Heading, ...]


def _bodies(parts: Iterable[OutlinePart], outer: _Path) -> list[tuple[_Path, list[Block]]]:
    path: _Path = ()
    blocks: list[Block] = []
    bodies = [(outer, blocks)]
    for part in _without_bare_headings(list(_with_labelled_questions(parts))):
        if isinstance(part, Heading):
            above = [heading for heading in path if heading.level < part.level]
            path = (*above, part)
            blocks = []
            bodies.append(((*outer, *path), blocks))
        elif isinstance(part, Panel):
            real_headings = (heading for heading in path if heading.level < MINOR_LEVEL)
            bodies += _bodies(part.parts, (*outer, *real_headings, part.heading))
        else:
            blocks.append(part)
    return bodies


def _without_bare_headings(parts: Sequence[OutlinePart]) -> Iterator[OutlinePart]:
    """A heading with nothing under it is a statement in large type, such as "Open daily", and stays as text."""
    for part, following in zip_longest(parts, parts[1:]):
        if isinstance(part, Heading) and part.text and _ends(part, following):
            yield replace(part, text="", anchor="", opens_answer=False)
            yield Block(escaped(part.text))
        else:
            yield part


def _ends(heading: Heading, following: OutlinePart | None) -> bool:
    return following is None or (isinstance(following, Heading) and following.level <= heading.level)


def _with_labelled_questions(parts: Iterable[OutlinePart]) -> Iterator[OutlinePart]:
    """Turns "Q: Is there parking? A: Yes." into a heading and its text, in one paragraph or in two."""
    follows_question = False
    for part in parts:
        if not isinstance(part, Block) or part.form != BlockForm.PARAGRAPH:
            follows_question = isinstance(part, Heading) and is_question(part.text)
            yield part
            continue
        for piece in _split_at_labels(part.text):
            if _label_of(piece) in in_any_language("faq_question") and is_question(piece):
                follows_question = True
                yield Heading(unmarked(piece))
            else:
                text = _without_label(piece, in_any_language("faq_answer")) if follows_question else piece
                yield Block(text)
                follows_question = False


def _split_at_labels(text: str) -> list[str]:
    labels = in_any_language("faq_question") | in_any_language("faq_answer")
    if _label_of(text) not in labels:
        return [text]
    starts = [found.start() for found in _LABEL.finditer(text) if fold(found[1]) in labels]
    return [text[start:end].rstrip(" ·") for start, end in pairwise([*starts, len(text)])]


def _label_of(text: str) -> str:
    found = _LABEL.match(text)
    return fold(found[1]) if found else ""


def _without_label(text: str, labels: frozenset[str]) -> str:
    return _LABEL.sub("", text, count=1) if _label_of(text) in labels else text


def _section(path: _Path, blocks: list[Block], title: str, topic: str) -> Section:
    named = [heading for heading in path if heading.text]
    return Section(
        joined_lists(blocks),
        title,
        tuple(_without_label(heading.text, in_any_language("faq_question")) for heading in named),
        topic=topic,
        anchor=next((heading.anchor for heading in reversed(named) if heading.anchor), ""),
        is_answer=bool(named) and (named[-1].opens_answer or is_question(named[-1].text)),
    )
