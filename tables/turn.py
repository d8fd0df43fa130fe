"""Sets what was heard against the search so far: a question on one row, a narrower search, or a new one."""

from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property

from ..language.acts import Act
from ..language.reading import LIKELY, Reading
from .moves import Move, take_in
from .notes import Heard
from .search import Search, holds
from .table import Table
from .wish import ANY, WORDS, Wish


@dataclass
class TableTurn:
    table: Table
    search: Search
    heard: Heard
    reading: Reading
    follows_on: bool
    """This answerer spoke last."""

    def __post_init__(self) -> None:
        heard, name = self.heard, self.table.name.id
        is_compared = self.reading.has_cue("compare") and name not in heard.wishes
        pointed = heard.pointed or (self.search.listed if is_compared and not heard.wishes else [])
        self._naming = Wish(tuple(pointed)) if pointed else heard.wishes.get(name)
        self._wishes = {column: wish for column, wish in heard.wishes.items() if column != name}

    @cached_property
    def named_row(self) -> int | None:
        """The one row that the message names or points at, as opposed to one that a search turns up."""
        if self._naming is None or not self._naming.among:
            return None
        is_a_name = self.heard.pointed or self._naming.among[0] in self.table.name.spellings
        is_a_search = self.heard.names_the_table or self.reading.does(Act.SEARCH, at_least=LIKELY)
        if is_a_search and self._wishes and not is_a_name:
            return None  # "events about repairs in May" is a search
        alone = Search({self.table.name.id: self._naming}, today=self.search.today)
        narrowed = () if self.reading.has_cue("compare") else (self._with_wishes(alone), self._with_wishes(self.search))
        for search in (alone, *narrowed):
            if len(rows := search.rows(self.table)) == 1:
                return int(rows[0])
        return None

    @cached_property
    def row_meant(self) -> int | None:
        """The row that is named, or else the one in hand, unless the message looks for others."""
        asks_about_it = self.heard.asked and self.reading.has_cue("about_it") and not self._wishes
        if self._naming or self.heard.order or (self.reading.has_cue("others", "afresh") and not asks_about_it):
            return self.named_row
        row = self.table.row_of.get(self.search.focus)
        # "Where is the game?" is about the row in hand, if that is a game.
        describes_it = row is not None and self.heard.asked and self.suits(row) and not self.reading.does(Act.SEARCH)
        is_a_search = (self._wishes or self.heard.names_the_table) and not (self._asks_of_a_row or describes_it)
        is_for_more = self.reading.does(Act.MORE, at_least=LIKELY) and not self.reading.has_cue("about_it")
        is_a_count = self.reading.has_cue("count") and not (self.heard.asked or self.heard.lacking)
        return None if is_a_search or is_for_more or is_a_count else row

    def suits(self, row: int) -> bool:
        return all(holds(self.table, column, wish)[row] for column, wish in self._wishes.items())

    def moves(self, is_a_booking: bool = False) -> list[Move]:
        """It also drops what the message has moved on from."""
        table, search, heard = self.table, self.search, self.heard
        if (row := self.row_meant) is not None:
            search.focus, search.order = table.keys[row], None if self._naming else search.order
            wished = () if is_a_booking else self._wishes
            asked = [*heard.asked, *(each for column in wished for each in self._answering(column))]
            naming = [Move(table.id, "inform", table.name.id, Wish((search.focus,)))] if self._naming else []
            moves = [*naming, *(Move(table.id, "request", column) for column in dict.fromkeys(asked))]
            return moves if moves or is_a_booking else [Move(table.id, "pick")]
        self._move_on()
        moves = [Move(table.id, "request", column) for column in heard.asked]
        if self.reading.does(Act.MORE, at_least=LIKELY) or self.reading.has_cue("others"):
            moves += [Move(table.id, "more")] if heard.is_empty and not heard.unused else []
        if self._wants_one():
            moves.append(Move(table.id, "pick"))
        return [*self._wish_moves(), *moves] or [Move(table.id, "inform")]

    @property
    def _asks_of_a_row(self) -> bool:
        """ "Is it free?" wishes for nothing."""
        reading = self.reading
        is_a_detail = reading.does(Act.DETAIL, at_least=LIKELY) and not reading.continues and not self._wishes
        is_about_it = reading.has_cue("about_it") and reading.is_request and not reading.does(Act.SEARCH)
        is_on_a_part = reading.has_cue("what") and not (self.heard.names_the_table or reading.does(Act.SEARCH))
        is_on_a_part &= all(wish.among and not self._are_values(column, wish) for column, wish in self._wishes.items())
        return (
            is_a_detail or is_about_it or is_on_a_part or (reading.does(Act.BOOK, at_least=LIKELY) and not self._wishes)
        )

    def _are_values(self, column: str, wish: Wish) -> bool:
        """As opposed to words of them, such as the "graphics" of "what graphics card?"."""
        return column == WORDS or wish.among[0] in self.table.columns[column].spellings

    def _answering(self, column: str) -> list[str]:
        if column != WORDS:
            return [column]
        return [each.id for each in self.table.worded if any(map(each.has_words, self._wishes[WORDS].among))]

    def _wish_moves(self) -> list[Move]:
        wishes = self._wishes | ({self.table.name.id: self._naming} if self._naming else {})
        return [Move(self.table.id, "inform", column, wish) for column, wish in wishes.items()]

    def _with_wishes(self, search: Search) -> Search:
        trial = deepcopy(search)
        trial.wants |= {move.slot: trial.wants.get(move.slot, ANY).then(_wish(move)) for move in self._wish_moves()}
        return trial

    def _move_on(self) -> None:
        search, heard, reading, name = self.search, self.heard, self.reading, self.table.name.id
        was_pointed = all(key in search.listed for key in search.wants.get(name, ANY).among)
        if search.focus or (was_pointed and self._wishes):
            search.wants.pop(name, None)
        if self._starts_afresh():
            search.wants, search.order, search.past, search.shown = {}, None, False, 0
        if heard.order or self._naming:
            search.order, search.shown = heard.order, 0
        search.past = reading.is_about_the_past or (search.past and self.follows_on and not heard.names_the_table)
        search.focus = ""

    def _starts_afresh(self) -> bool:
        """Wishes build up, and the reply repeats them. A request that stands alone is not failed by older ones."""
        reading, heard = self.reading, self.heard
        if reading.has_cue("afresh") or (reading.has_cue("compare") and self.table.name.id in heard.wishes):
            return True
        if reading.leans or reading.has_cue("same") or not (reading.is_request or heard.names_the_table):
            return False
        if not self.follows_on or self.search.booked:
            return heard.names_the_table or bool(heard.wishes)
        if heard.names_the_table and (not heard.wishes or heard.order or reading.has_cue("count")):
            return not reading.has_cue("others") and not reading.does(Act.MORE, at_least=LIKELY)
        if not heard.wishes or len(self._with_wishes(self.search).rows(self.table)):
            return False
        return heard.names_the_table or bool(len(self._with_wishes(Search(today=self.search.today)).rows(self.table)))

    def _wants_one(self) -> bool:
        """The cheapest is one row, unless several cost the same."""
        if not self.heard.order:
            return self.reading.does(Act.RECOMMEND) and self.table.day is None and not self.reading.has_cue("others")
        trial = deepcopy(self.search)
        take_in(self.table, trial, self._wish_moves())
        return self.heard.wants_the_best and trial.has_one_best(self.table)


def _wish(move: Move) -> Wish:
    return move.value if isinstance(move.value, Wish) else ANY
