"""Fills in a template, calls the LLM, and records the call. A failure is an absent output, never an error."""

import asyncio
import logging
import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, cast

from pydantic import BaseModel

from ...clients.llm.contract import LLM, ChatMessage, LLMError, Prompt, PromptTooLongError
from ...faults import SetupError
from ...language.text import encodable, shorten
from ...prompts.templates import Template
from ..dialogue.memory import Memory, Utterance

log = logging.getLogger(__name__)
_HISTORY_UTTERANCES = 4
_UTTERANCE_LENGTH = 200
_WRAPPING = re.compile(r"""```\w*\n(.*)```|`+(.*?)`+|"([^"]*)"|“([^“]*)”""", re.DOTALL)


class LLMCall(BaseModel):
    prompt: str
    version: int = 0
    """Of the prompt. 0 is the file's."""
    variables: dict[str, str | bool] = {}
    messages: list[ChatMessage] = []
    output: str | None = None
    error: str | None = None
    prompt_tokens: int = 0
    output_tokens: int = 0
    ms: float = 0


@dataclass(frozen=True)
class Reworded:
    text: str
    changed: bool = False
    note: str = ""


@dataclass(frozen=True)
class Asker:
    llm: LLM | None
    templates: Mapping[str, Template]
    calls: list[LLMCall]

    async def ask(
        self, prompt: str, memory: Memory, max_tokens: int, choices: Sequence[str] = (), **variables: Any
    ) -> str | None:
        # A turn waits out a failing LLM once, not three times.
        if self.llm is None or any(call.error and call.ms > 1000 for call in self.calls):
            return None
        history = recent_history(memory.history)
        template, plain = self.templates[prompt], {k: v for k, v in variables.items() if isinstance(v, str | bool)}
        self.calls.append(call := LLMCall(prompt=prompt, version=template.version, variables=plain))
        started = time.perf_counter()
        for kept in (history, []) if history else ([],):
            try:
                rendered = await asyncio.to_thread(template.render, **variables, language=memory.language, history=kept)
                call.messages = [ChatMessage(cast(Any, role), content) for role, content in rendered]
                output = await self.llm.complete(Prompt(call.messages, max_tokens, choices))
            except (LLMError, SetupError) as error:
                call.error = str(error)
                _warn_once(f"{prompt}: {error}")
                if isinstance(error, PromptTooLongError):
                    continue
            else:
                call.output, call.error = encodable(output.text), None
                call.prompt_tokens, call.output_tokens = output.prompt_tokens, output.output_tokens
            break
        call.ms = round((time.perf_counter() - started) * 1000, 1)
        return None if call.output is None else _unwrap(call.output)


def recent_history(history: Sequence[Utterance]) -> list[dict[str, str]]:
    recent = history[-_HISTORY_UTTERANCES:]
    return [{"role": said.role, "text": shorten(" ".join(said.text.split()), _UTTERANCE_LENGTH)} for said in recent]


@lru_cache(maxsize=64)
def _warn_once(problem: str) -> None:
    log.warning("A turn went on without the LLM. %s", problem)


def _unwrap(output: str) -> str:
    wrapped = _WRAPPING.fullmatch(output.strip())
    return ("".join(filter(None, wrapped.groups())) if wrapped else output).strip()
