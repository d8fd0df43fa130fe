"""The turns to review that nobody has dealt with."""

import asyncio
from collections.abc import Iterable, Mapping
from datetime import datetime

from ..controller.assistant import Assistant
from ..controller.bot.teachings import Label
from ..controller.store.notes import OF_ROUTING, Doubt
from .teaching import taught

_NO_ANSWER = ("declined", "unanswered")


def ids_of(conversation: str, turn: int) -> list[str]:
    """The ids under which a turn may wait in Review: one for a reason of its own, and one for a thumbs down."""
    return [f"{conversation}-{turn}", f"{conversation}-{turn}-disliked"]


class Backlog:
    def __init__(self, stored: Mapping[str, str], labels: Iterable[Label], times: Mapping[str, datetime]) -> None:
        self.labels = {label.id: label for label in labels}
        self._stored = stored
        self._times = times
        # In the order of their ids, a thumbs down comes after its turn's own entry, and so replaces it.
        every = [Doubt.model_validate_json(stored[each]) for each in sorted(stored)]
        self._not_answered = {(doubt.conversation, doubt.turn) for doubt in every if doubt.reason in _NO_ANSWER}
        by_turn = {(doubt.conversation, doubt.turn): doubt for doubt in every}
        waiting = (doubt for doubt in by_turn.values() if not self._is_mended(doubt))
        self.doubts = sorted(waiting, key=lambda doubt: doubt.time, reverse=True)

    @classmethod
    async def read(cls, assistant: Assistant) -> "Backlog":
        database = assistant.database
        stored = await database.redis.hgetall(database.key("doubts"))
        dismissed = {*await database.redis.hkeys(database.key("doubts", "dismissed"))}
        kept = {doubt_id: doubt for doubt_id, doubt in stored.items() if doubt_id not in dismissed}
        labels = await taught(assistant, Label)
        label_times = await assistant.edits.times(Label)
        return await asyncio.to_thread(cls, kept, labels, label_times)

    def stored_ids(self, doubts: Iterable[Doubt]) -> list[str]:
        return [each for doubt in doubts for each in ids_of(doubt.conversation, doubt.turn) if each in self._stored]

    def was_not_answered(self, doubt: Doubt) -> bool:
        """Whether the turn got no answer, even if a thumbs down has since replaced that as its reason."""
        return (doubt.conversation, doubt.turn) in self._not_answered

    def _is_mended(self, doubt: Doubt) -> bool:
        """A label does nothing for a turn that came after it, or that failed where the label would send it."""
        label = self.labels.get(Label.id_of(doubt.text))
        if label is None or self._times.get(label.id, doubt.time) <= doubt.time:
            return False
        return doubt.reason in OF_ROUTING or label.answerer != doubt.answerer
