"""Understanding: the LLM reads a message that the examples left unsure. All that it says is checked."""

import asyncio
from dataclasses import dataclass, replace

from pydantic import BaseModel, ValidationError

from ...language.act_examples import LEARNT
from ...language.acts import CHANGE_THE_WORLD, Act
from ...language.options import LOOSELY, pick_by_label
from ...language.reading import LIKELY, Reading
from ...language.schema import Slot, value_kinds
from ...language.text import plain
from ...language.values.finding import find_values
from ...language.values.value import Value
from ..memory import Memory
from .asking import Asker
from .understanding_scene import Scene

_MOST_TOKENS = 200
_CONFIDENCE = 0.9
_NOTATION = "en"
"""The language whose grammar reads the prompt's way of writing dates and bounds."""
_WORKED_OUT = ("days", "date", "date_of_birth", "time", "number", "amount")
"""The LLM may reword values of these kinds. Any other value must be a slot's own, or stand in the message."""


class _Given(BaseModel, coerce_numbers_to_str=True):
    slot: str
    value: str
    ruled_out: bool = False


class _Output(BaseModel):
    acts: list[Act]
    answerer: str | None = None
    values: list[_Given] = []
    option: str | None = None


class _UnusableError(Exception):
    """The LLM's reading cannot be used. The error's message says why, for the trace."""


@dataclass(frozen=True)
class SecondReading:
    reading: Reading | None = None
    note: str = ""


async def understand(asker: Asker, memory: Memory, scene: Scene, first: Reading) -> SecondReading:
    """A reading with any part that is not real is dropped whole, since its other parts cannot be trusted either."""
    variables = await asyncio.to_thread(scene.variables)
    output = await asker.ask("understanding", memory, _MOST_TOKENS, json_schema=scene.json_schema(), **variables)
    if output is None:
        return SecondReading()
    try:
        return SecondReading(await asyncio.to_thread(checked, output, scene, first))
    except ValidationError:
        return SecondReading(note="The LLM's reading was dropped: it is not the JSON that was asked for.")
    except _UnusableError as error:
        return SecondReading(note=f"The LLM's reading was dropped: {error}.")


def checked(written: str, scene: Scene, first: Reading) -> Reading:
    output = _Output.model_validate_json(written)
    if not output.acts or not set(output.acts) <= set(LEARNT):
        raise _UnusableError("it names no act")
    if output.answerer and output.answerer not in scene.schemas:
        raise _UnusableError("it names no real answerer")
    slots = scene.slots(output.answerer) if output.answerer else {}
    if any(given.slot not in slots for given in output.values):
        raise _UnusableError("it names a slot that its answerer does not have")
    owner = output.answerer or ""
    values = []
    for given in output.values:
        for value in _values(given.value, slots[given.slot], scene):
            values.append(replace(value, owner=owner, slot=given.slot, ruled_out=given.ruled_out, start=0, end=0))
    # On the LLM's word alone, a seat is only offered.
    acts = {act: LIKELY if act in CHANGE_THE_WORLD else _CONFIDENCE for act in output.acts}
    picks = _picks(output.option, scene) if output.option else []
    return replace(first, acts=acts, values=(*values, *picks), left_over=(), by="llm", answerer=output.answerer or None)


def _values(written: str, slot: Slot, scene: Scene) -> list[Value]:
    kind = slot.kinds[0]
    if not written.strip():
        return [Value("slot", None, slot.name)]
    if slot.cells:
        cell = next((cell for name, cell in slot.cells.items() if plain(name) == plain(written)), None)
        found = [] if cell is None else [Value("cell", cell, written)]
    elif kind not in _WORKED_OUT and written.casefold() not in scene.text.casefold():
        found = []
    elif kind in ("text", "name"):
        found = [Value(kind, written, written)]
    else:
        read = find_values(written, _NOTATION, scene.situation.today, expects=slot.kinds)
        found = [value for value in read if value.kind in value_kinds(slot.kinds) and value.value is not None]
    if not found:
        raise _UnusableError(f"its value for '{slot.name}' is neither one of that slot's nor in the message")
    return found


def _picks(label: str, scene: Scene) -> list[Value]:
    for name, labels in scene.situation.lists.items():
        index = pick_by_label(label, labels)
        if index is not None:
            return [Value("option", index, labels[index], confidence=LOOSELY, slot=name)]
    raise _UnusableError("it picks an option that is not on show")
