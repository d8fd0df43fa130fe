"""Writes a Llama or BERT model's safetensors as an 8-bit GGUF file, with no need for torch."""

import base64
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

Json = dict[str, Any]
Weights = NDArray[np.float32]
_Q8 = gguf.GGMLQuantizationType.Q8_0
_WESTERN_PIECE = re.compile(r"▁?(.|[\x00-\xff\u2010-\u20cf]*)", re.DOTALL)


def convert(folder: Path, target: Path) -> None:
    if not any(folder.glob("*.safetensors")):
        raise ValueError("it has neither a Q8_0 GGUF file nor safetensors")
    config, tokenizer = _json(folder / "config.json"), _json(folder / "tokenizer.json")
    kind = config["model_type"], tokenizer["model"].get("type", "Unigram")
    if kind not in (("llama", "BPE"), ("bert", "Unigram")) or config.get("rope_scaling"):
        raise ValueError("its architecture cannot be converted here; give a GGUF file of it")

    is_llama = config["model_type"] == "llama"
    writer = gguf.GGUFWriter(target, config["model_type"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    if is_llama:
        kept_tokens = _describe_llama(writer, config, tokenizer, _json(folder / "tokenizer_config.json"))
    else:
        kept_tokens = _describe_bert(writer, config, tokenizer)

    architecture = gguf.MODEL_ARCH.LLAMA if is_llama else gguf.MODEL_ARCH.BERT
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    for source_name, weights in _tensors(folder):
        name = names.get_name(source_name, try_suffixes=(".weight", ".bias"))
        if name is None or source_name.startswith("pooler"):
            continue
        if name.startswith("token_embd.weight"):
            weights = weights[kept_tokens]
        if is_llama and ".attn_q." in name:
            weights = _interleave(weights, config["num_attention_heads"])
        if is_llama and ".attn_k." in name:
            weights = _interleave(weights, config["num_key_value_heads"])
        if weights.ndim == 2 and not name.startswith(("position_embd", "token_types")):
            writer.add_tensor(name, gguf.quants.quantize(weights, _Q8), raw_dtype=_Q8)
        else:
            writer.add_tensor(name, weights)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _describe_llama(writer: gguf.GGUFWriter, config: Json, tokenizer: Json, chat: Json) -> list[int]:
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    _add_tokens(writer, sorted(vocabulary, key=vocabulary.get), tokenizer)
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])
    return sorted(vocabulary.values())


def _describe_bert(writer: gguf.GGUFWriter, config: Json, tokenizer: Json) -> list[int]:
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_causal_attention(False)
    writer.add_pooling_type(gguf.PoolingType.MEAN)
    writer.add_token_type_count(config["type_vocab_size"])
    # Word pieces in other scripts never occur in English or Portuguese, and would cost 300 MB of memory.
    vocabulary = tokenizer["model"]["vocab"]
    kept = [row for row, (token, _) in enumerate(vocabulary) if _WESTERN_PIECE.fullmatch(token)]
    pieces = [vocabulary[row] for row in kept]
    tokens = [token for token, _ in pieces]
    writer.add_tokenizer_model("t5")  # llama.cpp's name for any unigram tokenizer
    writer.add_tokenizer_pre("default")
    _add_tokens(writer, tokens, tokenizer)
    writer.add_token_scores([float(score) for _, score in pieces])
    writer.add_precompiled_charsmap(base64.b64decode(tokenizer["normalizer"]["precompiled_charsmap"]))
    writer.add_add_space_prefix(True)
    writer.add_remove_extra_whitespaces(True)
    writer.add_bos_token_id(tokens.index("<s>"))
    writer.add_eos_token_id(tokens.index("</s>"))
    writer.add_unk_token_id(tokens.index("<unk>"))
    writer.add_pad_token_id(tokens.index("<pad>"))
    writer.add_add_bos_token(True)
    writer.add_add_eos_token(True)
    return kept


def _add_tokens(writer: gguf.GGUFWriter, tokens: list[str], tokenizer: Json) -> None:
    special = {added["content"] for added in tokenizer["added_tokens"] if added["special"]}
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])


def _interleave(weights: Weights, heads: int) -> Weights:
    """Rotary embedding pairs a head's two halves in the source, and neighbouring rows in llama.cpp."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def _tensors(folder: Path) -> Iterator[tuple[str, Weights]]:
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


def _json(path: Path) -> Json:
    return json.loads(path.read_bytes())
