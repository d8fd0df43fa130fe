"""What has been made of a message so far. Each part of it is used once, and what is left is named."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from ..language.grammar import tokenize
from ..language.reading import Reading
from ..language.values.ruling_out import marked_if_ruled_out
from ..language.values.value import Value
from .column import Column
from .lexicon import CellMatch, Lexicon
from .search import Order, Search
from .wish import Wish

_ADJACENT = len(" of ")
_NEAR = 16
"""In characters, between a column's name and its value."""


@dataclass
class Heard:
    wishes: dict[str, Wish] = field(default_factory=dict)
    asked: list[str] = field(default_factory=list)
    """Columns whose cells are wanted."""
    lacking: list[str] = field(default_factory=list)
    """The senses that were asked for and that no column has."""
    order: Order | None = None
    wants_the_best: bool = False
    """Only the first in that order."""
    pointed: list[str] = field(default_factory=list)
    """The keys of the rows that it picks by their places."""
    spare: list[Value] = field(default_factory=list)
    """Numbers, days and hours that are for no column, and may be for a booking."""
    doubt: tuple[str, CellMatch] | None = None
    """Words that may stand for a value."""
    unknown: list[str] = field(default_factory=list)
    """Subjects and places that the table does not have."""
    unused: list[str] = field(default_factory=list)
    names_the_table: bool = False
    has_amounts: bool = False
    is_faint: bool = False
    """All that it has is words that may be in the table by chance."""

    @property
    def strange(self) -> list[str]:
        return [*self.unknown, *self.unused]

    @property
    def has_values(self) -> bool:
        return any(wish.among or wish.but for wish in self.wishes.values())

    @property
    def is_telling(self) -> bool:
        """Whether it says what a message on another subject would not. A day or an hour could be in any."""
        return self.has_values or self.has_amounts or bool(self.order or self.pointed)

    @property
    def is_empty(self) -> bool:
        return not (self.wishes or self.asked or self.order or self.pointed)


@dataclass(frozen=True)
class Mention:
    """Words that name columns, or that ask for them by what they mean."""

    said: Value
    columns: Sequence[Column]

    def distance(self, value: Value) -> int:
        return max(value.start - self.said.end, self.said.start - value.end, 0)


@dataclass
class Notes:
    lexicon: Lexicon
    search: Search
    reading: Reading
    owner: str
    now: datetime
    asking: str = ""
    """The column that the visitor has just been asked about."""
    by_meaning: bool = True
    """That takes the encoder, so routing does without it."""
    heard: Heard = field(default_factory=Heard)
    mentions: list[Mention] = field(default_factory=list)
    used: list[Value] = field(default_factory=list)
    found: defaultdict[str, list[Value]] = field(default_factory=lambda: defaultdict(list))
    """By column: its values, or words of them."""
    prices: list[str] = field(default_factory=list)
    """Of several price columns, those that the message names."""
    stray: list[Value] = field(default_factory=list)
    """Those of them that may be there by chance: one word of a name or a long text, or a near meaning."""

    def values(self, *kinds: str) -> list[Value]:
        return [value for value in self.reading.of_kind(*kinds) if value.owner in ("", self.owner)]

    def aspects(self, *kinds: str) -> list[Value]:
        return [aspect for aspect in self.reading.aspects if aspect.kind in kinds]

    def note(self, value: Value, found: CellMatch) -> None:
        """Whether it is ruled out is asked again, since the reader may have seen other words as the phrase."""
        alone = marked_if_ruled_out([replace(value, kind="cell")], self.reading.text, self.reading.language)[0]
        self.found[found.column].append(replace(value, value=found.value, ruled_out=value.ruled_out or alone.ruled_out))
        self.used.append(value)

    def named_beside(self, value: Value, columns: Sequence[Column]) -> Column | None:
        """Of those that could take a value. The name is then used up, and asks for nothing."""
        near = [each for each in self.mentions if each.distance(value) <= _NEAR and {*each.columns} & {*columns}]
        near = [each for each in near if each.said.kind != "lead" or each.said.start < value.start]
        if not near:
            return None
        nearest = min(near, key=lambda each: each.distance(value))
        self.mentions.remove(nearest)
        self.used.append(nearest.said)
        named = next(column for column in nearest.columns if column in columns)
        if nearest.said.value == "when" and named.kind == "day" and self.reading.is_request:  # its hour is still asked
            self.mentions.append(Mention(nearest.said, [each for each in nearest.columns if each is not named]))
        return named

    def drop_names_beside(self, value: Value) -> None:
        """The "memory" of "16GB of memory" asks for nothing, even where that is another column's label."""
        beside = [each for each in self.mentions if each.said.kind != "lead" and each.distance(value) <= _ADJACENT]
        beside = [each for each in beside if not any(column.kind == "yes_no" for column in each.columns)]
        self.mentions = [each for each in self.mentions if each not in beside or each.said.start < value.start]
        self.used += [each.said for each in beside if each.said.start >= value.start]

    def without_other_prices(self, columns: Sequence[Column]) -> list[Column]:
        """Of a table's several prices, the one that the message names counts, or else the one last searched by."""
        prices = [each for each in columns if each.sense == "price"]
        in_use = {*self.search.wants, self.search.order and self.search.order.column}
        meant = [each for each in prices if each.id in self.prices] or [each for each in prices if each.id in in_use]
        return [each for each in columns if each in meant or each not in prices] if meant else [*columns]

    def chosen_for(self, value: Value, columns: Sequence[Column]) -> Column | None:
        return self.named_beside(value, columns) or next((each for each in columns if each.id == self.asking), None)


def is_within(value: Value, others: Iterable[Value]) -> bool:
    return any(other.overlaps(value.start, value.end) for other in others)


def single_words(run: Value) -> list[Value]:
    """Each with its spelling as it was mended. "i7" and "wi-fi" stay whole."""
    typed, found, start = run.text.split(), [], run.start
    mended = str(run.value).split()[-len(typed) :]
    for word, right in zip(typed, mended if len(mended) == len(typed) else typed, strict=True):
        start = run.start + run.text.index(word, start - run.start)
        found += [replace(run, value=right, text=word, start=start, end=start + len(word))] if tokenize(word) else []
        start += len(word)
    return found
