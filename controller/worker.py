"""Takes a conversation's next turn, runs it through the dialogue manager, and commits it."""

import logging
from collections.abc import Callable

from . import clock
from .dialogue.manager import DialogueManager
from .dialogue.memory import Memory
from .dialogue.state import Event
from .messages import Pending, turn_messages
from .store.connection import Database
from .store.conversations import Commit, Conversations, UnknownConversationError
from .store.queue import Job, Queue
from .store.records import StoredRecords

log = logging.getLogger(__name__)
_TRIES = 3


class Worker:
    def __init__(self, database: Database, manager: Callable[[], DialogueManager]) -> None:
        self._store, self._queue, self._manager = Conversations(database), Queue(database, "work"), manager
        self._records = StoredRecords(database)

    async def serve(self) -> None:
        await self._queue.serve(self._take_turn, at_once=16)

    async def _take_turn(self, job: Job) -> None:
        # When a guard fails, the turn runs again and its answerer sees the records as they now are.
        for _ in range(_TRIES):
            try:
                standing = await self._store.standing(job.payload)
            except UnknownConversationError:
                standing = None
            if standing is None or standing.event is None:
                await self._queue.finish(job)
                return
            pending = Pending.model_validate_json(standing.event)
            event = Event(pending.kind, pending.time, pending.text, job.payload, standing.turn)
            memory = Memory.model_validate_json(standing.memory)
            outcome = await self._manager().update(memory, event, self._records)
            messages = turn_messages(standing.turn, pending, outcome, clock.now())
            commit = Commit(
                standing.turn,
                outcome.memory.model_dump_json(),
                {message.id: message.model_dump_json() for message in messages},
                outcome.trace.model_dump_json(),
                outcome.requests,
                memory.identity or "",
            )
            if await self._store.commit(job, commit) != "guard failed":
                return
        log.warning("A turn's guard failed %d times. It will be tried again.", _TRIES)
