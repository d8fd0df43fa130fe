"""Tells whether what a bot was built from has changed."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...clients.sources.files import paths_of
from ...clients.sources.remote.source import Origin, RemoteSource, is_remote

Stamp = tuple[object, ...]


def stamp(sources: Iterable[Origin], folder: Path) -> Stamp:
    """The stamp differs once a file is edited, added or removed, or a fetch has brought something new."""
    marks: list[object] = []
    for source in sources:
        if is_remote(source):
            marks.append(RemoteSource(source).stamp)
            continue
        with suppress(OSError):
            for path in paths_of(str(source), folder):
                status = path.stat()
                marks.append((str(path), status.st_mtime_ns, status.st_size))
    return tuple(marks)
