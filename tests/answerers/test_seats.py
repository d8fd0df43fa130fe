"""Seats, on the records of a rehearsal and on those in Redis."""

import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from support.bots import NOW
from support.tables import table_of
from tertulia.answerers.contract import Context
from tertulia.answerers.requests import Post, Write
from tertulia.answerers.reservations import MoveError
from tertulia.answerers.rows.box_office import TableBoxOffice
from tertulia.answerers.rows.seats import BookingLimits, Seats
from tertulia.answerers.settings import Submit
from tertulia.controller.dialogue.rehearsal import MemoryRecords
from tertulia.controller.store.archive import export_to, import_from
from tertulia.controller.store.connection import Database
from tertulia.controller.store.conversations import Conversations
from tertulia.controller.store.queue import Queue
from tertulia.controller.store.records import StoredRecords
from tertulia.controller.store.turns import Commit, Turns

HEADER = "title,date,time,capacity,status"
EARLY, LATE = "Night sky,2027-05-08,10:00,5,", "Night sky,2027-05-08,12:00,5,"
SUBMIT = Submit(url="http://127.0.0.1:9/seats")


class Venue:
    def __init__(self, records):
        self.records, self.limits, self.posts, self.turn = records, BookingLimits(), [], 0
        self.edit(EARLY, LATE)

    def edit(self, *rows):
        self.table = table_of(HEADER, *rows)

    def context(self, visitor="", email=None, address=None):
        self.turn += 1
        known = {"language": "en", "now": NOW, "conversation": "", "call": "", "records": self.records}
        profile = {"name": visitor.title(), "email": email or f"{visitor}@example.org"}
        return Context(visitor=visitor, turn=str(self.turn), profile=profile, address=address, **known)

    def seats(self, visitor="ana", **who):
        return Seats(self.table, "events", self.context(visitor, **who), SUBMIT, self.limits)

    @property
    def office(self):
        return TableBoxOffice([self.table], "events", SUBMIT, self.limits)

    async def reload(self, *rows):
        self.edit(*rows)
        for requests in await self.office.upkeep(self.context()):
            assert await self.commit(requests)

    async def commit(self, requests):
        is_done = await self.records.change([("events", request) for request in requests])
        self.posts += [request.body for request in requests if is_done and isinstance(request, Post)]
        return is_done

    async def book(self, visitor, row, count, **who):
        seats = self.seats(visitor, **who)
        assert await seats.obstacle(row, count) is None
        assert await self.commit(await seats.take(row, count))

    async def book_in_format_1(self, visitor, row):
        event_id = self.table.facts[row].id
        values = {"event": "Night sky", "date": "2027-05-08", "event_id": event_id, "email": f"{visitor}@example.org"}
        kept = {"time": NOW.isoformat(), "until": "2027-05-08"}
        seat = Write(f"attendance:{event_id}", visitor, kept | {"values": values})
        await self.commit([seat, Write("bookings", visitor, kept | {"events": [event_id]})])

    async def mine(self, visitor):
        return [(booking.row, booking.seats) for booking in await self.seats(visitor).everywhere()]

    async def left(self):
        return [await self.seats().left(row) for row in range(self.table.size)]


@pytest.fixture
async def database(redis_url, namespace):
    async with (database := Database(redis_url, namespace)).opened():
        yield database


@pytest.fixture(params=["memory", "redis"])
def venue(request, database):
    return Venue(MemoryRecords() if request.param == "memory" else StoredRecords(database))


async def test_a_booking_is_one_record_that_can_be_changed_cancelled_and_made_again(venue):
    await venue.commit(await venue.seats().take(1, 2, {"name": "Ana Lima", "diet": "vegan"}))
    await venue.book("ana", 1, 4)
    assert (await venue.mine("ana"), await venue.left(), await venue.seats().held(1)) == ([(1, 4)], [5, 1], 4)
    seats = venue.seats()
    cancellation = await seats.give_up(await seats.everywhere())
    assert [await venue.commit(cancellation) for _ in range(2)] == [True, False]
    assert await venue.records.under("events", "ana") == {}
    await venue.book("ana", 1, 1)
    sequences = [post["sequence"] for post in venue.posts]
    assert sequences == sorted({*sequences}) and len(sequences) == 4
    row = {"event": "Night sky", "date": "2027-05-08", "time": "12:00", "event_id": venue.table.facts[1].id}
    person = {"name": "Ana Lima", "email": "ana@example.org", "diet": "vegan"}
    assert venue.posts[2] == {"action": "cancel", "seats": 4, "sequence": sequences[2], **row, **person}


async def test_obstacles(venue):
    statuses = (f"{status},2027-05-08,10:00,,{status}" for status in ("sold_out", "postponed", "cancelled"))
    venue.edit(EARLY, LATE, "Old,2026-03-03,10:00,,", "Open,2026-03-04,10:00,,", *statuses)
    await venue.book("bia", 0, 5)
    await venue.book("bia", 1, 4)
    found = [await venue.seats().obstacle(row, 2) for row in range(7)]
    assert found == ["full", "too_few_left", "over", None, "sold_out", "postponed", "cancelled"]
    assert await venue.seats().obstacle(3, 7) == "too_many"


async def test_a_booking_can_shrink_in_a_row_that_is_overfull(venue):
    await venue.book("ana", 0, 5)
    venue.edit(EARLY.replace(",5,", ",2,sold_out"))
    await venue.book("ana", 0, 4)
    assert await venue.left() == [0] and not await venue.commit(await venue.seats().take(0, 5))


@pytest.mark.parametrize(
    ("first", "second"), [({"email": "a@example.org"}, {"email": "A@Example.org"}), ({"address": "a"},) * 2]
)
async def test_one_email_or_address_is_limited_where_there_is_a_capacity(venue, first, second):
    venue.limits = BookingLimits(per_email=3, per_address=3)
    venue.edit(EARLY, "Open,2027-05-08,10:00,,")
    racing = await venue.seats("bia", **second).take(0, 2)
    await venue.book("ana", 0, 2, **first)
    assert not await venue.commit(racing)
    assert await venue.seats("bia", **second).obstacle(0, 2) == "limit"
    await venue.book("bia", 0, 1, **second)
    await venue.book("caio", 0, 2)
    await venue.book("ana", 1, 6, **first)
    await venue.book("bia", 1, 6, **second)


async def test_the_writes_of_one_commit_count_together(venue):
    assert not await venue.commit([*await venue.seats("ana").take(0, 3), *await venue.seats("bia").take(0, 3)])
    assert await venue.left() == [5, 5]


async def test_fifty_parties_racing_for_twenty_seats_hold_twenty(database):
    venue, store, turns = Venue(StoredRecords(database)), Conversations(database), Turns(database)
    venue.edit(EARLY.replace(",5,", ",20,"))
    for _ in range(50):
        await store.accept((await store.create("memory"))[0], "event")
    queue, verdicts, all_have_read = Queue(database, "work"), [], asyncio.Barrier(50)

    async def race(job, size):
        requests = await venue.seats(job.payload).take(0, size)
        await all_have_read.wait()
        turn = Commit(1, "memory", {}, "{}", [("events", request) for request in requests])
        verdicts.append((await turns.commit(job, turn), size))

    jobs = []
    while len(jobs) < 50:
        jobs += await queue.take(50)
    await asyncio.gather(*(race(job, 1 + number % 4) for number, job in enumerate(jobs)))
    booked = [record["values"]["seats"] for record in (await venue.records.exportable("events")).values()]
    assert sum(booked) == sum(size for verdict, size in verdicts if verdict == "committed") == 20
    assert await database.redis.scard(database.key("outbox", "posts")) == len(booked)


async def test_seats_stay_with_their_showing_when_the_ids_change_places(venue):
    await venue.book("ana", 0, 2)
    venue.edit(LATE, EARLY)
    assert (await venue.mine("ana"), await venue.left()) == ([(1, 2)], [5, 3])
    await venue.book("bia", 0, 1)
    venue.edit(LATE.upper())
    assert (await venue.mine("ana"), await venue.mine("bia"), await venue.left()) == ([(None, 2)], [(0, 1)], [4])
    venue.edit(EARLY, LATE)
    assert await venue.left() == [3, 4]


async def test_replicas_with_two_versions_of_a_table_do_not_give_one_key_to_two_rows(venue):
    stale = await venue.seats("ana").take(0, 1)
    venue.edit(LATE, EARLY)
    await venue.book("bia", 0, 1)
    assert not await venue.commit(stale)


async def test_a_seat_of_format_1_counts_as_one_and_can_be_cancelled(venue):
    venue.limits = BookingLimits(per_email=2)
    await venue.book_in_format_1("ana", 1)
    await venue.book("bia", 1, 2)
    assert (await venue.mine("ana"), await venue.left()) == ([(1, 1)], [5, 2])
    assert await venue.seats("caio", email="ana@example.org").obstacle(1, 2) == "limit"
    [kept] = await venue.seats().kept()
    assert kept.description == "Your seat at Night sky, which would be cancelled"
    assert await venue.commit(kept.erasure) and await venue.records.under("events", "ana") == {}
    assert (venue.posts[-1]["action"], venue.posts[-1]["seats"]) == ("cancel", 1)


async def test_tables_with_no_days_and_the_same_ids_keep_their_seats_apart(venue):
    hotels, cafes = (table_of("title,capacity", "Central,3", name=name) for name in ("hotels", "cafes"))
    await venue.commit(await replace(venue.seats(), table=hotels).take(0, 3, {"date": "2027-01-02"}))
    venue.table = cafes
    assert (await venue.mine("ana"), await venue.left(), venue.posts[0]["date"]) == ([(None, 3)], [3], "2027-01-02")
    await venue.book("ana", 0, 1)
    assert len(await venue.seats().kept()) == 2


async def test_a_key_fits_in_a_path(venue):
    venue.edit(EARLY)
    venue.table = replace(venue.table, facts=[replace(venue.table.facts[0], id="AC/DC")])
    await venue.book("ana", 0, 1)
    assert "/" not in venue.posts[0]["event_id"] and await venue.mine("ana") == [(0, 1)]


async def test_seats_outlast_an_export_and_are_kept_until_their_day_is_past(database, redis_url, namespace, tmp_path):
    venue = Venue(StoredRecords(database))
    await venue.book("ana", 0, 2)
    await export_to(database, tmp_path / "all.jsonl")
    async with (copy := Database(redis_url, f"{namespace}-copy")).opened():
        await import_from(copy, tmp_path / "all.jsonl", replace=False)
        venue.records = StoredRecords(copy)
        venue.edit(LATE, EARLY)
        assert await venue.records.erase_before(NOW + timedelta(30)) == 0 and await venue.left() == [5, 3]
        assert await venue.records.erase_before(NOW + timedelta(500)) == 1 and await venue.left() == [5, 5]


async def test_a_reload_ties_seats_of_format_1_to_their_showing(venue):
    await venue.book_in_format_1("ana", 0)
    await venue.reload(EARLY, LATE)
    await venue.reload(LATE, EARLY)
    assert await venue.mine("ana") == [(1, 1)]


async def test_small_edits_add_up_over_reloads(venue):
    await venue.book("ana", 0, 1)
    for title in ("Night skye", "Nights skyes", "Knights skyes"):
        await venue.reload(EARLY.replace("Night sky", title))
    assert await venue.mine("ana") == [(0, 1)]


@pytest.mark.parametrize("between", [[EARLY, LATE], ["Owl walk,2027-05-08,10:00,5,"]])
async def test_a_showing_added_later_does_not_inherit_seats(venue, between):
    venue.edit(EARLY)
    await venue.book("ana", 0, 1)
    await venue.reload(*between)
    await venue.reload(LATE)
    assert (await venue.mine("ana"), await venue.left()) == ([(None, 1)], [5])
    await venue.reload(LATE, EARLY)
    assert await venue.mine("ana") == [(1, 1)]


async def test_an_orphan_moves_only_within_capacity_and_joins_its_visitors_booking(venue):
    venue.limits = BookingLimits(per_booking=3, per_email=3)
    for visitor, row, count in (("ana", 0, 2), ("ana", 1, 2), ("bia", 0, 3)):
        await venue.book(visitor, row, count)
    await venue.reload(LATE)
    ana, bia = sorted(await venue.office.orphans(venue.context()), key=lambda orphan: orphan.visitor)
    [late] = await venue.office.destinations(venue.context(), "night")
    assert (late.label, late.left) == ("Night sky, 2027-05-08, 12:00", 3)
    moves = [await venue.office.move(venue.context(), orphan, late.table, late.row) for orphan in (ana, bia)]
    assert [await venue.commit(move) for move in moves] == [True, False]
    assert (await venue.mine("ana"), await venue.mine("bia")) == ([(0, 4)], [(None, 3)])
    posted = [(post["action"], post["time"], post["seats"], post["email"]) for post in venue.posts[3:]]
    assert posted == [("cancel", "10:00", 2, "ana@example.org"), ("attend", "12:00", 4, "ana@example.org")]
    with pytest.raises(MoveError, match="too few seats"):
        await venue.office.move(venue.context(), bia, late.table, late.row)
    await venue.commit(bia.cancellation)
    await venue.reload(LATE)
    assert await venue.office.orphans(venue.context()) == [] and await venue.records.count("events", "rows") == 1


async def test_a_past_event_is_neither_released_nor_an_orphan(venue):
    await venue.book("ana", 0, 1)
    later = replace(venue.context("ana"), now=NOW + timedelta(500))
    assert await venue.office.held(later) == []
    venue.edit(LATE)
    assert await venue.office.orphans(later) == [] and len(await venue.office.held(venue.context("ana"))) == 1
