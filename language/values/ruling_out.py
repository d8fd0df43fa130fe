"""Tells which of a message's values the visitor does not want. The words are in each locale's ruling_out.yaml."""

from collections.abc import Sequence
from dataclasses import replace

from ...locales import per_language
from ..grammar import Blank, Grammar, Match, Token, Words, tagged
from .scan import first_token
from .spelling import respelt
from .value import Value

_DECIDED_KINDS = ("date", "time", "cell", "number", "party")
_COUNTED_AS = {"weekdays": "date", "party": "number"}


def rule_out(values: Sequence[Value], text: str, language: str) -> list[Value]:
    """The values in the order of the message. The span of one that is ruled out grows over the words that say so."""
    result = sorted(values, key=lambda value: value.start)
    if not result:
        return result
    rules = grammar(language)
    tokens = [Token("", value.start, value.end, f"value:{value.kind}", index) for index, value in enumerate(result)]
    words = Words(respelt(text, language)).replacing(tokens)
    listed = _listed_with_next(rules, words, result)

    denials = list(rules.find("denied_before", words))
    if rules.holds("asks_for_a_change", words):
        denials += rules.find("changed", words)
    for match in denials:
        _deny_following(result, match, listed)
    for match in rules.find("denied_after", words):
        _deny_preceding(result, match, listed)
    for match in rules.find("deciding", words):
        _deny_replaced(result, match)
    return result


def _deny_following(values: list[Value], denial: Match, listed: set[int]) -> None:
    """Rules out the value after a denial, and the rest of its list, as in "not Monday or Tuesday"."""
    index = first_token(denial, "value", "count", "weekdays", "name").meaning
    values[index] = replace(values[index], ruled_out=True, start=denial.start)
    while index in listed:
        index += 1
        values[index] = replace(values[index], ruled_out=True, start=values[index - 1].end)


def _deny_preceding(values: list[Value], denial: Match, listed: set[int]) -> None:
    """Rules out the value before a denial, and the rest of its list, as in "Monday or Tuesday won't work"."""
    index = denial.tokens["value"].meaning
    # In "today not tomorrow", the one "not" has already been used.
    if index + 1 < len(values) and values[index + 1].start < denial.end:
        return
    values[index] = replace(values[index], ruled_out=True, end=denial.end)
    while index - 1 in listed:
        index -= 1
        values[index] = replace(values[index], ruled_out=True)


def _deny_replaced(values: list[Value], decision: Match) -> None:
    """Rules out the values before words of decision, if others of their category come after those words."""
    decided = {_category(value) for value in values if value.start >= decision.end and value.kind in _DECIDED_KINDS}
    for index, value in enumerate(values):
        if value.end <= decision.start and _category(value) in decided:
            values[index] = replace(value, ruled_out=True)


def marked_if_ruled_out(values: Sequence[Value], text: str, language: str) -> list[Value]:
    """Like `rule_out`, but each value keeps its span."""
    in_order = sorted(values, key=lambda value: value.start)
    pairs = zip(in_order, rule_out(in_order, text, language), strict=True)
    return [replace(value, ruled_out=twin.ruled_out) for value, twin in pairs]


@per_language
def grammar(language: str) -> Grammar:
    count = tagged("value", detail="number|party")
    blanks = {
        "value": tagged("value"),
        "next_value": tagged("value"),
        "word": Blank(r"[a-z]+"),
        "count": count,
        "next_count": count,
        "weekdays": tagged("value", detail="weekdays"),
        "name": tagged("value", detail="cell|name"),
    }
    return Grammar(language, "ruling_out", blanks)


def _listed_with_next(rules: Grammar, words: Words, values: Sequence[Value]) -> set[int]:
    """The index of each value that the next one follows in a list."""
    links: set[int] = set()
    for rule in ("last_in_list", "comma_in_list"):
        for match in reversed(list(rules.find(rule, words))):
            index = match.tokens["value"].meaning
            # A comma alone makes no list: "not today, tomorrow".
            goes_on = rule == "last_in_list" or index + 1 in links
            if goes_on and _category(values[index]) == _category(values[index + 1]):
                links.add(index)
    return links


def _category(value: Value) -> tuple[str, str]:
    return _COUNTED_AS.get(value.kind, value.kind), value.slot + value.unit
