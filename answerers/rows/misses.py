"""Says what of a message was not understood. No rows are listed as if they met such a wish."""

from dataclasses import replace

from ...language.acts import OF_A_TABLE, Act
from ...language.reading import LIKELY, Reading
from ...language.values.aspects import is_asked
from ...language.values.value import Period
from ...tables.memory import ProposedAction
from ...tables.notes import Heard, introduction_in
from ..contract import Reply, Step
from .exchange import Exchange
from .wording import joined

_MOST_NAMED = 3
_FEW_STRANGE = 2


def instead_of_rows(exchange: Exchange, heard: Heard, row: int | None) -> Step | None:
    """The reply to a message that was not understood well enough to search. None if it was."""
    reading = exchange.reading
    wording = exchange.wording()
    if is_by_chance(heard, reading, exchange.context.spoke_last) and not _wishes_by_a_name(exchange, heard):
        return _not_understood(exchange)
    if row is None and heard.is_empty and introduction_in(reading) and not reading.is_request:
        if exchange.is_bookable and exchange.memory.search.listed:
            return exchange.plainly("which")
        return _not_understood(exchange)
    if row is not None and _asks_of_something_else(heard, reading):
        return _not_understood(exchange)
    if row is None and _is_about_other_news(exchange, heard):
        return _not_understood(exchange)
    may_be_about_the_row = reading.has_cue("about_it") or heard.lacking or not heard.is_empty or not heard.strange
    if row is not None and may_be_about_the_row:
        return None
    if heard.doubt:
        words, found = heard.doubt
        _keep_the_rest(exchange, heard)
        exchange.memory.proposed = ProposedAction("wish", [found.column, found.value])
        text = wording.say("did_you_mean", words=words, value=found.value)
        return Step([Reply(text=text, options=(wording.option("yes", "yes"), wording.option("no", "no")))])
    is_a_search = reading.does(Act.SEARCH, at_least=LIKELY) or exchange.context.spoke_last
    is_on_its_subject = heard.names_the_table or heard.is_telling or (heard.unknown and is_a_search)
    wants_rows = reading.does(Act.SEARCH, Act.RECOMMEND, Act.BOOK, at_least=LIKELY) and bool(heard.wishes)
    if heard.strange and not is_on_its_subject and not (heard.wishes and heard.strays_in_passing):
        if wants_rows:  # "is there parking on Sunday?" may yet be for a page, but no other answerer can book
            is_a_booking = reading.does(Act.BOOK, at_least=LIKELY) and not reading.is_question
            return replace(_not_covered(exchange, heard), cannot_answer=not is_a_booking)
        return _not_understood(exchange)
    if heard.unknown or (heard.unused and heard.is_empty):
        return _not_covered(exchange, heard)
    return None


def _wishes_by_a_name(exchange: Exchange, heard: Heard) -> bool:
    """Once routing has chosen the table, one strange word does not undo "I want to learn to play the guitar"."""
    reading = exchange.reading
    is_a_wish = reading.is_request and not reading.is_question
    asks_its_price = is_asked("price", reading.aspects)
    has_a_name = exchange.table.name.id in heard.wishes
    return (is_a_wish or asks_its_price) and has_a_name and len(" ".join(heard.strange).split()) == 1


def _not_understood(exchange: Exchange) -> Step:
    return replace(exchange.plainly("not_understood"), cannot_answer=True)


def _not_covered(exchange: Exchange, heard: Heard) -> Step:
    wording = exchange.wording()
    _keep_the_rest(exchange, heard)
    text = wording.say("not_covered", words=wording.criteria.quoted(heard.strange[:_MOST_NAMED]))
    return Step([Reply(text=text, options=(wording.option("show_the_rest", "all"),))])


def _asks_of_something_else(heard: Heard, reading: Reading) -> bool:
    """The "who" of "who built the bridge?" does not ask for the teacher of the row in hand."""
    points_at_the_row = reading.leans or reading.has_cue("about_it") or heard.names_the_table or heard.is_telling
    return reading.does(Act.ASK) and bool(heard.asked and heard.strange) and not points_at_the_row


def _is_about_other_news(exchange: Exchange, heard: Heard) -> bool:
    """Whether all that the table has of a message is a day gone by, as of "how did Leeds do last night?"."""
    today = exchange.context.now.date()
    days = (each.value for each in exchange.reading.of_kind("date"))
    is_gone = any(isinstance(day, Period) and day.last < today for day in days)
    is_on_its_subject = heard.names_the_table or heard.has_values or exchange.reading.is_about_the_past
    return is_gone and bool(heard.strange) and not is_on_its_subject


def is_by_chance(heard: Heard, reading: Reading, follows_on: bool) -> bool:
    """A message on another subject may share a word with some row."""
    is_another_question = reading.does(Act.ASK) and reading.is_request and not reading.leans
    is_for_a_table = (follows_on and not is_another_question) or reading.does(*OF_A_TABLE, at_least=LIKELY)
    is_about_a_row = follows_on or heard.names_the_table or reading.does(Act.DETAIL, at_least=LIKELY)
    if heard.is_faint and heard.lacking and not is_about_a_row:
        return True  # the row of a chance word would not answer it anyway
    strange = len(" ".join(heard.strange).split())
    tolerated = _FEW_STRANGE if is_for_a_table else 0
    is_in_passing = is_for_a_table and heard.strays_in_passing
    return heard.is_faint and not (heard.names_the_table or is_in_passing) and strange > tolerated


def naming_the_rest(exchange: Exchange, heard: Heard, is_spare_used: bool, step: Step) -> Step:
    """Puts a remark on the words that the search did not use before the step's first reply."""
    spare = [] if is_spare_used else [value.text for value in heard.spare]
    strange = [*heard.strange, *spare][:_MOST_NAMED]
    if not strange or not step.replies:
        return step
    words = exchange.wording().criteria.quoted(strange)
    has_a_row = exchange.row is not None
    remark = Reply(text=exchange.say("nothing_on" if has_a_row else "left_out", words=words))
    first, *rest = step.replies
    # Another answerer may know what a row's cells do not say.
    is_unanswered = has_a_row and exchange.reading.is_question and heard.is_empty
    return replace(step, replies=[joined([remark, first]), *rest], cannot_answer=is_unanswered)


def _keep_the_rest(exchange: Exchange, heard: Heard) -> None:
    search = exchange.memory.search
    if search.focus:
        search.wants.pop(exchange.table.name.id, None)
    search.focus = ""
    search.order = heard.order or search.order
    for column, wish in heard.wishes.items():
        search.wish(exchange.table, column, wish)
