"""Rules for a message that asks for something new."""

import math
from dataclasses import replace

from ....answerers.contract import Message, Option, Reply
from ....answerers.settings import in_language
from ....answerers.texts import NEAR
from ....language import cues
from ....language.acts import FOLLOW_UPS, TALK, Act
from ....language.classifier import Example
from ....language.detection import is_in_none_of
from ....language.reading import Reading
from ....language.text import shorten, words
from ...bot.bot import Bot
from ...interpreter.asking import NOT_EARNED
from ...interpreter.redirection import DECLINING, overrule, pick
from ...interpreter.suitability import tables_named
from ...interpreter.verdict import SHORT_LIST, Verdict, decide_locally
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice, InformationState, Invocation
from .built_in import LONGEST_LABEL, languages_spoken, with_the_nearest

_CLOSE = 0.95
"""A message that is this similar to an example is taken for that example."""
_CONFIDENCE_IN_AN_EXAMPLE = 0.99
_CONFIDENCE_IN_THE_LLM = 0.8
_CONFIDENCE_IN_CELLS = 0.7
"""It is not sure, so a page that answers well still gets the message."""
_LONGEST_QUOTE = 100
_WORDS_IN_A_FRAGMENT = 3
_NEAR_FOR_A_FORM = 0.5
"""A share of the least score. A message that only asks to book or sign up says too little to score higher."""
_MOST_FORMS_OFFERED = 2


class CloseExample(Rule[Example]):
    name = "close_example"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> Example | None:
        state = turn.state
        if turn.bot.settings.mode == "always":
            return None  # there the LLM decides
        if state.memory.current and state.reading.leans:
            return None  # it may be like an example in form alone
        return state.ranking.nearest if state.ranking.likeness >= _CLOSE else None

    def effect(self, turn: Turn, found: Example) -> Proposal:
        answerers = (found.label,) if found.label else ()
        verdict = Verdict(answerers, _CONFIDENCE_IN_AN_EXAMPLE, "example")
        example = shorten(found.text, _LONGEST_QUOTE)
        reason = turn.say(f"why.example_{verdict.decision}", name=found.label, example=example)
        return Proposal({"choice": choice_of(turn, verdict)}, Preference.CLOSE_EXAMPLE, reason)


class TakenAct(Rule[str]):
    """A message that an act and its values wholly account for goes to the answerer whose schema takes them."""

    name = "taken_act"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> str | None:
        is_for_the_llm = turn.bot.settings.mode == "always" and turn.bot.llm
        return None if is_for_the_llm else taker_of(turn.bot, turn.state.reading, turn.state.memory.current)

    def effect(self, turn: Turn, found: str) -> Proposal:
        reading = turn.state.reading
        # "When do you open?" is worded like a question on the row in hand, so sure routing comes before that.
        is_plain = reading.given or reading.does(*(FOLLOW_UPS - {Act.DETAIL}))
        choice = choice_of(turn, Verdict((found,), max(reading.acts.values()), "act"))
        preference = Preference.PLAIN_ACT if is_plain and not reading.does(Act.SEARCH) else Preference.TAKEN_ACT
        return Proposal({"choice": choice}, preference, turn.say("why.taken_act", name=found))


def taker_of(bot: Bot, reading: Reading, current: str | None) -> str | None:
    """The current answerer if it takes the message's act, and otherwise the only one that does."""
    acts = {act for act in reading.acts if act not in TALK and reading.does(act)}
    if not acts or reading.left_over or reading.by == "llm":
        return None
    owners = {value.owner for value in reading.of_kind("cell")}
    takers = [name for name, member in bot.routable.items() if acts <= member.offer.schema.acts]
    takers = [name for name in takers if name in owners or not owners]
    if current in takers:
        return current
    is_about_a_row = acts.isdisjoint(FOLLOW_UPS) or owners
    return takers[0] if len(takers) == 1 and is_about_a_row else None


class Redirection(Rule[Verdict]):
    """Proposes the local verdict, or else to ask the LLM. That call is made only if this wins."""

    name = "redirection"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> Verdict | None:
        reading = turn.state.reading
        if reading.by == "llm" and not reading.talk:
            answerers = (reading.answerer,) if reading.answerer else ()
            return Verdict(answerers, _CONFIDENCE_IN_THE_LLM, "llm")
        verdict = local_verdict(turn)
        pages = turn.state.pages
        near = [name for name, chance in pages.items() if chance >= NEAR]
        if near and not verdict.answerers:
            # That answerer will say that it does not know, and can offer the nearest page.
            nearest = max(near, key=lambda name: pages[name])
            return replace(verdict, answerers=(nearest,), confidence=0, basis="pages")
        return verdict

    def effect(self, turn: Turn, found: Verdict) -> Proposal:
        if found.basis == "llm":
            return Proposal({"choice": choice_of(turn, found)}, Preference.REDIRECTION, _reason(turn, found))
        is_for_the_llm = turn.bot.llm and turn.bot.settings.mode == "always"
        if found.basis == "cells" and not is_for_the_llm:
            # It comes before a table that has only a word like one of the message's.
            choice = choice_of(turn, found)
            return Proposal({"choice": choice}, Preference.HINT, _reason(turn, found), evidence=math.inf)
        preference = Preference.UNSURE
        # Following on from an earlier answer counts for less than replying to the question just asked.
        if found.sure and found.basis != "dialogue":
            preference = Preference.REDIRECTION if found.answerers else Preference.LAST_RESORT
        if turn.bot.llm and (turn.bot.settings.mode == "always" or not found.sure):
            return Proposal({"consulting": found}, preference, note="The LLM may be asked.")
        return Proposal({"choice": choice_of(turn, found)}, preference, _reason(turn, found))


class LLMRedirection(Rule[Verdict]):
    name = "llm_redirection"
    watches = ("consulting",)

    def precondition(self, state: InformationState) -> bool:
        return state.choice is None

    async def side_condition(self, turn: Turn) -> Verdict | None:
        bot = turn.bot
        state = turn.state
        local = state.consulting
        if local is None:
            return None
        if bot.settings.mode == "always":
            picked = await pick(bot, turn.asker, state.memory, state.corrected or "", bot.routable)
            return overrule(local, picked)
        if not turn.asker.may_ask("redirection"):
            return replace(local, note=NOT_EARNED)
        picked = await pick(bot, turn.asker, state.memory, state.corrected or "", local.short_list)
        counts = picked or turn.asker.may_ask(DECLINING)
        return overrule(local, picked if counts else None)

    def effect(self, turn: Turn, found: Verdict) -> Proposal:
        return Proposal({"choice": choice_of(turn, found)}, reason=_reason(turn, found), note=found.note)


def local_verdict(turn: Turn) -> Verdict:
    state = turn.state
    forms = [name for name in state.ranking.scores if turn.bot.is_a_form(name)]
    memory = state.memory
    ranking = state.ranking
    # What follows on from a form is a reply to its question, and that has its own rule.
    current = None if memory.current in forms else memory.current
    if memory.has_a_live_question and state.reading.is_question and Act.BOOK not in state.reading.acts:
        ranking = ranking.without(*(task.question.asker for task in memory.tasks if task.question.asker in forms))
    verdict = decide_locally(ranking, memory, state.reading, turn.bot.settings.caution, current)
    if verdict.answerers and verdict.answerers[0] in forms and _would_do_the_opposite(turn, verdict.answerers[0]):
        return replace(verdict, answerers=())
    if not verdict.answerers and state.reading.does(Act.BOOK) and not state.reading.left_over:
        least = _NEAR_FOR_A_FORM * turn.bot.settings.least_score
        near = tuple(name for name in forms if state.ranking.scores[name] >= least)
        return replace(verdict, answerers=near[:_MOST_FORMS_OFFERED])
    return _for_a_named_table(turn, verdict) or verdict


def _for_a_named_table(turn: Turn, verdict: Verdict) -> Verdict | None:
    """Where the classifier is in doubt, "how much is tennis?" goes to the table that has a "Tennis court"."""
    state = turn.state
    if (verdict.sure and verdict.answerers) or state.memory.has_a_live_question or state.reading.talk:
        return None
    named = tables_named(turn.bot, state.reading)
    if not named:
        return None
    table = max(named, key=lambda name: state.ranking.scores[name])
    short_list = tuple(dict.fromkeys((table, *verdict.short_list)))[:SHORT_LIST]
    return Verdict((table,), _CONFIDENCE_IN_CELLS, "cells", short_list)


def _would_do_the_opposite(turn: Turn, form: str) -> bool:
    """The message "cancel my appointment" is worded much like "book an appointment", but must not open that form."""
    reading = turn.state.reading
    settings = turn.bot.members[form].settings
    examples = [each.text for each in turn.bot.classifier.examples if each.label == form]
    own = [*settings.description.values(), *examples]
    return reading.does(Act.UNBOOK) and not any(cues.has("calling_off", text, reading.language) for text in own)


def _reason(turn: Turn, verdict: Verdict) -> str:
    return turn.say(f"why.{verdict.basis}_{verdict.decision}", name=", ".join(verdict.answerers))


def choice_of(turn: Turn, verdict: Verdict) -> Choice:
    state = turn.state
    reading = turn.state.reading
    choice = Choice(verdict.decision, confidence=verdict.confidence, basis=verdict.basis)
    if verdict.decision == "clarify":
        return replace(choice, reply=_which_of(turn, verdict.answerers), about=state.corrected or "")
    if verdict.decision == "decline":
        has_a_subject = reading.is_request or reading.left_over or verdict.basis != "classifier"
        lead = turn.say("dialogue.decline" if has_a_subject else "dialogue.not_followed")
        if is_in_none_of(state.corrected or reading.text, turn.bot.dictionaries, turn.bot.speller):
            lead = f"{lead} {languages_spoken(turn)}"
        return replace(choice, reply=with_the_nearest(turn, lead), failed=True)
    is_a_fragment = len(words(reading.text)) <= _WORDS_IN_A_FRAGMENT and not reading.is_request
    leans = verdict.basis in ("dialogue", "act", "llm") or is_a_fragment or reading.leans
    follows_up = leans and verdict.answerers[0] == state.memory.current
    message = Message(state.corrected or "", reading, follows_up)
    return replace(choice, invocation=Invocation(verdict.answerers, message))


def _which_of(turn: Turn, answerers: tuple[str, ...]) -> Reply:
    language = turn.state.memory.language
    described = {name: in_language(turn.bot.members[name].description, language) for name in answerers}
    labels = {name: shorten(text, LONGEST_LABEL).rstrip(".") for name, text in described.items()}
    alike = len(set(labels.values())) < len(labels)
    options = tuple(Option(label=name if alike else label, value=name) for name, label in labels.items())
    lines = [f"{number}. {option.label}" for number, option in enumerate(options, 1)]
    return Reply(text="\n".join([turn.say("dialogue.clarify"), *lines]), options=options)
