"""What an answerer may do besides its step. The controller finds each of these protocols with `isinstance`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from ..language.schema import Schema, Slot
from ..plugin import Proposal, View
from .contract import Context, Input, Reply, State
from .requests import Request, record_key


@dataclass(frozen=True, kw_only=True)
class Offer:
    """What an answerer declares about itself when its bot is loaded."""

    schema: Schema = field(default_factory=Schema)
    examples: Sequence[str] = ()
    """Messages that this answerer could serve, drawn from its data, for Redirection to learn from."""
    written_examples: Sequence[str] = ()
    """Examples that people wrote for the answerer, which count as the operator's own do."""
    vocabulary: Sequence[str] = ()
    """Texts whose words are spelt right, and that Correction may mend a misspelling to."""
    suggestions: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each language, examples that are fit to show a visitor who does not know what to ask."""
    cue: re.Pattern[str] | None = None
    """A message that matches is likely to be for this answerer, whatever its subject.

    The pattern is searched for in the message's folded words, each followed by a space."""
    columns: Sequence[str] = ()
    """The columns of the export of its records."""
    hidden_columns: Sequence[str] = ()
    """The columns that are exported, but never shown."""
    secret_questions: Sequence[str] = ()
    """The texts with which it asks for sensitive values, in every language."""
    inner: Sequence[str] = ()
    """Answerers that mean nothing unless it calls them. Those with no examples are left out of routing."""
    only_chats: bool = False
    """It knows no subject, so likeness alone does not give it a message that has one."""
    nudges: bool = False
    """It has something to say to a `Nudge`."""
    keeps_context: bool = False
    """It makes sense of "and in Porto?" itself, so Correction need not spend an LLM call on that."""
    one_at_a_time: bool = False
    """Two questions for it in one message are best put to it separately."""
    acts: bool = False
    """Its step may change the world, so it is kept and reused if the turn runs again. It makes no requests."""
    repeatable: bool = False
    """A call that failed half way is safe to make again."""

    @property
    def sensitive(self) -> list[Slot]:
        return [slot for slot in self.schema.slots if slot.sensitive]


@runtime_checkable
class Offering(Protocol):
    def offer(self) -> Offer: ...


@runtime_checkable
class Serving(Protocol):
    def file(self, name: str, language: str) -> bytes | None:
        """The content of an attachment. Anyone may ask for it, so it must hold nothing of a visitor's."""
        ...


@dataclass(frozen=True)
class Kept:
    """Something that is stored about a visitor."""

    description: str
    erasure: Sequence[Request]


@runtime_checkable
class Keeping(Protocol):
    async def kept(self, context: Context) -> Sequence[Kept]: ...


async def keys_written(context: Context, answerer: str, collection: str) -> list[str]:
    """The keys of the records that were written under `record_key` in any of the context's `turns_taken`."""
    keys = [
        record_key(context.visitor, conversation, str(turn))
        for conversation, turns in context.turns_taken.items()
        for turn in range(1, turns + 1)
    ]
    return await context.records.present(answerer, collection, keys)


@runtime_checkable
class Probing(Protocol):
    async def probe(self) -> None:
        """Raises `WebError` if the service behind the answerer cannot be reached."""
        ...


@runtime_checkable
class Describing(Protocol):
    def describe(self) -> Sequence[str]:
        """How it read its sources, as lines for `tertulia check` and the console. A detail is indented."""
        ...


@runtime_checkable
class Proposing(Protocol):
    async def propose(self, view: View, given: Input, context: Context, state: State) -> Proposal | None:
        """Called for every message, so it must be quick, and change nothing."""
        ...


@runtime_checkable
class Consultable(Protocol):
    async def chance_of_answering(self, given: Input, context: Context) -> float:
        """The probability that its texts answer the message. This runs a model, so only doubtful routing asks."""
        ...


@runtime_checkable
class Quotable(Protocol):
    async def passages_near(self, question: str, language: str) -> Sequence[Reply]:
        """Passages from which an operator can pick an answer. The likeliest comes first."""
        ...
