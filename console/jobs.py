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
_SILENT_SECONDS = 15
_POLL_SECONDS = 0.05
_running: set[asyncio.Task[None]] = set()
Work = Callable[[AfterCase], Awaitable[tuple[str, dict[str, Any]]]]
"""It gives its result, and what to add to the job's `about`."""


class Job(BaseModel):
    id: str
    about: dict[str, Any]
    state: Literal["running", "done", "failed"] = "running"
    done: int = 0
    total: int
    heard: float = 0


class Jobs:
    def __init__(self, assistant: Assistant, kind: str) -> None:
        self._kind, self._assistant, self._redis = kind, assistant, assistant.database.redis
        self._jobs, self._results = assistant.database.key(kind), assistant.database.key(kind, "results")

    async def start(self, job: Job, work: Work) -> None:
        """Unless one with this id is there."""
        job.heard = time.time()
        if await self._redis.hsetnx(self._jobs, job.id, job.model_dump_json()):
            _running.add(task := asyncio.create_task(self._run(job, work)))
            task.add_done_callback(_running.discard)

    async def get(self, job_id: str) -> Job | None:
        return _read(stored) if (stored := await self._redis.hget(self._jobs, job_id)) else None

    async def wait_for(self, job_id: str, seconds: float) -> Job | None:
        """As it is once it has ended, or the time is up."""
        deadline = time.monotonic() + seconds
        while (job := await self.get(job_id)) and job.state == "running" and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(_POLL_SECONDS)
        return job

    async def all(self) -> list[Job]:
        return [*map(_read, await self._redis.hvals(self._jobs))]

    async def result(self, job_id: str) -> str | None:
        return await self._redis.hget(self._results, job_id)

    async def erase(self, job_id: str) -> bool:
        """One that is running stops."""
        async with self._redis.pipeline() as steps:
            return bool((await steps.hdel(self._jobs, job_id).hdel(self._results, job_id).execute())[0])

    async def _run(self, job: Job, work: Work) -> None:
        async def after_a_case(result: Result) -> None:
            job.done += 1
            # While visitors are about, it takes a tenth of the time.
            is_busy = time.monotonic() < self._assistant.worker.last_busy + 2
            await asyncio.sleep(min(9 * result.ms / 1000, 2) if is_busy else 0)

        async def report() -> None:
            if not await self._save(job):
                working.cancel()

        working = asyncio.ensure_future(work(after_a_case))
        reporting, result = asyncio.create_task(repeat(report, 0.5)), ""
        try:
            result, more = await working
            job.state, job.about = "done", job.about | more
        except Exception as error:
            log.error("A job among the %s failed: %s", self._kind, describe(error))
            job.state = "failed"
        finally:
            reporting.cancel()
        await self._save(job, result)

    async def _save(self, job: Job, result: str = "") -> bool:
        job.heard = time.time()
        return await self._assistant.database.run(
            "report", kind=self._kind, id=job.id, job=job.model_dump_json(), result=result
        )


def _read(stored: str) -> Job:
    job = Job.model_validate_json(stored)
    if job.state == "running" and job.heard < time.time() - _SILENT_SECONDS:
        job.state = "failed"  # its replica is gone
    return job
