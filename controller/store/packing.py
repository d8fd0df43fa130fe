"""Makes messages and traces small, since they are most of what Redis holds.

Each is deflated by itself, so that it can be read or dropped by itself. One is too short to repeat much of its own,
so deflate starts from a dictionary of what most of them have.
"""

import zlib
from collections.abc import Mapping
from pathlib import Path

PACKED = "packed"
"""The field of a stream's entry that holds its deflated JSON."""
PLAIN = "json"
"""The field that format 1 and exports have instead."""
KEEP_BYTES = "surrogateescape"
"""The Redis client decodes every reply as text. With this error handler, the original bytes can be recovered."""
_DICTIONARY = b"".join(Path(__file__).with_name("packing.txt").read_bytes().splitlines())
"""It must never change, because what is stored points into it. A better one needs a field of its own."""


def pack(text: str) -> bytes:
    deflater = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=_DICTIONARY)
    return deflater.compress(text.encode()) + deflater.flush()


def unpack(entry: Mapping[str, str]) -> str:
    if PLAIN in entry:
        return entry[PLAIN]
    packed = entry[PACKED].encode(errors=KEEP_BYTES)
    return zlib.decompressobj(zdict=_DICTIONARY).decompress(packed).decode()
