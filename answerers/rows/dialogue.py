"""One step of a conversation about rows."""

from collections.abc import Sequence
from dataclasses import replace

from ...language.acts import ASSENT, Act
from ...language.offload import in_tables_lane
from ...language.reading import LIKELY, SURE, Reading
from ...language.text import is_negative
from ...language.values.value import Value
from ...tables.memory import ProposedAction
from ...tables.moves import Move
from ...tables.notes import Heard
from ...tables.search import Search
from ...tables.turn import TableTurn
from ...tables.wish import ANY, WORDS, Wish
from ...tables.wishing import wish_in
from ..contract import Call, Courtesy, Pick, Return, Step
from .engine import MOST_WORDS, is_too_long
from .exchange import Exchange
from .hints import brings_one_more, is_a_change_of_mind, is_only_a_name, takes_up_the_offer, wants_it_instead
from .misses import instead_of_rows, naming_the_rest
from .telling import tell
from .unbooking import about_bookings, unbook_picked, upcoming

_PICKING = ASSENT | {Act.GIVE, Act.BOOK}
_ABOUT_BOOKINGS = (Act.UNBOOK, Act.WITHDRAW, Act.MINE)


async def respond(exchange: Exchange) -> Step:
    given = exchange.given
    memory = exchange.memory
    proposed = memory.proposed
    memory.proposed = None
    exchange.turn_to(memory.in_form.table if isinstance(given, Return) and memory.in_form else memory.table)
    match given:
        case Return() if given.by == exchange.engine.explainer:
            return await _explained(exchange, given.step)
        case Return():
            return await exchange.bookings().returned(given.step)
        case Pick() if proposed and given.value in ("yes", "no"):
            return await _confirmed(exchange, proposed, agrees=given.value == "yes")
        case Pick(value="no") if given.reading.left_over and await _names_a_value(exchange):  # "no, rather Porto"
            return await _asked(exchange)
        case Pick() if not _points_into_the_list(exchange, given):
            return await _picked(exchange, given)
        case Courtesy() if not given.reading.has_cue("afresh"):
            return await _courtesy(exchange)
        case _:
            return await _asked(exchange)


async def _names_a_value(exchange: Exchange) -> bool:
    _, heard = await in_tables_lane(exchange.engine.hear, exchange.reading, exchange.context.now, exchange.memory)
    return heard.has_values and not heard.is_faint


def _points_into_the_list(exchange: Exchange, pick: Pick) -> bool:
    """After a list, "the first one" means the first row, and not the button that books the row in hand."""
    is_by_place = pick.reading.of_kind("position") and pick.reading.text != pick.text
    return bool(is_by_place and exchange.memory.search.listed) and not pick.value.startswith("unbook:")


async def _courtesy(exchange: Exchange) -> Step:
    memory = exchange.memory
    reading = exchange.reading
    if reading.does(Act.CANCEL) and exchange.is_bookable and await upcoming(exchange):
        return await about_bookings(exchange, Act.WITHDRAW, Heard())
    if memory.asking and not reading.does(Act.THANK, Act.CANCEL, at_least=LIKELY):  # "no" to "which area?"
        return await tell(exchange, [exchange.move("inform", memory.asking, ANY)])
    return Step(cannot_answer=True)


async def _confirmed(exchange: Exchange, proposed: ProposedAction, agrees: bool) -> Step:
    wants_the_seat = proposed.action == "unbook" and exchange.reading.does(Act.BOOK)
    if not agrees or wants_the_seat:
        return exchange.plainly("put_it_another_way" if proposed.action == "wish" else "kept")
    if proposed.action == "seats":
        key, seats = proposed.arguments
        row = exchange.table.row_of.get(key)
        return exchange.plainly("gone") if row is None else await exchange.bookings().book(row, int(seats))
    if proposed.action == "move":
        *keys, seats = proposed.arguments
        booked, row = map(exchange.table.row_of.get, keys)
        if booked is None or row is None:
            return exchange.plainly("gone")
        return await exchange.bookings().move(booked, row, int(seats))
    if proposed.action == "unbook":
        return await unbook_picked(exchange, proposed.arguments, is_sure=True)
    column, value = proposed.arguments
    return await tell(exchange, [exchange.move("inform", column, Wish((value,)))])


async def _picked(exchange: Exchange, pick: Pick) -> Step:
    table = exchange.table
    memory = exchange.memory
    kind, _, argument = pick.value.partition(":")
    column, _, value = argument.partition(":")
    memory.seats = _party(pick.reading.of_kind("party")) or memory.seats
    if kind == "unbook" and argument:  # only its label says that it cancels
        return await unbook_picked(exchange, [argument], is_sure=pick.reading.text == pick.text)
    if kind in ("want", "any") and column in table.columns:
        wish = ANY if kind == "any" else wish_in(table.columns[column], value)
        return await tell(exchange, [exchange.move("inform", column, wish)])
    if kind in ("more", "all"):
        return await tell(exchange, [exchange.move("more" if kind == "more" else "inform")])
    if kind == "row":
        memory.search.focus = argument
        memory.search.order = None
    if exchange.row is None:
        return exchange.plainly("gone")
    match kind:
        case "row":
            return await tell(exchange, [exchange.move("inform", table.name.id, Wish((argument,)))])
        case "no":
            memory.seats = 0
            memory.search.wants_booking = False
            return exchange.plainly("not_booked")
        case "unbook":
            return await about_bookings(exchange, Act.UNBOOK, Heard())
        case "about":
            return _call_explainer(exchange, exchange.row)
        case _:
            return await tell(exchange, [exchange.move("book")])


async def _asked(exchange: Exchange) -> Step:
    reading = exchange.reading
    memory = exchange.memory
    if is_too_long(reading):
        return replace(exchange.plainly("too_long", most=MOST_WORDS), cannot_answer=True)
    if impossible := reading.of_kind("impossible_date"):
        return exchange.plainly("impossible_date", date=impossible[0].text)
    table, heard = await in_tables_lane(exchange.engine.hear, reading, exchange.context.now, memory)
    exchange.turn_to(table.id)
    _add_interests(exchange, heard)
    if exchange.is_bookable and (act := _act_on_bookings(reading, heard, table.name.id in heard.wishes)):
        # From someone with no bookings, the "I'm away" of "not Saturday, I'm away" only gives a reason.
        is_in_passing = len(reading.acts) > 1 and not heard.is_empty and not await upcoming(exchange)
        if not is_in_passing:
            return await about_bookings(exchange, act, heard)

    gives_a_name = exchange.context.spoke_last and is_only_a_name(heard, reading, memory)
    if gives_a_name and exchange.row is not None and exchange.bookings().needs_the_form:
        return await exchange.bookings().book(exchange.row, memory.seats, name=reading.bare_name)
    pending = memory.in_form
    if (
        pending
        and pending.table == table.id
        and heard.is_empty
        and reading.of_kind("party")
        and not reading.is_question
    ):
        memory.search.focus = pending.row  # the seats are for that row, whichever was looked at since
    turn = await in_tables_lane(TableTurn, table, memory.search, heard, reading, exchange.context.spoke_last)
    row = turn.row_meant
    party = _party_in(reading, heard, memory.search)
    if row is not None and (step := await _about_a_row(exchange, heard, row, party)):
        return step
    if row is None and heard.is_empty and reading.does(Act.CALENDAR) and exchange.engine.is_a_programme:
        return await about_bookings(exchange, Act.CALENDAR, heard)
    if step := instead_of_rows(exchange, heard, row):
        return step
    memory.seats = party or memory.seats
    details = exchange.engine.details(table, heard, reading)
    booking = _booking_moves(exchange, turn, party)
    moves = await in_tables_lane(turn.moves, is_a_booking=exchange.move("book") in booking)
    step = await tell(exchange, [*moves, *details, *booking], heard)
    return naming_the_rest(exchange, heard, bool(party or details), step)


def _act_on_bookings(reading: Reading, heard: Heard, names_a_row: bool) -> Act | None:
    """The act on the visitor's bookings, if there is one. "Cancel my search" and "any events for me?" have none."""
    if names_a_row and reading.does(Act.CANCEL, at_least=LIKELY):
        return Act.WITHDRAW
    if reading.has_cue("afresh"):
        return None
    least = SURE if heard.names_the_table else LIKELY
    act = next((act for act in _ABOUT_BOOKINGS if reading.does(act, at_least=least)), None)
    asks_for_suggestions = act == Act.MINE and reading.has_cue("for_me") and not reading.does(Act.MINE)
    return None if asks_for_suggestions else act


async def _about_a_row(exchange: Exchange, heard: Heard, row: int, party: int) -> Step | None:
    """Changes seats, gives a calendar file, or calls the explainer. The engine has no moves for these."""
    reading = exchange.reading
    bookings = exchange.bookings()
    if not party and brings_one_more(heard, reading, exchange.memory) and (held := await bookings.held(row)):
        return bookings.ask_to_change(row, held + 1)
    may_call_off = reading.acts.keys() == {Act.UNBOOK} and not (heard.asked or party)
    if may_call_off and await bookings.held(row):  # the act is unsure, so the visitor is asked
        return await about_bookings(exchange, Act.WITHDRAW, heard)
    booked = exchange.row
    may_move = wants_it_instead(heard, reading, exchange.memory) and not bookings.needs_the_form
    if may_move and booked is not None and await bookings.held(booked) and not await bookings.held(row):
        return bookings.ask_to_move(booked, row, party)
    asks = reading.is_question or reading.does(Act.DETAIL, at_least=LIKELY)
    only_asks = asks and not reading.does(Act.BOOK, Act.CORRECT, at_least=LIKELY)
    if party and not only_asks and (held := await bookings.held(row)):
        seats = held + party if reading.has_cue("more_seats") else party
        is_sure = _surely_changes(reading, is_fewer=seats < held) and not (heard.strange or reading.is_question)
        if is_sure or seats == held:
            return await bookings.book(row, seats)
        return bookings.ask_to_change(row, seats)
    if reading.does(Act.CALENDAR, at_least=LIKELY) and exchange.engine.is_a_programme:
        return bookings.calendar(row)
    if reading.does(Act.ABOUT, at_least=LIKELY) and exchange.engine.explainer and row == exchange.row:
        return _call_explainer(exchange, row)
    return None


def _surely_changes(reading: Reading, is_fewer: bool) -> bool:
    """From someone who holds two, "book one seat" may as well mean a third, and "I have 3 kids" neither."""
    is_a_change = reading.does(Act.CORRECT, at_least=LIKELY) or reading.has_second_thoughts
    return is_a_change or reading.has_cue("change", "more_seats") or (reading.does(Act.BOOK) and not is_fewer)


def _booking_moves(exchange: Exchange, turn: TableTurn, party: int) -> list[Move]:
    """A seat is taken only on a sure reading of a row that is meant. Anything less gets an offer."""
    reading = exchange.reading
    form = exchange.engine.forms.get(exchange.table.id)
    if reading.does(Act.REFUSE, Act.NOT_NOW, at_least=LIKELY):
        return [exchange.move("nobook")]
    if _goes_to_the_form(exchange, turn, party):
        return [exchange.move("book")]
    picks_for_a_party = party and turn.heard.pointed and not turn.heard.order  # "the first one, for two"
    is_for_a_party = picks_for_a_party and not reading.is_request and reading.acts.keys() <= _PICKING
    is_sure = (reading.does(Act.BOOK) or is_for_a_party) and not turn.heard.strange
    is_plain = is_sure and turn.row_meant is not None
    will_be_confirmed = form and not form.is_a_sign_up and reading.does(Act.BOOK, at_least=LIKELY)
    suits = turn.row_meant is None or turn.suits(turn.row_meant)  # a Monday course is not booked "on Friday"
    return [exchange.move("book")] if exchange.is_bookable and suits and (is_plain or will_be_confirmed) else []


def _goes_to_the_form(exchange: Exchange, turn: TableTurn, party: int) -> bool:
    """Whether the row is to be booked on less than a sure `book`. The form's summary then has it confirmed."""
    reading = exchange.reading
    row = turn.row_meant
    if (row is not None and not turn.suits(row)) or not exchange.bookings().needs_the_form:
        return False
    is_doubtful = reading.is_question or is_negative(reading.text, reading.language) or turn.heard.strange
    if row is not None and reading.does(Act.BOOK, at_least=LIKELY) and not (is_doubtful or turn.heard.asked):
        return True
    if exchange.memory.in_form:
        is_a_change = is_a_change_of_mind(reading) or party > 0 or bool(turn.heard.pointed)
        return is_a_change and not (reading.is_question or turn.heard.asked)
    return exchange.context.spoke_last and takes_up_the_offer(turn.heard, reading, exchange.memory)


def _party_in(reading: Reading, heard: Heard, search: Search) -> int:
    """A bare number counts seats only where the message books or changes them."""
    books = reading.does(Act.BOOK, Act.CORRECT, Act.YES, at_least=LIKELY)
    changes = search.focus_is_booked and (reading.has_second_thoughts or reading.has_cue("more_seats"))
    kinds = ("party", "number") if books or changes else ("party",)
    return _party([value for value in heard.spare if value.kind in kinds])


def _party(values: Sequence[Value]) -> int:
    counts = [value.value for value in values if not (value.unit or value.ruled_out) and value.value >= 1]
    return int(counts[-1]) if counts else 0


def _add_interests(exchange: Exchange, heard: Heard) -> None:
    interests = exchange.context.profile.get("interests")
    if interests and exchange.reading.has_cue("for_me") and not heard.has_values:
        listed = interests if isinstance(interests, list) else str(interests).split(",")
        heard.wishes[WORDS] = Wish(tuple(str(each).strip() for each in listed))


def _call_explainer(exchange: Exchange, row: int) -> Step:
    columns = [exchange.table.name, *exchange.table.with_sense("topic", "description")]
    subject = ". ".join(filter(None, (column.text(row, exchange.context.language) for column in columns)))
    return Step(call=Call(exchange.engine.explainer or "", subject))


async def _explained(exchange: Exchange, explanation: Step) -> Step:
    # Its options would come back to this answerer, which could not serve them.
    relayed = [each.model_copy(update={"options": ()}) for each in explanation.replies]
    shown = await tell(exchange, [exchange.move("pick")])
    return Step(shown.replies if explanation.cannot_answer else [*relayed, *shown.replies])
