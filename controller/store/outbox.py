"""Sends what answerers asked to post, after the turn's commit and until it is taken.

A lane is one visitor's posts. It has one job at a time, which keeps them in order. While its first post
waits to be tried again, the lane is paused in Redis, and so takes nothing from the others.
"""

import json
import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from ...answerers.requests import Post
from ...clients.web import UnusableError, WebError, post_json
from ..logs import describe
from .connection import Database, paired
from .posts import STAFF, for_outbox
from .queue import Job, Queue

log = logging.getLogger(__name__)
_GIVE_UP_AFTER_MS = 3 * 24 * 3600 * 1000
_LONGEST_PAUSE = 300
_AT_ONCE = 500
_BATCH = 100
Notify = Callable[[str, Mapping[str, Any]], Awaitable[None]]


class Outbox:
    def __init__(self, database: Database, submit_url: Callable[[str], str | None], notify: Notify) -> None:
        """`submit_url` gives an answerer's present URL, which its operator may have mended since a post was made."""
        self._database = database
        self._submit_url = submit_url
        self._notify = notify

    async def serve(self) -> None:
        await Queue(self._database, "posting").serve(self.try_next, _AT_ONCE, drain_seconds=2)

    async def queue_what_is_due(self) -> None:
        await self._adopt_older_posts()
        while await self._database.run("resume_lanes"):
            pass

    async def count(self) -> int:
        """How many posts are still being tried."""
        async with self._database.redis.pipeline() as steps:
            steps.scard(self._database.key("outbox", "posts"))
            steps.zcard(self._database.key("outbox", "given_up"))
            stored, given_up = await steps.execute()
        return stored - given_up

    async def try_next(self, job: Job) -> None:
        lease: dict[str, Any] = {"lane": job.payload, "job": job.id, "worker": job.worker}
        found = await self._database.run("next_post", **lease)
        if not found:
            return
        key, age_ms, fields = found
        post = paired(fields)
        try:
            if post["answerer"] == STAFF:
                await self._notify(post["url"], json.loads(post["body"]))
            else:
                await _send(self._submit_url(post["answerer"]) or post["url"], post["body"], key)
            outcome = {}
        except WebError as error:
            outcome = _after_failure(error, post, age_ms)
        await self._database.run("posted", **lease, id=key, **outcome)

    async def _adopt_older_posts(self) -> None:
        """Earlier versions queued posts in one stream, and a replica that is not upgraded yet still does."""
        while entries := await self._database.redis.xrange(self._database.key("outbox"), count=_BATCH):
            posts = []
            for entry, fields in entries:
                old = json.loads(fields["job"])["value"]
                # They name no visitor, and the e-mail address is the nearest thing to one.
                post = Post(old["url"], old["body"], visitor=str(old["body"].get("email", "")))
                posts.append(for_outbox(post, old["key"], answerer="") | {"entry": entry})
            await self._database.run("adopt_posts", posts=posts)


async def _send(url: str, body: str, key: str) -> None:
    try:
        await post_json(url, json.loads(body), {"Idempotency-Key": key})
    except ValueError as error:  # left to the queue, it would be tried for ever, and hold up its lane
        raise UnusableError(f"It cannot be written as a request: {describe(error)}.") from None


def _after_failure(error: WebError, post: Mapping[str, str], age_ms: int) -> dict[str, Any]:
    outcome: dict[str, Any] = {"problem": str(error)}
    if not error.is_final and age_ms <= _GIVE_UP_AFTER_MS:
        outcome["pause"] = min(2 ** int(post.get("tries", 0)), _LONGEST_PAUSE)
    if "erased" in post:
        log.error("Gave up a post whose visitor was erased, and erased its values. %s", error)
    elif "pause" in outcome:
        log.warning("A post was not taken, and will be tried again in %d s. %s", outcome["pause"], error)
    else:
        log.error("Gave up a post. %s Send it again from the console's Outbox.", error)
    return outcome
