"""Finds which of some values a phrase is another name for: inflected, misspelt, shortened, or by its meaning."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import ceil

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from .encoder import Encoder, Vectors, unit_rows
from .reading import LIKELY, SURE
from .text import content_words, plain, stem, words

_MOST_ENCODED = 3000
"""Only the commonest values are encoded. Rarer ones are found by their spelling alone."""
_SHORTEST_MISSPELT = 5
"""A shorter word is one edit from too many others."""
_LONG_WORD = 8
"""A word this long may have two typos, or an ending of its own."""
_LONGEST_SUFFIX = 2
_SHORTEST_PREFIX = 3
_SHORTEST_NICKNAME = 4
_LONGEST_INITIALS = 4
_MOST_RIVALS = 10
"""The next value is looked for among so many of the nearest spellings, since one value may have several."""


@dataclass(frozen=True)
class _Threshold:
    """A meaning is judged by its likeness to a value, together with its lead over the next value."""

    likeness: float
    lead: float


_SAME_MEANING = _Threshold(likeness=0.78, lead=0.1)
"""The phrase is surely the value, even where that is a proper name."""
_NEAR_MEANING = _Threshold(likeness=0.6, lead=0.1)
"""It is surely the value, unless that is a proper name."""
_LONE_MEANING = _Threshold(likeness=0.5, lead=0.15)
"""It is less alike but has no close rival, which counts as near."""
_POSSIBLE_MEANING = _Threshold(likeness=0.52, lead=0.06)
"""It is only likely to be the value."""
_SHARE_OF_NEIGHBOURS = 0.1
"""This share of the ordinary words, the nearest to a meaning, gives its likeness by chance."""
_LEAD_OVER_NEIGHBOURS = 0.03
"""A likeness must beat that by this much.

Both were chosen on model-labelled pairs of a word and a value, in English, Portuguese and Spanish.
"""


@dataclass(frozen=True)
class Background:
    """The meanings of some ordinary words, which show how much likeness comes by chance.

    An encoder puts all the words that it hardly knows in one place, where any two of them are much alike.
    """

    meanings: Vectors

    def sets_apart(self, meaning: Vectors, other: Vectors) -> bool:
        """Whether two meanings are nearer to each other than to their nearest ordinary words. This is CSLS."""
        likenesses = np.stack([meaning, other]) @ self.meanings.T
        neighbours = ceil(len(self.meanings) * _SHARE_OF_NEIGHBOURS)
        by_chance = np.sort(likenesses)[:, -neighbours:].mean()
        return bool(meaning @ other - by_chance >= _LEAD_OVER_NEIGHBOURS)


@dataclass(frozen=True)
class NameMatch:
    value: str
    confidence: float
    likeness: float = 1.0
    """The likeness of the meanings, which settles which of several lists of values was meant."""


class Names:
    def __init__(
        self,
        spellings: Mapping[str, str],
        encoder: Encoder,
        context: Mapping[str, Sequence[str]] = {},
        with_a_meaning: Iterable[str] | None = None,
        background: Background | None = None,
    ) -> None:
        """`spellings` has each value by how it is written, the commonest first.

        A value's `context` is texts that go with it. They tell what a bare word such as "Sports" takes in.
        If only some spellings are `with_a_meaning`, the others are found by their form alone.
        With a `background`, a likeness counts only if it stands out from that.
        """
        self._background = background
        commonest_last = reversed(list(spellings.items()))  # so that it wins where two are written alike
        self._values = {plain(written): value for written, value in commonest_last if plain(written)}
        meant = islice(spellings if with_a_meaning is None else with_a_meaning, _MOST_ENCODED)
        encoded = {written.lower(): spellings[written] for written in meant}
        self._encoded = list(encoded.values())
        self._meanings = encoder.encode(list(encoded))
        for at, value in enumerate(self._encoded):
            if texts := context.get(value):
                of_its_context = unit_rows(encoder.encode(texts).mean(axis=0))
                self._meanings[at] = unit_rows(self._meanings[at] + of_its_context)

    def by_form(self, phrase: str, is_a_word: bool, may_be_a_slip: bool = True) -> NameMatch | None:
        """A word of the dictionary means what it says, and so is no slip and no abbreviation."""
        said = plain(phrase)
        if value := _only(self._by_stems.get(_stems(said), ())) or self._derived_from(said):
            return NameMatch(value, SURE)
        if is_a_word and not phrase.isupper():
            return None
        if value := _only(self._with_initials(said)):
            return NameMatch(value, SURE)
        return (self._misspelt(said) if may_be_a_slip else None) or self._shortened(said)

    def begun_by(self, phrase: str) -> NameMatch | None:
        said = plain(phrase)
        first = bisect_left(self._sorted, said)
        after = bisect_left(self._sorted, f"{said}\uffff")
        begun = _only(self._values[written] for written in self._sorted[first:after])
        return NameMatch(begun, SURE) if begun else None

    def by_meaning(self, meaning: Vectors, must_be_the_same: bool = False) -> NameMatch | None:
        """Boston is much like New York to an encoder, so a proper name must be the same."""
        if not self._encoded:
            return None
        likenesses = self._meanings @ meaning
        nearest = np.argsort(-likenesses)[:_MOST_RIVALS].tolist()
        if self._background and not self._background.sets_apart(meaning, self._meanings[nearest[0]]):
            return None
        ranked = [(self._encoded[at], float(likenesses[at])) for at in nearest]
        value, best = ranked[0]
        lead = best - next((likeness for other, likeness in ranked if other != value), 0)

        def reaches(threshold: _Threshold) -> bool:
            return best >= threshold.likeness and lead >= threshold.lead

        if reaches(_SAME_MEANING):
            return NameMatch(value, SURE, best)
        if must_be_the_same:
            return None
        if reaches(_NEAR_MEANING) or reaches(_LONE_MEANING):
            return NameMatch(value, SURE, best)
        return NameMatch(value, LIKELY, best) if reaches(_POSSIBLE_MEANING) else None

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self._values)

    @cached_property
    def _by_stems(self) -> dict[str, list[str]]:
        index = defaultdict[str, list[str]](list)
        for written, value in self._values.items():
            index[_stems(written)].append(value)
        return dict(index)

    @cached_property
    def _by_initials(self) -> dict[str, list[str]]:
        index = defaultdict[str, list[str]](list)
        for written, value in self._values.items():
            letters = tuple(part for part in written.split() if len(part) == 1)  # the "D.C." of "Washington D.C."
            for parts in {tuple(written.split()), tuple(content_words(written)), letters}:
                if 1 < len(parts) <= _LONGEST_INITIALS:
                    index["".join(part[0] for part in parts)].append(value)
        return dict(index)

    def _derived_from(self, said: str) -> str | None:
        """The value that a long word only adds an ending to, as "keynoter" does to Keynote."""
        if len(said) < _LONG_WORD:
            return None
        return self._values.get(said[:-_LONGEST_SUFFIX]) or self._values.get(said[:-1])

    def _with_initials(self, said: str) -> list[str]:
        """The values with these initials. The last letter may be spare, as the "C" of "NYC" is for New York."""
        letters = said.replace(" ", "")
        return self._by_initials.get(letters) or self._by_initials.get(letters[:-1], [])

    def _misspelt(self, said: str) -> NameMatch | None:
        if len(said) < _SHORTEST_MISSPELT:
            return None
        edits = 2 if len(said) >= _LONG_WORD else 1
        near = process.extract(said, self._values.keys(), scorer=OSA.distance, score_cutoff=edits + 1, limit=2)
        if not near:
            return None
        written, distance, _ = near[0]
        if written[0] != said[0]:  # people seldom mistype the first letter
            return None
        is_alone = all(self._values[other] == self._values[written] or far > distance for other, far, _ in near)
        return NameMatch(self._values[written], SURE if is_alone and distance <= edits else LIKELY)

    def _shortened(self, said: str) -> NameMatch | None:
        """Reads a short form: "Phil" begins "Philadelphia", and "Philly" changes only its ending."""
        if len(said) < _SHORTEST_PREFIX:
            return None
        if begun := self.begun_by(said):
            return begun
        half = ceil(len(said) / 2)
        nicknamed = self.begun_by(said[: max(_SHORTEST_NICKNAME, half)])
        return NameMatch(nicknamed.value, LIKELY) if nicknamed else None


def _stems(phrase: str) -> str:
    return " ".join(map(stem, words(phrase)))


def _only(values: Iterable[str]) -> str | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None
