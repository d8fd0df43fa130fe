import asyncio
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from pydantic import TypeAdapter

from ...language.options import position_within
from ...language.text import content_words, plain
from ...plugin import Proposal, View
from ...prompts.phrasebook import say
from ..contract import Call, Input, Offer, Reply, State, Step
from ..settings import Setup
from .agent import Agent
from .beliefs import Act, Beliefs
from .plans import read_plans
from .policy import read_policy
from .reading import read_tables, settings_of
from .settings import CatalogueSettings
from .table import ANY, Table
from .understanding import Understanding
from .wording import Wording

_BELIEFS = TypeAdapter(Beliefs)
_EXAMPLES_OF_A_KIND = 12


class Catalogue:
    def __init__(self, settings: CatalogueSettings, setup: Setup) -> None:
        tables, self._setup = read_tables(settings, setup), setup
        self.understanding = Understanding(tables, {name: settings_of(name, settings).words for name in tables})
        self.agent = Agent(tables)
        if settings.plans:
            plans = setup.read([settings.plans], lambda file: read_plans(file.text(), file.place, tables), "plans")
            self.agent = replace(self.agent, plans=[plan for each in plans for plan in each])
        if settings.policy:
            policy = setup.read([settings.policy], lambda file: read_policy(file, self.agent.vocabulary), "policy")[0]
            self.agent = replace(self.agent, policy=policy)

    def offer(self) -> Offer:
        tables = self.agent.tables.values()
        examples = [text for table in tables for code in self._setup.languages for text in _examples(table, code)]
        known = (c for table in tables for c in table.columns.values() if c.kind in ("name", "category"))
        vocabulary = [text for column in known for text in (column.label, *column.values)]
        return Offer(examples=examples, vocabulary=vocabulary, keeps_context=True)

    async def propose(self, view: View, given: Input, state: State) -> Proposal | None:
        """ "In the north" means little to routing, and much after this answerer has spoken. So does a row's name."""
        if view.waiting:
            return None
        own = self._setup.name
        spoke_last = view.history and view.history[-1].answerer == own
        acts = self._read(_BELIEFS.validate_python(state), given.typed[:500])
        if spoke_last and acts and len(content_words(given.typed)) <= 3 * len(acts):
            return Proposal(own, say(given.language, "why.dialogue_answer", name=own), sure=False)
        names = (act.value for act in acts if act.slot == self.agent.tables[act.table].name.id)
        if name := next((name for name in names if " " in name and plain(name) in plain(given.typed)), None):
            return Proposal(own, say(given.language, "catalogue.why_named", name=own, row=name), sure=False)
        return None

    async def step(self, given: Input, state: State) -> Step:
        beliefs = _BELIEFS.validate_python(state)
        step = (
            self._booked(beliefs, given, given.returned)
            if given.returned
            else await asyncio.to_thread(self._turn, beliefs, given)
        )
        return replace(step, state=_BELIEFS.dump_python(beliefs, mode="json"))

    def _turn(self, beliefs: Beliefs, given: Input) -> Step:
        heard = self._picked(beliefs, given.picked) if given.picked else self._read(beliefs, given.text)
        if not heard and beliefs.table:
            return Step([Reply(text=say(given.language, "catalogue.not_understood"))], cannot_answer=True)
        decision = self.agent.respond(beliefs, heard)
        table, search = self.agent.tables[beliefs.table], beliefs.search
        wording, detail = Wording(table, beliefs, given.language), " ".join(decision.base)
        booking = [
            a for a in decision.acts if a.intent == "book" or (a.intent == "request" and a.slot not in table.columns)
        ]
        if not (booking and table.form and (row := beliefs.focus(table)) is not None):
            strange = None if given.picked else self.understanding.strange_wish(given.text, heard)
            lead = [Act(table.id, "say", value=wording.say("strange", word=strange))] if strange else []
            return Step([wording.reply([*lead, *decision.acts])], note=wording.why(decision), detail=detail)

        # The form asks for what is missing, and it is booked only once that is submitted.
        search.booked, search.wants_booking, search.reference = "", False, given.call[:8].upper()
        beliefs.in_form = [table.id, search.focus]
        known = {slot: value for slot, value in search.wants.items() if slot in table.details and value != ANY}
        values = {table.id: table.name.cells[row], "reference": search.reference, **known, **search.details}
        rest = [act for act in decision.acts if act.intent in ("inform", "say")]
        replies = [
            *([wording.reply(rest)] if rest else []),
            Reply(text=wording.say("booking", name=wording.name(row))),
        ]
        return Step(replies, call=Call(table.form, values=values), note=wording.why(decision), detail=detail)

    def _booked(self, beliefs: Beliefs, given: Input, form: Step) -> Step:
        if form.question:
            return Step(form.replies, question=form.question, lead=form.lead)
        (name, row), beliefs.in_form = beliefs.in_form or ("", ""), []
        if name not in beliefs.searches or form.cancelled or form.cannot_answer:
            return Step(form.replies, cancelled=form.cancelled, cannot_answer=form.cannot_answer)
        search = beliefs.searches[name]
        search.booked, search.details = row, {}
        return Step([*form.replies, Reply(text=say(given.language, "catalogue.reference", reference=search.reference))])

    def _read(self, beliefs: Beliefs, text: str) -> list[Act]:
        listed = beliefs.search.listed if beliefs.table else []
        position = position_within(re.sub(r"(?s)(?<= one)\b.*", "", text), len(listed))  # "is the second one free?"
        pointed = [] if position is None else self._picked(beliefs, f"row:{listed[position]}")
        return [*pointed, *self.understanding.acts(text, beliefs)]

    def _picked(self, beliefs: Beliefs, picked: str) -> list[Act]:
        kind, _, rest = picked.partition(":")
        if (table := self.agent.tables.get(beliefs.table)) is None:
            return []
        if kind == "row":
            if rest not in table.row_of:  # the file has changed
                return [Act(table.id, "inform")]
            beliefs.search.focus = rest
            return [Act(table.id, "inform", table.name.id, table.name.cells[table.row_of[rest]])]
        if kind == "want":
            return [Act(table.id, "inform", *rest.split(":", 1))]
        return [Act(table.id, {"yes": "book", "no": "nobook"}.get(kind, "more"))]


def _examples(table: Table, language: str) -> list[str]:
    def patterns(kind: str) -> Iterator[str]:
        return cycle(
            say(
                language, f"catalogue.examples_{kind}", table=table.id.replace("_", " "), blank="\0", column="\1"
            ).splitlines()
        )

    finding, asking, labels = (
        patterns("find"),
        patterns("ask"),
        cycle(column.label for column in table.columns.values()),
    )
    values = [value for column in table.columns.values() if column.kind == "category" for value in column.values[:4]]
    names = table.name.values[:: len(table.name.values) // _EXAMPLES_OF_A_KIND + 1]
    return [
        *(" ".join(next(finding).replace("\0", value).split()) for value in ("", "", *values[:_EXAMPLES_OF_A_KIND])),
        *(next(asking).replace("\0", name).replace("\1", next(labels)) for name in names),
    ]
