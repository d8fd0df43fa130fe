"""Conversations in Redis. It stores JSON that others have made, and knows nothing of dialogue."""

import hashlib
import json
import math
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ...answerers.contract import ChangeProfile, Erase, Post, Request, Write
from .connection import FORMAT, Database
from .identities import Identities, profile_fields
from .queue import GROUP, Job
from .records import StoredRecords, as_record

KEPT_TRACES = 200
_PARTS = ("inbox", "transcript", "traces", "client_ids", "rate")


class UnknownConversationError(Exception):
    pass


class WrongTokenError(Exception):
    pass


class RateLimitError(Exception):
    def __init__(self, limit: str, milliseconds: int) -> None:
        self.limit, self.seconds = limit, max(1, math.ceil(milliseconds / 1000))


@dataclass(frozen=True)
class Standing:
    """Where a conversation stands: its memory, and the next turn with its event, if one waits."""

    memory: str
    turn: int
    event: str | None


@dataclass(frozen=True)
class Commit:
    turn: int
    memory: str
    messages: Mapping[str, str]
    """By id, in order."""
    trace: str
    requests: Sequence[tuple[str, Request]]
    identity: str = ""


class Conversations:
    def __init__(self, database: Database) -> None:
        self._database, self._redis = database, database.redis
        self._records, self._identities = StoredRecords(database), Identities(database)

    async def admit(self, address: str, per_minute: int) -> None:
        key = self._database.key("arrivals", _digest(address))
        async with self._redis.pipeline() as steps:
            count, _, remaining = await steps.incr(key).expire(key, 60, nx=True).pttl(key).execute()
        if count > per_minute:
            raise RateLimitError("conversations_per_minute", remaining)

    async def create(self, memory: str) -> tuple[str, str]:
        """Its id, and its token, of which only a hash is kept."""
        conversation, token = secrets.token_hex(16), secrets.token_urlsafe(32)
        record = {"format": FORMAT, "token": _digest(token), "accepted": 0, "done": 0, "memory": memory}
        await self._redis.hset(self._key(conversation), mapping=record)
        return conversation, token

    async def authorize(self, conversation: str, token: str | None) -> None:
        """With None for a token, it only checks that the conversation exists."""
        stored = await self._redis.hget(self._key(conversation), "token") if conversation.isalnum() else None
        if stored is None:
            raise UnknownConversationError
        if token is not None and not secrets.compare_digest(stored, _digest(token)):
            raise WrongTokenError

    async def accept(
        self, conversation: str, event: str, client_id: str | None, per_minute: int | None
    ) -> tuple[int, bool]:
        """The event's turn, and whether this `client_id` had been given that turn already."""
        keys = [self._key(conversation, *part) for part in ((), ("inbox",), ("client_ids",), ("rate",))]
        outcome, number = await self._database.run(
            "accept", [*keys, self._database.key("work")], conversation, event, client_id or "", per_minute or ""
        )
        if outcome == "gone":
            raise UnknownConversationError
        if outcome == "limited":
            raise RateLimitError("messages_per_minute", number)
        return number, outcome == "repeated"

    async def standing(self, conversation: str) -> Standing:
        done, memory = await self._redis.hmget(self._key(conversation), "done", "memory")
        if done is None:
            raise UnknownConversationError
        return Standing(memory, int(done) + 1, await self.waiting_event(conversation, int(done) + 1))

    async def waiting_event(self, conversation: str, turn: int) -> str | None:
        return await self._redis.hget(self._key(conversation, "inbox"), turn)

    async def commit(
        self, job: Job, turn: Commit
    ) -> Literal["committed", "guard failed", "lease lost", "cursor moved"]:
        conversation = job.payload
        changes = [(name, request) for name, request in turn.requests if isinstance(request, Write | Erase)]
        posts = [request for _, request in turn.requests if isinstance(request, Post)]
        profiles = [request for _, request in turn.requests if isinstance(request, ChangeProfile)]
        payload = {
            "conversation": conversation,
            "number": turn.turn,
            "group": GROUP,
            "job": job.id,
            "worker": job.worker,
            "channel": self._database.key("changed"),
            "memory": turn.memory,
            "messages": [{"id": id_, "json": message} for id_, message in turn.messages.items()],
            "trace": turn.trace,
            "kept_traces": KEPT_TRACES,
            "changes": [_change(request) for _, request in changes],
            "profile": {field: value for r in profiles for field, value in profile_fields(r.values).items()},
            "posts": [
                as_record({"url": post.url, "body": post.body, "key": _digest(f"{conversation}-{turn.turn}-{n}")[:32]})
                for n, post in enumerate(posts)
            ],
        }
        keys = [self._key(conversation), *(self._key(conversation, part) for part in _PARTS[:3])]
        keys += [self._database.key("work"), self._database.key("outbox"), self._identities.key(turn.identity)]
        for name, request in changes:
            keys += [self._records.key(name, request.collection), self._records.key(name)]
        return await self._database.run("commit", keys, json.dumps(payload))

    async def transcript(self, conversation: str, start: str, end: str = "+", limit: int | None = None) -> list[str]:
        """Between two stream ids. One that begins with "(" is left out."""
        entries = await self._redis.xrange(self._key(conversation, "transcript"), start, end, limit)
        return [fields["json"] for _, fields in entries]

    async def traces(self, conversation: str) -> list[str]:
        return [fields["json"] for _, fields in await self._redis.xrange(self._key(conversation, "traces"))]

    async def erase(self, conversation: str) -> None:
        """Its records stay. The key that they are under goes with its memory, so nothing links them to it."""
        await self._redis.delete(self._key(conversation), *(self._key(conversation, part) for part in _PARTS))
        await self._redis.publish(self._database.key("changed"), conversation)

    def _key(self, conversation: str, *part: str) -> str:
        return self._database.key("conversation", conversation, *part)


def _change(request: Write | Erase) -> dict[str, object]:
    written = {"value": as_record(request.value), "limit": request.limit} if isinstance(request, Write) else {}
    return {
        "collection": request.collection,
        "key": request.key,
        "value": None,
        "limit": None,
    } | written


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
