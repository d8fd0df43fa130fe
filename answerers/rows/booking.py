"""The conversation about one visitor's seats. Each reply that takes or gives up a seat names its row."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...language.reading import Reading
from ...locales import say
from ...tables.memory import PendingBooking, ProposedAction, TableMemory
from ..contract import Attachment, Call, Card, Question, Reply, Step
from ..requests import SUBMISSIONS, record_key
from .booking_form import BookingForm
from .seats import Booking, Seats, Submission
from .wording import Wording, joined

_REFERENCE_LENGTH = 8


@dataclass(frozen=True)
class BookingDialogue:
    seats: Seats
    form: BookingForm | None
    memory: TableMemory
    wording: Wording
    reading: Reading

    @property
    def _has_its_own_time(self) -> bool:
        return self.form is not None and self.form.has_its_own_time(self.seats.table)

    @property
    def needs_the_form(self) -> bool:
        return self.form is not None and not (self.form.is_a_sign_up and self._is_signed_up(self.form))

    async def standing(self, row: int, offers: bool) -> Reply:
        """What follows a row's details: an offer of seats, or why there is none."""
        wording = self.wording
        wanted = self.memory.seats or 1
        if held := await self.held(row):
            unbook = wording.option("unbook", "unbook")
            return self._with_calendar(row, Reply(text=self._say_seats("already_booked", held), options=(unbook,)))
        if refusal := await self._refusal(row, wanted):
            return Reply(text=refusal)
        if not offers:
            return Reply(text="", options=(wording.option("book", "book"),))
        options = (wording.option("confirm", "yes"), wording.option("not_now", "no"))
        return Reply(text=self._say_seats("offer", wanted), options=options)

    async def held(self, row: int) -> int:
        return 0 if self._has_its_own_time else await self.seats.held(row)

    async def seats_left(self, row: int) -> str:
        left = await self.seats.left(row)
        return self.wording.say("no_limit") if left is None else self._say_seats("left", left)

    async def book(self, row: int, seats: int = 0, name: str = "") -> Step:
        """Takes seats at the row, or changes the number that the visitor holds there. A `name` is for the form."""
        held = await self.held(row)
        table = self.seats.table
        form = self.form
        pending = self.memory.in_form
        wanted = seats or held or (pending.seats if pending else 1)
        self.memory.seats = 0
        if wanted == held:
            return Step([joined([self.wording.one(row), await self.standing(row, offers=False)])])
        if refusal := await self._refusal(row, wanted):
            if held:
                return Step([Reply(text=f"{refusal} {self._say_seats('already_booked', held)}")])
            return Step([Reply(text=self.wording.say("refused", name=self.wording.name(row), reason=refusal))])
        if form is None or not self.needs_the_form:
            return await self._take(row, wanted)
        earlier = await self._submitted(row) if held else {}
        reference = earlier.get("reference", self.seats.context.call[:_REFERENCE_LENGTH].upper())
        self.memory.in_form = PendingBooking(table.id, table.keys[row], reference, wanted)
        lead = Reply(text=self.wording.say("to_the_form", name=self.wording.name(row)))
        introduced = form.introduced(self.reading, name)
        if form.is_a_sign_up:
            return Step([lead], call=Call(form.name, values=introduced))
        people = form.field_for("people")
        search = self.memory.search
        values = earlier | {table.id: table.keys[row], "reference": reference} | search.details
        values |= introduced | form.fixed_by(table, row)
        if people and seats:
            values[people] = str(seats)
        search.details = {}  # the form has them now, and the visitor may change them there
        return Step([lead], call=Call(form.name, values=values, shown_as={table.id: table.noun}))

    async def returned(self, step: Step) -> Step:
        """Takes in a step of the form, which may still be asking."""
        wanted = self.memory.in_form
        form = self.form
        row = self.seats.table.row_of.get(wanted.row) if wanted else None
        if step.question:
            refused = await self._refused(form, row, step.values) if form and row is not None else {}
            if form and refused:
                return Step(call=Call(form.name, refused=refused))
            question = step.question
            if step.is_a_summary and wanted and form and form.is_a_sign_up and row is not None:
                question = self._naming_the_row(question, row, wanted.seats)
            return Step(step.replies, question=question, lead=step.lead)
        self.memory.in_form = None
        if not (wanted and form):
            return Step(step.replies)
        if step.cancelled or step.cannot_answer:
            return Step([*step.replies, Reply(text=self.wording.say("not_booked"))], cancelled=step.cancelled)
        people = form.field_for("people") or ""
        seats = int(step.values.get(people) or wanted.seats)
        details = self._details(form, wanted, step.values)
        refusal = self.wording.say("gone") if row is None else await self._refusal(row, seats, details)
        if row is None or refusal:  # the row or its seats went while the visitor was filling in the form
            kept = step.replies if form.is_a_sign_up else []
            return Step([*kept, Reply(text=f"{refusal} {self.wording.say('not_booked')}")], undoes=not kept)
        taken = await self._take(row, seats, details)
        reference = [] if form.is_a_sign_up else [Reply(text=self.wording.say("reference", reference=wanted.reference))]
        return replace(taken, replies=[*step.replies, joined([*taken.replies, *reference])])

    def listed(self, heading: str, bookings: Sequence[Booking]) -> Step:
        """Lists the bookings, with a button to cancel each."""
        lines = [f"{place}. {self._described(booking)}" for place, booking in enumerate(bookings, 1)]
        titles = [booking.title for booking in bookings]
        names = [title if titles.count(title) == 1 else f"{title} ({place})" for place, title in enumerate(titles, 1)]
        options = (
            self.wording.option("unbook_named", f"unbook:{booking.key}", name=name)
            for booking, name in zip(bookings, names, strict=True)
        )
        keys = [self.seats.table.keys[booking.row] for booking in bookings if booking.row is not None]
        self.memory.search.listed = keys if len(keys) == len(bookings) else []
        self.memory.search.focus = keys[0] if len(bookings) == len(keys) == 1 else ""
        cards = tuple(map(self._card, bookings))
        return Step([Reply(text="\n".join([heading, *lines]), options=tuple(options), cards=cards)])

    def ask_to_unbook(self, bookings: Sequence[Booking]) -> Step:
        self.memory.proposed = ProposedAction("unbook", [booking.key for booking in bookings])
        text = self.wording.say("ask_to_unbook", bookings="; ".join(map(self._described, bookings)))
        options = (self.wording.option("unbook", "yes"), self.wording.option("keep", "no"))
        return Step([Reply(text=text, options=options)])

    def ask_to_change(self, row: int, seats: int) -> Step:
        self.memory.proposed = ProposedAction("seats", [self.seats.table.keys[row], str(seats)])
        text = self.wording.say("ask_to_change", name=self.wording.name_and_time(row), seats=seats)
        return Step([Reply(text=text, options=(self.wording.option("yes", "yes"), self.wording.option("no", "no")))])

    def ask_to_move(self, booked: int, row: int, seats: int) -> Step:
        wording = self.wording
        keys = self.seats.table.keys
        self.memory.proposed = ProposedAction("move", [keys[booked], keys[row], str(seats)])
        text = wording.say("ask_to_move", booked=wording.name_and_time(booked), name=wording.name_and_time(row))
        return Step([Reply(text=text, options=(wording.option("yes", "yes"), wording.option("no", "no")))])

    async def move(self, booked: int, row: int, seats: int) -> Step:
        """Gives up the seats at one row for these at another, or with 0, for as many. A refusal keeps the first."""
        old = [booking for booking in await self.seats.everywhere() if booking.row == booked]
        if not old:
            return await self.book(row, seats)
        seats = seats or old[0].seats
        if refusal := await self._refusal(row, seats):
            refused = self.wording.say("refused", name=self.wording.name(row), reason=refusal)
            return Step([Reply(text=f"{refused} {self.wording.say('still_booked', name=old[0].title)}")])
        given_up = await self.unbook(old)
        taken = await self._take(row, seats)
        return Step([joined([*given_up.replies, *taken.replies])], requests=[*given_up.requests, *taken.requests])

    async def unbook(self, bookings: Sequence[Booking]) -> Step:
        if not bookings:
            return Step([Reply(text=self.wording.say("no_bookings"))])
        self.memory.search.booked = ""
        text = self.wording.say("unbooked", name=", ".join(booking.title for booking in bookings))
        return Step([Reply(text=text)], requests=await self.seats.give_up(bookings))

    def calendar(self, row: int) -> Step:
        text = self.wording.say("calendar", name=self.wording.name_and_time(row))
        return Step([self._with_calendar(row, Reply(text=text))])

    def _naming_the_row(self, summary: Question, row: int, seats: int) -> Question:
        """A sign-up's own summary has nothing of the booking that a yes to it will make."""
        booking = self._say_seats("signing_up", seats, name=self.wording.name_and_time(row))
        reply = summary.reply.model_copy(update={"text": f"{booking} {summary.reply.text}"})
        return summary.model_copy(update={"reply": reply})

    def _is_signed_up(self, form: BookingForm) -> bool:
        """Another form may have given the profile a name, and not the e-mail that the sign-up needs."""
        holder = self.seats.holder
        email = form.fields.get("email")
        needs_an_email = isinstance(email, Mapping) and not (email.get("optional") or email.get("when"))
        return bool(holder) and ("email" in holder or self.seats.context.signed_in or not needs_an_email)

    async def _take(self, row: int, seats: int, details: Mapping[str, str] | None = None) -> Step:
        context = self.seats.context
        form = self.form
        search = self.memory.search
        search.focus = search.booked = self.seats.table.keys[row]
        submission = None
        if form and not form.is_a_sign_up:
            key = record_key(context.visitor, context.conversation, context.turn)
            submission = Submission(form.name, key)
        text = self._say_seats("booked", seats, name=self.wording.name_and_time(row))
        requests = await self.seats.take(row, seats, details or {}, submission, self._has_its_own_time)
        return Step([self._with_calendar(row, Reply(text=text))], requests=requests)

    async def _refusal(self, row: int, seats: int, details: Mapping[str, str] | None = None) -> str:
        obstacle = await self.seats.obstacle(row, seats, details or {})
        if obstacle == "too_few_left":
            return self._say_seats("too_few_left", await self.seats.left(row) or 0)
        return self.wording.say(obstacle, most=self.seats.limits.per_booking) if obstacle else ""

    async def _refused(self, form: BookingForm, row: int, values: Mapping[str, Any]) -> dict[str, str]:
        """The fields to ask again, each with the reason."""
        table = self.seats.table
        wording = self.wording
        misfits = {field: table.columns[column] for field, column in form.misfits(table, row, values).items()}
        refused = {
            field: wording.say("misfit", name=wording.name(row), column=column.label, value=column.cells[row])
            for field, column in misfits.items()
        }
        people = form.field_for("people") or ""
        seats = values.get(people)
        if isinstance(seats, int) and (refusal := await self._refusal(row, seats)):
            refused.setdefault(people, refusal)
        return refused

    async def _submitted(self, row: int) -> dict[str, str]:
        """What the form of a booking was sent with, so that a change need not ask it all again."""
        submission = await self.seats.submission(row)
        stored = submission and await self.seats.context.records.get(submission.form, SUBMISSIONS, submission.key)
        values = stored["values"] if stored else {}
        return {field: str(value) for field, value in values.items() if not isinstance(value, list | bool)}

    def _details(self, form: BookingForm, wanted: PendingBooking, values: Mapping[str, Any]) -> dict[str, str]:
        if form.is_a_sign_up:
            return {}
        fields = {"date": form.field_for("day"), "time": form.field_for("time", "start")}
        given = {key: str(values[field]) for key, field in fields.items() if field and field in values}
        return given | {"reference": wanted.reference}

    def _described(self, booking: Booking) -> str:
        name = booking.title if booking.row is None else self.wording.name_and_time(booking.row)
        values = booking.record["values"]
        when = " ".join(filter(None, (values["date"], values["time"]))) if self._has_its_own_time else ""
        if when:
            name = f"{name} ({when})"
        reference = values.get("reference")
        described = self._say_seats("booking", booking.seats, name=name)
        return self.wording.say("with_reference", booking=described, reference=reference) if reference else described

    def _card(self, booking: Booking) -> Card:
        wording = self.wording
        row = booking.row
        card = Card(title=booking.title) if row is None else wording.listing("", [row]).cards[0]
        details = [*card.details, say(wording.language, "seats.held", seats=booking.seats)]
        if reference := booking.record["values"].get("reference"):
            details.append(wording.say("reference", reference=reference))
        return Card(title=card.title, details=tuple(details), url=card.url)

    def _with_calendar(self, row: int, reply: Reply) -> Reply:
        if not self.seats.table.days(row) or self.wording.kind != "events":
            return reply
        file = Attachment(label=self.wording.say("add_to_calendar"), name=f"{self.seats.table.facts[row].id}.ics")
        return reply.model_copy(update={"attachments": (file,)})

    def _say_seats(self, phrase: str, seats: int, **values: object) -> str:
        return self.wording.say(f"{phrase}_one" if seats == 1 else phrase, seats=seats, **values)
