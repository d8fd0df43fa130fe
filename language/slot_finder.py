"""Finds where a message names an answerer's slot, or gives one of a slot's own values."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ..locales import data
from .acts import Act
from .cues import sentence_grammar
from .grammar import Token, Words, tokenize
from .schema import Schema, Slot, value_kinds
from .text import vocabulary, word_list, words
from .values.value import Value

_LONGEST_PHRASE = 12
"""In words. A longer name or cell is not looked for whole, so that finding stays quick."""


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a phrase means to one answerer: a slot's name, or one of its values."""

    owner: str
    slot: str
    cell: str | None
    """None if it is the slot's name."""

    def as_value(self, written: str, start: int, end: int) -> Value:
        kind = "slot" if self.cell is None else "cell"
        return Value(kind, self.cell, written, start, end, owner=self.owner, slot=self.slot)


class SlotFinder:
    def __init__(self, schemas: Mapping[str, Schema], languages: Sequence[str]) -> None:
        self._slots = {(owner, slot.name): slot for owner, schema in schemas.items() for slot in schema.slots}
        self.has_a_table = any(Act.SEARCH in schema.acts for schema in schemas.values())
        self._meanings: defaultdict[str, list[Meaning]] = defaultdict(list)
        for (owner, name), slot in self._slots.items():
            for phrase in {_key(each) for each in names_of(slot, languages)}:
                self._meanings[phrase].append(Meaning(owner, name, None))
            for phrase, cell in {_key(written): cell for written, cell in slot.cells.items()}.items():
                self._meanings[phrase].append(Meaning(owner, name, cell))
        self._openings = {phrase.partition(" ")[0] for phrase in self._meanings}

    def teach(self, written: str, meaning: Meaning) -> None:
        """Gives words a meaning, in place of whatever else they meant to that answerer."""
        phrase = _key(written)
        self._meanings[phrase] = [*(each for each in self._meanings[phrase] if each.owner != meaning.owner), meaning]
        self._openings.add(phrase.partition(" ")[0])

    def slot_of(self, value: Value) -> Slot:
        return self._slots[value.owner, value.slot]

    def kind_of(self, value: Value) -> str:
        """That of its slot, if it has one."""
        return self.slot_of(value).kinds[0] if value.slot else value.kind

    def is_a_cell(self, owner: str, written: str) -> bool:
        return any(each.owner == owner and each.cell is not None for each in self._meanings.get(_key(written), ()))

    def find(self, text: str, mended: str, language: str) -> list[Value]:
        """`mended` has the same words, with their spelling mended. Of each answerer's phrases the longest wins."""
        typed = _word_tokens(text)
        said = [token.word for token in _word_tokens(mended)]
        if len(said) != len(typed):
            return []
        found: list[Value] = []
        for first, after in self._phrases(said):
            start = typed[first].start
            end = typed[after - 1].end
            written = text[start:end]
            if vocabulary(language, "function").issuperset(said[first:after]) and not written.isupper():
                continue  # "us" is no country, and "it" no subject
            is_a_lone_letter = len(written) == 1 and written.isalpha() and text != written
            if is_a_lone_letter and not _is_a_capital_within(text, start, language):
                continue
            covered = {each.owner for each in found if each.overlaps(start, end) and each.text != written}
            meanings = self._meanings[" ".join(said[first:after])]
            found += [each.as_value(written, start, end) for each in meanings if each.owner not in covered]
        return found

    def _phrases(self, said: Sequence[str]) -> Iterator[tuple[int, int]]:
        openings = [at for at, word in enumerate(said) if word in self._openings]
        for length in range(_LONGEST_PHRASE, 0, -1):
            for first in openings:
                if first + length <= len(said) and " ".join(said[first : first + length]) in self._meanings:
                    yield first, first + length

    def bind(self, values: Sequence[Value], text: str, language: str) -> list[Value]:
        """For each slot that is named, the value that goes with it, as in "my e-mail is…" or "3 seats"."""
        bound = []
        for named in values:
            if named.kind != "slot":
                continue
            kinds = value_kinds(self.slot_of(named).kinds)
            fitting = [value for value in values if value.kind in kinds and not value.slot and not value.ruled_out]
            if "text" in kinds:
                fitting = _text_after(named, text, language)
            if fitting:
                nearest = min(fitting, key=lambda value: _distance(named, value))
                bound.append(replace(nearest, owner=named.owner, slot=named.slot))
        return bound


def names_of(slot: Slot, languages: Sequence[str]) -> list[str]:
    """The slot's own names and, if it has any, those that the locales give every field of its type."""
    if not slot.names:
        return []
    names = list(slot.names)
    for language in languages:
        names += data(language, "sentences")["field_names"].get(slot.kinds[0], ())
    return names


def _distance(named: Value, value: Value) -> tuple[bool, int]:
    """A value that the name is part of is nearest, and then one that follows it."""
    is_before = value.end < named.start
    return is_before, max(value.start - named.end, named.start - value.end, 0)


def _text_after(named: Value, text: str, language: str) -> list[Value]:
    following = Words([token for token in tokenize(text) if token.start >= named.end])
    link = next(sentence_grammar(language).find("before_value", following), None)
    rest = text[link.end :].strip() if link else ""
    return [Value("text", rest, rest, text.rindex(rest), len(text))] if rest else []


def _is_a_capital_within(text: str, at: int, language: str) -> bool:
    """Whether a letter is a capital by choice, as the size "M" is and the "A" that opens a sentence is not."""
    is_always_one = text[at].lower() in word_list(language, "words", "always_capitalised")
    follows_a_word = text[:at].rstrip()[-1:].isalnum()
    return text[at].isupper() and follows_a_word and not is_always_one


def _word_tokens(text: str) -> list[Token]:
    return [token for token in tokenize(text) if token.word[:1].isalnum()]


def _key(phrase: str) -> str:
    is_simple = not any(map(str.isdigit, phrase))  # and so much quicker, which counts over a large table
    return " ".join(words(phrase) if is_simple else (token.word for token in _word_tokens(phrase)))
