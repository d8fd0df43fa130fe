"""The words of a language, to tell a misspelling from a word that a bot's own texts lack."""

import gzip
import hashlib
import json
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np

from ...language.text import fold
from .cache import cached


class Dictionary:
    """Holds hashes of folded words: 3 MB for Portuguese, where a set of the words takes 100."""

    def __init__(self, path: Path) -> None:
        self._hashes = np.load(path)

    def __contains__(self, word: object) -> bool:
        wanted = np.uint64(_hash(str(word)))
        return bool(self._hashes[min(self._hashes.searchsorted(wanted), len(self._hashes) - 1)] == wanted)


@cache
def load_dictionary(language: str) -> Dictionary:
    def make(target: Path) -> None:
        packed = (files("spellchecker") / "resources" / f"{language}.json.gz").read_bytes()
        np.save(target, np.unique(np.fromiter(map(_hash, json.loads(gzip.decompress(packed))), np.uint64)))

    return Dictionary(cached(f"words-{language}.npy", make))


def _hash(word: str) -> int:
    return int.from_bytes(hashlib.blake2b(fold(word).encode(), digest_size=8).digest())
