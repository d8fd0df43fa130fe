"""Which of the options on show a message picks."""

import re
from collections.abc import Sequence

from . import cues
from .acts import Act
from .reading import Reading
from .text import content_words, is_negative, plain, words
from .values.value import Value

BY_LABEL = 1.0
"""The confidence in a pick that is just an option's label, as a button sends it."""
LOOSELY = 0.9
"""The confidence in a pick by an option's place, or by some of its words."""
_SMALL_NUMBER = re.compile(r"(?<!\()\b\d{1,3}\b")


def pick_by_label(text: str, labels: Sequence[str]) -> int | None:
    said = plain(text) or text.strip()
    return next((index for index, label in enumerate(labels) if (plain(label) or label) == said), None)


def picks(reading: Reading, labels: Sequence[str]) -> list[tuple[int, float]]:
    """The places of the options that the message picks, each with how sure that is. "1 and 3" picks two."""
    index = pick_by_label(reading.text, labels)
    if index is not None:
        return [(index, BY_LABEL)]
    if cues.has("all", reading.text, reading.language):
        return [(index, LOOSELY) for index in range(len(labels))]
    return [(index, LOOSELY) for index in _by_place(reading, labels) or _by_words(reading, labels)]


def _by_place(reading: Reading, labels: Sequence[str]) -> list[int]:
    """The places that the message gives, as "the second" and "2" do, if it says nothing else."""
    counted = [value for value in reading.values if value.kind in ("position", "number") and not value.ruled_out]
    slot_starts = {slot.start for slot in reading.of_kind("slot")}
    counts_something = any(number.end + 1 in slot_starts for number in reading.of_kind("number"))
    says_more = reading.left_over or counts_something or len(counted) < len(reading.given)
    if says_more or Act.CORRECT in reading.acts:
        return []
    places = []
    for value in counted:
        fitting = _places_meant(value, labels)
        if len(fitting) != 1 or fitting[0] not in range(len(labels)):
            return []
        places.append(int(fitting[0]))
    return places


def _places_meant(value: Value, labels: Sequence[str]) -> list[float]:
    """A number is a place, unless most labels have numbers of their own, as "Year 3" does."""
    if value.kind == "position":
        is_the_last = value.value == -1
        return [len(labels) - 1 if is_the_last else value.value]
    own_numbers = [list(map(int, _SMALL_NUMBER.findall(label))) for label in labels]
    if sum(map(bool, own_numbers)) > len(labels) / 2:
        return [index for index, numbers in enumerate(own_numbers) if value.value in numbers]
    return [] if value.unit else [value.value - 1]


def _by_words(reading: Reading, labels: Sequence[str]) -> list[int]:
    """The one label that has all the words of the message, as "the comet one" picks "Comet night"."""
    said = set(content_words(reading.text, reading.language))
    if reading.is_request or is_negative(reading.text, reading.language) or not said:
        return []
    fitting = [index for index, label in enumerate(labels) if said <= set(words(label))]
    if reading.of_kind("time", "date"):  # "just the morning" picks Morning, and not a title with that word in it
        fitting = [index for index in fitting if set(content_words(labels[index])) <= said]
    return fitting if len(fitting) == 1 else []
