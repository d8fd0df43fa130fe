"""Sets the reading: first from the examples, and then from the LLM if nothing is sure of the message."""

from dataclasses import replace
from functools import partial
from typing import Any

from ....language.acts import TALK, Act
from ....language.lessons import expand, terms_of
from ....language.offload import offload
from ....language.reader import with_picks
from ....language.reading import Reading
from ....language.text import shorten
from ....locales import say
from ...interpreter.understanding import SecondReading, understand
from ...interpreter.understanding_scene import scene_of
from ..hearing import read, situation_of
from ..rule import Preference, Proposal, Rule, Turn
from ..state import InformationState
from .redirecting import local_verdict
from .replying import is_a_reply

_LONGEST_QUOTE = 200


async def read_in_turn(turn: Turn, text: str) -> Reading:
    return await offload(partial(read, turn.bot, turn.state.memory, time=turn.state.event.time), text)


class FirstReading(Rule[tuple[Reading, bool]]):
    """Finds the reading, and whether the visitor's own terms were put into the message."""

    name = "reading"
    watches = ("event", "request")

    def precondition(self, state: InformationState) -> bool:
        return state.event.kind == "message" and not state.memory.is_with_a_person

    async def side_condition(self, turn: Turn) -> tuple[Reading, bool]:
        state = turn.state
        text = state.request or state.event.text
        reading = await read_in_turn(turn, text)
        terms = terms_of(state.memory.profile)
        may_use_terms = terms and not (state.request or reading.lesson or is_a_reply(reading, state.memory))
        meant = expand(text, terms) if may_use_terms else text
        if meant != text:
            return await read_in_turn(turn, meant), True
        return reading, False

    def effect(self, turn: Turn, found: tuple[Reading, bool]) -> Proposal:
        reading, has_own_terms = found
        memory = turn.state.memory
        # A name, an address or a title says nothing of the language that its sender speaks.
        language = memory.language if is_a_reply(reading, memory) else reading.language
        if memory.profile.get("language") in turn.bot.settings.languages:
            language = memory.profile["language"]
        reason = say(language, "why.own_terms", text=shorten(reading.text, _LONGEST_QUOTE)) if has_own_terms else ""
        return Proposal({"reading": reading, "language": language}, reason=reason)


class Doubting(Rule[bool]):
    """Proposes to ask the LLM. That call is made only if no rule is sure of the message."""

    name = "doubt"
    watches = ("ranking",)

    def precondition(self, state: InformationState) -> bool:
        is_private = state.reading.secrets or any(task.question.sensitive for task in state.memory.tasks[-1:])
        return not (state.doubted or is_private)

    async def side_condition(self, turn: Turn) -> bool | None:
        """True if routing is sure of a table that did not understand it all. False for any other doubt."""
        bot = turn.bot
        reading = turn.state.reading
        if bot.llm is None or bot.settings.mode == "always" or not turn.asker.may_ask("understanding"):
            return None
        verdict = local_verdict(turn)
        chosen = bot.members[verdict.answerers[0]].offer.schema if verdict.answerers else None
        if verdict.sure and chosen and Act.SEARCH in chosen.acts and chosen.slots:
            is_understood = not reading.left_over and reading.does(*Act)
            return None if is_understood else True
        is_followed = verdict.basis == "dialogue" and TALK.isdisjoint(reading.acts) and not turn.state.memory.tasks
        return None if is_followed else False

    def effect(self, turn: Turn, found: bool) -> Proposal:
        preference = Preference.WORDS_LEFT_OVER if found else Preference.DOUBT
        return Proposal({"doubted": True}, preference, note="The LLM may read it.")


class LLMReading(Rule[SecondReading]):
    name = "understanding"
    watches = ("doubted",)

    async def side_condition(self, turn: Turn) -> SecondReading:
        state = turn.state
        situation = situation_of(turn.bot, state.memory, state.event.time)
        scene = scene_of(turn.bot, state.memory, state.reading.text, situation, [*state.ranking.scores])
        found = await understand(turn.asker, state.memory, scene, state.reading)
        return replace(found, reading=found.reading and with_picks(found.reading, situation))

    def effect(self, turn: Turn, found: SecondReading) -> Proposal:
        """Setting the ranking again makes the rules compete again."""
        changes: dict[str, Any] = {"ranking": turn.state.ranking}
        if not found.reading:
            return Proposal(changes, note=found.note)
        changes["reading"] = found.reading
        return Proposal(changes, reason=turn.say("why.second_reading"), note=found.note)
