"""The reasoning cycle, on acts alone: perceive, choose by plan or policy, and act."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...tables.moves import Decision, Move, perform
from .beliefs import AGENTS_INTENTS, Beliefs, Tables
from .plans import Literal, Plan, intentions, read_plans
from .policy import Network, Vocabulary

PAGE = 3
POLICY = "policy"
_QUESTIONS = ("book", "nooffer", "offer", "offerbook", "request", "reqmore")
"""The acts that ask something, in their order of precedence. A list asks which of its rows is wanted."""
_SPOKEN_ORDER = (*AGENTS_INTENTS, "say")


@dataclass(frozen=True)
class Agent:
    tables: Tables
    plans: Sequence[Plan] = ()
    policy: Network | None = None

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.tables)

    @cached_property
    def _built_in(self) -> list[Plan]:
        return read_plans(Path(__file__).with_name("built_in.asl").read_text(), "built_in.asl", self.tables)

    def respond(self, beliefs: Beliefs, heard: Sequence[Move]) -> Decision:
        beliefs.perceive(heard, self.tables)
        base = beliefs.base(self.tables[beliefs.table])
        chosen, by = self._by_plans(self.plans, base, beliefs)
        matches = len(beliefs.search.rows(self.tables[beliefs.table]))
        if not any(self._is_possible(act, beliefs, matches) for act in chosen):
            chosen = []
            by = []
        if not by or any(act.intent == POLICY for act in chosen):
            if self.policy:
                more, also_by = self._by_policy(base, beliefs)
            else:
                more, also_by = self._by_plans(self._built_in, base, beliefs)
            chosen += more
            by += also_by
        return Decision(self.act(beliefs, chosen), base, by)

    def possible(self, beliefs: Beliefs) -> NDArray[np.bool_]:
        """Which of the vocabulary's acts a policy may choose."""
        table = self.tables[beliefs.table]
        matches = len(beliefs.search.rows(table))

        def is_open(act: Move) -> bool:
            if act.table != table.id or (act.intent == "request" and not table.columns[act.slot].is_askable):
                return False
            return self._is_possible(act, beliefs, matches)

        return np.array([is_open(act) for act in self.vocabulary.acts])

    def act(self, beliefs: Beliefs, chosen: Sequence[Move]) -> list[Move]:
        """Fills in the values, from the table alone. A booking that lacks details asks for them, as its form would."""
        table = self.tables[beliefs.table]
        search = beliefs.search
        rows = beliefs.search.rows(table)
        possible = [act for act in dict.fromkeys(chosen) if self._is_possible(act, beliefs, len(rows))]
        intents = {act.intent for act in possible}
        if intents & {"inform", "offerbook", "book"} and not search.focus:
            possible.append(Move(table.id, "recommend"))  # it must say which row it speaks of
        if intents & {"recommend", "inform", "offerbook", "book"}:
            possible = [act for act in possible if act.intent != "offer"]
        opening = [*takewhile(lambda act: act.intent == "say", possible)]
        rest = dict.fromkeys(possible[len(opening) :])
        possible = opening + sorted(rest, key=lambda act: _SPOKEN_ORDER.index(act.intent))
        questions = [act for act in possible if act.intent in _QUESTIONS]
        questions.sort(key=lambda act: _QUESTIONS.index(act.intent))
        kept = [act for act in possible if act not in questions[1:]]  # it asks one thing at a time
        done = [move for act in kept for move in self._do(act, beliefs)]
        beliefs.said = [act._replace(value="") for act in done if act.intent != "say"]
        return done or [Move(table.id, "reqmore")]

    def _by_plans(self, plans: Sequence[Plan], base: Sequence[str], beliefs: Beliefs) -> tuple[list[Move], list[str]]:
        found = intentions(plans, base, beliefs.table) if plans else []
        acts = [_as_move(step, beliefs.table) for _, body in found for step in body]
        return acts, [*dict.fromkeys(label for label, _ in found)]

    def _by_policy(self, base: Sequence[str], beliefs: Beliefs) -> tuple[list[Move], list[str]]:
        assert self.policy
        logits = np.where(self.possible(beliefs), self.policy(self.vocabulary.vector(base)), -np.inf)
        places = np.flatnonzero(logits > 0).tolist() or [int(logits.argmax())]
        return [self.vocabulary.acts[place] for place in places], [POLICY]

    def _is_possible(self, act: Move, beliefs: Beliefs, matches: int) -> bool:
        """No plan or policy can make it say what is untrue, or book what nobody asked for."""
        table = self.tables[beliefs.table]
        search = beliefs.search
        if act.intent in ("say", "reqmore"):
            return True
        if act.intent == "nooffer":
            return not matches
        if not matches:
            return False
        if act.intent == "request":
            return act.slot in table.open_to_plans and act.slot not in search.wants and matches > 1
        if act.intent == "book":
            return bool(table.form) and search.wants_booking
        if act.intent == "offerbook":
            has_declined = Move(table.id, "nobook") in beliefs.heard
            return bool(table.form) and not (search.wants_booking or search.focus_is_booked or has_declined)
        return act.slot in table.columns if act.intent == "inform" else act.intent in AGENTS_INTENTS

    def _do(self, move: Move, beliefs: Beliefs) -> list[Move]:
        table = self.tables[beliefs.table]
        search = beliefs.search
        if move.intent == "book":
            if missing := [slot for slot in table.details if slot not in search.details]:
                return [Move(table.id, "request", slot) for slot in missing]
            search.booked = search.focus
            search.wants_booking = False
            return [move._replace(value=search.focus)]
        return perform(table, search, move, beliefs.heard, PAGE)


def _as_move(step: Literal, table: str) -> Move:
    if step.name == "say":
        return Move(table, "say", value=step.argument.strip('"'))
    return Move(table, step.name, step.argument or "none")
