"""What an update rule is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from ...answerers.contract import Switchboard
from ...answerers.requests import Records
from ...language.offload import offload
from ...language.reading import Reading
from ...locales import say
from ..bot.bot import Bot
from ..interpreter.asking import Asker
from ..memory import Memory
from .hearing import situation_of
from .state import InformationState

Found = TypeVar("Found")


class Preference(IntEnum):
    """The update agent's usual order, the strongest last. docs/architecture.md says what each is."""

    LAST_RESORT = auto()
    UNSURE = auto()
    PAGES_LAST = auto()
    TRAIT = auto()
    HINT = auto()
    LIKELY_TALK = auto()
    WEAK_FIT = auto()
    DOUBT = auto()
    WRITTEN_IN_DOUBT = auto()
    TAKEN_ACT = auto()
    PAGES = auto()
    REDIRECTION = auto()
    WORDS_LEFT_OVER = auto()
    PAGES_FIRST = auto()
    PLAIN_ACT = auto()
    LOOSE_PICK = auto()
    LOOSE_FIT = auto()
    BUILT_IN = auto()
    LESSON = auto()
    PERSON = auto()
    CLOSE_EXAMPLE = auto()
    WRITTEN = auto()
    TWO_REQUESTS = auto()
    PLUGIN = auto()
    OPEN_QUESTION = auto()
    PICKED_OPTION = auto()
    PICKED_ANSWER = auto()
    CANCELLING = auto()
    UNCONTESTED = auto()
    OVERRIDING = auto()


@dataclass(frozen=True)
class Proposal:
    changes: Mapping[str, Any]
    """New values, by slot."""
    preference: Preference = Preference.UNCONTESTED
    reason: str = ""
    """In the visitor's language. The reasons of the rules that fired make up the reply's `why`."""
    note: str = ""
    """For the trace alone."""
    error: str = ""
    evidence: float = 0
    """Settles a tie between proposals of one preference."""


class Journal(Protocol):
    """Keeps what outside bots said, so that a second attempt at a turn does not call them again."""

    def recall(self, call: str) -> str | None: ...

    async def keep(self, call: str, step: str) -> None: ...


@dataclass(frozen=True)
class Turn:
    bot: Bot
    state: InformationState
    records: Records
    asker: Asker
    journal: Journal | None = None
    switchboard: Switchboard | None = None

    async def read_alone(self, text: str) -> Reading:
        """Reads words that reply to nothing: an example, a part of the message, or what one answerer tells another."""
        fresh = Memory(language=self.state.memory.language, timezone=self.state.memory.timezone)
        situation = situation_of(self.bot, fresh, self.state.event.time)
        return await offload(partial(self.bot.reader.read, situation=situation), text)

    def say(self, phrase: str, **values: object) -> str:
        language = self.state.memory.language
        section, _, key = phrase.partition(".")
        if section == "dialogue":
            return self.bot.settings.persona.phrase(language, key).format(**values)
        return say(language, phrase, **values)


class Rule(ABC, Generic[Found]):
    """A rule is looked at when a slot that it watches has changed. If its precondition holds and its side
    condition finds something, its effect goes on the blackboard as a proposal."""

    name: str
    watches: tuple[str, ...]

    def precondition(self, state: InformationState) -> bool:
        return True

    @abstractmethod
    async def side_condition(self, turn: Turn) -> Found | None:
        """May call a model or an answerer, unless this rule competes with others: it may yet lose."""

    @abstractmethod
    def effect(self, turn: Turn, found: Found) -> Proposal: ...
