"""The staff, and what each of them changed. Only the hashes of their tokens are stored."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from .connection import Database, digest

Role = Literal["agent", "editor", "admin"]
"""Each role may do all that the roles before it may."""
KEPT_CHANGES = 1000


class Person(BaseModel, frozen=True):
    id: str
    name: str
    role: Role


OPERATOR = Person(id="operator", name="Operator", role="admin")
"""Whoever has the operator's token."""


class StaffMember(Person, frozen=True):
    time: datetime


class Holder(BaseModel):
    """Who has taken a conversation."""

    id: str
    name: str


class StaffChange(BaseModel):
    time: datetime
    by: str
    did: str


class Staff:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._redis = database.redis
        self._members = database.key("staff")
        self._changes = database.key("staff", "changes")

    async def add(self, name: str, role: Role, time: datetime) -> tuple[StaffMember, str]:
        token = f"ts-{secrets.token_urlsafe(32)}"
        member = StaffMember(id=digest(token), name=name, role=role, time=time)
        await self._database.replicated("HSET", self._members, member.id, member.model_dump_json())
        return member, token

    async def all(self) -> list[StaffMember]:
        members = map(StaffMember.model_validate_json, await self._redis.hvals(self._members))
        return sorted(members, key=lambda member: member.time)

    async def with_token(self, token: str) -> StaffMember | None:
        """The member is read from Redis for each request, so that a revocation holds at once on every replica."""
        stored = await self._redis.hget(self._members, digest(token))
        return StaffMember.model_validate_json(stored) if stored else None

    async def revoke(self, member_id: str) -> bool:
        return bool(await self._database.replicated("HDEL", self._members, member_id))

    async def holders(self, conversations: Sequence[str]) -> list[Holder | None]:
        found = await self._database.run("holders", conversations=conversations)
        return [Holder(id=each[0], name=each[1]) if each else None for each in found]

    async def record(self, change: StaffChange) -> None:
        await self._redis.xadd(self._changes, change.model_dump(mode="json"), maxlen=KEPT_CHANGES, approximate=False)

    async def changes(self) -> list[StaffChange]:
        """Newest first."""
        return [StaffChange.model_validate(entry) for _, entry in await self._redis.xrevrange(self._changes)]
