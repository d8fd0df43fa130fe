from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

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
    """The only outputs wanted. Not every model can be held to them, so the caller checks the output too."""
    json_schema: Mapping[str, Any] | None = None
    """The shape of an output that is JSON. The caller checks this too."""
    is_warm_up: bool = False
    """A warm-up finds out what the model needs. No visitor wrote it, and none waits for it."""


@dataclass(frozen=True)
class Output:
    text: str
    """Without any reasoning."""
    prompt_tokens: int = 0
    output_tokens: int = 0
    adaptations: tuple[str, ...] = ()
    """How calls are changed to suit the model, in sentences for the operator."""


class LLMError(Exception):
    """The call gave no usable output. The message is for the trace and the log, and holds no secret."""


class PromptTooLongError(LLMError):
    """The prompt does not fit the model's window. A shorter one may."""


class BadOutputError(LLMError):
    """The model is there, and gave nothing of use for this prompt."""


class CutShortError(BadOutputError):
    """The model ran on past the room that it was given."""


class FilteredError(BadOutputError):
    def __init__(self) -> None:
        super().__init__("The provider's content filter stopped this call.")


class BusyError(LLMError):
    def __init__(self, seconds: float) -> None:
        super().__init__("The LLM's server is busy or over its rate limit, and has asked for a pause.")
        self.seconds = seconds


class DeadlineError(LLMError):
    """The model is there, but too slow."""


class LLM(Protocol):
    async def complete(self, prompt: Prompt) -> Output:
        """Raises `LLMError`, and nothing else, whatever goes wrong."""
        ...


@dataclass(frozen=True)
class Profile:
    name: str = ""
    """Tells the model from any other, across restarts. It has the model's address, and no key or password."""
    is_embedded: bool = False
    """Whether it runs on this process's cores."""


def profile_of(llm: LLM) -> Profile:
    """An LLM may have a `profile`, and a wrapper passes it on."""
    return getattr(llm, "profile", Profile())
