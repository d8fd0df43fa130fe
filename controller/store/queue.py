"""A queue of jobs on a Redis stream. The worker that has an entry pending holds its lease."""

import asyncio
import logging
import os
import secrets
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from redis.exceptions import RedisError, ResponseError

from ..logs import describe
from .connection import Database

log = logging.getLogger(__name__)
GROUP = "workers"
LEASE_SECONDS = 3.0
"""A visitor waits this long for each replica that dies with their turn in hand."""
_RENEWALS_IN_A_LEASE = 6
_TAKEOVER_PAUSE_SECONDS = 0.5
_OUTAGE_PAUSE_SECONDS = 0.3
_WAIT_FOR_A_JOB_MS = 1000
_AT_A_TIME = 8
"""New jobs are taken a few at a time, so that a burst is shared between replicas."""
_NEW = ">"
_ALREADY_GIVEN = "0"
Entries = Sequence[tuple[str, Mapping[str, str]]]


@dataclass(frozen=True)
class Job:
    id: str
    worker: str
    payload: str


Handler = Callable[[Job], Awaitable[None]]


class Queue:
    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self._redis = database.redis
        self._name = name
        self._key = database.key(name)
        self._worker = f"{os.getpid()}-{secrets.token_hex(6)}"
        self._running: dict[asyncio.Task[None], Job] = {}
        self._next_takeover = 0.0

    async def serve(self, handle: Handler, at_once: int, drain_seconds: float = 0) -> None:
        """Runs until cancelled. The jobs in hand then have a while to finish, and the rest are left to other workers.

        A job that `handle` leaves unfinished is given out again when its lease ends.
        """
        renewing = asyncio.create_task(self._renew())
        try:
            await self._hand_out(handle, at_once)
        finally:
            if self._running:
                await asyncio.wait(self._running, timeout=drain_seconds)
            tasks = [renewing, *self._running]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=1)
            with suppress(RedisError):
                await self._database.run("leave", queue=self._name, worker=self._worker, lease=_lease_ms())

    async def take(self, count: int) -> list[Job]:
        """Jobs whose worker has gone silent, or else new ones. It waits up to a second for them."""
        return await self._take_over(count) or await self._read(_NEW, min(count, _AT_A_TIME))

    async def finish(self, job: Job) -> None:
        async with self._redis.pipeline() as steps:
            await steps.xack(self._key, GROUP, job.id).xdel(self._key, job.id).execute()

    async def _take_over(self, count: int) -> list[Job]:
        if time.monotonic() < self._next_takeover:
            return []
        claimed = await self._in_the_group(
            self._redis.xautoclaim(self._key, GROUP, self._worker, _lease_ms(), count=count)
        )
        entries = claimed[1] if claimed else []
        if len(entries) < count:  # otherwise there may be more
            self._next_takeover = time.monotonic() + _TAKEOVER_PAUSE_SECONDS
        return self._jobs(entries)

    async def _read(self, which: str, count: int | None = None) -> list[Job]:
        streams = await self._in_the_group(
            self._redis.xreadgroup(GROUP, self._worker, {self._key: which}, count, _WAIT_FOR_A_JOB_MS)
        )
        return self._jobs(streams[0][1]) if streams else []

    async def _in_the_group(self, command: Awaitable[list]) -> list | None:
        """The command's result, or None if the group of workers had first to be made."""
        try:
            return await command
        except ResponseError as error:
            if "NOGROUP" not in str(error):
                raise
        with suppress(ResponseError):  # another replica was quicker
            await self._redis.xgroup_create(self._key, GROUP, id="0", mkstream=True)
        return None

    def _jobs(self, entries: Entries) -> list[Job]:
        return [Job(entry, self._worker, fields["job"]) for entry, fields in entries if fields]

    async def _hand_out(self, handle: Handler, at_once: int) -> None:
        while True:
            if len(self._running) >= at_once:
                await asyncio.wait(self._running, return_when=asyncio.FIRST_COMPLETED)
                continue
            try:
                jobs = await self.take(at_once - len(self._running))
            except RedisError as error:
                log.error("Cannot take %s from Redis, and will keep trying: %s", self._name, error)
                jobs = await self._held_after_an_outage()
                log.info("Taking %s from Redis again.", self._name)
            for job in jobs:
                if job not in self._running.values():  # after a stall, a worker may take over its own job
                    task = asyncio.ensure_future(handle(job))
                    self._running[task] = job
                    task.add_done_callback(self._ended)

    async def _held_after_an_outage(self) -> list[Job]:
        """Waits for Redis. The jobs that the outage cut short are still this worker's, and can go on at once."""
        while True:
            await asyncio.sleep(_OUTAGE_PAUSE_SECONDS)
            with suppress(RedisError):
                return await self._read(_ALREADY_GIVEN)

    def _ended(self, task: asyncio.Task[None]) -> None:
        del self._running[task]
        if not task.cancelled() and (error := task.exception()):
            log.error("A job will be tried again, after %s.", describe(error))

    async def _renew(self) -> None:
        while True:
            held = dict(self._running)
            await asyncio.sleep(LEASE_SECONDS / _RENEWALS_IN_A_LEASE)
            slow = {task: job.id for task, job in held.items() if not task.done()}
            if not slow:
                continue
            with suppress(RedisError):
                jobs = list(slow.values())
                taken_over = await self._database.run("renew", queue=self._name, worker=self._worker, jobs=jobs)
                for task, job in slow.items():
                    if job in taken_over:
                        task.cancel()


def _lease_ms() -> int:
    return int(LEASE_SECONDS * 1000)
