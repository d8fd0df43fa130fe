"""One step of a conversation about events."""

import asyncio
from dataclasses import dataclass, replace

from pydantic import BaseModel

from ...language import cues
from ...language.dates import ImpossibleDateError
from ...language.options import position_within
from ..contract import Call, Input, Reply, Step
from .event import Event
from .index import Programme
from .intents import Intent, read_intent
from .query import Query, asks_for_a_detail, asks_for_interests, is_off_subject, read_query, strange_words
from .search import search, search_or_widen
from .seats import Seats
from .wording import PAGE, Wording

_PICKS: dict[str, Intent] = {"yes": "attend", "unbook": "unbook", "about": "about"}


class Memory(BaseModel):
    query: Query = Query()
    shown: int = 0
    page: list[str] = []
    focus: str | None = None
    """The event being talked about."""
    booking: str | None = None
    """The event to book once the sign-up is done. The visitor may look at others meanwhile."""


@dataclass(frozen=True)
class Colleagues:
    signup: str | None
    explainer: str | None


class Dialogue:
    def __init__(
        self,
        programme: Programme,
        colleagues: Colleagues,
        seats: Seats,
        given: Input,
        memory: Memory,
        month_first: bool,
    ) -> None:
        self._programme, self._colleagues, self._seats = programme, colleagues, seats
        self._given, self._memory, self._month_first = given, memory, month_first
        self._wording = Wording(given.language, given.now.date())

    async def respond(self) -> Step:
        given, memory = self._given, self._memory
        if given.returned:
            return await (self._explained if given.returned_by == self._colleagues.explainer else self._signed_up)(
                given.returned
            )
        if given.picked == "no":
            memory.booking = None if memory.booking == memory.focus else memory.booking
            return self._plain("not_booked")
        if given.picked == "more" or (memory.shown and not memory.focus and cues.asks_for_more(given.typed)):
            return await self._list()
        if given.picked:
            memory.focus = given.picked.removeprefix("event:") if given.picked not in _PICKS else memory.focus
            return await self._act(_PICKS.get(given.picked))

        intent = read_intent(given.typed)
        if (position := position_within(given.typed, len(memory.page))) is not None:
            memory.focus = memory.page[position]
            return await self._act(intent)
        try:
            query = self._read()
        except ImpossibleDateError as error:
            return self._plain("impossible_date", date=error)
        # "Confirm the address" and "cancel my newsletter" are not about a seat.
        if intent in ("attend", "unbook") and strange_words(given.text, query, self._programme, self._wording.today):
            intent = "withdraw" if intent == "unbook" else None
        if intent in ("mine", "unbook", "withdraw") or (intent == "calendar" and not memory.focus and query == Query()):
            return await self._among_mine(intent, query)
        if (
            query == Query()
            and memory.focus
            and (intent or asks_for_a_detail(given.text) or (given.follows_up and cues.leans_on_history(given.typed)))
        ):
            return await self._act(intent)
        if not intent and is_off_subject(given.text, query, self._programme, self._wording.today):
            return replace(self._plain("not_understood"), cannot_answer=True)
        return await self._search(query, intent)

    def _read(self) -> Query:
        given = self._given
        query = read_query(given.text, self._programme, self._wording.today, self._month_first)
        interests = given.profile.get("interests")
        if interests and not query.subjects and asks_for_interests(given.text):
            listed = interests if isinstance(interests, list) else str(interests).replace(" and ", ",").split(",")
            return query.refined_by(Query(subjects=tuple(str(each).strip() for each in listed[:10])))
        return query

    async def _search(self, query: Query, intent: Intent | None) -> Step:
        given, memory = self._given, self._memory
        starts_afresh = cues.is_request(given.typed) and not cues.leans_on_history(given.typed)
        refines = (given.follows_up and not starts_afresh) or (intent is not None and query == Query())
        memory.query, memory.shown = memory.query.refined_by(query) if refines else query, 0
        listing = await self._list()
        if not memory.focus:
            which = [Reply(text=self._wording.say("which"))] if intent and listing.replies[0].cards else []
            return replace(listing, replies=[*which, *listing.replies])
        # A seat is taken unseen only for an event that was named, and not for whatever a date turned up.
        if intent and (intent != "attend" or query.subjects):
            return await self._act(intent)
        return await self._show(self._wording.say("found_one", criteria=self._wording.criteria(memory.query)))

    async def _list(self) -> Step:
        """The next page of the search. If one event alone fits, it becomes the focus."""
        memory, wording, asked = self._memory, self._wording, self._memory.query
        query, rows = await asyncio.to_thread(search_or_widen, self._programme, asked, wording.today)
        page = [self._programme.events[row] for row in rows[memory.shown : memory.shown + PAGE].tolist()]
        memory.focus = page[0].id if page and len(rows) == 1 and query == asked else None
        if not page:
            return self._plain("no_more" if len(rows) else "none", criteria=wording.criteria(asked))
        if query != asked:
            heading = wording.say("nearest", criteria=wording.criteria(asked), wider=wording.criteria(query))
            if not query.subjects:  # or the next refinement would fail on it too
                memory.query = asked.model_copy(update={"subjects": ()})
        else:
            heading = wording.say(
                "found_more" if memory.shown else "found", count=len(rows), criteria=wording.criteria(query)
            )
        memory.shown, memory.page = memory.shown + len(page), [event.id for event in page]
        return Step([wording.listing(heading, page, has_more=memory.shown < len(rows))])

    async def _among_mine(self, intent: Intent | None, query: Query) -> Step:
        memory, programme = self._memory, self._programme
        mine = [programme.by_id[event] for event in await self._seats.mine() if event in programme.by_id]
        if not mine:
            return self._plain("no_bookings")
        meant = [event for event in mine if event.id == memory.focus] or mine
        if query != Query():
            rows = await asyncio.to_thread(search, programme, query, self._wording.today)
            meant = [event for event in (programme.events[row] for row in rows.tolist()) if event in mine]
        if intent != "mine" and len(meant) == 1:
            memory.focus = meant[0].id
            return await self._act(intent)
        memory.focus, memory.shown, memory.page = (
            mine[0].id if len(mine) == 1 else None,
            0,
            [event.id for event in mine],
        )
        return Step([self._wording.listing(self._wording.say("mine" if intent == "mine" else "which_of_mine"), mine)])

    async def _act(self, intent: Intent | None) -> Step:
        event = self._programme.by_id.get(self._memory.focus or "")
        if event is None:
            return self._plain("gone")
        if intent == "attend":
            return await self._book(event)
        if intent == "unbook" and event.id in await self._seats.mine():
            step = self._plain("unbooked", title=event.text("title", self._given.language))
            return replace(step, requests=await self._seats.give_up(event))
        if intent == "calendar":
            return Step([self._wording.with_calendar(event, "calendar")])
        if intent == "about" and self._colleagues.explainer:
            subject = (event.text(field, self._given.language) for field in ("title", "topic", "description"))
            return Step(call=Call(self._colleagues.explainer, ". ".join(filter(None, subject))))
        return await self._show()

    async def _show(self, heading: str = "") -> Step:
        event = self._programme.by_id[self._memory.focus or ""]
        can_explain = self._colleagues.explainer is not None and not self._given.returned
        return Step([self._wording.details(heading, event, await self._seats.obstacle(event), can_explain)])

    async def _explained(self, explanation: Step) -> Step:
        # Its options would come back to this answerer, which could not serve them.
        relayed = (
            [] if explanation.cannot_answer else [r.model_copy(update={"options": ()}) for r in explanation.replies]
        )
        return Step([*relayed, *(await self._show()).replies])

    async def _book(self, event: Event) -> Step:
        if obstacle := await self._seats.obstacle(event):
            return Step([self._wording.details("", event, obstacle, can_explain=False)])
        if self._colleagues.signup and not self._seats.holder and not self._given.returned:
            self._memory.booking = event.id
            step = self._plain("sign_up_first", title=event.text("title", self._given.language))
            return replace(step, call=Call(self._colleagues.signup))
        self._memory.focus = event.id
        return Step([self._wording.with_calendar(event, "booked")], requests=await self._seats.take(event))

    async def _signed_up(self, signup: Step) -> Step:
        if signup.question:
            return Step(signup.replies, question=signup.question, lead=signup.lead)
        wanted, self._memory.booking = self._memory.booking, None
        if not wanted:
            return Step(signup.replies)
        event = self._programme.by_id.get(wanted)
        if signup.cancelled or signup.cannot_answer:
            step = self._plain("not_booked")
        else:
            step = await self._book(event) if event else self._plain("gone")
        return replace(step, replies=[*signup.replies, *step.replies])

    def _plain(self, phrase: str, **values: object) -> Step:
        return Step([Reply(text=self._wording.say(phrase, **values))])
