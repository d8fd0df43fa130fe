"""What an operator says should have answered a message."""

import hashlib
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from ...clients.sources.files import UnreachableSourceError, read_file
from ...faults import Fault, Faults, SetupError
from ...language.text import plain
from ..dialogue.memory import Utterance

LABELS_FILE = "labels.jsonl"


class Label(BaseModel):
    """It is also a routing case."""

    text: str = Field(min_length=1, max_length=4000)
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

    @staticmethod
    def id_of(text: str) -> str:
        return hashlib.sha256((plain(text) or text).encode()).hexdigest()[:20]


def read_labels(folder: Path) -> list[Label]:
    if not (path := folder / LABELS_FILE).exists():
        return []
    try:
        lines = read_file(path).text().split("\n")
    except UnreachableSourceError as error:
        raise SetupError(Fault(error.problem, "Make it a readable file.")) from None
    labels, faults = [], Faults()
    for number, line in enumerate(lines, 1):
        with faults:
            try:
                labels += [Label.model_validate_json(line)] if line.strip() else []
            except ValidationError:
                fix = 'Write {"text": "...", "answerer": "..."}, with null for an answerer to decline.'
                raise SetupError(Fault("This is not a label.", fix, path, number)) from None
    faults.raise_any()
    return labels
