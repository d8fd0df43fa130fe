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
from ..messages import AssistantMessage, Message
from ..store.connection import digest
from ..store.conversations import Sender, UnknownConversationError
from ..store.deliveries import Deliveries
from ..store.limits import LimitError
from .plain import as_text

log = logging.getLogger(__name__)
router = APIRouter(include_in_schema=False)
TOKEN, _PATH = "TERTULIA_TELEGRAM_TOKEN", "/webhooks/telegram"
_POLL_SECONDS = 10
_PAUSE_AFTER_A_FAILED_POLL = 2
_PAUSE_AFTER_A_FINAL_ERROR = 30
"""Such an error, as a wrong token is, lasts until an operator mends it."""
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
    if not re.fullmatch(r"\d+:[\w-]+", token := os.environ.get(TOKEN, "").strip(), re.ASCII):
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
        self._assistant, self._webhook = assistant, settings.webhook
        self._client, self._bot = TelegramClient(settings.token, settings.api), settings.token.partition(":")[0]
        self.secret = digest(f"webhook {settings.token}")  # the same on every replica

    async def serve(self) -> None:
        receiving = self._register() if self._webhook else repeat(self._poll, 1)
        await asyncio.gather(receiving, Deliveries(self._assistant.database, self._deliver).serve())

    async def accept(self, update: dict[str, Any]) -> None:
        """Once this returns, the update is stored or is not for the bot."""
        try:
            message = _Message.model_validate(update.get("message"))
        except ValidationError:
            return
        if message.chat.type != "private":  # in a group, people would be filling in each other's forms
            return
        chat, text = str(message.chat.id), encodable(str(message.text or message.caption or "")).strip()[:4000]
        alias, sender = f"telegram {self._bot} {chat}", Sender(client_id=f"telegram-{update.get('update_id')}")
        conversation, _ = await self._assistant.open(message.sender.language_code, alias=alias, recipient=chat)
        try:
            await self._assistant.send(conversation, "" if re.match(r"/start\b", text) else text, sender)
        except LimitError as error:
            if error.is_overload:
                raise
            log.warning("Dropped an update over the limit %s, which would hold up all other chats.", error.limit)

    async def _register(self) -> None:
        hook = {"url": self._webhook, "secret_token": self.secret, "allowed_updates": ["message"]}
        await _call_until_taken(self._client, "setWebhook", **hook)

    async def _poll(self) -> None:
        await _call_until_taken(self._client, "deleteWebhook")
        replica, offset = secrets.token_hex(8), {}
        while True:
            try:
                # Telegram lets one poll at a time.
                if not await self._assistant.database.run("lead", duty="telegram", replica=replica, seconds=15):
                    await asyncio.sleep(1)
                    continue
                poll = {"timeout": _POLL_SECONDS, "limit": 25, "allowed_updates": ["message"], **offset}
                updates = await self._client.call("getUpdates", **poll)
                offset = {}  # after a quiet week, the ids start again from anywhere
                for update in updates:
                    await self.accept(update)
                    offset = {"offset": update["update_id"] + 1}  # only now may Telegram forget it
            except TelegramError as error:
                _log_failure(error)
                await asyncio.sleep(_pause_after(error, _PAUSE_AFTER_A_FAILED_POLL))
            except (RedisError, LimitError, UnknownConversationError):
                await asyncio.sleep(1)

    async def _deliver(self, chat: str, due: list[Message]) -> None:
        if not isinstance(reply := due[0], AssistantMessage):
            return
        # A new keyboard replaces the last, so each has the options of the whole turn.
        turn = [m for m in due if isinstance(m, AssistantMessage) and m.id.split("-")[0] == reply.id.split("-")[0]]
        send = partial(_send, self._client, chat_id=int(chat))
        rows = [[{"text": option.label}] for each in turn for option in each.options]
        keyboard = {"keyboard": rows, "resize_keyboard": True, "one_time_keyboard": True}
        markup = {"reply_markup": keyboard} if rows else {"reply_markup": {"remove_keyboard": True}}
        is_first = reply.id.endswith("-1")
        for part in split(as_text(reply)):  # with no parse_mode, so text stays text
            await send("sendMessage", text=part, **(markup if is_first else {}))
        for attachment in reply.attachments:
            *_, answerer, name = map(unquote, urlsplit(attachment.url).path.split("/"))
            if content := self._assistant.bot.file_of(answerer, name, reply.language):
                await send("sendDocument", file=(name, content), caption=attachment.label)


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
        if isinstance(update := await request.json(), dict):
            return await telegram.accept(update)
    raise HTTPException(422, "The body is not an update.")
