"""Conversations in Redis. It stores JSON that others have made, and knows nothing of dialogue."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from .connection import FORMAT, Database, digest
from .limits import LimitError
from .packing import unpack
from .staff import Person

PARTS = ("inbox", "transcript", "traces", "client_ids", "rate", "journal", "ratings", "terms", "doubts")
_BATCH = 200


class UnknownConversationError(Exception):
    pass


class WrongTokenError(Exception):
    pass


class HeldError(Exception):
    """Another member of staff has the conversation. Its argument is their name."""


@dataclass(frozen=True)
class Standing:
    """Where a conversation stands: its memory, and the next turn with its event, if one waits."""

    memory: str
    turn: int
    event: str | None


@dataclass(frozen=True)
class Claim:
    """A member of staff takes a conversation, or gives it up. It is refused while another has it."""

    by: Person
    releases: bool


@dataclass(frozen=True)
class Sender:
    """What is known of a message's sender. What is None is not checked."""

    client_id: str | None = None
    address: str | None = None
    token: str | None = field(default=None, repr=False)
    claim: Claim | None = None


_TRUSTED = Sender()


@dataclass(frozen=True)
class Receipt:
    turn: int
    repeated: bool
    """Its `client_id` had been given this turn already."""
    next_turn: int
    memory: str


class Conversations:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._redis = database.redis

    async def create(
        self,
        memory: str,
        identity: str | None = None,
        address: str | None = None,
        per_minute: int = 0,
        alias: str | None = None,
        recipient: str | None = None,
        wake_in: float | None = None,
    ) -> tuple[str, str]:
        """Returns the new conversation's id and token. Only a hash of the token is stored.

        If a conversation has this alias already, it returns that one's id and an empty token.
        """
        conversation = secrets.token_hex(16)
        token = secrets.token_urlsafe(32)
        given: dict[str, Any] = {"format": FORMAT, "token": digest(token), "memory": memory, "identity": identity}
        if address:
            given["address"] = digest(address)
            given["conversations_per_minute"] = per_minute
        if alias:
            given["alias"] = digest(alias)
        if recipient:
            given["recipient"] = recipient
        if wake_in:
            given["wake_in"] = wake_in
        found = await self._database.run("create", replicated=True, conversation=conversation, **given)
        if isinstance(found, int):  # the milliseconds to wait
            raise LimitError("conversations_per_minute", found)
        return (found, "") if found else (conversation, token)

    async def authorize(self, conversation: str, token: str | None) -> None:
        """With None for a token, it only checks that the conversation exists."""
        stored = await self._redis.hget(self._key(conversation), "token") if conversation.isalnum() else None
        if stored is None:
            raise UnknownConversationError
        if token is not None and not secrets.compare_digest(stored, digest(token)):
            raise WrongTokenError

    async def accept(
        self, conversation: str, event: str, sender: Sender = _TRUSTED, limits: Mapping[str, int] | None = None
    ) -> Receipt:
        if not conversation.isalnum():
            raise UnknownConversationError
        checks = _checks(sender, limits)
        outcome, *found = await self._database.run(
            "accept", replicated=True, conversation=conversation, event=event, client_id=sender.client_id, **checks
        )
        if outcome == "gone":
            raise UnknownConversationError
        if outcome == "wrong token":
            raise WrongTokenError
        if outcome == "held":
            raise HeldError(*found)
        if outcome not in ("accepted", "repeated"):
            raise LimitError(outcome, *found)
        turn, next_turn, memory = found
        return Receipt(turn, repeated=outcome == "repeated", next_turn=next_turn, memory=memory)

    async def standing(self, conversation: str) -> Standing:
        done, memory = await self._redis.hmget(self._key(conversation), "done", "memory")
        if done is None:
            raise UnknownConversationError
        next_turn = int(done) + 1
        return Standing(memory, next_turn, await self.waiting_event(conversation, next_turn))

    async def waiting_event(self, conversation: str, turn: int) -> str | None:
        return await self._redis.hget(self._key(conversation, "inbox"), turn)

    async def transcript(self, conversation: str, start: str, end: str = "+", limit: int | None = None) -> list[str]:
        """The messages between two stream ids. An id that begins with "(" is itself left out."""
        entries = await self._redis.xrange(self._key(conversation, "transcript"), start, end, limit)
        return [unpack(fields) for _, fields in entries]

    async def traces(self, conversation: str, turn: int | None = None) -> list[str]:
        entries = await self._redis.xrange(self._key(conversation, "traces"), turn or "-", turn or "+")
        return [unpack(fields) for _, fields in entries]

    async def erase_idle(self, idle: timedelta) -> int:
        """Gives the number of conversations that were erased. One that is owed a reply is spared."""
        idle_ms = idle // timedelta(milliseconds=1)
        now_seconds, _ = await self._redis.time()
        latest = 1000 * now_seconds - idle_ms
        erased = 0
        spared = 0
        while batch := await self._redis.zrangebyscore(self._database.key("active"), "-inf", latest, spared, _BATCH):
            for conversation in batch:
                if await self._database.run("expire", conversation=conversation, parts=PARTS, idle=idle_ms):
                    erased += 1
                else:
                    spared += 1
        return erased

    async def erase_idle_traces(self, idle: timedelta) -> int:
        """Gives the number of conversations that had any."""
        idle_ms = idle // timedelta(milliseconds=1)
        erased = 0
        offset = 0
        while True:
            count, has_more = await self._database.run("untrace", idle=idle_ms, offset=offset, count=_BATCH)
            erased += count
            if not has_more:
                return erased
            offset += _BATCH

    def _key(self, conversation: str, *part: str) -> str:
        return self._database.key("conversation", conversation, *part)


def _checks(sender: Sender, limits: Mapping[str, int] | None) -> dict[str, Any]:
    """What accept.lua is to check before it stores an event."""
    checks: dict[str, Any] = {}
    if sender.address is not None:
        checks["address"] = digest(sender.address)
    if sender.token is not None:
        checks["token"] = digest(sender.token)
    if limits:
        checks["limits"] = limits
    if claim := sender.claim:
        checks["claim"] = {"id": claim.by.id, "releases": claim.releases, "is_admin": claim.by.role == "admin"}
    return checks
