"""Fetches models from the Hugging Face hub, or from the mirror in HF_ENDPOINT."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ...faults import Fault, SetupError
from .cache import cached


@dataclass(frozen=True)
class HubModel:
    repository: str
    way_on: str
    """How to run without this model."""
    revision: str = "main"

    def as_gguf(self) -> Path:
        return self._once(".gguf", self._make_gguf)

    def as_folder(self, *files: str) -> Path:
        return self._once("", lambda target: self._download(target, *files))

    def _once(self, suffix: str, make: Callable[[Path], object]) -> Path:
        with self._explained():
            return cached(f"{self.repository.replace('/', '--')}--{self.revision[:8]}{suffix}", make)

    def _make_gguf(self, target: Path) -> None:
        from .conversion import convert

        folder = target.with_suffix(".source")
        self._download(folder, "config.json", "tokenizer.json", "tokenizer_config.json", "*[qQ]8_0.gguf")
        if ready_made := sorted(folder.rglob("*.gguf")):
            shutil.move(ready_made[0], target)
            return
        self._download(folder, "model*.safetensors")
        print(f"Converting {self.repository}, once.", file=sys.stderr)
        convert(folder, target)

    def _download(self, folder: Path, *patterns: str) -> None:
        # Imported late, so that a start with every model cached does not pay for it.
        from huggingface_hub import snapshot_download

        if not folder.exists():
            print(f"Fetching {self.repository}, once.", file=sys.stderr)
        snapshot_download(self.repository, revision=self.revision, allow_patterns=[*patterns], local_dir=folder)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # the hub's client raises many unrelated types
            cause = (str(error).strip().splitlines() or [type(error).__name__])[0].rstrip(".")
            raise SetupError(Fault(f"Cannot fetch the model {self.repository}: {cause}.", self.way_on)) from error
