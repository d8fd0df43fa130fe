"""Reads AIML's categories, and finds the one that matches a message."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from lxml import etree  # pyright: ignore[reportAttributeAccessIssue]

from ...clients.sources.files import File
from ...faults import Fault, SetupError
from ...language.text import fold
from ...locales import across_languages, data, in_use

_THAT = "<that>"
_TOPIC = "<topic>"
_END = "<end>"
_WILDCARDS = "*_^#"
# The wildcards that AIML tries before a word and after it, each with the fewest words that it takes.
_BEFORE_WORDS = (("#", 0), ("_", 1))
_AFTER_WORDS = (("^", 0), ("*", 1))
_MOST_WORDS = 40


@dataclass(frozen=True)
class Category:
    path: tuple[str, ...]
    template: Element


@dataclass(frozen=True)
class CategoryMatch:
    category: Category
    stars: dict[str, list[str]]
    """What the wildcards took, in "star", "thatstar" and "topicstar"."""
    literal_share: float
    """The share of the message's words that the pattern spells out."""
    has_context: bool


@across_languages
def _contractions() -> list[tuple[re.Pattern[str], str]]:
    listed = (each for language in in_use() for each in data(language, "smalltalk")["contractions"].items())
    return [(re.compile(contraction, re.IGNORECASE), in_full) for contraction, in_full in listed]


def spoken_words(text: str) -> list[str]:
    text = text.replace("’", "'")
    for contraction, in_full in _contractions():
        text = contraction.sub(in_full, text)
    return re.findall(r"[^\W_]+", text)[:_MOST_WORDS]


def read_categories(file: File, properties: dict[str, str]) -> list[Category]:
    if file.suffix not in (".aiml", ".xml") and file.folders:
        return []  # a published set's folder also has its licence and such
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(file.content.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise SetupError(
            Fault(f"This is not valid XML: {error.msg}.", "Correct it.", file.place, error.lineno)
        ) from None
    for element in root.iter(etree.Element):
        element.tag = etree.QName(element).localname.lower()

    def tokens(element: Element | None) -> list[str]:
        if element is None:
            return ["^"]
        parts = [element.text or ""]
        for child in element:
            parts += [properties.get(child.get("name", ""), child.text or "unknown"), child.tail or ""]
        return _tokens(" ".join(parts))

    categories = []
    for category in root.iter("category"):
        pattern = category.find("pattern")
        template = category.find("template")
        if pattern is None or template is None:
            problem = "This category lacks its <pattern> or its <template>."
            raise SetupError(Fault(problem, "Give it both.", file.place, category.sourceline))
        around = next(category.iterancestors("topic"), None)
        topic = tokens(category.find("topic")) if around is None else _tokens(around.get("name", "*"))
        path = (*tokens(pattern), _THAT, *tokens(category.find("that")), _TOPIC, *topic)
        categories.append(Category(path, template))
    return categories


def _tokens(pattern: str) -> list[str]:
    tokens = []
    for part in pattern.split():
        tokens += [part] if part in _WILDCARDS else map(fold, spoken_words(part))
    return tokens


@dataclass
class Patterns:
    root: dict = field(default_factory=dict)

    def add(self, categories: Iterable[Category]) -> None:
        for category in categories:
            node = self.root
            for token in category.path:
                node = node.setdefault(token, {})
            node[_END] = category

    def match(self, text: str, that: str, topic: str) -> CategoryMatch | None:
        own = spoken_words(text)
        if not own:
            return None
        that_words = spoken_words(that) or ["unknown"]
        topic_words = spoken_words(topic) or ["unknown"]
        said = [*own, _THAT, *that_words, _TOPIC, *topic_words]
        found = _Walk(said).category_from(self.root, 0)
        if found is None:
            return None
        category, spans = found
        stars: dict[str, list[str]] = {"star": [], "thatstar": [], "topicstar": []}
        for start, end in spans:
            if start <= len(own):
                part = "star"
            elif start <= said.index(_TOPIC):
                part = "thatstar"
            else:
                part = "topicstar"
            stars[part].append(" ".join(said[start:end]))
        that_pattern = category.path[category.path.index(_THAT) + 1 : category.path.index(_TOPIC)]
        has_context = any(token not in _WILDCARDS for token in that_pattern)
        wild_words = sum(len(star.split()) for star in stars["star"])
        return CategoryMatch(category, stars, 1 - wild_words / len(own), has_context)


class _Walk:
    """A depth-first search of the tree of patterns, for one message."""

    def __init__(self, said: list[str]) -> None:
        self._said = [*map(fold, said)]
        self._failed: set[tuple[int, int]] = set()
        """Without this, a pattern with many wildcards would take exponential time."""

    def category_from(self, node: dict, at: int) -> tuple[Category, list[tuple[int, int]]] | None:
        """The first category that matches the words from `at` on, and the span that each of its wildcards took."""
        if (id(node), at) in self._failed:
            return None
        if at == len(self._said) and _END in node:
            return node[_END], []
        for token, end, is_wildcard in self._branches(node, at):
            if found := self.category_from(node[token], end):
                category, spans = found
                return (category, [(at, end), *spans]) if is_wildcard else found
        self._failed.add((id(node), at))
        return None

    def _branches(self, node: dict, at: int) -> Iterator[tuple[str, int, bool]]:
        """In AIML's order of priority: a token of the node, where it would end, and whether it is a wildcard."""
        yield from self._wildcard_branches(_BEFORE_WORDS, node, at)
        if at < len(self._said) and self._said[at] in node:
            yield self._said[at], at + 1, False
        yield from self._wildcard_branches(_AFTER_WORDS, node, at)

    def _wildcard_branches(
        self, wildcards: Iterable[tuple[str, int]], node: dict, at: int
    ) -> Iterator[tuple[str, int, bool]]:
        for token, fewest in wildcards:
            if token in node:
                ends = range(at + fewest, self._end_of_part(at) + 1)
                yield from ((token, end, True) for end in ends)

    def _end_of_part(self, at: int) -> int:
        """A wildcard cannot run on from the message into <that>, nor from there into <topic>."""
        marks = (place for place in range(at, len(self._said)) if self._said[place] in (_THAT, _TOPIC))
        return next(marks, len(self._said))
