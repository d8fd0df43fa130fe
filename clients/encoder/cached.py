import hashlib
import os
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
from filelock import FileLock
from rich.console import Console
from rich.progress import track

from ...language.encoder import Encoder, Vectors
from ..models.cache import cache_folder

_BATCH = 64
_MOST_THREADS = 8
_MANY = 1000
"""So many texts take seconds to encode."""


class CachedEncoder:
    """Keeps vectors on disk, so that a start encodes only the texts that changed."""

    def __init__(self, encoder: Encoder) -> None:
        self.name = encoder.name
        self._encoder = encoder

    def encode(self, texts: Sequence[str]) -> Vectors:
        keys = {text: hashlib.sha256(text.encode(errors="replace")).digest() for text in texts}
        with closing(sqlite3.connect(cache_folder() / f"vectors-{self.name}.sqlite", timeout=60)) as database:
            database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
            vectors = _stored(database, keys.values())
            missing = {key: text for text, key in keys.items() if key not in vectors}
            if len(missing) < _MANY:
                vectors |= self._add(database, missing)
            else:
                # Replicas start together, and the second need only wait for the first.
                corpus = hashlib.sha256(b"".join(keys.values())).hexdigest()[:24]
                with FileLock(cache_folder() / f"vectors-{self.name}-{corpus}.lock"):
                    vectors |= _stored(database, missing)
                    vectors |= self._add(database, {key: missing[key] for key in missing if key not in vectors})
        return np.array([np.frombuffer(vectors[keys[text]], np.float32) for text in texts])

    def encode_spans(self, text: str, spans: Sequence[tuple[int, int]]) -> Vectors:
        return self._encoder.encode_spans(text, spans)

    def _add(self, database: sqlite3.Connection, texts: Mapping[bytes, str]) -> dict[bytes, bytes]:
        """Encodes and stores them. Texts and vectors are by key."""
        if not texts:
            return {}
        vectors: dict[bytes, bytes] = {}
        progress = Console(stderr=True)
        is_quick = len(texts) < _MANY
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
            for batch in track(_batches(texts), "Indexing, once", console=progress, disable=is_quick):
                encoded = pool.map(lambda key: self._encoder.encode([texts[key]]).tobytes(), batch)
                vectors |= zip(batch, encoded, strict=True)
        with database:
            database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", vectors.items())
        return vectors


def _stored(database: sqlite3.Connection, keys: Iterable[bytes]) -> dict[bytes, bytes]:
    found: dict[bytes, bytes] = {}
    for batch in _batches(keys):
        blanks = ", ".join("?" * len(batch))
        found.update(database.execute(f"SELECT key, vector FROM vectors WHERE key IN ({blanks})", batch))
    return found


def _batches(keys: Iterable[bytes]) -> list[list[bytes]]:
    listed = list(keys)
    return [listed[start : start + _BATCH] for start in range(0, len(listed), _BATCH)]
