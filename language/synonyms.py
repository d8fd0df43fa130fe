"""Other words for the same thing, from each locale's `words.yaml`."""

from ..locales import data, per_language
from .plurals import possible_singulars
from .text import vocabulary, words

_SHORTEST_ROOT = 4


def synonyms_of(word: str, language: str) -> list[str]:
    """What other regions call it. The word may be a plural, or have an article before it."""
    groups = _groups(language)
    said = "".join(words(word)[-1:])
    listed = next((form for form in (said, *possible_singulars(said, language)) if form in groups), "")
    return [other for other in groups.get(listed, ()) if other != listed]


def root_of(verb: str, language: str) -> str | None:
    """An infinitive without its ending."""
    said = "".join(words(verb)[-1:])
    roots = (said.removesuffix(ending) for ending in vocabulary(language, "infinitive_endings"))
    return next((root for root in roots if root != said and len(root) >= _SHORTEST_ROOT), None)


@per_language
def _groups(language: str) -> dict[str, list[str]]:
    groups = map(words, data(language, "words")["synonyms"])
    return {word: group for group in groups for word in group}
