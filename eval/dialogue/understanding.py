"""Scores a catalogue's understanding of real sentences."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from datetime import datetime

from ...answerers.catalogue.answerer import Catalogue
from ...answerers.catalogue.beliefs import WITH_A_SLOT, Beliefs, Tables
from ...answerers.catalogue.notation import ANY_VALUE, written
from ...answerers.catalogue.same import with_the_same
from ...language.reader import Reader
from ...language.reading import Reading
from ...language.situation import Situation
from ...tables.column import value_key
from ...tables.moves import Move
from ...tables.search import Search
from ...tables.table import Table
from ...tables.turn import TableTurn
from ...tables.wish import ANY, Wish
from ..report import Metric
from ..statistics import share
from .corpus import LabelledTurn


def understanding_f1(
    catalogue: Catalogue, reader: Reader, language: str, now: datetime, dialogues: Sequence[Sequence[LabelledTurn]]
) -> dict[str, Metric | None]:
    """Scores the acts that have a column, with their values. A sentence is read after the labelled turns before it."""
    agent = catalogue.agent
    found = []
    labelled = []
    for turns in dialogues:
        beliefs = Beliefs()
        for turn in turns:
            reading = reader.read(turn.text, Situation(language=language, today=now.date()))
            got = {*_compared(_moves(catalogue, reading, now, beliefs), agent.tables)}
            wanted = {*_compared(turn.visitor, agent.tables)}
            found += [act in wanted for act in got]
            labelled += [act in got for act in wanted]
            beliefs.perceive(turn.visitor, agent.tables)
            agent.act(beliefs, turn.agent)
    f1 = 100 * 2 * sum(found) / max(len(found) + len(labelled), 1)
    return {
        "understanding_precision": share("Understanding: precision", found),
        "understanding_recall": share("Understanding: recall", labelled),
        "understanding_f1": Metric(label="Understanding: F1", value=f1),
    }


def _moves(catalogue: Catalogue, reading: Reading, now: datetime, beliefs: Beliefs) -> list[Move]:
    table, heard = catalogue.engine.hear(reading, now, beliefs)
    search = deepcopy(beliefs.searches.get(table.id, Search()))
    moves = TableTurn(table, search, heard, reading, follows_on=True).moves()
    moves = with_the_same(moves, reading, catalogue.engine.lexicons[table.id], beliefs, catalogue.agent.tables)
    return [*moves, *catalogue.engine.details(table, heard, reading)]


def _compared(moves: Sequence[Move], tables: Tables) -> Iterator[tuple[str, ...]]:
    for table, intent, slot, value in moves:
        if intent in WITH_A_SLOT and slot in tables[table].slots:
            yield table, intent, slot, value_key(_as_text(tables[table], slot, value)).lstrip("0")


def _as_text(table: Table, slot: str, value: str | Wish) -> str:
    if isinstance(value, str):
        return value
    return ANY_VALUE if value == ANY else written(table.columns[slot], value)
