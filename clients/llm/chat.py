"""The chat-completions protocol, which every kind of LLM here speaks over a transport of its own."""

import logging
import os
import re
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from .contract import BadOutputError, CutShortError, LLMError, Output, Profile, Prompt, PromptTooLongError
from .needs import Needs, describe_rejection
from .refusals import OutOfRoomError, RejectedError
from .replies import ChatReply, Json, read_reply

log = logging.getLogger(__name__)
_LOW_EFFORTS = ("none", "minimal", "low")
_ROOM = 2048
"""Room is the extra output tokens that a call allows for the model's reasoning."""
_ROOM_FOR_HIGH_EFFORT = 8192
_LEAST_ROOM = 512
"""Room is halved down to this when the model's window is small, and then given up."""
_SECRET_VARIABLE = re.compile(r"KEY|TOKEN|SECRET|PASSWORD")
_SHORTEST_SECRET = 4
"""A shorter value, such as "1", is a setting, and hiding it would garble the server's words."""
_LONGEST_QUOTE = 400


class Transport(Protocol):
    profile: Profile

    async def send(self, body: Json, prompt: Prompt) -> Json: ...


class ChatModel:
    """Learns what its model needs: most of it from a warm-up, and the rest from the call that shows it."""

    def __init__(self, transport: Transport, effort: str | None = None) -> None:
        self._transport = transport
        self.profile = transport.profile
        self._full_room = _ROOM if effort in (None, *_LOW_EFFORTS) else _ROOM_FOR_HIGH_EFFORT
        self._needs = Needs(effort=effort)
        self._is_effort_settled = effort is not None

    async def complete(self, prompt: Prompt) -> Output:
        if prompt.is_warm_up:
            reply = await self._warm_up(prompt)
        else:
            reply = await self._ask_with_room_if_needed(prompt)
        if reply.is_cut_short:
            raise CutShortError("The LLM's output was cut short.")
        if not reply.text:
            raise BadOutputError("The LLM's output was empty.")
        return Output(reply.text, reply.prompt_tokens, reply.output_tokens, self._needs.describe())

    async def _ask_with_room_if_needed(self, prompt: Prompt) -> ChatReply:
        """Only a model that shows reasoning is given room, because one that is merely wordy would fill it."""
        had_room = self._needs.room > 0
        reply, _ = await self._ask(prompt, self._needs)
        if reply.shows_reasoning and not had_room:
            self._needs = replace(self._needs, room=self._full_room)
            if reply.is_cut_short:
                reply, _ = await self._ask(prompt, self._needs)
        return reply

    async def _warm_up(self, prompt: Prompt) -> ChatReply:
        """Asks with room from the start, because reasoning that has no opening tag shows only once it has ended."""
        try:
            reply, room = await self._ask(prompt, replace(self._needs, room=self._full_room))
        except RejectedError as error:  # no visitor wrote this prompt, so the server may be quoted
            raise LLMError(f"The LLM's server rejected the request: {_without_secrets(error.complaint)}") from None
        if reply.shows_reasoning:
            self._needs = replace(self._needs, room=room)
            if not self._is_effort_settled:
                return await self._lower_effort(prompt) or reply
        return reply

    async def _lower_effort(self, prompt: Prompt) -> ChatReply | None:
        """A visitor waits while the model reasons. Each model takes other efforts, and some ignore them."""
        reply = None
        for effort in _LOW_EFFORTS:
            with suppress(LLMError):
                reply = await self._send(prompt, replace(self._needs, effort=effort))
                self._needs = replace(self._needs, effort=effort)
                self._is_effort_settled = True
                if not reply.shows_reasoning:
                    break
        return reply

    async def _ask(self, prompt: Prompt, needs: Needs) -> tuple[ChatReply, int]:
        """Changes the request until the server takes it. It also gives the room that the window left."""
        while True:
            try:
                reply = await self._send(prompt, needs)
            except PromptTooLongError:
                if not needs.room:
                    raise
                less_room = needs.room // 2 if needs.room > _LEAST_ROOM else 0
                needs = replace(needs, room=less_room)
            except RejectedError as error:
                changed = needs.after_refusal(prompt, error.complaint)
                if changed is None:
                    raise
                needs = changed
            else:
                self._keep_rejections(needs)  # only now is it known that they were the cause
                return reply, needs.room

    async def _send(self, prompt: Prompt, needs: Needs) -> ChatReply:
        try:
            response = await self._transport.send(needs.body(prompt), prompt)
        except OutOfRoomError:
            return ChatReply(is_cut_short=True, shows_reasoning=True)
        return read_reply(response, needs.token_limit(prompt))

    def _keep_rejections(self, needs: Needs) -> None:
        for parameter in sorted(needs.rejected - self._needs.rejected):
            log.warning(describe_rejection(parameter))
        self._needs = replace(self._needs, rejected=self._needs.rejected | needs.rejected)


def _without_secrets(complaint: str) -> str:
    for name, value in os.environ.items():
        if _SECRET_VARIABLE.search(name) and len(value) >= _SHORTEST_SECRET:
            complaint = complaint.replace(value, f"${name}")
    return " ".join(complaint.split())[:_LONGEST_QUOTE]
