"""Keeps what an operator's change overwrites, for a few minutes, so that the change can be taken back."""

import secrets
from collections.abc import Sequence

from pydantic import BaseModel

from .connection import Database

KEPT_MINUTES = 10
Place = tuple[str, str]
"""The name of a hash, and a field of it."""


class _Snapshot(BaseModel):
    values: list[tuple[Place, str | None]]
    edition: str | None


class Undo:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._redis = database.redis

    async def keep(self, places: Sequence[Place], edition: str | None = None) -> str:
        """Returns the id that restores them. `edition` names the number by which replicas notice their change."""
        async with self._redis.pipeline() as steps:
            for name, field in places:
                steps.hget(self._database.key(name), field)
            values = await steps.execute()
        snapshot = _Snapshot(values=[*zip(places, values, strict=True)], edition=edition)
        undo_id = secrets.token_hex(12)
        await self._redis.set(self._database.key("undo", undo_id), snapshot.model_dump_json(), ex=60 * KEPT_MINUTES)
        return undo_id

    async def restore(self, undo_id: str) -> bool:
        stored = await self._redis.getdel(self._database.key("undo", undo_id))
        if not stored:
            return False
        snapshot = _Snapshot.model_validate_json(stored)
        async with self._redis.pipeline() as steps:
            for (name, field), value in snapshot.values:
                if value is None:
                    steps.hdel(self._database.key(name), field)
                else:
                    steps.hset(self._database.key(name), field, value)
            if snapshot.edition:
                steps.hincrby(self._database.key("editions"), snapshot.edition)
            await steps.execute()
        return True
