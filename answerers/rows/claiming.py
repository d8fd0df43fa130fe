"""A message that a table accounts for goes to it, with no examples written."""

from collections.abc import Sequence

from ...language.acts import OF_A_TABLE, TALK, Act
from ...language.offload import in_tables_lane
from ...language.reading import LIKELY, Reading
from ...language.text import content_words, plain, stem
from ...language.values.aspects import is_asked
from ...locales import say
from ...plugin import Proposal, View
from ...tables.lexicon import PLACES, Lexicon
from ...tables.memory import TableMemory
from ...tables.notes import Heard
from ...tables.search import holds
from ...tables.table import Table
from ...tables.wish import ANY
from ..contract import Context
from .engine import Engine, is_too_long
from .hints import changes_the_booking, changes_the_seats, is_only_a_name, takes_up_the_offer, wants_it_instead
from .misses import is_by_chance

_LIKELY_RIVAL = 1
"""The classifier's scores are in units of its threshold."""
_SURE_RIVAL = 3
"""An answerer that scores this much keeps a message, however well a table accounts for it."""


async def claim(engine: Engine, view: View, reading: Reading, context: Context, memory: TableMemory) -> Proposal | None:
    """A claim that is not sure gives way to sure routing, and to talk."""
    is_surely_talk = reading.talk and reading.does(*TALK) and not reading.left_over
    is_for_another_task = view.waiting and not memory.in_form
    if is_surely_talk or is_for_another_task or reading.by == "llm" or is_too_long(reading):
        return None
    is_a_search = reading.does(Act.SEARCH, at_least=LIKELY)  # only then is it worth the encoder's time
    table, heard = await in_tables_lane(engine.hear, reading, context.now, memory, is_a_search)
    names = engine.lexicons[table.id].spellings[table.name.id]
    # A name of one word may as well be a subject to explain.
    wished = heard.wishes.get(table.name.id, ANY).among
    named = [name for name in wished if name in names and len(content_words(name)) > 1]

    def proposal(is_sure: bool) -> Proposal:
        phrase = "tables.why_named" if named else "tables.why_accounted"
        reason = say(context.language, phrase, name=engine.name, row="".join(named[:1]))
        return Proposal(engine.name, reason, sure=is_sure)

    if view.waiting:  # the form would take "book the other instead" for a change to one of its fields
        return proposal(is_sure=True) if changes_the_booking(engine, heard, reading, memory, bool(named)) else None
    if context.spoke_last and _goes_on_from_the_row(engine, table, heard, reading, memory):
        return proposal(is_sure=True)
    is_its_own = context.spoke_last or heard.has_values or heard.names_the_table
    if not is_its_own and reading.of_kind("position"):
        return None  # "the first one" is in another answerer's list
    if _names_another_answerer(engine.lexicons[table.id], view, reading, engine.name) and not named:
        return None
    if is_by_chance(heard, reading, context.spoke_last):
        return None
    if reading.leans and not (context.spoke_last or heard.names_the_table or named) and heard.is_faint:
        return None  # the "it" of "how big is it?" is another answerer's
    if reading.talk:
        if heard.has_values and not (heard.strange or heard.is_faint):
            return proposal(is_sure=True)
        drops_a_wish = context.spoke_last and reading.has_cue("indifferent")
        return proposal(is_sure=True) if heard.wishes and (heard.names_the_table or drops_a_wish) else None
    if _asks_about_named_rows(heard, reading, named) or _asks_when_it_starts(table, heard, reading):
        return proposal(is_sure=True)
    if context.spoke_last and _is_about_the_rows_on_show(heard, reading, memory):
        return proposal(is_sure=True)
    calls_off = reading.does(Act.UNBOOK, Act.WITHDRAW) and not heard.strange
    if (reading.does(Act.MINE) or calls_off) and await engine.box_office.held(context):
        return proposal(is_sure=True)  # another table would say that there are none
    rival = max((score for name, score in view.scores.items() if name != engine.name), default=0)
    if rival >= _SURE_RIVAL and not (context.spoke_last or named or heard.names_the_table or heard.has_values):
        return None
    if rival < _SURE_RIVAL and (_is_plainly_a_search(table, heard, reading) or _is_only_an_hour(table, heard, reading)):
        return proposal(is_sure=True)
    is_contested = rival >= _LIKELY_RIVAL
    if is_contested and rival < _SURE_RIVAL and _accounts_for_all(heard, reading, memory, context.spoke_last):
        return proposal(is_sure=True)
    if is_contested and not (heard.names_the_table or heard.asked or reading.does(*OF_A_TABLE, at_least=LIKELY)):
        is_a_refinement = context.spoke_last and not reading.is_question and not heard.is_empty
        return proposal(is_sure=False) if is_a_refinement else None
    follows_on = context.spoke_last and _follows_on(heard, reading, memory)
    return proposal(is_sure=False) if named or follows_on or _stands_alone(heard, reading) else None


def _goes_on_from_the_row(engine: Engine, table: Table, heard: Heard, reading: Reading, memory: TableMemory) -> bool:
    """Such messages are about the row in hand, though by their words alone they might be for anyone."""
    introduces = takes_up_the_offer(heard, reading, memory) or is_only_a_name(heard, reading, memory)
    books = introduces and table.id in engine.forms
    moves = wants_it_instead(heard, reading, memory) and not heard.strange
    changes = moves or changes_the_seats(heard, reading, memory)
    return books or changes or _asks_whether_the_row_has_it(table, heard, reading, memory)


def _names_another_answerer(lexicon: Lexicon, view: View, reading: Reading, own_name: str) -> bool:
    """The "courses" of "any courses under 50?" are the answerer of that name, though events have prices too."""
    others = {stem(plain(name)) for name, score in view.scores.items() if name != own_name and score >= _LIKELY_RIVAL}
    said = (word for word in content_words(reading.text, reading.language) if stem(word) in others)
    return any(not (lexicon.is_its_noun(word) or lexicon.having(word) or lexicon.labelled(word)) for word in said)


def _asks_when_it_starts(table: Table, heard: Heard, reading: Reading) -> bool:
    """One word of a name is enough in "what time is the jazz?", which is not for the opening hours."""
    wish = heard.wishes.get(table.name.id)
    asks_for_hours = is_asked("hours", reading.aspects)
    if not (table.day and wish and wish.among and reading.has_cue("when_it_is")) or heard.strange or asks_for_hours:
        return False
    return table.name.holds(wish).sum() == 1


def _asks_about_named_rows(heard: Heard, reading: Reading, named: Sequence[str]) -> bool:
    """Whether the whole message compares rows, or asks for the price of one that it names by several words."""
    compares = len(named) > 1 and reading.has_cue("compare")
    asks_the_price = is_asked("price", reading.aspects)
    return not heard.strange and (compares or (heard.names_a_row and asks_the_price and bool(heard.asked)))


def _is_about_the_rows_on_show(heard: Heard, reading: Reading, memory: TableMemory) -> bool:
    """Such messages would suit any table, as "book the cheaper one" and "how many seats are left?" do."""
    if memory.search.focus and heard.asked and reading.has_cue("about_it") and not heard.strange:
        return True  # "what time does it start?" is not for the opening hours
    if memory.search.listed and heard.pointed and reading.has_cue("compare"):
        return True
    picks_one = memory.search.listed and (heard.order or heard.pointed) and reading.does(Act.BOOK, at_least=LIKELY)
    asks_of_seats = memory.search.focus and any(each.value == "seats" for each in reading.aspects)
    gives_a_bound = memory.search.wants and reading.continues and heard.has_amounts  # "and up to 70?"
    return bool(picks_one or asks_of_seats or gives_a_bound) and not heard.strange


def _is_plainly_a_search(table: Table, heard: Heard, reading: Reading) -> bool:
    """Whether the whole message is a search by a category, or by several words.

    "Is there a pool?" may be for a page, so no place counts.
    """
    wanted = {table.columns[key]: wish.among for key, wish in heard.wishes.items() if key in table.columns}
    telling = [
        column.kind == "category" or len(content_words(values[0])) > 1
        for column, values in wanted.items()
        if values and column.sense not in PLACES
    ]
    is_whole = not (heard.strange or heard.is_faint or heard.lacking or heard.spare)
    has_only_values = reading.is_request and not (reading.wording or reading.does(*Act, at_least=LIKELY))
    return any(telling) and is_whole and (has_only_values or reading.does(Act.SEARCH, Act.RECOMMEND, at_least=LIKELY))


def _is_only_an_hour(table: Table, heard: Heard, reading: Reading) -> bool:
    """The question "anything after 8pm?" is for the rows, though it is much like a page on the opening hours."""
    has_an_hour = table.hour is not None and table.hour.id in heard.wishes
    asks_for_rows = reading.is_request and reading.has_cue("what", "others")
    says_more = reading.left_over or heard.lacking or is_asked("hours", reading.aspects)
    return has_an_hour and asks_for_rows and not says_more


def _asks_whether_the_row_has_it(table: Table, heard: Heard, reading: Reading, memory: TableMemory) -> bool:
    """Whether the row in hand has all the words of a question such as "does it come with a towel?"."""
    row = table.row_of.get(memory.search.focus)
    if row is None or heard.strange or not (heard.has_values and reading.has_cue("about_it")):
        return False
    return all(holds(table, column, wish)[row] for column, wish in heard.wishes.items())


def _accounts_for_all(heard: Heard, reading: Reading, memory: TableMemory, follows_on: bool) -> bool:
    """Whether the table accounts for the whole message. One value is not enough: another's question may have it."""
    is_ranked = heard.order is not None and (heard.wants_the_best or follows_on)
    parts = len(heard.wishes) + len(heard.asked) + [is_ranked, heard.names_the_table].count(True)
    refines_a_list = bool(memory.search.listed) and not reading.is_question
    goes_on = follows_on and (is_ranked or refines_a_list)
    is_whole = not (heard.strange or heard.is_faint or reading.does(Act.BOOK, at_least=LIKELY))
    return is_whole and heard.is_telling and (parts > 1 or goes_on)


def _stands_alone(heard: Heard, reading: Reading) -> bool:
    is_a_search = reading.does(Act.SEARCH, Act.RECOMMEND, at_least=LIKELY)
    if heard.names_the_table:
        return heard.has_values or is_a_search or not heard.strange
    if heard.strays_in_passing and heard.wishes and is_a_search:
        return True
    if heard.strange:
        wishes = len(heard.wishes) + 1 if heard.order else len(heard.wishes)
        has_several_wishes = wishes > 1 and heard.is_telling
        has_a_long_value = any(" " in value for wish in heard.wishes.values() for value in wish.among)
        return has_several_wishes or has_a_long_value or (heard.has_values and is_a_search)
    return heard.is_telling or (not heard.is_empty and reading.does(*OF_A_TABLE, at_least=LIKELY))


def _follows_on(heard: Heard, reading: Reading, memory: TableMemory) -> bool:
    if heard.has_values or (heard.unknown and not reading.is_question):
        return True
    if memory.search.focus and reading.has_cue("about_it") and reading.is_request:
        return True
    changes_seats = bool(heard.spare and memory.search.focus)
    asks = heard.lacking or changes_seats or reading.has_cue("compare", "afresh", "count", "others")
    return not heard.strange and (not heard.is_empty or bool(asks))
