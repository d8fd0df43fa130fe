"""Other words for the same thing, from each locale's `synonyms.txt`."""

from collections import defaultdict
from dataclasses import dataclass

from ..locales import per_language, written_lines
from .plurals import possible_singulars
from .text import plain, vocabulary, words

_SHORTEST_ROOT = 4


@dataclass(frozen=True)
class SynonymLine:
    said: list[str]
    wider: list[str]
    """The words after a ">", which a text may have in place of these. With none, `said` all name one thing."""


@per_language
def synonym_lines(language: str) -> list[SynonymLine]:
    halves = (line.partition(">") for line in written_lines(language, "synonyms"))
    return [SynonymLine(_entries(said), _entries(wider)) for said, _, wider in halves]


def synonyms_of(word: str, language: str) -> list[str]:
    """What other regions call it. The word may be a plural, or have an article before it."""
    groups = _groups(language)
    said = "".join(words(word)[-1:])
    listed = next((form for form in (said, *possible_singulars(said, language)) if form in groups), "")
    return [other for other in dict.fromkeys(groups.get(listed, ())) if other != listed]


def root_of(verb: str, language: str) -> str | None:
    """An infinitive without its ending."""
    said = "".join(words(verb)[-1:])
    roots = (said.removesuffix(ending) for ending in vocabulary(language, "infinitive_endings"))
    return next((root for root in roots if root != said and len(root) >= _SHORTEST_ROOT), None)


@per_language
def _groups(language: str) -> dict[str, list[str]]:
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for line in synonym_lines(language):
        if not line.wider:
            group = [plain(entry) for entry in line.said if " " not in plain(entry)]
            for word in group:
                groups[word] += group
    return dict(groups)


def _entries(listed: str) -> list[str]:
    return [entry.strip() for entry in listed.split(",") if words(entry)]
