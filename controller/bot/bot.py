from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from ...answerers.contract import Answerer, Offer, Offering, Proposing, Serving
from ...answerers.settings import Localized, Settings
from ...clients.llm.contract import LLM
from ...language import values
from ...language.classifier import Classifier
from ...language.lessons import lesson_in
from ...language.spelling import Speller
from ...prompts.templates import Template
from .guard import Guard
from .settings import BotSettings
from .stamps import Stamp


@dataclass(frozen=True)
class Member:
    """One of a bot's answerers."""

    name: str
    settings: Settings
    listed: Sequence[str]
    """The examples that `bot.yaml` gives."""
    answerer: Answerer
    built_from: tuple[object, ...]
    built_at: datetime
    fault: str | None = None
    """Why its sources, as they now are, are not in use."""

    @property
    def description(self) -> Localized:
        return self.settings.description

    @cached_property
    def examples(self) -> Sequence[str]:
        """Those that people wrote."""
        return [*self.listed, *self.offer.written_examples]

    @cached_property
    def offer(self) -> Offer:
        return self.answerer.offer() if isinstance(self.answerer, Offering) else Offer()

    @cached_property
    def proposer(self) -> Proposing | None:
        return self.answerer if isinstance(self.answerer, Proposing) else None

    @cached_property
    def guard(self) -> Guard:
        return Guard(self.answerer, self.settings.deadline, self.offer.repeatable)


def routable(members: Mapping[str, Member]) -> dict[str, Member]:
    inner = {name for member in members.values() for name in member.offer.inner}
    return {name: member for name, member in members.items() if name not in inner or member.examples}


@dataclass(frozen=True)
class Bot:
    """All that a turn needs but the conversation. It never changes: an edit makes another, between turns."""

    settings: BotSettings
    file: Path
    watched: Sequence[str]
    """The files, folders and URLs that it was built from."""
    stamp: Stamp
    members: Mapping[str, Member]
    templates: Mapping[str, Template]
    llm: LLM | None
    classifier: Classifier
    speller: Speller
    dictionaries: Mapping[str, Container[str]]
    suggestions: Mapping[str, Sequence[str]]
    """By language: things to try, for a visitor who does not know what to ask."""

    @cached_property
    def routable(self) -> Mapping[str, Member]:
        return routable(self.members)

    @cached_property
    def sensitive_kinds(self) -> frozenset[str]:
        return frozenset(kind for member in self.members.values() for kind in member.offer.sensitive)

    @cached_property
    def _secret_names(self) -> frozenset[str]:
        return frozenset(name for member in self.members.values() for name in member.offer.secrets)

    @cached_property
    def lessons_for_answerers(self) -> frozenset[str]:
        """Where an answerer's examples have "call me Ana" and its like, the assistant leaves those to it."""
        lessons = (lesson_in(text) for member in self.members.values() for text in member.examples)
        return frozenset(lesson.kind for lesson in lessons if lesson)

    def file_of(self, answerer: str, name: str, language: str) -> bytes | None:
        member = self.members.get(answerer)
        return member.answerer.file(name, language) if member and isinstance(member.answerer, Serving) else None

    def mask(self, text: str) -> str:
        """The text without what has the shape of a sensitive value, or is introduced as one."""
        names = self._secret_names
        return values.mask(values.mask_named(text, names) if names else text, self.sensitive_kinds)
