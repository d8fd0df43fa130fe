"""A Rasa bot, over its REST channel."""

import asyncio
import re
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, Field, TypeAdapter

from ..clients.sources.rasa_nlu import read_nlu
from ..clients.sources.remote.source import Origin
from ..clients.web import WebError, below, request, request_json
from ..faults import SetupError
from ..language.act_examples import recall
from ..language.acts import TALK
from .capabilities import Offer
from .contract import AnswererType, Reply
from .outside.answerer import Outside, OutsideAnswer, OutsideQuery, reply
from .outside.settings import OutsideSettings, Secret, ServiceUrl
from .settings import SettingsText, Setup

_NOT_REQUESTS = ("affirm", "bot_challenge", "chitchat", "deny", "goodbye", "greet", "inform", "out_of_scope", "stop")
_TRACKER_SECONDS = 2
_MARGIN_SECONDS = 0.1
"""Lets the tracker's own timeout pass before the step's deadline does."""


class RasaSettings(OutsideSettings):
    url: ServiceUrl
    token: Secret | None = None
    nlu: SettingsText | None = None
    skip_intents: list[SettingsText] = Field(default_factory=list)

    @property
    def files(self) -> list[Origin]:
        return [*super().files, *filter(None, [self.nlu])]

    @property
    def deadline(self) -> float:
        """A slow tracker must not cost an answer that has been given."""
        return self.timeout + _TRACKER_SECONDS + _MARGIN_SECONDS


class _Button(BaseModel, coerce_numbers_to_str=True):
    title: str
    payload: str | None = None


class _RasaMessage(BaseModel):
    text: str | None = None
    image: str | None = None
    buttons: list[_Button] | None = None

    def as_reply(self) -> Reply:
        options = [(button.title, button.payload or button.title) for button in self.buttons or ()]
        return reply(self.text or "", options, self.image)


_read_messages = TypeAdapter(list[_RasaMessage]).validate_python


class Rasa(Outside):
    converses = True

    def __init__(self, settings: RasaSettings, setup: Setup) -> None:
        super().__init__(settings, setup.name)
        self._url = re.sub(r"/webhooks/rest(/webhook)?/?$", "", settings.url)
        self._token = {"token": settings.token.get_secret_value()} if settings.token else {}
        self._timeout = settings.timeout
        self._examples = _examples(settings, setup)

    def offer(self) -> Offer:
        return replace(super().offer(), written_examples=self._examples)

    async def ask(self, given: OutsideQuery, memory: dict[str, Any]) -> OutsideAnswer:
        # Rasa obeys "/restart" and "/any_intent" from anyone, so only its own buttons may start with a slash.
        text = given.picked or re.sub(r"^[\s/]+", "", given.text)
        if not text:
            return OutsideAnswer([])
        body = {"sender": given.conversation, "message": text, "metadata": {"language": given.language}}
        async with asyncio.timeout(self._timeout):
            answer = await request_json("POST", below(self._url, "webhooks/rest/webhook"), json=body)
        replies = [message.as_reply() for message in _read_messages(answer)]
        return OutsideAnswer(replies, await self._is_waiting(given.conversation))

    async def probe(self) -> None:
        await request("GET", below(self._url, "webhooks/rest/"))
        if self._token:
            await request("GET", below(self._url, "status"), self._token)

    async def _is_waiting(self, sender: str) -> bool | None:
        """None where the tracker API is off. The message has been delivered, so nothing here may fail the step."""
        url = below(self._url, f"conversations/{sender}/tracker")
        query = {"include_events": "NONE", **self._token}
        try:
            async with asyncio.timeout(_TRACKER_SECONDS):
                tracker = await request_json("GET", url, query)
            # A form is the active loop. A flow stays on the stack until it ends.
            if tracker.get("stack"):
                return True
            active_loop = tracker["active_loop"] or {}
            return bool(active_loop.get("name"))
        except (WebError, TimeoutError, LookupError, TypeError, AttributeError):
            return None


def _examples(settings: RasaSettings, setup: Setup) -> list[str]:
    """The training examples, less greetings and replies, which would draw every "hello" and "yes" to this bot."""
    if not settings.nlu:
        return []
    skipped = {*_NOT_REQUESTS, *settings.skip_intents}
    examples = []
    for labelled in setup.read([settings.nlu], read_nlu, "nlu"):
        for intent, text in labelled:
            group = intent.partition("/")[0]  # a retrieval intent is written as "chitchat/ask_name"
            if skipped.isdisjoint((intent, group)) and not _is_talk(text):
                examples.append(text)
    if not examples:
        raise SetupError(setup.fault(f"{settings.nlu} has no examples of requests.", "Name Rasa's nlu.yml.", "nlu"))
    return examples


def _is_talk(example: str) -> bool:
    return not example.startswith("/") and recall(example) in TALK


TYPE = AnswererType(RasaSettings, Rasa)
