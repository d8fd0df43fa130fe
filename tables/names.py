"""Puts together the words that were found one by one, where they are for one row's name."""

from dataclasses import replace
from itertools import pairwise

from ..language.synonyms import synonyms_of
from ..language.text import content_words
from ..language.values.value import Value
from .notes import Notes, is_within
from .wish import WORDS


def note_names(notes: Notes) -> None:
    if notes.reading.has_cue("compare"):
        _complete_the_second_name(notes)
    elif not notes.reading.has_cue("or"):
        _join_neighbours(notes)


def _found_in_order(notes: Notes) -> list[tuple[str, Value]]:
    found = [(column, value) for column, values in notes.found.items() for value in values if not value.ruled_out]
    return sorted(found, key=lambda each: each[1].start)


def _complete_the_second_name(notes: Notes) -> None:
    """In "compare the indoor court and the outdoor", the second name leaves out what it shares with the first."""
    name = notes.table.name
    found = _found_in_order(notes)
    if len(found) != 2:
        return
    (first_column, first), (column, second) = found
    if first_column != name.id or second.value in name.spellings:
        return
    for shared in content_words(first.value):
        rows = name.with_words(f"{shared} {second.text}")
        if rows.sum() == 1 and not name.with_words(first.value)[rows].any():
            _drop(notes, column, second)
            notes.found[name.id].append(replace(second, value=name.cells[int(rows.argmax())]))
            return


def _join_neighbours(notes: Notes) -> None:
    """Two words side by side that one name has are no chance, even if the name has one of them in another form."""
    name = notes.table.name
    language = notes.reading.language
    for (first_column, first), (column, second) in pairwise(_found_in_order(notes)):
        are_words = {first_column, column} <= {name.id, WORDS}
        if not are_words or content_words(notes.reading.text[first.end : second.start], language):
            continue
        wordings = [f"{one} {other}" for one in _forms(first, language) for other in _forms(second, language)]
        if together := next(filter(name.has_words, wordings), None):
            _drop(notes, first_column, first)
            _drop(notes, column, second)
            text = notes.reading.text[first.start : second.end]
            notes.found[name.id].append(replace(first, value=together, text=text, end=second.end))
            return


def _forms(word: Value, language: str) -> list[str]:
    return [word.value, *(synonyms_of(word.value, language) if " " not in word.text else ())]


def _drop(notes: Notes, column: str, value: Value) -> None:
    notes.found[column].remove(value)
    if not notes.found[column]:
        del notes.found[column]
    notes.chance_words = [word for word in notes.chance_words if not is_within(word, [value])]
