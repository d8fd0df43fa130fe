"""Telegram's Bot API."""

import asyncio
import json
import re
from contextlib import suppress
from typing import Any

from .web import WebError, request_json

API = "https://api.telegram.org"
_DEADLINE_SECONDS = 15
"""How long a call may take, beyond the time for which a long poll asks Telegram to wait."""
_TOKEN = re.compile(r"(?<=bot)\d+:[\w-]+|\d+:[\w-]{30,}")
_LONGEST_DESCRIPTION = 200
_LONGEST_PART = 2048
"""A message may have 4,096 units of UTF-16, and a character may take two."""


class TelegramError(Exception):
    def __init__(self, cause: WebError) -> None:
        super().__init__(f"{cause} {_description(cause.body)}".strip())
        self.status = cause.status
        self.is_final = cause.is_final
        self.retry_after = 0.0
        with suppress(ValueError, LookupError, TypeError):
            self.retry_after = float(json.loads(cause.body)["parameters"]["retry_after"])


def _description(body: bytes) -> str:
    """Only Telegram's own words tell a blocked bot from a bad webhook. The token is hidden, as a proxy may quote it."""
    try:
        description = _TOKEN.sub("TOKEN", json.loads(body)["description"])
    except (ValueError, LookupError, TypeError):
        return ""
    return f"It said {description[:_LONGEST_DESCRIPTION]!r}."


class TelegramClient:
    def __init__(self, token: str, api: str = API) -> None:
        self._url = f"{api.rstrip('/')}/bot{token}"

    async def call(self, method: str, file: tuple[str, bytes] | None = None, **parameters: Any) -> Any:
        sent = {"data": parameters, "files": {"document": file}} if file else {"json": parameters}
        try:
            async with asyncio.timeout(_DEADLINE_SECONDS + parameters.get("timeout", 0)):
                answer = await request_json("POST", f"{self._url}/{method}", **sent)
            return answer["result"]
        except WebError as error:
            raise TelegramError(error) from None
        except (TimeoutError, LookupError, TypeError):
            raise TelegramError(WebError("Its server gave no result.")) from None


def split(text: str) -> list[str]:
    """Cuts a text into messages that are short enough."""
    parts = []
    while len(text) > _LONGEST_PART:
        cut = _end_of_first_part(text)
        parts.append(text[:cut])
        text = text[cut:]
    parts.append(text)
    return [part.strip() for part in parts if part.strip()]


def _end_of_first_part(text: str) -> int:
    """The end of a line, or else of a word, provided that it leaves the part at least half full."""
    for separator in ("\n", " "):
        position = text.rfind(separator, _LONGEST_PART // 2, _LONGEST_PART)
        if position > 0:
            return position
    return _LONGEST_PART
