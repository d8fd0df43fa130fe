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
    """Whether this answerer spoke last."""

    def __post_init__(self) -> None:
        heard = self.heard
        name = self.table.name.id
        pointed = heard.pointed
        if not pointed and not heard.wishes and self.reading.has_cue("compare"):
            pointed = self.search.listed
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
        searches = [alone]
        if not self.reading.has_cue("compare"):
            searches += [self._with_wishes(alone), self._with_wishes(self.search)]
        for search in searches:
            rows = search.rows(self.table)
            if len(rows) == 1:
                return int(rows[0])
        return None

    @cached_property
    def row_meant(self) -> int | None:
        """The row that is named, or else the one in hand, unless the message looks for others."""
        asks_about_it = self.heard.asked and self.reading.has_cue("about_it") and not self._wishes
        wants_others = self.reading.has_cue("others", "afresh") and not asks_about_it
        if self._naming or self.heard.order or wants_others:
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
        """The visitor's moves. Making them also drops from the search what the message has moved on from."""
        if self.row_meant is not None:
            return self._moves_on_a_row(self.row_meant, is_a_booking)
        self._move_on()
        table_id = self.table.id
        moves = [Move(table_id, "request", column) for column in self.heard.asked]
        asks_for_more = self.reading.does(Act.MORE, at_least=LIKELY) or self.reading.has_cue("others")
        if asks_for_more and self.heard.is_empty and not self.heard.unused:
            moves.append(Move(table_id, "more"))
        if self._wants_one():
            moves.append(Move(table_id, "pick"))
        return [*self._wish_moves(), *moves] or [Move(table_id, "inform")]

    def _moves_on_a_row(self, row: int, is_a_booking: bool) -> list[Move]:
        table = self.table
        self.search.focus = table.keys[row]
        moves = []
        if self._naming:
            self.search.order = None
            moves.append(Move(table.id, "inform", table.name.id, Wish((self.search.focus,))))
        asked = list(self.heard.asked)
        if not is_a_booking:
            for column in self._wishes:  # "is it free?" asks for the price
                asked += self._answering(column)
        moves += [Move(table.id, "request", column) for column in dict.fromkeys(asked)]
        return moves if moves or is_a_booking else [Move(table.id, "pick")]

    @property
    def _asks_of_a_row(self) -> bool:
        """Whether the message is a question about one row, as "is it free?" is, though it sounds like a wish."""
        reading = self.reading
        is_a_detail = reading.does(Act.DETAIL, at_least=LIKELY) and not reading.continues and not self._wishes
        is_about_it = reading.has_cue("about_it") and reading.is_request and not reading.does(Act.SEARCH)
        asks_what = reading.has_cue("what") and not (self.heard.names_the_table or reading.does(Act.SEARCH))
        has_only_words = all(wish.among and not self._are_values(column, wish) for column, wish in self._wishes.items())
        is_on_a_part = asks_what and has_only_words
        books_it = reading.does(Act.BOOK, at_least=LIKELY) and not self._wishes
        return is_a_detail or is_about_it or is_on_a_part or books_it

    def _are_values(self, column: str, wish: Wish) -> bool:
        """Whether a wish has whole values, and not words of them such as the "graphics" of "what graphics card?"."""
        return column == WORDS or wish.among[0] in self.table.columns[column].spellings

    def _answering(self, column: str) -> list[str]:
        if column != WORDS:
            return [column]
        return [each.id for each in self.table.worded if any(map(each.has_words, self._wishes[WORDS].among))]

    def _wish_moves(self) -> list[Move]:
        return [Move(self.table.id, "inform", column, wish) for column, wish in self._all_wishes().items()]

    def _all_wishes(self) -> dict[str, Wish]:
        if self._naming:
            return self._wishes | {self.table.name.id: self._naming}
        return self._wishes

    def _with_wishes(self, search: Search) -> Search:
        trial = deepcopy(search)
        for column, wish in self._all_wishes().items():
            trial.wants[column] = trial.wants.get(column, ANY).then(wish)
        return trial

    def _finds_rows(self, search: Search) -> bool:
        """Whether some row meets that search and this message's wishes."""
        return len(self._with_wishes(search).rows(self.table)) > 0

    def _move_on(self) -> None:
        search = self.search
        heard = self.heard
        name = self.table.name.id
        was_pointed = all(key in search.listed for key in search.wants.get(name, ANY).among)
        if search.focus or (was_pointed and self._wishes):
            search.wants.pop(name, None)
        if self._starts_afresh():
            search.wants = {}
            search.order = None
            search.past = False
            search.shown = 0
        if heard.order or self._naming:
            search.order = heard.order
            search.shown = 0
        stays_in_the_past = search.past and self.follows_on and not heard.names_the_table
        search.past = self.reading.is_about_the_past or stays_in_the_past
        search.focus = ""

    def _starts_afresh(self) -> bool:
        """Whether the earlier wishes are dropped. They build up, but must not fail a request that stands alone."""
        reading = self.reading
        heard = self.heard
        if reading.has_cue("afresh") or (reading.has_cue("compare") and self.table.name.id in heard.wishes):
            return True
        if reading.leans or reading.has_cue("same") or not (reading.is_request or heard.names_the_table):
            return False
        if not self.follows_on or self.search.booked:
            return heard.names_the_table or bool(heard.wishes)
        if heard.names_the_table and (not heard.wishes or heard.order or reading.has_cue("count")):
            return not reading.has_cue("others") and not reading.does(Act.MORE, at_least=LIKELY)
        if not heard.wishes or self._finds_rows(self.search):
            return False
        return heard.names_the_table or self._finds_rows(Search(today=self.search.today))

    def _wants_one(self) -> bool:
        """The cheapest is one row, unless several cost the same."""
        if not self.heard.order:
            return self.reading.does(Act.RECOMMEND) and self.table.day is None and not self.reading.has_cue("others")
        trial = deepcopy(self.search)
        take_in(self.table, trial, self._wish_moves())
        return self.heard.wants_the_best and trial.has_one_best(self.table)
