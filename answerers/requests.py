"""The changes that a step may ask the controller to commit, and the read-only view of the records that result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Protocol

SUBMISSIONS = "submissions"
"""The collection in which a form keeps its records, and a booking finds them."""


@dataclass(frozen=True)
class Write:
    """Stores a record inside the turn's commit. If it would take the collection past `limit`, nothing
    is committed and the turn runs again. A record counts as its `weight`, or as one, and may always get lighter.

    Those with `time` and `values` are exported to the operator. Retention counts from `time`, or from the date
    `until` if that is later."""

    collection: str
    key: str
    value: Mapping[str, Any]
    limit: int | None = None
    group_limits: Mapping[str, int] = field(default_factory=dict)
    """Each is a limit on those records of the collection that list this name among their `groups`."""


@dataclass(frozen=True)
class Expect:
    """Unless the record is one of these, nothing is committed and the turn runs again. None is no record."""

    collection: str
    key: str
    among: Sequence[Mapping[str, Any] | None]


def record_key(visitor: str, conversation: str, turn: str) -> str:
    """For a turn's own record. It is the same if the turn runs again, as it may from an export taken while it ran."""
    return sha256(f"{visitor} {conversation} {turn}".encode()).hexdigest()[:24]


@dataclass(frozen=True)
class Erase:
    collection: str
    key: str
    answerer: str = ""
    """Whose record it is, if it is that of a form that this one called."""


@dataclass(frozen=True)
class Post:
    """Sent after the commit, with retries and an `Idempotency-Key`."""

    url: str
    body: Mapping[str, Any]
    visitor: str = ""
    """One visitor's posts arrive in order, and are erased with the visitor."""
    record: tuple[str, str] | None = None
    """The collection and key of the record that it is a copy of. It is not sent once that is erased on request."""


@dataclass(frozen=True)
class ChangeProfile:
    values: Mapping[str, Any]
    """None erases one."""

    def applied_to(self, profile: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in {**profile, **self.values}.items() if value is not None}


@dataclass(frozen=True)
class EraseVisitor:
    """Erases conversations, with their posts. The one that asks loses its messages and traces, and goes on."""

    turns: Mapping[str, int]
    """How many each conversation has had. If one has had more since, nothing is committed."""
    visitor: str | None = None
    """All of whose posts go."""
    identity: str | None = None
    """Whose profile goes. `turns` must have all of its conversations."""


Request = Write | Expect | Erase | Post | ChangeProfile | EraseVisitor


class Records(Protocol):
    async def count(self, answerer: str, collection: str) -> int: ...

    async def get(self, answerer: str, collection: str, key: str) -> Mapping[str, Any] | None: ...

    async def all(self, answerer: str, collection: str) -> dict[str, Mapping[str, Any]]:
        """By key."""
        ...

    async def under(self, answerer: str, key: str) -> dict[str, Mapping[str, Any]]:
        """The record with this key in each collection that has one."""
        ...

    async def collection_names(self, answerer: str) -> list[str]:
        """Some may be empty by now."""
        ...

    async def present(self, answerer: str, collection: str, keys: Sequence[str]) -> list[str]:
        """Those of the keys that have a record."""
        ...

    async def turns_taken(self, identity: str) -> dict[str, int]:
        """In each conversation of a signed identity."""
        ...
