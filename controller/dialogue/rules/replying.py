"""Rules for a message that replies to what the assistant asked or offered."""

from ....answerers.contract import Option
from ....language.values import Fit
from ..memory import Offered
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice, Heard, InformationState, Invocation

_BY_FIT = {Fit.EXACT: Preference.OPEN_QUESTION, Fit.LOOSE: Preference.LOOSE_FIT, Fit.WEAK: Preference.WEAK_FIT}


class OpenQuestion(Rule[Heard]):
    name = "open_question"
    watches = ("ranking",)

    def precondition(self, state: InformationState) -> bool:
        return bool(state.memory.tasks)

    async def side_condition(self, turn: Turn) -> Heard | None:
        heard = turn.state.heard
        return heard if heard and heard.fit else None

    def effect(self, turn: Turn, found: Heard) -> Proposal:
        path = turn.state.memory.tasks[-1].path
        picked = found.option.value if found.option and found.fit == Fit.EXACT else None
        choice = Choice("answer", Invocation(path, found.shown, answering=True, picked=picked))
        return Proposal({"choice": choice}, _BY_FIT[found.fit], turn.say("why.open_question", name=path[-1]))


class PickedOption(Rule[tuple[Offered, Option]]):
    name = "picked_option"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> tuple[Offered, Option] | None:
        heard, offered = turn.state.heard, turn.state.memory.offered
        if not (heard and offered and heard.option and heard.option.value) or heard.fit == Fit.EXACT:
            return None
        offered = next((each for each in (offered, *offered.earlier) if heard.option in each.options), offered)
        name = offered.answerer or heard.option.value
        return (offered, heard.option) if name in turn.bot.members else None

    def effect(self, turn: Turn, found: tuple[Offered, Option]) -> Proposal:
        offered, option = found
        if offered.answerer:
            invocation = Invocation((offered.answerer,), option.label, picked=option.value)
        else:
            invocation = Invocation((str(option.value),), offered.about)
        reason = turn.say("why.picked", label=option.label, name=invocation.path[0])
        return Proposal({"choice": Choice("answer", invocation)}, Preference.OPEN_QUESTION, reason)
