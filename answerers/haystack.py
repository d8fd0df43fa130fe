"""A Haystack pipeline: serialised and run in this process, or served by Hayhooks."""

import json
import re
from typing import Any, Self

from pydantic import Field, model_validator

from ..clients.sources.files import File
from ..clients.sources.remote.source import Origin
from ..clients.web import UnusableError, below, request, request_json
from ..faults import Fault, SetupError, suggest
from .contract import AnswererType
from .outside.answerer import Outside, OutsideAnswer, OutsideQuery, reply
from .outside.settings import Headers, OutsideSettings, ServiceUrl
from .outside.shapes import AnswerPath, RequestTemplate, fill, text_at
from .outside.threads import Threads
from .settings import SettingsText, Setup

_INPUTS = ("query", "question", "text")
_OUTPUTS = ("result", "answer", "answers", "replies", "init_parameters", "data", "documents", "content", "_content")
_LONGEST_CAUSE = 200


class HaystackSettings(OutsideSettings):
    pipeline: SettingsText | None = None
    url: ServiceUrl | None = None
    headers: Headers = Field(default_factory=dict, repr=False)
    request: RequestTemplate | None = None
    answer: AnswerPath | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.pipeline is None) == (self.url is None):
            raise ValueError("give either 'pipeline', a file, or 'url', as http://HOST:1416/PIPELINE.")
        return self

    @property
    def files(self) -> list[Origin]:
        return [*super().files, *filter(None, [self.pipeline])]


class _Served:
    def __init__(self, url: str, headers: dict[str, str]) -> None:
        self._server, _, self._name = re.sub(r"(/run)?/?$", "", url).rpartition("/")
        self._headers = headers
        self.inputs = ["query"]

    async def run(self, data: dict[str, Any]) -> Any:
        return await request_json("POST", below(self._server, f"{self._name}/run"), json=data, headers=self._headers)

    async def probe(self) -> None:
        await request("GET", below(self._server, f"status/{self._name}"), headers=self._headers)


class _InProcess:
    def __init__(self, file: File) -> None:
        from haystack import Pipeline

        text = file.text()
        try:
            self._pipeline = Pipeline.loads(text)
            self._pipeline.warm_up()
        except Exception as error:  # its components raise whatever they like
            # The first sentence alone: the rest may quote the file, with any secret that is in it.
            first_sentence = re.split(r"\n|\. |:\s*\{", str(error))[0]
            cause = first_sentence[:_LONGEST_CAUSE].rstrip(".:")
            fix = "Save it with Pipeline.dumps(), and install the packages that its components need."
            raise SetupError(Fault(f"Haystack cannot load this pipeline: {cause}.", fix, file.place)) from None
        self._threads = Threads()
        inputs = self._pipeline.inputs()
        self.takes = {*inputs, *(name for own in inputs.values() for name in own)}
        self.inputs = [name for name in _INPUTS if any(name in own for own in inputs.values())]

    async def run(self, data: dict[str, Any]) -> Any:
        result = await self._threads.run(lambda: self._pipeline.run(data))
        return json.loads(json.dumps(result, default=_as_dict))

    async def probe(self) -> None:
        """There is nothing to reach: a pipeline that loaded is there."""


def _as_dict(part: Any) -> dict[str, Any] | None:
    return part.to_dict() if hasattr(part, "to_dict") else None


class Haystack(Outside):
    def __init__(self, settings: HaystackSettings, setup: Setup) -> None:
        super().__init__(settings, setup.name)
        if settings.url:
            self._pipeline = _Served(settings.url, settings.headers)
        else:
            self._pipeline = setup.read([str(settings.pipeline)], _InProcess, "pipeline")[0]
            for key in settings.request or ():
                if key not in self._pipeline.takes:
                    fix = suggest(key, self._pipeline.takes)
                    raise SetupError(setup.fault(f"The pipeline has no input or component '{key}'.", fix, "request"))
        self._request = settings.request or dict.fromkeys(self._pipeline.inputs, "{{ text }}")
        self._answer = settings.answer
        if not self._request:
            fix = 'Say where the message goes, as request: {COMPONENT: {INPUT: "{{ text }}"}}.'
            raise SetupError(setup.fault(f"The pipeline has no input named {' or '.join(_INPUTS)}.", fix, "pipeline"))

    async def ask(self, given: OutsideQuery, memory: dict[str, Any]) -> OutsideAnswer:
        result = await self._pipeline.run(fill(self._request, given))
        text = text_at(self._answer, result) if self._answer else _best_text(result)
        return OutsideAnswer([reply(text)])

    async def probe(self) -> None:
        await self._pipeline.probe()


def _best_text(output: Any) -> str:
    """The text of the first answer, or else reply, or else document, whichever component gave it."""
    if isinstance(output, list):
        return _best_text(output[0]) if output else ""
    if not isinstance(output, dict):
        return "" if output is None else str(output)
    components = [part for part in output.values() if isinstance(part, dict)]
    for holders in ([output], components):
        for name in (*_OUTPUTS, "text", "output"):
            if found := [holder[name] for holder in holders if name in holder]:
                return _best_text(found[0])
    if output:
        raise UnusableError("Its result has no answers, replies or documents. Give the path to its text, as 'answer'.")
    return ""


TYPE = AnswererType(HaystackSettings, Haystack)
