"""OpenAI's chat completions. That protocol has no conversations, so one is known by what has been said in it."""

import json
import secrets
import time
from collections.abc import AsyncIterator, Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, HTTPException, Request
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from ...language.text import encodable
from ...language.values.masking import MASK
from ..assistant import Assistant
from ..dialogue.rehearsal import gives_a_secret
from ..memory import Memory, Utterance
from ..messages import AssistantMessage
from ..store.connection import digest
from ..store.conversations import Sender
from ..store.limits import LimitError
from . import open_webui
from .access import BearerToken, Running, operator_or_key
from .conversations import MessageText
from .links import public_url
from .plain import as_markdown
from .streams import event_stream

router = APIRouter(prefix="/v1", tags=["OpenAI"], dependencies=[Depends(operator_or_key)])
_read_text = TypeAdapter(MessageText).validate_python
_NO_USAGE = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}
_Name = Annotated[str | None, Header(max_length=200)]


class _Part(BaseModel):
    text: str = ""


class OpenAIMessage(BaseModel):
    role: str
    content: str | list[_Part] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return encodable("\n".join(part.text for part in self.content).strip())
        return encodable(self.content.strip()) if self.content else ""


class _StreamOptions(BaseModel):
    include_usage: bool | None = None


class ChatRequest(BaseModel):
    """Other fields are accepted, and have no effect."""

    messages: list[OpenAIMessage] = Field(min_length=1)
    model: str = Field("", max_length=200)
    user: str | None = None
    stream: bool | None = None
    stream_options: _StreamOptions | None = None


@router.get("/models")
async def list_models(assistant: Running) -> dict[str, Any]:
    return {"object": "list", "data": [await the_model(assistant)]}


@router.get("/models/tertulia")
async def the_model(assistant: Running) -> dict[str, Any]:
    name = assistant.bot.settings.name
    return {"id": "tertulia", "object": "model", "created": 0, "owned_by": "tertulia", "name": name}


@router.post("/chat/completions", response_model=None)
async def complete_chat(
    body: ChatRequest,
    request: Request,
    assistant: Running,
    token: BearerToken,
    x_conversation_id: _Name = None,
    idempotency_key: _Name = None,
    x_stainless_retry_count: Annotated[str, Header(include_in_schema=False)] = "0",
) -> Any:
    said = [Utterance(role=m.role, text=m.text) for m in body.messages if m.role in ("user", "assistant")]
    system = next((message.text for message in body.messages if message.role == "system"), "")
    owner = json.dumps(["openai", token, body.user])
    base_url = public_url(request)
    if open_webui.is_task(request.headers, system, body.messages[-1].text):
        conversation = None
        content = open_webui.NO_RESULT
    elif name := x_conversation_id or open_webui.chat_id(request.headers):
        _check_last(said)
        # Open WebUI sends the whole history, so the same one again is "regenerate", and no new message.
        may_regenerate = not x_conversation_id and len(said) > 1
        key = digest(f"{owner} {_trail(said)}") if may_regenerate else idempotency_key
        conversation = await _by_name(assistant, owner, said, name)
        content = _content(await _replies(assistant, conversation, said, key), base_url)
    else:
        _check_last(said)
        is_retry = x_stainless_retry_count != "0"
        conversation, content = await _by_history(assistant, owner, said, base_url, idempotency_key, is_retry)
    return _completion(body, conversation, content)


def _completion(body: ChatRequest, conversation: str | None, content: str) -> Any:
    head: dict[str, Any] = {
        "id": f"chatcmpl-{secrets.token_hex(12)}",
        "created": int(time.time()),
        "model": body.model or "tertulia",
        "conversation": conversation,
    }
    if body.stream:
        wants_usage = body.stream_options and body.stream_options.include_usage
        return event_stream(_chunks(head, content, bool(wants_usage)))
    choice = {"index": 0, "message": {"role": "assistant", "content": content}, "finish_reason": "stop"}
    return {**head, "object": "chat.completion", "choices": [choice], "usage": _NO_USAGE}


def _check_last(said: Sequence[Utterance]) -> None:
    if not said or said[-1].role != "user":
        raise HTTPException(422, "messages: The last must be the user's.")
    try:
        _read_text(said[-1].text)
    except ValidationError:
        raise HTTPException(422, "messages: The last must have 1 to 4,000 characters of text.") from None


async def _by_name(assistant: Assistant, owner: str, said: list[Utterance], name: str) -> str:
    """A chat that began without a name goes on where it was."""
    aliases = assistant.aliases
    named = f"{owner} named {name}"
    history = said[:-1]
    if _has_begun(history) and not await aliases.find(named):
        earlier = await aliases.take(_after(owner, history))
        if earlier:
            await aliases.rename(earlier, named)
    conversation, _ = await assistant.open(reachable=False, history=history, alias=named)
    return conversation


def _has_begun(history: Sequence[Utterance]) -> bool:
    return any(each.role == "user" for each in history)


async def _by_history(
    assistant: Assistant, owner: str, said: list[Utterance], base_url: str, key: str | None, is_retry: bool
) -> tuple[str, str]:
    """Conversations with one history are in one state, so any will do, as long as no two clients get the same."""
    aliases = assistant.aliases
    history = said[:-1]
    before = _after(owner, history)
    asking = f"{owner} asking {key} {_trail(said)}"
    # A history alone cannot tell a retry from another client who says the same. OpenAI's own clients count theirs.
    conversation = await aliases.find(asking) if key or is_retry else None
    if not conversation and _has_begun(history):
        conversation = await aliases.take(before) or await aliases.find(asking)
    if not conversation:
        conversation, _ = await assistant.open(reachable=False, history=history)
    await aliases.rename(conversation, asking)
    try:
        content = _content(await _replies(assistant, conversation, said, digest(asking)), base_url)
    except LimitError:
        await aliases.rename(conversation, before)
        raise
    after = _after(owner, [*said, Utterance(role="assistant", text=content.strip())])
    await aliases.rename(conversation, asking, after)
    return conversation, content


def _after(owner: str, said: Sequence[Utterance]) -> str:
    return f"{owner} after {_trail(said)}"


def _trail(said: Sequence[Utterance]) -> str:
    return json.dumps([(each.role, each.text) for each in said])


async def _replies(
    assistant: Assistant, conversation: str, said: Sequence[Utterance], client_id: str | None
) -> list[AssistantMessage]:
    text = said[-1].text
    if gives_a_secret(said, len(said) - 1, assistant.bot):
        standing = await assistant.store.standing(conversation)
        tasks = Memory.model_validate_json(standing.memory).tasks
        if not (tasks and tasks[-1].question.sensitive):  # the history was edited, so no open question will mask it
            text = MASK
    _, replies = await assistant.ask(conversation, text, Sender(client_id))
    if replies is None:
        detail = "The message is stored, and has no reply yet. Send it again, with the same Idempotency-Key."
        raise HTTPException(504, detail)
    return replies


def _content(replies: Sequence[AssistantMessage], base_url: str) -> str:
    return "\n\n".join(_with_options(reply, base_url) for reply in replies)


def _with_options(reply: AssistantMessage, base_url: str) -> str:
    """The reply, and then the labels of the options that its cards and its lines do not already show."""
    on_cards = {card.option for card in reply.cards}
    labels = [option.label for option in reply.options if option.label not in on_cards]
    unsaid = [label for label in labels if f" {label}\n" not in f"{reply.text}\n"]
    paragraphs = [as_markdown(reply, base_url), " ".join(f"[{label}]" for label in unsaid)]
    return "\n\n".join(filter(None, paragraphs))


async def _chunks(head: dict[str, Any], content: str, with_usage: bool) -> AsyncIterator[str]:
    """A reply is checked and committed whole, so it is all known before its first chunk."""
    deltas = [{"role": "assistant", "content": ""}]
    deltas += [{"content": line} for line in content.splitlines(keepends=True)]
    choices = [{"index": 0, "delta": delta, "finish_reason": None} for delta in deltas]
    choices.append({"index": 0, "delta": {}, "finish_reason": "stop"})
    chunks: list[dict[str, Any]] = [{"choices": [choice]} for choice in choices]
    if with_usage:
        chunks.append({"choices": [], "usage": _NO_USAGE})
    for chunk in chunks:
        yield f"data: {json.dumps({**head, 'object': 'chat.completion.chunk', **chunk})}\n\n"
    yield "data: [DONE]\n\n"
