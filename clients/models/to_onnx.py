"""Writes a BERT model as an 8-bit ONNX graph for one text at a time: the multilingual encoder, or the reader."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from .weights import Weights, read_tensors

_WESTERN_PIECE = re.compile(r"▁?(.|[\x00-\xff\u2010-\u20cf]*)", re.DOTALL)
_FUSED = "com.microsoft"  # onnxruntime's own operators
_DISTILBERT_NAMES = {
    "distilbert.": "",
    "transformer.": "encoder.",
    "q_lin": "self.query",
    "k_lin": "self.key",
    "v_lin": "self.value",
    "out_lin": "output.dense",
    "sa_layer_norm": "attention.output.LayerNorm",
    "ffn.lin1": "intermediate.dense",
    "ffn.lin2": "output.dense",
    "output_layer_norm": "output.LayerNorm",
}


def convert(folder: Path, target: Path) -> None:
    config, tokenizer = (json.loads((folder / f"{name}.json").read_bytes()) for name in ("config", "tokenizer"))
    # Word pieces in other scripts never occur in English or Portuguese, and are most of the model's size.
    pieces = tokenizer["model"]["vocab"]
    kept = [row for row, (piece, _) in enumerate(pieces) if _WESTERN_PIECE.fullmatch(piece)]
    tokenizer["model"]["vocab"] = [pieces[row] for row in kept]
    tokenizer["added_tokens"] = [token for token in tokenizer["added_tokens"] if token["content"] != "<mask>"]
    target.mkdir()
    (target / "tokenizer.json").write_text(json.dumps(tokenizer))
    onnx.save(_Bert(dict(read_tensors(folder)), config).build(kept), target / "model.onnx")


def convert_reader(folder: Path, target: Path) -> None:
    """DistilBERT is BERT under other names, with no token types."""
    config, weights = json.loads((folder / "config.json").read_bytes()), {}
    for name, values in read_tensors(folder):
        for theirs, berts in _DISTILBERT_NAMES.items():
            name = name.replace(theirs, berts)
        weights[name] = values
    weights["embeddings.token_type_embeddings.weight"] = np.zeros((1, config["dim"]), np.float32)
    shape = {"num_hidden_layers": config["n_layers"], "num_attention_heads": config["n_heads"], "layer_norm_eps": 1e-12}
    target.mkdir()
    (folder / "tokenizer.json").rename(target / "tokenizer.json")
    onnx.save(_Bert(weights, shape).build([*range(config["vocab_size"])], "qa_outputs"), target / "model.onnx")


class _Bert:
    def __init__(self, weights: dict[str, Weights], config: dict[str, Any]) -> None:
        self._weights, self._config = weights, config
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def build(self, tokens: list[int], head: str | None = None) -> onnx.ModelProto:
        hidden = self._embed(tokens)
        for number in range(self._config["num_hidden_layers"]):
            hidden = self._layer(hidden, f"encoder.layer.{number}")
        hidden = self._linear(hidden, head) if head else hidden
        given = helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])
        result = helper.make_tensor_value_info(hidden, TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, "encoder", [given], [result], self._constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=8)

    def _embed(self, tokens: list[int]) -> str:
        table, scales = _quantise(self._weights["embeddings.word_embeddings.weight"][tokens], 127)
        rows = self._node("Cast", self._node("Gather", table, "input_ids"), to=TensorProto.FLOAT)
        words = self._node("Mul", rows, self._node("Gather", scales, "input_ids"))
        places = self._weights["embeddings.position_embeddings.weight"]
        places = places + self._weights["embeddings.token_type_embeddings.weight"][0]
        used = self._node("Slice", places, np.array([0], np.int64), self._node("Shape", "input_ids", start=1))
        return self._add_and_normalise(words, used, "embeddings")

    def _layer(self, hidden: str, name: str) -> str:
        projections = [self._linear(hidden, f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
        heads = self._config["num_attention_heads"]
        attended = self._node("MultiHeadAttention", *projections, domain=_FUSED, num_heads=heads)
        attended = self._linear(attended, f"{name}.attention.output.dense")
        hidden = self._add_and_normalise(attended, hidden, f"{name}.attention.output")
        wide = self._node("Gelu", self._linear(hidden, f"{name}.intermediate.dense"), domain=_FUSED)
        return self._add_and_normalise(self._linear(wide, f"{name}.output.dense"), hidden, f"{name}.output")

    def _linear(self, given: str, name: str) -> str:
        # Seven bits, because on processors without VNNI the sum of two 8-bit products overflows.
        matrix, scales = _quantise(self._weights[f"{name}.weight"], 63)
        zeros, bias = np.zeros(len(matrix), np.int8), self._weights[f"{name}.bias"]
        return self._node("DynamicQuantizeMatMul", given, matrix.T, scales[:, 0], zeros, bias, domain=_FUSED)

    def _add_and_normalise(self, first: str, second: str, name: str) -> str:
        scale, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        total = self._node("Add", first, second)
        return self._node("LayerNormalization", total, scale, bias, epsilon=self._config["layer_norm_eps"])

    def _node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        output = f"{operator}{len(self._nodes)}"
        names = [each if isinstance(each, str) else f"{output}.{n}" for n, each in enumerate(inputs)]
        self._constants += [
            numpy_helper.from_array(each, name)
            for each, name in zip(inputs, names, strict=True)
            if not isinstance(each, str)
        ]
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output


def _quantise(rows: Weights, limit: int) -> tuple[NDArray[np.int8], Weights]:
    scales = (np.maximum(np.abs(rows).max(axis=1, keepdims=True), 1e-9) / limit).astype(np.float32)
    return np.round(rows / scales).astype(np.int8), scales
