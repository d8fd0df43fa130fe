"""Rewrites the many ways to build an accordion, a tab or a sidebar as <details> with a <summary>."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from .elements import HEADINGS, Element, anchor_of, drop, is_named, is_within, outermost, text_of
from .outline import is_question

NOT_AN_ANSWER = "data-not-an-answer"
"""The attribute of a <details> that was a tab, a sidebar or a definition."""
_TARGETS = ("aria-controls", "data-bs-target", "data-target")
_TOGGLES = ("data-bs-toggle", "data-toggle", "aria-expanded")
_CONTROLS_A_PANEL = " or ".join(f"@{name}" for name in (*_TARGETS, *_TOGGLES))
_QUESTIONS = re.compile(r"(.*-)?(question|accordion|toggle|faq)(-.*)?")
_BOX_TITLES = re.compile(r"title|(admonition|sidebar|topic)-title")
_BOXES = re.compile(r"sidebar|admonition|topic")
_LONGEST_LABEL = 200


def mark_panels(body: Element) -> None:
    for label, panel in list(_controlled_panels(body)):
        _enclose(label, [panel], is_answer=not _is_tab(label, panel))
    for label in list(body.iter("button", "label", "div", "p", "span", "a")):
        panel = outermost(label).getnext() if _is_lone_question(label) else None
        if panel is not None:
            _enclose(label, _answer_from(panel), is_answer=True)
    for term in list(body.iter("dt")):
        if is_question(text_of(term)) or term.get("id"):
            definitions = list(takewhile(lambda each: each.tag == "dd", term.itersiblings()))
            _enclose(term, definitions, is_answer=False)
    for title, box in list(_titled_boxes(body)):
        _enclose(title, [box], is_answer=False)
    _open_repeated(body)


def _controlled_panels(body: Element) -> Iterator[tuple[Element, Element]]:
    by_id = {element.get("id"): element for element in body.xpath(".//*[@id]")}
    for label in body.xpath(f".//*[{_CONTROLS_A_PANEL}]"):
        target = next(filter(None, map(label.get, (*_TARGETS, "href"))), "")
        panel = by_id.get(target.removeprefix("#"))
        if panel is not None and _can_label(label, panel):
            yield label, by_id.pop(panel.get("id"))


def _can_label(label: Element, panel: Element) -> bool:
    if panel is label or panel in label.iterancestors() or label in panel.iterancestors():
        return False
    is_whole_page = panel.tag == "main" or panel.find(".//h1") is not None
    return not is_whole_page and 0 < len(text_of(label)) <= _LONGEST_LABEL


def _is_tab(label: Element, panel: Element) -> bool:
    is_tab_label = any(label.get(name) in ("tab", "pill") for name in ("role", *_TOGGLES))
    return is_tab_label or panel.get("role") == "tabpanel"


def _is_lone_question(label: Element) -> bool:
    """Whether it is an accordion's question that does not say which panel it opens."""
    if label.tag != "button" and not is_named(label, _QUESTIONS):
        return False
    text = text_of(label)
    asks = is_question(text) or label.get("aria-expanded") is not None
    if not asks or not 0 < len(text) <= _LONGEST_LABEL or text.count("?") > 1:
        return False
    return not is_within(label, "summary", "dt", *HEADINGS) and label.find(".//summary") is None


def _answer_from(first: Element) -> list[Element]:
    """A <div> holds a whole answer. Paragraphs go on until the next question or heading."""
    if first.tag == "div":
        return [first]
    return list(takewhile(_is_loose_text, [first, *first.itersiblings()]))


def _is_loose_text(element: Element) -> bool:
    return element.tag in ("p", "ul", "ol", "pre", "table") and not is_question(text_of(element))


def _titled_boxes(body: Element) -> Iterator[tuple[Element, Element]]:
    """Sidebars, and notes whose title is a question."""
    for title in body.xpath(".//p[@class]"):
        if is_named(title, _BOX_TITLES):
            box = outermost(title).getparent()
            if is_named(box, _BOXES) and ("sidebar" in box.classes or is_question(text_of(title))):
                yield title, box


def _enclose(label: Element, panel: Sequence[Element], is_answer: bool) -> None:
    if not panel or panel[0].getparent() is None or label.getparent() is None:
        return
    wrapper = outermost(label)
    details = label.makeelement("details", {} if is_answer else {NOT_AN_ANSWER: ""})
    summary = label.makeelement("summary", id=anchor_of(wrapper) or panel[0].get("id", ""))
    summary.text = text_of(label)
    drop(wrapper)
    if panel[0].getparent() is not None:
        panel[0].addprevious(details)
        details.extend([summary, *panel])
        details.tail = panel[-1].tail
        panel[-1].tail = None


def _open_repeated(body: Element) -> None:
    """Several panels that one section opens with the same words, such as "Read more", are just more of its text."""
    summaries = [(summary, text_of(summary)) for summary in body.iter("summary")]
    counts = Counter(text for _, text in summaries)
    for summary, text in summaries:
        is_accordion = summary.getparent().get(NOT_AN_ANSWER) is None
        if counts[text] > 1 and is_accordion and not is_question(text):
            summary.tag = "p"
