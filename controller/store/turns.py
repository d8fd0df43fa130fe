"""The two ends of a turn in Redis: beginning an attempt, and the fenced commit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from ...answerers.requests import ChangeProfile, Request
from .connection import Database, paired
from .erasures import erasure_in
from .identities import profile_fields
from .journal import StoredJournal
from .packing import pack
from .queue import Job
from .records import for_script

KEPT_TRACES = 200
CommitResult = Literal["committed", "guard failed", "lease lost", "cursor moved"]


@dataclass(frozen=True)
class Attempt:
    memory: str
    turn: int
    event: str
    number: int
    """1, unless this turn was begun before and not committed."""
    queued_turns: int
    queued_ms: int
    staffed: int
    """How many members of staff are present."""
    journal: StoredJournal


@dataclass(frozen=True)
class Commit:
    turn: int
    memory: str
    messages: Mapping[str, str]
    """By id, in order."""
    trace: str
    requests: Sequence[tuple[str, Request]]
    notes: Mapping[str, Any] = field(default_factory=lambda: {"counts": {}, "terms": []})
    wake_in: float | None = None
    handoff: str | None = None


class Turns:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def begin(self, job: Job) -> Attempt | None:
        found = await self._database.run("begin", **lease_of(job))
        if not found:
            return None
        memory, turn, event, number, queued_turns, queued_ms, staffed, journal_entries = found
        journal = StoredJournal(self._database, job.payload, turn, paired(journal_entries))
        return Attempt(memory, turn, event, number, queued_turns, queued_ms, staffed, journal)

    async def commit(self, job: Job, turn: Commit) -> CommitResult:
        profile = {}
        for _, request in turn.requests:
            if isinstance(request, ChangeProfile):
                profile.update(profile_fields(request.values))
        return await self._database.run(
            "commit",
            pack(turn.trace),
            *map(pack, turn.messages.values()),
            **lease_of(job),
            turn=turn.turn,
            memory=turn.memory,
            messages=[*turn.messages],
            notes=turn.notes,
            wake_in=turn.wake_in,
            handoff=turn.handoff,
            kept_traces=KEPT_TRACES,
            profile=profile,
            **for_script(turn.requests, f"{job.payload}-{turn.turn}", job.payload),
            **erasure_in(turn.requests),
        )

    async def wake(self, event: str) -> None:
        """Gives this event to each conversation whose timer has run out."""
        while await self._database.run("wake", event=event):
            pass


def lease_of(job: Job) -> dict[str, Any]:
    """What a script needs to check a job's lease."""
    return {"conversation": job.payload, "job": job.id, "worker": job.worker}
