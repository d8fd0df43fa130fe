"""Tells those who wait on a conversation that it has changed. All of a replica's listeners share one connection."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from redis.exceptions import NoPermissionError, RedisError

from .connection import GRANT_RIGHTS, Database

log = logging.getLogger(__name__)
_QUIET_SECONDS = 2
"""After this long with no notice, Redis is pinged. After as long again, the connection is given up."""
_REFUSED_SECONDS = 5
_RECONNECT_SECONDS = 0.3


class Notices:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._topics: dict[str, asyncio.Queue[str]] = {}

    @contextmanager
    def listen(self, conversation: str) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        self._listeners[conversation].add(changed)
        try:
            yield changed
        finally:
            self._listeners[conversation].discard(changed)
            if not self._listeners[conversation]:
                del self._listeners[conversation]

    @contextmanager
    def hear(self, topic: str) -> Iterator[asyncio.Queue[str]]:
        """A queue of what any replica tells on this topic from now on. A topic has one queue at a time."""
        heard = asyncio.Queue[str]()
        self._topics[topic] = heard
        try:
            yield heard
        finally:
            self._topics.pop(topic, None)

    async def tell(self, topic: str, words: str) -> None:
        await self._database.redis.publish(self._database.key("changed"), f"{topic} {words}")

    def wake(self, conversation: str | None = None) -> None:
        """Wakes the listeners of one conversation, or else of all."""
        conversations = [conversation] if conversation else self._listeners
        for each in conversations:
            for changed in self._listeners.get(each, ()):
                changed.set()

    async def relay(self) -> None:
        while True:
            try:
                await self._relay_until_silent()
            except NoPermissionError:
                log.error("Replies are slow, because Redis's user has lost its rights to channels. %s", GRANT_RIGHTS)
                await asyncio.sleep(_REFUSED_SECONDS)
            except RedisError:
                pass  # the worker says so in the log
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _relay_until_silent(self) -> None:
        async with self._database.redis.pubsub() as subscription:
            await subscription.subscribe(self._database.key("changed"))
            awaits_a_pong = False
            while True:
                if notice := await subscription.get_message(timeout=_QUIET_SECONDS):
                    awaits_a_pong = False
                    self._pass_on(notice)
                elif awaits_a_pong:
                    return
                else:
                    await subscription.ping()  # a server that is cut off does not close its connections
                    awaits_a_pong = True

    def _pass_on(self, notice: Mapping[str, Any]) -> None:
        if notice["type"] == "message":
            topic, _, words = notice["data"].partition(" ")
            self.wake(topic)
            if topic in self._topics:
                self._topics[topic].put_nowait(words)
        elif notice["type"] == "subscribe":
            self.wake()  # anyone may have missed a notice meanwhile
