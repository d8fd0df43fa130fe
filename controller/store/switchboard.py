"""Joins a turn on one replica to a bot's socket on another. Frames pass through Redis, and are not stored."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from .connection import Database, digest
from .notices import Notices

_TO_CALL_BACK, _TO_SHOW_LIFE = 5, 1
_FRAME, _HERE, _ANYONE = "f", "h", "?"


class End:
    """One end of a line."""

    def __init__(self, notices: Notices, other: str, heard: asyncio.Queue[str]) -> None:
        self._notices, self._other, self._heard = notices, other, heard

    async def send(self, frame: str) -> None:
        await self._notices.tell(self._other, _FRAME + frame)

    async def receive(self) -> str:
        while (told := await self._heard.get())[0] != _FRAME:
            if told == _ANYONE:
                await self.pick_up()
        return told[1:]

    async def pick_up(self) -> None:
        await self._notices.tell(self._other, _HERE)

    async def picked_up(self, seconds: float = _TO_CALL_BACK) -> bool:
        try:
            async with asyncio.timeout(seconds):
                while await self._heard.get() != _HERE:
                    pass
        except TimeoutError:
            return False
        return True

    async def is_held(self) -> bool:
        await self._notices.tell(self._other, _ANYONE)
        return await self.picked_up(_TO_SHOW_LIFE)


class RedisSwitchboard:
    def __init__(self, database: Database, notices: Notices) -> None:
        self._database, self._notices = database, notices

    async def expect(self) -> tuple[str, str]:
        secret = secrets.token_hex(24)
        await self._database.redis.set(self._database.key("line", digest(secret)), 1, ex=90)
        return digest(secret), secret

    async def admit(self, secret: str) -> str | None:
        """The line that this secret opens, once."""
        return digest(secret) if await self._database.redis.delete(self._database.key("line", digest(secret))) else None

    @contextmanager
    def line(self, name: str, at_socket: bool = False) -> Iterator[End]:
        with self._notices.hear(f"{name}:{at_socket}") as heard:
            yield End(self._notices, f"{name}:{not at_socket}", heard)
