"""What a turn would decide, with no conversation behind it."""

from collections.abc import Sequence
from datetime import datetime

from ...language.detection import detect
from ...language.values import mask
from .manager import DialogueManager, Outcome
from .memory import KEPT_UTTERANCES, Memory, Utterance
from .state import Event


class NoRecords:
    async def count(self, answerer: str, collection: str) -> int:
        return 0

    async def has(self, answerer: str, collection: str, key: str) -> bool:
        return False


async def preview(
    manager: DialogueManager, text: str, history: Sequence[Utterance], time: datetime, until: str = "choice"
) -> Outcome:
    bot = manager.bot
    language = bot.settings.languages[0]
    for said in history:
        if said.role == "user":
            language = detect(said.text, language, bot.dictionaries)
    masked = (said.model_copy(update={"text": mask(said.text, bot.sensitive_kinds)}) for said in history)
    memory = Memory(language=language, history=tuple(masked)[-KEPT_UTTERANCES:])
    return await manager.update(memory, Event("message", time, text), NoRecords(), until)
