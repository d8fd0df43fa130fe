"""What answerers have written: submissions, seats and the like. Writes happen in a turn's commit."""

import json
from collections.abc import Awaitable, Mapping
from datetime import datetime
from typing import Any

from redis.exceptions import RedisError

from .connection import FORMAT, Database


class StoredRecords:
    def __init__(self, database: Database) -> None:
        self._database, self._redis = database, database.redis
        self._failure: RedisError | None = None

    def key(self, answerer: str, *collection: str) -> str:
        """Of a collection, or with none given, of the set of the answerer's collections."""
        return self._database.key("records", answerer, *collection)

    async def count(self, answerer: str, collection: str) -> int:
        return await self._noting_failure(self._redis.hlen(self.key(answerer, collection)))

    async def get(self, answerer: str, collection: str, key: str) -> Mapping[str, Any] | None:
        stored = await self._noting_failure(self._redis.hget(self.key(answerer, collection), key))
        return stored and json.loads(stored)["value"]

    def raise_any_failure(self) -> None:
        """An answerer's fault becomes an apology. But if Redis was the cause, the turn should run again instead."""
        if self._failure:
            raise self._failure

    async def exportable(self, answerer: str) -> dict[str, Mapping[str, Any]]:
        """Those with a time and values, oldest first, by an id that `erase` takes."""
        found = {}
        for collection in await self._redis.smembers(self.key(answerer)):
            async for key, stored in self._redis.hscan_iter(self.key(answerer, collection), count=1000):
                if "values" in (record := json.loads(stored)["value"]):
                    found[f"{collection}:{key}"] = record
        return dict(sorted(found.items(), key=lambda item: item[1]["time"]))

    async def erase(self, answerer: str, record_id: str) -> bool:
        collection, _, key = record_id.rpartition(":")
        return bool(await self._database.replicated("HDEL", self.key(answerer, collection), key))

    async def erase_before(self, moment: datetime) -> int:
        """A record about a day, as a seat is, also waits until that day is as long past."""
        erased = 0
        async for key in self._redis.scan_iter(self.key("*"), 1000, "hash"):
            async for field, stored in self._redis.hscan_iter(key, count=1000):
                record = json.loads(stored)["value"]
                is_old = "time" in record and datetime.fromisoformat(record["time"]) < moment
                if is_old and record.get("until", "") < moment.date().isoformat():
                    erased += await self._redis.hdel(key, field)
        return erased

    async def _noting_failure(self, reading: Awaitable[Any]) -> Any:
        try:
            return await reading
        except RedisError as error:
            self._failure = error
            raise


def as_record(value: Mapping[str, object]) -> str:
    return json.dumps({"format": FORMAT, "value": value})
