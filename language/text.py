"""Words and sentences."""

import re
import unicodedata

from ..locales import across_languages, beside, data, for_this_turn, in_use, per_language
from .expressions import one_of

_WORD = re.compile(r"[^\W_]+")
_ACRONYM = re.compile(r"\b[A-Z]{2,}\b")
_ACCENT = re.compile("[\u0300-\u036f]")
_SHORTEST_STEM = 3
_LONGEST_STEM = 7
_SAMPLE_LENGTH = 5000
_TELLING_WORDS = 3


def word_set(spaced: str) -> frozenset[str]:
    return frozenset(spaced.split())


def fold(text: str) -> str:
    """Lower case and no accents, for comparing what people type."""
    if text.isascii():
        return text.lower()
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))


def words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


@per_language
def vocabulary(language: str, name: str) -> frozenset[str]:
    """One of the lists in a locale's `words.yaml`, folded like everything that `words` returns."""
    return frozenset(words(data(language, "words")[name]))


@across_languages
def in_any_language(name: str) -> frozenset[str]:
    """That list of every language in use, for a text whose language is not known."""
    return frozenset[str]().union(*(vocabulary(language, name) for language in in_use()))


@per_language
def word_list(language: str, file: str, name: str) -> frozenset[str]:
    """The folded words of a list, for a text in this language that may quote a source."""
    return frozenset(word for each in beside(language) for word in words(data(each, file)[name]))


@across_languages
def stem_list(language: str, file: str, name: str) -> frozenset[str]:
    return frozenset(map(stem, word_list(language, file, name)))


def function_words(language: str) -> frozenset[str]:
    return word_list(language, "words", "function")


def content_words(text: str, language: str | None = None) -> list[str]:
    """Without the function words of the text's own language, so that "AI" is not dropped for being Portuguese."""
    said = words(text)
    acronyms = set() if text.isupper() and len(said) > 1 else {*map(str.lower, _ACRONYM.findall(text))}
    stop_lists = [vocabulary(language, "function")] if language else _likeliest_stop_lists(said)
    dropped = {word for each in stop_lists for word in each.intersection(said)} - acronyms
    return [word for word in said if word not in dropped]


def content_spans(text: str, language: str) -> list[tuple[int, int]]:
    """Where its content words are, or else the whole of it."""
    wanted = set(content_words(text, language))
    return [found.span() for found in _WORD.finditer(text) if fold(found[0]) in wanted] or [(0, len(text))]


def language_of(text: str) -> str | None:
    """Of a document. None if it is too short to tell."""
    said = words(text[:_SAMPLE_LENGTH])
    counts = {code: sum(word in vocabulary(code, "function") for word in said) for code in in_use()}
    language = max(counts, key=counts.__getitem__)
    runner_up = max((count for code, count in counts.items() if code != language), default=0)
    return language if counts[language] >= runner_up + _TELLING_WORDS else None


def is_negative(text: str, language: str) -> bool:
    return not vocabulary(language, "negations").isdisjoint(words(text))


def _likeliest_stop_lists(said: list[str]) -> list[frozenset[str]]:
    counts = {code: len(vocabulary(code, "function").intersection(said)) for code in in_use()}
    most = max(counts.values())
    likeliest = [code for code, count in counts.items() if count == most]
    # On a tie, another language must not take words from a text that may be in the first.
    return [vocabulary(code, "function") for code in likeliest if code in beside(likeliest[0])]


@for_this_turn
def plain(text: str) -> str:
    """The folded words alone: "A café, please?" is "a cafe please"."""
    return " ".join(words(text))


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _sentence_end().split(" ".join(text.split())) if sentence]


@across_languages
def _sentence_end() -> re.Pattern[str]:
    short_forms = {each for language in in_use() for each in data(language, "words")["abbreviations"].split()}
    not_short = "".join(rf"(?<!\b{re.escape(each)}\.)" for each in sorted(short_forms))
    return re.compile(rf"(?<=[.!?…])(?<!\b[A-Z]\.){not_short}\s+(?=[\"“(¿¡]?[A-ZÀ-Ý0-9])")


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


@across_languages
def stem(word: str, language: str | None = None) -> str:
    """A folded word without its plural and commonest endings. Crude, but with no language the same in all."""
    if len(word) <= _SHORTEST_STEM:
        return word
    ending = _ending(beside(language) if language else in_use())
    return ending.sub("", word)[:_LONGEST_STEM]


@per_language
def _ending(languages: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(f"(?<=...){one_of('words', 'endings', *languages)}$")


def stems(text: str, language: str | None = None) -> set[str]:
    return {stem(word) for word in content_words(text, language)}


def encodable(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no store or page can."""
    return text.encode(errors="replace").decode()


def printable(text: str) -> str:
    """Text from a file or a remote bot must not drive a terminal."""
    return "".join(c for c in text if c == "\n" or unicodedata.category(c) != "Cc")
