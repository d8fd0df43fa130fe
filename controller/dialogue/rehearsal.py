"""A conversation held in memory: the real dialogue manager, with nothing stored and nothing posted."""

import secrets
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from ...answerers.requests import Erase, Expect, Request, Write
from ...language.detection import detect
from ...language.values.masking import MASK
from ..bot.bot import Bot
from ..memory import KEPT_UTTERANCES, LONGEST_MESSAGE, Memory, Utterance
from .manager import MOST_ATTEMPTS, DialogueManager, Outcome, apology
from .state import Event
from .trace import Trace

_RANDOM_TURNS = 10**9


class MemoryRecords:
    def __init__(self) -> None:
        self.collections: defaultdict[tuple[str, str], dict[str, Mapping[str, Any]]] = defaultdict(dict)

    async def count(self, answerer: str, collection: str) -> int:
        return len(self.collections[answerer, collection])

    async def get(self, answerer: str, collection: str, key: str) -> Mapping[str, Any] | None:
        return self.collections[answerer, collection].get(key)

    async def all(self, answerer: str, collection: str) -> dict[str, Mapping[str, Any]]:
        return dict(self.collections[answerer, collection])

    async def under(self, answerer: str, key: str) -> dict[str, Mapping[str, Any]]:
        own = {name: records for (owner, name), records in self.collections.items() if owner == answerer}
        return {name: records[key] for name, records in own.items() if key in records}

    async def collection_names(self, answerer: str) -> list[str]:
        return [name for owner, name in self.collections if owner == answerer]

    async def present(self, answerer: str, collection: str, keys: Sequence[str]) -> list[str]:
        return [key for key in keys if key in self.collections[answerer, collection]]

    async def turns_taken(self, identity: str) -> dict[str, int]:
        return {}

    async def change(self, requests: Sequence[tuple[str, Request]]) -> bool:
        """Makes all of the changes or none, by the same guards as the store's."""
        drafts: dict[tuple[str, str], dict[str, Mapping[str, Any]]] = {}
        for answerer, request in requests:
            if not isinstance(request, Write | Expect | Erase):
                continue
            owner = request.answerer if isinstance(request, Erase) and request.answerer else answerer
            stored = self.collections[owner, request.collection]
            draft = drafts.setdefault((owner, request.collection), dict(stored))
            if isinstance(request, Expect):
                if stored.get(request.key) not in request.among:
                    return False
            elif isinstance(request, Erase):
                draft.pop(request.key, None)
            elif _fits(request, draft):
                draft[request.key] = request.value
            else:
                return False
        self.collections.update(drafts)
        return True


def _fits(write: Write, collection: Mapping[str, Mapping[str, Any]]) -> bool:
    for group, limit in {None: write.limit, **write.group_limits}.items():
        if limit is None:
            continue
        weights = {key: _weight(record, group) for key, record in collection.items()}
        growth = _weight(write.value, group) - weights.get(write.key, 0)
        if growth > 0 and sum(weights.values()) + growth > limit:
            return False
    return True


def _weight(record: Mapping[str, Any], group: str | None) -> int:
    is_counted = group is None or group in record.get("groups", ())
    return record.get("weight", 1) if is_counted else 0


def gives_a_secret(history: Sequence[Utterance], at: int, bot: Bot) -> bool:
    """Whether that utterance replies to a sensitive question. Its value may have no shape to know it by."""
    return at > 0 and history[at].role == "user" and bot.asks_for_a_secret(history[at - 1].text)


def memory_after(history: Sequence[Utterance], bot: Bot, language: str) -> Memory:
    """The memory with which to go on from a conversation that was held elsewhere."""
    kept = []
    for at in range(len(history))[-KEPT_UTTERANCES:]:
        text = MASK if gives_a_secret(history, at, bot) else bot.mask(history[at].text[:LONGEST_MESSAGE])
        kept.append(history[at].model_copy(update={"text": text}))
    for said in kept:
        if said.role == "user":
            language = detect(said.text, language, bot.dictionaries)
    return Memory(language=language, history=tuple(kept))


class Rehearsal:
    def __init__(self, manager: DialogueManager, history: Sequence[Utterance] = ()) -> None:
        self.manager = manager
        self.memory = memory_after(history, manager.bot, manager.bot.settings.languages[0])
        self.records = MemoryRecords()
        self.conversation = f"rehearsal{self.memory.visitor}"
        self._turns = 0

    def resume(self, memory: Memory) -> None:
        """The conversation's id follows from the memory, so that an outside bot sees one conversation."""
        self.memory = memory
        self.conversation = f"rehearsal{memory.visitor}"
        self._turns = secrets.randbelow(_RANDOM_TURNS)  # the memory has no count, and each call needs an id of its own

    async def turn(self, text: str, time: datetime, until: str = "next_utterance") -> Outcome:
        self._turns += 1
        event = Event("message", time, text, self.conversation, self._turns)
        for _ in range(MOST_ATTEMPTS):
            outcome = await self.manager.update(self.memory, event, self.records, until)
            if await self.records.change(outcome.requests):
                self.memory = outcome.memory
                return outcome
        error = f"Its records were refused {MOST_ATTEMPTS} times."
        return apology(self.memory, Trace(turn=self._turns, kind="message", time=time, text=MASK, error=error))
