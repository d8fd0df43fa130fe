"""Reads a model's safetensors and its settings."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.float32]
_LENGTH_BYTES = 8
"""A file starts with the length of its JSON header."""
_FLOAT_TYPES = ("BF16", "F16", "F32")


def read_tensors(folder: Path) -> Iterator[tuple[str, Weights]]:
    # Read directly, because the safetensors package cannot give bfloat16 to numpy.
    for path in sorted(folder.glob("*.safetensors")):
        raw = np.memmap(path, mode="r")
        header_end = _LENGTH_BYTES + int.from_bytes(raw[:_LENGTH_BYTES].tobytes(), "little")
        header = json.loads(raw[_LENGTH_BYTES:header_end].tobytes())
        data = raw[header_end:]
        for name, entry in header.items():
            if entry.get("dtype") in _FLOAT_TYPES:
                start, end = entry["data_offsets"]
                values = _as_float32(data[start:end], entry["dtype"])
                yield name, np.asarray(values).reshape(entry["shape"])


def _as_float32(data: NDArray[np.uint8], dtype: str) -> Weights:
    if dtype == "BF16":  # a bfloat16 is the upper half of a float32
        return (data.view("<u2").astype(np.uint32) << 16).view(np.float32)
    return data.view("<f2" if dtype == "F16" else "<f4").astype(np.float32)


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())
