"""A running bot. Every channel talks to it through this."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from ..language.values import MASK
from . import clock
from .bot.bot import Bot
from .dialogue.manager import DialogueManager
from .dialogue.memory import Memory
from .dialogue.trace import Trace
from .identity import Identity
from .messages import AssistantMessage, Message, Pending, UserMessage, message_id, read_message
from .reloading import reloaded
from .store.connection import Database
from .store.conversations import Conversations, UnknownConversationError
from .store.identities import Identities
from .store.notices import Notices
from .store.outbox import Outbox
from .store.records import StoredRecords
from .worker import Worker

_QUIET_SECONDS = 15


class Assistant:
    def __init__(self, manager: DialogueManager, redis_url: str) -> None:
        self.manager = manager
        self.database = Database(redis_url, manager.bot.settings.namespace)
        self.store = Conversations(self.database)
        self.records, self._identities = StoredRecords(self.database), Identities(self.database)
        self._notices = Notices(self.database)
        self._closing = False

    @property
    def bot(self) -> Bot:
        return self.manager.bot

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.database.redis:
            await self.database.check()
            worker, outbox = Worker(self.database, lambda: self.manager), Outbox(self.database)
            duties = (worker.serve(), outbox.serve(), self._notices.relay(), self._keep_current())
            tasks = [asyncio.create_task(duty) for duty in duties]
            try:
                yield
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks, timeout=2)

    def close_streams(self) -> None:
        self._closing = True
        self._notices.wake()

    async def open(
        self,
        language: str | None = None,
        timezone: str | None = None,
        greet: bool = False,
        identity: Identity | None = None,
    ) -> tuple[str, str]:
        """A new conversation's id and token."""
        languages = self.bot.settings.languages
        wanted = (language or "").lower().replace("_", "-").partition("-")[0]
        memory = Memory(language=wanted if wanted in languages else languages[0], timezone=timezone)
        if identity:
            memory.visitor, remembered = await self._identities.recall(identity.key)
            memory.identity, memory.profile = identity.key, {**remembered, **identity.profile}
        conversation, token = await self.store.create(memory.model_dump_json())
        if identity:
            await self._identities.link(identity.key, conversation)
        if greet:
            await self.store.accept(
                conversation, Pending(kind="opening", time=clock.now()).model_dump_json(), None, None
            )
        return conversation, token

    async def forget(self, identity: Identity) -> None:
        """Its conversations go first, so that a failure half way can be tried again."""
        for conversation in await self._identities.conversations(identity.key):
            await self.store.erase(conversation)
        await self._identities.erase(identity.key)

    async def send(self, conversation: str, text: str, client_id: str | None = None) -> UserMessage:
        """Returns once the message is in Redis."""
        pending = Pending(time=clock.now(), text=text, client_id=client_id)
        standing = await self.store.standing(conversation)
        limit = self.bot.settings.limits.messages_per_minute
        turn, repeated = await self.store.accept(conversation, pending.model_dump_json(), client_id, limit)
        if repeated:
            # The inbox first: if the turn is committed in between, the transcript then has it.
            if waiting := await self.store.waiting_event(conversation, turn):
                pending = Pending.model_validate_json(waiting)
            elif stored := await self.store.transcript(conversation, message_id(turn), message_id(turn)):
                return UserMessage.model_validate_json(stored[0])
        if turn > standing.turn and self.bot.sensitive_kinds and Memory.model_validate_json(standing.memory).tasks:
            return pending.as_message(turn, MASK)  # the turn before it may yet ask for a sensitive value
        return self._before_its_turn(pending, turn, standing.memory)

    async def replies(self, conversation: str, message: str) -> tuple[UserMessage, list[AssistantMessage]]:
        """Waits for a message's turn, and gives the message as it was stored, with its replies."""
        turn = message.partition("-")[0]
        async for _ in self._changes(conversation):
            if stored := await self.store.transcript(conversation, turn, turn):
                return UserMessage.model_validate_json(stored[0]), [
                    *map(AssistantMessage.model_validate_json, stored[1:])
                ]
        raise TimeoutError

    async def messages(self, conversation: str, after: str, limit: int) -> list[Message]:
        """The transcript, and then the message being answered, since its place and its masking are settled."""
        standing = await self.store.standing(conversation)
        found = [*map(read_message, await self.store.transcript(conversation, f"({after}", limit=limit))]
        last_turn = int((found[-1].id if found else after).partition("-")[0])
        if standing.event and len(found) < limit and last_turn < standing.turn:
            pending = Pending.model_validate_json(standing.event)
            if pending.kind == "message":
                found.append(self._before_its_turn(pending, standing.turn, standing.memory))
        return found

    async def follow(self, conversation: str, after: str) -> AsyncIterator[Message | None]:
        """Each message as it is committed, and None after a quiet while. It ends if the conversation is erased."""
        with suppress(UnknownConversationError):
            async for _ in self._changes(conversation):
                quiet = True
                while stored := await self.store.transcript(conversation, f"({after}", limit=100):
                    for message in map(read_message, stored):
                        after, quiet = message.id, False
                        yield message
                if quiet:
                    yield None

    async def traces(self, conversation: str) -> list[Trace]:
        await self.store.authorize(conversation, None)
        return [*map(Trace.model_validate_json, await self.store.traces(conversation))]

    async def _changes(self, conversation: str) -> AsyncIterator[None]:
        """At once, then whenever the conversation may have changed."""
        with self._notices.listen(conversation) as changed:
            while not self._closing:
                changed.clear()
                yield
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _QUIET_SECONDS)
                await self.store.authorize(conversation, None)

    def _before_its_turn(self, pending: Pending, turn: int, memory: str) -> UserMessage:
        return pending.as_message(turn, self.manager.shown(Memory.model_validate_json(memory), pending.text))

    async def _keep_current(self) -> None:
        async for bot in reloaded(self.bot):
            self.manager = replace(self.manager, bot=bot)
