"""Asks a service of the operator's own."""

from typing import Any, Literal

from pydantic import Field

from ..clients.web import probe_server, request_json
from .contract import AnswererType
from .outside.answerer import Outside, OutsideAnswer, OutsideQuery, reply
from .outside.settings import Headers, OutsideSettings, ServiceUrl
from .outside.shapes import AnswerPath, RequestTemplate, fill, text_at
from .settings import Setup

_USUAL_REQUEST = {"text": "{{ text }}", "conversation": "{{ conversation }}", "language": "{{ language }}"}


class HttpSettings(OutsideSettings):
    url: ServiceUrl
    method: Literal["POST", "GET"] = "POST"
    headers: Headers = Field(default_factory=dict, repr=False)
    request: RequestTemplate = _USUAL_REQUEST
    answer: AnswerPath = "text"


class Http(Outside):
    def __init__(self, settings: HttpSettings, setup: Setup) -> None:
        super().__init__(settings, setup.name)
        self._settings = settings
        self.repeatable = settings.method == "GET"

    async def ask(self, given: OutsideQuery, memory: dict[str, Any]) -> OutsideAnswer:
        settings = self._settings
        headers = {"Idempotency-Key": given.call, **settings.headers}
        sent = fill(settings.request, given)
        if settings.method == "GET":
            answer = await request_json("GET", settings.url, query=sent, headers=headers)
        else:
            answer = await request_json("POST", settings.url, json=sent, headers=headers)
        return OutsideAnswer([reply(text_at(settings.answer, answer))])

    async def probe(self) -> None:
        await probe_server(self._settings.url, self._settings.headers)


TYPE = AnswererType(HttpSettings, Http)
