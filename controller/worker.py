"""Takes a conversation's next turn, runs it through the dialogue manager, and commits it."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import replace

from pydantic import ValidationError
from redis.exceptions import RedisError

from ..language.values.masking import MASK
from . import clock, metrics
from .bot.bot import Bot
from .dialogue.manager import MOST_ATTEMPTS, DialogueManager, Outcome, apology
from .dialogue.rules.timing import wake_in
from .dialogue.state import Event
from .dialogue.trace import Trace
from .logs import TURN, describe
from .memory import Memory
from .messages import Pending, turn_messages
from .notifications import notifications_of
from .store.connection import Database
from .store.notes import notes_on_turn
from .store.queue import Job, Queue
from .store.records import StoredRecords
from .store.turns import Attempt, Commit, Turns

log = logging.getLogger(__name__)
turn_log = logging.getLogger("tertulia.turns")
DRAIN_SECONDS = 20
_LONGEST_TURN_SECONDS = 180
"""Each call has a deadline of its own. This is for whatever hangs in spite of them."""
_TURNS_AT_ONCE = 256
"""Most of them only wait for a remote answerer or the LLM."""


class Worker:
    def __init__(self, database: Database, manager: Callable[[], DialogueManager]) -> None:
        self._database = database
        self._manager = manager
        self._turns = Turns(database)
        self._queue = Queue(database, "work")
        self.last_busy = 0.0
        """When it last began a turn, by the monotonic clock."""

    async def serve(self) -> None:
        await self._queue.serve(self._take_turn, _TURNS_AT_ONCE, DRAIN_SECONDS)

    async def fire_timers(self) -> None:
        await self._turns.wake(Pending(kind="timer", time=clock.now()).model_dump_json())

    async def _take_turn(self, job: Job) -> None:
        while attempt := await self._turns.begin(job):
            self.last_busy = time.monotonic()
            TURN.set(f"{job.payload}/{attempt.turn}")
            metrics.STEP_SECONDS.labels("queue").observe(attempt.queued_ms / 1000)
            if attempt.number > 1:
                metrics.RETRIED.inc()
            trace, commit = await self._run(job, attempt)
            with metrics.STEP_SECONDS.labels("commit").time():
                result = await self._turns.commit(job, commit)
            if result == "committed":
                metrics.count_turn(trace)
                _log_turn(trace, attempt)
                return
            # After a failed guard the turn runs again, and its answerer sees the records as they now are.
            # After any other refusal, `begin` finds that there is nothing for this worker to do.
            metrics.REFUSED_COMMITS.labels(result).inc()
            turn_log.info("The commit was refused: %s.", result)

    async def _run(self, job: Job, attempt: Attempt) -> tuple[Trace, Commit]:
        error = f"It was begun {MOST_ATTEMPTS} times and never finished."
        if attempt.number <= MOST_ATTEMPTS:
            try:
                async with asyncio.timeout(_LONGEST_TURN_SECONDS):
                    return await self._answer(job, attempt)
            except RedisError:
                raise
            except Exception as fault:
                error = describe(fault)
        log.error("A turn ended with an apology: %s", error)
        return self._apologise(job, attempt, error)

    async def _answer(self, job: Job, attempt: Attempt) -> tuple[Trace, Commit]:
        pending = Pending.model_validate_json(attempt.event)
        memory = Memory.model_validate_json(attempt.memory)
        manager = self._manager()
        records = StoredRecords(self._database)
        shed = manager.bot.llm is not None and attempt.queued_turns > manager.bot.settings.limits.queue_without_llm
        if shed:
            manager = replace(manager, bot=replace(manager.bot, llm=None))
        event = Event(
            pending.kind, pending.time, pending.text, job.payload, attempt.turn, bool(attempt.staffed), pending.address
        )
        outcome = await manager.update(memory, event, records, journal=attempt.journal)
        records.raise_any_failure()
        outcome.trace.shed = shed
        notifications = notifications_of(outcome, job.payload, memory.handoff)
        posts = [post for notification in notifications for post in notification.posts(manager.bot.settings)]
        return ready_to_commit(manager.bot, job, pending, replace(outcome, requests=[*outcome.requests, *posts]))

    def _apologise(self, job: Job, attempt: Attempt, error: str) -> tuple[Trace, Commit]:
        """It does no work on the text, because that may be what fails."""
        bot = self._manager().bot
        try:
            pending = Pending.model_validate_json(attempt.event)
        except ValidationError:
            pending = Pending(time=clock.now())
        try:
            memory = Memory.model_validate_json(attempt.memory)
        except ValidationError:
            memory = Memory(language=bot.settings.languages[0])
        text = MASK if bot.sensitive_kinds else pending.text
        trace = Trace(turn=attempt.turn, kind=pending.kind, time=pending.time, text=text, error=error)
        return ready_to_commit(bot, job, pending, apology(memory, trace))


def ready_to_commit(bot: Bot, job: Job, pending: Pending, outcome: Outcome) -> tuple[Trace, Commit]:
    trace = outcome.trace
    trace.by = pending.by
    memory = outcome.memory
    messages = turn_messages(trace.turn, pending, outcome, clock.now())
    sets_a_timer = memory.handoff or not trace.error
    commit = Commit(
        turn=trace.turn,
        memory=memory.model_dump_json(),
        messages={message.id: message.model_dump_json() for message in messages},
        trace=trace.model_dump_json(),
        requests=outcome.requests,
        notes=notes_on_turn(job.payload, trace, _is_in_a_form(bot, memory)),
        wake_in=wake_in(bot, memory, pending.time) if sets_a_timer else None,
        handoff=None if memory.handoff == "leaving" else memory.handoff,
    )
    return trace, commit


def _is_in_a_form(bot: Bot, memory: Memory) -> bool:
    if not memory.tasks:
        return False
    task = memory.tasks[-1]
    return not task.paused and bot.is_a_form(task.path[-1])


def _log_turn(trace: Trace, attempt: Attempt) -> None:
    fields = {
        "decision": trace.decision,
        "answerer": trace.answerer,
        "llm_calls": len(trace.llm_calls),
        "ms": trace.ms,
        "attempt": attempt.number,
    }
    turn_log.info("Turn", extra={"fields": fields})
