"""A visitor asks for their data to be deleted. They are told what is held, and it is erased once they confirm."""

from collections.abc import Sequence
from dataclasses import replace

from ....answerers.capabilities import Keeping, Kept, keys_written
from ....answerers.contract import Context, Option, Reply
from ....answerers.requests import Erase, EraseVisitor, Request
from ....language.acts import Act
from ....locales import say
from ...bot.bot import Bot
from ..rule import Preference, Proposal, Rule, Turn
from ..state import Choice
from .answering import context_for
from .handing_off import HANDLED_MESSAGES, LEFT_MESSAGES, MESSAGES
from .learning import describe_profile
from .replying import agrees_to
from .talking import is_claimed

_ERASING = "@erase"
Held = Sequence[tuple[str, Kept]]
"""What is kept of a visitor. Each item comes with the name of the answerer that holds it."""
_Erasable = tuple[Held, EraseVisitor]


class AskingToErase(Rule[_Erasable]):
    name = "ask_to_erase"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> _Erasable | None:
        is_asked = turn.state.reading.does(Act.ERASE) and agrees_to(turn.state, _ERASING) is None
        if not is_asked or await is_claimed(turn, Act.ERASE):
            return None
        return await _find(turn)

    def effect(self, turn: Turn, found: _Erasable) -> Proposal:
        records, erasure = found
        memory = turn.state.memory
        held = [turn.say("erasing.messages")]
        if len(erasure.turns) > 1:
            held.append(turn.say("erasing.other_conversations"))
        held += describe_profile(memory.profile, memory.language)
        held += dict.fromkeys(kept.description for _, kept in records)
        reply = Reply(
            text=turn.say("erasing.holds", lines="\n".join(f"- {line}" for line in held)),
            options=(
                Option(label=turn.say("erasing.erase"), value="yes"),
                Option(label=turn.say("erasing.keep"), value="no"),
            ),
        )
        choice = Choice("decline", reply=reply, about=_ERASING)
        return Proposal({"choice": choice}, Preference.BUILT_IN, turn.say("why.erasing"))


class Erasing(Rule[Sequence[tuple[str, Request]]]):
    """Finds the requests that erase the visitor's data. There are none if the visitor wants it kept."""

    name = "erase"
    watches = ("ranking",)

    async def side_condition(self, turn: Turn) -> Sequence[tuple[str, Request]] | None:
        agrees = agrees_to(turn.state, _ERASING)
        if agrees is None:
            return None
        if not agrees:
            return ()
        held, erasure = await _find(turn)
        return (*erasures_of(held), ("", erasure))

    def effect(self, turn: Turn, found: Sequence[tuple[str, Request]]) -> Proposal:
        reason = turn.say("why.erasing")
        choice = Choice("decline", reply=Reply(text=turn.say("erasing.erased" if found else "erasing.kept")))
        if not found:
            return Proposal({"choice": choice}, Preference.PICKED_OPTION, reason)
        forgotten = {"profile": {}, "answerers": {}, "tasks": (), "history": ()}
        return Proposal({"choice": choice, "requests": found, **forgotten}, Preference.PICKED_OPTION, reason)


async def records_held(bot: Bot, context: Context) -> Held:
    held = []
    for name, member in bot.members.items():
        if isinstance(member.answerer, Keeping):
            held += [(name, kept) for kept in await member.answerer.kept(context)]
    return [*held, *await left_messages(context)]


async def left_messages(context: Context) -> Held:
    description = say(context.language, "erasing.left_message")
    collections = (LEFT_MESSAGES, HANDLED_MESSAGES)
    keys = [key for collection in collections for key in await keys_written(context, MESSAGES, collection)]
    # Each message is erased from both collections, since it may be marked as done meanwhile.
    return [(MESSAGES, Kept(description, [Erase(each, key) for each in collections])) for key in keys]


def erasures_of(held: Held) -> list[tuple[str, Request]]:
    return [(name, request) for name, kept in held for request in kept.erasure]


async def _find(turn: Turn) -> _Erasable:
    memory = turn.state.memory
    event = turn.state.event
    turns = await turn.records.turns_taken(memory.identity) if memory.identity else {}
    turns[event.conversation] = event.turn - 1
    held = await records_held(turn.bot, replace(context_for(turn), turns_taken=turns))
    return held, EraseVisitor(turns, memory.visitor, memory.identity)
