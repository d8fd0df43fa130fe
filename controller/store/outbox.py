"""Sends what answerers asked to post, after the turn's commit and until it is taken."""

import asyncio
import json
import logging
import time

from ...clients.web import WebError, post_json
from .connection import Database
from .queue import Job, Queue

log = logging.getLogger(__name__)
_GIVE_UP_AFTER = 3 * 24 * 3600
_LONGEST_PAUSE = 300


class Outbox:
    def __init__(self, database: Database) -> None:
        self._queue = Queue(database, "outbox")

    async def serve(self) -> None:
        await self._queue.serve(self._send, at_once=2000)  # most are only waiting to be tried again

    async def _send(self, job: Job) -> None:
        post = json.loads(job.payload)["value"]
        queued = int(job.id.partition("-")[0]) / 1000
        pause = 1
        while True:
            try:
                await post_json(post["url"], post["body"], {"Idempotency-Key": post["key"]})
                break
            except WebError as error:
                if error.is_final or time.time() - queued > _GIVE_UP_AFTER:
                    log.error("Gave up posting a submission, which is still stored. %s", error)
                    break
                log.warning("A submission was not posted, and will be tried again in %d s. %s", pause, error)
            await asyncio.sleep(pause)
            pause = min(pause * 2, _LONGEST_PAUSE)
        await self._queue.finish(job)
