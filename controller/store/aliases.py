"""The names by which other protocols know a conversation, such as a chat's id. Only their hashes are stored."""

from .connection import Database, digest


class Aliases:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, alias: str) -> str | None:
        return await self._database.redis.srandmember(self._database.key("alias", digest(alias)))

    async def take(self, alias: str) -> str | None:
        """One of the conversations of that name, which no other caller then gets."""
        return await self._database.redis.spop(self._database.key("alias", digest(alias)))

    async def rename(self, conversation: str, *aliases: str) -> None:
        await self._database.run("alias", conversation=conversation, aliases=[*map(digest, aliases)])
