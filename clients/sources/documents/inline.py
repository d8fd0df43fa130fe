"""Turns the text within an HTML block into the markup of replies."""

import re
from urllib.parse import urljoin, urlsplit

from ....language.markup import LINK_SCHEMES, escaped, inline_code, link
from .elements import HEADINGS, Element, drop, is_named, text_of

_CODE = ("code", "kbd", "samp", "tt")
_STRUCK_OUT = ("del", "s", "strike")
_FIGURES = "0123456789+-−"
_RAISED_OR_LOWERED = {"sup": str.maketrans(_FIGURES, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"), "sub": str.maketrans(_FIGURES, "₀₁₂₃₄₅₆₇₈₉₊₋₋")}
_NOTE_MARK = re.compile(r"\[\w{1,3}\]|\W{0,3}")
_ICONS = re.compile(r"material-(icons|symbols).*|headerlink|linenos?|viewcode-link|copybutton|fn-bracket|backrefs")
_LONGEST_SYMBOL = 2
_INVISIBLE = re.compile("[\u00ad\u200b\ufeff]")


def drop_marks(root: Element) -> None:
    """Removes what is no part of a sentence: footnote marks, permalinks, icons and struck-out words."""
    for element in list(root.iterdescendants()):
        if element.tag in _STRUCK_OUT or is_named(element, _ICONS) or _is_note_mark(element) or _is_symbol(element):
            drop(element)


def resolve_links(root: Element, url: str | None) -> None:
    """Afterwards a link has a target only if a visitor can follow it from anywhere."""
    page_url = url or ""
    declared_base = root.xpath("string(//base/@href)")
    base = _absolute(declared_base, page_url) or page_url
    for element in root.iter("a"):
        target = element.attrib.pop("href", "").strip()
        address = None if target in ("", "#") else _absolute(target, base)
        if address:
            element.set("href", address)


def markup_of(element: Element) -> str:
    """The markup of an inline element. A <br> becomes a new line."""
    if element.tag == "br":
        return "\n"
    if element.tag in _CODE:
        return _with_outer_spaces(element.text_content(), inline_code(text_of(element)))
    if element.tag in _RAISED_OR_LOWERED and not text_of(element).strip(_FIGURES):
        return text_of(element).translate(_RAISED_OR_LOWERED[element.tag])
    inner = markup_of_text(element.text)
    for child in element:
        inner = followed_by(inner, child) + markup_of_text(child.tail)
    if element.tag == "a" and element.get("href"):
        return _with_outer_spaces(inner, link(" ".join(inner.split()), element.get("href")))
    return inner


def markup_of_text(text: str | None) -> str:
    return escaped(re.sub(r"\s+", " ", _INVISIBLE.sub("", text))) if text else ""


def followed_by(markup: str, element: Element) -> str:
    following = markup_of(element)
    touches_code = markup.endswith("`") and following.startswith("`")
    # A style sheet sets apart such neighbours as <span class="dish">Soup</span><span class="price">£5</span>.
    is_set_apart = element.get("class") and markup[-1:].islower() and re.match(r"[A-Z\d$£€]", following)
    return f"{markup} {following}" if touches_code or is_set_apart else markup + following


def _with_outer_spaces(original: str, markup: str) -> str:
    if not original.strip():
        return markup_of_text(original)
    before = " " if original[0].isspace() else ""
    after = " " if original[-1].isspace() else ""
    return before + markup + after


def _absolute(target: str, base: str) -> str | None:
    try:
        parts = urlsplit(urljoin(base, target))
    except ValueError:
        return None
    is_whole = parts.netloc if parts.scheme.startswith("http") else parts.path
    return parts.geturl() if parts.scheme in LINK_SCHEMES and is_whole else None


def _is_note_mark(element: Element) -> bool:
    if element.tag != "a" or not element.get("href", "").startswith("#"):
        return False
    text = text_of(element)
    if not text and element.getparent().tag in HEADINGS:
        return False  # it may carry the heading's id
    is_raised = element.getparent().tag == "sup" or element.find("sup") is not None
    return is_raised or bool(_NOTE_MARK.fullmatch(text))


def _is_symbol(element: Element) -> bool:
    """Whether it is a decoration, such as an accordion's "+". In a table's cell, a tick or a cross is the answer."""
    is_decoration = element.get("aria-hidden") == "true" and 0 < len(text_of(element)) <= _LONGEST_SYMBOL
    return is_decoration and not element.xpath("ancestor::td")
