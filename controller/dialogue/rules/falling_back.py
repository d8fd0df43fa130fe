"""When the chosen answerer fails or has no answer, the next suitable one is tried."""

from collections.abc import Iterable

from ....answerers.contract import Message
from ....answerers.texts import ENOUGH
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice, InformationState, Invocation
from .pages import chances_of_pages

_MOST_TRIED = 3


class FallingBack(Rule[tuple[Invocation, str | None]]):
    name = "fallback"
    watches = ("answer",)

    def precondition(self, state: InformationState) -> bool:
        return state.answer is not None and state.answer.cannot_answer

    async def side_condition(self, turn: Turn) -> tuple[Invocation, str | None] | None:
        state = turn.state
        asked = state.choice and state.choice.invocation
        # A reply to one answerer's question means nothing to another.
        if not asked or not isinstance(asked.given, Message):
            return None
        name = await _next(turn, asked)
        return (asked, name) if state.tried or name else None

    def effect(self, turn: Turn, found: tuple[Invocation, str | None]) -> Proposal:
        state = turn.state
        asked, name = found
        first_failure = state.first_failure or state.said
        if name is None:
            # The first choice knows best why there is no answer.
            return Proposal({"said": first_failure, "worded": True}, Preference.OVERRIDING)
        message = Message(asked.given.text, asked.given.reading)
        changes = {
            "tried": (*state.tried, asked.path[-1]),
            "first_failure": first_failure,
            "said": (),
            "answer": None,
            "invocation": None,
            "choice": Choice("answer", Invocation((name,), message)),
        }
        return Proposal(changes, Preference.OVERRIDING, turn.say("why.fallback", name=name))


async def _next(turn: Turn, asked: Invocation) -> str | None:
    """The answerer to try next: the last one's own `fallback`, or else the next by score, or else by its pages."""
    tried = (*turn.state.tried, asked.path[-1])
    if len(tried) >= _MOST_TRIED:
        return None

    def first_untried(names: Iterable[str]) -> str | None:
        return next((name for name in names if name not in tried and name in turn.bot.members), None)

    if fallback := turn.bot.members[tried[-1]].settings.fallback:
        return first_untried([fallback])
    scores = turn.state.ranking.scores
    if suitable := first_untried(name for name in scores if scores[name] >= turn.bot.settings.least_score):
        return suitable
    pages = await chances_of_pages(turn, but=tried)
    return next((name for name, chance in pages.items() if chance >= ENOUGH), None)
