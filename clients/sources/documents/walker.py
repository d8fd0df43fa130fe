"""Turns HTML into headings and blocks. Markdown, reStructuredText and Word files become HTML, and are read here too."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from ....language.markup import fenced, unmarked
from .elements import HEADINGS, Element, anchor_of, holds, is_named, text_of
from .inline import drop_marks, followed_by, markup_of_text, resolve_links
from .lines import blocks_of
from .outline import Heading, OutlinePart, Panel, flattened, is_question, outline
from .panels import NOT_AN_ANSWER, mark_panels
from .rows import is_layout, read_rows
from .section import Block, BlockForm, Section

_BLOCKS = (
    *HEADINGS,
    *("p", "div", "section", "article", "main", "aside", "header", "footer", "blockquote", "address", "center"),
    *("ul", "ol", "li", "dl", "dt", "dd", "pre", "hr", "figure", "figcaption", "details", "summary"),
    *("table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th", "form", "fieldset", "legend"),
)
_BOLD = ("b", "strong")
_NOTE_TITLES = re.compile(r"admonition-title")
_LONGEST_PRICE = 16
_FIGURE_WITHIN = 4
"""A price has a figure among its first characters, after a sign such as "US$" at most."""


def read_converted(root: Element, url: str | None, title: str = "", topic: str = "") -> list[Section]:
    """For HTML that was made from another format. Its ids are in no page, so its sections have no anchors."""
    return [replace(section, anchor="") for section in outline(converted_parts(root, url), title, topic)]


def converted_parts(root: Element, url: str | None) -> list[OutlinePart]:
    drop_marks(root.body)
    mark_panels(root.body)
    resolve_links(root, url)
    return parts_of(root.body)


def parts_of(element: Element) -> list[OutlinePart]:
    parts: list[OutlinePart] = []
    label = ""
    for part, is_label in _labelled_parts(element):
        paragraph = part.text if isinstance(part, Block) and part.form == BlockForm.PARAGRAPH else ""
        if label and paragraph and not is_label:
            parts[-1] = Block(f"{label.rstrip(' :')}: {paragraph}")
        else:
            parts.append(part)
        label = paragraph if is_label else ""
    return parts


def _labelled_parts(element: Element) -> Iterator[tuple[OutlinePart, bool]]:
    """Each part, and whether it leads into the next, as a term does into its definition."""
    run = markup_of_text(element.text)
    for child in element:
        if holds(child, *_BLOCKS):
            yield from ((block, False) for block in _paragraphs(run))
            is_label = child.tag == "dt" or is_named(child, _NOTE_TITLES)
            yield from ((part, is_label) for part in _block_parts(child))
            run = ""
        elif _starts_line(run) and (question := _bold_question(child)):
            yield from ((block, False) for block in _paragraphs(run))
            yield Heading(question, anchor=element.get("id", "")), False
            run = ""
        else:
            run = followed_by(run, child)
        run += markup_of_text(child.tail)
    yield from ((block, False) for block in _paragraphs(run))


def _paragraphs(run: str) -> list[Block]:
    blocks = blocks_of(unicodedata.normalize("NFC", run).split("\n")) if run.strip() else []
    return [block for block in blocks if block.text.strip("|·•-–—_ ")]


def _starts_line(run: str) -> bool:
    """Whether nothing is on the line yet, apart from a number or a label such as "Q:"."""
    return bool(re.fullmatch(r"\s*(\w{1,3}[.:)]\s*)?", run.rpartition("\n")[2]))


def _bold_question(element: Element) -> str:
    text = text_of(element)
    if is_question(text) and " ".join(map(text_of, element.iter(*_BOLD))) == text:
        return text
    return ""


def _block_parts(element: Element) -> list[OutlinePart]:
    match element.tag:
        case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
            return _heading(element)
        case "ul" | "ol":
            return list(_list(element))
        case "pre":
            return _code(element)
        case "table" if not is_layout(element):
            return list(read_rows(element, parts_of))
        case "details" if element.find("summary") is not None:
            return _panel(element)
        case _:
            return parts_of(element)


def _words_of(element: Element) -> str:
    for line_break in element.iter("br"):
        line_break.tail = f" {line_break.tail or ''}"
        line_break.tag = "span"
    text = " ".join(unmarked(block.text) for block in flattened(parts_of(element)))
    return " ".join(text.split()).removeprefix("- ")


def _heading(element: Element) -> list[OutlinePart]:
    text = _words_of(element)
    if not text:
        return []
    if _is_price(text):
        return parts_of(element)
    opens_answer = element.find(".//button") is not None
    return [Heading(text, int(element.tag[1]), anchor_of(element), opens_answer)]


def _is_price(text: str) -> bool:
    """Price cards use a heading for its large type."""
    has_currency = any(unicodedata.category(character) == "Sc" for character in text)
    starts_with_figure = any(map(str.isdigit, text[:_FIGURE_WITHIN]))
    return has_currency and starts_with_figure and len(text) <= _LONGEST_PRICE


def _panel(details: Element) -> list[OutlinePart]:
    summary = details.find("summary")
    anchor = details.get("id") or anchor_of(summary)
    heading = Heading(_words_of(summary), anchor=anchor, opens_answer=details.get(NOT_AN_ANSWER) is None)
    summary.drop_tree()
    return [Panel(heading, parts_of(details))]


def _code(element: Element) -> list[OutlinePart]:
    for line in element.iter("br", "div"):
        if line.tag == "br" or not line.text_content().endswith("\n"):
            line.tail = f"\n{line.tail or ''}"
    lines = (line.rstrip() for line in element.text_content().split("\n"))
    code = textwrap.dedent("\n".join(lines)).strip("\n")
    return [Block(fenced(code), BlockForm.CODE)] if code else []


def _list(element: Element) -> Iterator[OutlinePart]:
    number = _number(element.get("start"), otherwise=1)
    yield from _paragraphs(markup_of_text(element.text))
    for child in element:
        if child.tag == "li":
            number = _number(child.get("value"), otherwise=number)
            marker = f"{number}." if element.tag == "ol" else "-"
            yield from _item(parts_of(child), marker)
            number += 1
        else:
            yield from _block_parts(child)
        yield from _paragraphs(markup_of_text(child.tail))


def _number(attribute: str | None, otherwise: int) -> int:
    return int(attribute) if attribute and re.fullmatch(r"\d{1,3}", attribute) else otherwise


def _item(parts: list[OutlinePart], marker: str) -> Iterator[OutlinePart]:
    """An item's first paragraphs make its line. The items of a list within it become bullets."""
    blocks = [part for part in parts if isinstance(part, Block)]
    if len(blocks) < len(parts):  # a card or a question, which the list only lays out
        yield from parts
        return
    line = []
    while blocks and blocks[0].form == BlockForm.PARAGRAPH:
        line.append(blocks.pop(0).text)
    if line:
        yield Block(f"{marker} {' '.join(line)}", BlockForm.LIST)
    for block in blocks:
        if line and block.form == BlockForm.LIST:
            yield Block(re.sub(r"^\d+\.", "-", block.text), BlockForm.LIST)
        else:
            yield block
