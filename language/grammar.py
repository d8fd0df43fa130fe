"""Matches a locale's patterns against a message's words.

A pattern is words with four marks: `(this|that)`, `[optional]`, `<rule>` for another rule of the same file, and
`{blank}` for a part that the code supplies. Case and accents do not count.

Four arrows, each with a space on both sides, name words that are looked at and are no part of the match:
`before => words`, `not before !=> words`, `words >> after` and `words !> not after`.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate, count
from typing import Any, NamedTuple

from ..locales import data, for_this_turn
from .text import fold

_TOKEN = re.compile(r"\d+(?:[.,:]\d+)*|(?:[^\W\d_][\u0300-\u036f]*)+|[^\s'’]")
_MARK = re.compile(r"<\w+>|\{\w+\}|[()\[\]|]|[^()\[\]|<{]+")
_ARROWS = re.compile(r"(?:(?P<before>.*) (?P<behind>!?=>) )?(?P<own>.*?)(?: (?P<ahead>>>|!>) (?P<after>.*))?")
_GROUP_NAME = re.compile(r"\(\?P<\w+>")
_AS_REGEX = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|"}
_ENDS = ("^", "$")
# Patterns see a tagged token as word'tag. No word has an apostrophe.
_ANY_TAG = r"(?:'\S+)?"
_NO_KEYWORDS = frozenset[str]()


class Token(NamedTuple):
    word: str
    """Folded."""
    start: int
    end: int
    tag: str = ""
    """What it has been read as, with any detail after a colon: `month`, or `number:25`."""
    meaning: Any = None

    @property
    def kind(self) -> str:
        return self.tag.partition(":")[0]


@for_this_turn
def tokenize(text: str) -> Sequence[Token]:
    """Words, numbers and single signs. An apostrophe only parts two words, so "don't" is "don" and "t"."""
    return tuple(Token(fold(found[0]).replace(" ", ""), *found.span()) for found in _TOKEN.finditer(text))


@dataclass(frozen=True)
class Blank:
    regex: str
    keywords: frozenset[str] = _NO_KEYWORDS
    """It cannot match without one of these, if there are any."""


def any_of(words: Iterable[str]) -> Blank:
    """One of these folded words."""
    listed = sorted(words)
    return Blank(f"(?:{'|'.join(map(re.escape, listed)) or '(?!)'}){_ANY_TAG}", frozenset(listed))


def tagged(*kinds: str, detail: str = r"\S+", word: str = r"[^\s']*") -> Blank:
    """A token that has been read as one of these kinds. `detail` and `word` are regular expressions."""
    return Blank(f"(?:{word})'(?:{'|'.join(kinds)})(?::(?:{detail}))?", frozenset(f"'{kind}" for kind in kinds))


@dataclass(frozen=True)
class Match:
    start: int
    end: int
    """In the message."""
    blanks: Mapping[str, str]
    """The words of each that took part."""
    tokens: Mapping[str, Token] = field(default_factory=dict)
    """The first token of each."""


class Words:
    """A message's tokens, ready to be matched."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.keywords = {token.word for token in tokens} | {f"'{token.kind}" for token in tokens if token.tag}
        written = [f"{token.word}'{token.tag} " if token.tag else f"{token.word} " for token in tokens]
        self._line = "".join(written)
        self._offsets = [0, *accumulate(map(len, written))]

    def matches(self, pattern: re.Pattern[str]) -> Iterator[Match]:
        for found in pattern.finditer(self._line):
            groups = {name.rpartition("_")[0]: name for name, said in found.groupdict().items() if said is not None}
            if "_veto" in groups:
                continue
            first = self._index(found.start(groups.pop("_start", 0)))
            after = self._index(found.end())
            if first < after:
                blanks = {blank: found[name].strip() for blank, name in groups.items()}
                tokens = {blank: self.tokens[self._index(found.start(name))] for blank, name in groups.items()}
                yield Match(self.tokens[first].start, self.tokens[after - 1].end, blanks, tokens)

    def replacing(self, replacements: Iterable[Token]) -> "Words":
        """Each new token stands for all that it overlaps. They come in order."""
        tokens: list[Token] = []
        index = 0
        for new in replacements:
            while index < len(self.tokens) and self.tokens[index].start < new.end:
                if self.tokens[index].end <= new.start:
                    tokens.append(self.tokens[index])
                index += 1
            tokens.append(new)
        return Words([*tokens, *self.tokens[index:]])

    def _index(self, offset: int) -> int:
        return bisect_left(self._offsets, offset)


class Grammar:
    """The rules of one file of a locale. A rule is a pattern, or a list of them of which the first that fits wins."""

    def __init__(self, language: str, name: str, blanks: Mapping[str, str | Blank] | None = None) -> None:
        """A blank that is text is a regular expression for its words, with a space between them."""
        self.rules = data(language, name)
        self._blanks = {key: Blank(each) if isinstance(each, str) else each for key, each in (blanks or {}).items()}
        self._group_numbers = count()  # a regular expression cannot have two groups of one name
        self.pattern = cache(self._compile)
        self._keywords = cache(self._find_keywords)

    def find(self, rule: str, words: Words) -> Iterator[Match]:
        """`^` and `$` in a pattern tie it to the start and the end of the words."""
        return words.matches(self.pattern(rule)) if self.may_match(rule, words) else iter(())

    def holds(self, rule: str, words: Words) -> bool:
        return next(self.find(rule, words), None) is not None

    def may_match(self, rule: str, words: Words) -> bool:
        """A quick test, which spares most rules from being tried or even compiled."""
        keywords = self._keywords(rule)
        return not keywords or not keywords.isdisjoint(words.keywords)

    def _patterns(self, name: str) -> list[re.Match[str]]:
        rule = self.rules[name]
        patterns = [rule] if isinstance(rule, str) else rule
        return [parts for pattern in patterns if (parts := _ARROWS.fullmatch(pattern))]

    def _compile(self, rule: str) -> re.Pattern[str]:
        return re.compile(rf"(?<!\S){self._rule(rule)}")

    def _rule(self, name: str) -> str:
        return f"(?:{'|'.join(map(self._pattern, self._patterns(name)))})"

    def _pattern(self, parts: re.Match[str]) -> str:
        regex = self._sequence(parts["own"])
        if parts["behind"] == "=>":
            regex = f"{self._context(parts['before'])}{self._group('_start', '')}{regex}"
        elif parts["behind"] == "!=>":
            regex = f"(?:{self._context(parts['before'])}{self._group('_veto', '')})?{regex}"
        if parts["ahead"] == ">>":
            regex += f"(?={self._context(parts['after'])})"
        elif parts["ahead"] == "!>":
            regex += f"(?!{self._context(parts['after'])})"
        return regex

    def _sequence(self, written: str) -> str:
        return f"(?:{''.join(map(self._part, _MARK.findall(written)))})"

    def _context(self, written: str) -> str:
        """Its blanks are no part of the match either."""
        return _GROUP_NAME.sub("(?:", self._sequence(written))

    def _part(self, part: str) -> str:
        if part in _AS_REGEX:
            return _AS_REGEX[part]
        if part.startswith("<"):
            return self._rule(part[1:-1])
        if part.startswith("{"):
            return self._group(part[1:-1], f"(?:{self._blanks[part[1:-1]].regex}) ")
        return "".join(map(_word, part.split()))

    def _group(self, name: str, regex: str) -> str:
        return f"(?P<{name}_{next(self._group_numbers)}>{regex})"

    def _find_keywords(self, rule: str) -> frozenset[str]:
        """Words of which every match has one. There are none if that cannot be told."""
        needed = []
        for parts in self._patterns(rule):
            before = parts["before"] if parts["behind"] == "=>" else ""
            after = parts["after"] if parts["ahead"] == ">>" else ""
            needed.append(f"({before})({parts['own']})({after})")
        return self._keywords_of(iter(_MARK.findall("|".join(needed))))

    def _keywords_of(self, marks: Iterator[str]) -> frozenset[str]:
        """Reads up to the closing bracket, and takes the rarest part of each alternative."""
        alternatives: list[list[frozenset[str]]] = [[]]
        for mark in marks:
            if mark in (")", "]"):
                break
            if mark == "|":
                alternatives.append([])
            elif mark == "[":
                self._keywords_of(marks)
            elif mark == "(":
                alternatives[-1].append(self._keywords_of(marks))
            elif mark.startswith("<"):
                alternatives[-1].append(self._keywords(mark[1:-1]))
            elif mark.startswith("{"):
                alternatives[-1].append(self._blanks[mark[1:-1]].keywords)
            else:
                alternatives[-1] += [frozenset([token.word]) for token in tokenize(mark) if token.word not in _ENDS]
        rarest = [max(parts, key=_rarity, default=_NO_KEYWORDS) for parts in alternatives]
        return _NO_KEYWORDS.union(*rarest) if all(rarest) else _NO_KEYWORDS


def _rarity(keywords: frozenset[str]) -> int:
    """Short words are the common ones."""
    return min(map(len, keywords), default=0)


def _word(written: str) -> str:
    if written in _ENDS:
        return written
    return "".join(f"{re.escape(token.word)}{_ANY_TAG} " for token in tokenize(written))
