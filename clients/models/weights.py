"""Reads a model's safetensors."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.float32]


def read_tensors(folder: Path) -> Iterator[tuple[str, Weights]]:
    # Read directly, because the safetensors package cannot give bfloat16 to numpy.
    for path in sorted(folder.glob("*.safetensors")):
        raw = np.memmap(path, mode="r")
        start = 8 + int.from_bytes(raw[:8].tobytes(), "little")
        for name, entry in json.loads(raw[8:start].tobytes()).items():
            if entry.get("dtype") not in ("BF16", "F16", "F32"):
                continue
            data = raw[start + entry["data_offsets"][0] : start + entry["data_offsets"][1]]
            if entry["dtype"] == "BF16":
                values = (data.view("<u2").astype(np.uint32) << 16).view(np.float32)
            else:
                values = data.view("<f2" if entry["dtype"] == "F16" else "<f4").astype(np.float32)
            yield name, np.asarray(values).reshape(entry["shape"])
