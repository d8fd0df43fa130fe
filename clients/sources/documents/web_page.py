"""Reads the main text of an HTML page."""

import re
from urllib.parse import urlsplit

from ..files import File
from .elements import HEADINGS, Element, parse, text_of
from .inline import drop_marks, resolve_links
from .main_text import drop_furniture, is_copyright, take_surroundings
from .outline import Heading, OutlinePart, outline
from .page_cache import cached_sections
from .panels import mark_panels
from .section import Block, Section
from .walker import parts_of

_TITLE_SEPARATOR = re.compile(r" (?:[|–—·•»-]|::) ")
_FRONT_PAGE = re.compile(r"(/[a-z]{2}([-_][A-Za-z]{2})?)?(/|/index\.\w+)?")
_WEB_LINKS = re.compile(r"(?:[^\w\[]*\[[^\]]*\]\(http[^)]*\))+\W*")


def read_html(file: File) -> list[Section]:
    return cached_sections(file, _read_page) if file.url else _read_page(file)


def _read_page(file: File) -> list[Section]:
    page = parse(file.text())
    drop_marks(page.body)
    mark_panels(page.body)
    drop_furniture(page.body, file.url)
    resolve_links(page, file.url)
    surroundings = page.makeelement("div")
    surroundings.extend(take_surroundings(page.body))
    title = _title(page)
    sections = outline(_without_opening_links(parts_of(page.body)), title)
    # A footer may be the only place with the address or the hours. It is on every page, so it is read on one.
    if file.url and _FRONT_PAGE.fullmatch(urlsplit(file.url).path):
        parts = (part for part in parts_of(surroundings) if not (isinstance(part, Block) and is_copyright(part.text)))
        sections += outline(parts, sections[0].title if sections else title)
    return sections


def _without_opening_links(parts: list[OutlinePart]) -> list[OutlinePart]:
    """Above the first heading, a link that stands alone is an advert or a way back."""
    start = next((at for at, part in enumerate(parts) if isinstance(part, Heading)), 0)
    opening = (part for part in parts[:start] if not (isinstance(part, Block) and _WEB_LINKS.fullmatch(part.text)))
    return [*opening, *parts[start:]]


def _title(page: Element) -> str:
    """The title in the browser's tab, without the site's name."""
    whole = " ".join(page.findtext(".//title", "").split())
    first_heading = next(map(text_of, page.body.iter(*HEADINGS)), "")
    pieces = _TITLE_SEPARATOR.split(whole)
    if first_heading and (first_heading in pieces or _TITLE_SEPARATOR.match(whole.removeprefix(first_heading))):
        return first_heading
    site_names = page.xpath("//meta[@property='og:site_name']/@content")
    own = [piece for piece in pieces if piece not in site_names]
    if len(own) == len(pieces):
        own = own[:-1]  # the site's name is not declared, and most often comes last
    return " – ".join(own) or whole
