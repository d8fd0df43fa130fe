"""Rules for talk about the conversation itself: courtesies, repair, and calling something off."""

from ....answerers.contract import Cancel, Courtesy, Reply
from ....language.acts import CALLING_OFF, Act, alike
from ....language.reading import LIKELY
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice, InformationState, Invocation, Said
from .built_in import introduction, with_abilities, with_nickname, with_own_name, with_the_nearest

_PHRASES = {
    Act.GREET: "greeting",
    Act.HELP: "help",
    Act.LACK: "help",
    Act.THANK: "thanks",
    Act.LEAVE: "goodbye",
    Act.APPROVE: "acknowledgement",
    Act.YES: "acknowledgement",
    Act.ASIDE: "acknowledgement",
    Act.RETRACT: "acknowledgement",
    Act.NO: "declined",
    Act.NONE: "declined",
    Act.REFUSE: "declined",
    Act.NOT_NOW: "later",
    Act.CANCEL: "nothing_to_cancel",
    Act.SKIP: "not_followed",
    Act.BACK: "not_followed",
    Act.MISHEARD: "misheard",
    Act.COMPLAIN: "complaint",
    Act.ABOUT_YOU: "about_you",
    Act.WHY: "why_asked",
}
_FAILURES = ("not_followed", "misheard", "complaint")


def phrase_for(turn: Turn) -> str | None:
    """The name of what the assistant says to the message, if that is only talk."""
    state = turn.state
    if state.reading.talk == Act.NOT_NOW and any(not task.question.casual for task in state.memory.tasks):
        return "later_in_a_task"
    return _PHRASES.get(state.reading.talk) if state.reading.talk else None


async def is_claimed(turn: Turn, act: Act) -> bool:
    """Whether the operator has given such messages to an answerer, as one with "thanks" among its examples is."""
    ranking = turn.state.ranking
    best, score = next(iter(ranking.scores.items()))
    if score < turn.bot.settings.least_score or ranking.nearest.label != best:
        return False
    if ranking.nearest.is_description or ranking.nearest.generated:
        return False
    example = await turn.read_alone(ranking.nearest.text)
    return example.does(*alike(act), at_least=LIKELY)


def _preference(turn: Turn, if_sure: Preference) -> Preference:
    return if_sure if turn.state.reading.is_surely_talk else Preference.LIKELY_TALK


class Talk(Rule[str]):
    name = "talk"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> str | None:
        act = turn.state.reading.talk
        phrase = phrase_for(turn)
        if not act or not phrase:
            return None
        is_for_a_task = act in CALLING_OFF and turn.state.memory.tasks
        return None if is_for_a_task or await is_claimed(turn, act) else phrase

    def effect(self, turn: Turn, found: str) -> Proposal:
        state = turn.state
        reading = turn.state.reading
        current = turn.bot.members.get(state.memory.current or "")
        if current and reading.talk in current.offer.schema.acts:
            choice = Choice("answer", Invocation((current.name,), Courtesy(reading.text, reading)))
        else:
            choice = Choice("decline", reply=self._reply(turn, found), failed=found in _FAILURES)
        preference = Preference.LIKELY_TALK if _may_be_a_request(turn) else _preference(turn, Preference.BUILT_IN)
        return Proposal({"choice": choice}, preference, turn.say(f"why.{found}"))

    def _reply(self, turn: Turn, phrase: str) -> Reply:
        text = turn.say(f"dialogue.{phrase}", name=turn.bot.settings.name)
        if phrase == "greeting":
            return introduction(turn)
        if phrase == "help":
            return with_abilities(turn, with_own_name(turn, text))
        if phrase in _FAILURES and not turn.state.memory.tasks:
            return with_the_nearest(turn, text)
        if phrase == "about_you":
            return Reply(text=with_own_name(turn, text))
        return Reply(text=with_nickname(turn, text))


def _may_be_a_request(turn: Turn) -> bool:
    reading = turn.state.reading
    if reading.talk == Act.REFUSE:
        return bool(reading.left_over) and not _would_start_a_task(turn)
    return reading.talk == Act.MISHEARD and not reading.does(Act.MISHEARD)  # as in "no, I meant where"


def _would_start_a_task(turn: Turn) -> bool:
    """An FAQ may be given "I don't want to pay the fee", but "I don't want to join" must open no form."""
    best = next(iter(turn.state.ranking.scores))
    schema = turn.bot.members[best].offer.schema
    return Act.GIVE in schema.answers or Act.BOOK in schema.acts


class Cancelling(Rule[Preference]):
    name = "cancel"
    watches = ("ranking",)

    def precondition(self, state: InformationState) -> bool:
        return bool(state.memory.tasks)

    async def side_condition(self, turn: Turn) -> Preference | None:
        reading = turn.state.reading
        if reading.may_cancel and "text" in turn.state.memory.tasks[-1].question.expects:
            return None
        if reading.talk in CALLING_OFF:
            # It must beat an answerer that has "cancel" among its examples, or a form could not be left.
            return _preference(turn, Preference.CANCELLING)
        # With a task open, "cancel the booking" is about that one, unless it names another.
        is_unspecific = not (reading.values or reading.left_over)
        return Preference.CANCELLING if reading.does(Act.UNBOOK, Act.WITHDRAW) and is_unspecific else None

    def effect(self, turn: Turn, found: Preference) -> Proposal:
        path = turn.state.memory.tasks[-1].path
        reading = turn.state.reading
        choice = Choice("answer", Invocation(path, Cancel(reading.text, reading)))
        return Proposal({"choice": choice}, found, turn.say("why.cancelled", name=path[-1]))


class Repeating(Rule[tuple[Said, ...]]):
    """Says the last turn again. An open question is asked again after it, as after any interruption."""

    name = "repeat"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> tuple[Said, ...] | None:
        memory = turn.state.memory
        if turn.state.reading.talk != Act.REPEAT or await is_claimed(turn, Act.REPEAT):
            return None
        said = [Said(each.reply, each.answerer, about=each.about) for each in memory.last_said]
        if memory.has_a_live_question:
            question = memory.tasks[-1].question
            return (*said, Said(question.reply, question.asker, asks=True))
        if said:
            return tuple(said)
        # A conversation that was begun elsewhere has only its history.
        spoken = (each.text for each in reversed(memory.history) if each.role == "assistant")
        text = next(spoken, turn.say("dialogue.nothing_to_repeat"))
        return (Said(Reply(text=text)),)

    def effect(self, turn: Turn, found: tuple[Said, ...]) -> Proposal:
        changes = {"choice": Choice("decline"), "said": found, "worded": True}
        return Proposal(changes, _preference(turn, Preference.BUILT_IN), turn.say("why.repeat"))
