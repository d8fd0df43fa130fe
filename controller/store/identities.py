"""What follows a signed identity from one conversation to the next."""

import json
import secrets
import time
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from .connection import FORMAT, Database

_PROFILE = "profile:"


def profile_fields(values: Mapping[str, Any]) -> dict[str, str]:
    """A field for each value, so that two conversations do not undo each other's changes."""
    return {f"{_PROFILE}{name}": json.dumps(value) for name, value in values.items()}


class Identities:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._redis = database.redis

    def key(self, identity: str, *part: str) -> str:
        return self._database.key("identity", identity, *part)

    async def recall(self, identity: str) -> tuple[str, Mapping[str, Any]]:
        """The key of the identity's records, and its profile. Both are made on first sight."""
        async with self._redis.pipeline() as steps:
            steps.hsetnx(self.key(identity), "format", FORMAT)
            steps.hsetnx(self.key(identity), "visitor", secrets.token_hex(10))
            steps.zadd(self._database.key("identities"), {identity: int(1000 * time.time())})
            steps.hgetall(self.key(identity))
            *_, stored = await steps.execute()
        fields = (field for field in stored if field.startswith(_PROFILE))
        profile = {field.removeprefix(_PROFILE): json.loads(stored[field]) for field in fields}
        return stored["visitor"], profile

    async def visitor(self, identity: str) -> str | None:
        """The key of the identity's records, if it has been seen."""
        return await self._redis.hget(self.key(identity), "visitor")

    async def erase_idle(self, idle: timedelta) -> int:
        latest = 1000 * (time.time() - idle.total_seconds())
        milliseconds = idle // timedelta(milliseconds=1)
        unseen = await self._redis.zrangebyscore(self._database.key("identities"), "-inf", latest)
        return sum([await self._database.run("forget", identity=identity, idle=milliseconds) for identity in unseen])
