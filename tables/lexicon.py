"""The words by which visitors may know a table, its columns and their values."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..clients.models.dictionary import load_dictionary, ordinary_words
from ..language.encoder import Encoder, Vectors
from ..language.naming import Background, NameMatch, Names
from ..language.places import other_names
from ..language.plurals import singular
from ..language.reading import SURE
from ..language.schema import Slot
from ..language.text import content_words, plain, stem, stems, words
from ..language.values.units import factor, unit_named
from ..language.values.value import Value
from ..locales import data, in_use
from .cells import listed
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
"""The senses that answer a question when the table has no column with the sense that was asked for."""
_PROPER_NAMES = (*PLACES, "person", "brand", "origin", "destination")
_SLOT_KINDS = {"name": "row", "day": "days", "weekday": "days", "hour": "time", "yes_no": "category"}
_KINDS_OF_ROW = ("topic", "type")
_MOST_KINDS = 40
"""A category with more values than this has too many for a near meaning to tell which is meant."""
_CONTEXT_TEXTS = 8
"""A value's or a label's meaning is mixed with that of this many of the rows or values that go with it."""
_LONGEST_CONTEXT = 120
"""In characters. The opening of a text shows its subject, and is quick to encode."""
_SHARE_OF_A_NOUN = 0.6
"""A word that this share of the rows' names have, as "Hotel" is, only says what they all are."""
_SHARE_IF_DESCRIBED = 0.25
"""A smaller share is enough for a word that the operator's description has too."""
_FEWEST_FOR_A_NOUN = 8
"""In fewer names than this, a word may recur by chance."""
_PARTS_OF_A_VALUE = re.compile(r" [-–—|] |: | \(|\)$")
_LIKE_ITS_NOUN = 0.62
"""The least likeness to the table's noun at which a word is taken for another word for it."""
_SHORTEST_ENDING = 4
"""A shorter word may end the table's noun by chance."""
_LEAD_OF_A_WORD = 0.1
"""One word of a name must be this much nearer than a whole value, which takes in more rows of the same kind."""
_LONGEST_NOUN_ENDING = 3
LONGEST_CODE = 2
"""A value this short, such as the "A" of "room A", is said with its column's name."""
_LONGEST_ABBREVIATION = 2
"""Dictionaries have most strings of this length, so being in one does not make such a string a word."""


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
    """The operator's synonyms for the table, a column or a value."""


class Lexicon:
    def __init__(self, table: Table, called: TableNames, encoder: Encoder, corpus_encoder: Encoder) -> None:
        self.table = table
        self._encoder = encoder
        self._other_words = {frozenset(stems(word)): others for word, others in called.other_words.items()}
        others = self._others(table.noun) or self._others(table.id)
        nouns = [*called.nouns, *others]
        self._nouns = stems(" ".join(nouns))
        self._described = stems(" ".join(called.descriptions))
        self._noun = plain(nouns[0])
        self._noun_meaning = corpus_encoder.encode(nouns[:1])[0]
        ordinary = [word for language in in_use() for word in ordinary_words(language)]
        self._background = background = Background(corpus_encoder.encode(ordinary))

        valued = [column for column in table.columns.values() if column.kind in ("name", "category")]
        self.spellings = {column.id: self._spellings(column) for column in valued}
        in_names = _word_counts(self.spellings[table.name.id])
        self._usual = {stem(word) for word, count in in_names.items() if self._is_usual(word, count)}
        spellings = self.spellings | {WORDS: {word: word for word, _ in in_names.most_common()}}
        self._names = {
            column: Names(each, corpus_encoder, self._context(column), self._with_a_meaning(column, each), background)
            for column, each in spellings.items()
        }

        self._labelled = [column for column in table.columns.values() if column.kind != "name" and not column.is_a_key]
        self._label_stems = {column.id: stems(column.label) - self._nouns for column in self._labelled}
        samples = {column.id: _sample(column) for column in self._labelled if column.kind == "category"}
        labels = {column.label: column.id for column in self._labelled}
        self._labels = Names(labels, corpus_encoder, samples, background=background)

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
        if column.kind == "name":
            return []
        names = [column.label]
        if column.kind == "yes_no" and (bare := content_words(column.label)):
            names.append(" ".join(bare))  # "5G" is enough for "has 5G"
        return [*names, *self._others(column.label)]

    def with_sense(self, sense: str, or_else: bool = False) -> list[Column]:
        """The columns that answer a question about this sense. With `or_else`, the next best do if there are none."""
        if sense == "year":
            return [column for column in self.table.columns.values() if column.holds_years]
        if own := self.table.with_sense(*_SEVERAL_SENSES.get(sense, (sense,))):
            return own
        hour = self.table.hour
        if sense in ("duration", "end") and hour and (hour.ends > hour.starts).any():
            return [hour]
        if sense == "price" and or_else:
            return [column for column in self.table.columns.values() if plain(column.label) in listed("free")]
        return self.table.with_sense(*_NEXT_BEST_SENSES.get(sense, ())) if or_else else []

    def is_its_noun(self, phrase: str) -> bool:
        """Whether the phrase is one of the table's nouns, or ends the first of them, as "phone" ends "smartphone"."""
        said = stems(phrase)
        is_its_end = len(phrase) >= _SHORTEST_ENDING and self._noun.endswith(singular(plain(phrase)))
        return bool(said) and (said <= self._nouns or is_its_end)

    def is_usual_in_names(self, word: str) -> bool:
        said = stems(word)
        return bool(said) and said <= self._usual

    def describes_it(self, phrase: str) -> bool:
        return stems(phrase) <= self._described

    def kind_named(self, noun: str) -> CellMatch | None:
        """A kind of row that goes by one of the table's own nouns."""
        kinds = [column.id for column in self.table.with_sense(*_KINDS_OF_ROW) if column.id in self._names]
        found = _best({column: self._names[column].by_form(noun.lower(), is_a_word=True) for column in kinds})
        return None if stems(noun) == stems(self.table.noun) else found

    def labelled(self, phrase: str) -> list[Column]:
        """The columns whose labels have its words, as "wheelchair access" has "wheelchairs", or whose unit it is."""
        said = stems(phrase)
        if said and (named := [column for column in self._labelled if said <= self._label_stems[column.id]]):
            return named
        unit = unit_named(phrase)
        if not unit:
            return []
        return [column for column in self._labelled if not column.sense and factor(unit, column.unit)]

    def having(self, phrase: str) -> list[Column]:
        """The columns with a cell that has all its words. Long texts count only if no other does."""
        columns = [column for column in self.table.worded if column.has_words(phrase)]
        return [column for column in columns if column.kind != "text"] or columns

    def by_form(self, phrase: Value, language: str, among: Sequence[str]) -> CellMatch | None:
        mended = " ".join(phrase.value.split()[-len(phrase.text.split()) :])
        typed = phrase.text if phrase.text.isupper() else mended
        is_known = all(word in load_dictionary(language) for word in plain(typed).split())
        is_a_word = is_known and phrase.kind != "place" and len(typed) > _LONGEST_ABBREVIATION
        # The reader has mended the slips in single words, and has left alone those that another answerer knows.
        candidates = self._among(among).items()
        return _best({column: names.by_form(typed, is_a_word, column != WORDS) for column, names in candidates})

    def opened_by(self, opening: str) -> CellMatch | None:
        """The one value that begins with these words, if they are several."""
        if " " not in plain(opening):
            return None
        return _best({column: names.begun_by(opening) for column, names in self._names.items()})

    def begun_in(self, column: Column, word: str) -> CellMatch | None:
        return _best({column.id: self._names[column.id].begun_by(word)})

    def value_called(self, word: str) -> CellMatch | None:
        """The value of a category that is just this word, in any of its forms."""
        return _best({each.id: self._names[each.id].by_form(word, is_a_word=True) for each in self._categories()})

    def value_with_root(self, root: str) -> CellMatch | None:
        """The one value of a category whose first word is this root with a short ending, as a verb's noun is."""
        columns = [column.id for column in self._categories() if column.sense not in ("person", "brand", "city")]
        found = _best({column: self._names[column].begun_by(root) for column in columns})
        return found if found and len(words(found.value)[0]) <= len(root) + _LONGEST_NOUN_ENDING else None

    def numbered(self, word: str, number: str) -> CellMatch | None:
        """The one value with this number after a word that begins so, as "Laboratory 7" is for "lab 7"."""
        pattern = re.compile(rf"\b{re.escape(word)}\w* 0*{re.escape(number)}\b")
        found = []
        for column in self._categories():
            found += [CellMatch(column.id, cell) for cell in column.cells_with([number]) if pattern.search(plain(cell))]
        return found[0] if len(found) == 1 else None

    def abbreviated_as(self, initials: str) -> CellMatch | None:
        """A value in capitals, as FWD is for "front wheel drive"."""
        for column in self._categories():
            if initials in self.spellings[column.id]:
                return CellMatch(column.id, initials)
        return None

    def meaning_of(self, phrase: str) -> Vectors:
        return self._encoder.encode([phrase.lower()])[0]

    def likeness_to_its_noun(self, meaning: Vectors) -> float:
        """How like the table's noun a meaning is, or zero if that is too little to count."""
        likeness = float(self._noun_meaning @ meaning)
        counts = likeness >= _LIKE_ITS_NOUN and self._background.sets_apart(meaning, self._noun_meaning)
        return likeness if counts else 0

    def labelled_like(self, meaning: Vectors) -> NameMatch | None:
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
        """Among many values one is always near by chance, so there a near meaning counts only for a subject."""
        found = {}
        for column_id, names in self._among(among).items():
            column = self.table.columns.get(column_id)
            is_a_proper_name = column is None or column.sense in _PROPER_NAMES
            has_few = column is not None and column.kind != "name" and len(column.values) <= _MOST_KINDS
            may_be_near = (has_few or is_a_subject) and not is_a_proper_name
            found[column_id] = names.by_meaning(meaning, must_be_the_same=not may_be_near)
        return _best(found)

    def _categories(self) -> list[Column]:
        return [column for column in self.table.worded if column.kind == "category"]

    def _is_usual(self, word: str, in_names: int) -> bool:
        share = _SHARE_IF_DESCRIBED if stem(word) in self._described else _SHARE_OF_A_NOUN
        return in_names >= max(share * len(self.spellings[self.table.name.id]), _FEWEST_FOR_A_NOUN)

    def _with_a_meaning(self, column_id: str, spellings: Iterable[str]) -> Iterator[str]:
        """The spellings worth encoding. A name that is no word is like anything to an encoder, unless it is a place."""
        column = self.table.columns.get(column_id)
        sense = column.sense if column else ""
        tells_no_rows_apart = column is not None and len(column.values) == 1 and self.table.size > 1
        if sense in ("person", "brand") or tells_no_rows_apart:
            return
        dictionaries = [load_dictionary(language) for language in in_use()]
        for written in spellings:
            if sense in PLACES or any(word in each for word in content_words(written) for each in dictionaries):
                yield written

    def _context(self, column_id: str) -> dict[str, list[str]]:
        """For each kind of row, the names and descriptions of a few such rows."""
        column = self.table.columns.get(column_id)
        if column is None or column.sense not in _KINDS_OF_ROW:
            return {}
        telling = [self.table.name, *self.table.with_sense("description", "venue")]
        context = {}
        for value in column.values[:_MOST_KINDS]:
            rows: list[int] = np.flatnonzero(column.holds(Wish((value,))))[:_CONTEXT_TEXTS].tolist()
            cells = (each.cells[row] for row in rows for each in telling)
            context[value] = [cell.lower()[:_LONGEST_CONTEXT] for cell in cells if cell]
        return context

    def _among(self, columns: Sequence[str]) -> dict[str, Names]:
        return {column: names for column, names in self._names.items() if column in columns or not columns}

    def _others(self, word: str) -> Sequence[str]:
        return self._other_words.get(frozenset(stems(word)), ()) if self._other_words else ()

    def _spellings(self, column: Column) -> dict[str, str]:
        """The column's values by each way of writing them. The commonest go first, as only so many are encoded."""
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
    """Values by their parts: "Room A - Ruby" is both Room A and Ruby, if no other value has that part."""
    parts = [(part, value) for written, value in spellings.items() for part in _PARTS_OF_A_VALUE.split(written)]
    counts = Counter(part for part, _ in set(parts))
    return {part: value for part, value in parts if counts[part] == 1 and content_words(part)}


def _word_counts(names: Iterable[str]) -> Counter[str]:
    said = (word for name in names for word in content_words(name))
    return Counter(filter(str.isalpha, said))


def _sample(column: Column) -> list[str]:
    return [value[:_LONGEST_CONTEXT] for value in column.values[:_CONTEXT_TEXTS]]


def words_for(sense: str) -> list[str]:
    return [word for language in in_use() for word in data(language, "headers")["senses"].get(sense, ())]


def _best(found: Mapping[str, NameMatch | None]) -> CellMatch | None:
    """Of matches that are as good, a category's value goes before a row's name, and that before a word of a name."""
    matches = [CellMatch(column, each.value, each.confidence, each.likeness) for column, each in found.items() if each]

    def rank(match: CellMatch) -> tuple[bool, float]:
        return match.confidence >= SURE, match.likeness - (_LEAD_OF_A_WORD if match.column == WORDS else 0)

    return max(reversed(matches), key=rank, default=None)
