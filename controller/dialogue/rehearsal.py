"""A conversation held in memory: the real dialogue manager, with nothing stored and nothing posted."""

import secrets
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from ...answerers.contract import Erase, Write
from ...language.detection import detect
from ..bot.bot import Bot
from .manager import DialogueManager, Outcome
from .memory import KEPT_UTTERANCES, Memory, Utterance
from .state import Event


class MemoryRecords:
    def __init__(self) -> None:
        self.collections: defaultdict[tuple[str, str], dict[str, Mapping[str, Any]]] = defaultdict(dict)

    async def count(self, answerer: str, collection: str) -> int:
        return len(self.collections[answerer, collection])

    async def get(self, answerer: str, collection: str, key: str) -> Mapping[str, Any] | None:
        return self.collections[answerer, collection].get(key)


def memory_after(history: Sequence[Utterance], bot: Bot, language: str) -> Memory:
    """Of a conversation that was held elsewhere."""
    kept = [said.model_copy(update={"text": bot.mask(said.text[:4000])}) for said in history[-KEPT_UTTERANCES:]]
    for said in kept:
        if said.role == "user":
            language = detect(said.text, language, bot.dictionaries)
    return Memory(language=language, history=tuple(kept))


class Rehearsal:
    def __init__(self, manager: DialogueManager, history: Sequence[Utterance] = ()) -> None:
        self.manager, self.memory = manager, memory_after(history, manager.bot, manager.bot.settings.languages[0])
        self.records, self.conversation, self._turns = MemoryRecords(), f"rehearsal{self.memory.visitor}", 0

    def resume(self, memory: Memory) -> None:
        """Under an id that follows from the memory, so that an outside bot sees one conversation."""
        self.memory, self.conversation = memory, f"rehearsal{memory.visitor}"
        self._turns = secrets.randbelow(10**9)

    async def turn(self, text: str, time: datetime, until: str = "next_utterance") -> Outcome:
        self._turns += 1
        event = Event("message", time, text, self.conversation, self._turns)
        outcome = await self.manager.update(self.memory, event, self.records, until)
        self.memory = outcome.memory
        for answerer, request in outcome.requests:
            if isinstance(request, Write):
                self.records.collections[answerer, request.collection][request.key] = request.value
            elif isinstance(request, Erase):
                self.records.collections[answerer, request.collection].pop(request.key, None)
        return outcome
