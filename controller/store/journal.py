"""What outside bots said during a turn that is not committed yet, so that running it again calls none twice."""

from contextlib import suppress

from redis.exceptions import RedisError

from .connection import Database


class StoredJournal:
    def __init__(self, database: Database, conversation: str, turn: int, kept: dict[str, str]) -> None:
        self._database = database
        self._conversation = conversation
        self._turn = turn
        self._kept = kept

    def recall(self, call: str) -> str | None:
        return self._kept.get(call)

    async def keep(self, call: str, step: str) -> None:
        with suppress(RedisError):  # the commit may yet get through
            await self._database.run("keep", conversation=self._conversation, turn=self._turn, call=call, step=step)
