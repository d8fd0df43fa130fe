"""Tells whether what a bot was built from has changed."""

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...clients.sources.files import is_url, paths_under

Stamp = tuple[object, ...]


def stamp(sources: Iterable[str], folder: Path, refresh_minutes: float) -> Stamp:
    """It differs once a file is edited, added or removed, or a URL is due to be fetched again."""
    marks: list[object] = []
    for source in sources:
        if is_url(source):
            marks.append(time.time() // (60 * refresh_minutes))
            continue
        with suppress(OSError):
            for path in paths_under(folder / source):
                status = path.stat()
                marks.append((str(path), status.st_mtime_ns, status.st_size))
    return tuple(marks)
