"""Tells a table's several prices apart, as it has when there is one for each size or currency."""

from ..language.text import words
from .cells import currencies_in
from .notes import Notes


def note_prices(notes: Notes) -> None:
    """The "100ml" of "Price 100ml" only names that column, and so is used up."""
    prices = notes.table.with_sense("price")
    if len(prices) <= 1:
        return
    label_words = {column: set(words(column.label)) for column in prices}
    shared = set.intersection(*label_words.values())
    said = [*notes.values("number"), *notes.loose_words]
    for column in prices:
        own = label_words[column] - shared
        naming = [each for each in said if "".join(words(each.text)) in own]
        if naming or currencies_in(notes.reading.text) & currencies_in(column.label):
            notes.prices.append(column.id)
            notes.used += naming
