"""Correction, the local classifier and Completion, as side conditions."""

from dataclasses import replace

from ....language.classifier import Ranking
from ....language.cues import cancels
from ....language.lessons import lesson_in
from ....language.offload import offload
from ....language.social import social_act
from ...interpreter.asking import Reworded
from ...interpreter.completion import complete
from ...interpreter.correction import correct
from ..rule import Proposal, Rule, Turn
from ..state import InformationState


class Correction(Rule[Reworded]):
    name = "correction"
    watches = ("heard",)

    async def side_condition(self, turn: Turn) -> Reworded | None:
        if (heard := turn.state.heard) is None:
            return None
        if heard.option:
            return Reworded(heard.option.label)
        if heard.fit or cancels(heard.shown) or social_act(heard.shown) or lesson_in(heard.shown):
            return Reworded(heard.shown)
        return await correct(turn.bot, turn.asker, turn.state.memory, heard.shown)

    def effect(self, turn: Turn, found: Reworded) -> Proposal:
        reason = turn.say("why.corrected", text=found.text) if found.changed else ""
        return Proposal({"corrected": found.text}, reason=reason, note=found.note)


class Classifying(Rule[Ranking]):
    """It runs in both modes, because it is also the way on when the LLM gives nothing usable."""

    name = "classifier"
    watches = ("corrected",)

    async def side_condition(self, turn: Turn) -> Ranking:
        return await offload(turn.bot.classifier.rank, turn.state.corrected or "")

    def effect(self, turn: Turn, found: Ranking) -> Proposal:
        best = [f"{name} {score:.2f}" for name, score in list(found.scores.items())[:3]]
        return Proposal({"ranking": found}, note=", ".join(best))


class Completion(Rule[Reworded]):
    name = "completion"
    watches = ("answer",)

    def precondition(self, state: InformationState) -> bool:
        return state.answer is not None

    async def side_condition(self, turn: Turn) -> Reworded:
        state = turn.state
        text = state.said[0].reply.text
        asked = state.choice.invocation if state.choice else None
        unanswered = state.answer is None or state.answer.cannot_answer
        if unanswered or asked is None or asked.answering or asked.picked or asked.cancelled or asked.courtesy:
            return Reworded(text)
        is_passage = state.answer is not None and state.answer.reword
        return await complete(turn.bot, turn.asker, state.memory, asked.text, text, is_passage)

    def effect(self, turn: Turn, found: Reworded) -> Proposal:
        first, *rest = turn.state.said
        first = replace(first, reply=first.reply.model_copy(update={"text": found.text}))
        reason = turn.say("why.completed") if found.changed else ""
        return Proposal({"said": (first, *rest), "worded": True}, reason=reason, note=found.note)
