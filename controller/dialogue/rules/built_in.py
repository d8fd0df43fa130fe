"""What the assistant handles itself."""

import re

from ....answerers.contract import Option, Reply
from ....answerers.settings import in_language
from ....language.cues import calls_off, cancels
from ....language.social import Act, social_act
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice, InformationState, Invocation

_MOST_LISTED = 8


def with_abilities(turn: Turn, lead: str) -> Reply:
    """A reply that goes on to say what the assistant can help with."""
    language, members = turn.state.memory.language, list(turn.bot.routable.values())
    lines = [f"- {in_language(member.description, language)}" for member in members]
    if len(members) > _MOST_LISTED + 1:
        del lines[_MOST_LISTED:]
        lines.append(f"- {turn.say('dialogue.and_more', count=len(members) - _MOST_LISTED)}")
    return Reply(
        text="\n".join([f"{lead} {turn.say('dialogue.abilities')}", *lines]),
        options=tuple(Option(label=text) for text in turn.bot.suggestions[language]),
    )


def introduction(turn: Turn) -> Reply:
    settings = turn.bot.settings
    reply = with_abilities(turn, _named(turn, _by_name(turn, turn.say("dialogue.greeting", name=settings.name))))
    if settings.greeting:
        return reply.model_copy(update={"text": in_language(settings.greeting, turn.state.memory.language)})
    return reply


def _named(turn: Turn, text: str) -> str:
    name = turn.bot.settings.persona.name
    return f"{text} {turn.say('dialogue.my_name', name=name)}" if name else text


def _by_name(turn: Turn, text: str) -> str:
    """With the visitor's nickname after its first clause."""
    name = turn.state.memory.profile.get("nickname")
    return re.sub(r"(?=[,.!?])", lambda _: f", {name}", text, count=1) if name else text


class Opening(Rule[Reply]):
    name = "opening"
    watches = ("event",)

    def precondition(self, state: InformationState) -> bool:
        return state.event.kind == "opening"

    async def side_condition(self, turn: Turn) -> Reply:
        return introduction(turn)

    def effect(self, turn: Turn, found: Reply) -> Proposal:
        return Proposal({"choice": Choice("decline", reply=found)}, reason=turn.say("why.opening"))


class Social(Rule[Act]):
    name = "social"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> Act | None:
        return social_act(turn.state.corrected or "")

    def effect(self, turn: Turn, found: Act) -> Proposal:
        current = turn.bot.members.get(turn.state.memory.current or "")
        if found not in ("greeting", "help") and current and current.offer.courtesies:
            choice = Choice("answer", Invocation((current.name,), turn.state.corrected or "", courtesy=True))
            return Proposal({"choice": choice}, Preference.BUILT_IN, turn.say(f"why.{found}"))
        if found == "greeting":
            reply = introduction(turn)
        elif found == "help":
            reply = with_abilities(turn, _named(turn, turn.say("dialogue.help", name=turn.bot.settings.name)))
        else:
            reply = Reply(text=_by_name(turn, turn.say(f"dialogue.{found}")))
        return Proposal({"choice": Choice("decline", reply=reply)}, Preference.BUILT_IN, turn.say(f"why.{found}"))


class Cancelling(Rule[bool]):
    name = "cancel"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> bool | None:
        return (calls_off if turn.state.memory.tasks else cancels)(turn.state.corrected or "") or None

    def effect(self, turn: Turn, found: bool) -> Proposal:
        if not turn.state.memory.tasks:
            choice = Choice("decline", reply=Reply(text=turn.say("dialogue.nothing_to_cancel")))
            return Proposal({"choice": choice}, Preference.BUILT_IN, turn.say("why.nothing_to_cancel"))
        path = turn.state.memory.tasks[-1].path
        choice = Choice("answer", Invocation(path, turn.state.corrected or "", cancelled=True))
        # It must beat an answerer that has "cancel" among its examples, or a form could not be left.
        return Proposal({"choice": choice}, Preference.OPEN_QUESTION, turn.say("why.cancelled", name=path[-1]))
