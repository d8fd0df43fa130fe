"""Finds several words in a row that are part of a name or a value, as "iPhone 14" and "Ada Lovelace" may be.

Such a stretch is looked for first, because its numbers count nothing and its words ask for nothing.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..language.text import fold, vocabulary
from ..language.values.value import Value
from .column import Column
from .lexicon import CellMatch
from .notes import Notes, contains, is_within
from .wish import WORDS

_WORD = re.compile(r"[^\W_]+")
_MOST_WORDS = 60
"""Only so many of a message's words are tried, so that a long one stays quick."""
_INITIALS = 3
"""So many words in a row may be a value's initials, as "front wheel drive" is FWD."""
_PLAINLY_A_NAME = 3
"""So many words of one name mean that row, even if each is also a value."""


def note_stretches(notes: Notes) -> None:
    said = _words_of(notes)
    first = 0
    while first < len(said):
        stretch, columns = _longest(notes, said[first:])
        is_noted = columns and _note(notes, stretch, columns)
        first += len(stretch) if is_noted else 1
    for pair in pairwise(said):
        _note_if_one_word(notes, pair)
    for first in range(len(said) - _INITIALS + 1):
        _note_if_spelt_out(notes, said[first : first + _INITIALS])


def _words_of(notes: Notes) -> list[Value]:
    found = [*_WORD.finditer(notes.reading.text)][:_MOST_WORDS]
    return [Value("words", fold(word[0]), word[0], *word.span()) for word in found]


def _longest(notes: Notes, said: Sequence[Value]) -> tuple[Sequence[Value], list[Column]]:
    """The longest opening of these words that some cells have, and their columns. One word alone has none."""
    if _is_filler(notes, said[0]):
        return [], []
    ends = notes.values("time", "amount", "party", "weekdays")
    ends += [value for value in notes.values("date") if not value.text.isdigit()]
    columns = [column for column in notes.table.worded if column.kind != "text"]
    is_loose = notes.reading.has_cue("compare")  # then names are surely meant, however they are cut short
    length = 0
    while length < len(said) and not is_within(said[length], ends):
        wanted = [word.value for word in said[: length + 1]]
        having = [column for column in columns if column.cells_with(wanted, is_loose, most=1)]
        if not having:
            break
        columns = having
        length += 1
    if length <= 1:
        return [], []
    return said[:length], columns


def _note(notes: Notes, stretch: Sequence[Value], columns: Sequence[Column]) -> bool:
    name = notes.table.name
    compares = notes.reading.has_cue("compare")
    while stretch and _is_filler(notes, stretch[-1]):
        stretch = stretch[:-1]
    own_words = [word for word in stretch if not _is_filler(notes, word)]
    is_a_name = name in columns and (compares or len(own_words) >= _PLAINLY_A_NAME)
    if not is_a_name:
        stretch = _without_values_at_its_ends(notes, stretch)
    unexplained = [*notes.reading.left_over, *notes.values("cell", "name")]
    if len(stretch) <= 1 or not any(is_within(word, unexplained) for word in stretch):
        return False
    phrase = _joined(notes, stretch)
    if any(contains(cell, phrase) for cell in notes.values("cell")):
        return False
    column = name if is_a_name else notes.chosen_for(phrase, columns)
    if column is None and len(columns) == 1:
        column = columns[0]
    whole_name = _name_ending_in(notes, stretch) if column is name else None
    notes.note(phrase, CellMatch(column.id if column else WORDS, whole_name or phrase.text))
    return True


def _without_values_at_its_ends(notes: Notes, stretch: Sequence[Value]) -> Sequence[Value]:
    """A "Samsung Galaxy 5G" is any Galaxy of that brand that has 5G, whatever its name says."""
    values = [value for value in notes.values("cell", "slot") if value.slot != notes.table.name.id]
    values += [value for value in notes.values("number") if value.unit]
    kept = [at for at, word in enumerate(stretch) if not is_within(word, values) and not _is_filler(notes, word)]
    return stretch[kept[0] : kept[-1] + 1] if kept else []


def _name_ending_in(notes: Notes, stretch: Sequence[Value]) -> str | None:
    """To ask of "the iPhone 14" is to ask of the Apple iPhone 14, and not of the 14 Pro."""
    if not (notes.reading.has_cue("compare") or notes.aspects("ask")):
        return None
    wanted = [word.value for word in stretch]
    names = notes.table.name.cells_with(wanted)
    ending = [name for name in names if _WORD.findall(fold(name))[1:] == wanted]
    return ending[0] if len(ending) == 1 else None


def _note_if_one_word(notes: Notes, pair: Sequence[Value]) -> None:
    """Notes two words that the table writes as one, as it may "web assembly"."""
    phrase = _joined(notes, pair)
    word = "".join(each.value for each in pair)
    is_free = not is_within(phrase, [*notes.used, *notes.values("cell", "slot")])
    if is_free and word.isalpha() and not all(_is_filler(notes, each) for each in pair):
        columns = [column for column in notes.lexicon.having(word) if column.kind != "text"]
        columns = [column for column in columns if column.cells_with([word], most=1)]
        if columns:
            notes.note(phrase, CellMatch(columns[0].id if len(columns) == 1 else WORDS, word))


def _note_if_spelt_out(notes: Notes, said: Sequence[Value]) -> None:
    phrase = _joined(notes, said)
    is_free = is_within(phrase, notes.reading.left_over) and not is_within(phrase, [*notes.used, *notes.values("cell")])
    initials = "".join(word.value[0] for word in said).upper()
    if is_free and not _is_filler(notes, said[-1]) and (found := notes.lexicon.abbreviated_as(initials)):
        notes.note(phrase, found)


def _joined(notes: Notes, stretch: Sequence[Value]) -> Value:
    end = stretch[-1].end
    text = notes.reading.text[stretch[0].start : end]
    return replace(stretch[0], value=text, text=text, end=end)


def _is_filler(notes: Notes, word: Value) -> bool:
    language = notes.reading.language
    is_idle = word.value in vocabulary(language, "idle") and word.text.islower()
    return is_idle or word.value in vocabulary(language, "function") or notes.lexicon.is_its_noun(word.value)
