"""A running bot. Every channel talks to it through this."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from redis.exceptions import RedisError

from ..clients.llm.warming import KeptWarm
from ..language.values.masking import MASK
from . import clock
from .bookings import Bookings
from .bot.bot import Bot
from .dialogue.manager import DialogueManager
from .dialogue.rehearsal import memory_after
from .dialogue.rules.timing import wake_in
from .dialogue.trace import Trace
from .erasure import Erasure
from .housekeeping import erase_expired, repeat
from .identity import Identity
from .live import LiveBot
from .memory import Memory, Utterance
from .messages import AssistantMessage, Pending, TranscriptMessage, UserMessage, message_id, read_message
from .notifications import Notifier
from .store.aliases import Aliases
from .store.connection import Database, digest
from .store.conversations import Conversations, Sender, UnknownConversationError
from .store.edits import Edits
from .store.identities import Identities
from .store.notices import Notices
from .store.outbox import Outbox
from .store.records import StoredRecords
from .store.risks import risks
from .store.sources import AddedSources
from .store.switchboard import RedisSwitchboard
from .store.usage import WithAllowance
from .worker import DRAIN_SECONDS, Worker

log = logging.getLogger(__name__)
Chore = Coroutine[None, None, None]
_QUIET_SECONDS = 15
_LULL_SECONDS = 2
_LONGEST_WAIT_FOR_A_LULL = 30
"""So that a bot which is never quiet still ends its trials."""
_POLL_SECONDS = 0.5
"""How often timers, deliveries that are due and changed tables are looked for."""
_HEALTH_CHECK_SECONDS = 1
_HOUSEKEEPING_SECONDS = 600
_CHORES_STOP_SECONDS = 2
_WORKERS_STOP_SECONDS = DRAIN_SECONDS + 3
_MESSAGES_AT_A_TIME = 100


class Assistant:
    def __init__(self, manager: DialogueManager, database: Database) -> None:
        self.database = database
        self._llm: KeptWarm | None = None
        if manager.bot.llm:
            self._llm = KeptWarm(WithAllowance(manager.bot.llm, database, lambda: self.bot.settings))
        self._notices = Notices(database)
        self.switchboard = RedisSwitchboard(database, self._notices)
        self.edits = Edits(database)
        self.sources = AddedSources(database)
        manager = replace(manager, bot=replace(manager.bot, llm=self._llm), switchboard=self.switchboard)
        self.live = LiveBot(manager, self.edits, self.sources)
        self.worker = Worker(database, lambda: self.manager)
        self.manager.trial_queue.give_way = self._wait_for_a_lull
        self.manager.trial_queue.wait_for_the_model = self._llm.wait if self._llm else None
        self.store = Conversations(database)
        self.aliases = Aliases(database)
        self.records = StoredRecords(database)
        self._identities = Identities(database)
        self.bookings = Bookings(database, lambda: self.bot)
        self.erasure = Erasure(database, lambda: self.bot)
        self.notifier = Notifier(self.records, lambda: self.bot)
        self.outbox = Outbox(database, lambda answerer: self.bot.submit_url(answerer), self.notifier.send)
        self._workers: list[asyncio.Task[None]] = []
        self._closing = False

    @property
    def manager(self) -> DialogueManager:
        return self.live.manager

    @property
    def bot(self) -> Bot:
        return self.manager.bot

    @asynccontextmanager
    async def running(self, *duties: Callable[[], Chore]) -> AsyncIterator[None]:
        database = self.database
        async with database.opened():
            for risk in await risks(database, self.bot.settings.name):
                log.warning(risk)
            await self.live.take_sources()
            await self.live.take_prompts()
            await self.live.take_teachings()
            self._workers = [asyncio.create_task(self.worker.serve()), asyncio.create_task(self.outbox.serve())]
            tasks = [asyncio.create_task(chore) for chore in self._chores(duties)]
            try:
                yield
            finally:
                await self.drain()
                for task in tasks:
                    task.cancel()
                self.manager.trial_queue.stop()
                await asyncio.wait(tasks, timeout=_CHORES_STOP_SECONDS)

    def _chores(self, duties: Sequence[Callable[[], Chore]]) -> list[Chore]:
        """What runs in the background for as long as the bot does."""
        chores = [
            self._notices.relay(),
            self.live.keep_current(),
            repeat(self.worker.fire_timers, _POLL_SECONDS),
            repeat(self.outbox.queue_what_is_due, _POLL_SECONDS),
            repeat(self.bookings.follow_tables, _POLL_SECONDS),
            repeat(lambda: self.notifier.report_breaks(self.live.fault), _HEALTH_CHECK_SECONDS),
            *(duty() for duty in duties),
            repeat(lambda: erase_expired(self.database, self.bot.settings.retention), _HOUSEKEEPING_SECONDS),
        ]
        if self._llm:
            chores.append(self._llm.serve())
        if self.database.address.service:  # a primary that was replaced may not know it yet
            chores.append(repeat(self.database.primary.find, _HEALTH_CHECK_SECONDS))
        return chores

    async def drain(self) -> None:
        """Takes no more turns, finishes those in hand, and then ends the streams."""
        workers = self._workers
        self._workers = []
        for worker in workers:
            worker.cancel()
        if workers:
            await asyncio.wait(workers, timeout=_WORKERS_STOP_SECONDS)
        self._closing = True
        self._notices.wake()

    async def open(
        self,
        language: str | None = None,
        timezone: str | None = None,
        greet: bool = False,
        identity: Identity | None = None,
        address: str | None = None,
        history: Sequence[Utterance] = (),
        alias: str | None = None,
        recipient: str | None = None,
        reachable: bool = True,
        passage: str | None = None,
    ) -> tuple[str, str]:
        """A new conversation's id and token, or the id of the one with this alias."""
        languages = self.bot.settings.languages
        wanted = (language or "").lower().replace("_", "-").partition("-")[0]
        memory = memory_after(history, self.bot, wanted if wanted in languages else languages[0])
        memory.timezone = timezone
        memory.reachable = reachable
        memory.passage = passage
        if identity:
            memory.visitor, remembered = await self._identities.recall(identity.key)
            memory.identity = identity.key
            memory.profile = {**remembered, **identity.profile}
            memory.language = remembered.get("language", memory.language)
        conversation, token = await self.store.create(
            memory.model_dump_json(),
            identity=memory.identity,
            address=address,
            per_minute=self.bot.settings.limits.conversations_per_minute,
            alias=alias,
            recipient=recipient,
            wake_in=wake_in(self.bot, memory, clock.now()),
        )
        if greet:
            await self.store.accept(conversation, Pending(kind="opening", time=clock.now()).model_dump_json())
        return conversation, token

    async def send(self, conversation: str, text: str, sender: Sender) -> UserMessage:
        """Returns once the message is in Redis. With no text, the assistant introduces itself."""
        message, _ = await self._accept(conversation, text, sender)
        return message

    async def ask(
        self, conversation: str, text: str, sender: Sender, wait: float = 30
    ) -> tuple[UserMessage, list[AssistantMessage] | None]:
        """Sends a message and waits for its replies. They are None if it was stored, and they did not come in time."""
        with self._notices.listen(conversation) as changed:
            message, repeated = await self._accept(conversation, text, sender)
            turn = message.id.partition("-")[0]
            if repeated:
                changed.set()
            with suppress(TimeoutError, RedisError):  # it is stored, so a failure must not look like a refusal
                async with asyncio.timeout(wait):
                    async for _ in self._changes(changed):
                        if stored := await self.store.transcript(conversation, turn, turn):
                            found = [*map(read_message, stored)]
                            if isinstance(found[0], UserMessage):
                                message = found[0]
                            return message, [each for each in found if isinstance(each, AssistantMessage)]
                        await self.store.authorize(conversation, None)  # raises if it has been erased
            return message, None

    async def messages(self, conversation: str, after: str, limit: int) -> list[TranscriptMessage]:
        """The transcript, and then the message being answered, since its place and its masking are settled."""
        standing = await self.store.standing(conversation)
        found = [*map(read_message, await self.store.transcript(conversation, f"({after}", limit=limit))]
        last_id = found[-1].id if found else after
        last_turn = int(last_id.partition("-")[0])
        if standing.event and len(found) < limit and last_turn < standing.turn:
            pending = Pending.model_validate_json(standing.event)
            if pending.kind == "message":
                found.append(self._before_its_turn(pending, standing.turn, standing.memory))
        return found

    async def follow(self, conversation: str, after: str) -> AsyncIterator[TranscriptMessage | None]:
        """Each message as it is committed, and None after a quiet while. It ends if the conversation is erased."""
        with suppress(UnknownConversationError), self._notices.listen(conversation) as notice:
            notice.set()
            async for changed in self._changes(notice):
                is_quiet = True
                may_have_more = changed
                while may_have_more:
                    stored = await self.store.transcript(conversation, f"({after}", limit=_MESSAGES_AT_A_TIME)
                    may_have_more = len(stored) == _MESSAGES_AT_A_TIME
                    for message in map(read_message, stored):
                        after = message.id
                        is_quiet = False
                        yield message
                if is_quiet:
                    if changed:
                        await self.store.authorize(conversation, None)  # raises if it has been erased
                    yield None

    async def traces(self, conversation: str) -> list[Trace]:
        await self.store.authorize(conversation, None)
        return [*map(Trace.model_validate_json, await self.store.traces(conversation))]

    async def _wait_for_a_lull(self) -> None:
        """Returns once no visitor's turn has begun for a moment."""
        latest = time.monotonic() + _LONGEST_WAIT_FOR_A_LULL
        while True:
            lull_begins = self.worker.last_busy + _LULL_SECONDS
            seconds_left = min(lull_begins, latest) - time.monotonic()
            if seconds_left <= 0:
                return
            await asyncio.sleep(seconds_left)

    async def _accept(self, conversation: str, text: str, sender: Sender) -> tuple[UserMessage, bool]:
        """The message, and whether it had been sent before."""
        pending = Pending(
            kind="message" if text else "opening",
            time=clock.now(),
            text=text,
            client_id=sender.client_id,
            address=sender.address and digest(sender.address),
        )
        limits = self.bot.settings.limits
        receipt = await self.store.accept(conversation, pending.model_dump_json(), sender, limits.on_messages())
        turn = receipt.turn
        if receipt.repeated:
            # The inbox first: if the turn is committed in between, the transcript then has it.
            if waiting := await self.store.waiting_event(conversation, turn):
                pending = Pending.model_validate_json(waiting)
            elif stored := await self.store.transcript(conversation, message_id(turn), message_id(turn)):
                return UserMessage.model_validate_json(stored[0]), True
        message = self._before_its_turn(pending, turn, receipt.memory, is_next=turn == receipt.next_turn)
        return message, receipt.repeated

    async def _changes(self, notice: asyncio.Event) -> AsyncIterator[bool]:
        """True whenever a conversation may have changed, and False after each quiet while, until the server stops."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(0 if self._closing else _QUIET_SECONDS):
                    await notice.wait()
            closing = self._closing
            changed = notice.is_set()
            notice.clear()
            yield changed
            if closing:
                return

    def _before_its_turn(self, pending: Pending, turn: int, stored: str, is_next: bool = True) -> UserMessage:
        try:
            memory = Memory.model_validate_json(stored)
            # Behind another message, the turn before it may yet ask for a sensitive value.
            at_risk = self.bot.sensitive_kinds and memory.tasks and not is_next
            shown = MASK if at_risk else self.manager.shown(memory, pending.text, pending.time)
        except Exception:  # it is stored, so this must not look like a refusal, and its turn will name the fault
            shown = MASK
        return pending.as_message(turn, shown)
