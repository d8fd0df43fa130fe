"""What a crawler needs of a page: its links, its rules for robots, and digests to compare it with another page."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import lxml.html
from lxml import etree  # pyright: ignore[reportAttributeAccessIssue]

from ....faults import SetupError
from .addresses import resolve
from .downloads import AGENT, FetchedFile

_UNSEEN = ("head", "script", "style", "noscript", "template", "input", etree.Comment)
_LINKS = "//a[not(contains(@rel, 'nofollow'))]/@href | //area/@href | //frame/@src | //iframe/@src"
_REFRESH = re.compile(r"url\s*=\s*['\"]?([^'\"]+)", re.IGNORECASE)
_FOR_ANOTHER_AGENT = re.compile(rf"\s*(?!{AGENT}|max-|unavailable_after)[\w-]+\s*:", re.IGNORECASE)
_LONGEST_PLACEHOLDER = 20
"""A page that a script fills in may show a word such as "Loading" until then."""
_LONGEST_SCRIPT_NOTICE = 200
"""Such a page may instead show a request to turn JavaScript on."""


@dataclass(frozen=True)
class PageSummary:
    digest: str
    """A hash of the title and the visible markup. What is unseen may hold a token that differs with each request."""
    text_digest: str
    may_index: bool
    length: int = 0
    links: list[str] = field(default_factory=list)
    canonical: str | None = None
    needs_script: bool = False
    title: str = ""
    description: str = ""
    language: str = ""


def summary_of(found: FetchedFile) -> PageSummary:
    headers = [each for each in found.robots if not _FOR_ANOTHER_AGENT.match(each)]
    if found.suffix != ".html":
        return PageSummary(found.digest, found.digest, may_index=not _forbid("noindex", headers))
    page = _parse(found)
    meta = [(_meta_name(each), each.get("content", "")) for each in page.iter("meta")]
    rules = headers + [content for name, content in meta if name in ("robots", AGENT.lower())]
    named = dict(meta)
    base = resolve(page.xpath("string(//base/@href)"), found.place) or found.place
    canonical = page.xpath("string(//link[@rel='canonical']/@href)")
    title = " ".join((page.findtext(".//title") or page.xpath("string(//h1)")).split())
    has_script = page.find(".//script") is not None
    etree.strip_elements(page, *_UNSEEN, with_tail=False)
    onward = [*page.xpath(_LINKS), *_REFRESH.findall(named.get("refresh", ""))]
    links = dict.fromkeys(link.partition("#")[0] for link in (*onward, canonical))
    addresses = (resolve(link, base) for link in links if link)
    text = " ".join(page.text_content().split())
    return PageSummary(
        digest=sha256(title.encode() + etree.tostring(page)).hexdigest(),
        text_digest=sha256(text.encode()).hexdigest(),
        may_index=not _forbid("noindex", rules),
        length=len(text),
        links=[] if _forbid("nofollow", rules) else [*filter(None, addresses)],
        canonical=resolve(canonical, base) if canonical else None,
        needs_script=has_script and not onward and _is_placeholder(text),
        title=title,
        description=" ".join((named.get("description") or named.get("og:description", "")).split()),
        language=page.xpath("string((//@lang | //@*[name()='xml:lang'])[1])"),
    )


def _is_placeholder(text: str) -> bool:
    longest = _LONGEST_SCRIPT_NOTICE if "javascript" in text.lower() else _LONGEST_PLACEHOLDER
    return len(text) <= longest


def _parse(found: FetchedFile) -> Any:
    file = found.file()
    content = file.content
    with suppress(SetupError):  # its reader will name the fault, and its links may still be sound
        content = file.text().encode()
    try:
        return lxml.html.document_fromstring(content, lxml.html.HTMLParser(encoding="utf-8"))
    except etree.ParserError:
        return lxml.html.Element("html")


def _meta_name(meta: Any) -> str:
    return (meta.get("name") or meta.get("property") or meta.get("http-equiv", "")).lower()


def _forbid(word: str, rules: list[str]) -> bool:
    return any(re.search(rf"\b{word}\b|(^|,)\s*none\b", rule, re.IGNORECASE) for rule in rules)
