"""Joins a turn on one replica to a bot's socket on another. Frames pass through Redis, and are not stored."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from .connection import Database, digest
from .notices import Notices

_SECONDS_TO_CALL_BACK = 5
_SECONDS_TO_ANSWER_A_PING = 1
_SECRET_SECONDS = 90
# The first character of what one end tells the other says which of these it is.
_FRAME = "f"
_PRESENT = "h"
_PING = "?"


class LineEnd:
    """One end of a line between a turn and a socket."""

    def __init__(self, notices: Notices, other: str, heard: asyncio.Queue[str]) -> None:
        self._notices = notices
        self._other = other
        self._heard = heard

    async def send(self, frame: str) -> None:
        await self._notices.tell(self._other, _FRAME + frame)

    async def receive(self) -> str:
        while True:
            told = await self._heard.get()
            if told.startswith(_FRAME):
                return told.removeprefix(_FRAME)
            if told == _PING:
                await self.pick_up()

    async def pick_up(self) -> None:
        await self._notices.tell(self._other, _PRESENT)

    async def picked_up(self, seconds: float = _SECONDS_TO_CALL_BACK) -> bool:
        try:
            async with asyncio.timeout(seconds):
                while await self._heard.get() != _PRESENT:
                    pass
        except TimeoutError:
            return False
        return True

    async def is_held(self) -> bool:
        await self._notices.tell(self._other, _PING)
        return await self.picked_up(_SECONDS_TO_ANSWER_A_PING)


class RedisSwitchboard:
    def __init__(self, database: Database, notices: Notices) -> None:
        self._database = database
        self._notices = notices

    async def expect(self) -> tuple[str, str]:
        secret = secrets.token_hex(24)
        await self._database.redis.set(self._database.key("line", digest(secret)), 1, ex=_SECRET_SECONDS)
        return digest(secret), secret

    async def admit(self, secret: str) -> str | None:
        """The line that this secret opens, once."""
        name = digest(secret)
        was_expected = await self._database.redis.delete(self._database.key("line", name))
        return name if was_expected else None

    @contextmanager
    def line(self, name: str, at_socket: bool = False) -> Iterator[LineEnd]:
        with self._notices.hear(f"{name}:{at_socket}") as heard:
            yield LineEnd(self._notices, f"{name}:{not at_socket}", heard)
