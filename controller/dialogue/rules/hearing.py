"""The first look at a message: what it replies to, what in it must be masked, and its language."""

import re
from collections.abc import Sequence

from ....answerers.contract import Option
from ....language import cues, options, values
from ....language.detection import detect
from ....language.social import social_act
from ....language.values import MASK, Fit
from ...bot.bot import Bot
from ..memory import Memory
from ..rule import Proposal, Rule, Turn
from ..state import Heard, InformationState


class Hearing(Rule[Heard]):
    name = "hearing"
    watches = ("event",)

    def precondition(self, state: InformationState) -> bool:
        return state.event.kind == "message"

    async def side_condition(self, turn: Turn) -> Heard:
        return hear(turn.bot, turn.state.memory, turn.state.event.text)

    def effect(self, turn: Turn, found: Heard) -> Proposal:
        language = turn.state.memory.language
        # A name, an address or a title says nothing of the language that its sender speaks.
        if found.fit < Fit.LOOSE and found.option is None:
            language = detect(found.shown, language, turn.bot.dictionaries)
        return Proposal({"heard": found, "language": language})


def hear(bot: Bot, memory: Memory, text: str) -> Heard:
    question = memory.tasks[-1].question if memory.tasks else None
    offered = memory.offered.options if memory.offered else ()
    shown = values.mask(text, bot.sensitive_kinds)
    if question is None:
        return Heard(text, shown, option=_pick(text, offered))
    if picked := _pick(text, question.reply.options):
        return Heard(text, shown, Fit.EXACT if picked.value else Fit.NONE, picked)
    if (index := options.pick_by_label(text, [option.label for option in offered])) is not None:
        return Heard(text, shown, option=offered[index])

    fit = _fit(question.expects, text)
    if question.sensitive:
        if fit or cues.amends(text):
            return Heard(text, MASK, Fit.EXACT)
        shown = re.sub(r"\S*\d\S*", MASK, shown)  # a question may still quote the value
    return Heard(text, shown, fit, _pick(text, offered) if fit < Fit.LOOSE else None)


def _fit(expects: str | None, text: str) -> Fit:
    if cues.cancels(text) or (social_act(text) and expects != "text"):
        return Fit.NONE
    fit = values.fit(expects, text) if expects else Fit.NONE if cues.is_request(text) else Fit.WEAK
    return max(fit, Fit.LOOSE) if cues.amends(text) else fit


def _pick(text: str, among: Sequence[Option]) -> Option | None:
    labels = [option.label for option in among]
    index = options.pick_by_label(text, labels)
    if index is None:
        index = options.pick_by_position(text, len(labels))
    if index is None and not cues.is_request(text):
        index = options.pick_by_words(text, labels)
    if index is not None:
        return among[index]
    answer = options.yes_or_no(text)
    return next((option for option in among if answer and option.value == answer), None)
