"""The Haystack components that turn files into passages. A passage is short enough to be a reply."""

import math
from collections.abc import Sequence
from pathlib import PurePosixPath

from haystack import Document, Pipeline, component

from ...clients.sources.documents import Section
from ...clients.sources.files import File
from ...language.text import FUNCTION_WORDS, sentences, words
from .levels import level_of, without_level

MAX_WORDS = 70
"""Leaves room, in a reply of 80, for a note that the text is in another language."""


@component
class SectionConverter:
    @component.output_types(documents=list[Document])
    def run(self, files: list[tuple[File, list[Section]]]) -> dict[str, list[Document]]:
        return {"documents": [document for file, sections in files for document in _convert(file, sections)]}


def _convert(file: File, sections: list[Section]) -> list[Document]:
    said = words(" ".join(f"{' '.join(section.headings)} {section.text}" for section in sections[:50])[:5000])
    language = max(FUNCTION_WORDS, key=lambda code: sum(word in FUNCTION_WORDS[code] for word in said))
    name = PurePosixPath(file.name).stem
    return [
        Document(
            content=section.text,
            meta={
                "name": file.name,
                "place": file.place,
                "language": language,
                "title": section.title,
                "heading": next(reversed(section.headings), ""),
                "page": section.page,
                "topic": section.topic,
                "level": level_of(*file.folders, name, *section.headings),
                # Versions of one text for different levels share this.
                "subject": f"{language} {without_level(name) or without_level(' '.join(file.folders))}",
                # The unit that a question is about, larger than a passage: a page, a section, or a short file.
                "unit": f"{file.place} {number if len(sections) > 8 or section.page else ''}",
            },
        )
        for number, section in enumerate(sections)
    ]


@component
class PassageSplitter:
    """Haystack's own splitter cuts at a count of words, or needs NLTK's data to find sentences."""

    @component.output_types(documents=list[Document])
    def run(self, documents: list[Document]) -> dict[str, list[Document]]:
        return {"documents": [Document(content=p, meta=d.meta) for d in documents for p in _passages(d.content or "")]}


def _passages(text: str) -> list[str]:
    passages: list[list[str]] = []
    for sentence in sentences(text):
        said = sentence.split()
        size = math.ceil(len(said) / math.ceil(len(said) / MAX_WORDS))
        for piece in (said[start : start + size] for start in range(0, len(said), size)):
            if passages and len(passages[-1]) + len(piece) <= MAX_WORDS:
                passages[-1] += piece
            else:
                passages.append(piece)
    return [" ".join(passage) for passage in passages]


def make_passages(files: Sequence[tuple[File, list[Section]]]) -> list[Document]:
    pipeline = Pipeline()
    pipeline.add_component("convert", SectionConverter())
    pipeline.add_component("split", PassageSplitter())
    pipeline.connect("convert", "split")
    return pipeline.run({"convert": {"files": list(files)}})["split"]["documents"]
