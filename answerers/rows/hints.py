"""Messages that start or change a booking without a word for booking. Each is confirmed before a seat is taken."""

from ...language.acts import ASSENT, Act
from ...language.reading import LIKELY, Reading
from ...tables.memory import TableMemory
from ...tables.notes import Heard, introduction_in
from .engine import Engine


def takes_up_the_offer(heard: Heard, reading: Reading, memory: TableMemory) -> bool:
    """Whoever is shown a row, and replies with their name or e-mail, wants to book it."""
    only_introduces = heard.is_empty and not (heard.strange or reading.is_question)
    agrees = reading.acts.keys() <= ASSENT | {Act.GIVE, Act.BOOK, Act.GREET, Act.THANK, Act.TEACH}
    return _is_on_offer(memory) and only_introduces and agrees and bool(introduction_in(reading))


def is_only_a_name(heard: Heard, reading: Reading, memory: TableMemory) -> bool:
    """Whether the reply to a row on offer is a name that means nothing to the table, as "Ana Lima" is."""
    return _is_on_offer(memory) and bool(reading.bare_name) and heard.is_empty and not reading.is_request


def _is_on_offer(memory: TableMemory) -> bool:
    return bool(memory.search.focus) and not (memory.search.focus_is_booked or memory.in_form)


def brings_one_more(heard: Heard, reading: Reading, memory: TableMemory) -> bool:
    """Just after a booking, "my sister is coming too" asks for one more seat."""
    return memory.search.focus_is_booked and heard.is_empty and reading.has_cue("one_more")


def wants_it_instead(heard: Heard, reading: Reading, memory: TableMemory) -> bool:
    """Just after a booking, "Owl walk instead" asks to move it, and not for a second one."""
    names_another = heard.wishes or heard.pointed
    asks = reading.is_question or heard.asked
    return memory.search.focus_is_booked and reading.has_cue("instead") and bool(names_another) and not asks


def changes_the_seats(heard: Heard, reading: Reading, memory: TableMemory) -> bool:
    """Just after a booking, "there will be three of us" is about its seats, whatever reason comes with it."""
    gives_a_party = memory.search.focus_is_booked and heard.is_empty and bool(reading.of_kind("party"))
    return (gives_a_party and not reading.is_question) or brings_one_more(heard, reading, memory)


def changes_the_booking(engine: Engine, heard: Heard, reading: Reading, memory: TableMemory, names_a_row: bool) -> bool:
    """Whether a visitor who is filling in the form wants another row, or other seats than the form knows of."""
    if names_a_row and is_a_change_of_mind(reading):
        return True
    if heard.pointed and reading.of_kind("position") and not memory.search.focus:
        return True  # a list was shown in the middle of the form
    form = engine.forms.get(memory.in_form.table) if memory.in_form else None
    if form is None or reading.is_question or heard.strange:
        return False
    if introduction_in(reading) or any(value.owner == form.name for value in reading.values):
        return False
    if reading.of_kind("party") and form.is_a_sign_up and not form.takes("number"):
        return True
    is_for_a_field = reading.of_kind("name") or form.takes("text")
    has_a_day = heard.wishes and form.is_a_sign_up and not form.takes("date", "date_of_birth", "time")
    wants_another = (heard.has_values and not is_for_a_field) or has_a_day
    return bool(wants_another) and is_a_change_of_mind(reading)


def is_a_change_of_mind(reading: Reading) -> bool:
    is_a_denial = reading.does(Act.NO, at_least=LIKELY) and not reading.is_question
    return reading.does(Act.BOOK, Act.CORRECT, at_least=LIKELY) or reading.has_second_thoughts or is_a_denial
