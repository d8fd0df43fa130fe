"""Tells the operator what was read from each document."""

from collections.abc import Mapping, Sequence

from ...language.text import printable
from ..texts.passages import Part, cut

_MOST_LISTED = 30


def describe(texts: Mapping[str, Sequence[Part]]) -> list[str]:
    sizes = [(parts, sum(len(cut(part)) for part in parts)) for parts in texts.values()]
    all_passages = sum(passages for _, passages in sizes)
    lines = [f"{_count(len(sizes), 'document')}, {_count(all_passages, 'passage')}"]
    for parts, passages in sizes[:_MOST_LISTED]:
        lines.append(printable(f"  {_line(parts, passages)}"))
    if len(sizes) > _MOST_LISTED:
        lines.append(f"  and {len(sizes) - _MOST_LISTED:,} more")
    return lines


def _line(parts: Sequence[Part], passages: int) -> str:
    facts = [_count(len(parts), "section"), _count(passages, "passage")]
    if pages := {part.section.page for part in parts if part.section.page}:
        facts.insert(0, _count(len(pages), "page"))
    if questions := [part for part in parts if part.question]:
        facts.append(_count(len(questions), "question"))
    source = parts[0].source
    return f"{source.name if source else parts[0].place}: {', '.join(facts)}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
