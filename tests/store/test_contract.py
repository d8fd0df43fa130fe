"""What the store promises, on a lone Redis and on a Cluster of three nodes."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from support.redises import Redises
from tertulia.answerers.requests import ChangeProfile, EraseVisitor, Post, Write
from tertulia.controller.bot.settings import Retention
from tertulia.controller.housekeeping import erase_expired
from tertulia.controller.store import queue
from tertulia.controller.store.archive import export_to, import_from
from tertulia.controller.store.connection import Database
from tertulia.controller.store.conversations import Conversations, Sender, UnknownConversationError, WrongTokenError
from tertulia.controller.store.erasures import erase
from tertulia.controller.store.identities import Identities
from tertulia.controller.store.limits import LimitError
from tertulia.controller.store.notices import Notices
from tertulia.controller.store.queue import Queue
from tertulia.controller.store.records import StoredRecords
from tertulia.controller.store.turns import Commit, Turns
from tertulia.faults import SetupError

TURN = Commit(1, "after", {"1-0": "{}"}, "{}", [])
ROOMY = dict.fromkeys(("messages_per_minute", "address_messages_per_minute", "unanswered_messages", "queued_turns"), 99)


@pytest.fixture(scope="module", params=["lone", "cluster"])
def url(request, tmp_path_factory, redis_url):
    if request.param == "lone":
        yield redis_url
        return
    with Redises(tmp_path_factory.mktemp("cluster")) as redises:
        yield redises.cluster()[0].url  # each test has a namespace of its own, so the other nodes hold most


@pytest.fixture
async def database(url, namespace):
    async with (database := Database(url, namespace)).opened():
        yield database


@pytest.fixture
def store(database):
    return Conversations(database)


@pytest.fixture
def turns(database):
    return Turns(database)


async def take(database):
    worker = Queue(database, "work")
    return (await worker.take(1) or await worker.take(1))[0]


@pytest.fixture
async def job(database, store):
    await Identities(database).recall("ana")
    conversation, _ = await store.create("before", "ana")
    await store.accept(conversation, "event")
    return await take(database)


async def test_a_turn_is_committed_once_with_all_that_it_asked_for(database, store, turns, job):
    requests = [Write("submissions", "a", {"n": 1}), Post("http://127.0.0.1/", {}), ChangeProfile({"name": "Ana"})]
    turn = replace(TURN, requests=[("form", request) for request in requests])
    assert [await turns.commit(job, turn) for _ in range(2)] == ["committed", "lease lost"]
    standing = await store.standing(job.payload)
    assert (standing.memory, standing.turn, standing.event) == ("after", 2, None)
    assert await StoredRecords(database).get("form", "submissions", "a") == {"n": 1}
    assert await database.redis.xlen(database.key("posting")) == 1
    assert (await Identities(database).recall("ana"))[1] == {"name": "Ana"}


async def test_a_conversation_has_one_job_at_a_time(database, store, turns, job):
    assert (await store.accept(job.payload, "second")).turn == 2
    assert await database.redis.xlen(database.key("work")) == 1
    await turns.commit(job, TURN)
    attempt = await turns.begin(await take(database))
    assert (attempt.turn, attempt.event, attempt.memory, attempt.number) == (2, "second", "after", 1)


async def test_a_worker_whose_job_was_taken_over_can_neither_begin_nor_commit(database, turns, job, monkeypatch):
    await turns.begin(job)
    monkeypatch.setattr(queue, "LEASE_SECONDS", 0)
    successor = await take(database)
    assert await turns.begin(job) is None and (await turns.begin(successor)).number == 2
    assert await turns.commit(job, TURN) == "lease lost"
    assert await turns.commit(successor, TURN) == "committed"


async def test_a_worker_that_leaves_hands_its_job_on_at_once(database, store):
    await store.accept((await store.create("memory"))[0], "event")
    begun = asyncio.Event()

    async def hang(job):
        begun.set()
        await asyncio.Future()

    serving = asyncio.create_task(Queue(database, "work").serve(hang, 1))
    await begun.wait()
    serving.cancel()
    await asyncio.wait([serving])
    assert len(await Queue(database, "work").take(1)) == 1


async def test_a_job_that_an_outage_cut_short_goes_on_before_its_lease_ends(redises, monkeypatch):
    monkeypatch.setattr(queue, "LEASE_SECONDS", 3600)
    redis, tries = redises.start("--appendfsync", "always"), asyncio.Queue()

    async def handle(job):
        tries.put_nowait(job)  # and it is left unfinished

    async with (database := Database(redis.url, "outage")).opened(), asyncio.timeout(30):
        store = Conversations(database)
        await store.accept((await store.create("memory"))[0], "event")
        serving = asyncio.create_task(Queue(database, "work").serve(handle, 2))
        first = await tries.get()
        redis.kill()
        await asyncio.to_thread(redis.start)
        assert await tries.get() == first
        serving.cancel()
        await asyncio.wait([serving])


async def test_a_turn_out_of_order_is_refused(turns, job):
    assert await turns.commit(job, replace(TURN, turn=2)) == "cursor moved"


async def test_a_turn_does_not_bring_back_an_erased_conversation(database, store, turns, job):
    assert await erase(database, [("", EraseVisitor({job.payload: 0}))])
    assert await turns.commit(job, TURN) != "committed" and await turns.begin(job) is None
    assert await database.redis.keys(f"*{job.payload}*") == []
    assert await database.redis.xlen(database.key("work")) == 0
    assert await StoredRecords(database).turns_taken("ana") == {}


async def test_a_failed_guard_stores_nothing(database, store, turns, job):
    writes = [("form", Write("submissions", "a", {})), ("events", Write("seats", "a", {}, limit=0))]
    assert await turns.commit(job, replace(TURN, requests=writes)) == "guard failed"
    assert (await store.standing(job.payload)).memory == "before"
    assert not await database.redis.keys(database.key("records*"))


async def test_a_commit_wakes_listeners(database, turns, job):
    relaying = asyncio.create_task((notices := Notices(database)).relay())
    with notices.listen(job.payload) as changed:
        await asyncio.wait_for(changed.wait(), 30)  # once on subscribing
        changed.clear()
        await turns.commit(job, TURN)
        assert await asyncio.wait_for(changed.wait(), 30)
    relaying.cancel()
    await asyncio.wait([relaying])


async def test_accepting_checks_the_token_and_knows_a_repeat(store):
    conversation, token = await store.create("memory")
    receipts = [await store.accept(conversation, "event", Sender("id", token=token)) for _ in range(2)]
    assert [(receipt.turn, receipt.repeated) for receipt in receipts] == [(1, False), (1, True)]
    with pytest.raises(WrongTokenError):
        await store.accept(conversation, "event", Sender("id", token=""))
    with pytest.raises(UnknownConversationError):
        await store.accept(f"{conversation}:inbox", "event")


@pytest.mark.parametrize("limit", ROOMY)
async def test_each_limit_refuses_a_new_message_but_not_a_repeated_one(store, limit):
    conversation, _ = await store.create("memory")
    limits = ROOMY | {limit: 1}
    await store.accept(conversation, "event", Sender("a", "192.0.2.1"), limits)
    with pytest.raises(LimitError) as refusal:
        await store.accept(conversation, "event", Sender("b", "192.0.2.1"), limits)
    assert refusal.value.limit == limit and 0 < refusal.value.seconds <= 60
    assert (await store.accept(conversation, "event", Sender("a", "192.0.2.1"), limits)).repeated


async def test_retention_erases_the_idle_and_spares_whoever_is_owed_a_reply(database, store, turns, job):
    (fresh, _), (owed, _) = await store.create("memory"), await store.create("memory")
    old = {"time": "2020-01-01T10:00:00-03:00"}
    writes = [Write("c", "old", old), Write("c", "seat", old | {"until": "2999-01-01"}), Write("c", "untimed", {})]
    await turns.commit(job, replace(TURN, requests=[("form", write) for write in writes]))
    await store.accept(owed, "event")
    await database.redis.zadd(database.key("active"), {job.payload: 0, owed: 0})
    await database.redis.zadd(database.key("identities"), {"ana": 0})

    assert await Identities(database).erase_idle(timedelta(1)) == 0  # a conversation of hers is still kept
    assert await store.erase_idle(timedelta(1)) == 1 and await Identities(database).erase_idle(timedelta(1)) == 1
    assert await database.redis.keys(f"*{job.payload}*") == [] == await database.redis.keys(database.key("ident*"))
    assert await store.standing(fresh) and await store.standing(owed)
    assert await StoredRecords(database).erase_before(datetime.now(UTC)) == 1
    assert sorted(await database.redis.hkeys(database.key("records", "form", "c"))) == ["seat", "untimed"]


async def test_traces_can_go_before_their_transcript(database, store, turns, job):
    await turns.commit(job, TURN)
    await store.accept(fresh := (await store.create("memory"))[0], "event")
    await turns.commit(await take(database), TURN)
    two_days_ago = 1000 * (datetime.now(UTC) - timedelta(2)).timestamp()
    older = {f"other{number}": two_days_ago - 1 for number in range(450)}  # more than two batches
    await database.redis.zadd(database.key("active"), {job.payload: two_days_ago, **older})

    await erase_expired(database, Retention())
    assert await store.traces(job.payload) == ["{}"]
    await erase_expired(database, Retention(trace_days=1))
    assert [await store.traces(each) for each in (job.payload, fresh)] == [[], ["{}"]]
    assert await store.transcript(job.payload, "-") == ["{}"]


async def test_an_export_moves_a_waiting_turn_to_another_namespace(url, namespace, database, job, tmp_path):
    await export_to(database, tmp_path / "all.jsonl")
    async with (other := Database(url, f"{namespace}-copy")).opened():
        await import_from(other, tmp_path / "all.jsonl", replace=False)
        assert (await Turns(other).begin(await take(other))).event == "event"


async def test_data_of_a_later_format_is_refused(url, namespace, database):
    await database.redis.set(database.key("format"), 99)
    with pytest.raises(SetupError, match="format 99"):
        async with Database(url, namespace).opened():
            pass
