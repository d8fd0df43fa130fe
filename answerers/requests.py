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

    Records that have `time` and `values` are exported to the operator. Retention counts from `time`, or from
    the date `until` if that is later."""

    collection: str
    key: str
    value: Mapping[str, Any]
    limit: int | None = None
    group_limits: Mapping[str, int] = field(default_factory=dict)
    """Each is a limit on those records of the collection that list this name among their `groups`."""


@dataclass(frozen=True)
class Expect:
    """Unless the stored record is one of `among`, nothing is committed and the turn runs again.

    None stands for having no record."""

    collection: str
    key: str
    among: Sequence[Mapping[str, Any] | None]


def record_key(visitor: str, conversation: str, turn: str) -> str:
    """The key of the record that a turn writes. A turn that runs again, even from an export, gets the same key."""
    return sha256(f"{visitor} {conversation} {turn}".encode()).hexdigest()[:24]


@dataclass(frozen=True)
class Erase:
    collection: str
    key: str
    answerer: str = ""
    """The owner of the record, if that is a form that this answerer called."""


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
    """A value of None erases its key from the profile."""

    def applied_to(self, profile: Mapping[str, Any]) -> dict[str, Any]:
        merged = {**profile, **self.values}
        return {key: value for key, value in merged.items() if value is not None}


@dataclass(frozen=True)
class EraseVisitor:
    """Erases conversations, with their posts. The one that asks loses its messages and traces, and goes on."""

    turns: Mapping[str, int]
    """The number of turns of each conversation. If one has had more since, nothing is committed."""
    visitor: str | None = None
    """The visitor whose posts are all erased."""
    identity: str | None = None
    """The signed identity whose profile is erased. `turns` must have all of its conversations."""


Request = Write | Expect | Erase | Post | ChangeProfile | EraseVisitor


class Records(Protocol):
    async def count(self, answerer: str, collection: str) -> int: ...

    async def get(self, answerer: str, collection: str, key: str) -> Mapping[str, Any] | None: ...

    async def all(self, answerer: str, collection: str) -> dict[str, Mapping[str, Any]]:
        """Every record of the collection, by its key."""
        ...

    async def under(self, answerer: str, key: str) -> dict[str, Mapping[str, Any]]:
        """The record with this key in each collection that has one."""
        ...

    async def collection_names(self, answerer: str) -> list[str]:
        """The names of the answerer's collections. Some of them may be empty by now."""
        ...

    async def present(self, answerer: str, collection: str, keys: Sequence[str]) -> list[str]:
        """The keys, among these, that have a record."""
        ...

    async def turns_taken(self, identity: str) -> dict[str, int]:
        """The number of turns in each conversation of a signed identity."""
        ...
