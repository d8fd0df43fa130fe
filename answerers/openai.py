"""Any server of OpenAI's chat-completions protocol, with a system prompt of its own."""

from typing import Any

from pydantic import BaseModel, Field

from ..clients.llm.replies import without_reasoning
from ..clients.web import below, request_json
from ..language.text import shorten
from .contract import AnswererType
from .outside.answerer import Outside, OutsideAnswer, OutsideQuery, reply
from .outside.settings import OutsideSettings, Secret, ServiceUrl
from .settings import Data, Localized, SettingsText, Setup, in_language

_KEPT_MESSAGES = 12
_KEPT_LENGTH = 2000


class OpenAISettings(OutsideSettings):
    url: ServiceUrl
    model: SettingsText
    api_key: Secret | None = None
    system: Localized | None = None
    parameters: Data = Field(default_factory=dict)
    timeout: float = Field(25, gt=0, le=60)


class _ChatMessage(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _ChatMessage


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class OpenAI(Outside):
    def __init__(self, settings: OpenAISettings, setup: Setup) -> None:
        super().__init__(settings, setup.name)
        self._settings = settings
        self._url = settings.url.removesuffix("/chat/completions")
        self._headers = {"Authorization": f"Bearer {settings.api_key.get_secret_value()}"} if settings.api_key else {}

    async def ask(self, given: OutsideQuery, memory: dict[str, Any]) -> OutsideAnswer:
        messages = [*memory.get("messages", ()), {"role": "user", "content": given.text}]
        system = []
        if self._settings.system:
            system.append({"role": "system", "content": in_language(self._settings.system, given.language)})
        # If the server is another Tertulia, it needs these to recognise a conversation whose history was trimmed.
        headers = {"X-Conversation-Id": given.conversation, "Idempotency-Key": given.call}
        text = await self._complete([*system, *messages], headers)
        if text:
            messages.append({"role": "assistant", "content": text})
            kept = messages[-_KEPT_MESSAGES:]
            memory["messages"] = [each | {"content": shorten(each["content"], _KEPT_LENGTH)} for each in kept]
        return OutsideAnswer([reply(text)])

    async def probe(self) -> None:
        """A real completion, as only that tells whether the model's name and the parameters are right."""
        await self._complete([{"role": "user", "content": "Hello"}], {})

    async def _complete(self, messages: list[dict[str, str]], headers: dict[str, str]) -> str:
        body = {**self._settings.parameters, "model": self._settings.model, "messages": messages, "stream": False}
        url = below(self._url, "chat/completions")
        answer = await request_json("POST", url, json=body, headers=self._headers | headers)
        content = _Completion.model_validate(answer).choices[0].message.content
        return reply(without_reasoning(content or "")).text


TYPE = AnswererType(OpenAISettings, OpenAI)
