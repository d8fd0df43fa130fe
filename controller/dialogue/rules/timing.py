"""The assistant's initiative: when a conversation next wants a timer's event, and what is then said."""

from datetime import datetime
from typing import Literal, NamedTuple

from ....answerers.contract import Nudge, Reply
from ...bot.bot import Bot
from ...memory import Memory
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice, InformationState, Invocation
from .built_in import introduction
from .handing_off import seconds_left_to_wait

_Action = Literal["greet", "nudge", "close", "nothing"]


class _Plan(NamedTuple):
    action: _Action
    seconds: float | None
    """How long after the last turn the action is due."""


_NO_PLAN = _Plan("nothing", None)


def wake_in(bot: Bot, memory: Memory, now: datetime) -> float | None:
    if memory.handoff:
        return seconds_left_to_wait(memory, bot.settings.handoff_minutes, now)
    return _plan(bot, memory).seconds


def _plan(bot: Bot, memory: Memory) -> _Plan:
    """What the assistant will do if the visitor stays quiet."""
    wanted = bot.settings.initiative
    is_busy = memory.handoff or any(not task.question.casual for task in memory.tasks)
    if is_busy or not memory.reachable or memory.silence == "closed":
        return _NO_PLAN
    if not memory.history:
        return _Plan("greet", wanted.greet_after) if wanted.greet_after else _NO_PLAN
    if wanted.nudge_after and not memory.silence:
        return _Plan("nudge", wanted.nudge_after)
    if not wanted.close_after:
        return _NO_PLAN
    waited = wanted.nudge_after if memory.silence and wanted.nudge_after else 0
    return _Plan("close", wanted.close_after - waited)


class TakingTheInitiative(Rule[_Action]):
    name = "initiative"
    watches = ("event",)

    def precondition(self, state: InformationState) -> bool:
        return state.event.kind == "timer"

    async def side_condition(self, turn: Turn) -> _Action:
        return _plan(turn.bot, turn.state.memory).action

    def effect(self, turn: Turn, found: _Action) -> Proposal:
        if found == "nothing":  # the settings have changed since the timer was set
            return Proposal({"next_utterance": ()}, Preference.LAST_RESORT)
        wanted = turn.bot.settings.initiative
        memory = turn.state.memory
        reason = turn.say("why.silence")
        if found == "greet":
            return Proposal({"choice": Choice("decline", reply=introduction(turn))}, reason=reason)
        choice = Choice("decline", reply=Reply(text=turn.say(f"dialogue.{found}")))
        if found == "close":
            return Proposal({"choice": choice, "silence": "closed", "tasks": ()}, reason=reason)
        if wanted.quiz and not memory.tasks and (memory.passage or turn.bot.members[wanted.quiz].offer.vocabulary):
            choice = Choice("answer", Invocation((wanted.quiz,), Nudge("", turn.state.reading)))
        return Proposal({"choice": choice, "silence": "nudged"}, reason=reason)
