"""The messages of a transcript, as they are stored and as the API gives them."""

from datetime import datetime
from typing import Annotated, Literal
from urllib.parse import quote

from pydantic import BaseModel, Field, TypeAdapter

from ..answerers.contract import Attachment, Card, Source
from ..language.speakable import speakable
from ..locales import say
from .dialogue.manager import Outcome
from .dialogue.state import Kind


class OptionLabel(BaseModel):
    label: str


class Download(BaseModel):
    label: str
    url: str = Field(description="Relative to the server's root. It needs no token.")


class UserMessage(BaseModel):
    id: str
    role: Literal["user"] = "user"
    text: str
    time: datetime
    client_id: str | None = None


class AssistantMessage(BaseModel):
    id: str
    role: Literal["assistant"] = "assistant"
    text: str
    time: datetime
    reply_to: str | None
    answerer: str | None
    options: list[OptionLabel]
    cards: list[Card]
    sources: list[Source]
    attachments: list[Download]
    images: list[str] = []
    why: str
    language: str
    speech: str = Field("", description="The text as it should be read aloud.")
    person: bool = Field(False, description="A person has the conversation, so no reply is due at once.")
    by: str | None = Field(None, description="The name of the member of staff who wrote it.")
    closing: bool = Field(False, description="It ends the conversation, so this is the time to ask for a rating.")


TranscriptMessage = Annotated[UserMessage | AssistantMessage, Field(discriminator="role")]
read_message = TypeAdapter[TranscriptMessage](TranscriptMessage).validate_json


class Pending(BaseModel):
    """An event in the inbox. Its text is raw, and is deleted when its turn is committed."""

    kind: Kind = "message"
    time: datetime
    text: str = ""
    client_id: str | None = None
    address: str | None = None
    """A hash of the client's IP address."""
    by: str | None = None
    """The name of the member of staff who takes over, replies or hands back."""

    def as_message(self, turn: int, shown: str) -> UserMessage:
        return UserMessage(id=message_id(turn), text=shown, time=self.time, client_id=self.client_id)


def message_id(turn: int, reply: int = 0) -> str:
    """It is also the entry's id in the Redis stream, so the order of ids is the order of the transcript."""
    return f"{turn}-{reply}"


def turn_messages(turn: int, event: Pending, outcome: Outcome, time: datetime) -> list[TranscriptMessage]:
    """The visitor's message, if the event was one, and then the replies."""
    messages: list[TranscriptMessage] = []
    reply_to = None
    if event.kind == "message":
        asked = event.as_message(turn, outcome.trace.text)
        messages.append(asked)
        reply_to = asked.id
    memory = outcome.memory
    for number, said in enumerate(outcome.said, 1):
        reply = said.reply
        is_last = number == len(outcome.said)
        message = AssistantMessage(
            id=message_id(turn, number),
            text=reply.text,
            time=time,
            reply_to=reply_to,
            answerer=said.answerer,
            options=[OptionLabel(label=option.label) for option in reply.options],
            cards=list(reply.cards),
            sources=list(reply.sources),
            attachments=[_download(file, said.answerer, memory.language) for file in reply.attachments],
            images=list(reply.images),
            why=outcome.why,
            language=memory.language,
            speech=speakable(reply.text, say(memory.language, "widget.gap"), say(memory.language, "widget.hidden")),
            person=memory.is_with_a_person,
            by=event.by if is_last and event.kind == "reply" else None,
            closing=is_last and memory.silence == "closed",
        )
        messages.append(message)
    return messages


def _download(file: Attachment, answerer: str | None, language: str) -> Download:
    path = quote(f"v1/files/{answerer}/{file.name}")
    return Download(label=file.label, url=f"{path}?language={language}")
