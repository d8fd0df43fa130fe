"""Writes a SmolLM-style model's safetensors as an 8-bit GGUF file, with no need for torch."""

from pathlib import Path
from typing import Any

import gguf

from .weights import Weights, read_json, read_tensors

_Q8 = gguf.GGMLQuantizationType.Q8_0


def convert(folder: Path, target: Path) -> None:
    if not any(folder.glob("*.safetensors")):
        raise ValueError("it has neither a Q8_0 GGUF file nor safetensors")
    config = read_json(folder / "config.json")
    tokenizer = read_json(folder / "tokenizer.json")
    chat = read_json(folder / "tokenizer_config.json")
    if config["model_type"] != "llama" or config.get("rope_scaling") or tokenizer["model"].get("byte_fallback"):
        raise ValueError("its architecture cannot be converted here; give a GGUF file of it")

    writer = gguf.GGUFWriter(target, "llama")
    _describe_network(writer, config)
    _describe_tokenizer(writer, config, tokenizer)
    writer.add_chat_template(chat["chat_template"])
    tensor_names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for source_name, weights in read_tensors(folder):
        name = str(tensor_names.get_name(source_name, try_suffixes=(".weight", ".bias")))
        if ".attn_q." in name:
            weights = _interleave(weights, config["num_attention_heads"])
        if ".attn_k." in name:
            weights = _interleave(weights, config["num_key_value_heads"])
        if weights.ndim == 2:
            writer.add_tensor(name, gguf.quants.quantize(weights, _Q8), raw_dtype=_Q8)
        else:
            writer.add_tensor(name, weights)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _describe_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    vocabulary = tokenizer["model"]["vocab"]
    merges = tokenizer["model"]["merges"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {added["content"] for added in tokenizer["added_tokens"] if added["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    types = [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    writer.add_token_types(types)
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _interleave(weights: Weights, heads: int) -> Weights:
    """Rotary embedding pairs a head's two halves in the source, and neighbouring rows in llama.cpp."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
