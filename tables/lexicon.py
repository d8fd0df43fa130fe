"""The words by which visitors may know a table, its columns and their values."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..clients.models.dictionary import load_dictionary
from ..language.encoder import Encoder, Vectors
from ..language.naming import Named, Names
from ..language.places import other_names
from ..language.reading import SURE
from ..language.schema import Slot
from ..language.text import content_words, plain, stem, stems
from ..language.values.units import factor, unit_named
from ..language.values.value import Value
from ..locales import data, in_use
from .column import Column
from .table import Table
from .wish import WORDS, Wish

PLACES = ("venue", "address", "area", "city", "country")
_SEVERAL_SENSES = {
    "place": (*PLACES, "online"),
    "when": ("date", "weekday", "time", "hours"),
    "seats": ("capacity", "people", "status"),
}
_NEXT_BEST_SENSES = {
    **dict.fromkeys(PLACES, PLACES),
    "time": ("hours", "date"),
    "hours": ("time",),
    "end": ("time", "duration", "date"),
    "duration": ("end",),
    "audience": ("level",),
    "level": ("audience",),
    "type": ("topic", "food"),
    "topic": ("type", "description"),
    "person": ("brand",),
}
"""They answer a question where the table has no column of its own for it."""
_PROPER_NAMES = (*PLACES, "person", "brand", "origin", "destination")
_SLOT_KINDS = {"name": "row", "day": "days", "weekday": "days", "hour": "time", "yes_no": "category"}
_KINDS_OF_ROW = ("topic", "type")
_MOST_KINDS, _ROWS_OF_A_KIND, _LONGEST_COMPANY = 40, 8, 120
_SHARE_OF_A_NOUN, _FEWEST_FOR_A_NOUN = 0.6, 8
"""A word that so many of the rows' names have, as "Hotel" is, only says what they all are."""
_SHARE_IF_DESCRIBED = 0.25
"""So many are enough for a word that the operator's description has too."""
_PARTS_OF_A_VALUE = re.compile(r" [-–—|] |: | \(|\)$")
_LIKE_ITS_NOUN = 0.62
_SHORTEST_ENDING = 4
LONGEST_CODE = 2
_LONGEST_ABBREVIATION = 2
"""Dictionaries have most strings of this length, so that tells nothing."""


@dataclass(frozen=True)
class CellMatch:
    """What a phrase stands for: a column's value, or words that its cells have."""

    column: str
    value: str
    confidence: float = 1.0
    likeness: float = 1.0


@dataclass(frozen=True)
class TableNames:
    """What the operator and the locales call a table."""

    nouns: Sequence[str]
    descriptions: Sequence[str]
    other_words: Mapping[str, Sequence[str]]
    """For the table, a column or a value."""


class Lexicon:
    def __init__(self, table: Table, called: TableNames, encoder: Encoder, corpus_encoder: Encoder) -> None:
        self.table, self._encoder = table, encoder
        self._other_words = {frozenset(stems(word)): others for word, others in called.other_words.items()}
        nouns = [*called.nouns, *self._others(table.id)]
        self._nouns, self._described = stems(" ".join(nouns)), stems(" ".join(called.descriptions))
        self._noun = plain(nouns[0])
        self._noun_meaning = corpus_encoder.encode(nouns[:1])[0]

        valued = [column for column in table.columns.values() if column.kind in ("name", "category", "yes_no")]
        self.spellings = {column.id: self._spellings(column) for column in valued if column.kind != "yes_no"}
        said = Counter(word for name in self.spellings[table.name.id] for word in content_words(name) if word.isalpha())
        self._usual = {stem(word) for word, count in said.items() if self._is_usual(word, count)}
        spellings = self.spellings | {WORDS: {word: word for word, _ in said.most_common()}}
        self._names = {
            column: Names(each, corpus_encoder, self._company(column), self._with_a_meaning(column, each))
            for column, each in spellings.items()
        }

        self._labelled = [column for column in table.columns.values() if column.kind != "name" and not column.is_a_key]
        self._label_stems = {column.id: stems(column.label) - self._nouns for column in self._labelled}
        samples = {c.id: [value[:_LONGEST_COMPANY] for value in c.values[:_ROWS_OF_A_KIND]] for c in self._labelled}
        worded = {column.id: samples[column.id] for column in self._labelled if column.kind == "category"}
        self._labels = Names({column.label: column.id for column in self._labelled}, corpus_encoder, worded)

    def slots(self) -> list[Slot]:
        return [
            Slot(
                column.id,
                [_SLOT_KINDS.get(column.kind, column.kind)],
                self._names_of(column),
                self.spellings.get(column.id, {}),
            )
            for column in self.table.columns.values()
        ]

    def _names_of(self, column: Column) -> list[str]:
        """ "5G" is enough for "has 5G"."""
        bare = [" ".join(content_words(column.label))] if column.kind == "yes_no" else []
        return [] if column.kind == "name" else [column.label, *filter(None, bare), *self._others(column.label)]

    def with_sense(self, sense: str, or_else: bool = False) -> list[Column]:
        own = self.table.with_sense(*_SEVERAL_SENSES.get(sense, (sense,)))
        if sense == "year":
            return [column for column in self.table.columns.values() if column.holds_years]
        if sense in ("duration", "end") and not own and (hour := self.table.hour) and (hour.ends > hour.starts).any():
            return [hour]
        return own or (self.table.with_sense(*_NEXT_BEST_SENSES.get(sense, ())) if or_else else [])

    def is_its_noun(self, phrase: str) -> bool:
        """Or the end of one, as "phone" is of "smartphone"."""
        said = stems(phrase)
        is_its_end = len(phrase) >= _SHORTEST_ENDING and self._noun.endswith(plain(phrase).removesuffix("s"))
        return bool(said) and (said <= self._nouns or is_its_end)

    def is_usual_in_names(self, word: str) -> bool:
        return bool(said := stems(word)) and said <= self._usual

    def describes_it(self, phrase: str) -> bool:
        return stems(phrase) <= self._described

    def kind_named(self, noun: str) -> CellMatch | None:
        """A kind of row that goes by one of the table's own nouns."""
        kinds = [column.id for column in self.table.with_sense(*_KINDS_OF_ROW) if column.id in self._names]
        found = _best({column: self._names[column].by_form(noun.lower(), is_a_word=True) for column in kinds})
        return None if stems(noun) == stems(self.table.id) else found

    def labelled(self, phrase: str) -> list[Column]:
        """The columns whose labels have its words, as "wheelchair access" has "wheelchairs", or whose unit it is."""
        said, unit = stems(phrase), unit_named(phrase)
        in_its_unit = [c for c in self._labelled if unit and c.unit and factor(unit, c.unit) and not c.sense]
        return [column for column in self._labelled if said and said <= self._label_stems[column.id]] or in_its_unit

    def having(self, phrase: str) -> list[Column]:
        """The columns with a cell that has all its words. Long texts count only if no other does."""
        columns = [column for column in self.table.worded if column.has_words(phrase)]
        return [column for column in columns if column.kind != "text"] or columns

    def by_form(self, phrase: Value, language: str, among: Sequence[str]) -> CellMatch | None:
        typed = phrase.text if phrase.text.isupper() else " ".join(phrase.value.split()[-len(phrase.text.split()) :])
        is_known = all(word in load_dictionary(language) for word in plain(typed).split())
        is_a_word = is_known and phrase.kind != "place" and len(typed) > _LONGEST_ABBREVIATION
        return _best({column: names.by_form(typed, is_a_word) for column, names in self._among(among).items()})

    def opened_by(self, words: str) -> CellMatch | None:
        """The one value that begins with these words."""
        found = {column: names.begun_by(words) for column, names in self._names.items() if " " in plain(words)}
        return _best(found)

    def begun_in(self, column: Column, word: str) -> CellMatch | None:
        return _best({column.id: self._names[column.id].begun_by(word)})

    def numbered(self, word: str, number: str) -> CellMatch | None:
        """ "Lab 7" is Laboratory 7."""
        pattern = re.compile(rf"\b{re.escape(word)}\w* 0*{re.escape(number)}\b")
        columns = (column for column in self.table.worded if column.kind == "category")
        found = [
            CellMatch(c.id, cell) for c in columns for cell in c.cells_with([number]) if pattern.search(plain(cell))
        ]
        return found[0] if len(found) == 1 else None

    def abbreviated_as(self, initials: str) -> CellMatch | None:
        """A value in capitals, as FWD is for "front wheel drive"."""
        columns = (column for column in self.table.worded if column.kind == "category")
        return next((CellMatch(each.id, initials) for each in columns if initials in self.spellings[each.id]), None)

    def meaning_of(self, phrase: str) -> Vectors:
        return self._encoder.encode([phrase.lower()])[0]

    def likeness_to_its_noun(self, meaning: Vectors) -> float:
        """Zero if that is too little to count."""
        likeness = float(self._noun_meaning @ meaning)
        return likeness if likeness >= _LIKE_ITS_NOUN else 0

    def labelled_like(self, meaning: Vectors) -> Named | None:
        """The id of the column that means much the same, as "CPU" does to "processor".

        The locales say how one with a known sense is asked for.
        """
        named = self._labels.by_meaning(meaning)
        return named if named and not self.table.columns[named.value].sense else None

    def labelled_most_like(self, phrase: str, columns: Sequence[Column]) -> tuple[Column, float]:
        meanings = self._encoder.encode([phrase.lower(), *(column.label for column in columns)])
        likenesses = meanings[1:] @ meanings[0]
        return columns[int(likenesses.argmax())], float(likenesses.max())

    def by_meaning(self, meaning: Vectors, among: Sequence[str], is_a_subject: bool) -> CellMatch | None:
        """Among many values some is always near by chance, so only a subject may be merely near one of those."""
        found = {}
        for id_, names in self._among(among).items():
            column = self.table.columns.get(id_)
            is_a_proper_name = column is None or column.sense in _PROPER_NAMES
            has_few = column is not None and column.kind != "name" and len(column.values) <= _MOST_KINDS
            found[id_] = names.by_meaning(meaning, must_be_the_same=is_a_proper_name or not (has_few or is_a_subject))
        return _best(found)

    def _is_usual(self, word: str, in_names: int) -> bool:
        share = _SHARE_IF_DESCRIBED if stem(word) in self._described else _SHARE_OF_A_NOUN
        return in_names >= max(share * len(self.spellings[self.table.name.id]), _FEWEST_FOR_A_NOUN)

    def _with_a_meaning(self, column_id: str, spellings: Iterable[str]) -> Iterator[str]:
        """To an encoder, a name that is no word is like all sorts of things. It does know places, though."""
        sense = self.table.columns[column_id].sense if column_id != WORDS else ""
        dictionaries = [*map(load_dictionary, in_use())]
        tells_no_rows_apart = column_id != WORDS and len(self.table.columns[column_id].values) == 1 < self.table.size
        for written in () if sense in ("person", "brand") or tells_no_rows_apart else spellings:
            if sense in PLACES or any(word in each for word in content_words(written) for each in dictionaries):
                yield written

    def _company(self, column_id: str) -> dict[str, list[str]]:
        """For each kind of row, the names and descriptions of a few."""
        column, company = self.table.columns.get(column_id), {}
        if column is None or column.sense not in _KINDS_OF_ROW:
            return {}
        telling = [self.table.name, *self.table.with_sense("description", "venue")]
        for value in column.values[:_MOST_KINDS]:
            rows: list[int] = np.flatnonzero(column.holds(Wish((value,))))[:_ROWS_OF_A_KIND].tolist()
            cells = (each.cells[row] for row in rows for each in telling)
            company[value] = [cell.lower()[:_LONGEST_COMPANY] for cell in cells if cell]
        return company

    def _among(self, columns: Sequence[str]) -> dict[str, Names]:
        return {column: names for column, names in self._names.items() if column in columns or not columns}

    def _others(self, word: str) -> Sequence[str]:
        return self._other_words.get(frozenset(stems(word)), ()) if self._other_words else ()

    def _spellings(self, column: Column) -> dict[str, str]:
        """The commonest first, since only so many are known by their meaning."""
        spellings = {value: value for value in column.values} | column.spellings
        if column.sense == "venue":
            spellings |= {part: value for part, value in _by_their_parts(spellings).items() if part not in spellings}
        for written, value in [*spellings.items()]:
            others = [*self._others(written)]
            if column.kind == "category":
                others += sorted(other_names(written))
            if column.kind == "category" and len(written) <= LONGEST_CODE:  # "room A"
                others += [f"{word} {written}" for word in (column.label, *words_for(column.sense))]
            spellings |= {other: value for other in others if other not in spellings}
        return spellings


def _by_their_parts(spellings: Mapping[str, str]) -> dict[str, str]:
    """ "Room A - Ruby" is both Room A and Ruby, if no other value has that part."""
    parts = [(part, value) for written, value in spellings.items() for part in _PARTS_OF_A_VALUE.split(written)]
    counts = Counter(part for part, _ in set(parts))
    return {part: value for part, value in parts if counts[part] == 1 and content_words(part)}


def words_for(sense: str) -> list[str]:
    return [word for language in in_use() for word in data(language, "headers")["senses"].get(sense, ())]


def _best(found: Mapping[str, Named | None]) -> CellMatch | None:
    """Of those that are alike, a category's value goes before a row's name, and that before a word of one."""
    named = {column: each for column, each in found.items() if each}
    ranks = {column: (each.confidence >= SURE, each.likeness, column != WORDS) for column, each in named.items()}
    best = max(reversed(ranks), key=ranks.__getitem__, default=None)
    return CellMatch(best, named[best].value, named[best].confidence, named[best].likeness) if best else None
