"""What has been made of a message so far. Each part of it is used once, and what is left is named."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from ..language.grammar import tokenize
from ..language.reading import SURE, Reading
from ..language.values.parties import find_companions
from ..language.values.ruling_out import marked_if_ruled_out
from ..language.values.value import Value
from .column import Column
from .lexicon import CellMatch, Lexicon
from .search import Order, Search
from .table import Table
from .wish import Wish

_ADJACENT = 4
"""In characters: room for a preposition between a value and a column's name, as in "16GB of memory"."""
_NEAR = 16
"""In characters: a column's name this near to a value says which column the value is for."""


@dataclass
class Heard:
    """What a message asks of one table."""

    wishes: dict[str, Wish] = field(default_factory=dict)
    asked: list[str] = field(default_factory=list)
    """Columns whose cells are wanted."""
    lacking: list[str] = field(default_factory=list)
    """The senses that were asked for and that no column has."""
    order: Order | None = None
    wants_the_best: bool = False
    """Whether only the first row in that order is wanted."""
    pointed: list[str] = field(default_factory=list)
    """The keys of the rows that it picks by their places."""
    spare: list[Value] = field(default_factory=list)
    """Numbers, days and hours that are for no column, and may be for a booking."""
    doubt: tuple[str, CellMatch] | None = None
    """Words that may stand for a value, with that value. The visitor is asked whether they meant it."""
    unknown: list[str] = field(default_factory=list)
    """Subjects and places that the table does not have."""
    unused: list[str] = field(default_factory=list)
    """Other words that nothing accounted for."""
    names_the_table: bool = False
    names_a_row: bool = False
    """Whether it has several words of one row's name."""
    strays_in_passing: bool = False
    """Whether the words that were not understood are all in remarks beside the request, such as "I work late"."""
    has_amounts: bool = False
    is_faint: bool = False
    """Whether the message has nothing but words that may be in the table by chance."""

    @property
    def strange(self) -> list[str]:
        """All the words that were not understood."""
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

    @property
    def names_a_yes_or_no(self) -> bool:
        return any(column.kind == "yes_no" for column in self.columns)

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
    """Whether words are also matched by their meaning. That takes the encoder, so routing does without it."""
    heard: Heard = field(default_factory=Heard)
    mentions: list[Mention] = field(default_factory=list)
    used: list[Value] = field(default_factory=list)
    """The parts of the message that are accounted for."""
    found: defaultdict[str, list[Value]] = field(default_factory=lambda: defaultdict(list))
    """By column: its values, or words of them."""
    prices: list[str] = field(default_factory=list)
    """Of several price columns, those that the message names."""
    chance_words: list[Value] = field(default_factory=list)
    """The found words that may match by chance: one word of a name or a long text, or a near meaning."""

    @property
    def table(self) -> Table:
        return self.lexicon.table

    @cached_property
    def loose_words(self) -> list[Value]:
        """The words that the reader left over or took for mere wording, one by one."""
        runs = (*self.reading.left_over, *self.reading.wording)
        return [word for run in runs for word in single_words(run)]

    @cached_property
    def companions(self) -> list[Value]:
        return find_companions(self.reading.text, self.reading.language)

    def cues(self, *names: str) -> list[Value]:
        return [cue for cue in self.aspects("cue") if cue.value in names]

    def values(self, *kinds: str) -> list[Value]:
        return [value for value in self.reading.of_kind(*kinds) if value.owner in ("", self.owner)]

    def aspects(self, *kinds: str) -> list[Value]:
        return [aspect for aspect in self.reading.aspects if aspect.kind in kinds]

    def note(self, value: Value, found: CellMatch) -> None:
        """Records a match. Whether it is ruled out is asked again, as the reader may have seen another phrase."""
        [alone] = marked_if_ruled_out([replace(value, kind="cell")], self.reading.text, self.reading.language)
        ruled_out = value.ruled_out or alone.ruled_out
        self.found[found.column].append(replace(value, value=found.value, ruled_out=ruled_out))
        self.used.append(value)

    def named_beside(self, value: Value, columns: Sequence[Column]) -> Column | None:
        """The one of these columns that is named next to the value. Its name is then used up, and asks for nothing."""
        near = [each for each in self.mentions if each.distance(value) <= _NEAR and set(each.columns) & set(columns)]
        near = [each for each in near if each.said.kind != "lead" or each.said.start < value.start]
        if not near:
            return None
        nearest = min(near, key=lambda each: each.distance(value))
        self.mentions.remove(nearest)
        self.used.append(nearest.said)
        named = next(column for column in nearest.columns if column in columns)
        still_asks_the_hour = nearest.said.value == "when" and named.kind == "day" and self.reading.is_request
        if still_asks_the_hour:
            self.mentions.append(Mention(nearest.said, [each for each in nearest.columns if each is not named]))
        return named

    def drop_names_beside(self, value: Value) -> None:
        """The "memory" of "16GB of memory" asks for nothing, even where that is another column's label."""
        kept = []
        for mention in self.mentions:
            is_right_after = mention.said.start >= value.start and mention.distance(value) <= _ADJACENT
            if is_right_after and mention.said.kind != "lead" and not mention.names_a_yes_or_no:
                self.used.append(mention.said)
            else:
                kept.append(mention)
        self.mentions = kept

    def without_other_prices(self, columns: Sequence[Column]) -> list[Column]:
        """Of a table's several prices, the one that the message names counts, or else the one last searched by."""
        prices = [column for column in columns if column.sense == "price"]
        searched_by = set(self.search.wants)
        if self.search.order:
            searched_by.add(self.search.order.column)
        named = [column for column in prices if column.id in self.prices]
        meant = named or [column for column in prices if column.id in searched_by]
        if not meant:
            return list(columns)
        return [column for column in columns if column in meant or column not in prices]

    def chosen_for(self, value: Value, columns: Sequence[Column]) -> Column | None:
        """The one of these columns that is named beside the value, or else that the visitor was asked about."""
        asked_about = (column for column in columns if column.id == self.asking)
        return self.named_beside(value, columns) or next(asked_about, None)


def introduction_in(reading: Reading) -> list[Value]:
    """The name, e-mail and phone that the visitor gives for themselves. A bare name may be a speaker's."""
    contacts = [value for value in reading.of_kind("email", "phone") if value.value and not value.slot]
    names = [name for name in reading.of_kind("name") if name.confidence >= SURE and not name.slot]
    own_names = [name for name in names if contacts or name.text != name.value]
    return [value for value in (*own_names, *contacts) if not value.ruled_out]


def is_within(value: Value, others: Iterable[Value]) -> bool:
    return any(other.overlaps(value.start, value.end) for other in others)


def contains(outer: Value, inner: Value) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def follows(value: Value, earlier: Value) -> bool:
    """Whether only one character, such as a space, stands between them."""
    return value.start == earlier.end + 1


def single_words(run: Value) -> list[Value]:
    """The run's words, each with its mended spelling for a value. "i7" and "wi-fi" stay whole."""
    typed = run.text.split()
    mended = str(run.value).split()[-len(typed) :]
    if len(mended) != len(typed):
        mended = typed
    found = []
    end = run.start
    for word, spelling in zip(typed, mended, strict=True):
        start = run.start + run.text.index(word, end - run.start)
        end = start + len(word)
        if tokenize(word):
            found.append(replace(run, value=spelling, text=word, start=start, end=end))
    return found
