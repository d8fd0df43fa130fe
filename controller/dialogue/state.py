"""The information state: typed slots, each with a counter that goes up whenever the slot is set."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from ...answerers.contract import Option, Reply, Request, Step
from ...language.classifier import Ranking
from ...language.values import Fit
from ..interpreter.verdict import Verdict
from .memory import Memory

Kind = Literal["message", "opening", "timer", "take", "reply", "release"]
"""The last three are an operator's."""
_REMEMBERED = frozenset(Memory.model_fields)


@dataclass(frozen=True)
class Event:
    kind: Kind
    time: datetime
    text: str = ""
    conversation: str = ""
    turn: int = 0
    staffed: bool = False
    """An operator is there to take over."""


@dataclass(frozen=True)
class Heard:
    typed: str = field(repr=False)
    """Raw. Only an answerer that asks for sensitive values may see it."""
    shown: str
    """With sensitive values masked."""
    fit: Fit = Fit.NONE
    """To the open question."""
    option: Option | None = None
    """The one it picks: of the open question if it fits that exactly, and else of the last offer."""


@dataclass(frozen=True)
class Invocation:
    path: tuple[str, ...]
    """The callers, and last the answerer to step."""
    text: str
    follows_up: bool = False
    courtesy: bool = False
    answering: bool = False
    picked: str | None = None
    cancelled: bool = False
    values: Mapping[str, str] = field(default_factory=dict)
    returned: Step | None = None
    returned_by: str | None = None


@dataclass(frozen=True)
class Choice:
    """Who answers: an answerer, or the assistant itself with a reply of its own."""

    decision: Literal["answer", "clarify", "decline"]
    invocation: Invocation | None = None
    reply: Reply | None = None
    confidence: float = 1.0
    basis: str = ""
    """Of Redirection's verdict, if it is that."""


@dataclass(frozen=True)
class Said:
    reply: Reply
    answerer: str | None = None
    asks: bool = False
    """It is the open question."""


@dataclass
class InformationState:
    memory: Memory
    event: Event
    heard: Heard | None = None
    agenda: tuple[str, ...] = ()
    """Further requests of this message, still to be served."""
    served: tuple[Said, ...] = ()
    """What was said to its earlier requests."""
    corrected: str | None = None
    ranking: Ranking | None = None
    consulting: Verdict | None = None
    """The local verdict, when the LLM is to be asked for its own."""
    choice: Choice | None = None
    invocation: Invocation | None = None
    """The next step of a call from one answerer to another."""
    said: tuple[Said, ...] = ()
    requests: tuple[tuple[str, Request], ...] = ()
    answer: Step | None = None
    tried: tuple[str, ...] = ()
    """Those that were chosen for this request, and gave no answer."""
    excuse: tuple[Said, ...] = ()
    """What the first of them said."""
    worded: bool = False
    next_utterance: tuple[Said, ...] | None = None
    versions: Counter[str] = field(default_factory=Counter)

    def apply(self, changes: Mapping[str, Any]) -> None:
        for slot, value in changes.items():
            holder = self.memory if slot in _REMEMBERED else self
            getattr(holder, slot)  # a misspelt slot is an error, not a new slot
            setattr(holder, slot, value)
            self.versions[slot] += 1
