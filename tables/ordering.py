"""Finds the order that a message asks for, and the rows that it picks by their places."""

from collections.abc import Sequence

import numpy as np

from ..language.text import content_words
from ..language.values.aspects import Ranked
from ..language.values.value import Value
from .cells import DAY_MINUTES
from .column import Column
from .notes import Notes, follows, is_within, single_words
from .search import Order, keys_of
from .wish import JUST, Wish
from .wishing import minutes_of

_LIKE_A_LABEL = 0.4
"""The least likeness at which a superlative orders by a column. It is low, as only amounts are candidates."""
_SHORTEST_ROOT = 5
"""A shorter word of a label may begin an unrelated word by chance."""
_OFTEN_NO_ORDER = ("when", "next", "named")
"""Such words as "first" and "more" have other uses, so they are not named where they order nothing."""


def note_order(notes: Notes) -> None:
    """With a list on show, "the first" is its first, unless the message begins another search."""
    taken = notes.values("date", "amount", "time")
    begins_a_search = notes.found or notes.values("date")
    if _on_show(notes) and not begins_a_search:
        taken += notes.values("position")
    orders = notes.aspects("order")
    for aspect in sorted(orders, key=lambda each: each.value.sense == "when"):
        if not is_within(aspect, [*taken, *notes.used]) and (column := _ordered_by(notes, aspect)):
            _put_in_order(notes, column, aspect.value)
            # "Cheapest first" wants them all in that order, and its "first" picks none.
            closing = [each for each in orders if follows(each, aspect) and _is_last(notes, each)]
            if closing:
                notes.heard.wants_the_best = False
            notes.used += [aspect, *closing]
            notes.drop_names_beside(aspect)
            return
    for aspect in orders:
        surely_orders = aspect.value.sense not in _OFTEN_NO_ORDER and aspect.value.degree != "good"
        if surely_orders and not is_within(aspect, [*taken, *notes.used]):
            notes.heard.unused.append(aspect.text)
            notes.used.append(aspect)


def _is_last(notes: Notes, aspect: Value) -> bool:
    return not content_words(notes.reading.text[aspect.end :], notes.reading.language)


def _on_show(notes: Notes) -> list[str]:
    """A row that was shown alone is a list of one."""
    search = notes.search
    if search.focus and not search.listed:
        return [search.focus]
    return search.listed


def _ordered_by(notes: Notes, aspect: Value) -> Column | None:
    table = notes.table
    sense = aspect.value.sense
    if sense in ("when", "next"):
        dated = (column for column in table.columns.values() if column.kind == "day" or column.holds_years)
        return table.day or table.hour or next(dated, None)
    amounts = [column for column in table.columns.values() if column.kind == "amount" and not column.is_a_key]
    own = next((column for column in notes.without_other_prices(amounts) if column.sense == sense), None)
    if own and sense != "size":
        return own
    named = notes.named_beside(aspect, amounts) or _named_after_by(notes, amounts)
    return named or own or _by_meaning(notes, aspect, amounts)


def _named_after_by(notes: Notes, amounts: Sequence[Column]) -> Column | None:
    """The column that is named as in "the biggest set by pieces"."""
    for cue in notes.cues("ranked_by"):
        if named := notes.named_beside(cue, amounts):
            return named
    return None


def _by_meaning(notes: Notes, aspect: Value, amounts: Sequence[Column]) -> Column | None:
    """The column whose label is like the superlative: top speed for "the fastest", horsepower for "most powerful"."""
    runs_after = [run for run in notes.reading.left_over if follows(run, aspect)]
    next_words = [word for run in runs_after for word in single_words(run)[:1]]
    said = " ".join(each.text for each in (aspect, *next_words))
    unknown = [column for column in amounts if not column.sense]
    if not (notes.by_meaning and unknown and aspect.value.degree == "best" and content_words(said)):
        return None
    column = next((each for each in unknown if _has_the_root(each.label, said.split()[-1])), None)
    if column is None:
        column, likeness = notes.lexicon.labelled_most_like(said, unknown)
        if likeness < _LIKE_A_LABEL:
            return None
    notes.used += next_words
    return column


def _has_the_root(label: str, word: str) -> bool:
    return any(len(own) >= _SHORTEST_ROOT and word.lower().startswith(own) for own in content_words(label))


def _put_in_order(notes: Notes, column: Column, ranked: Ranked) -> None:
    heard = notes.heard
    heard.order = Order(column.id, ranked.descending)
    heard.wants_the_best = ranked.degree == "best"
    if ranked.sense == "next":
        today = notes.now.toordinal() * DAY_MINUTES if column.kind == "day" else 0
        heard.order = Order(column.id, beyond=today + minutes_of(notes.now.time()))
        return
    row = notes.table.row_of.get(notes.search.focus)
    if row is None or ranked.degree != "better":
        return
    in_hand = float(keys_of(notes.table, column.id)[row])
    if np.isnan(in_hand):
        return
    if column.kind == "amount":  # "anything cheaper?"
        heard.wishes[column.id] = Wish.at_least(in_hand + JUST) if ranked.descending else Wish.at_most(in_hand - JUST)
    else:  # "what is on after that?" wants the nearest first
        heard.order = Order(column.id, not ranked.descending, beyond=in_hand)


def note_positions(notes: Notes) -> None:
    listed = _on_show(notes)
    positions = [value for value in notes.values("position") if not is_within(value, notes.used)]
    places = [value.value for value in positions]
    counts = [value for value in notes.values("number") if not value.unit and 0 < value.value <= len(listed)]
    ends = [aspect for aspect in notes.aspects("order") if aspect.value.sense == "when"]
    if len(counts) == 1 and ends and (follows(counts[0], ends[0]) or follows(ends[0], counts[0])):  # "the first two"
        count = int(counts[0].value)
        places = [*range(-count, 0)] if ends[0].value.descending else [*range(count)]
        was_taken_for_an_order = notes.used[-1:] == ends[:1]
        if was_taken_for_an_order:
            notes.heard.order = None
        notes.used += [*counts, *ends]
    elif notes.reading.has_cue("compare"):
        places += [int(count.value) - 1 for count in counts]
        notes.used += counts
    notes.heard.pointed = [listed[place] for place in places if -len(listed) <= place < len(listed)]
