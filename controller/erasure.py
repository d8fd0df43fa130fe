"""Erases a conversation or a visitor outside a turn, for the visitor's routes and the operator's."""

from collections.abc import Callable
from dataclasses import replace

from pydantic import ValidationError

from ..answerers.requests import EraseVisitor
from .bookings import Bookings
from .bot.bot import Bot
from .dialogue.rules.erasing import erasures_of, left_messages, records_held
from .memory import Memory
from .store.connection import Database
from .store.conversations import Conversations
from .store.erasures import erase
from .store.identities import Identities
from .store.records import StoredRecords


class Erasure:
    """The visitor's posts and left messages are always erased. With `everything`, so are submissions and seats.

    Each method looks again if the visitor took a turn between the search and the erasure.
    """

    def __init__(self, database: Database, bot: Callable[[], Bot]) -> None:
        self._database = database
        self._bot = bot

    async def of_conversation(self, conversation: str, everything: bool = False) -> None:
        """With `everything`, a signed visitor's identity goes too, with its other conversations."""
        while True:
            standing = await Conversations(self._database).standing(conversation)
            memory = self._readable(standing.memory)
            if everything and memory.identity:
                await self.of_identity(memory.identity, everything)
                return
            # A signed visitor outlives the conversation, and so do the posts of their other ones.
            visitor = None if memory.identity else memory.visitor
            erasure = EraseVisitor({conversation: standing.turn - 1}, visitor)
            if await self._erase(memory.visitor, erasure, everything):
                return

    async def of_identity(self, identity: str, everything: bool = False) -> None:
        while True:
            turns = await StoredRecords(self._database).turns_taken(identity)
            visitor = await Identities(self._database).visitor(identity)
            if await self._erase(visitor or "", EraseVisitor(turns, visitor, identity), everything):
                return

    async def _erase(self, visitor: str, erasure: EraseVisitor, everything: bool) -> bool:
        operators_context = Bookings(self._database, self._bot).context()
        context = replace(operators_context, visitor=visitor, turns_taken=erasure.turns)
        held = await (records_held(self._bot(), context) if everything else left_messages(context))
        return await erase(self._database, [*erasures_of(held), ("", erasure)])

    def _readable(self, stored: str) -> Memory:
        try:
            return Memory.model_validate_json(stored)
        except ValidationError:  # a damaged conversation can still be erased
            return Memory(language=self._bot().settings.languages[0])
