"""What one step of a conversation about rows has to hand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...language.reading import Reading
from ...tables.memory import TableMemory
from ...tables.moves import Decision, Move
from ...tables.table import Table
from ...tables.wish import Wish
from ..contract import Context, Input, Reply, Step
from .booking import BookingDialogue
from .engine import Engine
from .wording import Wording


@dataclass(frozen=True)
class Exchange:
    engine: Engine
    given: Input
    context: Context
    memory: TableMemory
    choose: Callable[[Sequence[Move]], Decision]
    """Takes the visitor's moves into the memory, and picks the engine's."""
    explain: Callable[[Decision], str] = lambda _: ""

    @property
    def reading(self) -> Reading:
        return self.given.reading

    @property
    def table(self) -> Table:
        return self.engine.lexicons[self.memory.table].table

    @property
    def row(self) -> int | None:
        """The row that is being talked of."""
        return self.table.row_of.get(self.memory.search.focus)

    @property
    def is_bookable(self) -> bool:
        return self.engine.is_a_programme or self.table.id in self.engine.forms

    def turn_to(self, table: str) -> None:
        self.memory.table = table if table in self.engine.lexicons else next(iter(self.engine.lexicons))
        self.memory.search.today = self.context.now.toordinal() if self.engine.is_a_programme else None

    def move(self, intent: str, slot: str = "none", value: str | Wish = "") -> Move:
        return Move(self.memory.table, intent, slot, value)

    def bookings(self) -> BookingDialogue:
        seats = self.engine.box_office.seats(self.table, self.context)
        return BookingDialogue(seats, self.engine.forms.get(self.table.id), self.memory, self.wording(), self.reading)

    def wording(self, asked: Sequence[str] = ()) -> Wording:
        language = self.context.language
        today = self.context.now.date()
        compares = self.reading.has_cue("compare")
        return Wording(self.table, self.memory.search, self.engine.kind, language, today, asked, compares)

    def say(self, phrase: str, **values: object) -> str:
        return self.wording().say(phrase, **values)

    def plainly(self, phrase: str, **values: object) -> Step:
        return Step([Reply(text=self.say(phrase, **values))])
