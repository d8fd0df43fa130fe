"""What a message says of a table's rows without giving a value. The words are in each locale's `aspects.yaml`."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...locales import per_language
from ..grammar import Grammar, Words
from .spelling import respelt
from .value import Value

_DESCENDING = {"least": False, "less": False, "low": False, "most": True, "more": True, "high": True}
_DEGREES = {"least": "best", "most": "best", "less": "better", "more": "better", "low": "good", "high": "good"}


@dataclass(frozen=True)
class Ranked:
    sense: str
    """The sense of the column to order by. It is `named` if a column's name goes with it, as in "the most memory"."""
    descending: bool
    degree: str
    """`best` for "cheapest", `better` for "cheaper" and `good` for "cheap"."""


def find_aspects(text: str, language: str) -> list[Value]:
    """A rule's name is its kind and what it is about: `ask_price`, `lead_person`, `cue_count` or `least_weight`.

    Of two of one kind that overlap, the longer counts.
    """
    grammar = _grammar(language)
    said = Words([token for token in respelt(text, language) if token.word[:1].isalnum()])
    found = []
    for rule in grammar.rules:
        if rule.startswith("_"):
            continue
        for match in grammar.find(rule, said):
            kind, meaning = _kind_and_meaning(rule)
            found.append(Value(kind, meaning, text[match.start : match.end], match.start, match.end))
    return [value for value in found if not any(_covers(other, value) for other in found)]


def is_asked(sense: str, aspects: Iterable[Value]) -> bool:
    """Whether they ask for a column of that sense, such as `price`."""
    return any(each.kind == "ask" and each.value == sense for each in aspects)


def _kind_and_meaning(rule: str) -> tuple[str, str | Ranked]:
    kind, _, about = rule.partition("_")
    if kind in _DEGREES:
        return "order", Ranked(about, _DESCENDING[kind], _DEGREES[kind])
    return kind, about


def _covers(longer: Value, value: Value) -> bool:
    is_of_its_kind = longer.kind == value.kind and value.kind != "cue"
    is_rival = is_of_its_kind or {longer.kind, value.kind} == {"order", "ask"}
    return is_rival and longer.overlaps(value.start, value.end) and len(longer.text) > len(value.text)


@per_language
def _grammar(language: str) -> Grammar:
    return Grammar(language, "aspects")
