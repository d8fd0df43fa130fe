from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Encoding, Tokenizer

from ...language.encoder import Vectors, unit_rows

_MOST_TOKENS = 128
"""The default models were trained on no more."""
_REMEMBERED = 128
"""Texts. The reader, routing and an answerer each ask for the same message, and the model runs once."""


def open_model(folder: Path, most_tokens: int, threads: int = 1) -> tuple[Tokenizer, onnxruntime.InferenceSession]:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(most_tokens)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads  # a message is too short for more than one to help
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return tokenizer, onnxruntime.InferenceSession(folder / "model.onnx", options, providers=["CPUExecutionProvider"])


def feed(session: onnxruntime.InferenceSession, tokens: Encoding) -> dict[str, np.ndarray]:
    given = {"input_ids": tokens.ids, "attention_mask": tokens.attention_mask, "token_type_ids": tokens.type_ids}
    return {each.name: np.array([given[each.name]], np.int64) for each in session.get_inputs()}


class OnnxEncoder:
    def __init__(self, folder: Path) -> None:
        model = folder / "model.onnx"
        self.name = f"{folder.resolve().name}-{model.stat().st_size}"
        self._tokenizer, self._session = open_model(folder, _MOST_TOKENS)
        self._run = lru_cache(_REMEMBERED)(self._tokens_and_vectors)

    def encode(self, texts: Sequence[str]) -> Vectors:
        # One at a time: the model quantises by batch, so a text's vector would depend on its neighbours.
        return unit_rows(np.array([self._run(text)[1].mean(axis=0) for text in texts]))

    def encode_spans(self, text: str, spans: Sequence[tuple[int, int]]) -> Vectors:
        tokens, vectors = self._run(text)
        starts, stops = np.array(tokens.offsets).T
        has_token = np.array([(starts < stop) & (stops > start) for start, stop in spans], np.float32)
        return unit_rows(has_token @ vectors)

    def _tokens_and_vectors(self, text: str) -> tuple[Encoding, Vectors]:
        tokens = self._tokenizer.encode(text)
        return tokens, np.asarray(self._session.run(None, feed(self._session, tokens))[0])[0]
