"""Long work that one replica does, and any replica can report on."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any, Literal

from pydantic import BaseModel

from ..controller.assistant import Assistant
from ..controller.housekeeping import repeat
from ..controller.logs import describe
from ..eval.benchmark import AfterCase
from ..eval.report import Result

log = logging.getLogger(__name__)
LONGEST_WAIT = 40
"""The seconds for which a request may wait for a job. Proxies often hang up after a minute."""
_REPORT_SECONDS = 0.5
_SILENT_SECONDS = 15
"""A running job that has not reported for this long has lost its replica."""
_LULL_SECONDS = 2
"""Visitors are taken to be about for this long after a turn."""
_REST_PER_SECOND_OF_WORK = 9
"""While visitors are about, a job rests between its cases, so that it takes a tenth of the time."""
_LONGEST_REST_SECONDS = 2
_POLL_SECONDS = 0.05
_running: set[asyncio.Task[None]] = set()
Work = Callable[[AfterCase], Awaitable[tuple[str, dict[str, Any]]]]
"""A job's work gives its result, and what to add to the job's `about`."""


class BackgroundJob(BaseModel):
    id: str
    about: dict[str, Any]
    state: Literal["running", "done", "failed"] = "running"
    done: int = 0
    total: int
    heard: float = 0


class BackgroundJobs:
    def __init__(self, assistant: Assistant, kind: str) -> None:
        self._kind = kind
        self._assistant = assistant
        self._redis = assistant.database.redis
        self._jobs = assistant.database.key(kind)
        self._results = assistant.database.key(kind, "results")

    async def start(self, job: BackgroundJob, work: Work) -> None:
        """Starts the job, unless one with its id is already stored."""
        job.heard = time.time()
        if await self._redis.hsetnx(self._jobs, job.id, job.model_dump_json()):
            task = asyncio.create_task(self._run(job, work))
            _running.add(task)
            task.add_done_callback(_running.discard)

    async def get(self, job_id: str) -> BackgroundJob | None:
        stored = await self._redis.hget(self._jobs, job_id)
        return _read(stored) if stored else None

    async def wait_for(self, job_id: str, seconds: float) -> BackgroundJob | None:
        """The job once it has ended, or as it stands when the time is up."""
        deadline = time.monotonic() + seconds
        while True:
            job = await self.get(job_id)
            if job is None or job.state != "running" or time.monotonic() >= deadline:
                return job
            await asyncio.sleep(_POLL_SECONDS)

    async def all(self) -> list[BackgroundJob]:
        return [*map(_read, await self._redis.hvals(self._jobs))]

    async def result(self, job_id: str) -> str | None:
        return await self._redis.hget(self._results, job_id)

    async def erase(self, job_id: str) -> bool:
        """Tells whether there was such a job. A running one stops at its next report."""
        async with self._redis.pipeline() as steps:
            steps.hdel(self._jobs, job_id)
            steps.hdel(self._results, job_id)
            erased, _ = await steps.execute()
        return bool(erased)

    async def _run(self, job: BackgroundJob, work: Work) -> None:
        async def after_a_case(result: Result) -> None:
            job.done += 1
            is_busy = time.monotonic() < self._assistant.worker.last_busy + _LULL_SECONDS
            rest = min(_REST_PER_SECOND_OF_WORK * result.ms / 1000, _LONGEST_REST_SECONDS)
            await asyncio.sleep(rest if is_busy else 0)

        async def report() -> None:
            if not await self._save(job):
                working.cancel()

        working = asyncio.ensure_future(work(after_a_case))
        reporting = asyncio.create_task(repeat(report, _REPORT_SECONDS))
        result = ""
        try:
            result, more = await working
            job.state = "done"
            job.about = job.about | more
        except Exception as error:
            log.error("A job among the %s failed: %s", self._kind, describe(error))
            job.state = "failed"
        finally:
            reporting.cancel()
        await self._save(job, result)

    async def _save(self, job: BackgroundJob, result: str = "") -> bool:
        job.heard = time.time()
        return await self._assistant.database.run(
            "report", kind=self._kind, id=job.id, job=job.model_dump_json(), result=result
        )


def _read(stored: str) -> BackgroundJob:
    job = BackgroundJob.model_validate_json(stored)
    if job.state == "running" and job.heard < time.time() - _SILENT_SECONDS:
        job.state = "failed"
    return job
