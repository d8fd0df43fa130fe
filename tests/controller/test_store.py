"""The guards of a commit, on a real Redis."""

import json
import secrets
from dataclasses import replace

import pytest

from tertulia.answerers.contract import Write
from tertulia.controller.store import queue
from tertulia.controller.store.connection import Database
from tertulia.controller.store.conversations import Commit, Conversations
from tertulia.controller.store.queue import Queue
from tertulia.faults import SetupError

TURN = Commit(1, "after", {"1-0": "{}"}, "{}", [])


@pytest.fixture
async def database(redis_url):
    database = Database(redis_url, secrets.token_hex(4))
    async with database.redis:
        yield database


async def take(database):
    worker = Queue(database, "work")
    return (await worker.take(1) or await worker.take(1))[0]


@pytest.fixture
async def job(database):
    store = Conversations(database)
    conversation, _ = await store.create("before")
    await store.accept(conversation, "event", None, None)
    return await take(database)


async def test_a_turn_is_committed_once(database, job):
    store = Conversations(database)
    assert [await store.commit(job, TURN) for _ in range(2)] == ["committed", "lease lost"]
    standing = await store.standing(job.payload)
    assert (standing.memory, standing.turn, standing.event) == ("after", 2, None)


async def test_a_worker_whose_job_was_taken_over_cannot_commit(database, job, monkeypatch):
    monkeypatch.setattr(queue, "LEASE_SECONDS", 0)
    successor = await take(database)
    assert await Conversations(database).commit(job, TURN) == "lease lost"
    assert await Conversations(database).commit(successor, TURN) == "committed"


async def test_a_turn_out_of_order_is_refused(database, job):
    assert await Conversations(database).commit(job, replace(TURN, turn=2)) == "cursor moved"


async def test_a_turn_does_not_bring_back_an_erased_conversation(database, job):
    await Conversations(database).erase(job.payload)
    assert await Conversations(database).commit(job, TURN) != "committed"
    assert await database.redis.keys(f"*{job.payload}*") == []


async def test_a_failed_guard_stores_nothing(database, job):
    store = Conversations(database)
    writes = [("form", Write("submissions", "a", {})), ("events", Write("seats", "a", {}, limit=0))]
    assert await store.commit(job, replace(TURN, requests=writes)) == "guard failed"
    assert (await store.standing(job.payload)).memory == "before" and not await database.redis.keys(
        database.key("records*")
    )


async def test_data_of_a_later_format_is_refused(database):
    await database.redis.set(database.key("format"), json.dumps(99))
    with pytest.raises(SetupError, match="format 99"):
        await database.check()
