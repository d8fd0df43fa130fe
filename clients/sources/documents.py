"""Turns a text or Markdown file into its sections."""

import re
from dataclasses import dataclass

from ...faults import Fault, SetupError
from .files import File

SUFFIXES = (".txt", ".md", ".markdown", "")
_HEADING = re.compile(r"^(#{1,6}) +(.+?)[ #]*$", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n(\w+:.*\n|[ -].*\n)+?---\n")


@dataclass(frozen=True)
class Section:
    title: str
    """Of the whole document. Empty if it has none."""
    heading: str
    text: str


def read_sections(file: File) -> list[Section]:
    if file.suffix not in SUFFIXES:
        fix = "Save it as .txt or .md, or move it out of the sources."
        raise SetupError(Fault(f"Cannot read {file.suffix} as a text.", fix, file.place))
    preamble, *marked = _HEADING.split(_FRONT_MATTER.sub("", file.text()))
    title = marked[1] if marked and marked[0] == "#" else ""
    parts = [("", preamble), *zip(marked[1::3], marked[2::3], strict=True)]
    sections = [Section(title, "" if head == title else head, body.strip()) for head, body in parts if body.strip()]
    if not sections:
        raise SetupError(Fault("This file has no text.", "Fill it in, or remove it.", file.place, 1))
    return sections
