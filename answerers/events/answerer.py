from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, tzinfo
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, Field, TypeAdapter

from ...faults import suggest
from ...locales import data, say
from ...tables.lexicon import Lexicon, TableNames
from ...tables.memory import TableMemory
from ...tables.moves import Decision, Move, perform, take_in
from ...tables.table import Table
from ..capabilities import Offer
from ..contract import Context, Input, State, Step
from ..rows.answerer import TableAnswerer
from ..rows.booking_form import BookingForm
from ..rows.box_office import TableBoxOffice
from ..rows.dialogue import respond
from ..rows.engine import Engine
from ..rows.exchange import Exchange
from ..rows.seats import BookingLimits
from ..settings import Settings, SettingsText, Setup, Submit
from .examples import cue_for, examples_for
from .format_1 import upgraded, upgraded_pick
from .ics import as_ics
from .loading import load_programme
from .sheet import FIELDS

_MEMORY = TypeAdapter(TableMemory)
_PAGE = 4
_SUGGESTIONS = 3


def _known_field(field: str) -> str:
    if field not in FIELDS:
        meant = "start" if field == "date" else field
        raise ValueError(f"an event has no '{field}'. {suggest(meant, FIELDS)}")
    return field


def _zone_of(table: Table, now: datetime) -> tzinfo | None:
    """The zone of the programme's hours if they share one, or else the bot's. A bot in UTC has not been given one."""
    own = None if now.tzname() == "UTC" else now.tzinfo
    by_name = {str(facts.zone): facts.zone for facts in table.facts}
    if len(by_name) != 1:
        return own
    [zone] = by_name.values()
    return zone or own


class EventsSettings(Settings):
    sources: list[SettingsText] = Field(min_length=1)
    columns: dict[Annotated[str, AfterValidator(_known_field)], SettingsText] = Field(default_factory=dict)
    ignore: list[SettingsText] | None = None
    words: dict[str, list[SettingsText]] = Field(default_factory=dict)
    signup: str | None = None
    explainer: str | None = None
    submit: Submit | None = None
    booking: BookingLimits = BookingLimits()


class Events(TableAnswerer):
    def __init__(self, settings: EventsSettings, setup: Setup) -> None:
        signup = setup.callee("form", "signup", settings.signup)
        explainer = setup.callee("explainer", "explainer", settings.explainer)
        self._setup = setup
        self._table = load_programme(settings, setup)
        nouns = [noun for language in setup.languages for noun in data(language, "words")["events"].split()]
        called = TableNames(nouns, [*settings.description.values()], settings.words)
        self.engine = Engine(
            name=setup.name,
            kind="events",
            lexicons={self._table.id: Lexicon(self._table, called, setup.encoder, setup.corpus_encoder)},
            forms={self._table.id: BookingForm.of(signup, setup, is_a_sign_up=True)} if signup else {},
            box_office=TableBoxOffice([self._table], setup.name, settings.submit, settings.booking),
            explainer=explainer,
        )
        self._rows_by_id = {facts.id: row for row, facts in enumerate(self._table.facts)}
        self._zone = _zone_of(self._table, setup.now)

    def offer(self) -> Offer:
        languages = self._setup.languages
        return replace(
            self.table_offer(),
            suggestions={
                language: say(language, "events.examples").splitlines()[:_SUGGESTIONS] for language in languages
            },
            examples=[example for language in languages for example in examples_for(self._table, language)],
            cue=cue_for(self._table, languages),
        )

    def file(self, name: str, language: str) -> bytes | None:
        row = self._rows_by_id.get(name.removesuffix(".ics"))
        return None if row is None else as_ics(self._table, row, language, self._setup.now)

    def recall(self, state: State) -> TableMemory:
        return upgraded(state, self._table) if "query" in state else _MEMORY.validate_python(state)

    async def step(self, given: Input, context: Context, state: State) -> Step:
        memory = self.recall(state)
        given = upgraded_pick(given, self._table)
        if self._zone:  # what is on now does not depend on where the visitor is
            context = replace(context, now=context.now.astimezone(self._zone))
        step = await respond(Exchange(self.engine, given, context, memory, partial(self._choose, memory)))
        return replace(step, state=_MEMORY.dump_python(memory, mode="json", exclude_defaults=True))

    def _choose(self, memory: TableMemory, heard: Sequence[Move]) -> Decision:
        """A programme is listed, where a catalogue would ask what is wanted."""
        table = self._table
        search = memory.search
        intents = {move.intent for move in heard}
        take_in(table, search, heard)
        matches = len(search.rows(table))
        asked = [Move(table.id, "inform", move.slot) for move in heard if move.intent == "request"]
        if not matches:
            chosen = ["nooffer"]
            asked = []
        elif matches > 1 and not search.focus and "pick" not in intents:
            chosen = ["offer"]
            asked = []
        elif "book" in intents:
            chosen = ["recommend", "book"]
        elif asked:
            chosen = [] if search.focus else ["recommend"]
        else:
            chosen = ["recommend", "offerbook"]
        moves = [Move(table.id, intent) for intent in chosen] + asked
        return Decision([each for move in moves for each in perform(table, search, move, heard, _PAGE)])
