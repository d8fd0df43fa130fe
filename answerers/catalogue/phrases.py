"""Finds where a message mentions a table, a column or a value."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...language.text import ANY_FUNCTION_WORD, content_words, plain
from .lexicon import WEEKDAYS, group_of, key, singular
from .table import Column, Table

_LONGEST_PHRASE = 9
_PERKS = ("wifi", "wi", "internet", "parking")
ENDS = ("origin", "destination")


@dataclass(frozen=True)
class Meaning:
    table: str
    slot: str = ""
    """Empty if the phrase names the table."""
    value: str = ""
    """Empty if it names the slot."""


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    meanings: Sequence[Meaning]


class Phrases:
    def __init__(self, tables: Mapping[str, Table], own_words: Mapping[str, Mapping[str, Sequence[str]]]) -> None:
        self._phrases = defaultdict[str, list[Meaning]](list)
        for name, table in tables.items():
            own = {key(word): others for word, others in own_words.get(name, {}).items()}
            for word, phrases, meaning in _vocabulary(table, tables):
                for phrase in {*map(key, (word, *phrases, *own.get(key(word), ())))} - ANY_FUNCTION_WORD - {""}:
                    if meaning not in self._phrases[phrase]:
                        self._phrases[phrase].append(meaning)

    def mentions(self, tokens: Sequence[str]) -> Iterator[Mention]:
        at = 0
        while at < len(tokens):
            ends = range(min(at + _LONGEST_PHRASE, len(tokens)), at, -1)
            joined = ((end, singular("".join(tokens[at:end]))) for end in ends)
            phrases = ((end, phrase) for end, phrase in joined if end == at + 1 or len(phrase) > 3)  # "I'd" is no id
            end, phrase = next(((end, phrase) for end, phrase in phrases if phrase in self._phrases), (at + 1, ""))
            is_a_perk = phrase == "free" and singular("".join(tokens[end : end + 1])) in _PERKS  # and no price
            if phrase and not is_a_perk:
                yield Mention(at, end, self._phrases[phrase])
            at = end


def _vocabulary(table: Table, tables: Mapping[str, Table]) -> Iterator[tuple[str, Sequence[str], Meaning]]:
    """Each word that the table has, with others for it."""
    kind = table.id.replace("_", " ")
    yield kind, group_of(kind, "tables"), Meaning(table.id)
    has_a_range = any(column.id == "pricerange" for column in table.columns.values())
    has_a_fee = any(column.sense == "fee" for column in table.columns.values())
    for column in table.columns.values():
        is_second_price = column.sense == "price" and (has_a_fee or (has_a_range and column.id != "pricerange"))
        if column.kind != "name" or column.sense in ("id", "car"):
            others = () if is_second_price else _other_names(column, kind)
            yield "" if is_second_price else column.label, others, Meaning(table.id, column.id)
        for value in column.values if column.kind in ("name", "category") and not is_second_price else ():
            short = re.sub(rf"^(the|o|a) | ({kind}|hotel|restaurant|guest ?house|city cent(re|er))$", "", plain(value))
            others = [short] * (len(short) > 6) if column.kind == "name" else _synonyms(value)
            if column.sense != "fee":
                yield value, others, Meaning(table.id, column.id, value)
        if column.kind == "number" and column.sense in ("price", "fee"):
            thirds = np.nanquantile(column.quantities, (0.33, 0.67), method="nearest")
            low, high = (column.cells[int((column.quantities == each).argmax())] for each in thirds)
            for word, wanted in (("cheap", f"<={low}"), ("expensive", f">={high}"), ("free", "<=0")):
                if word != "free" or 0 in column.quantities:
                    yield word, group_of(word, "values"), Meaning(table.id, column.id, wanted)
    for slot, sense in table.details.items():
        for day in WEEKDAYS if sense == "day" else ():
            yield day, group_of(day, "values"), Meaning(table.id, slot, day)
        places = (other.name for other in tables.values() if other.name.id == "name" and other is not table)
        for place in (value for column in places for value in column.values) if sense in ENDS else ():
            yield place, [place.removeprefix("the ")] * (len(place) > 10), Meaning(table.id, slot, place)
        if sense == "stay":
            yield "nights", (), Meaning(table.id, slot)


def _other_names(column: Column, table: str) -> list[str]:
    """ "Wheelchair" will do for "Wheelchair access"."""
    parts = [word for word in content_words(column.label) if word != table] if column.kind == "yes_no" else []
    return [*group_of(column.label, "columns"), *group_of(column.sense, "columns"), *parts]


def _synonyms(value: str) -> list[str]:
    """With its other gender, as a "restaurante italiano" has "cozinha italiana"."""
    genders = (("esa$", "es"), ("(?<=.{5})a$", "o"), ("(?<=.{5})o$", "a"))
    return [*group_of(value, "values"), *(re.sub(ending, other, plain(value)) for ending, other in genders)]
