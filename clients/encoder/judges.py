"""The models that judge whether a passage answers a question. Answers are found without them too, less well."""

import asyncio
import atexit
import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

from ...faults import SetupError
from ..models.hub import HubModel, write_onnx
from .pairs import Reranker, SpanFinder

log = logging.getLogger(__name__)
Model = TypeVar("Model")
_FIX = "Until the next start, answers are found without it, and less well. TERTULIA_JUDGES=none stops these tries."
_WAIT_SECONDS = 3
_PATIENCE_SECONDS = 90
_POLL_SECONDS = 0.1


class _Optional(Generic[Model]):
    """A model that is fetched by another process, and opened when it is first needed.

    So a start waits for neither, and the server never holds the memory that converting it takes."""

    def __init__(self, repository: str, revision: str, open_it: Callable[[Path], Model]) -> None:
        self.source = HubModel(repository, _FIX, revision)
        self._open = open_it
        self._model: Model | None = None
        self._fetcher: subprocess.Popen[bytes] | None = None
        self._patience_ends = 0.0
        self._was_opened = False
        self._lock = Lock()

    def fetch(self) -> None:
        if self._fetcher is None and not self.source.path().exists():
            command = [sys.executable, "-P", "-m", __name__, self.source.repository, self.source.revision]
            self._fetcher = subprocess.Popen(command, stdin=subprocess.DEVNULL)
            self._patience_ends = time.monotonic() + _PATIENCE_SECONDS
            atexit.register(self._fetcher.terminate)

    def wait(self) -> None:
        if self._fetcher:
            self._fetcher.wait()

    @property
    def is_expected_soon(self) -> bool:
        return time.monotonic() < self._patience_ends and self._fetcher is not None and self._fetcher.poll() is None

    def get(self) -> Model | None:
        self.fetch()
        with self._lock:
            if not self._was_opened and (folder := self.source.path()).exists():
                self._was_opened = True
                try:
                    self._model = self._open(folder)
                except Exception:  # neither library has a type of its own for a bad file
                    log.warning("The model in %s is damaged, and is not used. Delete that folder, and restart.", folder)
            return self._model


_READER = _Optional("deepset/tinyroberta-squad2", "12b287c9df677e28b07f0a023850dba68c997dbf", SpanFinder)
_ENGLISH_RERANKER = _Optional(
    "cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a", Reranker
)
_MULTILINGUAL_RERANKER = _Optional(
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "1427fd652930e4ba29e8149678df786c240d8825", Reranker
)


@dataclass(frozen=True)
class Judges:
    reranker: Reranker | None = None
    reader: SpanFinder | None = None


def fetch_judges(languages: Collection[str], wait: bool) -> None:
    """Those for questions and texts in these languages."""
    if _are_turned_off():
        return
    needed = []
    if {*languages} - {"en"}:
        needed.append(_MULTILINGUAL_RERANKER)
    if "en" in languages:
        needed += [_ENGLISH_RERANKER, _READER]
    for model in needed:
        model.fetch()
    if wait:
        for model in needed:
            model.wait()


async def give_judges_a_moment() -> None:
    """In the first minute or so of a fetch, a question waits a little for it."""
    until = time.monotonic() + _WAIT_SECONDS
    models = (_READER, _ENGLISH_RERANKER, _MULTILINGUAL_RERANKER)
    while time.monotonic() < until and any(model.is_expected_soon for model in models):  # noqa: ASYNC110
        await asyncio.sleep(_POLL_SECONDS)


def judges_for(question_language: str, text_language: str) -> Judges:
    """Those that can be had now. It may block."""
    if _are_turned_off():
        return Judges()
    if not question_language == text_language == "en":
        return Judges(_MULTILINGUAL_RERANKER.get())
    reader = _READER.get()
    reranker = reader and _ENGLISH_RERANKER.get()
    return Judges(reranker, reader) if reranker else Judges()  # their weights were fitted together


def _are_turned_off() -> bool:
    return "none" in (os.environ.get("TERTULIA_JUDGES"), os.environ.get("TERTULIA_ENCODER"))


if __name__ == "__main__":
    os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"  # they would run through the server's log
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit())  # so that half a download is cleared away
    try:
        HubModel(sys.argv[1], _FIX, sys.argv[2]).fetch("", write_onnx)
    except SetupError as error:
        sys.exit(f"Warning: {error}")
