"""When a conversation next wants a timer's event, and what happens if by then there is nothing to say."""

from ...bot.bot import Bot
from ..memory import Memory
from ..rule import Preference, Proposal, Rule, Turn
from ..state import InformationState
from .handing_off import patience


def wake_in(bot: Bot, memory: Memory) -> float | None:
    return patience(memory, bot.settings.handoff_minutes)


class StayingQuiet(Rule[bool]):
    name = "quiet"
    watches = ("event",)

    def precondition(self, state: InformationState) -> bool:
        return state.event.kind == "timer"

    async def side_condition(self, turn: Turn) -> bool:
        return True

    def effect(self, turn: Turn, found: bool) -> Proposal:
        return Proposal({"next_utterance": ()}, Preference.LAST_RESORT)
