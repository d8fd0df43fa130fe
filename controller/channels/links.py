"""This server's address as a client sees it, for links in a reply that is only text."""

import re

from fastapi import Request


def public_url(request: Request) -> str:
    """The address ends in a slash. A forged header does no harm, as the link goes only to whoever sent it."""

    def forwarded(header: str, form: str) -> str:
        outermost = request.headers.get(f"x-forwarded-{header}", "").partition(",")[0].strip()
        return outermost if re.fullmatch(form, outermost, re.ASCII) else ""

    scheme = forwarded("proto", "https?") or request.base_url.scheme
    host = forwarded("host", r"[\w.:\[\]-]+") or request.base_url.netloc
    prefix = forwarded("prefix", r"/[\w./~%-]*").rstrip("/")
    return f"{scheme}://{host}{prefix}/"
