"""An answer that an operator wrote is given word for word, in place of any answerer's."""

from typing import Any

from ....answerers.contract import Message, Option, Reply
from ....answerers.texts import ENOUGH, WELL
from ....language.encoder import Vectors
from ....language.markup import escaped
from ....language.offload import in_texts_lane
from ....language.text import shorten
from ...bot.bot import Bot
from ...bot.teachings import WrittenAnswer
from ...bot.written import WrittenMatch
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice, InformationState, Said
from .pages import is_worded_for_a_table, may_be_for_a_page
from .redirecting import local_verdict

_LIKE_ITS_QUESTION = 0.55
"""A message must be this similar to a written question to be taken from an answerer that routing chose."""
_PLAINLY_ITS_QUESTION = 0.8
"""A message that a table has understood must be this similar instead."""
_TIE = 0.02
"""An answerer's example must be more similar to the message by this much to beat a written question."""
_LONGEST_QUOTE = 100


class AskingTheWritten(Rule[Preference]):
    """This rule only proposes to ask, so a message that is plainly for an answerer never waits for the models."""

    name = "ask_written"
    watches = ("ranking",)

    def precondition(self, state: InformationState) -> bool:
        return not (state.written_asked or state.reading.secrets)

    async def side_condition(self, turn: Turn) -> Preference | None:
        written = turn.bot.written
        state = turn.state
        if written is None:
            return None
        if written.word_for_word(state.reading.text):
            return Preference.WRITTEN
        if state.reading.is_surely_talk or not may_be_for_a_page(turn):
            return None
        if _is_nearest(turn, written.likeness(state.ranking.meaning)):
            return Preference.WRITTEN
        is_unclaimed = not local_verdict(turn).answerers
        return Preference.WRITTEN_IN_DOUBT if is_unclaimed else None

    def effect(self, turn: Turn, found: Preference) -> Proposal:
        return Proposal({"written_asked": True}, found, note="The written answers may be asked.")


class GivingTheWritten(Rule[list[WrittenMatch]]):
    name = "written"
    watches = ("written_asked",)

    def precondition(self, state: InformationState) -> bool:
        return state.written_asked

    async def side_condition(self, turn: Turn) -> list[WrittenMatch]:
        """To take a message that an answerer claims, an answer must fit better."""
        written = turn.bot.written
        state = turn.state
        if written and (answer := written.word_for_word(state.reading.text)):
            return [WrittenMatch(answer, 1, 1)]
        found = await _good_enough(turn)
        if not found:
            return []
        if not local_verdict(turn).answerers:
            return [found]
        fits_better = found.chance >= WELL and _is_nearest(turn, found.likeness)
        return [found] if fits_better else []

    def effect(self, turn: Turn, found: list[WrittenMatch]) -> Proposal:
        """If none answers, setting the ranking again makes the other rules compete again."""
        if not found:
            return Proposal({"ranking": turn.state.ranking}, note="None fits.")
        return _giving(turn, found[0], Preference.UNCONTESTED)


class FallingBackOnTheWritten(Rule[WrittenMatch]):
    name = "written_fallback"
    watches = ("answer",)

    def precondition(self, state: InformationState) -> bool:
        asked = state.choice and state.choice.invocation
        has_no_answer = state.answer is not None and state.answer.cannot_answer
        return has_no_answer and asked is not None and isinstance(asked.given, Message)

    async def side_condition(self, turn: Turn) -> WrittenMatch | None:
        return None if turn.state.reading.secrets else await _good_enough(turn)

    def effect(self, turn: Turn, found: WrittenMatch) -> Proposal:
        return _giving(turn, found, Preference.OVERRIDING)


def _is_nearest(turn: Turn, likeness: float) -> bool:
    """Whether the message is more a written question than it is anything else that the bot knows."""
    reading = turn.state.reading
    is_understood_by_a_table = reading.aspects and is_worded_for_a_table(reading) and not reading.left_over
    least = _PLAINLY_ITS_QUESTION if is_understood_by_a_table else _LIKE_ITS_QUESTION
    return likeness >= max(least, turn.state.ranking.likeness - _TIE)


async def _good_enough(turn: Turn) -> WrittenMatch | None:
    state = turn.state
    # Correction would mend the words that only a written answer has.
    text = state.corrected if state.reading.leans and state.corrected else state.reading.text
    return await good_enough(turn.bot, text, state.memory.language, state.ranking.meaning)


async def good_enough(bot: Bot, text: str, language: str, meaning: Vectors) -> WrittenMatch | None:
    """The answer for a message that nobody else answers."""
    if bot.written is None:
        return None
    match = await in_texts_lane(bot.written.find, text, language, meaning)
    return match if match and match.chance >= ENOUGH else None


def _giving(turn: Turn, found: WrittenMatch, preference: Preference) -> Proposal:
    """The proposal's note has the ids of the answers, which the console goes by."""
    if found.rival:
        decision = "clarify"
        reply = _which_of(turn, found.answers)
        reason = turn.say("explainer.why_which")
    else:
        decision = "answer"
        reply = _as_a_reply(turn, found.answer)
        reason = turn.say("why.written", question=shorten(found.answer.question, _LONGEST_QUOTE))
    changes: dict[str, Any] = {
        "choice": Choice(decision, confidence=found.chance, basis=GivingTheWritten.name),
        "said": (Said(reply),),
        "invocation": None,
        "answer": None,
        "worded": True,
    }
    ids = " ".join(answer.id for answer in found.answers)
    return Proposal(changes, preference, reason, note=ids, evidence=found.chance)


def _as_a_reply(turn: Turn, answer: WrittenAnswer) -> Reply:
    is_foreign = answer.language != turn.state.memory.language
    text = f"{turn.say('explainer.other_language')}\n{answer.answer}" if is_foreign else answer.answer
    return Reply(text=text, sources=(answer.cited,))


def _which_of(turn: Turn, answers: list[WrittenAnswer]) -> Reply:
    """An option with no value is read as a message, and so as its question word for word."""
    lines = [f"{number}. {escaped(answer.question)}" for number, answer in enumerate(answers, 1)]
    options = tuple(Option(label=answer.question) for answer in answers)
    return Reply(text="\n".join([turn.say("explainer.which"), *lines]), options=options)
