"""Turns documents into the parts that are searched."""

from collections.abc import Sequence
from dataclasses import replace

from ...clients.sources.documents import Section
from ...clients.sources.files import File
from ...language.text import language_of
from ..contract import Source
from ..texts.passages import Part

_MOST_SECTIONS_IN_A_UNIT = 8
_SECTIONS_THAT_SHOW_A_LANGUAGE = 50
_LONGEST_STRAY_ANSWER = 150
"""In words. A longer section under a question is an FAQ's answer only if most of its page's sections are too."""


def parts_of(file: File, sections: Sequence[Section], languages: Sequence[str]) -> list[Part]:
    """A section that is too short to show its language has its file's, or else the bot's first."""
    sample = " ".join(map(_words, sections[:_SECTIONS_THAT_SHOW_A_LANGUAGE]))
    files_language = language_of(sample) or languages[0]
    answers = [section for section in sections if section.is_answer]
    is_an_faq = len(answers) > len(sections) / 2
    parts = []
    for number, section in enumerate(sections):
        if not is_an_faq and len(section.text.split()) > _LONGEST_STRAY_ANSWER:
            section = replace(section, is_answer=False)
        stands_alone = len(sections) > _MOST_SECTIONS_IN_A_UNIT or section.page
        unit = f"{file.place} {number}" if stands_alone else file.place
        language = language_of(_words(section)) or files_language
        parts.append(Part(section, language, _source(file, section), file.place, unit))
    return parts


def _words(section: Section) -> str:
    return " ".join([*section.headings[-1:], section.text])


def _source(file: File, section: Section) -> Source:
    title = " › ".join(dict.fromkeys(filter(None, (section.title, *section.headings[-1:]))))
    anchor = f"page={section.page}" if section.page else section.anchor
    url = f"{file.url}#{anchor}" if file.url and anchor else file.url
    return Source(name=file.name, title=title or None, page=section.page, url=url)
