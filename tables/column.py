"""A column, with the indexes that find rows by it. A selection of rows is a mask."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ..language.text import content_words, in_any_language, stem, words
from ..language.values.periods import WEEK_DAYS
from ..locales import data, in_use
from .wish import Interval, Wish

ColumnKind = Literal["name", "category", "yes_no", "amount", "day", "weekday", "hour", "text"]
Mask = NDArray[np.bool_]
Rows = NDArray[np.intp]
Numbers = NDArray[np.float64]
_LETTERS_OR_DIGITS = re.compile(r"\d+|\D+")
_ROWS_OF_A_SMALL_TABLE = 30
"""In a table this small, any category that some rows share is worth a question."""
_MOST_VALUES_PER_ROW = 0.6
"""A category with more values than this for each row is nearly a name, so a visitor could not say which they want."""
_MOST_VALUES_TO_ASK_AMONG = 60
_MOST_AMOUNTS_TO_ASK_AMONG = 6
_ABOUT_MINUTES = 30
"""A row that starts this near to an hour counts as being at that hour."""
_MOST_CELLS = 300
"""A search for words in their order looks at no more cells than this, so that a common word stays quick."""
_FIRST_YEAR = 1800
_LAST_YEAR = 2100
_SHARE_OF_EARLY_YEARS = 0.1
"""A column of years may have a few very old ones, as a library's does."""


@dataclass(frozen=True, eq=False)
class Column:
    id: str
    label: str
    kind: ColumnKind
    sense: str
    """What its header means, such as `price` or `person`, if the locales' `headers.yaml` know it."""
    cells: Sequence[str] = field(repr=False)
    """A cell is empty where its value is not known. Those of a yes-or-no column are "yes" and "no"."""
    translations: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False)
    """The cells in other languages."""
    separator: re.Pattern[str] | None = None
    """The pattern between a cell's values, if cells are lists."""
    starts: Numbers = field(default_factory=lambda: np.zeros(0), repr=False)
    """Each row's amount, first day or starting hour, as in a `Span`. It is NaN where that is not known."""
    ends: Numbers = field(default_factory=lambda: np.zeros(0), repr=False)
    """Each row's other end if its cell is a range, and otherwise the same as its start."""
    unit: str = ""
    """The unit of its amounts, as `language.values.units` names it."""
    weekdays: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """In a column of weekdays, the days that each value stands for. Monday is 0."""

    def text(self, row: int, language: str) -> str:
        return self.translations.get(language, self.cells)[row] or self.cells[row]

    def label_in(self, language: str) -> str:
        """A translated column whose header is just the usual word for its sense takes that word in the language."""
        if language not in self.translations:
            return self.label
        usual = {code: data(code, "headers")["senses"].get(self.sense) for code in in_use()}
        is_usual = any(listed[0] == self.label for listed in usual.values() if listed)
        own = usual.get(language)
        return own[0] if is_usual and own else self.label

    def translated(self, value: str, language: str) -> str:
        if language not in self.translations:
            return value
        codes = self._with_value.get(value_key(value))
        if not codes:
            return value
        row = self._first_rows[codes[0]]
        pairs = zip(self.parts(self.cells[row]), self.parts(self.text(row, language)), strict=False)
        return dict(pairs).get(value, value)

    def parts(self, cell: str) -> list[str]:
        pieces = self.separator.split(cell) if self.separator else [cell]
        return [part for part in map(str.strip, pieces) if part]

    @property
    def is_a_key(self) -> bool:
        """Whether it only numbers the rows, and so means nothing to a visitor."""
        return self.kind == "amount" and self.id.endswith("_id")

    @property
    def names_a_lack(self) -> bool:
        return not in_any_language("lacking").isdisjoint(words(self.label)[:1])

    @property
    def is_ordered(self) -> bool:
        return self.kind in ("amount", "day", "hour")

    @cached_property
    def holds_years(self) -> bool:
        known = self.starts[self.starts > 0]
        if self.kind != "amount" or self.unit or not len(known):
            return False
        return bool(np.quantile(known, _SHARE_OF_EARLY_YEARS) >= _FIRST_YEAR and known.max() <= _LAST_YEAR)

    @cached_property
    def values(self) -> list[str]:
        """Its distinct values, the commonest first."""
        return [value for value, _ in self.counts(np.arange(len(self.cells))).most_common()]

    @cached_property
    def is_askable(self) -> bool:
        """Whether it has few enough values to ask a visitor which they want."""
        values = len(self.values)
        rows = len(self.cells)
        if self.kind == "amount":
            return values <= _MOST_AMOUNTS_TO_ASK_AMONG
        if self.kind != "category":
            return self.kind not in ("name", "text")
        if self.sense == "city":
            return values > 1
        has_few = values <= min(_MOST_VALUES_PER_ROW * rows, _MOST_VALUES_TO_ASK_AMONG)
        return 1 < values < rows and (has_few or rows <= _ROWS_OF_A_SMALL_TABLE)

    def counts(self, rows: Rows) -> Counter[str]:
        """How many of these rows have each value."""
        counts = Counter[str]()
        by_code = np.bincount(self._codes[rows])
        for code in np.flatnonzero(by_code).tolist():
            for value in self.parts(self.cells[self._first_rows[code]]):
                counts[value] += int(by_code[code])
        return counts

    def shares(self, rows: Rows) -> Numbers:
        """For each distinct cell among these rows, the share of them that have it."""
        by_code = np.bincount(self._codes[rows], minlength=len(self._first_rows))[self._is_filled]
        return by_code[by_code > 0] / max(len(rows), 1)

    def holds(self, wish: Wish) -> Mask:
        fits = np.ones(len(self.cells), bool)
        if wish.among:
            fits &= np.logical_or.reduce([*map(self._having, wish.among)])
        if wish.spans:
            fits &= np.logical_or.reduce([*map(self._within, wish.spans)])
        if wish.weekdays:
            fits &= np.logical_or.reduce([*map(self._on, wish.weekdays)])
        if wish.during is not None:
            is_running = (self.starts <= wish.during) & (self.ends > wish.during)
            is_near = np.abs(self.starts - wish.during) <= _ABOUT_MINUTES
            is_about_to_start = (self.starts >= wish.during) & (self.starts - wish.during < _ABOUT_MINUTES)
            fits &= np.where(self.ends > self.starts, is_running | is_about_to_start, is_near)
        for unwanted in (*map(self._having, wish.but), *map(self._within, wish.not_spans)):
            fits &= ~unwanted
        return fits

    def with_words(self, phrase: str) -> Mask:
        """The rows whose cell has every word of the phrase."""
        return self._among(self._codes_with(phrase))

    def has_words(self, phrase: str) -> bool:
        return bool(self._codes_with(phrase))

    def cells_with(self, said: Sequence[str], in_any_order: bool = False, most: int = _MOST_CELLS) -> list[str]:
        """Some of the cells that have these folded words exactly, and one after another unless `in_any_order`."""
        phrase = " ".join(said)
        found = []
        for code in islice(self._codes_with(phrase), _MOST_CELLS):
            row = self._first_rows[code]
            for cells in (self.cells, *self.translations.values()):
                own = words(cells[row])
                has_them = set(said) <= set(own) if in_any_order else f" {phrase} " in f" {' '.join(own)} "
                if has_them:
                    found.append(self.cells[row])
            if len(found) >= most:
                break
        return found

    def _codes_with(self, phrase: str) -> set[int]:
        said = content_words(phrase) or words(phrase)
        if not said:
            return set()
        rarest, *others = sorted((self.words.get(stem(word), []) for word in said), key=len)
        return set(rarest).intersection(*others) if rarest else set()

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each value, by how it is written in every language."""
        found = {}
        for row in self._first_rows:
            own = self.parts(self.cells[row])
            for cells in (*self.translations.values(), self.cells):
                found.update(zip(self.parts(cells[row]), own, strict=False))
        return found

    @cached_property
    def words(self) -> dict[str, list[int]]:
        """The codes of the cells that have each stem. "256GB" has three: itself, "256" and "gb"."""
        index = defaultdict[str, list[int]](list)
        for code, row in enumerate(self._first_rows):
            said = words(" ".join(cells[row] for cells in (self.cells, *self.translations.values())))
            mixed = [word for word in said if not word.isalpha()]
            pieces = [piece for word in mixed for piece in _LETTERS_OR_DIGITS.findall(word)]
            for each in {*map(stem, (*said, *pieces))}:
                index[each].append(code)
        return dict(index)

    def _having(self, value: str) -> Mask:
        codes = self._with_value.get(value_key(value))
        return self.with_words(value) if codes is None else self._among(codes)

    def _within(self, span: Interval) -> Mask:
        """An hour counts by its start, and any other range by all of it."""
        least = -np.inf if span[0] is None else span[0]
        most = np.inf if span[1] is None else span[1]
        ends = self.starts if self.kind == "hour" else self.ends
        return (ends >= least) & (self.starts <= most)

    def _on(self, weekday: int) -> Mask:
        if self.kind == "weekday":
            values = (value for value, weekdays in self.weekdays.items() if weekday in weekdays)
            return self._among(code for value in values for code in self._with_value[value_key(value)])
        days_until_it = (weekday + 1 - self.starts) % WEEK_DAYS  # day 1 of the calendar is a Monday
        return days_until_it <= self.ends - self.starts

    def _among(self, codes: Iterable[int]) -> Mask:
        chosen = np.zeros(len(self._first_rows), bool)
        chosen[[*codes]] = True
        return chosen[self._codes]

    @cached_property
    def _codes(self) -> Rows:
        """Rows with the same cell have the same code."""
        code_of: dict[str, int] = {}
        return np.array([code_of.setdefault(cell, len(code_of)) for cell in self.cells], np.intp)

    @cached_property
    def _first_rows(self) -> list[int]:
        return np.unique(self._codes, return_index=True)[1].tolist()

    @cached_property
    def _is_filled(self) -> Mask:
        return np.array([bool(self.cells[row]) for row in self._first_rows])

    @cached_property
    def _with_value(self) -> dict[str, list[int]]:
        index = defaultdict[str, list[int]](list)
        for code, row in enumerate(self._first_rows):
            for value in {self.cells[row], *self.parts(self.cells[row])}:
                index[value_key(value)].append(code)
        return dict(index)


def value_key(value: str) -> str:
    """A key that is the same for two ways of writing a value, such as "Guest house" and "guesthouse"."""
    return "".join(words(value)) or value
