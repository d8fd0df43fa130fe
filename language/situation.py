"""What the conversation leads the reader to expect."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from .acts import Act


@dataclass(frozen=True, kw_only=True)
class Situation:
    language: str
    today: date
    month_first_in: str | None = None
    """The language, if any, in which 06/02 is in June."""
    speaker: str | None = None
    """The answerer that spoke last."""
    asker: str | None = None
    """The answerer whose question is open."""
    expects: Sequence[str] = ()
    """The field types that would answer that question."""
    invited: Collection[Act] = ()
    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The labels of each list of options on show."""
