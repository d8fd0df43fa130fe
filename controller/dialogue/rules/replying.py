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

_COMMON_KINDS = ("number", "party", "amount", "date", "impossible_date", "time", "name", "cell")
"""Many a message has one of these without being a reply. An e-mail address is another matter."""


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
    meant = (option for option in options if answer and answer in (option.value, recall(option.label)))
    return next((Picked(option, False) for option in meant), None)


def _yes_or_no(reading: Reading, is_an_offer: bool) -> str | None:
    """Only if that is all that it says: "no, the name is wrong" is more than a no."""
    says_more = reading.of_kind("slot") or any(value.kind != "party" for value in reading.given)
    if says_more or not TALK.union({Act.BOOK, Act.GIVE}).issuperset(reading.acts):
        return None
    if is_an_offer and reading.does(Act.BOOK) and not reading.left_over:
        return "yes"
    # After an offer, "great, thanks" is more likely the end of the talk than a yes.
    is_closing = Act.LEAVE in reading.acts or (Act.THANK in reading.acts and not reading.does(Act.YES))
    only_takes_note = reading.talk == Act.APPROVE and cues.has("taking_note", reading.text, reading.language)
    if is_an_offer and (is_closing or only_takes_note or (reading.left_over and not reading.does(Act.YES, Act.NO))):
        return None
    if not is_an_offer and (reading.given or reading.talk in (Act.NOT_NOW, Act.REFUSE)):
        return None
    if not is_an_offer and reading.talk == Act.MISHEARD:
        return "no"
    is_about_something_else = reading.talk in (Act.ERASE, Act.PERSON, Act.CANCEL, Act.MISHEARD, Act.REPEAT, Act.WHY)
    return None if is_about_something_else else reading.yes_or_no


def agrees_to(state: InformationState, about: str) -> bool | None:
    """The reply to an offer that a rule of the assistant's own made, if the message is one."""
    offered = state.memory.offered
    found = picked(state.reading, state.memory, "offer") if offered and offered.about == about else None
    if found is None or (state.reading.does(Act.BOOK) and not found.by_label):  # that agrees only to a seat
        return None
    return found.option.value == "yes"


def is_a_reply(reading: Reading, memory: Memory) -> bool:
    """Whether it plainly picks an option or gives the open question's value, and so is to be taken as typed."""
    if any(picked(reading, memory, among) for among in options_on_show(memory)):
        return True
    return bool(memory.tasks) and (_fit(reading, memory.tasks[-1], Schema()) or 0) >= Preference.LOOSE_FIT


def offer_preference(state: InformationState, found: Picked) -> Preference:
    """While a question is open, a "2" is more likely meant for that."""
    has_live_question = any(not task.paused for task in state.memory.tasks[-1:])
    return Preference.LOOSE_PICK if has_live_question and not found.by_label else Preference.PICKED_OPTION


class PickedAnswer(Rule[Option]):
    name = "picked_answer"
    watches = ("ranking",)

    def precondition(self, state: InformationState) -> bool:
        return bool(state.memory.tasks)

    async def side_condition(self, turn: Turn) -> Option | None:
        state, task = turn.state, turn.state.memory.tasks[-1]
        found = picked(state.reading, state.memory, "question")
        if found is None or found.by_label:
            return found.option if found and found.option.value else None
        # With a typed value expected, "1" is that value.
        is_typed = task.question.expects and state.reading.pick("question")
        return None if task.paused or is_typed else found.option

    def effect(self, turn: Turn, found: Option) -> Proposal:
        path = turn.state.memory.tasks[-1].path
        if found.value is None:
            return Proposal({"request": found.label}, Preference.PICKED_ANSWER)
        choice = Choice("answer", Invocation(path, Pick(found.label, turn.state.reading, found.value, answers=True)))
        reason = turn.say("why.open_question", name=path[-1])
        return Proposal({"choice": choice, "corrected": found.label}, Preference.PICKED_ANSWER, reason)


class PickedOption(Rule[tuple[Offered, Picked, Reading]]):
    """It also finds the reading of what the answerer is to be given."""

    name = "picked_option"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> tuple[Offered, Picked, Reading] | None:
        reading, memory = turn.state.reading, turn.state.memory
        last, earlier = (picked(reading, memory, among) for among in ("offer", "earlier"))
        found = earlier if earlier and earlier.by_label and not (last and last.by_label) else last
        if not (found and memory.offered) or (found.by_label and found.option.value is None):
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
        option, preference = pick.option, offer_preference(turn.state, pick)
        if option.value is None:
            return Proposal({"request": option.label}, preference)
        if offered.answerer:
            invocation = Invocation((offered.answerer,), Pick(option.label, reading, option.value))
        else:
            invocation = Invocation((option.value,), Message(reading.text, reading))
        reason = turn.say("why.picked", label=option.label, name=invocation.path[0])
        return Proposal({"choice": Choice("answer", invocation), "corrected": option.label}, preference, reason)


def _says_what_to_do(reading: Reading, member: Member) -> bool:
    """ "Book the second one" and "is the last one free?" are more than a pick, to an answerer that takes them."""
    acts = member.offer.schema.acts & OF_A_TABLE
    is_more = reading.is_question or reading.does(*(acts - {Act.SEARCH, Act.MORE}), at_least=LIKELY)
    return bool(acts) and is_more and reading.pick("offer") is not None


class OpenQuestion(Rule[Preference]):
    name = "open_question"
    watches = ("ranking",)

    def precondition(self, state: InformationState) -> bool:
        return bool(state.memory.tasks)

    async def side_condition(self, turn: Turn) -> Preference | None:
        reading, memory = turn.state.reading, turn.state.memory
        offered = [picked(reading, memory, among) for among in ("offer", "earlier")]
        # A bare "no" after an interruption that offered something is meant for that offer.
        if any(each and (each.by_label or reading.talk) for each in offered):
            return None
        task = memory.tasks[-1]
        return _fit(reading, task, turn.bot.members[task.question.asker].offer.schema)

    def effect(self, turn: Turn, found: Preference) -> Proposal:
        path, reading = turn.state.memory.tasks[-1].path, turn.state.reading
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
    question, asks_for_a_table = task.question, reading.does(Act.SEARCH, Act.DETAIL) and reading.is_request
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
        if reading.acts == {Act.GIVE: 1} and "name" not in question.expects:
            return Preference.OPEN_QUESTION
        if asks_for_a_table:
            return Preference.WEAK_FIT if not reading.left_over or sure[0].kind in ("party", "name") else None
        is_telling = any(value.kind in ("party", "name") for value in sure)
        return Preference.LOOSE_FIT if is_telling or not (reading.is_request and reading.left_over) else None
    if "text" in question.expects:
        # "I need a ramp" may be the value, and "is there a ramp?" is not.
        return None if reading.is_question else Preference.WEAK_FIT if reading.is_request else Preference.LOOSE_FIT
    if reading.is_request and (
        reading.is_question or reading.left_over or asks_for_a_table or not (own or reading.of_kind("slot"))
    ):
        return None
    pick = reading.pick("question")
    is_picking = not question.expects and ((pick and pick.confidence >= SURE) or reading.yes_or_no)
    is_a_bare_value = reading.acts == {Act.GIVE: 1} and not (reading.is_request or reading.of_kind("cell"))
    return Preference.LOOSE_FIT if own or is_picking or is_a_bare_value else Preference.WEAK_FIT
