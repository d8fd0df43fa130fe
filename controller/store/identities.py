"""What follows a signed identity from one conversation to the next."""

import json
import secrets
from collections.abc import Mapping
from typing import Any

from .connection import FORMAT, Database

_PROFILE = "profile:"


def profile_fields(values: Mapping[str, Any]) -> dict[str, str]:
    """A field for each value, so that two conversations do not undo each other's changes."""
    return {f"{_PROFILE}{name}": json.dumps(value) for name, value in values.items()}


class Identities:
    def __init__(self, database: Database) -> None:
        self._database, self._redis = database, database.redis

    def key(self, identity: str, *part: str) -> str:
        return self._database.key("identity", identity, *part)

    async def recall(self, identity: str) -> tuple[str, Mapping[str, Any]]:
        """The key of its records, and its profile. Both are made on first sight."""
        async with self._redis.pipeline() as steps:
            steps.hsetnx(self.key(identity), "format", FORMAT).hsetnx(
                self.key(identity), "visitor", secrets.token_hex(10)
            )
            stored = (await steps.hgetall(self.key(identity)).execute())[-1]
        fields = (field for field in stored if field.startswith(_PROFILE))
        return stored["visitor"], {field.removeprefix(_PROFILE): json.loads(stored[field]) for field in fields}

    async def link(self, identity: str, conversation: str) -> None:
        await self._redis.sadd(self.key(identity, "conversations"), conversation)

    async def conversations(self, identity: str) -> set[str]:
        return await self._redis.smembers(self.key(identity, "conversations"))

    async def erase(self, identity: str) -> None:
        await self._redis.delete(self.key(identity), self.key(identity, "conversations"))
