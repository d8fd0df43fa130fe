"""What is remembered of a conversation about tables."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .moves import Move
from .search import Search


class PendingBooking(NamedTuple):
    """A booking whose form is being filled in. The visitor may look at other rows meanwhile."""

    table: str
    row: str
    reference: str = ""
    seats: int = 1


class ProposedAction(NamedTuple):
    """What a "yes" would do, where that is not to book the row in hand."""

    action: Literal["wish", "unbook", "seats", "move"]
    arguments: list[str]


@dataclass
class TableMemory:
    table: str = ""
    searches: dict[str, Search] = field(default_factory=dict)
    said: list[Move] = field(default_factory=list)
    """The last turn's moves, without their values."""
    in_form: PendingBooking | None = None
    proposed: ProposedAction | None = None
    seats: int = 0
    """How many seats the visitor has spoken of, and not yet booked."""

    @property
    def search(self) -> Search:
        return self.searches.setdefault(self.table, Search())

    @property
    def asking(self) -> str:
        """The column that the visitor was last asked about."""
        return next((move.slot for move in self.said if move.intent == "request"), "")
