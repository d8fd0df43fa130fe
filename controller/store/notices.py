"""Tells those who wait on a conversation that it has changed. All of a replica's listeners share one connection."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from redis.exceptions import RedisError

from .connection import Database


class Notices:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    @contextmanager
    def listen(self, conversation: str) -> Iterator[asyncio.Event]:
        self._listeners[conversation].add(changed := asyncio.Event())
        try:
            yield changed
        finally:
            self._listeners[conversation].discard(changed)
            if not self._listeners[conversation]:
                del self._listeners[conversation]

    def wake(self, conversation: str | None = None) -> None:
        for each in [conversation] if conversation else self._listeners:
            for changed in self._listeners.get(each, ()):
                changed.set()

    async def relay(self) -> None:
        while True:
            try:
                async with self._database.redis.pubsub() as subscription:
                    await subscription.subscribe(self._database.key("changed"))
                    while True:
                        if notice := await subscription.get_message(timeout=2):
                            # On subscribing, wake everyone: they may have missed a notice meanwhile.
                            self.wake(notice["data"] if notice["type"] == "message" else None)
            except RedisError:
                await asyncio.sleep(0.5)
