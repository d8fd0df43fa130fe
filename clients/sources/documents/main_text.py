"""Tells a web page's own text from what surrounds it. In doubt, text is kept: a lost answer costs more than a menu."""

import re
from collections.abc import Iterator
from urllib.parse import urlsplit

from .elements import HEADINGS, Element, drop, element_before, holds, is_named, is_within, outermost, text_of
from .outline import is_question

_FURNITURE_TAGS = ("nav", "dialog")
_FURNITURE_ROLES = ("navigation", "dialog", "alertdialog", "search", "menu", "menubar", "tablist", "doc-toc")
_FURNITURE = re.compile(
    r"(.*-)?(cookies?|consent|gdpr)-?(notice|banner|bar|popup|consent|law|dialog|modal).*|onetrust.*|cc-window"
    r"|(.*-)?(breadcrumbs?|pagination|skip-link|skip-to-content|share-buttons|social-(share|links|icons))"
    r"|navbar|navigation|docnav|toc|toctree-wrapper|sphinxsidebar|sharedaddy|modal|comments-area|comment-respond"
    r"|site-(title|logo|branding)|logo|w-form-(done|fail)"
)
_MASTHEADS = re.compile(r"(site|main|top|global)-?header|masthead|top-?bar")
_FOOTERS = re.compile(r"((site|main|page|global)-?)?footer|colophon|widget-area")
_PANELS = re.compile(r".*(tab|collaps|panel|accordion|answer|faq|toggle|more|slide).*")
_HIDING_STYLE = re.compile(r"display\s*:\s*none")
_DOWNLOAD = re.compile(r"\.(pdf|docx?|xlsx?|zip|ics)$", re.IGNORECASE)
_LINK_HOLDERS = ("ul", "ol", "div", "p", "table", "dl", "section")
_FEWEST_MENU_LINKS = 3
_MENU_LINK_SHARE = 0.75
"""At least this share of a menu's letters are in its links."""
_LONGEST_MENU_LINK = 100
"""A link with more characters is a sentence, and counts as text."""
_LONGEST_COPYRIGHT = 200


def drop_furniture(body: Element, url: str | None) -> None:
    """Removes menus, banners, controls and hidden leftovers. Panels must have been marked."""
    page_length = len(text_of(body))
    for element in list(body.iterdescendants()):
        if element.tag in _FURNITURE_TAGS or _is_control(element):
            drop(element)
        elif _is_furniture(element) or _is_hidden_for_good(element):
            is_misnamed = _holds_page(element, page_length)  # themes put such names on a whole page's wrapper too
            if not is_misnamed:
                drop(element)
    host = urlsplit(url or "").netloc
    for element in list(body.iterdescendants(*_LINK_HOLDERS)):
        if body in element.iterancestors() and _is_menu(element, host):
            _drop_with_heading(element)


def take_surroundings(body: Element) -> list[Element]:
    """Takes the header, the footer and whatever else is outside the main text out of `body`, and returns it."""
    mains = [main for main in body.xpath(".//main | .//*[@role='main']") if text_of(main)]
    around = list(_beside(mains, body)) if mains else list(_mastheads_and_footers(body))
    for element in around:
        drop(element)
        element.tail = None
    return around


def is_copyright(text: str) -> bool:
    return "©" in text and len(text) <= _LONGEST_COPYRIGHT


def _is_control(element: Element) -> bool:
    if element.tag == "button":
        return not is_within(element, *HEADINGS, "summary", "dt", "th")
    return element.tag == "label" and bool(element.xpath("ancestor::form"))


def _is_furniture(element: Element) -> bool:
    if element.get("role") in _FURNITURE_ROLES:
        is_accordion = element.get("role") == "tablist" and element.find(".//details") is not None
        return not is_accordion
    # A document's headings and sections take their ids from their words, such as "Navigation".
    is_titled = element.tag in ("section", *HEADINGS[1:]) or "section" in element.get("class", "").split()
    return not is_titled and is_named(element, _FURNITURE)


def _holds_page(element: Element, page_length: int) -> bool:
    """Whether it holds the main element, or most of the page's text as paragraphs under a heading."""
    if element.xpath(".//main | .//article"):
        return True
    is_prose = element.xpath("count(.//p)") > 1 and holds(element, "h1", "h2")
    return is_prose and len(text_of(element)) > page_length / 2


def _is_hidden_for_good(element: Element) -> bool:
    """Whether it is hidden, with no sign that a click would show it."""
    if element.get("hidden") is None and not _HIDING_STYLE.search(element.get("style", "")):
        return False
    if element.get("hidden") == "until-found" or element.get("role") in ("tabpanel", "region"):
        return False
    if element.xpath("parent::details | self::dd") or is_named(element, _PANELS):
        return False
    before = element_before(element)
    if before is None:
        return True
    return not is_question(text_of(before)) and not holds(before, *HEADINGS)


def _is_menu(element: Element, host: str) -> bool:
    """Whether it is mostly short links to the site's other pages, which no question or sentence leads into."""
    links = [link for link in element.iter("a") if _leads_to_page(link, host)]
    if len(links) < _FEWEST_MENU_LINKS or element.xpath(".//h1 | .//summary | .//th | ancestor::table[.//th]"):
        return False
    labels = [label for label in map(text_of, links) if len(label) <= _LONGEST_MENU_LINK]
    if _letters("".join(labels)) < _MENU_LINK_SHARE * _letters(element.text_content()):
        return False
    rest = "".join(element.xpath(".//text()[not(ancestor::a)]"))
    if element.tag not in ("ul", "ol") and element.find(".//li") is not None and _letters(rest):
        return False  # its lists are judged one by one
    before = element_before(element)
    return before is None or not text_of(before).endswith((":", "?"))


def _leads_to_page(link: Element, host: str) -> bool:
    target = link.get("href")
    if target is None or _DOWNLOAD.search(target) or link.find(".//p") is not None:
        return False
    is_relative = not re.match(r"\w+:|//", target)
    return is_relative or f"//{host}/" in f"{target}/"


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _drop_with_heading(menu: Element) -> None:
    menu = outermost(menu)
    before = menu.getprevious()
    after = next(filter(text_of, menu.itersiblings()), None)
    follows_subheading = before is not None and before.tag in HEADINGS[1:]
    ends_section = after is None or after.tag in HEADINGS
    if follows_subheading and ends_section:
        drop(before)
    drop(menu)


def _beside(mains: list[Element], element: Element) -> Iterator[Element]:
    for child in element:
        if child in mains:
            continue
        if any(child in main.iterancestors() for main in mains):
            yield from _beside(mains, child)
        else:
            yield child


def _mastheads_and_footers(element: Element) -> Iterator[Element]:
    for child in element:
        if _is_masthead_or_footer(child):
            yield child
        else:
            yield from _mastheads_and_footers(child)


def _is_masthead_or_footer(element: Element) -> bool:
    if element.tag in ("header", "footer"):
        if is_within(element, "article", "section", "blockquote"):
            return False
        return element.tag == "footer" or not holds(element, "h1")
    if element.get("role") in ("banner", "contentinfo"):
        return True
    return is_named(element, _MASTHEADS) or is_named(element, _FOOTERS)
