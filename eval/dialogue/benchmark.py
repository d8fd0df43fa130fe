"""Holds simulated dialogues with a catalogue, and scores them."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from ...answerers.catalogue.agent import Agent
from ...answerers.catalogue.beliefs import Beliefs
from ...tables.moves import Move
from ..report import Cell, Metric, ReportTable, Result
from ..statistics import mean_of_groups, share
from .simulator import MOST_TURNS, Goal, User, draw_goals


@dataclass(frozen=True)
class Dialogue:
    goals: Sequence[Goal]
    log: Sequence[tuple[Sequence[Move], Sequence[str], Sequence[Move], Sequence[str]]]
    """For each exchange: what was heard, the beliefs, what was said, and by which plans."""
    seconds: float

    @property
    def is_met(self) -> bool:
        return all(goal.is_met for goal in self.goals)

    @property
    def turns(self) -> int:
        return 2 * len(self.log)


def converse(agent: Agent, random: Random) -> Dialogue:
    user, beliefs, log, seconds = User(draw_goals(agent.tables, random), random), Beliefs(), [], 0.0
    heard = user.says([])
    while heard and 2 * len(log) < MOST_TURNS:
        started = time.perf_counter()
        decision = agent.respond(beliefs, heard)
        seconds += time.perf_counter() - started
        log.append((heard, decision.base, decision.moves, decision.by))
        heard = user.says(decision.moves)
    return Dialogue(user.goals, log, seconds)


def metrics(dialogues: Sequence[Dialogue]) -> dict[str, Metric | None]:
    precision, recall, f1 = _informing([dialogue.goals for dialogue in dialogues])
    turns = [dialogue.turns for dialogue in dialogues]
    margin, mean = 1.96 * float(np.std(turns)) / len(turns) ** 0.5, float(np.mean(turns))
    return {
        "success": share("Success", (dialogue.is_met for dialogue in dialogues)),
        "completion": share("Completion", (all(goal.is_complete for goal in each.goals) for each in dialogues)),
        "precision": precision,
        "recall": recall,
        "f1": f1,
        "turns": Metric(label="Turns", value=mean, unit="", low=mean - margin, high=mean + margin),
        "decision_ms": Metric(
            label="A decision", value=2000 * sum(d.seconds for d in dialogues) / sum(turns), unit="ms"
        ),
    }


def by_table(dialogues: Sequence[Dialogue]) -> ReportTable:
    rows: list[list[Cell]] = []
    for name in sorted({goal.table.id for dialogue in dialogues for goal in dialogue.goals}):
        goals = [goal for dialogue in dialogues for goal in dialogue.goals if goal.table.id == name]
        turns = 2 * sum(heard[-1].table == name for dialogue in dialogues for heard, *_ in dialogue.log) / len(goals)
        figures = [
            share("", (g.is_met for g in goals)),
            share("", (g.is_complete for g in goals)),
            *_informing([[g] for g in goals]),
        ]
        rows.append(
            [
                name,
                len(goals),
                *(f"{m.value:.1f} [{m.low:.0f}-{m.high:.0f}]" if m else "" for m in figures),
                round(turns, 1),
            ]
        )
    return ReportTable(
        title="By table",
        columns=["Table", "Goals", "Success", "Completion", "Precision", "Recall", "F1", "Turns"],
        rows=rows,
    )


def result(number: int, dialogue: Dialogue) -> Result:
    """A failed one has its every turn, with the beliefs."""

    def spelt(acts: Sequence[Move]) -> str:
        return " ".join(f"{act}{'=' + str(act.value)[:30] if act.value else ''}" for act in acts)

    wishes = [
        f"{g.table.id} {g.wants}, asks {g.questions}{', books' * (g.details is not None)}" for g in dialogue.goals
    ]
    log = [
        f"Visitor: {spelt(heard)}\nBeliefs: {' '.join(base)}\nAgent ({', '.join(by)}): {spelt(said)}"
        for heard, base, said, by in dialogue.log
    ]
    failed = ", ".join(goal.table.id for goal in dialogue.goals if not goal.is_met)
    return Result(
        line=number,
        text="; ".join(wishes),
        tags=[goal.table.id for goal in dialogue.goals],
        expected="success",
        got=f"a failure in {failed}, last believing {' '.join(dialogue.log[-1][1])}" if failed else "success",
        right=not failed,
        score=not failed,
        error=None,
        decision=None,
        confidence=None,
        reply="",
        why="\n".join(log) if failed else "",
        llm_calls=0,
        tokens=0,
        ms=1000 * dialogue.seconds,
    )


def _informing(groups: Sequence[Sequence[Goal]]) -> list[Metric | None]:
    """Each is a mean over the dialogues that asked for something, as in ConvLab-2."""
    counts = [np.sum([goal.informing for goal in goals], axis=0) for goals in groups]
    right, extra, missed = np.array([each for each in counts if each[0] + each[2]] or np.zeros((0, 3))).T
    scores = right / np.maximum(right + extra, 1), right / (right + missed), 2 * right / (2 * right + extra + missed)
    labels = ("Inform precision", "Inform recall", "Inform F1")
    return [
        mean_of_groups(label, each.tolist()) if len(each) else None for label, each in zip(labels, scores, strict=True)
    ]
