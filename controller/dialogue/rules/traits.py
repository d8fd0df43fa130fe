"""A persona's traits. Each puts a proposal on the blackboard that the update agent prefers to the usual one."""

from dataclasses import replace

from ....answerers.contract import Option, Reply
from ...interpreter.verdict import Verdict
from ..rule import Preference, Proposal, Rule, Turn
from ..state import InformationState, Said
from .redirecting import choice_of, local_verdict

_WORTH_ASKING = 0.5
"""Half of the score that gets an answerer a message. Below it, neither choice is likely to be what was meant."""
_CHOICES = 2


class Inquisitive(Rule[Verdict]):
    """Asks which was meant, where the assistant would otherwise guess or just decline."""

    name = "inquisitive"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> Verdict | None:
        verdict = local_verdict(turn)
        ranking = turn.state.ranking
        if verdict.sure or len(verdict.short_list) < _CHOICES:
            return None
        is_near = ranking.scores[verdict.short_list[0]] >= _WORTH_ASKING
        return replace(verdict, answerers=verdict.short_list[:_CHOICES]) if is_near else None

    def effect(self, turn: Turn, found: Verdict) -> Proposal:
        return Proposal({"choice": choice_of(turn, found)}, Preference.TRAIT, turn.say("why.inquisitive"))


class Forthcoming(Rule[list[str]]):
    """After an answer that leaves the visitor nothing to pick, this offers what else can be asked."""

    name = "forthcoming"
    watches = ("worded",)

    def precondition(self, state: InformationState) -> bool:
        is_an_end = not (state.memory.tasks or any(said.reply.options for said in state.said))
        is_new = len(state.said) == 1 and state.said[0].answerer != state.memory.current
        return state.worded and not state.agenda and is_an_end and is_new and state.event.kind == "message"

    async def side_condition(self, turn: Turn) -> list[str] | None:
        state = turn.state
        names = {said.answerer for said in state.said}
        speakers = [member for member in turn.bot.members.values() if member.name in names]
        suggestions = turn.bot.suggestions[state.memory.language]
        others = [text for text in suggestions if not any(text in member.examples for member in speakers)]
        return others or None

    def effect(self, turn: Turn, found: list[str]) -> Proposal:
        offer = Reply(text=turn.say("dialogue.offer_more"), options=tuple(Option(label=text) for text in found))
        return Proposal({"postscript": Said(offer)})


TRAITS = {"inquisitive": Inquisitive, "forthcoming": Forthcoming}
