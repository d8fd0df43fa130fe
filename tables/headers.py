"""What a column's header says of it. The words are in each locale's `headers.yaml`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..language.text import fold, in_any_language, words
from ..language.values.units import MONEY, unit_named
from ..locales import across_languages, data, in_use
from .cells import listed

_WHOLE_HEADER_ONLY = ("id", "date", "end", "time", "weekday", "status", "online")
"""These senses need the whole header, since a "release date" is not when a row takes place."""
_LAST_WORD = re.compile(r"(?P<before>.*?) ?(?:[(\[](?P<bracketed>.+)[)\]]|(?P<bare>\S+))")


@dataclass(frozen=True)
class Header:
    id: str
    label: str
    sense: str = ""
    unit: str = ""


def spaced(header: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", header).lower().split())


def identifier(header: str) -> str:
    return "_".join(words(spaced(header))) or "column"


@across_languages
def read_header(header: str) -> Header:
    """For example, "Price_euros" is a price in money, and is labelled "price (euros)"."""
    label = spaced(header)
    per = "|".join(header_words("per"))
    subject = re.split(rf"\b(?:{per})\b|/", label)[0].strip()
    sense = _sense(subject.partition("(")[0])
    parts = _LAST_WORD.fullmatch(subject)
    unit = _unit(parts) if parts else ""
    if parts and unit and _ends_in_a_bare_word(parts):
        sense = sense or _sense(parts["before"])
        if sense:
            label = label.replace(subject, f"{parts['before']} ({parts['bare']})")
    is_calendar_year = unit == "year" and sense not in ("audience", "duration")
    return Header(identifier(header), label, sense, "" if is_calendar_year else unit)


def _unit(parts: re.Match[str]) -> str:
    """The unit that a header's last word names, if any."""
    word_before = parts["before"].rpartition(" ")[2]
    if parts["bare"] and unit_named(word_before):
        return ""  # "km h" is neither a length nor a time
    word = parts["bracketed"] or parts["bare"]
    if fold(word) in listed("currency"):
        return MONEY
    return unit_named(word) or ""


def _ends_in_a_bare_word(parts: re.Match[str]) -> bool:
    """True of "price euros", and not of "price (euros)" or "price in euros", which read well as they are."""
    if not (parts["before"] and parts["bare"]):
        return False
    return fold(parts["before"].split()[-1]) not in in_any_language("function")


def among(header: str, headers: Iterable[str]) -> Header:
    """Reads a header beside the table's others. Beside a plain "price", a "cost benefit" is no price."""
    own = read_header(header)
    if own.sense != "price" or _listed_sense(spaced(header)):
        return own
    has_a_rival = any(_listed_sense(spaced(other)) == "price" for other in headers)
    return replace(own, sense="") if has_a_rival else own


def header_words(name: str) -> list[str]:
    return [fold(word) for language in in_use() for word in data(language, "headers")[name]]


def look_up(section: str, header: str) -> tuple[str, int] | None:
    """The list of this section that has the header, and its place there."""
    places = _places(section)
    return next((places[key] for key in _keys(header) if key in places), None)


def _listed_sense(header: str) -> str:
    found = look_up("senses", header)
    return found[0] if found else ""


@across_languages
def _places(section: str) -> dict[str, tuple[str, int]]:
    places = {}
    for language in reversed(in_use()):  # so that the earlier language wins
        for name, headers in data(language, "headers")[section].items():
            for at, header in enumerate(headers):
                places |= {key: (name, at) for key in _keys(header) if key}
    return places


def _keys(header: str) -> tuple[str, str]:
    """The header's words run together, with its function words and without them."""
    said = words(header)
    return "".join(said), "".join(word for word in said if word not in in_any_language("function"))


def _sense(subject: str) -> str:
    if whole := _listed_sense(subject):
        return whole
    said = words(subject) or [""]
    for language in in_use():
        locale = data(language, "headers")
        head, *rest = said[::-1] if locale["head_word"] == "last" else said
        sense = next((name for name, known in locale["senses"].items() if head in map(fold, known)), "")
        if sense == "name":  # a "speaker name" is a person
            return _sense(" ".join(rest))
        if sense and sense not in _WHOLE_HEADER_ONLY:
            return sense
    return "price" if _listed_sense(said[0]) == "price" else ""  # as in "price 100g"
