"""Parses HTML, and answers the small questions that its readers ask of an element."""

import re
from typing import Any

import lxml.etree
import lxml.html

Element = Any
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_NEVER_TEXT = ("script", "style", "noscript", "template", "svg", "iframe", "video", "audio", "object", "canvas")
_CONTROLS = ("select", "textarea", "input")
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_CHARACTER_REFERENCES = re.compile(r"&#(?:0*(?:[1-8]|1[124-9]|2\d|3[01])(?!\d)|[xX]0*1?[\da-fA-F](?![\da-fA-F]));?")


def parse(html: str) -> Element:
    """The root, which has a body. Raises RecursionError where lxml would drop the rest of the page in silence."""
    # lxml reads control characters, and then refuses to move a text that has one.
    html = _CHARACTER_REFERENCES.sub(" ", _CONTROL_CHARACTERS.sub(" ", html))
    # Browsers show what follows a stray closing tag. The last tag makes sure that there is a body.
    html = re.sub(r"</(?:body|html)\s*>", "", html, flags=re.IGNORECASE) + "<p>"
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root: Element = lxml.etree.fromstring(f"<html>{html}".encode(errors="replace"), parser)
    if parser.error_log.filter_from_fatals():
        raise RecursionError
    lxml.etree.strip_elements(root, *_NEVER_TEXT, *_CONTROLS, with_tail=False)
    if root.find("body") is None:
        lxml.etree.SubElement(root, "body")
    return root


def text_of(element: Element) -> str:
    return " ".join(element.text_content().split())


def is_named(element: Element, names: re.Pattern[str]) -> bool:
    """Whether the element's id or one of its classes matches `names`."""
    own = f"{element.get('class', '')} {element.get('id', '')}".lower().replace("_", "-")
    return any(map(names.fullmatch, own.split()))


def holds(element: Element, *tags: str) -> bool:
    """Whether the element, or one inside it, has one of these tags."""
    return next(element.iter(*tags), None) is not None


def is_within(element: Element, *tags: str) -> bool:
    return next(element.iterancestors(*tags), None) is not None


def outermost(element: Element) -> Element:
    """The outermost wrapper that holds no text but the element's, or else the element itself."""
    for parent in element.iterancestors():
        if parent.tag == "body" or not _is_alone(element, parent):
            break
        element = parent
    return element


def _is_alone(element: Element, parent: Element) -> bool:
    if (parent.text or "").strip():
        return False
    for child in parent:
        if (child.tail or "").strip():
            return False
        if child is not element and text_of(child):
            return False
    return True


def element_before(element: Element) -> Element | None:
    """The nearest earlier element that has text and does not hold this one."""
    for holder in (element, *element.iterancestors()):
        for sibling in holder.itersiblings(preceding=True):
            if text_of(sibling):
                return sibling
    return None


def drop(element: Element) -> None:
    """Removes the element, and keeps the text after it."""
    if element.getparent() is not None:
        element.drop_tree()


def anchor_of(heading: Element) -> str:
    """The heading's id, one inside it, that of an empty mark before it, or that of the section which it starts."""
    if own := heading.xpath("descendant-or-self::*/@id | .//a/@name"):
        return str(own[0])
    before = heading.getprevious()
    if before is not None and text_of(before):
        return ""
    parent = heading.getparent()
    marks = [parent.get("id")] if parent.tag not in ("body", "main") else []
    if before is not None:
        marks += [before.get("id"), before.get("name")]
    return next(filter(None, marks), "")
