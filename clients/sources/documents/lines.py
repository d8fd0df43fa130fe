"""Finds the paragraphs and lists in text that has only line breaks to show them."""

import re
from collections.abc import Iterable

from .section import Block, BlockForm

_ITEM = re.compile(r"(?:(?P<number>\d{1,3})[.)] |[-*–] |[•◦▪●‣\x7f\uf0b7] ?)(?=\S)")
_SENTENCE_END = re.compile(r"[.!?:…][\"'”’»)]?$")
_WRAPPING_WIDTHS = range(30, 200)
"""A text whose usual width is outside these was not wrapped: it has short items, or a paragraph to a line."""
_WIDTH_PERCENTILE = 90
_FULL_LINE = 0.75
"""The share of the usual width from which a line was broken for lack of room, and not by its author."""


def usual_width(text: str) -> int:
    """The length of the longest line, leaving aside the longest tenth."""
    lengths = sorted(len(" ".join(line.split())) for line in text.split("\n"))
    return lengths[len(lengths) * _WIDTH_PERCENTILE // 100]


def unwrapped(text: str, width: int) -> list[str]:
    """The text's lines, with those joined that were broken only to fit the width."""
    joined: list[str] = []
    was_full = False
    for line in (" ".join(line.split()) for line in text.split("\n")):
        if was_full and line and not _ITEM.match(line) and not _is_complete(joined[-1]):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
        was_full = width in _WRAPPING_WIDTHS and len(line) >= width * _FULL_LINE
    return joined


def blocks_of(lines: Iterable[str]) -> list[Block]:
    """`lines` are markup. Those that are no sentences, as in an address, become one paragraph."""
    blocks: list[Block] = []
    previous = ""
    for line in (" ".join(line.split()) for line in lines):
        if item := _ITEM.match(line):
            marker = f"{int(item['number'])}." if item["number"] else "-"
            blocks.append(Block(f"{marker} {line[item.end() :]}", BlockForm.LIST))
        elif line:
            joint = _joint(previous, line, blocks[-1].form) if previous else None
            if joint:
                blocks[-1] = Block(blocks[-1].text + joint + line, blocks[-1].form)
            else:
                blocks.append(Block(line))
        previous = line
    return blocks


def _is_complete(line: str) -> bool:
    """Whether the line is a question, or a list's item whose sentence has ended."""
    return line.endswith("?") or bool(_ITEM.match(line) and _SENTENCE_END.search(line))


def _joint(previous: str, line: str, form: BlockForm) -> str | None:
    """What stands for the break between two lines, or None if the second starts a block."""
    if _SENTENCE_END.search(previous):
        return " " if line[0].islower() or previous.endswith(":") else None
    if line[0].islower() or previous.endswith((",", ";")):
        return " "
    return " · " if form == BlockForm.PARAGRAPH else None
