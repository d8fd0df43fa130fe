"""What an operator teaches a bot: labels, written answers and readings. Each kind has a file in the bot's folder."""

import hashlib
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import AfterValidator, BaseModel, Field, ValidationError, model_validator

from ...answerers.contract import Source
from ...clients.sources.files import UnreachableSourceError, read_file
from ...faults import Fault, Faults, SetupError
from ...language.acts import Act
from ...language.text import plain, printable
from ..memory import LONGEST_MESSAGE, Utterance

_MOST_WORDINGS = 100
_ID_LENGTH = 20
LONGEST_PHRASE = 1000


def _with_a_word(text: str) -> str:
    if not plain(text):
        raise ValueError("It has no word")
    return text.strip()


Phrase = Annotated[str, Field(max_length=LONGEST_PHRASE), AfterValidator(_with_a_word)]
_Answer = Annotated[str, Field(max_length=8000), AfterValidator(_with_a_word)]
_Name = Annotated[str, Field(min_length=1, max_length=300)]


class Teaching(BaseModel):
    KIND: ClassVar[str]
    """The name of this kind's file, of its key in Redis, and of its field in `Teachings`."""
    SAMPLE: ClassVar[str]

    @property
    def id(self) -> str:
        """A later teaching with the same id replaces this one."""
        raise NotImplementedError

    @staticmethod
    def id_of(text: str) -> str:
        words = plain(text) or text
        return hashlib.sha256(words.encode()).hexdigest()[:_ID_LENGTH]

    @classmethod
    def file_name(cls) -> str:
        return f"{cls.KIND}.jsonl"


class Label(Teaching):
    """Who should have answered a message. It is also a routing case."""

    KIND = "labels"
    SAMPLE = '{"text": "...", "answerer": "..."}, with null for an answerer to decline'

    text: str = Field(min_length=1, max_length=LONGEST_MESSAGE)
    history: list[Utterance] = []
    answerer: str | None
    corrected: str | None = None
    """The text as it stands alone, which is what routing learns."""

    @property
    def learnt(self) -> str:
        return self.corrected or self.text

    @property
    def id(self) -> str:
        return self.id_of(self.learnt)


def stranded(labels: Iterable[Label], answerers: Container[str]) -> Counter[str]:
    """How many labels name each answerer that routing no longer has."""
    return Counter(label.answerer for label in labels if label.answerer and label.answerer not in answerers)


class WrittenAnswer(Teaching, extra="forbid"):
    """A question, and the answer that it and its rewordings get."""

    KIND = "answers"
    SAMPLE = '{"question": "...", "answer": "..."}'

    question: Phrase
    answer: _Answer
    language: str | None = Field(None, max_length=35, description="Without it, the question's own is detected.")
    also: list[Phrase] = Field([], max_length=_MOST_WORDINGS, description="Other wordings that must get it.")
    not_for: list[Phrase] = Field([], max_length=_MOST_WORDINGS, description="These and their like must not get it.")
    source: Source | None = Field(None, description="What the reply cites, if not the file of answers.")
    key: str | None = Field(None, max_length=64, description="The server sets it, to keep the id of an edited answer.")

    @property
    def id(self) -> str:
        return self.key or self.id_of(self.question)

    @property
    def wordings(self) -> list[str]:
        return [self.question, *self.also]

    @property
    def cited(self) -> Source:
        return self.source or Source(name=self.file_name(), title=self.question)

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        wanted = {plain(text) for text in self.wordings}
        if both := next((text for text in self.not_for if plain(text) in wanted), None):
            raise ValueError(f"'{both}' cannot both get this answer and be under not_for")
        return self


class TaughtReading(Teaching, extra="forbid"):
    """Either a message's act, or that some words name an answerer's column or one of that column's values."""

    KIND = "readings"
    SAMPLE = '{"text": "...", "act": "..."} or {"text": "...", "answerer": "...", "column": "...", "value": "..."}'

    text: Phrase
    language: str | None = Field(None, max_length=35, description="Of an act's text. Without it, it is detected.")
    act: Act | None = None
    answerer: _Name | None = None
    column: _Name | None = Field(None, description="Or a form's field.")
    value: _Name | None = Field(None, description="Without it, the words name the column itself.")

    @property
    def id(self) -> str:
        return self.id_of(f"{self.answerer} {self.text}" if self.answerer else self.text)

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        is_of_an_act = self.act and not (self.answerer or self.column or self.value)
        is_of_a_word = self.answerer and self.column and not self.act
        if not (is_of_an_act or is_of_a_word):
            raise ValueError("Give either an act, or an answerer and a column")
        if self.act == Act.TEACH:
            raise ValueError("The act 'teach' is not learnt from examples")
        return self


SomeTeaching = TypeVar("SomeTeaching", bound=Teaching)
KINDS: tuple[type[Teaching], ...] = (Label, WrittenAnswer, TaughtReading)


@dataclass(frozen=True)
class Teachings:
    """Each kind is listed oldest first."""

    labels: Sequence[Label] = ()
    answers: Sequence[WrittenAnswer] = ()
    readings: Sequence[TaughtReading] = ()


def read_teachings(folder: Path) -> Teachings:
    found = {}
    faults = Faults()
    for kind in KINDS:
        with faults:
            found[kind.KIND] = read_kind(kind, folder)
    faults.raise_any()
    return Teachings(**found)


def read_kind(kind: type[SomeTeaching], folder: Path) -> list[SomeTeaching]:
    path = folder / kind.file_name()
    if not path.exists():
        return []
    try:
        lines = read_file(path).text().split("\n")
    except UnreachableSourceError as error:
        raise SetupError(Fault(error.problem, "Make it a readable file.")) from None
    by_id = dict[str, SomeTeaching]()
    faults = Faults()
    for number, line in enumerate(lines, 1):
        if line.strip():
            with faults:
                teaching = _read_line(kind, line, path, number)
                by_id[teaching.id] = teaching
    faults.raise_any()
    return [*by_id.values()]


def _read_line(kind: type[SomeTeaching], line: str, path: Path, number: int) -> SomeTeaching:
    try:
        return kind.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join([*map(str, first["loc"]), first["msg"].removeprefix("Value error, ")])
        problem = f"This is not one of the bot's {kind.KIND} ({printable(cause)})."
        raise SetupError(Fault(problem, f"Write {kind.SAMPLE}.", path, number)) from None
