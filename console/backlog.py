"""The turns to review that nobody has dealt with."""

import asyncio
from collections.abc import Iterable, Mapping
from datetime import datetime

from ..controller.assistant import Assistant
from ..controller.bot.teachings import Label
from ..controller.store.notes import OF_ROUTING, ReviewItem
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
        every = [ReviewItem.model_validate_json(stored[each]) for each in sorted(stored)]
        self._not_answered = {(item.conversation, item.turn) for item in every if item.reason in _NO_ANSWER}
        by_turn = {(item.conversation, item.turn): item for item in every}
        waiting = (item for item in by_turn.values() if not self._is_mended(item))
        self.items = sorted(waiting, key=lambda item: item.time, reverse=True)

    @classmethod
    async def read(cls, assistant: Assistant) -> "Backlog":
        database = assistant.database
        stored = await database.redis.hgetall(database.key("doubts"))
        dismissed = {*await database.redis.hkeys(database.key("doubts", "dismissed"))}
        kept = {item_id: item for item_id, item in stored.items() if item_id not in dismissed}
        labels = await taught(assistant, Label)
        label_times = await assistant.edits.times(Label)
        return await asyncio.to_thread(cls, kept, labels, label_times)

    def stored_ids(self, items: Iterable[ReviewItem]) -> list[str]:
        return [each for item in items for each in ids_of(item.conversation, item.turn) if each in self._stored]

    def was_not_answered(self, item: ReviewItem) -> bool:
        """Whether the turn got no answer, even if a thumbs down has since replaced that as its reason."""
        return (item.conversation, item.turn) in self._not_answered

    def _is_mended(self, item: ReviewItem) -> bool:
        """A label does nothing for a turn that came after it, or that failed where the label would send it."""
        label = self.labels.get(Label.id_of(item.text))
        if label is None or self._times.get(label.id, item.time) <= item.time:
            return False
        return item.reason in OF_ROUTING or label.answerer != item.answerer
