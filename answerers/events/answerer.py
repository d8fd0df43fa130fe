import asyncio
import re
from dataclasses import replace

from pydantic import BaseModel, Field

from ...faults import SetupError, suggest
from ...language import cues
from ...language.dates import ImpossibleDateError
from ...language.text import plain
from ..contract import Call, Input, Offer, Reply, State, Step, Write
from ..settings import Settings, Setup, Words
from .event import Event
from .examples import examples_for
from .reading import read_events
from .search import Programme, Query
from .wording import PAGE, Wording

_ATTEND = re.compile(
    r"\b(confirm\w*|book|reserv\w+|register|(sign|count) me|rsvp|(to|ll|will) (attend|go|come|join)|"
    r"inscrev\w+|(quero|vou|gostaria de) (ir|participar))\b"
)


class EventsSettings(Settings):
    sources: list[Words] = Field(min_length=1)
    signup: str | None = None


class Memory(BaseModel):
    query: Query = Query()
    shown: int = 0
    focus: str | None = None
    """The event being talked about."""
    booking: str | None = None
    """The event to book once the sign-up is done. The visitor may look at others meanwhile."""


class Events:
    def __init__(self, settings: EventsSettings, setup: Setup) -> None:
        self._name, self._languages = setup.name, setup.languages
        self._signup = _signup_form(settings, setup)
        files = setup.read(settings.sources, lambda file: read_events(file, setup))
        self._programme = Programme([event for events in files for event in events], setup)

    def offer(self) -> Offer:
        events = self._programme.events
        return Offer(
            examples=[example for language in self._languages for example in examples_for(events, language)],
            vocabulary=[text for e in events for text in e.all_texts("title", "topic", "city", "country", "venue")],
        )

    async def step(self, given: Input, state: State) -> Step:
        memory = Memory.model_validate(state)
        wording = Wording(given.language, given.now.date())
        try:
            step = await self._respond(given, memory, wording)
        except ImpossibleDateError as error:
            step = Step([Reply(text=wording.say("impossible_date", date=error))])
        return replace(step, state=memory.model_dump(mode="json"))

    async def _respond(self, given: Input, memory: Memory, wording: Wording) -> Step:
        if given.returned:
            return await self._after_signup(given, given.returned, memory, wording)
        picked = given.picked or ""
        if picked == "no":
            return Step([Reply(text=wording.say("not_booked"))])
        if picked == "more" or (memory.shown and cues.asks_for_more(given.typed) and not memory.focus):
            return await self._list(memory, wording)
        if picked.startswith("event:"):
            memory.focus = picked.removeprefix("event:")

        query = Query() if picked else self._read(given, wording)
        attending = picked == "yes" or (not picked and bool(_ATTEND.search(plain(given.typed))))
        about_focus = query == Query() and (picked or attending or given.follows_up)
        if not about_focus or not memory.focus:
            refines = given.follows_up or (attending and query == Query())
            memory.query, memory.shown = memory.query.refined_by(query) if refines else query, 0
            listing = await self._list(memory, wording)
            if not memory.focus:
                return listing
            if not attending:
                return await self._show(
                    given, memory, wording, wording.say("found_one", criteria=wording.criteria(memory.query))
                )
        return await (
            self._book(given, memory, memory.focus, wording) if attending else self._show(given, memory, wording)
        )

    def _read(self, given: Input, wording: Wording) -> Query:
        query = self._programme.read(given.text, wording.today)
        if given.follows_up:
            # A rewrite may keep the old place or day beside the new. What was typed has only the new.
            typed = self._programme.read(given.typed, wording.today)
            return typed.model_copy(update={"subject": query.subject}) if typed.subject else typed
        return query

    async def _list(self, memory: Memory, wording: Wording) -> Step:
        """The next page of the search. If one event alone fits, it becomes the focus."""
        asked = memory.query
        for query in _ever_wider(asked):
            if found := await asyncio.to_thread(self._programme.search, query, wording.today):
                break
        else:
            memory.focus = None
            return Step([Reply(text=wording.say("none", criteria=wording.criteria(asked)))])
        page = found[memory.shown : memory.shown + PAGE]
        if not page:
            return Step([Reply(text=wording.say("no_more"))])
        if query != asked:
            heading = wording.say("nearest", criteria=wording.criteria(asked), wider=wording.criteria(query))
        else:
            phrase = "found_more" if memory.shown else "found"
            heading = wording.say(phrase, count=len(found), criteria=wording.criteria(query))
        memory.shown += len(page)
        memory.focus = found[0].id if len(found) == 1 and query == asked else None
        return Step([wording.listing(heading, page, has_more=memory.shown < len(found))])

    async def _show(self, given: Input, memory: Memory, wording: Wording, heading: str = "") -> Step:
        event = self._programme.by_id.get(memory.focus or "")
        if event is None:
            return Step([Reply(text=wording.say("gone"))])
        obstacle = await self._obstacle(given, event)
        reply = wording.details(event, wording.say(obstacle or "offer"), can_attend=not obstacle)
        return Step([reply.model_copy(update={"text": f"{heading}\n{reply.text}".strip()})])

    async def _book(self, given: Input, memory: Memory, event_id: str | None, wording: Wording) -> Step:
        event = self._programme.by_id.get(event_id or "")
        if event is None:
            return Step([Reply(text=wording.say("gone"))])
        if obstacle := await self._obstacle(given, event):
            return Step([wording.details(event, wording.say(obstacle), can_attend=False)])
        title = event.text("title", given.language)
        visitor = {key: given.profile[key] for key in ("name", "email") if key in given.profile}
        if self._signup and not visitor and not given.returned:
            memory.booking = event.id
            return Step([Reply(text=wording.say("sign_up_first", title=title))], call=Call(self._signup))
        seat = {"event": event.text("title"), "date": event.first.isoformat(), **visitor}
        return Step(
            [Reply(text=wording.say("booked", title=title, when=wording.when(event)))],
            requests=[Write(_seats(event), given.visitor, seat, limit=event.capacity)],
        )

    async def _after_signup(self, given: Input, signup: Step, memory: Memory, wording: Wording) -> Step:
        if signup.question:
            return Step(signup.replies, question=signup.question, lead=signup.lead)
        event_id, memory.booking = memory.booking, None
        if signup.cancelled or signup.cannot_answer:
            return Step([*signup.replies, Reply(text=wording.say("not_booked"))])
        booked = await self._book(given, memory, event_id, wording)
        return replace(booked, replies=[*signup.replies, *booked.replies])

    async def _obstacle(self, given: Input, event: Event) -> str | None:
        if await given.records.get(self._name, _seats(event), given.visitor):
            return "already_booked"
        if event.last < given.now.date():
            return "over"
        if event.capacity is not None and await given.records.count(self._name, _seats(event)) >= event.capacity:
            return "full"
        return None


def _seats(event: Event) -> str:
    return f"attendance:{event.id}"


def _ever_wider(query: Query) -> list[Query]:
    """The query, then what to offer if nothing fits it."""
    subject, place = Query(subject=query.subject), Query(place=query.place, place_name=query.place_name)
    when = Query(period=query.period)
    wider = [subject.refined_by(place), subject.refined_by(when), subject, place.refined_by(when), place, when]
    return [query, *dict.fromkeys(q for q in wider if q not in (query, Query())), Query()]


def _signup_form(settings: EventsSettings, setup: Setup) -> str | None:
    forms = [name for name, kind in setup.types.items() if kind == "form"]
    if settings.signup is None:
        return "signup" if "signup" in forms else forms[0] if len(forms) == 1 else None
    if settings.signup not in forms:
        fix = suggest(settings.signup, forms) if forms else "Add an answerer of type 'form'."
        raise SetupError(setup.fault(f"There is no form named '{settings.signup}'.", fix, "signup"))
    return settings.signup
