"""Telegram: updates come by polling or webhook, and replies go out from the committed transcript."""

import asyncio
import logging
import os
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from typing import Annotated, Any
from urllib.parse import unquote, urlsplit

from fastapi import APIRouter, Header, HTTPException, Request
from pydantic import BaseModel, Field, ValidationError
from redis.exceptions import RedisError
from tenacity import RetryCallState, retry, retry_if_exception_type, wait_exponential

from ...clients.telegram import API, TelegramClient, TelegramError, split
from ...faults import Fault, SetupError
from ...language.text import encodable
from ..assistant import Assistant
from ..housekeeping import repeat
from ..memory import LONGEST_MESSAGE
from ..messages import AssistantMessage, TranscriptMessage
from ..store.connection import digest
from ..store.conversations import Sender, UnknownConversationError
from ..store.deliveries import Deliveries
from ..store.limits import LimitError
from .plain import as_text

log = logging.getLogger(__name__)
router = APIRouter(include_in_schema=False)
TOKEN = "TERTULIA_TELEGRAM_TOKEN"
_PATH = "/webhooks/telegram"
_POLL_SECONDS = 10
_LEAD_SECONDS = 15
"""A replica keeps the lead for longer than one poll lasts."""
_IDLE_SECONDS = 1
_UPDATES_AT_ONCE = 25
_PAUSE_AFTER_A_FAILED_POLL = 2
_PAUSE_AFTER_A_FINAL_ERROR = 30
"""An error such as a wrong token lasts until an operator mends it."""
_DOUBLING_PAUSES = wait_exponential(max=60)
_HINTS = {401: f"Check {TOKEN}.", 404: f"Check {TOKEN}.", 409: "Another program uses this bot's token."}


@dataclass(frozen=True)
class TelegramSettings:
    token: str = field(repr=False)
    webhook: str | None
    api: str


def read_settings(way: str) -> TelegramSettings:
    """`way` is "polling", or this server's public address."""
    if way != "polling" and not way.startswith("https://"):
        raise SetupError(Fault(f"--telegram cannot be '{way}'.", "Give 'polling', or this server's https:// address."))
    token = os.environ.get(TOKEN, "").strip()
    if not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
        raise SetupError(Fault(f"--telegram needs {TOKEN}.", "Set it to the token that BotFather gave, as 123:ABC."))
    webhook = None if way == "polling" else way.rstrip("/").removesuffix(_PATH) + _PATH
    return TelegramSettings(token, webhook, os.environ.get("TERTULIA_TELEGRAM_API") or API)


class _Chat(BaseModel):
    id: int
    type: str


class _User(BaseModel):
    language_code: str | None = None


class _Message(BaseModel):
    chat: _Chat
    sender: _User = Field(_User(), alias="from")
    text: Any = None
    caption: Any = None


class Telegram:
    def __init__(self, assistant: Assistant, settings: TelegramSettings) -> None:
        self._assistant = assistant
        self._webhook = settings.webhook
        self._client = TelegramClient(settings.token, settings.api)
        self._bot = settings.token.partition(":")[0]
        self.secret = digest(f"webhook {settings.token}")  # the same on every replica

    async def serve(self) -> None:
        receiving = self._register() if self._webhook else repeat(self._poll, _IDLE_SECONDS)
        await asyncio.gather(receiving, Deliveries(self._assistant.database, self._deliver).serve())

    async def accept(self, update: dict[str, Any]) -> None:
        """Once this returns, the update is stored or is not for the bot."""
        try:
            message = _Message.model_validate(update.get("message"))
        except ValidationError:
            return
        if message.chat.type != "private":  # in a group, people would be filling in each other's forms
            return
        chat = str(message.chat.id)
        typed = str(message.text or message.caption or "")
        text = encodable(typed).strip()[:LONGEST_MESSAGE]
        if re.match(r"/start\b", text):
            text = ""  # an empty message asks for the greeting
        alias = f"telegram {self._bot} {chat}"
        sender = Sender(client_id=f"telegram-{update.get('update_id')}")
        conversation, _ = await self._assistant.open(message.sender.language_code, alias=alias, recipient=chat)
        try:
            await self._assistant.send(conversation, text, sender)
        except LimitError as error:
            if error.is_overload:
                raise
            log.warning("Dropped an update over the limit %s, which would hold up all other chats.", error.limit)

    async def _register(self) -> None:
        hook = {"url": self._webhook, "secret_token": self.secret, "allowed_updates": ["message"]}
        await _call_until_taken(self._client, "setWebhook", **hook)

    async def _poll(self) -> None:
        await _call_until_taken(self._client, "deleteWebhook")
        replica = secrets.token_hex(8)
        offset = {}
        while True:
            try:
                # Telegram allows only one poller for a bot, so the replicas choose one.
                leads = await self._assistant.database.run(
                    "lead", duty="telegram", replica=replica, seconds=_LEAD_SECONDS
                )
                if not leads:
                    await asyncio.sleep(_IDLE_SECONDS)
                    continue
                poll = {"timeout": _POLL_SECONDS, "limit": _UPDATES_AT_ONCE, "allowed_updates": ["message"], **offset}
                updates = await self._client.call("getUpdates", **poll)
                offset = {}  # after a quiet week, the ids start again from anywhere
                for update in updates:
                    await self.accept(update)
                    offset = {"offset": update["update_id"] + 1}  # only now may Telegram forget it
            except TelegramError as error:
                _log_failure(error)
                await asyncio.sleep(_pause_after(error, _PAUSE_AFTER_A_FAILED_POLL))
            except (RedisError, LimitError, UnknownConversationError):
                await asyncio.sleep(_IDLE_SECONDS)

    async def _deliver(self, chat: str, due: list[TranscriptMessage]) -> None:
        reply = due[0]
        if not isinstance(reply, AssistantMessage):
            return
        send = partial(_send, self._client, chat_id=int(chat))
        is_first_of_its_turn = reply.id.endswith("-1")
        markup = {"reply_markup": _keyboard(reply, due)} if is_first_of_its_turn else {}
        for part in split(as_text(reply)):  # with no parse_mode, so text stays text
            await send("sendMessage", text=part, **markup)
        for attachment in reply.attachments:
            *_, answerer, name = map(unquote, urlsplit(attachment.url).path.split("/"))
            if content := self._assistant.bot.file_of(answerer, name, reply.language):
                await send("sendDocument", file=(name, content), caption=attachment.label)


def _keyboard(reply: AssistantMessage, due: list[TranscriptMessage]) -> dict[str, Any]:
    """A new keyboard replaces the last, so it has the options of all of the turn's replies."""
    turn = reply.id.partition("-")[0]
    replies = [each for each in due if isinstance(each, AssistantMessage) and each.id.startswith(f"{turn}-")]
    rows = [[{"text": option.label}] for each in replies for option in each.options]
    if not rows:
        return {"remove_keyboard": True}
    return {"keyboard": rows, "resize_keyboard": True, "one_time_keyboard": True}


def _pause_after(error: TelegramError, usual: float) -> float:
    if error.retry_after:
        return error.retry_after
    return _PAUSE_AFTER_A_FINAL_ERROR if error.is_final else usual


def _log_failure(error: TelegramError) -> None:
    log.warning("A call to Telegram failed, and will be made again. %s %s", error, _HINTS.get(error.status or 0, ""))


def _log_and_choose_a_pause(state: RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, TelegramError)
    _log_failure(error)
    return _pause_after(error, _DOUBLING_PAUSES(state))


@retry(retry=retry_if_exception_type(TelegramError), wait=_log_and_choose_a_pause)
async def _call_until_taken(client: TelegramClient, method: str, **parameters: Any) -> None:
    await client.call(method, **parameters)


@retry(retry=retry_if_exception_type(TelegramError), wait=_log_and_choose_a_pause)
async def _send(client: TelegramClient, method: str, **parameters: Any) -> None:
    """A reply that Telegram refuses, as it does for a visitor who blocked the bot, is dropped."""
    try:
        await client.call(method, **parameters)
    except TelegramError as error:
        if error.status not in (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN):
            raise
        log.warning("Telegram refused a reply. %s", error)


@router.post(_PATH)
async def telegram_webhook(request: Request, x_telegram_bot_api_secret_token: Annotated[str, Header()] = "") -> None:
    telegram: Telegram | None = request.app.state.telegram
    if not (telegram and secrets.compare_digest(x_telegram_bot_api_secret_token.encode(), telegram.secret.encode())):
        raise HTTPException(403, "This route is for Telegram, once the server is started with --telegram.")
    with suppress(ValueError):
        update = await request.json()
        if isinstance(update, dict):
            return await telegram.accept(update)
    raise HTTPException(422, "The body is not an update.")
