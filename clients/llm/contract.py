from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

DEADLINE = 8.0
"""Seconds for one call, unless the operator says otherwise."""


@dataclass(frozen=True)
class ChatMessage:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Prompt:
    messages: Sequence[ChatMessage]
    max_tokens: int
    choices: Sequence[str] = ()
    """The only outputs wanted. A model that can be held to them is; the caller checks all the same."""


@dataclass(frozen=True)
class Output:
    text: str
    """Without any reasoning."""
    prompt_tokens: int = 0
    output_tokens: int = 0


class LLMError(Exception):
    """The call gave no usable output. The message is for the trace and the log, and holds no secret."""


class PromptTooLongError(LLMError):
    """The prompt does not fit the model's window. A shorter one may."""


class LLM(Protocol):
    async def complete(self, prompt: Prompt) -> Output:
        """Raises `LLMError`, and nothing else, whatever goes wrong."""
        ...
