"""All that a plug-in imports, and the only public module. docs/plugins.md builds one."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

__all__ = ["Answer", "Message", "Proposal", "Reading", "Utterance", "Value", "View"]


@dataclass(frozen=True, kw_only=True)
class Value:
    kind: str
    text: str
    """As the visitor typed it."""
    value: Any
    """Plain JSON. docs/reading.md gives its form for each kind."""
    ruled_out: bool = False
    slot: str | None = None
    """The field that the value is for, written as `answerer.field`, if that is known."""


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What the assistant made of a message."""

    acts: Mapping[str, float] = field(default_factory=dict)
    """What the visitor does in the message, such as `ask` or `thank`. Each act has a confidence from 0 to 1."""
    values: Sequence[Value] = ()
    left_over: Sequence[str] = ()
    """The words that no act or value accounts for."""
    by: str = "examples"
    """Which reader made it: `examples` or `llm`."""


@dataclass(frozen=True, kw_only=True)
class Message:
    """What `answer` is given."""

    text: str
    """The message, with sensitive values masked. If the visitor picked an option, this is that option."""
    language: str
    conversation: str
    state: dict[str, Any]
    """The plug-in's memory of this conversation, to change in place. It is plain JSON, and empty at first."""
    profile: Mapping[str, Any]
    answering: bool
    """Whether the message is the reply to an answer that `waits`."""
    reading: Reading = field(default_factory=Reading)


@dataclass(frozen=True)
class Answer:
    """What `answer` may return, where a string is not enough."""

    text: str
    _: KW_ONLY
    options: Sequence[str] = ()
    waits: bool = False
    """The text is a question, which stays open until the visitor replies or cancels."""


@dataclass(frozen=True, kw_only=True)
class Utterance:
    role: str
    text: str
    answerer: str | None


@dataclass(frozen=True, kw_only=True)
class View:
    """What `propose` sees of the information state."""

    text: str
    language: str
    history: Sequence[Utterance]
    waiting: str | None
    """The answerer whose question is open."""
    scores: Mapping[str, float]
    """The classifier's score for each answerer, best first. Above 1, the message is likely to be for that one."""
    profile: Mapping[str, Any]
    reading: Reading = field(default_factory=Reading)


@dataclass(frozen=True)
class Proposal:
    answerer: str
    reason: str = ""
    """One sentence for the reply's `why`."""
    _: KW_ONLY
    sure: bool = True
    """A proposal that is not sure wins only where Redirection is unsure or would decline."""
