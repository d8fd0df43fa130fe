"""A table, with what each of its columns is good for."""

import math
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import compress
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ...language.text import plain
from ...language.values import read_amount
from .lexicon import key

Kind = Literal["name", "category", "yes_no", "number", "time", "text"]
Rows = NDArray[np.intp]
ANY = "dontcare"
_COMPARISON = re.compile(r"(<=|>=|!=|)(.*)", re.DOTALL)
_TIME = re.compile(r"(\d{1,2})[:h](\d\d)(:00)?")


def comparison(wanted: str) -> tuple[str, str]:
    """A wanted value may start with <=, >= or !=."""
    found = _COMPARISON.fullmatch(wanted)
    assert found
    return found[1], found[2]


def quantity(text: str) -> float:
    if time := _TIME.fullmatch(text):
        return 60 * int(time[1]) + int(time[2])
    return math.nan if (amount := read_amount(text)) is None else amount


@dataclass(frozen=True)
class Column:
    id: str
    label: str
    kind: Kind
    sense: str
    """The name of its group in the lexicon."""
    cells: Sequence[str] = field(repr=False)
    """Empty where it is not known."""

    @cached_property
    def values(self) -> list[str]:
        """Commonest first."""
        return [value for value, _ in Counter(filter(None, self.cells)).most_common()]

    @cached_property
    def codes(self) -> NDArray[np.intp]:
        return np.array([self._code_of.get(key(cell) or cell, -1) if cell else -1 for cell in self.cells])

    @cached_property
    def _code_of(self) -> dict[str, int]:
        return {key(value) or value: code for code, value in reversed([*enumerate(self.values)])}

    @cached_property
    def quantities(self) -> NDArray[np.float64]:
        return np.array([*map(quantity, self.cells)])

    @property
    def is_askable(self) -> bool:
        return self.kind in ("category", "yes_no", "time") or (self.kind == "number" and len(self.values) <= 6)

    def holds(self, wanted: str) -> NDArray[np.bool_]:
        sign, value = comparison(wanted)
        if self.kind in ("number", "time"):
            sign = sign or ("==" if self.kind == "number" else "<=" if self.sense == "end" else ">=")
            compare = {"<=": np.less_equal, ">=": np.greater_equal, "!=": np.not_equal, "==": np.equal}[sign]
            return compare(self.quantities, quantity(value))
        codes = [self._code_of.get(key(each) or each, -2) for each in value.split("|")]
        return np.isin(self.codes, codes, invert=sign == "!=") if len(codes) > 1 or sign else self.codes == codes[0]


class Table:
    def __init__(self, id_: str, columns: Sequence[Column], form: str | None, details: Mapping[str, str]) -> None:
        self.id, self.form, self.columns = id_, form, {column.id: column for column in columns}
        self.details = details
        """The sense of each field of its form that a visitor may give unasked."""
        self.name = next(column for column in columns if column.kind == "name")
        self.size = len(self.name.cells)
        self.keys = ["\t".join(plain(column.cells[row]) for column in columns)[:120] for row in range(self.size)]
        """What a conversation knows a row by, as its number may change when the file does."""
        self.row_of = {each: row for row, each in enumerate(self.keys)}
        self._search = lru_cache(2048)(self._look_for)

    def matching(self, wants: Mapping[str, str]) -> Rows:
        """Best first."""
        return self._search(tuple((slot, v) for slot, v in wants.items() if v != ANY and slot in self.columns))

    def _look_for(self, wants: tuple[tuple[str, str], ...]) -> Rows:
        fits = np.ones(self.size, bool)
        for slot, wanted in wants:
            fits &= self.columns[slot].holds(wanted)
        rows = np.flatnonzero(fits)
        for slot, wanted in wants:
            if (column := self.columns[slot]).kind == "time":  # the nearest to the time that was asked for
                rows = rows[
                    np.argsort(np.abs(column.quantities[rows] - quantity(comparison(wanted)[1])), kind="stable")
                ]
        return rows

    def narrowing(self, wants: Mapping[str, str], rows: Rows) -> str | None:
        """The column whose answer tells most about which row is wanted. A time is asked last, as it narrows one way."""

        def entropy(column: Column) -> float:
            shares = np.bincount(column.codes[rows] + 1)[1:] / max(len(rows), 1)
            bits = -float((shares[shares > 0] * np.log2(shares[shares > 0])).sum()) * float(shares.sum())
            return bits / 100 if column.kind == "time" else bits

        has_a_time = any(self.columns[slot].kind == "time" for slot in wants if slot in self.columns)
        askable = (c for c in self.columns.values() if c.is_askable and c.id not in wants)
        gains = {c.id: entropy(c) for c in askable if not (c.kind == "time" and has_a_time)}
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best and gains[best] > 0 else None

    def relaxed(self, wants: Mapping[str, str], spared: Collection[str]) -> tuple[list[str], Rows]:
        """The fewest wishes to give up so that something matches. Of those, the most easily met go first."""
        slots = [slot for slot, wanted in wants.items() if wanted != ANY and slot in self.columns]
        misses = np.array([~self.columns[slot].holds(wants[slot]) for slot in slots])
        costs = 1 + len(slots) * np.isin(slots, [*spared]) + misses.mean(axis=1) / len(slots)
        dropped = [*compress(slots, misses[:, (costs @ misses).argmin()])]
        return dropped, self.matching({slot: wants[slot] for slot in slots if slot not in dropped})
