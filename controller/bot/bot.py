"""A bot as it is once it has loaded, and each of its answerers."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, cached_property
from itertools import chain, islice
from pathlib import Path

from ...answerers.capabilities import Consultable, Offer, Offering, Proposing, Serving
from ...answerers.contract import Answerer
from ...answerers.settings import Added, Localized, Settings
from ...clients.llm.contract import LLM
from ...clients.sources.files import File
from ...clients.sources.remote.source import Origin, RemoteSource, remote_among
from ...clients.sources.reports import SourceReport
from ...language.acts import Act
from ...language.classifier import Classifier, Example
from ...language.detection import detect
from ...language.lessons import lesson_in
from ...language.reader import Reader
from ...language.schema import Slot
from ...language.spelling import Speller
from ...language.text import plain, stem, stems, words
from ...language.values.masking import CONTACTS, Direction, mask_message
from ...language.values.value import Value
from ...locales import Locales
from ...prompts.templates import Template
from .additions import Addition
from .guard import Guard
from .settings import BotSettings
from .stamps import Stamp
from .teachings import Teachings
from .written import WrittenAnswers

_MOST_SUGGESTIONS = 3
_LONGEST_SUGGESTION = 50
_EXAMPLES_CONSIDERED = 30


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
    reports: Mapping[Origin | Added, SourceReport] = field(default_factory=dict)
    warnings: Sequence[str] = ()
    """The warnings that building it gave, including those about its sources."""

    @property
    def remote_sources(self) -> list[RemoteSource]:
        return remote_among(source for source in self.reports if not isinstance(source, File))

    def current_fault(self) -> str | None:
        """This reads the disk, since a fetch that fails leaves the last good copy in use and rebuilds nothing."""
        failed_fetches = filter(None, (source.status.problem for source in self.remote_sources))
        return self.fault or "\n".join(failed_fetches) or None

    @property
    def description(self) -> Localized:
        return self.settings.description

    @cached_property
    def examples(self) -> Sequence[str]:
        """The examples that people wrote, as opposed to generated ones."""
        return [*self.listed, *self.offer.written_examples]

    @cached_property
    def offer(self) -> Offer:
        return self.answerer.offer() if isinstance(self.answerer, Offering) else Offer()

    @property
    def is_a_table(self) -> bool:
        return Act.SEARCH in self.offer.schema.acts

    @cached_property
    def cell_stems(self) -> set[str]:
        """The stems of its slots' own values: a table's names and categories, or a form's options."""
        return _stems_of(cell for slot in self.offer.schema.slots for cell in slot.cells)

    @cached_property
    def known_stems(self) -> set[str]:
        """The stems of all that it is known by: its description, its examples, and its texts or cells."""
        texts = (*self.description.values(), *self.examples, *self.offer.examples, *self.offer.vocabulary)
        return _stems_of(texts) | self.cell_stems

    @cached_property
    def proposer(self) -> Proposing | None:
        return self.answerer if isinstance(self.answerer, Proposing) else None

    @cached_property
    def guard(self) -> Guard:
        return Guard(self.answerer, self.settings.deadline, self.offer.repeatable)


def _stems_of(texts: Iterable[str]) -> set[str]:
    return {stem(word) for word in set(words(" ".join(texts)))}


def routable(members: Mapping[str, Member]) -> dict[str, Member]:
    """Leaves out an answerer that only works inside another, unless it has examples of its own."""
    inner = {name for member in members.values() for name in member.offer.inner}
    return {name: member for name, member in members.items() if name not in inner or member.examples}


@dataclass(frozen=True)
class Bot:
    """All that a turn needs but the conversation. It never changes: an edit makes another, between turns."""

    settings: BotSettings
    file: Path
    watched: Sequence[Origin]
    """The files, folders, URLs and sites that it was built from."""
    stamp: Stamp
    members: Mapping[str, Member]
    templates: Mapping[str, Template]
    llm: LLM | None
    examples: Sequence[Example]
    """What routing learns from, besides the labels."""
    taught: Teachings
    """What it has learnt from its operators."""
    classifier: Classifier
    reader: Reader
    speller: Speller
    dictionaries: Mapping[str, Container[str]]
    locales: Locales
    month_first_in: str | None
    """The language, if any, in which 06/02 is in June."""
    written: WrittenAnswers | None = None
    added: tuple[Addition, ...] = ()
    """The sources from the console that it was built with."""

    @cached_property
    def routable(self) -> Mapping[str, Member]:
        return routable(self.members)

    @cached_property
    def consultable(self) -> Mapping[str, Consultable]:
        """The answerers that answer from texts."""
        answerers = {name: member.answerer for name, member in self.routable.items()}
        return {name: answerer for name, answerer in answerers.items() if isinstance(answerer, Consultable)}

    @cached_property
    def sensitive_kinds(self) -> frozenset[str]:
        return frozenset(kind for slot in self._sensitive_slots for kind in slot.kinds)

    @cached_property
    def _sensitive_slots(self) -> Sequence[Slot]:
        return [slot for member in self.members.values() for slot in member.offer.sensitive]

    @cached_property
    def lessons_for_answerers(self) -> frozenset[str]:
        """The kinds of lesson, such as "call me Ana", that the assistant leaves to an answerer with such examples."""
        lessons = (lesson_in(text) for member in self.members.values() for text in member.examples)
        return frozenset(lesson.kind for lesson in lessons if lesson)

    @cached_property
    def suggestions(self) -> Mapping[str, Sequence[str]]:
        """By language: the first short example of each of the first answerers."""
        found = {}
        for language in self.settings.languages:
            firsts = (self._short_examples(member, language)[:1] for member in self.members.values())
            found[language] = [*islice(chain.from_iterable(firsts), _MOST_SUGGESTIONS)]
        return found

    @cached_property
    def suggestions_of(self) -> Callable[[str, str], Mapping[str, set[str]]]:
        """Given an answerer's name and a language: things to ask it, each with its stems."""

        @cache
        def suggestions(name: str, language: str) -> dict[str, set[str]]:
            member = self.members[name]
            texts = self._short_examples(member, language) or member.offer.suggestions.get(language, ())
            return {text: stems(text) for text in texts}

        return suggestions

    def _short_examples(self, member: Member, language: str) -> list[str]:
        short = (text for text in member.examples[:_EXAMPLES_CONSIDERED] if len(text) <= _LONGEST_SUGGESTION)
        if len(self.settings.languages) == 1:
            return [*short]
        return [text for text in short if detect(text, self.settings.languages[0], self.dictionaries) == language]

    def is_a_form(self, answerer: str) -> bool:
        return answerer in self.members and Act.GIVE in self.members[answerer].offer.schema.answers

    def is_sensitive(self, value: Value) -> bool:
        """Whether the value is for a sensitive slot."""
        return bool(value.owner) and any(slot.name == value.slot for slot in self.members[value.owner].offer.sensitive)

    def file_of(self, answerer: str, name: str, language: str) -> bytes | None:
        member = self.members.get(answerer)
        return member.answerer.file(name, language) if member and isinstance(member.answerer, Serving) else None

    def submit_url(self, answerer: str) -> str | None:
        member = self.members.get(answerer)
        submit = getattr(member.settings, "submit", None) if member else None
        return submit.url if submit else None

    def mask(self, text: str, direction: Direction = Direction.TO_ASSISTANT) -> str:
        """The text without what has the shape of a sensitive value, or is introduced as one."""
        slots = self._sensitive_slots
        if direction != Direction.TO_ASSISTANT:  # a visitor and the staff need each other's contact details
            slots = [slot for slot in slots if not CONTACTS.issuperset(slot.kinds)]
        kinds = {kind for slot in slots for kind in slot.kinds}
        names = {name for slot in slots for name in slot.names}
        return mask_message(text, kinds, names, direction)

    def asks_for_a_secret(self, said: str) -> bool:
        """Whether a reply of the assistant's, as a client hands it back, has a sensitive field's question."""
        questions = (question for member in self.members.values() for question in member.offer.secret_questions)
        return any(plain(question) in plain(said) for question in questions)  # a channel may have added escapes
