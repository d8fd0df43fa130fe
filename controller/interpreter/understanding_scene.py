"""What the LLM is told of a bot and a conversation, so that it can read a message."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...answerers.settings import in_language
from ...language.act_examples import LEARNT
from ...language.schema import Schema, Slot
from ...language.situation import Situation
from ...language.text import shorten, stems
from ..bot.bot import Bot
from ..memory import Memory

_MOST_ANSWERERS = 8
_MOST_CELLS = 30
_MOST_CELLS_COMPARED = 2000
_LONGEST_QUESTION = 400


@dataclass(frozen=True)
class Scene:
    text: str
    situation: Situation
    descriptions: Mapping[str, str]
    schemas: Mapping[str, Schema]
    question: str = ""

    def slots(self, answerer: str) -> dict[str, Slot]:
        """The answerer's slots, without the sensitive ones, which the LLM must not fill."""
        return {slot.name: slot for slot in self.schemas[answerer].slots if not slot.sensitive}

    def variables(self) -> dict[str, Any]:
        """The variables of the prompt's template."""
        return {
            "text": self.text,
            "today": self.situation.today.strftime("%A %Y-%m-%d"),
            "question": self.question,
            "asker": self.situation.asker or "",
            "options": [label for labels in self.situation.lists.values() for label in labels],
            "acts": [*map(str, LEARNT)],
            "answerers": [
                {"name": name, "description": description, "slots": [*map(self._shown, self.slots(name).values())]}
                for name, description in self.descriptions.items()
            ],
        }

    def json_schema(self) -> dict[str, Any]:
        """The schema of the output, for a server that can hold its model to one."""
        slots = sorted({name for answerer in self.schemas for name in self.slots(answerer)})
        value = _record(
            slot={"type": "string", **({"enum": slots} if slots else {})},
            value={"type": "string"},
            ruled_out={"type": "boolean"},
        )
        return _record(
            acts={"type": "array", "items": {"type": "string", "enum": [*map(str, LEARNT)]}},
            answerer={"type": "string", "enum": [*self.schemas, ""]},
            values={"type": "array", "items": value},
            option={"type": "string"},
        )

    def _shown(self, slot: Slot) -> dict[str, Any]:
        """A slot as the prompt shows it. Cells that share a word with the message come first, as not all may fit."""
        said = stems(self.text)
        cells = [*dict.fromkeys(slot.cells.values())][:_MOST_CELLS_COMPARED]
        cells.sort(key=lambda cell: said.isdisjoint(stems(cell)))
        return {"name": slot.name, "kind": slot.kinds[0], "cells": cells[:_MOST_CELLS]}


def scene_of(bot: Bot, memory: Memory, text: str, situation: Situation, ranked: Sequence[str]) -> Scene:
    """The scene has the answerers that the conversation has in hand, and then those likeliest for the message."""
    names = [name for name in dict.fromkeys([situation.asker, memory.current, *ranked]) if name in bot.members]
    members = [member for name, member in bot.members.items() if name in names[:_MOST_ANSWERERS]]
    return Scene(
        text,
        situation,
        {member.name: in_language(member.description, memory.language) for member in members},
        {member.name: member.offer.schema for member in members},
        shorten(memory.tasks[-1].question.reply.text, _LONGEST_QUESTION) if memory.tasks else "",
    )


def _record(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": [*properties], "additionalProperties": False}
