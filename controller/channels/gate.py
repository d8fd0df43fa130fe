"""What a request must pass before any route sees it."""

import logging
import re
from collections.abc import Callable
from itertools import accumulate

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .. import metrics
from ..bot.settings import BotSettings
from .problems import problem

log = logging.getLogger(__name__)
MAX_BODY_BYTES = 256_000
MAX_UPLOAD_BYTES = 20_000_000
"""For a source, a file of cases or a recording. Such a body is read only once its token has been checked."""
_UPLOAD_PATHS = ("/v1/cases", "/v1/sources/uploads", "/transcriptions")
_LONGEST_LOGGED_ORIGIN = 200
MAX_NESTING = 32
_NOT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


class Gate:
    def __init__(self, app: ASGIApp, settings: Callable[[], BotSettings]) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        body = bytearray()
        limit = MAX_UPLOAD_BYTES if scope["path"].endswith(_UPLOAD_PATHS) else MAX_BODY_BYTES

        async def send_and_count(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("route"), "path", "")
                metrics.RESPONSES.labels(route, message["status"]).inc()
            await send(message)

        async def receive_within_limits() -> Message:
            _check_size(int(headers.get("content-length", 0)), limit)  # before any of it is read
            message = await receive()
            body.extend(message.get("body", b""))
            _check_size(len(body), limit)
            is_whole = not message.get("more_body")
            if is_whole and "json" in headers.get("content-type", "") and is_too_deep(body):
                raise HTTPException(422, f"The body is nested more than {MAX_NESTING} deep.")
            return message

        if origin := self._refused_origin(headers):
            shown = origin[:_LONGEST_LOGGED_ORIGIN]
            log.warning("Refused a request from %r. To let it in, add it to allowed_origins.", shown)
            refusal = problem(403, "This origin is not among the bot's allowed_origins.")
            return await refusal(scope, receive, send_and_count)
        return await self._app(scope, receive_within_limits, send_and_count)

    def _refused_origin(self, headers: Headers) -> str | None:
        origin = headers.get("origin", "").lower()
        allowed = self._settings().allowed_origins
        if not origin or allowed is None or origin in allowed:
            return None
        _, _, host = origin.partition("://")
        is_own_page = headers.get("sec-fetch-site") == "same-origin" or host == headers.get("host")
        return None if is_own_page else origin


def is_too_deep(body: bytes | bytearray) -> bool:
    if body.count(b"[") + body.count(b"{") <= MAX_NESTING:
        return False
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in _NOT_BRACKETS.sub(b"", body))
    return any(depth > MAX_NESTING for depth in depths)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        sizes = f"A text may have 4,000 characters, audio 60 s, and a file {MAX_UPLOAD_BYTES // 10**6} MB."
        raise HTTPException(413, f"The body is over {limit} bytes. {sizes}")
