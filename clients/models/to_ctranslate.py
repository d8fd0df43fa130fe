"""Writes Whisper's safetensors in CTranslate2's format. Its own converter would need torch."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from tokenizers import Tokenizer

from .weights import Weights, read_json, read_tensors

_TIMESTAMP_STEP_SECONDS = 0.02


def convert(folder: Path, target: Path) -> None:
    config = read_json(folder / "config.json")
    generation = read_json(folder / "generation_config.json")
    spec: Any = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights = _Weights({name.removeprefix("model."): values for name, values in read_tensors(folder)})
    for name in ("conv1", "conv2"):
        weights.linear(getattr(spec.encoder, name), f"encoder.{name}")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    for side in ("encoder", "decoder"):
        stack = getattr(spec, side)
        stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        weights.norm(stack.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            weights.layer(layer, f"{side}.layers.{number}")

    spec.register_vocabulary(_vocabulary(folder, config["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize("int8")
    target.mkdir()
    spec.save(str(target))
    shutil.copy(folder / "tokenizer.json", target)


def _vocabulary(folder: Path, size: int) -> list[str]:
    """The tokenizer's tokens in their order, and then the timestamps, which the tokenizer may lack."""
    numbers = Tokenizer.from_file(str(folder / "tokenizer.json")).get_vocab()
    tokens = {number: token for token, number in numbers.items()}
    timestamps = [f"<|{_TIMESTAMP_STEP_SECONDS * step:.2f}|>" for step in range(size - len(tokens))]
    return [tokens[number] for number in sorted(tokens)] + timestamps


class _Weights(dict[str, Weights]):
    def layer(self, spec: Any, name: str) -> None:
        self.linear(spec.self_attention.linear[0], *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        self.linear(spec.self_attention.linear[1], f"{name}.self_attn.out_proj")
        self.norm(spec.self_attention.layer_norm, f"{name}.self_attn_layer_norm")
        if name.startswith("decoder"):
            for linear, parts in zip(spec.attention.linear, (["q"], ["k", "v"], ["out"]), strict=True):
                self.linear(linear, *(f"{name}.encoder_attn.{part}_proj" for part in parts))
            self.norm(spec.attention.layer_norm, f"{name}.encoder_attn_layer_norm")
        self.linear(spec.ffn.linear_0, f"{name}.fc1")
        self.linear(spec.ffn.linear_1, f"{name}.fc2")
        self.norm(spec.ffn.layer_norm, f"{name}.final_layer_norm")

    def linear(self, spec: Any, *names: str) -> None:
        """Joins several layers into one. Attention's key projection has no bias, so it gets zeros."""
        spec.weight = np.concatenate([self[f"{name}.weight"] for name in names])
        zeros = np.zeros(len(spec.weight) // len(names), np.float32)
        spec.bias = np.concatenate([self.get(f"{name}.bias", zeros) for name in names])

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma = self[f"{name}.weight"]
        spec.beta = self[f"{name}.bias"]
