"""The posts that the outbox gave up, which wait for an operator to send them again or discard them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from .connection import Database


@dataclass(frozen=True)
class GivenUp:
    id: str
    time: datetime
    answerer: str
    """The name is empty if an earlier version queued the post."""
    url: str
    body: Mapping[str, Any] | None
    """None once its visitor has been erased."""
    problem: str
    overtaken: bool
    """A later post of the same visitor has been taken."""


class GivenUpPosts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._redis = database.redis
        self._key = database.key("outbox", "given_up")

    async def count(self) -> int:
        return await self._redis.zcard(self._key)

    async def ids(self, start: int = 0, last: int = -1) -> list[str]:
        """Newest first."""
        return await self._redis.zrevrange(self._key, start, last)

    async def read(self, ids: Sequence[str]) -> list[GivenUp]:
        async with self._redis.pipeline(transaction=False) as steps:
            for id_ in ids:
                steps.hgetall(self._database.key("outbox", "post", id_))
            stored = await steps.execute()
        return [_given_up(id_, post) for id_, post in zip(ids, stored, strict=True) if "problem" in post]

    async def send_again(self, *ids: str) -> int:
        """The posts are queued in one step, so that they keep their order."""
        return await self._database.run("resend", replicated=True, ids=ids)

    async def discard(self, *ids: str) -> int:
        return await self._database.run("discard", replicated=True, ids=ids)

    async def erase_before(self, moment: datetime) -> int:
        old = await self._redis.zrangebyscore(self._key, "-inf", 1000 * moment.timestamp())
        return await self.discard(*old) if old else 0


def _given_up(id_: str, post: Mapping[str, str]) -> GivenUp:
    return GivenUp(
        id=id_,
        time=datetime.fromtimestamp(int(post["place"]) / 1000, UTC),
        answerer=post["answerer"],
        url=post["url"],
        body=json.loads(post["body"]) if "body" in post else None,
        problem=post["problem"],
        overtaken="overtaken" in post,
    )
