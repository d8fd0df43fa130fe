"""A queue of jobs on a Redis stream. The worker that has an entry pending holds its lease."""

import asyncio
import logging
import os
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from redis.exceptions import RedisError, ResponseError

from ..logs import describe
from .connection import Database

log = logging.getLogger(__name__)
GROUP = "workers"
LEASE_SECONDS = 5.0
_AT_A_TIME = 8
"""Of new jobs, so that a burst is shared between replicas."""


@dataclass(frozen=True)
class Job:
    id: str
    worker: str
    payload: str


class Queue:
    def __init__(self, database: Database, name: str) -> None:
        self._database, self._redis, self._name, self._key = database, database.redis, name, database.key(name)
        self._worker = f"{os.getpid()}-{secrets.token_hex(6)}"
        self._running: dict[asyncio.Task[None], Job] = {}
        self._next_takeover = 0.0

    async def serve(self, handle: Callable[[Job], Awaitable[None]], at_once: int, drain_seconds: float = 0) -> None:
        """Until cancelled. The jobs in hand then have a while to finish, and the rest are left to other workers.

        A job that `handle` leaves unfinished is given out again when its lease ends.
        """
        renewing = asyncio.create_task(self._renew())
        try:
            await self._hand_out(handle, at_once)
        finally:
            if self._running:
                await asyncio.wait(self._running, timeout=drain_seconds)
            for task in (tasks := [renewing, *self._running]):
                task.cancel()
            await asyncio.wait(tasks, timeout=1)
            with suppress(RedisError):
                await self._database.run("leave", queue=self._name, worker=self._worker, lease=_lease_ms())

    async def take(self, count: int) -> list[Job]:
        """Jobs whose worker has gone silent, or else new ones. It waits up to a second for them."""
        entries = []
        try:
            if time.monotonic() >= self._next_takeover:
                entries = (await self._redis.xautoclaim(self._key, GROUP, self._worker, _lease_ms(), count=count))[1]
                self._next_takeover = time.monotonic() + (len(entries) < count) / 2
            if not entries:
                read = await self._redis.xreadgroup(GROUP, self._worker, {self._key: ">"}, min(count, _AT_A_TIME), 1000)
                entries = read[0][1] if read else []
        except ResponseError as error:
            if "NOGROUP" not in str(error):
                raise
            with suppress(ResponseError):  # another replica was quicker
                await self._redis.xgroup_create(self._key, GROUP, id="0", mkstream=True)
        return [Job(entry, self._worker, fields["job"]) for entry, fields in entries if fields]

    async def finish(self, job: Job) -> None:
        async with self._redis.pipeline() as steps:
            await steps.xack(self._key, GROUP, job.id).xdel(self._key, job.id).execute()

    async def _hand_out(self, handle: Callable[[Job], Awaitable[None]], at_once: int) -> None:
        failing = False
        while True:
            if len(self._running) >= at_once:
                await asyncio.wait(self._running, return_when=asyncio.FIRST_COMPLETED)
                continue
            try:
                jobs = await self.take(at_once - len(self._running))
            except RedisError as error:
                if not failing:
                    log.error("Cannot take %s from Redis, and will keep trying: %s", self._name, error)
                failing = True
                await asyncio.sleep(0.3)
                continue
            if failing:
                log.info("Taking %s from Redis again.", self._name)
            failing = False
            # After a stall, a worker may take over its own job.
            for job in (job for job in jobs if job not in self._running.values()):
                self._running[task := asyncio.ensure_future(handle(job))] = job
                task.add_done_callback(self._ended)

    def _ended(self, task: asyncio.Task[None]) -> None:
        del self._running[task]
        if not task.cancelled() and (error := task.exception()):
            log.error("A job will be tried again, after %s.", describe(error))

    async def _renew(self) -> None:
        while True:
            held = dict(self._running)
            await asyncio.sleep(LEASE_SECONDS / 5)
            if slow := {task: job.id for task, job in held.items() if not task.done()}:
                with suppress(RedisError):
                    given = {"queue": self._name, "worker": self._worker, "jobs": [*slow.values()]}
                    taken_over = await self._database.run("renew", **given)
                    for task in (task for task, job in slow.items() if job in taken_over):
                        task.cancel()


def _lease_ms() -> int:
    return int(LEASE_SECONDS * 1000)
