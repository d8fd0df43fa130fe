"""All that a plug-in imports, and the only public module. docs/plugins.md builds one."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

__all__ = ["Answer", "Message", "Proposal", "Utterance", "View"]


@dataclass(frozen=True, kw_only=True)
class Message:
    """What `answer` is given."""

    text: str
    """With sensitive values masked. If the visitor picked an option, it is that option."""
    language: str
    conversation: str
    state: dict[str, Any]
    """The plug-in's memory of this conversation, to change in place. It is plain JSON, and empty at first."""
    profile: Mapping[str, Any]
    answering: bool
    """It is the reply to an answer that `waits`."""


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
    """The classifier's, best first. Above 1, the message is likely to be for that answerer."""
    profile: Mapping[str, Any]


@dataclass(frozen=True)
class Proposal:
    answerer: str
    reason: str = ""
    """One sentence for the reply's `why`."""
    _: KW_ONLY
    sure: bool = True
    """If not, it wins only where Redirection is unsure or would decline."""
