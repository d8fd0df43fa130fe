"""The visitor's routes."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query, Response
from fastapi.responses import StreamingResponse
from pydantic import AfterValidator, BaseModel, Field
from redis.exceptions import RedisError

from ...language.values.masking import mask
from ..bot.settings import Zone
from ..identity import verify
from ..messages import AssistantMessage, TranscriptMessage, UserMessage
from ..store.conversations import Sender
from .access import BearerToken, ClientAddress, OwnConversation, Running
from .streams import event_stream, room_for_a_stream

router = APIRouter(prefix="/v1/conversations", tags=["visitor"])
_MESSAGE_ID = r"^[0-9]{1,15}-[0-9]{1,4}$"
_START = "0-0"
_KEEP_ALIVE = ": still here\n\n"


def _not_blank(text: str) -> str:
    if not any(character.isprintable() and not character.isspace() for character in text):
        raise ValueError("It is blank")
    return text


MessageText = Annotated[str, Field(max_length=4000), AfterValidator(_not_blank)]
Everything = Annotated[
    bool, Query(description="Also erases the visitor's submissions, seats, identity and other conversations.")
]


class Body(BaseModel, extra="forbid"):
    pass


class NewConversation(Body):
    language: str | None = Field(None, max_length=35, description="If the bot lacks it, its default is used.")
    timezone: Zone | None = None
    greet: bool = Field(False, description="Whether the assistant speaks first.")
    identity: str | None = Field(None, max_length=8000, description="A JWT, signed by the host site.")
    passage: str | None = Field(None, max_length=20_000, description="A text for a `passage` answerer to talk about.")


class Conversation(BaseModel):
    id: str
    token: str


class NewMessage(Body):
    text: MessageText
    client_id: str | None = Field(None, min_length=1, max_length=200)


class Accepted(BaseModel):
    message: UserMessage


class Answered(Accepted):
    replies: list[AssistantMessage]


class Transcript(BaseModel):
    messages: list[TranscriptMessage]


@router.post("", status_code=201)
async def start_conversation(
    assistant: Running, address: ClientAddress, body: NewConversation | None = None
) -> Conversation:
    body = body or NewConversation.model_validate({})
    identity = None if body.identity is None else verify(body.identity)
    passage = mask(body.passage or "", assistant.bot.sensitive_kinds).strip() or None
    conversation, token = await assistant.open(
        body.language, body.timezone, body.greet, identity, address, passage=passage
    )
    return Conversation(id=conversation, token=token)


@router.post("/{id}/messages", responses={202: {"model": Accepted, "description": "Stored, and not yet answered"}})
async def send_message(
    id: str,
    body: NewMessage,
    assistant: Running,
    address: ClientAddress,
    token: BearerToken,
    response: Response,
    wait: bool = False,
) -> Answered | Accepted:
    """Stores a message. With `wait`, it also waits up to 30 seconds for the replies."""
    sender = Sender(body.client_id, address, token)
    if wait:
        message, replies = await assistant.ask(id, body.text, sender)
        if replies is not None:
            return Answered(message=message, replies=replies)
    else:
        message = await assistant.send(id, body.text, sender)
    response.status_code = 202
    return Accepted(message=message)


@router.get("/{id}/messages")
async def list_messages(
    conversation: OwnConversation,
    assistant: Running,
    after: Annotated[str, Query(pattern=_MESSAGE_ID)] = _START,
    limit: Annotated[int, Query(ge=1, le=10_000)] = 100,
) -> Transcript:
    return Transcript(messages=await assistant.messages(conversation, after, limit))


@router.get("/{id}/events", response_class=StreamingResponse, dependencies=[Depends(room_for_a_stream)])
async def stream_messages(
    conversation: OwnConversation,
    assistant: Running,
    last_event_id: Annotated[str, Header(pattern=_MESSAGE_ID)] = _START,
) -> StreamingResponse:
    """Server-sent events, one for each message, from the start or from after `Last-Event-ID`."""

    async def events() -> AsyncIterator[str]:
        with suppress(RedisError):  # the stream ends, and the client resumes it
            async for message in assistant.follow(conversation, last_event_id):
                yield _as_event(message) if message else _KEEP_ALIVE

    return event_stream(events())


@router.delete("/{id}", status_code=204)
async def erase_conversation(conversation: OwnConversation, assistant: Running, everything: Everything = False) -> None:
    await assistant.erasure.of_conversation(conversation, everything)


def _as_event(message: TranscriptMessage) -> str:
    # ASCII alone, because some clients also end a line at U+2028 and its like.
    data = message.model_dump_json(ensure_ascii=True)
    return f"id: {message.id}\ndata: {data}\n\n"
