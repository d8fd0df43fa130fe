"""Posts on a real Redis, to a real server. Each try is made by hand, by a worker of its own, as after a restart."""

import json
import time
from datetime import UTC, datetime, timedelta

import pytest

from support.redises import stored_text
from tertulia.answerers.requests import Erase, EraseVisitor, Post, Write
from tertulia.controller.store import queue
from tertulia.controller.store.archive import export_to, import_from
from tertulia.controller.store.connection import Database
from tertulia.controller.store.erasures import erase
from tertulia.controller.store.given_up import GivenUpPosts
from tertulia.controller.store.outbox import Outbox
from tertulia.controller.store.queue import Queue
from tertulia.controller.store.records import StoredRecords


class Office:
    def __init__(self, database, service):
        self.database, self.service, self.urls = database, service, {}
        self.outbox, self.given_up = Outbox(database, self.urls.get, notify=None), GivenUpPosts(database)
        self.failing, self.taken = {}, []
        service.answer = self._answer

    def _answer(self, body):
        if status := self.failing.get(body["say"]):
            return status, {}
        self.taken.append(body["say"])
        return {}

    def requests(self, *texts):
        """The first word of each is its visitor."""
        return [("events", Post(self.service.url, {"say": text}, text.split()[0], ("c", text))) for text in texts]

    async def post(self, *texts):
        for request in self.requests(*texts):
            await StoredRecords(self.database).change([request])

    async def work(self):
        while await self.database.redis.xlen(self.database.key("posting")):
            for job in await Queue(self.database, "posting").take(8):
                await self.outbox.try_next(job)

    async def work_after_the_pause(self):
        paused = self.database.key("posting", "paused")
        for lane in await self.database.redis.zrange(paused, 0, -1):
            await self.database.redis.zadd(paused, {lane: 0})
        await self.outbox.queue_what_is_due()
        await self.work()

    async def listed(self):
        return (await self.given_up.read(await self.given_up.ids()))[::-1]


@pytest.fixture
async def office(redis_url, namespace, service):
    async with (database := Database(redis_url, namespace)).opened():
        yield Office(database, service)


async def test_a_failing_post_holds_up_its_own_visitor_alone(office, service):
    office.failing = {"ana attend": 503}
    await office.post("ana attend", "ana cancel", "bia attend", "bia cancel", "ana again")
    await office.work()
    assert office.taken == ["bia attend", "bia cancel"]
    assert await office.outbox.count() == 3

    office.failing = {}
    await office.work_after_the_pause()
    assert office.taken[2:] == ["ana attend", "ana cancel", "ana again"]
    assert len({headers["Idempotency-Key"] for headers in service.headers}) == 5
    assert await office.database.redis.keys(office.database.key("outbox*")) == []


async def test_a_worker_that_lost_its_lease_sends_nothing(office, monkeypatch):
    await office.post("ana attend", "ana cancel")
    worker = Queue(office.database, "posting")
    [stalled] = await worker.take(1) or await worker.take(1)
    monkeypatch.setattr(queue, "LEASE_SECONDS", 0)
    [successor] = await Queue(office.database, "posting").take(1)
    await office.outbox.try_next(stalled)
    assert office.taken == []
    await office.outbox.try_next(successor)
    await office.work()
    assert office.taken == ["ana attend", "ana cancel"]


async def test_given_up_posts_go_again_in_order_and_to_the_mended_address(office, service):
    office.failing = {"ana attend": 404, "ana cancel": 404, "bia attend": 400}
    await office.post("ana attend", "ana cancel", "bia attend", "bia cancel")
    await office.work()
    listed = {post.body["say"]: post for post in await office.listed()}
    assert {say: post.overtaken for say, post in listed.items()} == {
        "ana attend": False,
        "ana cancel": False,
        "bia attend": True,
    }

    office.failing, office.urls["events"] = {}, f"{service.url}/mended"
    for expected in (2, 0):
        assert await office.given_up.send_again(listed["ana cancel"].id, listed["ana attend"].id) == expected
    await office.work()
    assert office.taken == ["bia cancel", "ana attend", "ana cancel"]
    assert service.requests[-1].path == "/mended"
    assert await office.given_up.erase_before(datetime.now(UTC) + timedelta(1)) == 1
    assert await office.database.redis.keys(office.database.key("outbox*")) == []


async def test_posts_of_an_earlier_version_are_delivered_or_listed(office, service):
    now, office.failing = int(1000 * time.time()), {"old": 503, "ana attend": 503}
    for number, (say, queued) in enumerate({"old": 1, "ana attend": now, "ana cancel": now}.items()):
        post = {"url": service.url, "body": {"say": say, "email": say[:3]}, "key": f"key{number}"}
        job = {"job": json.dumps({"format": 1, "value": post})}
        await office.database.redis.xadd(office.database.key("outbox"), job, f"{queued}-{number}")
    await office.work_after_the_pause()
    office.failing = {}
    await office.work_after_the_pause()
    assert office.taken == ["ana attend", "ana cancel"]
    assert service.headers[-1]["Idempotency-Key"] == "key2"
    assert [(post.id, post.problem) for post in await office.listed()] == [("key0", "Its server answered 503.")]


async def test_an_export_carries_waiting_posts_in_order(office, tmp_path):
    office.failing = {"ana attend": 503}
    await office.post("ana attend", "ana cancel")
    await office.work()
    await export_to(office.database, tmp_path / "export")
    await import_from(office.database, tmp_path / "export", replace=True)
    office.failing = {}
    await office.work_after_the_pause()
    assert office.taken == ["ana attend", "ana cancel"]


@pytest.mark.parametrize(("status", "taken"), [(None, ["ana cancel"]), (503, [])])
async def test_erasure_drops_an_erased_record_s_post_and_tries_the_rest_once(office, redis_url, status, taken):
    office.failing = {"ana refused": 400, "ana attend": 503}
    await office.post("ana refused", "ana attend")
    await office.work()
    office.failing = {"ana cancel": status}
    erasure = [("events", Erase("c", "ana attend")), *office.requests("ana cancel"), ("", EraseVisitor({}, "ana"))]
    assert await erase(office.database, erasure)
    await office.work()
    assert office.taken == taken
    assert "ana " not in str(stored_text(redis_url, f"{office.database.prefix}*"))
    assert [post.body for post in await office.listed()] == [None] * (2 - len(taken))
    assert await office.given_up.send_again(*await office.given_up.ids()) == 0


async def test_an_operator_who_erases_a_record_erases_its_post(office):
    records = StoredRecords(office.database)
    await records.change([("events", Write("c", "ana attend", {})), *office.requests("ana attend", "ana next")])
    assert await records.erase("events", "c:ana attend")
    await office.work()
    assert office.taken == ["ana next"]


async def test_a_post_that_cannot_be_written_does_not_block_its_lane(office):
    await office.post("ana first")
    await StoredRecords(office.database).change([("events", Post(office.service.url, {"say": float("nan")}, "ana"))])
    await office.post("ana last")
    await office.work()
    assert office.taken == ["ana first", "ana last"]
    assert await office.given_up.count() == 1
