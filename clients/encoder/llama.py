from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...language.encoder import Vectors, unit_rows
from ..models.llama import LlamaServer

_WINDOW = 128
"""In tokens. The default model was trained on no more, and memory grows with it."""


class LlamaEncoder:
    def __init__(self, model: Path, way_on: str) -> None:
        self.name = f"{model.stem}-{model.stat().st_size}"
        window = {"n_ctx": _WINDOW, "n_batch": _WINDOW, "n_ubatch": _WINDOW}
        self._server = LlamaServer(model, way_on, threads=1, embedding=True, cache_ram_mib=0, **window)

    def encode(self, texts: Sequence[str]) -> Vectors:
        return unit_rows(np.array([self._encode(text) for text in texts]))

    def _encode(self, text: str) -> list[float]:
        text = text.strip()[: _WINDOW * 5] or "."
        while "data" not in (result := self._server.engine.handle_embeddings({"input": text})):
            if len(text) == 1:
                raise RuntimeError(f"The encoder failed: {result}")
            text = text[: len(text) * 3 // 4]  # it did not fit the window
        return result["data"][0]["embedding"]
