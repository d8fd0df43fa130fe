"""Rules for a message that replies to what the assistant asked or offered."""

from dataclasses import dataclass

from ....answerers.contract import Answer, Message, Option, Pick
from ....language import cues
from ....language.act_examples import recall
from ....language.acts import OF_A_TABLE, TALK, Act
from ....language.options import BY_LABEL
from ....language.reading import LIKELY, SURE, Reading
from ....language.schema import Schema, value_kinds
from ...bot.bot import Member
from ...memory import Memory, Offered, Task
from ..hearing import options_on_show
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice, InformationState, Invocation

_ABOUT_SOMETHING_ELSE = (Act.ERASE, Act.PERSON, Act.CANCEL, Act.MISHEARD, Act.REPEAT, Act.WHY)
_COMMON_KINDS = ("number", "party", "amount", "date", "impossible_date", "time", "name", "cell")
"""Many messages have a value of these kinds without being a reply. Few have an e-mail address, for example."""
_TELLING_KINDS = ("party", "name")
"""Of the common kinds, these point to a reply even inside a longer request."""


@dataclass(frozen=True)
class Picked:
    option: Option
    by_label: bool


def picked(reading: Reading, memory: Memory, among: str) -> Picked | None:
    """The one option of this list that the message picks."""
    options = options_on_show(memory)[among]
    picks = [pick for pick in reading.of_kind("option") if pick.slot == among and pick.confidence >= SURE]
    if len(picks) == 1:
        return Picked(options[picks[0].value], picks[0].confidence == BY_LABEL)
    answer = _yes_or_no(reading, is_an_offer=among != "question")
    if not answer:
        return None
    meant = (option for option in options if answer in (option.value, recall(option.label)))
    return next((Picked(option, False) for option in meant), None)


def _yes_or_no(reading: Reading, is_an_offer: bool) -> str | None:
    """The message's yes or no, if that is all that it says. "No, the name is wrong" is more than a no."""
    says_more = reading.of_kind("slot") or any(value.kind != "party" for value in reading.given)
    if says_more or not TALK.union({Act.BOOK, Act.GIVE}).issuperset(reading.acts):
        return None
    return _yes_or_no_to_an_offer(reading) if is_an_offer else _yes_or_no_to_a_question(reading)


def _yes_or_no_to_an_offer(reading: Reading) -> str | None:
    if reading.does(Act.BOOK) and not reading.left_over:
        return "yes"
    # After an offer, "great, thanks" is more likely the end of the talk than a yes.
    is_closing = Act.LEAVE in reading.acts or (Act.THANK in reading.acts and not reading.does(Act.YES))
    only_takes_note = reading.talk == Act.APPROVE and cues.has("taking_note", reading.text, reading.language)
    is_unclear = reading.left_over and not reading.does(Act.YES, Act.NO)
    if is_closing or only_takes_note or is_unclear or reading.talk in _ABOUT_SOMETHING_ELSE:
        return None
    return reading.yes_or_no


def _yes_or_no_to_a_question(reading: Reading) -> str | None:
    if reading.given or reading.talk in (Act.NOT_NOW, Act.REFUSE):
        return None
    if reading.talk == Act.MISHEARD:
        return "no"
    return None if reading.talk in _ABOUT_SOMETHING_ELSE else reading.yes_or_no


def agrees_to(state: InformationState, about: str) -> bool | None:
    """The reply to an offer that a rule of the assistant's own made, if the message is one."""
    offered = state.memory.offered
    if not offered or offered.about != about:
        return None
    found = picked(state.reading, state.memory, "offer")
    if found is None or (state.reading.does(Act.BOOK) and not found.by_label):  # "book it" agrees only to a seat
        return None
    return found.option.value == "yes"


def is_a_reply(reading: Reading, memory: Memory) -> bool:
    """Whether the message plainly picks an option or gives the open question's value, and so is taken as typed."""
    if any(picked(reading, memory, among) for among in options_on_show(memory)):
        return True
    if not memory.tasks:
        return False
    fit = _fit(reading, memory.tasks[-1], Schema())
    return fit is not None and fit >= Preference.LOOSE_FIT


def offer_preference(state: InformationState, found: Picked) -> Preference:
    """While a question is open, a "2" is more likely meant for that. A plain yes is for the offer."""
    is_plain = found.by_label or state.reading.talk == Act.YES
    return Preference.LOOSE_PICK if state.memory.has_a_live_question and not is_plain else Preference.PICKED_OPTION


class PickedAnswer(Rule[Option]):
    name = "picked_answer"
    watches = ("ranking",)

    def precondition(self, state: InformationState) -> bool:
        return bool(state.memory.tasks)

    async def side_condition(self, turn: Turn) -> Option | None:
        state = turn.state
        task = turn.state.memory.tasks[-1]
        found = picked(state.reading, state.memory, "question")
        if found is None:
            return None
        if found.by_label:
            return found.option if found.option.value else None
        # With a typed value expected, "1" is that value.
        is_typed = task.question.expects and state.reading.pick("question")
        return None if task.paused or is_typed else found.option

    def effect(self, turn: Turn, found: Option) -> Proposal:
        path = turn.state.memory.tasks[-1].path
        if found.value is None:
            return Proposal({"request": found.label}, Preference.PICKED_ANSWER)
        pick = Pick(found.label, turn.state.reading, found.value, answers=True)
        choice = Choice("answer", Invocation(path, pick))
        reason = turn.say("why.open_question", name=path[-1])
        return Proposal({"choice": choice, "corrected": found.label}, Preference.PICKED_ANSWER, reason)


class PickedOption(Rule[tuple[Offered, Picked, Reading]]):
    """Finds the offer, the option that was picked from it, and the reading that the answerer is to be given."""

    name = "picked_option"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> tuple[Offered, Picked, Reading] | None:
        reading = turn.state.reading
        memory = turn.state.memory
        found = _picked_from_the_offers(reading, memory)
        if not (found and memory.offered):
            return None
        if found.by_label and found.option.value is None:
            return None  # a suggestion's own words are routed like any message
        offered = next(each for each in (memory.offered, *memory.offered.earlier) if found.option in each.options)
        if offered.answerer and not found.by_label and _says_what_to_do(reading, turn.bot.members[offered.answerer]):
            return None
        if offered.answerer or found.option.value is None:
            return offered, found, reading
        if found.option.value not in turn.bot.members:
            return None
        return offered, found, await turn.read_alone(offered.about or found.option.label)

    def effect(self, turn: Turn, found: tuple[Offered, Picked, Reading]) -> Proposal:
        offered, pick, reading = found
        option = pick.option
        preference = offer_preference(turn.state, pick)
        if option.value is None:
            return Proposal({"request": option.label}, preference)
        if offered.answerer:
            invocation = Invocation((offered.answerer,), Pick(option.label, reading, option.value))
        else:
            invocation = Invocation((option.value,), Message(reading.text, reading))
        reason = turn.say("why.picked", label=option.label, name=invocation.path[0])
        return Proposal({"choice": Choice("answer", invocation), "corrected": option.label}, preference, reason)


def _picked_from_the_offers(reading: Reading, memory: Memory) -> Picked | None:
    """An option of an earlier reply counts only by its label, and only if the last reply has no such label."""
    last = picked(reading, memory, "offer")
    if last and last.by_label:
        return last
    earlier = picked(reading, memory, "earlier")
    return earlier if earlier and earlier.by_label else last


def _says_what_to_do(reading: Reading, member: Member) -> bool:
    """To an answerer that takes those acts, "book the second one" and "is the last one free?" are more than a pick."""
    acts = member.offer.schema.acts & OF_A_TABLE
    is_more = reading.is_question or reading.does(*(acts - {Act.SEARCH, Act.MORE}), at_least=LIKELY)
    return bool(acts) and is_more and reading.pick("offer") is not None


class OpenQuestion(Rule[Preference]):
    name = "open_question"
    watches = ("ranking",)

    def precondition(self, state: InformationState) -> bool:
        return bool(state.memory.tasks)

    async def side_condition(self, turn: Turn) -> Preference | None:
        reading = turn.state.reading
        memory = turn.state.memory
        offered = [picked(reading, memory, among) for among in ("offer", "earlier")]
        # A bare "no" after an interruption that offered something is meant for that offer.
        if any(each and (each.by_label or reading.talk) for each in offered):
            return None
        task = memory.tasks[-1]
        return _fit(reading, task, turn.bot.members[task.question.asker].offer.schema)

    def effect(self, turn: Turn, found: Preference) -> Proposal:
        path = turn.state.memory.tasks[-1].path
        reading = turn.state.reading
        choice = Choice("answer", Invocation(path, Answer(reading.text, reading)))
        return Proposal({"choice": choice}, found, turn.say("why.open_question", name=path[-1]))


def _fit(reading: Reading, task: Task, schema: Schema) -> Preference | None:
    """How strongly a message claims to be the reply to a task's question."""
    question = task.question
    if reading.lesson and (reading.lesson.kind in ("recall", "forget_all") or question.casual):
        return None
    if reading.by == "llm" and not reading.talk:
        return Preference.LOOSE_FIT if reading.answerer == question.asker else None
    is_a_stray_word = reading.talk in (Act.GREET, Act.ASIDE) and not reading.is_surely_talk
    may_be_its_text = "text" in question.expects and (reading.left_over or reading.may_cancel)
    if reading.talk and not is_a_stray_word and not may_be_its_text:
        is_skip_button = reading.pick("question") is not None
        if reading.talk not in schema.answers or (task.paused and not is_skip_button):
            return None
        return Preference.OPEN_QUESTION if reading.is_surely_talk else Preference.WEAK_FIT
    fit = _fit_of_values(reading, task, schema)
    if not task.paused or (fit == Preference.OPEN_QUESTION and "number" not in question.expects):
        return fit
    # The question is some turns back, so only what is plainly its value still counts.
    return Preference.WEAK_FIT if fit and fit >= Preference.LOOSE_FIT and reading.given else None


def _fit_of_values(reading: Reading, task: Task, schema: Schema) -> Preference | None:
    question = task.question
    asks_for_a_table = reading.does(Act.SEARCH, Act.DETAIL) and reading.is_request
    only_gives = reading.acts == {Act.GIVE: 1}
    own = [value for value in reading.given if value.owner == question.asker]
    expected = [value for value in reading.given if value.kind in value_kinds(question.expects)]
    if reading.secrets or any(value.kind not in _COMMON_KINDS for value in expected):
        is_quoted = reading.is_question and (reading.left_over or Act.WHY in reading.acts)
        return None if is_quoted else Preference.OPEN_QUESTION
    corrects = reading.does(Act.CORRECT, at_least=LIKELY) or (reading.has_second_thoughts and reading.given)
    is_an_aside = reading.is_question or (reading.is_request and reading.does(Act.DETAIL, at_least=LIKELY))
    if Act.CORRECT in schema.answers and corrects and not (is_an_aside or asks_for_a_table):
        return Preference.LOOSE_FIT
    if sure := [value for value in expected if value.confidence >= SURE]:
        if only_gives and "name" not in question.expects:
            return Preference.OPEN_QUESTION
        if asks_for_a_table:
            may_be_the_value = not reading.left_over or sure[0].kind in _TELLING_KINDS
            return Preference.WEAK_FIT if may_be_the_value else None
        is_telling = any(value.kind in _TELLING_KINDS for value in sure)
        asks_for_more = reading.is_request and reading.left_over
        return Preference.LOOSE_FIT if is_telling or not asks_for_more else None
    if "text" in question.expects:
        # "I need a ramp" may be the value, and "is there a ramp?" is not.
        if reading.is_question:
            return None
        return Preference.WEAK_FIT if reading.is_request else Preference.LOOSE_FIT
    is_about_the_task = own or reading.of_kind("slot")
    if reading.is_request and (reading.is_question or reading.left_over or asks_for_a_table or not is_about_the_task):
        return None
    pick = reading.pick("question")
    is_a_sure_pick = pick and pick.confidence >= SURE
    is_picking = not question.expects and (is_a_sure_pick or reading.yes_or_no)
    is_a_bare_value = only_gives and not (reading.is_request or reading.of_kind("cell"))
    return Preference.LOOSE_FIT if own or is_picking or is_a_bare_value else Preference.WEAK_FIT
