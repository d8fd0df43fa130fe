"""What follows a signed identity from one conversation to the next."""

import json
import secrets
from collections.abc import Mapping
from typing import Any

from .connection import FORMAT, Database


class Identities:
    def __init__(self, database: Database) -> None:
        self._database, self._redis = database, database.redis

    def key(self, identity: str, *part: str) -> str:
        return self._database.key("identity", identity, *part)

    async def recall(self, identity: str) -> tuple[str, Mapping[str, Any]]:
        """The key of its records, and its profile. Both are made on first sight."""
        async with self._redis.pipeline() as steps:
            for field, first_value in {"format": FORMAT, "visitor": secrets.token_hex(10), "profile": "{}"}.items():
                steps.hsetnx(self.key(identity), field, first_value)
            visitor, profile = (await steps.hmget(self.key(identity), "visitor", "profile").execute())[-1]
        return visitor, json.loads(profile)

    async def link(self, identity: str, conversation: str) -> None:
        await self._redis.sadd(self.key(identity, "conversations"), conversation)

    async def conversations(self, identity: str) -> set[str]:
        return await self._redis.smembers(self.key(identity, "conversations"))

    async def erase(self, identity: str) -> None:
        await self._redis.delete(self.key(identity), self.key(identity, "conversations"))
