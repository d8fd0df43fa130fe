"""Picks the sentence encoder for a bot's languages."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ...faults import Fault, SetupError
from ...language.encoder import Encoder
from ...language.ngrams import NgramEncoder
from ..models.hub import HubModel

_WAY_ON = (
    "Set TERTULIA_ENCODER to a GGUF embedding model on this machine, "
    "or to 'none' to match by spelling alone, which routes less well."
)
_ENGLISH = HubModel("Xenova/all-MiniLM-L6-v2", _WAY_ON, "751bff37182d3f1213fa05d7196b954e230abad9")
_MULTILINGUAL = HubModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", _WAY_ON, "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
)


def load_encoder(languages: Sequence[str]) -> Encoder:
    return _load(os.environ.get("TERTULIA_ENCODER", ""), english_only=set(languages) == {"en"})


@cache
def _load(chosen: str, english_only: bool) -> Encoder:
    if chosen == "none":
        return NgramEncoder()
    if not chosen and english_only:
        from .onnx import OnnxEncoder

        return OnnxEncoder(_ENGLISH.as_folder(*OnnxEncoder.FILES))
    if chosen and not Path(chosen).is_file():
        raise SetupError(Fault(f"There is no encoder at {chosen}.", _WAY_ON))
    from .llama import LlamaEncoder

    return LlamaEncoder(Path(chosen) if chosen else _MULTILINGUAL.as_gguf(), _WAY_ON)
