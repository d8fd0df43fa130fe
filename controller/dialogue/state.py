"""The information state: typed slots, each with a counter that goes up whenever the slot is set."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

import numpy as np

from ...answerers.contract import Courtesy, Input, Reply, Step
from ...answerers.requests import Request
from ...language.classifier import Example, Ranking
from ...language.reading import Reading
from ..interpreter.verdict import Verdict
from ..memory import Memory

Kind = Literal["message", "opening", "timer", "take", "reply", "release"]
"""The last three are an operator's actions."""
_REMEMBERED = frozenset(Memory.model_fields)
_UNREAD = Reading(text="", language="")
_UNRANKED = Ranking({}, {}, 0, Example("", None), 0, np.zeros(0))


@dataclass(frozen=True)
class Event:
    kind: Kind
    time: datetime
    text: str = ""
    conversation: str = ""
    turn: int = 0
    staffed: bool = False
    """Whether an operator is there to take over."""
    address: str | None = None
    """A hash of the client's address."""


@dataclass(frozen=True)
class Invocation:
    path: tuple[str, ...]
    """The callers, and last the answerer to step."""
    given: Input


@dataclass(frozen=True)
class Choice:
    """Who answers: an answerer, or the assistant itself with a reply of its own."""

    decision: Literal["answer", "clarify", "decline"]
    invocation: Invocation | None = None
    reply: Reply | None = None
    confidence: float = 1.0
    basis: str = ""
    """What Redirection's verdict went by, if the choice comes from one."""
    about: str = ""
    """What the reply's options are about, as in `Offered`."""
    failed: bool = False
    """The assistant could not help, or did not follow."""


@dataclass(frozen=True)
class Said:
    reply: Reply
    answerer: str | None = None
    asks: bool = False
    """Whether this is the open question."""
    about: str = ""


@dataclass
class InformationState:
    memory: Memory
    event: Event
    request: str | None = None
    """What is read in place of the message: a part of it, or the suggestion that it picks."""
    reading: Reading = field(default_factory=lambda: _UNREAD)
    doubted: bool = False
    """Whether the LLM is to read the message too, or has read it."""
    least_chance: float | None = None
    """Setting this has the pages asked. An answerer whose texts are this likely to answer then gets the message."""
    pages: Mapping[str, float] = field(default_factory=dict)
    """By answerer: the chance that its texts answer the message."""
    written_asked: bool = False
    """Whether the answers that operators wrote are to be searched, or have been."""
    agenda: tuple[str, ...] = ()
    """Further requests of this message, still to be served."""
    served: tuple[Said, ...] = ()
    """What was said in reply to the message's earlier requests."""
    corrected: str | None = None
    ranking: Ranking = field(default_factory=lambda: _UNRANKED)
    consulting: Verdict | None = None
    """The local verdict, when the LLM is to be asked for its own."""
    choice: Choice | None = None
    invocation: Invocation | None = None
    """The next step of a call from one answerer to another."""
    said: tuple[Said, ...] = ()
    requests: tuple[tuple[str, Request], ...] = ()
    answer: Step | None = None
    tried: tuple[str, ...] = ()
    """The answerers that were chosen for this request, and gave no answer."""
    first_failure: tuple[Said, ...] = ()
    """What the first of those answerers said."""
    worded: bool = False
    """Whether the answer has its final wording."""
    left_a_question: bool = False
    """The message was left for a person, and is being answered too. The visitor has yet to be told."""
    postscript: Said | None = None
    """What the assistant adds after the reply."""
    next_utterance: tuple[Said, ...] | None = None
    versions: Counter[str] = field(default_factory=Counter)

    @property
    def is_ready_to_speak(self) -> bool:
        return self.worded or (self.choice is not None and self.choice.reply is not None)

    @property
    def has_failed(self) -> bool:
        """Whether the turn was of no use to the visitor."""
        if self.choice is None or self.choice.invocation is None or self.answer is None:
            return self.choice is not None and self.choice.failed
        is_a_courtesy = isinstance(self.choice.invocation.given, Courtesy)
        return self.answer.misunderstood or (self.answer.cannot_answer and not is_a_courtesy)

    def apply(self, changes: Mapping[str, Any]) -> None:
        for slot, value in changes.items():
            holder = self.memory if slot in _REMEMBERED else self
            getattr(holder, slot)  # a misspelt slot is an error, not a new slot
            setattr(holder, slot, value)
            self.versions[slot] += 1
