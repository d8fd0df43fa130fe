"""Writes a BERT or RoBERTa model as an 8-bit ONNX graph for one text at a time: an encoder, a reranker or a reader."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from .weights import Weights, read_json, read_tensors

_WESTERN_PIECE = re.compile(r"▁?(.|[\x00-\xff\u2010-\u20cf]*)", re.DOTALL)
_FUSED = "com.microsoft"  # onnxruntime's own operators
_INPUTS = ("input_ids", "token_type_ids")
_WORDS = "embeddings.word_embeddings.weight"
_PLACES = "embeddings.position_embeddings.weight"
_FAMILY = re.compile(r"^(bert|roberta)\.")
_ROBERTA_NAMES = {"classifier.dense": "pooler.dense", "classifier.out_proj": "classifier"}
_OPSET = 17
_FUSED_OPSET = 1
_IR_VERSION = 8
_LARGEST_OF_8_BITS = 127
_LARGEST_OF_7_BITS = 63
_SMALLEST_PEAK = 1e-9
"""It keeps a row of zeros from being divided by zero."""


def convert(folder: Path, target: Path) -> None:
    """The graph gives a vector for each token, unless the model has a head: then one score, or two for each token."""
    config = read_json(folder / "config.json")
    tokenizer = read_json(folder / "tokenizer.json")
    weights = {_bert_name(name): values for name, values in read_tensors(folder)}
    if tokenizer["model"].get("type") == "Unigram":
        kept_rows = _keep_western_pieces(tokenizer)
        weights[_WORDS] = weights[_WORDS][kept_rows]
    if config["model_type"].endswith("roberta"):  # it counts places from after its padding token
        weights[_PLACES] = weights[_PLACES][config["pad_token_id"] + 1 :]
    target.mkdir()
    (target / "tokenizer.json").write_text(json.dumps(tokenizer))
    onnx.save(_Bert(weights, config).build(), target / "model.onnx")


def _bert_name(name: str) -> str:
    layer, _, part = _FAMILY.sub("", name).rpartition(".")
    return f"{_ROBERTA_NAMES.get(layer, layer)}.{part}"


def _keep_western_pieces(tokenizer: dict[str, Any]) -> list[int]:
    """Drops the word pieces of other scripts, which are most of a multilingual model, and gives the rows left."""
    pieces = tokenizer["model"]["vocab"]
    kept = [row for row, (piece, _) in enumerate(pieces) if _WESTERN_PIECE.fullmatch(piece)]
    tokenizer["model"]["vocab"] = [pieces[row] for row in kept]
    tokenizer["added_tokens"] = [token for token in tokenizer["added_tokens"] if token["content"] != "<mask>"]
    return kept


class _Bert:
    def __init__(self, weights: dict[str, Weights], config: dict[str, Any]) -> None:
        self._weights = weights
        self._config = config
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def build(self) -> onnx.ModelProto:
        hidden = self._embed()
        for number in range(self._config["num_hidden_layers"]):
            hidden = self._layer(hidden, f"encoder.layer.{number}")
        given = [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"]) for name in _INPUTS]
        result = helper.make_tensor_value_info(self._head(hidden), TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, "encoder", given, [result], self._constants)
        operators = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_FUSED, _FUSED_OPSET)]
        return helper.make_model(graph, opset_imports=operators, ir_version=_IR_VERSION)

    def _head(self, hidden: str) -> str:
        if "qa_outputs.weight" in self._weights:
            return self._linear(hidden, "qa_outputs")
        if "classifier.weight" in self._weights:
            first_token = self._node("Gather", hidden, np.array([0], np.int64), axis=1)
            pooled = self._node("Tanh", self._linear(first_token, "pooler.dense"))
            return self._linear(pooled, "classifier")
        return hidden

    def _embed(self) -> str:
        table, scales = _quantise(self._weights[_WORDS], _LARGEST_OF_8_BITS)
        rows = self._node("Cast", self._node("Gather", table, "input_ids"), to=TensorProto.FLOAT)
        words = self._node("Mul", rows, self._node("Gather", scales, "input_ids"))
        length = self._node("Shape", "input_ids", start=1)
        places = self._node("Slice", self._weights[_PLACES], np.array([0], np.int64), length)
        parts = self._node("Gather", self._weights["embeddings.token_type_embeddings.weight"], "token_type_ids")
        return self._add_and_normalise(words, self._node("Add", places, parts), "embeddings")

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
        matrix, scales = _quantise(self._weights[f"{name}.weight"], _LARGEST_OF_7_BITS)
        zeros = np.zeros(len(matrix), np.int8)
        bias = self._weights[f"{name}.bias"]
        return self._node("DynamicQuantizeMatMul", given, matrix.T, scales[:, 0], zeros, bias, domain=_FUSED)

    def _add_and_normalise(self, first: str, second: str, name: str) -> str:
        scale = self._weights[f"{name}.LayerNorm.weight"]
        bias = self._weights[f"{name}.LayerNorm.bias"]
        total = self._node("Add", first, second)
        return self._node("LayerNormalization", total, scale, bias, epsilon=self._config["layer_norm_eps"])

    def _node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        output = f"{operator}{len(self._nodes)}"
        names = []
        for position, given in enumerate(inputs):
            if isinstance(given, str):
                names.append(given)
            else:
                name = f"{output}.{position}"
                self._constants.append(numpy_helper.from_array(given, name))
                names.append(name)
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output


def _quantise(rows: Weights, limit: int) -> tuple[NDArray[np.int8], Weights]:
    peaks = np.maximum(np.abs(rows).max(axis=1, keepdims=True), _SMALLEST_PEAK)
    scales = (peaks / limit).astype(np.float32)
    return np.round(rows / scales).astype(np.int8), scales
