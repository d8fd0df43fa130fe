"""An IBM Watson Assistant."""

import json
from typing import Annotated, Any

from pydantic import BaseModel, Field

from ..clients.watson import WatsonClient
from .contract import AnswererType, Reply
from .outside.answerer import Outside, OutsideAnswer, OutsideQuery, reply
from .outside.settings import OutsideSettings, Secret, ServiceUrl
from .settings import Setup

_Id = Annotated[str, Field(pattern=r"^[\w-]+$")]


class WatsonSettings(OutsideSettings):
    url: ServiceUrl
    assistant: _Id
    environment: _Id | None = None
    api_key: Secret
    iam_url: ServiceUrl = "https://iam.cloud.ibm.com"


class _Value(BaseModel):
    input: dict[str, Any] | None = None


class _Option(BaseModel):
    label: str
    value: _Value = _Value()

    @property
    def payload(self) -> str:
        return json.dumps(self.value.input or {"text": self.label})


class _Result(BaseModel):
    title: str | None = None
    body: str | None = None
    url: str | None = None

    def as_line(self) -> str:
        return " ".join(filter(None, ("-", self.title, self.body, self.url)))


class _Generic(BaseModel):
    """The fields of its text, option, suggestion, image, video and search responses. The rest show nothing."""

    response_type: str
    text: str | None = None
    header: str | None = None
    title: str | None = None
    description: str | None = None
    source: str | None = None
    options: list[_Option] = []
    suggestions: list[_Option] = []
    primary_results: list[_Result] = []

    def as_reply(self) -> Reply:
        is_image = self.response_type == "image"
        image = self.source if is_image else None
        link = None if is_image else self.source
        results = [result.as_line() for result in self.primary_results]
        lines = (self.text, self.header, self.title, self.description, *results, link)
        options = [(option.label, option.payload) for option in self.options + self.suggestions]
        return reply("\n".join(filter(None, lines)), options, image)


class _WatsonOutput(BaseModel):
    generic: list[_Generic] = []


class _Answer(BaseModel):
    output: _WatsonOutput


class Watson(Outside):
    converses = True

    def __init__(self, settings: WatsonSettings, setup: Setup) -> None:
        super().__init__(settings, setup.name)
        key = settings.api_key.get_secret_value()
        self._client = WatsonClient(settings.url, settings.assistant, settings.environment, key, settings.iam_url)

    async def ask(self, given: OutsideQuery, memory: dict[str, Any]) -> OutsideAnswer:
        said = json.loads(given.picked) if given.picked else {"text": given.text}
        memory["session"], answer = await self._client.say(memory.get("session"), said, given.conversation)
        replies: list[Reply] = []
        for generic in _Answer.model_validate(answer).output.generic:
            shown = generic.as_reply()
            # An action's question is a text, and then its options with no title.
            if replies and generic.options and not generic.title and not replies[-1].options:
                replies[-1] = replies[-1].model_copy(update={"options": shown.options})
            elif shown.text:
                replies.append(shown)
        return OutsideAnswer(replies)

    async def probe(self) -> None:
        await self._client.close(await self._client.open())


TYPE = AnswererType(WatsonSettings, Watson)
