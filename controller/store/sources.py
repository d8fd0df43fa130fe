"""The sources that operators have added, and their requests to fetch sources again."""

import base64

from ..bot.additions import Addition
from .connection import Database
from .undo import Place

_ADDED = "sources"
_CONTENTS = "sources:contents"
_REFRESHES = "sources:refreshes"


class AddedSources:
    def __init__(self, database: Database) -> None:
        self._key = database.key
        self._redis = database.redis
        self._known: dict[str, Addition] = {}
        """Each addition by its stored JSON, so that its content is read from Redis only once."""

    async def all(self) -> tuple[Addition, ...]:
        """Oldest first."""
        known = {}
        for stored in await self._redis.hvals(self._key(_ADDED)):
            addition = self._known.get(stored) or await self._with_content(Addition.model_validate_json(stored))
            if addition:
                known[stored] = addition
        self._known = known
        return tuple(sorted(known.values(), key=lambda each: (each.time, each.id)))

    async def add(self, addition: Addition) -> None:
        async with self._redis.pipeline() as steps:
            steps.hset(self._key(_CONTENTS), addition.id, base64.b64encode(addition.content))
            await steps.hset(self._key(_ADDED), addition.id, addition.model_dump_json()).execute()

    async def remove(self, addition_id: str) -> bool:
        async with self._redis.pipeline() as steps:
            steps.hdel(self._key(_ADDED), addition_id).hdel(self._key(_CONTENTS), addition_id)
            return any(await steps.execute())

    @staticmethod
    def places_of(addition_id: str) -> list[Place]:
        return [(_ADDED, addition_id), (_CONTENTS, addition_id)]

    async def ask_for_a_refresh(self, answerer: str) -> None:
        await self._redis.hincrby(self._key(_REFRESHES), answerer)

    async def refreshes(self) -> dict[str, str]:
        """By answerer: a mark that changes with each request."""
        return await self._redis.hgetall(self._key(_REFRESHES))

    async def _with_content(self, addition: Addition) -> Addition | None:
        """None if it was removed meanwhile."""
        content = await self._redis.hget(self._key(_CONTENTS), addition.id)
        return None if content is None else addition.model_copy(update={"content": base64.b64decode(content)})
