"""The outcome of reading a source, as the console shows it."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

_MOST_WARNINGS = 50


@dataclass
class SourceReport:
    files: int = 0
    warnings: list[str] = field(default_factory=list)
    fault: str | None = None


class _Collector(logging.Handler):
    def __init__(self, warnings: list[str]) -> None:
        super().__init__(logging.WARNING)
        self._warnings = warnings
        self._thread = threading.get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if record.thread == self._thread and len(self._warnings) < _MOST_WARNINGS:
            self._warnings.append(record.getMessage())


@contextmanager
def collecting(warnings: list[str]) -> Iterator[None]:
    """Adds to the list the warnings that this thread logs within the block. They still reach the log."""
    logger = logging.getLogger("tertulia")
    collector = _Collector(warnings)
    logger.addHandler(collector)
    try:
        yield
    finally:
        logger.removeHandler(collector)
