"""Puts a question in the words that some texts use. It goes by each locale's synonyms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..locales import per_language
from .grammar import tokenize
from .plurals import possible_singulars
from .synonyms import synonym_lines
from .text import words

_LONGEST_PHRASE = 4
_SHORTEST_WITH_A_PLURAL = 4
_Phrase = tuple[str, ...]


class Reworder:
    """Knows which of a language's listed words these texts use."""

    def __init__(self, texts: Iterable[str], language: str) -> None:
        self._language = language
        self._others = _rewordings(language)
        listed = {*self._others, *(_phrase(other, language) for others in self._others.values() for other in others)}
        openings = {phrase[0] for phrase in listed}
        self._used: set[_Phrase] = set()
        for said in (_phrase(text, language) for text in texts):
            for at, word in enumerate(said):
                if word in openings:
                    self._used |= listed.intersection(_phrases_at(said, at))

    def reword(self, question: str) -> str:
        """Each listed word that the texts lack gives way to the first of its synonyms that they have."""
        tokens = [token for token in tokenize(question) if token.word[:1].isalnum()]
        said = tuple(_listed_form(token.word, self._language) for token in tokens)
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
                if _phrase(other, self._language) in self._used:
                    return len(phrase), other
        return None


@per_language
def _rewordings(language: str) -> Mapping[_Phrase, Sequence[str]]:
    found: defaultdict[_Phrase, list[str]] = defaultdict(list)
    for line in synonym_lines(language):
        for each in line.said:
            found[_phrase(each, language)] += line.wider or line.said
    return dict(found)


def _phrases_at(said: _Phrase, at: int) -> Iterator[_Phrase]:
    """The longest first."""
    for end in range(min(at + _LONGEST_PHRASE, len(said)), at, -1):
        yield said[at:end]


def _phrase(text: str, language: str) -> _Phrase:
    return tuple(_listed_form(word, language) for word in words(text))


@per_language
def _listed_form(word: str, language: str) -> str:
    """The same for a listed word's singular and plural, whichever of them is listed."""
    listed = _listed_forms(language)
    return next((listed[form] for form in _forms(word, language) if form in listed), word)


@per_language
def _listed_forms(language: str) -> Mapping[str, str]:
    listed = {word for line in synonym_lines(language) for word in words(" ".join([*line.said, *line.wider]))}
    found: dict[str, str] = {}
    for word in sorted(listed, key=lambda word: (len(word), word)):  # a singular comes before its plural
        forms = _forms(word, language)
        shared = next((found[form] for form in forms if form in found), word)
        found |= {form: shared for form in forms if form not in found}
    return found


def _forms(word: str, language: str) -> list[str]:
    return [word, *possible_singulars(word, language)] if len(word) >= _SHORTEST_WITH_A_PLURAL else [word]
