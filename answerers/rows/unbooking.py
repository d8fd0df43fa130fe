"""Works out which of a visitor's bookings they want to see or give up."""

from collections.abc import Sequence

from ...language.acts import TALK, Act
from ...language.reading import Reading
from ...tables.notes import Heard
from ...tables.search import holds
from ...tables.table import Table
from ...tables.wish import Wish
from ..contract import Pick, Step
from .exchange import Exchange
from .seats import Booking


async def upcoming(exchange: Exchange) -> list[Booking]:
    return [booking for booking in await exchange.bookings().seats.everywhere() if not booking.is_over]


async def about_bookings(exchange: Exchange, act: Act, heard: Heard) -> Step:
    """A seat is given up at once only on a sure reading that leaves no doubt which. Otherwise it asks."""
    bookings = exchange.bookings()
    mine = await upcoming(exchange)
    if not mine:
        return exchange.plainly("no_bookings")
    if act == Act.CALENDAR and len(mine) == 1 and mine[0].row is not None:
        return bookings.calendar(mine[0].row)
    if act in (Act.MINE, Act.CALENDAR):
        return bookings.listed(exchange.say("mine"), mine)
    if exchange.reading.has_cue("every") and heard.is_empty:
        return bookings.ask_to_unbook(mine)
    meant = _meant(exchange, mine, heard)
    if not meant and _names_no_booking(exchange.table, heard):
        return bookings.ask_to_unbook(mine) if len(mine) == 1 else bookings.listed(exchange.say("which_of_mine"), mine)
    if exchange.reading.has_cue("the_other") and len(meant) == 1 and len(mine) > 1:
        meant = [booking for booking in mine if booking not in meant]
    if len(meant) != 1:
        return bookings.listed(exchange.say("which_of_mine" if meant else "not_among_mine"), meant or mine)
    [booking] = meant
    counts = [int(each.value) for each in heard.spare if each.kind in ("number", "party") and not each.unit]
    if counts and booking.row is not None and 0 < counts[0] < booking.seats:  # "cancel one seat"
        return bookings.ask_to_change(booking.row, booking.seats - counts[0])
    is_plain_which = heard.pointed or heard.wishes or exchange.row in (None, booking.row)
    is_sure = isinstance(exchange.given, Pick) or _only_unbooks(exchange.reading, heard)
    return await bookings.unbook(meant) if is_sure and is_plain_which else bookings.ask_to_unbook(meant)


def _names_no_booking(table: Table, heard: Heard) -> bool:
    """The "work" of "I can't come, I have to work" names no booking, though some row's description has it."""
    if heard.pointed or not heard.wishes or table.name.id in heard.wishes:
        return False
    texts = {column.id for column in table.columns.values() if column.kind == "text" or column.sense == "description"}
    return heard.is_faint or texts.issuperset(heard.wishes)


def _only_unbooks(reading: Reading, heard: Heard) -> bool:
    """A message that says more may name the booking that is to stay."""
    has_other_clauses = not reading.acts.keys() <= TALK | {Act.UNBOOK, Act.WITHDRAW}
    sets_one_apart = reading.has_cue("the_other") or any(wish != wish.affirmed() for wish in heard.wishes.values())
    return reading.does(Act.UNBOOK) and not (heard.strange or heard.spare or has_other_clauses or sets_one_apart)


async def unbook_picked(exchange: Exchange, keys: Sequence[str], is_sure: bool) -> Step:
    bookings = exchange.bookings()
    chosen = [booking for booking in await upcoming(exchange) if booking.key in keys]
    return await bookings.unbook(chosen) if is_sure or not chosen else bookings.ask_to_unbook(chosen)


def _meant(exchange: Exchange, mine: Sequence[Booking], heard: Heard) -> list[Booking]:
    table = exchange.table
    row = exchange.row
    wishes = {table.name.id: Wish(tuple(heard.pointed))} if heard.pointed else heard.wishes
    if wishes:
        # In "I can't come on Monday", what is ruled out is the booking that is meant.
        cannot_come = Act.WITHDRAW in exchange.reading.acts
        masks = [holds(table, column, wish.affirmed() if cannot_come else wish) for column, wish in wishes.items()]
        return [booking for booking in mine if booking.row is not None and all(mask[booking.row] for mask in masks)]
    if row is None:
        return [*mine]
    in_hand = [booking for booking in mine if booking.row == row]
    return in_hand if in_hand or exchange.reading.has_cue("about_it") else [*mine]
