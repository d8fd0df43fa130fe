"""Reads a chat completion, in the shapes that servers give it."""

import re
from dataclasses import dataclass
from typing import Any

from .contract import FilteredError, LLMError

Json = dict[str, Any]

_REASONING = re.compile(r"^.*</(think|thinking|reasoning)>|<(think|thinking|reasoning)>.*$", re.DOTALL)
_EMPTY_REASONING = re.compile(r"<think>\s*</think>")
_OUT_OF_ROOM = ("length", "max_tokens", "model_length")
_FRAMING_TOKENS = 20
"""What a server may count in an output besides its text."""


@dataclass(frozen=True)
class ChatReply:
    text: str = ""
    is_cut_short: bool = False
    shows_reasoning: bool = False
    prompt_tokens: int = 0
    output_tokens: int = 0


def without_reasoning(content: str) -> str:
    return _REASONING.sub("", content).strip()


def read_reply(response: Json, token_limit: int) -> ChatReply:
    try:
        return _read(response, token_limit)
    except (LookupError, TypeError, AttributeError, ValueError, OverflowError):
        raise LLMError("The LLM's server did not answer with a chat completion.") from None


def _read(response: Json, token_limit: int) -> ChatReply:
    choice = response["choices"][0]
    usage = response.get("usage") or {}
    message = choice["message"]
    ending = str(choice.get("finish_reason")).lower()
    if ending == "content_filter" or message.get("refusal"):
        raise FilteredError
    content = message.get("content") or ""
    parts = content if isinstance(content, list) else [{"type": "text", "text": content}]
    joined = "".join(part["text"] for part in parts if part["type"] == "text")
    written = _EMPTY_REASONING.sub("", joined)
    text = without_reasoning(written)

    prompt_tokens = int(usage.get("prompt_tokens") or 0)
    completion_tokens = int(usage.get("completion_tokens") or 0)
    total_tokens = int(usage.get("total_tokens") or 0)
    output_tokens = max(completion_tokens, total_tokens - prompt_tokens)  # Gemini counts reasoning in the total alone
    # LiteLLM's `ollama/` says "stop" whatever happened, so only the count tells.
    is_cut_short = ending in _OUT_OF_ROOM or output_tokens == token_limit
    most_tokens_in_text = len(text.encode(errors="replace")) + _FRAMING_TOKENS  # a token has at least one byte
    signs_of_reasoning = (
        text != written.strip(),
        message.get("reasoning_content") or message.get("reasoning"),
        any(part["type"] == "thinking" for part in parts),
        (usage.get("completion_tokens_details") or {}).get("reasoning_tokens"),
        is_cut_short and not text,
        not is_cut_short and output_tokens > most_tokens_in_text,
    )
    return ChatReply(text, is_cut_short, any(signs_of_reasoning), prompt_tokens, output_tokens)
