from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, Field

from ...faults import suggest
from ..contract import Input, Offer, State, Step
from ..settings import Settings, Setup, Submit, Words
from .dialogue import Colleagues, Dialogue, Memory
from .examples import cue_for, examples_for
from .ics import as_ics
from .index import Programme
from .reading import COLUMNS, read_events
from .seats import Seats


def _known_field(field: str) -> str:
    if field not in COLUMNS:
        raise ValueError(f"an event has no '{field}'. {suggest('start' if field == 'date' else field, COLUMNS)}")
    return field


class EventsSettings(Settings):
    sources: list[Words] = Field(min_length=1)
    columns: dict[Annotated[str, AfterValidator(_known_field)], Words] = Field(default_factory=dict)
    signup: str | None = None
    explainer: str | None = None
    submit: Submit | None = None


class Events:
    def __init__(self, settings: EventsSettings, setup: Setup) -> None:
        self._settings, self._setup = settings, setup
        self._colleagues = Colleagues(
            setup.colleague("form", "signup", settings.signup),
            setup.colleague("explainer", "explainer", settings.explainer),
        )
        files = setup.read(settings.sources, lambda file: read_events(file, settings.columns, setup))
        self._programme = Programme(
            [event for events in files for event in events], settings.description.values(), setup
        )

    def offer(self) -> Offer:
        events = self._programme.events
        return Offer(
            examples=[example for language in self._setup.languages for example in examples_for(events, language)],
            vocabulary=[
                *{text for event in events for text in event.all_texts("title", "topic", "city", "country", "venue")}
            ],
            cue=cue_for(events),
            columns=("event", "date", "event_id", "name", "email"),
            keeps_context=True,
        )

    def file(self, name: str, language: str) -> bytes | None:
        event = self._programme.by_id.get(name.removesuffix(".ics"))
        return as_ics(event, language, self._setup.now) if event else None

    async def step(self, given: Input, state: State) -> Step:
        memory, seats = Memory.model_validate(state), Seats(self._setup.name, given, self._settings.submit)
        month_first = self._setup.month_first and given.language == "en"
        step = await Dialogue(self._programme, self._colleagues, seats, given, memory, month_first).respond()
        return replace(step, state=memory.model_dump(mode="json"))
