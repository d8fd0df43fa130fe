"""A message while its values are being read.

Each step puts one tagged token in place of the words that a rule matched, and later rules build on those tokens.
So "next month" becomes a month, and then "the 23rd of {month}" a day.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from ..grammar import Blank, Grammar, Match, Token, Words, tagged

Tagged = tuple[str, Any]
"""A tag and a meaning."""
MatchReader = Callable[[Match, "Scan"], Tagged | None]
ScanStep = tuple[str, MatchReader]
"""A rule of the locale, which may leave it out, and what its matches mean."""

NO_VALUE = "other"
"""The tag of words that no later rule may read."""
DATE_KINDS = ("day", "weekday", "week", "month", "year", "days")
COMMON_BLANKS: dict[str, Blank] = {
    "number": tagged("number"),
    "count": tagged("number", "one", detail=r"\d{1,4}"),
    "ordinal": tagged("ordinal"),
    "date": tagged(*DATE_KINDS),
    "value": tagged(*DATE_KINDS, "weekdays", "clock", "time", "amount", "party", "taken"),
}


@dataclass
class Scan:
    text: str
    language: str
    today: date
    month_first: bool
    expects: Collection[str]
    words: Words

    def read(self, grammar: Grammar, steps: Iterable[ScanStep], is_asked: bool = False) -> None:
        """If the open question asks for this kind of value, each rule's looser twin is tried after it."""
        for rule, reader in steps:
            self.apply(grammar, rule, reader)
            if is_asked:
                self.apply(grammar, f"{rule}_when_asked", reader)

    def apply(self, grammar: Grammar, rule: str, reader: MatchReader) -> bool:
        """Whether anything was read."""
        if rule not in grammar.rules or not grammar.may_match(rule, self.words):
            return False
        found = []
        for match in grammar.find(rule, self.words):
            if not self.cuts_a_word(match.start, match.end) and (read := reader(match, self)):
                found.append(Token("", match.start, match.end, *read))
        self.replace(found)
        return bool(found)

    def replace(self, tokens: Sequence[Token]) -> None:
        if tokens:
            self.words = self.words.replacing(tokens)

    def cuts_a_word(self, start: int, end: int) -> bool:
        """As the digits of a code such as R2D2 do."""
        return self._is_inside_a_word(start) or self._is_inside_a_word(end)

    def _is_inside_a_word(self, offset: int) -> bool:
        return 0 < offset < len(self.text) and self.text[offset - 1 : offset + 1].isalnum()


def always(tag: str, meaning: Any = None) -> MatchReader:
    return lambda match, scan: (tag, meaning)


def first_token(match: Match, *blanks: str) -> Token:
    """Of the first of these blanks that took part."""
    return next(match.tokens[blank] for blank in blanks if blank in match.tokens)


def count_in(match: Match) -> int:
    """A pattern with an article in place of a number, such as "a week", counts one."""
    token = match.tokens.get("count") or match.tokens.get("number")
    return token.meaning if token else 1


def widened(blank: str) -> MatchReader:
    """For a rule that only adds the small words around a value."""
    return lambda match, scan: (match.tokens[blank].tag, match.tokens[blank].meaning)
