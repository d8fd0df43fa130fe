"""Mends misspellings with a bot's own vocabulary."""

import copy
import re
from collections import Counter
from collections.abc import Container, Iterable
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..locales import data
from .text import fold, in_any_language

# Letters alone: a part of an address, a code or a contraction is not ours to mend.
_WORD = re.compile(r"(?<![\w@/'’]) (?<!\w[.+]) [^\W\d_]+ (?![\w@/'’]|[.+]\w)", re.VERBOSE)
_SHORTEST_MENDED = 3
"""A shorter word is taken as it is, since it could be a slip for almost any other."""
_SHORTEST_BY_SOUND = 4
_SHORTEST_MENDED_ALONE = 5
"""Nearly every shorter word is one edit from another, so its neighbours must vouch for the mending."""
_SHORTEST_ACCENTED = 6
"""In a shorter word an accent may tell two words apart, so it is left as it was typed."""
_LONG_WORD = 8
"""A word this long may have two typos."""


class Speller:
    def __init__(
        self, vocabulary: Iterable[str], dictionaries: Iterable[Container[str]], languages: Iterable[str] = ()
    ) -> None:
        """A word that is spelt as it sounds in one of the `languages` is mended too."""
        self._dictionaries = list(dictionaries)
        self._written: Counter[str] = Counter()
        self._pairs: set[int] = set()
        for text in vocabulary:
            said = _WORD.findall(text.lower())
            self._written.update(said)
            self._pairs.update(map(hash, pairwise(said)))
        rarest_first = [word for word, _ in reversed(self._written.most_common())]
        self._usual_spelling = {fold(word): word for word in rarest_first}
        self._folded = list(self._usual_spelling)
        self._by_sound = {language: {_sound(word, language): word for word in rarest_first} for language in languages}
        self._spared: Container[str] = ()

    def sparing(self, texts: Iterable[str]) -> "Speller":
        """A speller that takes the words of these texts to be rightly spelt, in place of any spared before."""
        other = copy.copy(self)
        other._spared = {fold(word) for text in texts for word in _WORD.findall(text)}
        return other

    def mend(self, text: str) -> str:
        said = ["", *_WORD.findall(text.lower()), ""]
        neighbours = zip(said, said[2:], strict=False)
        return _WORD.sub(lambda found: self._mend(found[0], *next(neighbours, ("", ""))), text)

    def has_misspelling(self, text: str) -> bool:
        """Names do not count: no dictionary has them all."""
        return any(word.islower() and not self._knows(word) for word in _WORD.findall(text))

    def is_the_bots(self, folded: str) -> bool:
        return folded in self._usual_spelling

    def _knows(self, word: str) -> bool:
        folded = fold(word)
        known = (in_any_language("function"), self._usual_spelling, self._spared, *self._dictionaries)
        return len(word) < _SHORTEST_MENDED or any(folded in words for words in known)

    def _mend(self, word: str, before: str, after: str) -> str:
        if word.lower() in self._written or word.isupper():
            return word
        if self._knows(word):
            mended = self._usual_spelling.get(fold(word)) if len(word) >= _SHORTEST_ACCENTED else None
        else:
            mended = self._sounding_like(word) or self._nearest(word, before, after)
        if mended is None:
            return word
        return mended.capitalize() if word.istitle() else mended

    def _sounding_like(self, word: str) -> str | None:
        """A name may be spelt in any way, so a word with a capital is left out."""
        if len(word) < _SHORTEST_BY_SOUND or not word.islower():
            return None
        alike = (known.get(_sound(word, language)) for language, known in self._by_sound.items())
        return next(filter(None, alike), None)

    def _nearest(self, word: str, before: str, after: str) -> str | None:
        edits = 2 if len(word) >= _LONG_WORD and word.islower() else 1
        near = process.extract(fold(word), self._folded, scorer=OSA.distance, score_cutoff=edits, limit=None)
        ranked = []
        for folded, distance, _ in near:
            candidate = self._usual_spelling[folded]
            seen_here = sum(hash(pair) in self._pairs for pair in ((before, candidate), (candidate, after)))
            is_likely_alone = len(word) >= _SHORTEST_MENDED_ALONE and folded[0] == fold(word)[0]
            if seen_here or is_likely_alone:
                ranked.append((-distance, seen_here, self._written[candidate], candidate))
        return max(ranked)[-1] if ranked else None


def _sound(word: str, language: str) -> str:
    """The same for all the spellings that sound alike."""
    for spelling, sound in data(language, "words")["sounds"].items():
        word = re.sub(spelling, sound, word)
    return fold(word)
