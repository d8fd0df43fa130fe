"""Puts a question in the words that some texts use. It goes by each locale's synonyms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..locales import per_language
from .grammar import tokenize
from .plurals import singular
from .synonyms import synonym_lines
from .text import words

_LONGEST_PHRASE = 4
_SHORTEST_WITH_A_PLURAL = 4
_VOWEL_OF_A_PLURAL = "e"
_Phrase = tuple[str, ...]


class Wording:
    """Which of a language's listed words these texts use."""

    def __init__(self, texts: Iterable[str], language: str) -> None:
        self._others = _rewordings(language)
        listed = {*self._others, *(_phrase(other) for others in self._others.values() for other in others)}
        openings = {phrase[0] for phrase in listed}
        self._used: set[_Phrase] = set()
        for said in map(_phrase, texts):
            for at, word in enumerate(said):
                if word in openings:
                    self._used |= listed.intersection(_phrases_at(said, at))

    def reword(self, question: str) -> str:
        """Each listed word that the texts lack gives way to the first of its synonyms that they have."""
        tokens = [token for token in tokenize(question) if token.word[:1].isalnum()]
        said = tuple(_singular(token.word) for token in tokens)
        parts = []
        done = 0
        for at, token in enumerate(tokens):
            ends_a_compound = question[: token.start].endswith("-")  # a "hot-dog" is no pet
            if token.start >= done and not ends_a_compound and (found := self._replacement(said, at)):
                length, other = found
                parts += [question[done : token.start], other]
                done = tokens[at + length - 1].end
        return "".join([*parts, question[done:]])

    def _replacement(self, said: _Phrase, at: int) -> tuple[int, str] | None:
        """How many words from there to replace, and with what."""
        for phrase in _phrases_at(said, at):
            if phrase in self._used:
                return None
            for other in self._others.get(phrase, ()):
                if _phrase(other) in self._used:
                    return len(phrase), other
        return None


@per_language
def _rewordings(language: str) -> Mapping[_Phrase, Sequence[str]]:
    found: defaultdict[_Phrase, list[str]] = defaultdict(list)
    for line in synonym_lines(language):
        for each in line.said:
            found[_phrase(each)] += line.wider or line.said
    return dict(found)


def _phrases_at(said: _Phrase, at: int) -> Iterator[_Phrase]:
    """The longest first."""
    for end in range(min(at + _LONGEST_PHRASE, len(said)), at, -1):
        yield said[at:end]


def _phrase(text: str) -> _Phrase:
    return tuple(map(_singular, words(text)))


def _singular(word: str) -> str:
    """A last vowel may be part of the plural, as in "boxes", so "box" and "bike" are both taken without one."""
    return singular(word).removesuffix(_VOWEL_OF_A_PLURAL) if len(word) >= _SHORTEST_WITH_A_PLURAL else word
