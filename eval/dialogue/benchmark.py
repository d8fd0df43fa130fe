"""Holds simulated dialogues with a catalogue, and scores them."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from ...answerers.catalogue.agent import Agent
from ...answerers.catalogue.beliefs import Beliefs
from ...tables.moves import Move
from ..report import Cell, Metric, ReportTable, Result
from ..statistics import Z_95, mean_of_groups, share
from .simulator import MOST_TURNS, Goal, User, draw_goals

_MOST_LETTERS_OF_A_VALUE = 30


class LoggedTurn(NamedTuple):
    """A turn of the visitor's, and the agent's reply."""

    heard: Sequence[Move]
    beliefs: Sequence[str]
    said: Sequence[Move]
    plans: Sequence[str]


@dataclass(frozen=True)
class Dialogue:
    goals: Sequence[Goal]
    log: Sequence[LoggedTurn]
    seconds: float

    @property
    def is_met(self) -> bool:
        return all(goal.is_met for goal in self.goals)

    @property
    def turns(self) -> int:
        return 2 * len(self.log)


def converse(agent: Agent, random: Random) -> Dialogue:
    user = User(draw_goals(agent.tables, random), random)
    beliefs = Beliefs()
    log = []
    seconds = 0.0
    heard = user.says([])
    while heard and 2 * len(log) < MOST_TURNS:
        started = time.perf_counter()
        decision = agent.respond(beliefs, heard)
        seconds += time.perf_counter() - started
        log.append(LoggedTurn(heard, decision.base, decision.moves, decision.by))
        heard = user.says(decision.moves)
    return Dialogue(user.goals, log, seconds)


def metrics(dialogues: Sequence[Dialogue]) -> dict[str, Metric | None]:
    precision, recall, f1 = _informing([dialogue.goals for dialogue in dialogues])
    turns = [dialogue.turns for dialogue in dialogues]
    mean = float(np.mean(turns))
    margin = Z_95 * float(np.std(turns)) / len(turns) ** 0.5
    seconds = sum(dialogue.seconds for dialogue in dialogues)
    decisions = sum(len(dialogue.log) for dialogue in dialogues)
    return {
        "success": share("Success", (dialogue.is_met for dialogue in dialogues)),
        "completion": share("Completion", (all(goal.is_complete for goal in each.goals) for each in dialogues)),
        "precision": precision,
        "recall": recall,
        "f1": f1,
        "turns": Metric(label="Turns", value=mean, unit="", low=mean - margin, high=mean + margin),
        "decision_ms": Metric(label="A decision", value=1000 * seconds / decisions, unit="ms"),
    }


def by_table(dialogues: Sequence[Dialogue]) -> ReportTable:
    all_goals = [goal for dialogue in dialogues for goal in dialogue.goals]
    exchanges = Counter(exchange.heard[-1].table for dialogue in dialogues for exchange in dialogue.log)
    rows: list[list[Cell]] = []
    for name in sorted({goal.table.id for goal in all_goals}):
        goals = [goal for goal in all_goals if goal.table.id == name]
        success = share("", (goal.is_met for goal in goals))
        completion = share("", (goal.is_complete for goal in goals))
        informing = _informing([[goal] for goal in goals])
        turns = 2 * exchanges[name] / len(goals)
        rows.append([name, len(goals), *map(_as_cell, (success, completion, *informing)), round(turns, 1)])
    columns = ["Table", "Goals", "Success", "Completion", "Precision", "Recall", "F1", "Turns"]
    return ReportTable(title="By table", columns=columns, rows=rows)


def _as_cell(metric: Metric | None) -> str:
    return f"{metric.value:.1f} [{metric.low:.0f}-{metric.high:.0f}]" if metric else ""


def result(number: int, dialogue: Dialogue) -> Result:
    """The result of a failed dialogue lists its every turn, with the beliefs."""
    failed = ", ".join(goal.table.id for goal in dialogue.goals if not goal.is_met)
    last_beliefs = " ".join(dialogue.log[-1].beliefs)
    return Result(
        line=number,
        text="; ".join(map(_describe_goal, dialogue.goals)),
        tags=[goal.table.id for goal in dialogue.goals],
        expected="success",
        got=f"a failure in {failed}, last believing {last_beliefs}" if failed else "success",
        right=not failed,
        score=0 if failed else 1,
        error=None,
        decision=None,
        confidence=None,
        reply="",
        why="\n".join(map(_describe_exchange, dialogue.log)) if failed else "",
        llm_calls=0,
        tokens=0,
        ms=1000 * dialogue.seconds,
    )


def _describe_goal(goal: Goal) -> str:
    booking = "" if goal.details is None else ", books"
    return f"{goal.table.id} {goal.wants}, asks {goal.questions}{booking}"


def _describe_exchange(exchange: LoggedTurn) -> str:
    heard = " ".join(map(_describe_move, exchange.heard))
    said = " ".join(map(_describe_move, exchange.said))
    return f"Visitor: {heard}\nBeliefs: {' '.join(exchange.beliefs)}\nAgent ({', '.join(exchange.plans)}): {said}"


def _describe_move(move: Move) -> str:
    if not move.value:
        return str(move)
    return f"{move}={str(move.value)[:_MOST_LETTERS_OF_A_VALUE]}"


def _informing(groups: Sequence[Sequence[Goal]]) -> list[Metric | None]:
    """Precision, recall and F1. As in ConvLab-2, each is a mean over the groups that asked for something."""
    scores: dict[str, list[float]] = {"Inform precision": [], "Inform recall": [], "Inform F1": []}
    for goals in groups:
        right, extra, missed = np.sum([goal.informing for goal in goals], axis=0).tolist()
        if right or missed:
            scores["Inform precision"].append(right / max(right + extra, 1))
            scores["Inform recall"].append(right / (right + missed))
            scores["Inform F1"].append(2 * right / (2 * right + extra + missed))
    return [mean_of_groups(label, values) if values else None for label, values in scores.items()]
