from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle

from pydantic import TypeAdapter

from ...language.reading import Reading
from ...locales import say
from ...tables.lexicon import Lexicon, TableNames
from ...tables.moves import Decision, Move
from ...tables.table import Table
from ..capabilities import Offer
from ..contract import Context, Input, State, Step
from ..rows.answerer import TableAnswerer
from ..rows.booking_form import BookingForm
from ..rows.box_office import TableBoxOffice
from ..rows.criteria import Criteria
from ..rows.dialogue import respond
from ..rows.engine import Engine
from ..rows.exchange import Exchange
from ..rows.seats import NO_LIMITS
from ..settings import Setup
from .agent import POLICY, Agent
from .beliefs import Beliefs, CatalogueTable
from .format_1 import upgraded, upgraded_pick
from .loading import load_tables, settings_of
from .plans import read_plans
from .policy import read_policy
from .same import with_the_same
from .settings import CatalogueSettings

_BELIEFS = TypeAdapter(Beliefs)
_EXAMPLES_OF_A_KIND = 12
_VALUES_OF_A_COLUMN = 4


class Catalogue(TableAnswerer):
    def __init__(self, settings: CatalogueSettings, setup: Setup) -> None:
        loaded = load_tables(settings, setup)
        self._setup = setup
        forms = {name: form for name, table in loaded.items() if (form := _form(table, settings, setup))}
        tables = {name: _with_its_form(table, forms.get(name)) for name, table in loaded.items()}
        # A form that asks how many are coming has limits of its own.
        counts_people = any(form.field_for("people") for form in forms.values())
        limits = NO_LIMITS if counts_people and "booking" not in settings.model_fields_set else settings.booking
        self.engine = Engine(
            name=setup.name,
            kind="catalogue",
            lexicons={name: _lexicon(table, settings, setup, len(tables) == 1) for name, table in tables.items()},
            forms=forms,
            box_office=TableBoxOffice([*tables.values()], setup.name, settings.submit, limits),
        )
        self.agent = Agent(tables)
        if settings.plans:
            plans = setup.read([settings.plans], lambda file: read_plans(file.text(), file.place, tables), "plans")
            self.agent = replace(self.agent, plans=[plan for each in plans for plan in each])
        if settings.policy:
            policy = setup.read([settings.policy], lambda file: read_policy(file, self.agent.vocabulary), "policy")[0]
            self.agent = replace(self.agent, policy=policy)

    def offer(self) -> Offer:
        tables = self.agent.tables.values()
        languages = self._setup.languages
        return replace(
            self.table_offer(),
            examples=[text for table in tables for code in languages for text in _examples(table, code)],
            suggestions={code: [_examples(table, code)[0] for table in tables] for code in languages},
            inner=[form.name for form in self.engine.forms.values()],
        )

    def recall(self, state: State) -> Beliefs:
        return _BELIEFS.validate_python(upgraded(state, self.agent.tables) if "heard" in state else state)

    async def step(self, given: Input, context: Context, state: State) -> Step:
        beliefs = self.recall(state)
        choose = partial(self._choose, beliefs, given.reading)
        explain = partial(self._why, beliefs, context)
        step = await respond(Exchange(self.engine, upgraded_pick(given), context, beliefs, choose, explain))
        return replace(step, state=_BELIEFS.dump_python(beliefs, mode="json", exclude={"heard"}, exclude_defaults=True))

    def _choose(self, beliefs: Beliefs, reading: Reading, heard: Sequence[Move]) -> Decision:
        lexicon = self.engine.lexicons[beliefs.table]
        return self.agent.respond(beliefs, with_the_same(heard, reading, lexicon, beliefs, self.agent.tables))

    def _why(self, beliefs: Beliefs, context: Context, decision: Decision) -> str:
        def phrase(name: str, **values: object) -> str:
            return say(context.language, f"catalogue.{name}", **values)

        table = self.agent.tables[beliefs.table]
        wants = Criteria(table, context.language, context.now.date()).of(beliefs.search.wants)
        asked = [table.columns[move.slot].label for move in beliefs.heard if move.intent == "request"]
        parts = []
        if wants:
            parts.append(phrase("why_wants", criteria=wants))
        if asked:
            parts.append(phrase("why_asked", columns=", ".join(asked)))
        parts.append(phrase("why_matches", count=len(beliefs.search.rows(table)), table=table.noun))
        by = [phrase("why_policy") if each == POLICY else phrase("why_plan", label=each) for each in decision.by]
        return phrase("why", beliefs="; ".join(parts), by=", ".join(by))


def _form(table: Table, settings: CatalogueSettings, setup: Setup) -> BookingForm | None:
    chosen = settings_of(table.id, table.noun, settings).form or settings.form
    name = setup.callee("form", "form", chosen) if chosen else None
    return BookingForm.of(name, setup) if name else None


def _with_its_form(table: Table, form: BookingForm | None) -> CatalogueTable:
    if form is None:
        return CatalogueTable(table.id, table.columns, table.facts, called=table.called)
    facts = table.facts
    if form.has_its_own_time(table):
        facts = [replace(each, capacity=None) for each in facts]
    return CatalogueTable(table.id, table.columns, facts, form.name, form.details(table), called=table.called)


def _lexicon(table: Table, settings: CatalogueSettings, setup: Setup, is_alone: bool) -> Lexicon:
    # "Finds hotels and restaurants" would make "a restaurant" name the hotels too.
    descriptions = [*settings.description.values()] if is_alone else []
    nouns = [table.noun, setup.name.replace("_", " ")] if is_alone else [table.noun]
    called = TableNames(nouns, descriptions, settings_of(table.id, table.noun, settings).words)
    return Lexicon(table, called, setup.encoder, setup.corpus_encoder)


def _examples(table: Table, language: str) -> list[str]:
    def patterns(kind: str) -> Iterator[str]:
        written = say(language, f"catalogue.examples_{kind}", table=table.noun, blank="\0", column="\1")
        return cycle(written.splitlines())

    finding = patterns("find")
    asking = patterns("ask")
    labels = cycle(column.label for column in table.columns.values())
    askable = (column for column in table.columns.values() if column.kind == "category" and column.is_askable)
    values = [value for column in askable for value in column.values[:_VALUES_OF_A_COLUMN]]
    wishes = ["", "", *values[:_EXAMPLES_OF_A_KIND]]  # the first two ask for the table as a whole
    searches = [" ".join(next(finding).replace("\0", wish).split()) for wish in wishes]
    stride = len(table.name.values) // _EXAMPLES_OF_A_KIND + 1
    questions = [next(asking).replace("\0", name).replace("\1", next(labels)) for name in table.name.values[::stride]]
    return searches + questions
