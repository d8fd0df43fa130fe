"""API keys. Only their hashes are stored."""

import secrets
from datetime import datetime

from pydantic import BaseModel

from .connection import Database, digest


class ApiKey(BaseModel):
    id: str
    name: str
    time: datetime


class Keys:
    def __init__(self, database: Database) -> None:
        self._redis = database.redis
        self._key = database.key("keys")

    async def make(self, name: str, time: datetime) -> tuple[ApiKey, str]:
        secret = f"tk-{secrets.token_urlsafe(32)}"
        key = ApiKey(id=digest(secret), name=name, time=time)
        await self._redis.hset(self._key, key.id, key.model_dump_json())
        return key, secret

    async def all(self) -> list[ApiKey]:
        return sorted(map(ApiKey.model_validate_json, await self._redis.hvals(self._key)), key=lambda key: key.time)

    async def knows(self, secret: str) -> bool:
        return bool(await self._redis.hexists(self._key, digest(secret)))

    async def revoke(self, key_id: str) -> bool:
        return bool(await self._redis.hdel(self._key, key_id))
