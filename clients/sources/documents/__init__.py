"""Turns a file of any supported kind into its sections. Each reader is imported only when it is needed."""

from ....faults import Fault, SetupError
from ..files import File
from ..tables import SUFFIXES as TABLE_SUFFIXES
from .section import Block, BlockForm, NoTextError, Section

__all__ = ["SUFFIXES", "Block", "BlockForm", "Section", "read_sections"]

_HTML = (".html", ".htm", ".xhtml")
_MARKDOWN = (".md", ".markdown")
_PLAIN_TEXT = (".txt", ".text")
SUFFIXES = (".pdf", ".docx", ".rst", *_HTML, *_MARKDOWN, *_PLAIN_TEXT, *TABLE_SUFFIXES)
"""The kinds of file that can be read as a document."""
_OPENING_BYTES = 300


def read_sections(file: File) -> list[Section]:
    try:
        sections = _read(file)
    except RecursionError:
        fix = "Look for tags that are never closed, or lists within lists."
        raise SetupError(Fault("This file's parts are nested too deeply to be read.", fix, file.place)) from None
    if not sections:
        raise NoTextError(Fault("This file has no text.", "Fill it in, or remove it.", file.place, 1))
    return sections


def _read(file: File) -> list[Section]:
    start = file.content[:_OPENING_BYTES].lstrip().lower()
    if file.suffix == ".pdf" or start.startswith(b"%pdf"):
        from .pdf import read_pdf

        return read_pdf(file)
    if file.suffix == ".docx":
        from .word import read_docx

        return read_docx(file)
    if file.suffix == ".rst":
        from .restructured import read_rst

        return read_rst(file)
    looks_like_html = b"<!doctype html" in start or b"<html" in start
    if file.suffix in _HTML or (looks_like_html and file.suffix not in _MARKDOWN):
        from .web_page import read_html

        return read_html(file)
    if file.suffix in TABLE_SUFFIXES:
        from .questions import read_questions

        return read_questions(file)
    if file.suffix in _PLAIN_TEXT:
        from .plain_text import read_plain_text

        return read_plain_text(file)
    if file.suffix in (*_MARKDOWN, "") or file.is_remote:
        from .markdown import read_markdown

        return read_markdown(file)
    fix = "Save it as TXT, Markdown, reStructuredText, HTML, PDF or DOCX, or move it out of the sources."
    raise SetupError(Fault(f"Cannot read {file.suffix} as a text.", fix, file.place))
