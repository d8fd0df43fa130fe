import re
from typing import Any

import lxml.html

from ..files import File
from .section import Section, from_blocks

_NOT_CONTENT = "//script|//style|//nav|//footer|//aside|//noscript|//template|//svg|//button|//*[@hidden]|//body/header"
_BLOCKS = ("p", "li", "div", "section", "article", "tr", "dd", "dt", "blockquote", "pre", "figcaption", "summary")


def read_html(file: File) -> list[Section]:
    # The text is decoded already, and lxml refuses one that still declares an encoding.
    page: Any = lxml.html.document_fromstring("<html>" + re.sub(r"<\?xml.*?\?>", "", file.text()))
    title = page.findtext(".//h1") or page.findtext(".//title") or ""
    for element in page.xpath(_NOT_CONTENT):
        element.drop_tree()
    content = next(iter(page.xpath("//main") or page.xpath("//body")), None)
    if content is None:
        return []
    # Marks from a private range go round each block, so that the page's text can be split at them.
    for element in content.iter(*_BLOCKS, "td", "th", "br", *(f"h{level}" for level in range(1, 7))):
        mark = " " if element.tag in ("td", "th", "br") else "\ue000"
        stop = "." if element.tag in ("tr", "li") and element.text_content().strip()[-1:].isalnum() else ""
        level = f"\ue001{element.tag[1]}" if re.fullmatch(r"h\d", element.tag) else ""
        element.text, element.tail = mark + level + (element.text or ""), stop + mark + (element.tail or "")
    parts = content.text_content().split("\ue000")
    return from_blocks(
        [(int(part[1]), part[2:]) if part[:1] == "\ue001" else (0, " ".join(part.split())) for part in parts], title
    )
