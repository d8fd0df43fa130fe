"""The part of the information state that outlasts a turn. Every slot is bounded, and this is what is stored."""

import secrets
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from ..answerers.contract import Option, Question, Reply

KEPT_UTTERANCES = 12
LONGEST_MESSAGE = 4000
"""The most characters that a visitor's message may have, on any channel."""
HandoffStage = Literal["waiting", "taken", "owed", "leaving"]
"""How a request for a person stands.

- waiting: a person was called.
- taken: a person has the conversation.
- owed: a person has it, and owes the visitor a reply.
- leaving: nobody came, so the visitor may leave a message.
"""


class Utterance(BaseModel, frozen=True):
    role: Literal["user", "assistant"]
    text: str
    answerer: str | None = None


class Task(BaseModel, frozen=True):
    """An answerer waits for the reply to its question."""

    path: tuple[str, ...]
    """The answerers that called the asker, outermost first, and then the asker."""
    question: Question
    language: str
    reminders: int = 0
    paused: bool = False
    """The last turn did not end with its question, so "yes" or "2" is not a reply to it."""


class Offered(BaseModel, frozen=True):
    """Options of the last turn that nobody waits on."""

    options: tuple[Option, ...]
    answerer: str | None
    about: str = ""
    """When the options are answerers to choose from: the message that the chosen one should get.
    When a rule of the assistant's offered them: that rule's mark, which starts with "@"."""
    earlier: tuple["Offered", ...] = ()
    """What the turn's other replies offered. A visitor picks one of those only by its label."""


class Spoken(BaseModel, frozen=True):
    """A reply, kept whole so that it can be said again."""

    reply: Reply
    answerer: str | None
    about: str = ""


class Memory(BaseModel):
    language: str
    timezone: str | None = None
    visitor: str = Field(default_factory=lambda: secrets.token_hex(10))
    identity: str | None = None
    """The key of the signed identity that opened the conversation."""
    history: tuple[Utterance, ...] = ()
    tasks: tuple[Task, ...] = ()
    """The last task has the open question."""
    offered: Offered | None = None
    last_said: tuple[Spoken, ...] = ()
    """The replies of the last turn, apart from its question."""
    failures: int = 0
    """The turns in a row in which the assistant was of no use."""
    answerers: dict[str, dict[str, Any]] = {}
    profile: dict[str, Any] = {}
    handoff: HandoffStage | None = None
    handoff_since: datetime | None = None
    silence: Literal["nudged", "closed"] | None = None
    """How far the assistant has gone since the visitor last spoke."""
    passage: str | None = None
    reachable: bool = True
    """Whether the channel can carry a message that the visitor did not ask for."""

    @property
    def is_with_a_person(self) -> bool:
        return self.handoff in ("taken", "owed")

    @property
    def has_a_live_question(self) -> bool:
        """Whether the last turn ended with an answerer's question."""
        return bool(self.tasks) and not self.tasks[-1].paused

    @property
    def current(self) -> str | None:
        """The answerer that was last chosen."""
        return next((said.answerer for said in reversed(self.history) if said.answerer), None)
