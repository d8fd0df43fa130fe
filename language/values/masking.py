"""Hides sensitive values from everything that is kept or shown, but lets people reach each other."""

import re
from collections.abc import Collection, Iterable, Iterator
from enum import Enum, auto

from ...locales import across_languages, data, in_use
from ..text import plain, words
from .shapes import CHECKED_BY_DIGITS, IDS, SHAPES, is_mobile, is_unmistakable, is_valid
from .value import TextSpan

MASK = "••••••"
CONTACTS = frozenset(("email", "phone"))
_LONGEST_NAME = 3
"""In words. A secret's name may be as long as "social security number"."""
_CUE_REACH = 4
"""In words, from "call" to the number in "call me back on 912345678"."""
_LINK_REACH = 2
"""In words, from a secret's name to the word that gives its value, as in "my passport number is…"."""
_AREA_CODE = re.compile(r"\(\d{2,4}\)")


class Direction(Enum):
    """Who writes to whom, which decides whether digits that could be an id are taken for a phone number."""

    TO_ASSISTANT = auto()
    TO_STAFF = auto()
    FROM_STAFF = auto()


def mask_message(text: str, kinds: Collection[str], names: Collection[str], direction: Direction) -> str:
    """Masks what has the shape of one of these kinds, or follows one of these names, around any contact details."""
    if not (kinds or names):
        return text
    spans: list[TextSpan] = []
    if direction != Direction.TO_ASSISTANT:
        spans += (found.span() for found in SHAPES["email"].finditer(text) if is_valid("email", found[0]))
    if "phone" not in kinds:
        spans += _phones(text, kinds, names, direction)

    parts = []
    done = 0
    for start, end in sorted(spans):
        if start >= done:
            parts += [_mask_part(text[done:start], kinds, names), text[start:end]]
            done = end
    return "".join([*parts, _mask_part(text[done:], kinds, names)])


def _mask_part(text: str, kinds: Collection[str], names: Collection[str]) -> str:
    said = text.rstrip()
    trailing_space = text[len(said) :]
    if names:
        said = mask_named(said, names)
    return mask(said, kinds) + trailing_space


def _phones(text: str, kinds: Collection[str], names: Collection[str], direction: Direction) -> Iterator[TextSpan]:
    certain, possible = _ids_in(text, kinds)
    is_named = False
    done = 0
    for found in SHAPES["phone"].finditer(text):
        number = found[0]
        offsets = range(*found.span())
        is_cued, is_named = _lead(words(text[done : found.start()]), names, is_named)
        done = found.end()
        could_be_an_id = not possible.isdisjoint(offsets)
        if number.startswith("+") and is_valid("phone", number):
            yield found.span()
        elif is_named or not certain.isdisjoint(offsets):
            continue
        elif is_cued or _AREA_CODE.match(number) or _is_presumed_a_phone(number, could_be_an_id, direction):
            yield found.span()


def _is_presumed_a_phone(number: str, could_be_an_id: bool, direction: Direction) -> bool:
    if direction == Direction.TO_STAFF:
        return not could_be_an_id or any(is_mobile(number, region.upper()) for region in _phrases("mobile_regions"))
    return direction == Direction.FROM_STAFF


def _ids_in(text: str, kinds: Collection[str]) -> tuple[set[int], set[int]]:
    """The offsets of what can only be an id, and of what could be one: most runs of nine digits are a valid SSN."""
    certain = set()
    possible = set()
    for kind in set(kinds).intersection(IDS):
        for start, end in _spans_of(kind, text):
            typed = text[start:end]
            if is_unmistakable(kind, typed):
                certain.update(range(start, end))
            elif is_valid(kind, "".join(filter(str.isalnum, typed))):
                found = certain if kind in CHECKED_BY_DIGITS else possible
                found.update(range(start, end))
    return certain, possible


def _lead(said: list[str], names: Collection[str], is_named: bool) -> tuple[bool, bool]:
    """Whether these words lead to a phone number, and whether to a secret. The last word for either decides."""
    for end in range(len(said), 0, -1):
        phrases = _phrases_ending(said, end)
        if len(said) - end < _CUE_REACH and not _phrases("before_a_phone").isdisjoint(phrases):
            return True, False
        if any(phrase in names for phrase in phrases):
            return False, True
    return False, is_named


def _phrases_ending(said: list[str], end: int) -> list[str]:
    return [" ".join(said[start:end]) for start in range(max(end - _LONGEST_NAME, 0), end)]


def mask(text: str, kinds: Iterable[str]) -> str:
    """Masks only the kinds that have a shape, since masking every number would hide each date and hour too."""
    shaped = [kind for kind in kinds if kind in SHAPES]
    spans = [span for kind in shaped for span in _spans_of(kind, text)]
    parts = []
    done = 0
    for start, end in sorted(spans):
        if start >= done:
            parts += [text[done:start], MASK]
        done = max(done, end)
    return "".join([*parts, text[done:]])


def _spans_of(kind: str, text: str) -> Iterator[TextSpan]:
    """Ids' spans may overlap, or a number just before an id would take its first digits and leave the rest showing."""
    position = 0
    while found := SHAPES[kind].search(text, position):
        yield found.span()
        position = found.start() + 1 if kind in IDS else found.end()


def mask_named(text: str, names: Collection[str]) -> str:
    """Masks what follows a secret's name, as in "my passport is…". In a question, only what has a digit."""
    parts = text.split(" ")
    said = [plain(part) for part in parts]
    for end in range(1, len(parts)):
        if any(phrase in names for phrase in _phrases_ending(said, end)):
            is_linked = not _phrases("gives_a_value").isdisjoint(said[end : end + _LINK_REACH])
            gives_value = is_linked or parts[end - 1].endswith(":")
            rest = MASK if gives_value and not _opens_as_question(text) else mask_digits(" ".join(parts[end:]))
            return " ".join([*parts[:end], rest])
    return text


def mask_digits(text: str) -> str:
    return " ".join(MASK if any(map(str.isdigit, part)) else part for part in text.split(" "))


@across_languages
def _phrases(key: str) -> frozenset[str]:
    """A list of `masking.yaml` in every language in use, since a message is masked before its language is known."""
    return frozenset(plain(phrase) for language in in_use() for phrase in data(language, "masking")[key].split(","))


def _opens_as_question(text: str) -> bool:
    said = f"{plain(text)} "
    first_word, _, rest = said.partition(" ")
    if first_word in _phrases("before_a_question"):
        said = rest
    return any(said.startswith(f"{opening} ") for opening in _phrases("opens_a_question"))
