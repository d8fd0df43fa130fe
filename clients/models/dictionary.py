"""The words of a language, to tell a misspelling from a word that a bot's own texts lack."""

import gzip
import hashlib
import json
import re
from collections.abc import Container, Iterator, Mapping
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

import numpy as np

from ...language.text import fold, words
from ...locales import data, file_names, per_language, written, written_lines
from .cache import cached

_REMEMBERED_WORDS = 5000
_ORDINARY_WORDS = 30_000
_SAMPLED_WORDS = 500


class Dictionary:
    """Holds hashes of folded words: 3 MB for Portuguese, where a set of the words takes 100."""

    def __init__(self, path: Path, inflections: Mapping[str, list[str]]) -> None:
        self._hashes = np.load(path)
        self._inflections = [(re.compile(pattern), listed) for pattern, listed in inflections.items()]
        self._has = lru_cache(_REMEMBERED_WORDS)(self._has_a_form_of)

    def __contains__(self, word: object) -> bool:
        return self._has(str(word))

    def _has_a_form_of(self, word: str) -> bool:
        """Some lists have only singulars and infinitives, so the word's inflections are undone one after another."""
        forms = {fold(word)}
        for pattern, listed in self._inflections:
            inflected = [found for form in forms if (found := pattern.search(form))]
            for found in inflected:
                before = found.string[: found.start()]
                after = found.string[found.end() :]
                forms.update(before + part + after for part in listed)
        return any(map(self.lists, forms))

    def lists(self, word: str) -> bool:
        """Whether it has the word in this very form."""
        wanted = np.uint64(_hash(word))
        position = self._hashes.searchsorted(wanted)
        return bool(position < len(self._hashes) and self._hashes[position] == wanted)


@per_language
def load_dictionary(language: str) -> Container[str]:
    """Where pyspellchecker lacks the language, it has the words of the locale's examples and phrases."""
    packed = _packed(language)
    if not packed.is_file():
        return frozenset(word for text in _texts_of(language) for word in words(text))

    def make(target: Path) -> None:
        listed = json.loads(gzip.decompress(packed.read_bytes()))
        hashes = np.fromiter(map(_hash, listed), np.uint64)
        np.save(target, np.unique(hashes))

    return Dictionary(cached(f"words-{language}.npy", make), data(language, "words")["inflections"])


def is_listed(word: str, language: str) -> bool:
    """Stricter than `in`, which also takes whatever may be an inflection of a listed word."""
    dictionary = load_dictionary(language)
    return dictionary.lists(word) if isinstance(dictionary, Dictionary) else word in dictionary


@per_language
def ordinary_words(language: str) -> list[str]:
    """An even sample of the language's words, from the commonest to the fairly rare."""
    packed = _packed(language)
    if not packed.is_file():
        return _sample(sorted({word for text in _texts_of(language) for word in words(text)}))

    def make(target: Path) -> None:
        counts: dict[str, int] = json.loads(gzip.decompress(packed.read_bytes()))
        commonest = sorted(counts, key=counts.__getitem__, reverse=True)[:_ORDINARY_WORDS]
        target.write_text("\n".join(_sample(commonest)), encoding="utf-8")

    return cached(f"ordinary-words-{language}.txt", make).read_text(encoding="utf-8").splitlines()


def _sample(listed: list[str]) -> list[str]:
    return listed[:: max(len(listed) // _SAMPLED_WORDS, 1)]


def _packed(language: str) -> Traversable:
    return files("spellchecker") / "resources" / f"{language}.json.gz"


def _texts_of(language: str) -> Iterator[str]:
    for name in file_names(".txt"):
        yield from written_lines(language, name)
    for name in file_names(".yaml"):
        if name == "words" or name.startswith("phrases/"):
            yield from (text for text in (written(language, name) or {}).values() if isinstance(text, str))


def _hash(word: str) -> int:
    return int.from_bytes(hashlib.blake2b(fold(word).encode(), digest_size=8).digest())
