"""What a request must pass before any route sees it."""

import logging
from collections.abc import Sequence

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .problems import problem

log = logging.getLogger(__name__)
MAX_BODY_BYTES = 256_000


class Gate:
    def __init__(self, app: ASGIApp, allowed_origins: Sequence[str] | None) -> None:
        self._app, self._allowed = app, allowed_origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and (origin := self._refused_origin(Headers(scope=scope))):
            log.warning("Refused a request from %r. To let it in, add it to allowed_origins.", origin[:200])
            return await problem(403, "This origin is not among the bot's allowed_origins.")(scope, receive, send)
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BODY_BYTES:
                raise HTTPException(413, f"The body is over {MAX_BODY_BYTES} bytes. A text may have 4,000 characters.")
            return message

        return await self._app(scope, receive_within_limit, send)

    def _refused_origin(self, headers: Headers) -> str | None:
        origin = headers.get("origin", "").lower()
        if not origin or self._allowed is None or origin in self._allowed:
            return None
        own_page = headers.get("sec-fetch-site") == "same-origin" or origin.partition("://")[2] == headers.get("host")
        return None if own_page else origin
