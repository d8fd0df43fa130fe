from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from ...language.encoder import Vectors, unit_rows


class OnnxEncoder:
    FILES = ("onnx/model_quantized.onnx", "tokenizer.json")

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        model, tokenizer = (str(folder / file) for file in self.FILES)
        self._tokenizer = Tokenizer.from_file(tokenizer)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(256)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a message is too short for more to help
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])

    def encode(self, texts: Sequence[str]) -> Vectors:
        # One at a time: the model quantises by batch, so a text's vector would depend on its neighbours.
        return unit_rows(np.array([self._encode(text) for text in texts]))

    def _encode(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(self._session.run(None, feed)[0])[0].mean(axis=0)
