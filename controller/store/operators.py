"""The operator's tokens that replicas made for themselves, so that any replica takes any of them."""

from .connection import Database, digest

_LIFE_SECONDS = 180


class OperatorTokens:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def vouch_for(self, token: str) -> None:
        """The token is stored only for a short while, so that it ends with the replica that keeps renewing it."""
        await self._database.redis.set(self._database.key("operator", digest(token)), 1, ex=_LIFE_SECONDS)

    async def knows(self, token: str) -> bool:
        return bool(await self._database.redis.exists(self._database.key("operator", digest(token))))
