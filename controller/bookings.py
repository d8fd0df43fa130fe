"""What is done to bookings outside a turn, through any answerer that has a box office."""

from collections.abc import Callable, Sequence
from zoneinfo import ZoneInfo

from ..answerers.contract import Context
from ..answerers.requests import Request
from ..answerers.reservations import BoxOffice, Reservation, Seating
from . import clock
from .bot.bot import Bot
from .memory import Memory
from .store.connection import Database
from .store.records import StoredRecords


class Bookings:
    def __init__(self, database: Database, bot: Callable[[], Bot]) -> None:
        self._records = StoredRecords(database)
        self._bot = bot
        self._followed: list[object] = []

    @property
    def offices(self) -> dict[str, BoxOffice]:
        members = self._bot().members.items()
        return {name: member.answerer.box_office() for name, member in members if isinstance(member.answerer, Seating)}

    def context(self, memory: Memory | None = None) -> Context:
        """The context of the visitor who has this memory. Without a memory, it is the operator's."""
        settings = self._bot().settings
        memory = memory or Memory(language=settings.languages[0], visitor="")
        return Context(
            language=memory.language,
            now=clock.now().astimezone(ZoneInfo(memory.timezone or settings.timezone)),
            conversation="",
            visitor=memory.visitor,
            turn="0",
            call="",
            profile=memory.profile,
            records=self._records,
        )

    async def held(self, memory: Memory) -> list[tuple[str, Reservation]]:
        context = self.context(memory)
        return [(name, each) for name, office in self.offices.items() for each in await office.held(context)]

    async def release(self, memory: Memory) -> bool:
        """False if a booking changed meanwhile, and then none is released."""
        held = await self.held(memory)
        return await self._records.change([(name, request) for name, each in held for request in each.cancellation])

    async def commit(self, answerer: str, requests: Sequence[Request]) -> bool:
        return await self._records.change([(answerer, request) for request in requests])

    async def follow_tables(self) -> None:
        """Brings the bookings up to date with their tables. It does nothing until an answerer has been built anew."""
        answerers: list[object] = [member.answerer for member in self._bot().members.values()]
        if [*map(id, answerers)] == [*map(id, self._followed)]:
            return
        for name, office in self.offices.items():
            for requests in await office.upkeep(self.context()):
                await self.commit(name, requests)  # if refused, a booking or another replica has just done it
        self._followed = answerers
