"""An agenda-based user (Schatzmann and others, 2007) for any catalogue. It speaks in acts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from ...answerers.catalogue.beliefs import CatalogueTable, Tables
from ...answerers.catalogue.notation import ANY_VALUE, read_wish
from ...language.values.calendar_names import weekday_names
from ...tables.column import Rows
from ...tables.moves import Move
from ...tables.search import Search

MOST_TURNS = 40
"""The limit on a dialogue, which counts the turns of both speakers."""
_DETAILS = {"people": ["1", "2", "4", "6"], "stay": ["1", "3"], "day": [*map(str.lower, weekday_names("en"))]}
_OTHER_DETAIL = ["18:30"]

# How the simulated user behaves. These were chosen by judgement, to make the dialogues varied.
_TABLES_IN_A_DIALOGUE = (1, 2, 2, 3)
_MOST_WISHES = 4
_MOST_QUESTIONS = 3
_WISHES_UNPROMPTED = (0, 0, 1, 2, 4)
_WISHES_WITH_NOTHING_TO_REPLY = (1, 1, 1, 2, 4)
_CHANCE_OF_ASKING_BY_NAME = 0.15
_CHANCE_OF_A_FALSE_START = 0.3
_CHANCE_OF_BOOKING = 0.5
_CHANCE_OF_WAITING_FOR_A_ROW = 0.7
_CHANCE_OF_REFUSING_ALOUD = 0.5
_CHANCE_OF_SAYING_BOOK = 0.5


class Informing(NamedTuple):
    """Counts of columns."""

    asked_and_told: int
    told_unasked: int
    asked_and_not_told: int


@dataclass
class Goal:
    table: CatalogueTable
    wants: dict[str, str]
    at_first: dict[str, str]
    """Wishes that no row meets, which they give up once they are told so."""
    questions: list[str]
    details: dict[str, str] | None
    answers: dict[str, str] = field(default_factory=dict)
    told: set[str] = field(default_factory=set)
    """Every column that the agent has informed of."""
    offered: int | None = None
    booked: int | None = None

    def suits(self, row: int | None) -> bool:
        return row is not None and row in matching(self.table, self.wants)

    @property
    def is_complete(self) -> bool:
        return self.answers.keys() >= {*self.questions} and (self.details is None or self.booked is not None)

    @property
    def is_met(self) -> bool:
        """Whether the goal is complete, and all that the user was told is true of one row that suits them."""
        rows = matching(self.table, self.wants).tolist()
        if self.details is not None:
            rows = [row for row in rows if row == self.booked]
        return self.is_complete and any(map(self._answers_are_true_of, rows))

    def _answers_are_true_of(self, row: int) -> bool:
        return all(self.table.columns[slot].cells[row] == value for slot, value in self.answers.items())

    @property
    def informing(self) -> Informing:
        asked = {*self.questions}
        unasked = self.told - asked - {*self.wants, self.table.name.id}
        return Informing(len(asked & self.told), len(unasked), len(asked - self.told))


def matching(table: CatalogueTable, wants: Mapping[str, str]) -> Rows:
    return Search({column: read_wish(table.columns[column], text) for column, text in wants.items()}).rows(table)


def draw_goals(tables: Tables, random: Random) -> list[Goal]:
    count = min(random.choice(_TABLES_IN_A_DIALOGUE), len(tables))
    chosen = random.sample([*tables.values()], count)
    return [_goal(table, random) for table in chosen]


def _goal(table: CatalogueTable, random: Random) -> Goal:
    row = random.randrange(table.size)
    askable = [column for column in table.columns.values() if column.is_askable and column.cells[row]]
    wished = []
    if askable:
        wished = random.sample(askable, random.randint(1, min(len(askable), _MOST_WISHES)))
    if random.random() < _CHANCE_OF_ASKING_BY_NAME:
        wished = [table.name]
    wants = {column.id: column.cells[row] for column in wished}
    at_first = {}
    if random.random() < _CHANCE_OF_A_FALSE_START:
        for column in wished:
            wrong = {column.id: random.choice(column.values)}
            if len(matching(table, wants | wrong)) == 0:
                at_first = wrong
    books = table.form is not None and random.random() < _CHANCE_OF_BOOKING
    unknown = [slot for slot in table.columns if slot not in wants]
    question_count = random.randint(0 if books else 1, _MOST_QUESTIONS)
    questions = random.sample(unknown, min(question_count, len(unknown)))
    details = {slot: random.choice(_DETAILS.get(sense, _OTHER_DETAIL)) for slot, sense in table.details.items()}
    return Goal(table, wants, at_first, questions, details if books else None)


class User:
    def __init__(self, goals: Sequence[Goal], random: Random) -> None:
        self.goals = goals
        self._random = random
        self._at = 0
        self._agenda = self._opening()
        """A stack of what is still to be said."""

    def says(self, heard: Sequence[Move]) -> list[Move]:
        """The user's next turn, which is empty once every goal is complete."""
        goal = self.goals[self._at]
        replies = [reply for act in heard if act.table == goal.table.id for reply in self._reacts(goal, act)]
        if goal.is_complete and not replies:
            if self._at + 1 == len(self.goals):
                return []
            self._at += 1
            self._agenda = self._opening()
            return self._volunteers(_WISHES_UNPROMPTED) or [Move(self.goals[self._at].table.id, "inform")]
        if not heard:
            return self._volunteers(_WISHES_UNPROMPTED) or [Move(goal.table.id, "inform")]
        said = {reply.slot for reply in replies}
        self._agenda = [act for act in self._agenda if act.slot not in said]
        if replies:
            return [*dict.fromkeys(replies), *self._volunteers(_WISHES_UNPROMPTED)]
        if self._agenda:
            return self._volunteers(_WISHES_WITH_NOTHING_TO_REPLY)
        return self._next_wish(goal, heard)

    def _opening(self) -> list[Move]:
        goal = self.goals[self._at]
        wishes = [Move(goal.table.id, "inform", slot, value) for slot, value in (goal.wants | goal.at_first).items()]
        return self._random.sample(wishes, len(wishes))

    def _volunteers(self, counts: Sequence[int]) -> list[Move]:
        count = min(self._random.choice(counts), len(self._agenda))
        return [self._agenda.pop() for _ in range(count)]

    def _reacts(self, goal: Goal, act: Move) -> list[Move]:
        table = goal.table
        is_settled = not self._agenda and not goal.at_first
        if act.intent == "request":
            value = {**(goal.details or {}), **goal.wants, **goal.at_first}.get(act.slot, ANY_VALUE)
            return [] if act.slot in goal.questions and is_settled else [Move(table.id, "inform", act.slot, value)]
        if act.intent == "nooffer" and goal.at_first:
            changed = goal.at_first
            goal.at_first = {}
            return [Move(table.id, "inform", slot, goal.wants[slot]) for slot in changed]
        if act.intent == "recommend":
            goal.offered = table.row_of[str(act.value)]
        elif act.intent == "inform":
            goal.told.add(act.slot)
            if act.slot in goal.questions and is_settled and goal.suits(goal.offered):
                goal.answers[act.slot] = str(act.value)
        elif act.intent == "book" and goal.booked is None:
            goal.booked = table.row_of[str(act.value)]
        return []

    def _next_wish(self, goal: Goal, heard: Sequence[Move]) -> list[Move]:
        name = goal.table.id
        random = self._random
        if goal.at_first:
            return [Move(name, "inform", slot, value) for slot, value in goal.at_first.items()]
        if not goal.suits(goal.offered) and random.random() < _CHANCE_OF_WAITING_FOR_A_ROW:
            return [_pick_a_row(goal.table, heard)]
        if unanswered := [slot for slot in goal.questions if slot not in goal.answers]:
            is_offer_unwanted = goal.details is None and any(act.intent == "offerbook" for act in heard)
            declines = is_offer_unwanted and random.random() < _CHANCE_OF_REFUSING_ALOUD
            asked = random.sample(unanswered, random.randint(1, len(unanswered)))
            questions = [Move(name, "request", slot) for slot in asked]
            return [Move(name, "nobook"), *questions] if declines else questions
        details = [Move(name, "inform", slot, value) for slot, value in (goal.details or {}).items()]
        some = random.randint(0, len(details))
        given = random.sample(details, random.choice((len(details), some)))
        says_to_book = not given or random.random() < _CHANCE_OF_SAYING_BOOK
        return [Move(name, "book"), *given] if says_to_book else given


def _pick_a_row(table: CatalogueTable, heard: Sequence[Move]) -> Move:
    """Names the first row that was offered if no other has its name, and otherwise asks the agent to pick."""
    offered = [table.row_of[str(act.value)] for act in heard if act.intent == "offer"]
    if offered:
        name = table.name.cells[offered[0]]
        if len(matching(table, {table.name.id: name})) == 1:
            return Move(table.id, "inform", table.name.id, name)
    return Move(table.id, "pick")
