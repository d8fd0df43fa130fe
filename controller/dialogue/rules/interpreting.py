"""Correction, the local classifier and Completion, as side conditions."""

from dataclasses import replace
from typing import Any

from ....answerers.contract import Message
from ....language.acts import DISSENT, STEERING, TALK, Act
from ....language.classifier import Ranking
from ....language.offload import offload
from ....language.reading import Reading
from ....language.values.spelling import spelt_out
from ...interpreter.asking import Reworded
from ...interpreter.completion import complete
from ...interpreter.correction import correct
from ...interpreter.suitability import held_back
from ..rule import Proposal, Rule, Turn
from ..state import InformationState
from .replying import is_a_reply

_SCORES_IN_THE_NOTE = 3


class Correction(Rule[tuple[Reworded, Reading]]):
    """Finds the corrected message and its reading, which is new if the LLM rewrote it or a search got a subject."""

    name = "correction"
    watches = ("reading",)

    def precondition(self, state: InformationState) -> bool:
        return state.versions["corrected"] <= state.versions["request"] and state.memory.handoff != "leaving"

    async def side_condition(self, turn: Turn) -> tuple[Reworded, Reading]:
        reading = turn.state.reading
        if _is_to_stay_as_typed(turn):
            return Reworded(reading.text), reading
        corrected = await correct(turn.bot, turn.asker, turn.state.memory, reading)
        is_rewritten = corrected.changed and corrected.by_llm
        # A table searches by the reading, and that of "any talks about that?" has no subject.
        is_a_new_search = corrected.has_a_new_subject and Act.SEARCH in reading.acts
        if not (is_rewritten or is_a_new_search):
            return corrected, reading
        return corrected, replace(await turn.read_alone(corrected.text), leans=reading.leans)

    def effect(self, turn: Turn, found: tuple[Reworded, Reading]) -> Proposal:
        corrected, reading = found
        changes: dict[str, Any] = {"corrected": corrected.text}
        if reading is not turn.state.reading:
            changes["reading"] = reading
        reason = turn.say("why.corrected", text=corrected.text) if corrected.changed else ""
        return Proposal(changes, reason=reason, note=corrected.note)


def _is_to_stay_as_typed(turn: Turn) -> bool:
    """Talk, a lesson, and a reply to the open question need no correction."""
    reading = turn.state.reading
    memory = turn.state.memory
    is_only_talk = reading.talk and reading.talk not in STEERING | DISSENT  # "I don't care" has a subject to find
    is_for_the_llm = turn.bot.settings.mode == "always" and not reading.does(*TALK)
    if is_only_talk and not is_for_the_llm:
        return True
    may_be_a_reply = memory.has_a_live_question and not reading.is_request
    return bool(reading.lesson) or may_be_a_reply or is_a_reply(reading, memory)


class Classifying(Rule[Ranking]):
    """The classifier runs in both modes, because routing falls back on it when the LLM gives nothing usable."""

    name = "classifier"
    watches = ("corrected",)

    def precondition(self, state: InformationState) -> bool:
        return state.choice is None

    async def side_condition(self, turn: Turn) -> Ranking:
        reading = turn.state.reading
        request = (turn.state.corrected or "").removeprefix(reading.greeting).lstrip()
        text = spelt_out(request, reading.language)
        meaning = reading.meaning if reading.text == text else None

        def rank(text: str) -> Ranking:
            ranking = turn.bot.classifier.rank(text, meaning)
            return held_back(turn.bot, ranking, reading, turn.state.memory.current)

        return await offload(rank, text)

    def effect(self, turn: Turn, found: Ranking) -> Proposal:
        best = [f"{name} {score:.2f}" for name, score in list(found.scores.items())[:_SCORES_IN_THE_NOTE]]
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
        if unanswered or asked is None or not isinstance(asked.given, Message):
            return Reworded(text)
        is_passage = state.answer is not None and state.answer.reword
        return await complete(turn.bot, turn.asker, state.memory, asked.given.text, text, is_passage)

    def effect(self, turn: Turn, found: Reworded) -> Proposal:
        first, *rest = turn.state.said
        first = replace(first, reply=first.reply.model_copy(update={"text": found.text}))
        reason = turn.say("why.completed") if found.changed else ""
        return Proposal({"said": (first, *rest), "worded": True}, reason=reason, note=found.note)
