"""Carries a wish from one table to another, as in "a restaurant in the same area"."""

from collections.abc import Sequence

from ...language.reading import Reading
from ...tables.lexicon import Lexicon
from ...tables.moves import Move
from ...tables.wish import ANY, Wish
from ...tables.wishing import wish_in
from .beliefs import Beliefs, Tables


def with_the_same(
    moves: Sequence[Move], reading: Reading, lexicon: Lexicon, beliefs: Beliefs, tables: Tables
) -> list[Move]:
    """The engine takes "the same area" for a question about the area. This turns it into a wish for that area."""
    found = {column: _elsewhere(lexicon.table.id, column, beliefs, tables) for column in _after_same(reading, lexicon)}
    wishes = {column: wish for column, wish in found.items() if wish}
    return [
        move._replace(intent="inform", value=wishes[move.slot])
        if move.intent == "request" and move.slot in wishes
        else move
        for move in moves
    ]


def _after_same(reading: Reading, lexicon: Lexicon) -> set[str]:
    """The columns that are named just after the word "same"."""
    starts = {each.end + 1 for each in reading.aspects if (each.kind, each.value) == ("cue", "same")}
    labelled = {value.slot for value in reading.of_kind("slot") if value.start in starts}
    senses = [each.value for each in reading.aspects if each.kind == "ask" and each.start in starts]
    meant = {column.id for sense in senses for column in lexicon.with_sense(sense)}
    return (labelled | meant) & lexicon.table.columns.keys()


def _elsewhere(table: str, column: str, beliefs: Beliefs, tables: Tables) -> Wish | None:
    """What was wished for or booked in the latest other table that says, or else what its row in hand has."""
    own = tables[table].columns[column]
    for name, search in reversed(beliefs.searches.items()):
        if name == table or name not in tables:
            continue
        if search.wants.get(column, ANY) != ANY:
            return search.wants[column]
        if column in search.details:
            return wish_in(own, search.details[column])
        other = tables[name].columns.get(column)
        row = tables[name].row_of.get(search.focus)
        if other and row is not None and other.cells[row]:
            return wish_in(own, other.cells[row])
    return None
