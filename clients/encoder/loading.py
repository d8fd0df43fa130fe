"""Picks the sentence encoder for a bot's languages."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ...faults import Fault, SetupError
from ...language.encoder import Encoder
from ...language.ngrams import NgramEncoder
from ..models.hub import Download, HubModel, write_onnx

_FIX = (
    "Set TERTULIA_ENCODER to a folder with a sentence encoder's model.onnx and tokenizer.json, "
    "or to 'none' to match by spelling alone, which routes less well."
)
_ENGLISH = HubModel("Xenova/all-MiniLM-L6-v2", _FIX, "751bff37182d3f1213fa05d7196b954e230abad9")
_MULTILINGUAL = HubModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", _FIX, "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
)


def load_encoder(languages: Sequence[str]) -> Encoder:
    return _load(os.environ.get("TERTULIA_ENCODER", ""), english_only=set(languages) == {"en"})


@cache
def _load(chosen: str, english_only: bool) -> Encoder:
    if chosen == "none":
        return NgramEncoder()
    from .onnx import OnnxEncoder

    if not chosen:
        return OnnxEncoder(_ENGLISH.fetch("", _take_onnx) if english_only else _MULTILINGUAL.fetch("", write_onnx))
    try:
        return OnnxEncoder(Path(chosen))
    except Exception as error:  # neither library has a type of its own for a bad file
        raise SetupError(Fault(f"There is no usable encoder at {chosen}.", _FIX)) from error


def _take_onnx(download: Download, target: Path) -> None:
    folder = download("onnx/model_quantized.onnx", "tokenizer.json")
    (folder / "onnx" / "model_quantized.onnx").rename(folder / "model.onnx")
    folder.rename(target)
