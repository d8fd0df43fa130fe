"""Reads a sitemap, as XML or as plain lines, packed or not."""

import zlib
from dataclasses import dataclass, field

from lxml import etree  # pyright: ignore[reportAttributeAccessIssue]

from ..files import MAX_BYTES

_GZIP = b"\x1f\x8b"
_GZIP_WBITS = zlib.MAX_WBITS | 16
"""This tells zlib to expect gzip's header."""


@dataclass(frozen=True)
class Sitemap:
    pages: dict[str, str] = field(default_factory=dict)
    """Each address with its `lastmod`, which may be empty."""
    sitemaps: list[str] = field(default_factory=list)


def read_sitemap(content: bytes) -> Sitemap:
    """Reads as much as it can, and raises nothing, since the site's links may well lead to the rest."""
    try:
        if content.startswith(_GZIP):
            content = zlib.decompressobj(_GZIP_WBITS).decompress(content, MAX_BYTES)
        if content.lstrip().startswith(b"http"):
            return Sitemap(dict.fromkeys(content.decode(errors="replace").split(), ""))
        root = etree.fromstring(content.lstrip(), etree.XMLParser(recover=True, resolve_entities=False))
    except (zlib.error, etree.XMLSyntaxError):
        return Sitemap()
    if root is None:
        return Sitemap()
    pages = {each.findtext("{*}loc", "").strip(): each.findtext("{*}lastmod", "") for each in root.iterfind("{*}url")}
    return Sitemap(pages, [each.findtext("{*}loc", "").strip() for each in root.iterfind("{*}sitemap")])
