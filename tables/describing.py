"""Tells the operator how each column was read."""

import numpy as np

from ..language.text import printable, shorten
from .column import Column
from .table import Table

_KINDS = {"name": "names the row", "yes_no": "yes or no", "text": "text, searched by its words"}
_EXAMPLES = 3
_EXAMPLE_LENGTH = 30


def describe(table: Table) -> list[str]:
    lines = [printable(f"  {_line(column)}") for column in table.columns.values()]
    return [f"{table.id}: {table.size:,} rows", *lines]


def _line(column: Column) -> str:
    kind = _KINDS.get(column.kind, column.kind)
    facts = [f"{kind} in {column.unit}" if column.unit else kind]
    if column.separator and any(map(column.separator.search, column.cells)):
        facts.append("several to a cell")
    if column.sense and column.kind != "name":
        facts.append(f"means {column.sense}")
    if column.translations:
        facts.append(f"also in {' and '.join(column.translations)}")
    if unread := _unread_cells(column):
        facts.append(f"{unread:,} not read")
    examples = "; ".join(shorten(value, _EXAMPLE_LENGTH) for value in column.values[:_EXAMPLES])
    return f"{column.label}: {', '.join(facts)} ({examples})"


def _unread_cells(column: Column) -> int:
    if not column.is_ordered:
        return 0
    unknown_rows = np.flatnonzero(np.isnan(column.starts)).tolist()
    return sum(bool(column.cells[row]) for row in unknown_rows)
