"""A visitor's ratings: of a reply, by its id, and of the whole conversation."""

from typing import Any

from .connection import Database

WHOLE = "conversation"


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def set(self, conversation: str, subject: str, rating: str | None, notes: dict[str, Any]) -> None:
        notes = {"counts": {f"rated:{rating}": 1}, "terms": [], **notes}
        await self._database.run("rate", conversation=conversation, subject=subject, rating=rating, notes=notes)

    async def of(self, conversation: str) -> dict[str, str]:
        stored = await self._database.redis.hgetall(self._database.key("conversation", conversation, "ratings"))
        return {subject: value.partition(" ")[0] for subject, value in stored.items()}
