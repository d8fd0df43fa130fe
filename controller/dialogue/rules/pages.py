"""Routing hears the pages: where it is in doubt, the answerer whose texts answer the message gets it."""

import asyncio
import logging
from collections.abc import Container
from dataclasses import dataclass, replace

from ....answerers.contract import Message
from ....answerers.texts import ENOUGH, WELL
from ....language import cues
from ....language.acts import Act
from ....language.reading import LIKELY, Reading
from ....language.text import content_words, stem
from ...interpreter.verdict import Verdict
from ...logs import describe
from ..rule import Preference, Proposal, Rule, Turn
from ..state import InformationState
from .answering import context_for, input_for
from .redirecting import choice_of, local_verdict

log = logging.getLogger(__name__)
_PLAINLY_FOR_A_FORM = 3
"""In least scores. A question that scores this much, as "how do I subscribe?" may, is for no page."""


@dataclass(frozen=True)
class _Terms:
    preference: Preference
    least_chance: float


class AskingThePages(Rule[_Terms]):
    """This rule only proposes to ask, so a message that is plainly for another answerer never waits for the models."""

    name = "ask_pages"
    watches = ("ranking",)

    def precondition(self, state: InformationState) -> bool:
        return state.least_chance is None and not state.reading.secrets

    async def side_condition(self, turn: Turn) -> _Terms | None:
        bot = turn.bot
        reading = turn.state.reading
        is_for_the_llm = bot.llm and bot.settings.mode == "always"
        if not bot.consultable or is_for_the_llm or not may_be_for_a_page(turn):
            return None
        verdict = local_verdict(turn)
        rivals = [name for name in verdict.answerers if name not in bot.consultable]
        if verdict.sure and verdict.answerers and verdict.basis != "dialogue":
            if turn.state.memory.passage and reading.is_request:  # the classifier has never seen that text
                return _Terms(Preference.PAGES_FIRST, WELL)
            if rivals and bot.is_a_form(rivals[0]):
                return _Terms(Preference.PAGES_FIRST, WELL) if _asks_beyond(turn, rivals[0]) else None
            is_a_table = bool(rivals) and bot.members[rivals[0]].is_a_table
            is_beyond_it = reading.left_over and reading.is_request and not is_worded_for_a_table(reading)
            return _Terms(Preference.PAGES_FIRST, WELL) if is_a_table and is_beyond_it else None
        if verdict.answerers and not rivals and reading.leans:
            return None  # the message follows on from an earlier answer, and that answerer knows its context
        if reading.given and _only_mentions_its_values(reading):
            return _Terms(Preference.PAGES, WELL)
        preference = Preference.PAGES_LAST if is_worded_for_a_table(reading) else Preference.PAGES
        only_follows_on = verdict.basis == "dialogue" and reading.is_request and bool(reading.left_over)
        least_chance = WELL if rivals and not only_follows_on else ENOUGH
        return _Terms(preference, least_chance)

    def effect(self, turn: Turn, found: _Terms) -> Proposal:
        return Proposal({"least_chance": found.least_chance}, found.preference, note="The pages may be asked.")


def _asks_beyond(turn: Turn, form: str) -> bool:
    """The question "where do I collect an order?" is like a wish to order, but has a word that the form lacks."""
    reading = turn.state.reading
    is_plainly_for_it = turn.state.ranking.scores[form] >= _PLAINLY_FOR_A_FORM * turn.bot.settings.least_score
    said = {stem(word) for run in reading.left_over for word in content_words(run.value, reading.language)}
    has_another_word = not turn.bot.members[form].known_stems.issuperset(said)
    return reading.does(Act.ASK) and has_another_word and not is_plainly_for_it


def is_worded_for_a_table(reading: Reading) -> bool:
    """A message such as "anything about animals?" is a search, however well a page on animals fits it."""
    names_a_subject = any(run.kind == "subject" for run in reading.left_over)
    return bool(reading.given) or names_a_subject or reading.does(Act.SEARCH, Act.BOOK, at_least=LIKELY)


def _only_mentions_its_values(reading: Reading) -> bool:
    """The age in "my son is 9, can he come alone?" is part of a question, and is nothing to search by."""
    is_another_question = reading.does(Act.ASK, at_least=LIKELY) and bool(reading.left_over)
    return is_another_question and not is_worded_for_a_table(replace(reading, values=()))


def may_be_for_a_page(turn: Turn) -> bool:
    reading = turn.state.reading
    memory = turn.state.memory
    text = reading.text
    language = reading.language
    if not content_words(text, language):  # "where are you?"
        return reading.is_question and cues.has("personal", text, language) and not (memory.tasks or reading.talk)
    if memory.has_a_live_question:  # "I need a ramp" may be the reply, and "is there a ramp?" is not
        return reading.is_question or (reading.is_request and "text" not in memory.tasks[-1].question.expects)
    if reading.of_kind("cell") and not reading.left_over:
        return False
    if not reading.leans or reading.left_over or memory.current in (None, *turn.bot.consultable):
        return True
    # "When do you open?" is worded like a question about the row in hand, but nothing in it points there.
    return cues.has("personal", text, language) and not cues.leans_on_history(text, language)


class HearingThePages(Rule[dict[str, float]]):
    name = "pages"
    watches = ("least_chance",)

    def precondition(self, state: InformationState) -> bool:
        return state.least_chance is not None

    async def side_condition(self, turn: Turn) -> dict[str, float]:
        return await chances_of_pages(turn)

    def effect(self, turn: Turn, found: dict[str, float]) -> Proposal:
        """If no page answers, setting the ranking again makes the other rules compete again."""
        best, chance = next(iter(found.items()))
        note = ", ".join(f"{name} {each:.2f}" for name, each in found.items())
        if chance < (turn.state.least_chance or ENOUGH):
            return Proposal({"pages": found, "ranking": turn.state.ranking}, note=note)
        choice = choice_of(turn, Verdict((best,), chance, "pages"))
        reason = turn.say("why.found_in_a_page", name=best)
        return Proposal({"pages": found, "choice": choice}, reason=reason, note=note)


async def chances_of_pages(turn: Turn, but: Container[str] = ()) -> dict[str, float]:
    """The chance that each answerer's texts answer the message, best first."""
    chances: dict[str, float] = {}
    for name, answerer in turn.bot.consultable.items():
        if name not in but:
            given = input_for(turn.bot.members[name], Message(turn.state.corrected or "", turn.state.reading))
            try:
                async with asyncio.timeout(turn.bot.members[name].guard.deadline):
                    chances[name] = await answerer.chance_of_answering(given, context_for(turn, (name,)))
            except Exception as error:  # routing goes on without it
                log.warning("The texts of '%s' could not be searched: %s", name, describe(error))
                chances[name] = 0
    return dict(sorted(chances.items(), key=lambda pair: -pair[1]))
