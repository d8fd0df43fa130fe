"""What answerers have written: submissions, seats and the like. Most writes happen in a turn's commit."""

import json
import secrets
from collections.abc import Awaitable, Mapping, Sequence
from datetime import datetime
from typing import Any

from redis.exceptions import RedisError

from ...answerers.requests import Erase, Expect, Post, Request, Write
from .connection import FORMAT, Database, digest, paired
from .posts import KEY_LENGTH, for_outbox

_BATCH = 1000


class StoredRecords:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._redis = database.redis
        self._failure: RedisError | None = None

    def key(self, answerer: str, *collection: str) -> str:
        """The key of a collection. With none given, it is the key of the set of the answerer's collections."""
        return self._database.key("records", answerer, *collection)

    async def count(self, answerer: str, collection: str) -> int:
        return await self._noting_failure(self._redis.hlen(self.key(answerer, collection)))

    async def get(self, answerer: str, collection: str, key: str) -> Mapping[str, Any] | None:
        stored = await self._noting_failure(self._redis.hget(self.key(answerer, collection), key))
        return stored and json.loads(stored)["value"]

    async def all(self, answerer: str, collection: str) -> dict[str, Mapping[str, Any]]:
        return _values(await self._noting_failure(self._redis.hgetall(self.key(answerer, collection))))

    async def under(self, answerer: str, key: str) -> dict[str, Mapping[str, Any]]:
        stored = await self._noting_failure(self._database.run("under", answerer=answerer, key=key))
        return _values(paired(stored))

    async def collection_names(self, answerer: str) -> list[str]:
        return [*await self._noting_failure(self._redis.smembers(self.key(answerer)))]

    async def present(self, answerer: str, collection: str, keys: Sequence[str]) -> list[str]:
        if not keys:
            return []
        stored = await self._noting_failure(self._redis.hmget(self.key(answerer, collection), keys))
        return [key for key, record in zip(keys, stored, strict=True) if record]

    async def turns_taken(self, identity: str) -> dict[str, int]:
        turns = paired(await self._noting_failure(self._database.run("turns_taken", identity=identity)))
        return {conversation: int(count) for conversation, count in turns.items()}

    async def change(self, requests: Sequence[tuple[str, Request]]) -> bool:
        """Writes, erases and posts outside a turn. If a guard fails, nothing is done."""
        return bool(await self._database.run("change", replicated=True, **for_script(requests, secrets.token_hex())))

    def raise_any_failure(self) -> None:
        """An answerer's fault becomes an apology. But if Redis was the cause, the turn should run again instead."""
        if self._failure:
            raise self._failure

    async def exportable(self, answerer: str) -> dict[str, Mapping[str, Any]]:
        """The records that have a time and values, oldest first, by an id that `erase` takes."""
        found = {}
        for collection in await self._redis.smembers(self.key(answerer)):
            async for key, stored in self._redis.hscan_iter(self.key(answerer, collection), count=_BATCH):
                record = json.loads(stored)["value"]
                if "values" in record:
                    found[f"{collection}:{key}"] = record
        return dict(sorted(found.items(), key=lambda item: item[1]["time"]))

    async def erase(self, answerer: str, record_id: str) -> bool:
        collection, _, key = record_id.rpartition(":")
        record = {"answerer": answerer, "collection": collection, "key": key}
        return bool(await self._database.run("erase_record", replicated=True, **record))

    async def erase_before(self, moment: datetime) -> int:
        """A record that is about a day, such as a seat, is kept until that day is also before the moment."""
        erased = 0
        async for key in self._redis.scan_iter(self.key("*"), _BATCH, "hash"):
            async for field, stored in self._redis.hscan_iter(key, count=_BATCH):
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


def for_script(requests: Sequence[tuple[str, Request]], occasion: str, conversation: str = "") -> dict[str, Any]:
    """The `changes` and `posts` that the scripts take. A post's idempotency key follows from the occasion."""
    posts = []
    for answerer, request in requests:
        if isinstance(request, Post):
            key = digest(f"{occasion}-{len(posts)}")[:KEY_LENGTH]
            record = ":".join([answerer, *request.record]) if request.record else ""
            posts.append(for_outbox(request, key, answerer, [conversation, record]))
    changes = [_change(name, each) for name, each in requests if isinstance(each, Write | Expect | Erase)]
    return {"changes": changes, "posts": posts}


def _change(answerer: str, request: Write | Expect | Erase) -> dict[str, object]:
    owner = request.answerer if isinstance(request, Erase) and request.answerer else answerer
    change: dict[str, object] = {"answerer": owner, "collection": request.collection, "key": request.key}
    if isinstance(request, Expect):
        change["among"] = request.among
    if isinstance(request, Write):
        limits: list[dict[str, object]] = [] if request.limit is None else [{"most": request.limit}]
        limits += [{"most": most, "group": group} for group, most in request.group_limits.items()]
        change |= {"value": as_record(request.value), "limits": limits}
    return change


def _values(stored: Mapping[str, str]) -> dict[str, Mapping[str, Any]]:
    return {name: json.loads(record)["value"] for name, record in stored.items()}
