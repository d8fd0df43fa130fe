"""What the assistant says of itself: its greeting, and what it can help with."""

import re

from ....answerers.contract import Option, Reply
from ....answerers.settings import in_language
from ....language.text import shorten, stems
from ....locales import say
from ...bot.bot import Member
from ..rule import Proposal, Rule, Turn
from ..state import Choice, InformationState

_MOST_LISTED = 8
_MOST_NEAREST = 3
_LONGEST_LINE = 100
LONGEST_LABEL = 80
"""An answerer's description is cut to this length when it serves as an option."""


def with_abilities(turn: Turn, lead: str) -> Reply:
    """A reply that goes on to say what the assistant can help with."""
    language = turn.state.memory.language
    members = list(turn.bot.routable.values())
    lines = [f"- {in_language(member.description, language)}" for member in members]
    if len(members) > _MOST_LISTED + 1:  # "and 1 more" would take as much room as that one
        del lines[_MOST_LISTED:]
        lines.append(f"- {turn.say('dialogue.and_more', count=len(members) - _MOST_LISTED)}")
    return Reply(
        text="\n".join([f"{lead} {turn.say('dialogue.abilities')}", *lines]),
        options=tuple(Option(label=text) for text in turn.bot.suggestions[language]),
    )


def with_the_nearest(turn: Turn, lead: str) -> Reply:
    """A short reply that goes on to offer the few things nearest to the message."""
    language = turn.state.memory.language
    members = [turn.bot.members[name] for name in turn.state.ranking.scores][:_MOST_NEAREST]
    lines = [f"- {shorten(in_language(member.description, language), _LONGEST_LINE)}" for member in members]
    for_each = _MOST_NEAREST // len(members)
    offered = {label: member.name for member in members for label in _nearest_suggestions(turn, member)[:for_each]}
    return Reply(
        text="\n".join([f"{lead} {turn.say('dialogue.abilities')}", *lines]),
        options=tuple(Option(label=label, value=name) for label, name in offered.items()),
    )


def _nearest_suggestions(turn: Turn, member: Member) -> list[str]:
    language = turn.state.memory.language
    said = stems(turn.state.reading.text)
    described = shorten(in_language(member.description, language), LONGEST_LABEL).rstrip(".")
    suggestions = turn.bot.suggestions_of(member.name, language)
    return sorted(suggestions, key=lambda text: -len(said & suggestions[text])) or [described]


def languages_spoken(turn: Turn) -> str:
    """Each language has its own name for itself, for a visitor who can read no more of the reply."""
    names = (say(language, "learning.language_name") for language in turn.bot.settings.languages)
    return turn.say("learning.languages", names=", ".join(names))


def introduction(turn: Turn) -> Reply:
    settings = turn.bot.settings
    greeting = with_nickname(turn, turn.say("dialogue.greeting", name=settings.name))
    reply = with_abilities(turn, with_own_name(turn, greeting))
    if settings.greeting:
        return reply.model_copy(update={"text": in_language(settings.greeting, turn.state.memory.language)})
    return reply


def with_own_name(turn: Turn, text: str) -> str:
    """The text, and then the persona's name if it has one."""
    name = turn.bot.settings.persona.name
    return f"{text} {turn.say('dialogue.my_name', name=name)}" if name else text


def with_nickname(turn: Turn, text: str) -> str:
    """The text, with the visitor's nickname after its first clause."""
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
