"""The assistant's initiative: when a conversation next wants a timer's event, and what is then said."""

from datetime import datetime
from typing import Literal

from ....answerers.contract import Nudge, Reply
from ...bot.bot import Bot
from ...memory import Memory
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice, InformationState, Invocation
from .built_in import introduction
from .handing_off import patience

Move = Literal["greet", "nudge", "close"]


def wake_in(bot: Bot, memory: Memory, now: datetime) -> float | None:
    if memory.handoff:
        return patience(memory, bot.settings.handoff_minutes, now)
    return move[1] if (move := _next_move(bot, memory)) else None


def _next_move(bot: Bot, memory: Memory) -> tuple[Move, float] | None:
    """With the seconds from the last turn until it is due."""
    wanted = bot.settings.initiative
    is_busy = memory.handoff or any(not task.question.casual for task in memory.tasks)
    if is_busy or not memory.reachable or memory.silence == "closed":
        return None
    if not memory.history:
        return ("greet", wanted.greet_after) if wanted.greet_after else None
    if wanted.nudge_after and not memory.silence:
        return "nudge", wanted.nudge_after
    waited = (wanted.nudge_after or 0) if memory.silence else 0
    return ("close", wanted.close_after - waited) if wanted.close_after else None


class TakingTheInitiative(Rule[Move | Literal["nothing"]]):
    name = "initiative"
    watches = ("event",)

    def precondition(self, state: InformationState) -> bool:
        return state.event.kind == "timer"

    async def side_condition(self, turn: Turn) -> Move | Literal["nothing"]:
        return move[0] if (move := _next_move(turn.bot, turn.state.memory)) else "nothing"

    def effect(self, turn: Turn, found: Move | Literal["nothing"]) -> Proposal:
        if found == "nothing":  # the settings have changed since the timer was set
            return Proposal({"next_utterance": ()}, Preference.LAST_RESORT)
        wanted, memory, reason = turn.bot.settings.initiative, turn.state.memory, turn.say("why.silence")
        if found == "greet":
            return Proposal({"choice": Choice("decline", reply=introduction(turn))}, reason=reason)
        choice = Choice("decline", reply=Reply(text=turn.say(f"dialogue.{found}")))
        if found == "close":
            return Proposal({"choice": choice, "silence": "closed", "tasks": ()}, reason=reason)
        if wanted.quiz and not memory.tasks and (memory.passage or turn.bot.members[wanted.quiz].offer.vocabulary):
            choice = Choice("answer", Invocation((wanted.quiz,), Nudge("", turn.state.reading)))
        return Proposal({"choice": choice, "silence": "nudged"}, reason=reason)
