"""Fetches models from the Hugging Face hub, or from the mirror in HF_ENDPOINT."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ...faults import Fault, SetupError
from .cache import UnwritableCacheError, cache_folder, cached

Download = Callable[..., Path]
"""Fetches the files that match some patterns, and gives the folder that they are in."""
_SHORT_REVISION = 8


@dataclass(frozen=True)
class HubModel:
    repository: str
    fix: str
    """How to run without this model."""
    revision: str = "main"

    def path(self, suffix: str = "") -> Path:
        name = self.repository.replace("/", "--")
        return cache_folder() / f"{name}--{self.revision[:_SHORT_REVISION]}{suffix}"

    def fetch(self, suffix: str, make: Callable[[Download, Path], object]) -> Path:
        """The model's path in the cache. If nothing is there, `make` downloads what it needs and writes to the path."""

        def fill(target: Path) -> None:
            print(f"Fetching {self.repository}, once.", file=sys.stderr)
            make(lambda *patterns: self._download(target.with_name("download"), patterns), target)

        try:
            return cached(self.path(suffix).name, fill)
        except UnwritableCacheError:
            raise
        except Exception as error:  # the hub's client raises many unrelated types
            lines = str(error).strip().splitlines()
            cause = lines[0].rstrip(".") if lines else type(error).__name__
            raise SetupError(Fault(f"Cannot fetch the model {self.repository}: {cause}.", self.fix)) from error

    def _download(self, folder: Path, patterns: tuple[str, ...]) -> Path:
        # Imported late, so that a start with every model cached does not pay for it.
        from huggingface_hub import model_info, snapshot_download

        model_info(self.repository, revision=self.revision)  # offline, this fails at once and a download does not
        snapshot_download(self.repository, revision=self.revision, allow_patterns=[*patterns], local_dir=folder)
        return folder


def write_onnx(download: Download, target: Path) -> None:
    from .to_onnx import convert

    convert(download("config.json", "tokenizer.json", "model.safetensors"), target)
