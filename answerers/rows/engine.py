"""An answerer's tables, with their words, forms and seats."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from ...language.reading import Reading
from ...language.text import words
from ...tables.hearing import hear
from ...tables.lexicon import Lexicon
from ...tables.memory import TableMemory
from ...tables.moves import Move
from ...tables.notes import Heard, Notes
from ...tables.search import Search
from ...tables.table import Table
from .booking_form import BookingForm
from .box_office import TableBoxOffice

MOST_WORDS = 150
"""The most words that a table takes. The work grows with their square, and the search gets no better."""
# In choosing among tables, a column that is asked about counts as 1.
_WEIGHT_OF_A_WISH = 2
_WEIGHT_OF_THE_CURRENT_TABLE = 1.5
"""More than a question and less than a wish, so one question does not leave the table that is being talked of."""


def is_too_long(reading: Reading) -> bool:
    return len(words(reading.text)) > MOST_WORDS


@dataclass(frozen=True)
class Engine:
    """What an answerer's type makes of its settings."""

    name: str
    kind: str
    lexicons: Mapping[str, Lexicon]
    forms: Mapping[str, BookingForm]
    """The booking form of each table that has one."""
    box_office: TableBoxOffice
    explainer: str | None = None

    @property
    def is_a_programme(self) -> bool:
        """Its rows pass with their days, and can be booked with no form."""
        return self.kind == "events"

    def details(self, table: Table, heard: Heard, reading: Reading) -> list[Move]:
        """What the message gives for the table's form."""
        form = self.forms.get(table.id)
        given = form.given(table, heard.spare, reading) if form else ()
        return [Move(table.id, "inform", field, text) for field, text in given if field not in table.columns]

    def hear(
        self, reading: Reading, now: datetime, memory: TableMemory, by_meaning: bool = True
    ) -> tuple[Table, Heard]:
        """Finds the table that accounts for most of the message, and what that table makes of it."""

        def heard_by(lexicon: Lexicon, by_meaning: bool) -> Heard:
            search = memory.searches.get(lexicon.table.id, Search())
            asking = memory.asking if lexicon.table.id == memory.table else ""
            return hear(Notes(lexicon, search, reading, self.name, now, asking, by_meaning))

        def evidence(lexicon: Lexicon) -> tuple[bool, float]:
            heard = heard_by(lexicon, by_meaning=False)
            valued = [wish for wish in heard.wishes.values() if wish.among]
            weight = _WEIGHT_OF_A_WISH * len(valued) + len(heard.asked)
            if lexicon.table.id == memory.table:
                weight += _WEIGHT_OF_THE_CURRENT_TABLE
            return heard.names_the_table, weight

        lexicons = [*self.lexicons.values()]
        best = max(lexicons, key=evidence) if len(lexicons) > 1 else lexicons[0]
        return best.table, heard_by(best, by_meaning)
