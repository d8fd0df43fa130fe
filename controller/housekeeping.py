"""Chores that every replica repeats. Each is safe to do twice, so no replica need lead."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta

from redis.exceptions import RedisError

from . import clock
from .bot.settings import Retention
from .logs import describe
from .store.connection import Database
from .store.conversations import Conversations
from .store.given_up import GivenUpPosts
from .store.identities import Identities
from .store.records import StoredRecords

log = logging.getLogger(__name__)


async def repeat(chore: Callable[[], Awaitable[object]], seconds: float) -> None:
    while True:
        try:
            with suppress(RedisError):  # the worker says so in the log
                await chore()
        except Exception as error:
            log.error("A chore failed, and will be tried again: %s", describe(error))
        await asyncio.sleep(seconds)


async def erase_expired(database: Database, retention: Retention) -> None:
    """This sweeps, and does not use Redis's expiry, so that a changed setting also holds for what is stored already."""
    erased = {}
    if days := retention.conversation_days:
        erased["conversations"] = await Conversations(database).erase_idle(timedelta(days))
    if days := retention.trace_days:
        erased["traces"] = await Conversations(database).erase_idle_traces(timedelta(days))
    if days := retention.identity_days:
        erased["identities"] = await Identities(database).erase_idle(timedelta(days))
    if days := retention.record_days:
        erased["records"] = await StoredRecords(database).erase_before(clock.now() - timedelta(days))
        erased["posts"] = await GivenUpPosts(database).erase_before(clock.now() - timedelta(days))
    if any(erased.values()):
        log.info("Erased what was past its retention.", extra={"fields": erased})
