"""Erasing on request. A turn's commit and the routes share the scripts' one way of doing it."""

import secrets
from collections.abc import Sequence
from typing import Any

from ...answerers.requests import EraseVisitor, Request
from .connection import Database
from .conversations import PARTS
from .records import for_script


def erasure_in(requests: Sequence[tuple[str, Request]]) -> dict[str, Any]:
    """The `erasure` that the scripts take, if one is asked for."""
    for _, request in requests:
        if isinstance(request, EraseVisitor):
            names = {"visitor": request.visitor, "identity": request.identity}
            known = {kind: name for kind, name in names.items() if name}
            return {"erasure": {"turns": request.turns, "parts": PARTS, **known}}
    return {}


async def erase(database: Database, requests: Sequence[tuple[str, Request]]) -> bool:
    """Erases outside a turn. One of the requests is an `EraseVisitor`. If a guard fails, nothing is done."""
    given = for_script(requests, secrets.token_hex()) | erasure_in(requests)
    return bool(await database.run("erase", replicated=True, **given))
