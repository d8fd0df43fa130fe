"""An answerer is a step function: an input and its own state go in, and only data comes out.

It changes nothing itself, because a turn can run twice. It asks the controller to, with `requests`.
What else it may do is in `capabilities` and `reservations`.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any, Protocol

from pydantic import BaseModel, Field

from ..language.reading import Reading
from .requests import Records, Request
from .settings import Settings, Setup

State = Mapping[str, Any]
"""An answerer's memory of one conversation: small, plain JSON, and empty at first."""
MOST_OPEN_QUESTIONS = 5


class Option(BaseModel, frozen=True):
    label: str
    value: str | None = None
    """Comes back as `Pick.value`; "yes" and "no" are also picked by their synonyms.
    Without a value the option is a suggestion, and its label is routed like any message."""


class Card(BaseModel, frozen=True):
    title: str
    details: tuple[str, ...] = ()
    url: str | None = None
    option: str | None = None
    """The label of the option that picks this card."""


class Source(BaseModel, frozen=True):
    name: str
    title: str | None = None
    page: int | None = None
    url: str | None = Field(default=None, exclude_if=lambda url: url is None)
    """The address of the web page, with the heading's anchor if it has one."""


class Attachment(BaseModel, frozen=True):
    label: str
    name: str
    """The name of a file that the answerer serves."""


class Reply(BaseModel, frozen=True):
    text: str
    """Stands alone, for channels without cards. It has a line that starts "- " or "1. " for each card."""
    options: tuple[Option, ...] = ()
    cards: tuple[Card, ...] = ()
    sources: tuple[Source, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    images: tuple[str, ...] = ()
    """Web addresses, each of which is also a line of the text."""
    by: str | None = None
    """In a relayed reply, the answerer that said it first. That one serves its options and attachments."""


class Question(BaseModel, frozen=True):
    """What a waiting answerer asks. It is data, so that it can be relayed, paused and asked again."""

    reply: Reply
    asker: str
    expects: tuple[str, ...] = ()
    """The field types that answer it. With none, only its options do."""
    sensitive: bool = False
    casual: bool = False
    """Nothing is lost if it goes unanswered, so it is not asked again after an interruption."""


class Status(StrEnum):
    DONE = "done"
    WAITING = "waiting"
    CANNOT_ANSWER = "cannot_answer"


@dataclass(frozen=True)
class Call:
    """Opens or continues the dialogue with another answerer. Each of its steps comes back to the
    caller as a `Return`, until it stops waiting."""

    answerer: str
    text: str = ""
    cancel: bool = False
    values: Mapping[str, str] = field(default_factory=dict)
    """For a form: those of its fields that are known already, and others to submit with them."""
    refused: Mapping[str, str] = field(default_factory=dict)
    """For a form: fields to ask again, each with the reason."""
    shown_as: Mapping[str, str] = field(default_factory=dict)
    """For a form: what the visitor calls those `values` whose names are only ids."""


@dataclass(frozen=True)
class Step:
    replies: Sequence[Reply] = ()
    state: State = field(default_factory=dict)
    question: Question | None = None
    """Said after the replies. The answerer then waits, even while others answer."""
    lead: str = ""
    """Said just before the question, this once, and not when the question is asked again."""
    requests: Sequence[Request] = ()
    call: Call | None = None
    cannot_answer: bool = False
    misunderstood: bool = False
    """The answerer could make nothing of the reply to its question, and asks again."""
    cancelled: bool = False
    """The answerer gave up its task because the visitor said so. A caller should give up too."""
    values: Mapping[str, Any] = field(default_factory=dict)
    """What a form has been given so far, for its caller to check. It has no sensitive value."""
    is_a_summary: bool = False
    """The question is a form's last, which asks whether to send it."""
    undoes: bool = False
    """The requests that the called answerer has just made are dropped."""
    reword: bool = False
    """The reply is a passage, which the LLM may put in other words."""
    note: str = ""
    """One plain sentence for the reply's `why`, in the visitor's language."""
    error: str = ""
    """For the trace and the log. A visitor never sees it."""
    detail: str = ""
    """For the trace alone."""

    @property
    def status(self) -> Status:
        if self.cannot_answer:
            return Status.CANNOT_ANSWER
        return Status.WAITING if self.question else Status.DONE


class Line(Protocol):
    """A connection to an outside bot that has called back on a socket. Any replica may hold that socket."""

    async def picked_up(self) -> bool: ...

    async def is_held(self) -> bool: ...

    async def send(self, frame: str) -> None: ...

    async def receive(self) -> str: ...


class Switchboard(Protocol):
    async def expect(self) -> tuple[str, str]:
        """A new line's name, and the secret with which a bot may pick it up."""
        ...

    def line(self, name: str) -> AbstractContextManager[Line]: ...


@dataclass(frozen=True, kw_only=True)
class Context:
    """The turn around a step."""

    language: str
    now: datetime
    """The time in the visitor's zone, or else in the bot's."""
    conversation: str
    visitor: str
    """A key for this visitor's records. Once the conversation is erased, nothing leads from it to them."""
    turn: str
    call: str
    """Names this step. It is the same if the turn runs again, so that a service can tell."""
    profile: Mapping[str, Any]
    records: Records
    address: str | None = None
    """A hash of the client address that the message came from, if its channel has one."""
    turns_taken: Mapping[str, int] = field(default_factory=dict)
    """For `Keeping`: the conversations whose records are wanted, each with the number of its turns."""
    signed_in: bool = False
    """The host site vouches for the profile's name and e-mail."""
    spoke_last: bool = False
    has_caller: bool = False
    """The step goes back to another answerer, and not straight to the visitor."""
    switchboard: Switchboard | None = None
    passage: str | None = None
    """The text that the host page handed over."""
    ask_llm: Callable[[str, str], Awaitable[str | None]] | None = None
    """Takes an instruction and a message. The call is traced, and gives None if it fails or there is no LLM."""


@dataclass(frozen=True)
class _Input:
    text: str
    """The message after Correction, with sensitive values masked. The reading has it as it was typed."""
    reading: Reading


@dataclass(frozen=True)
class Message(_Input):
    """A request for this answerer."""

    follows_up: bool = False
    """This answerer spoke last, and the message leans on what was said."""


@dataclass(frozen=True)
class Answer(_Input):
    """The reply to its question."""


@dataclass(frozen=True)
class Pick(_Input):
    """One of its options, whose label is the text."""

    value: str
    answers: bool = False
    """The option is one of its open question's."""


@dataclass(frozen=True)
class Courtesy(_Input):
    """A "thanks", "no" or "bye" after its reply. If it has nothing to say, the assistant replies in its name."""


@dataclass(frozen=True)
class Cancel(_Input):
    """The visitor called off the task that it was waiting in."""


@dataclass(frozen=True)
class Called(_Input):
    """Another answerer asks, and the words are its own and not the visitor's."""

    values: Mapping[str, str] = field(default_factory=dict)
    refused: Mapping[str, str] = field(default_factory=dict)
    shown_as: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Return(_Input):
    """The step of the answerer that this one called."""

    step: Step
    by: str


@dataclass(frozen=True)
class Nudge(_Input):
    """The visitor has been quiet, and it may speak unasked."""


Input = Message | Answer | Pick | Courtesy | Cancel | Called | Return | Nudge


class Answerer(Protocol):
    async def step(self, given: Input, context: Context, state: State) -> Step: ...


@dataclass(frozen=True)
class AnswererType:
    """The module `answerers.<type>` holds one of these as `TYPE`. `build` raises `SetupError` on a fault."""

    settings: type[Settings]
    build: Callable[[Any, Setup], Answerer]
