"""Fills in a template, calls the LLM, and records the call. A failure is an absent output, never an error."""

import asyncio
import logging
import re
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, cast

from pydantic import BaseModel, Field

from ...clients.llm.contract import LLM, BadOutputError, ChatMessage, LLMError, Prompt, PromptTooLongError
from ...faults import SetupError
from ...language.text import encodable, shorten
from ...prompts.templates import Template
from ..memory import Memory, Utterance

log = logging.getLogger(__name__)
_Render = Callable[[], list[tuple[str, str]]]
_HISTORY_UTTERANCES = 4
_UTTERANCE_LENGTH = 200
_TOKENS_FOR_AN_ANSWERER = 120
_SLOW_FAILURE_MS = 1000
_WRAPPING = re.compile(r"""```\w*\n(.*)```|`+(.*?)`+|"([^"]*)"|“([^“]*)”""", re.DOTALL)
NOT_EARNED = "The LLM was not asked, as it has not earned this step's calls."


class LLMCall(BaseModel):
    prompt: str
    version: int = 0
    """The prompt's version. Version 0 is the file's."""
    variables: dict[str, str | bool] = {}
    messages: list[ChatMessage] = []
    output: str | None = None
    error: str | None = None
    is_outage: bool = Field(default=False, exclude=True)
    """The error says nothing of the prompt: the model was down, busy or late. It is not stored."""
    prompt_tokens: int = 0
    output_tokens: int = 0
    ms: float = 0


@dataclass(frozen=True)
class Reworded:
    text: str
    changed: bool = False
    note: str = ""
    by_llm: bool = False
    has_a_new_subject: bool = False


@dataclass(frozen=True)
class Asker:
    llm: LLM | None
    templates: Mapping[str, Template]
    calls: list[LLMCall]
    may_ask: Callable[[str], bool] = lambda permission: True
    """Whether the model has earned a step's calls. Until it has, `ask` makes none."""

    async def ask(
        self,
        prompt: str,
        memory: Memory,
        max_tokens: int,
        choices: Sequence[str] = (),
        json_schema: Mapping[str, Any] | None = None,
        **variables: Any,
    ) -> str | None:
        if not self.may_ask(prompt):
            return None
        template = self.templates[prompt]
        history = recent_history(memory.history)
        plain = {name: value for name, value in variables.items() if isinstance(value, str | bool)}
        render = partial(template.render, **variables, language=memory.language)
        forms = [partial(render, history=history)]
        if history:
            forms.append(partial(render, history=[]))
        call = LLMCall(prompt=prompt, version=template.version, variables=plain)
        return await self._call(call, forms, Prompt((), max_tokens, choices, json_schema))

    async def ask_freely(self, asker: str, instruction: str, text: str) -> str | None:
        forms = [lambda: [("system", instruction), ("user", text)]]
        return await self._call(LLMCall(prompt=f"answerer:{asker}"), forms, Prompt((), _TOKENS_FOR_AN_ANSWERER))

    async def _call(self, call: LLMCall, forms: Sequence[_Render], unfilled: Prompt) -> str | None:
        """Calls the LLM with the first form of the prompt that is not too long."""
        # A turn waits out a failing LLM once, not three times.
        if self.llm is None or any(earlier.error and earlier.ms > _SLOW_FAILURE_MS for earlier in self.calls):
            return None
        self.calls.append(call)
        started = time.perf_counter()
        for render in forms:
            try:
                rendered = await asyncio.to_thread(render)
                call.messages = [ChatMessage(cast(Any, role), text) for role, text in rendered]
                output = await self.llm.complete(replace(unfilled, messages=call.messages))
            except (LLMError, SetupError) as error:
                call.error = str(error)
                call.is_outage = not isinstance(error, SetupError | BadOutputError | PromptTooLongError)
                _warn_once(f"{call.prompt}: {error}")
                if isinstance(error, PromptTooLongError):
                    continue
            else:
                call.output = encodable(output.text)
                call.error = None
                call.prompt_tokens = output.prompt_tokens
                call.output_tokens = output.output_tokens
            break
        call.ms = round((time.perf_counter() - started) * 1000, 1)
        return None if call.output is None else _unwrap(call.output)


def recent_history(history: Sequence[Utterance]) -> list[dict[str, str]]:
    recent = history[-_HISTORY_UTTERANCES:]
    return [{"role": said.role, "text": shorten(" ".join(said.text.split()), _UTTERANCE_LENGTH)} for said in recent]


@lru_cache(maxsize=64)
def _warn_once(problem: str) -> None:
    log.warning("A step went on without the LLM. %s", problem)


def _unwrap(output: str) -> str:
    """The output without the quotes or the code fence that a model may put around it."""
    if wrapped := _WRAPPING.fullmatch(output.strip()):
        output = "".join(wrapped.groups(default=""))
    return output.strip()
