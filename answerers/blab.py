"""A bot written with C4AI's blab-chatbot-bot-client. Told of a conversation by HTTP, it calls back on a WebSocket."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, Field

from ..clients.web import UnusableError, WebError, probe_server, request
from .contract import AnswererType, Line, Reply
from .outside.answerer import Outside, OutsideAnswer, OutsideQuery, reply
from .outside.settings import OutsideSettings, ServiceUrl
from .settings import Setup

_MOST_MESSAGES = 20
_IMAGE = "i"
"""The protocol's type for a message whose file is an image."""


class BlabSettings(OutsideSettings):
    url: ServiceUrl
    pause: float = Field(0.3, gt=0, le=10)


class _BlabMessage(BaseModel):
    type: str
    text: str | None = None
    options: list[str] = []
    external_file_url: str | None = None

    def as_reply(self) -> Reply:
        options = [(label, label) for label in self.options]
        if self.type == _IMAGE:
            return reply(self.text or "", options, self.external_file_url)
        return reply("\n".join(filter(None, (self.text, self.external_file_url))), options)


class Blab(Outside):
    converses = True

    def __init__(self, settings: BlabSettings, setup: Setup) -> None:
        super().__init__(settings, setup.name)
        self._settings = settings

    async def ask(self, given: OutsideQuery, memory: dict[str, Any]) -> OutsideAnswer:
        if given.switchboard is None:
            raise UnusableError("A BLAB bot calls back, so it answers only under `tertulia serve`.")
        if "line" in memory:
            with given.switchboard.line(memory["line"]) as line:
                if await line.is_held():
                    return await self._exchange(line, given)
        memory["line"], secret = await given.switchboard.expect()
        with given.switchboard.line(memory["line"]) as line:
            told = {"conversation_id": given.conversation, "bot_participant_id": self._name, "session": secret}
            await request("POST", self._settings.url, json=told)
            if not await line.picked_up():
                raise WebError("It did not call back. Set its BLAB_CONTROLLER_WS_URL to this server's address.")
            people = [
                {"id": "visitor", "name": "Visitor", "type": "H"},
                {"id": self._name, "name": self._name, "type": "B"},
            ]
            await line.send(json.dumps({"state": {"participants": people}}))
            await self._until_a_pause(line)  # its greeting is dropped, since the assistant has given its own
            return await self._exchange(line, given)

    async def probe(self) -> None:
        await probe_server(self._settings.url)

    async def _exchange(self, line: Line, given: OutsideQuery) -> OutsideAnswer:
        message = {
            "id": given.turn,
            "local_id": given.turn,
            "time": given.now.isoformat(),
            "type": "T",
            "text": given.picked or given.text,
            "sender_id": "visitor",
            "sent_by_human": True,
        }
        await line.send(json.dumps({"message": message}))
        frames = [await line.receive(), *await self._until_a_pause(line)]
        return OutsideAnswer([_BlabMessage.model_validate_json(frame).as_reply() for frame in frames])

    async def _until_a_pause(self, line: Line) -> list[str]:
        """The protocol has no mark for the end of an answer."""
        frames: list[str] = []
        with suppress(TimeoutError):
            while len(frames) < _MOST_MESSAGES:
                frames.append(await asyncio.wait_for(line.receive(), self._settings.pause))
        return frames


TYPE = AnswererType(BlabSettings, Blab)
