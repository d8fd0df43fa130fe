"""Writes Whisper's safetensors in CTranslate2's format. Its own converter would need torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from tokenizers import Tokenizer

from .weights import Weights, read_tensors


def convert(folder: Path, target: Path) -> None:
    config, generation = (
        json.loads((folder / f"{name}.json").read_bytes()) for name in ("config", "generation_config")
    )
    sizes = (config[f"{side}_{size}"] for side in ("encoder", "decoder") for size in ("layers", "attention_heads"))
    spec: Any = WhisperSpec(*sizes)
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

    known = {number: token for token, number in Tokenizer.from_file(str(folder / "tokenizer.json")).get_vocab().items()}
    timestamps = (f"<|{0.02 * step:.2f}|>" for step in range(config["vocab_size"] - len(known)))
    spec.register_vocabulary([*(known[number] for number in sorted(known)), *timestamps])
    spec.config.suppress_ids, spec.config.suppress_ids_begin = (
        generation["suppress_tokens"],
        generation["begin_suppress_tokens"],
    )
    spec.config.lang_ids, spec.config.alignment_heads = (
        sorted(generation["lang_to_id"].values()),
        generation["alignment_heads"],
    )
    spec.validate()
    spec.optimize("int8")
    target.mkdir()
    spec.save(str(target))
    shutil.copy(folder / "tokenizer.json", target)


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
        """Several are joined into one. The keys have no bias."""
        spec.weight = np.concatenate([self[f"{name}.weight"] for name in names])
        none = np.zeros(len(spec.weight) // len(names), np.float32)
        spec.bias = np.concatenate([self.get(f"{name}.bias", none) for name in names])

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]
