"""The last rule of a turn. It sets the next utterance, and what the next turn must remember of it."""

from ....answerers.contract import Message, Reply
from ....language.acts import Act
from ....language.detection import FEWEST_FOREIGN_WORDS, is_in_none_of
from ....language.text import shorten
from ...memory import KEPT_UTTERANCES, Offered, Spoken, Task, Utterance
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice, InformationState, Said
from .built_in import languages_spoken

_MOST_REMINDERS = 3
"""After that the task is paused, so that a visitor who has moved on is not nagged."""
_REMEMBERED_LENGTH = 600
_MOST_REPEATED = 3
_MOST_FAILURES = 9


class Speaking(Rule[Choice]):
    name = "speaking"
    watches = ("choice", "worded", "postscript")

    def precondition(self, state: InformationState) -> bool:
        return state.is_ready_to_speak

    async def side_condition(self, turn: Turn) -> Choice | None:
        return turn.state.choice

    def effect(self, turn: Turn, found: Choice) -> Proposal:
        state = turn.state
        memory = turn.state.memory
        said = _all_that_is_said(turn, found)
        remembered = {"history": _history(state, said), "offered": _offered(said), "tasks": memory.tasks}
        if state.event.kind == "timer":
            remembered["offered"] = remembered["offered"] or memory.offered
        else:
            statements = [each for each in said if not each.asks]
            told = [Spoken(reply=each.reply, answerer=each.answerer, about=each.about) for each in statements]
            remembered["last_said"] = tuple(told[:_MOST_REPEATED])
            remembered["silence"] = "closed" if _said_only(state, Act.LEAVE) else None
            remembered["failures"] = min(memory.failures + 1, _MOST_FAILURES) if state.has_failed else 0

        reason = ""
        if memory.tasks and not said[-1].asks and memory.handoff != "leaving":
            task = _interrupted(state, found, said[-1])
            remembered["tasks"] = (*memory.tasks[:-1], task)
            if not task.paused and state.event.kind != "timer":
                said = (*said, _reminder(turn, task))
                reason = turn.say("why.resumed", name=task.question.asker)
        return Proposal({"next_utterance": said, **remembered}, Preference.LAST_RESORT, reason)


def _all_that_is_said(turn: Turn, choice: Choice) -> tuple[Said, ...]:
    state = turn.state
    said = [*state.served]
    if _is_for_another_language(turn, choice):
        said.append(Said(Reply(text=languages_spoken(turn))))
    if choice.reply:
        said.append(Said(choice.reply, about=choice.about))
    else:
        said += state.said
    if state.postscript:
        said.append(state.postscript)
    return tuple(sorted(said, key=lambda each: each.asks))  # a question goes last


def _is_for_another_language(turn: Turn, choice: Choice) -> bool:
    """An answerer may have made sense of such a message, so its reply is kept. A decline names the languages itself."""
    is_routed = choice.decision == "clarify" or (choice.invocation and isinstance(choice.invocation.given, Message))
    text = turn.state.corrected or ""
    return bool(is_routed) and is_in_none_of(text, turn.bot.dictionaries, turn.bot.speller, FEWEST_FOREIGN_WORDS)


def _said_only(state: InformationState, *acts: Act) -> bool:
    return state.event.kind == "message" and state.reading.talk in acts


def _history(state: InformationState, said: tuple[Said, ...]) -> tuple[Utterance, ...]:
    invocation = state.choice and state.choice.invocation
    answerer = invocation.path[0] if invocation else None
    spoken = " ".join(each.reply.text for each in said)
    history = [*state.memory.history]
    if state.corrected:
        history.append(Utterance(role="user", text=shorten(state.corrected, _REMEMBERED_LENGTH)))
    history.append(Utterance(role="assistant", text=shorten(spoken, _REMEMBERED_LENGTH), answerer=answerer))
    return tuple(history[-KEPT_UTTERANCES:])


def _offered(said: tuple[Said, ...]) -> Offered | None:
    offering = (each for each in said if each.reply.options and not each.asks)
    offers = [Offered(options=each.reply.options, answerer=each.answerer, about=each.about) for each in offering]
    return offers[-1].model_copy(update={"earlier": tuple(offers[:-1])}) if offers else None


def _interrupted(state: InformationState, choice: Choice, last: Said) -> Task:
    """The open task, after a turn that did not end with its question."""
    task = state.memory.tasks[-1]
    # After a list to pick from, a second set of options would make "1" or "yes" ambiguous.
    would_clash = bool(task.question.reply.options) and (bool(last.reply.cards) or choice.decision == "clarify")
    must_be_answered = choice.decision == "decline" and bool(choice.about)
    is_put_off = _said_only(state, Act.LEAVE, Act.NOT_NOW) or task.question.casual
    paused = would_clash or must_be_answered or is_put_off or task.reminders >= _MOST_REMINDERS
    if state.event.kind == "timer":
        paused = paused and task.paused
    reminders = task.reminders if paused else task.reminders + 1
    return task.model_copy(update={"paused": paused, "reminders": reminders})


def _reminder(turn: Turn, task: Task) -> Said:
    asked = task.question.reply
    text = turn.bot.settings.persona.phrase(task.language, "resume").format(question=asked.text)
    return Said(asked.model_copy(update={"text": text}), task.question.asker, asks=True)
