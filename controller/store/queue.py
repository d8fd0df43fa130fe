"""A queue of jobs on a Redis stream. The worker that has an entry pending holds its lease."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from redis.exceptions import RedisError, ResponseError

from .connection import Database

log = logging.getLogger(__name__)
GROUP = "workers"
LEASE_SECONDS = 5.0


@dataclass(frozen=True)
class Job:
    id: str
    worker: str
    payload: str


class Queue:
    def __init__(self, database: Database, name: str) -> None:
        self._database, self._redis, self._key = database, database.redis, database.key(name)
        self._worker = secrets.token_hex(8)
        self._next_takeover = 0.0

    async def serve(self, handle: Callable[[Job], Awaitable[None]], at_once: int) -> None:
        """Until cancelled. A job that `handle` leaves unfinished is given out again when its lease ends."""
        running: set[asyncio.Task[None]] = set()
        failing = False
        try:
            while True:
                if len(running) >= at_once:
                    await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                    continue
                try:
                    jobs = await self.take(at_once - len(running))
                except RedisError as error:
                    if not failing:
                        log.error("Cannot take jobs from Redis, and will keep trying: %s", error)
                    failing = True
                    await asyncio.sleep(0.5)
                    continue
                failing = False
                for job in jobs:
                    running.add(task := asyncio.create_task(self._hold(job, handle)))
                    task.add_done_callback(running.discard)
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)

    async def take(self, count: int) -> list[Job]:
        """Jobs whose worker has gone silent, or else new ones. It waits up to a second for them."""
        entries = []
        try:
            if time.monotonic() >= self._next_takeover:
                idle = int(LEASE_SECONDS * 1000)
                entries = (await self._redis.xautoclaim(self._key, GROUP, self._worker, idle, count=count))[1]
                self._next_takeover = time.monotonic() + (len(entries) < count)
            if not entries:
                read = await self._redis.xreadgroup(GROUP, self._worker, {self._key: ">"}, count, block=1000)
                entries = read[0][1] if read else []
        except ResponseError as error:
            if "NOGROUP" not in str(error):
                raise
            await self._redis.xgroup_create(self._key, GROUP, id="0", mkstream=True)
        return [Job(entry, self._worker, fields["job"]) for entry, fields in entries if fields]

    async def finish(self, job: Job) -> None:
        async with self._redis.pipeline() as steps:
            await steps.xack(self._key, GROUP, job.id).xdel(self._key, job.id).execute()

    async def _hold(self, job: Job, handle: Callable[[Job], Awaitable[None]]) -> None:
        work = asyncio.ensure_future(handle(job))
        try:
            while not (await asyncio.wait([work], timeout=LEASE_SECONDS / 4))[0]:
                with suppress(RedisError):
                    if not await self._database.run("renew", [self._key], GROUP, job.worker, job.id):
                        return
            work.result()
        except Exception as error:
            log.error("A job failed with %s, and will be tried again.", type(error).__name__)
        finally:
            work.cancel()
