"""Readings that operators teach: the act of a message, or the column or value that a word stands for."""

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from ..controller.bot.bot import Bot
from ..controller.bot.reading import why_unusable
from ..controller.bot.teachings import TaughtReading
from ..controller.channels.access import Running
from ..language.act_examples import LEARNT, act_examples
from ..language.acts import Act
from ..language.text import content_words
from .teaching import check_language, taught, teach, unteach
from .undoing import Undoable

router = APIRouter(prefix="/readings")
_MOST_READINGS = 1000
_MOST_VALUES = 500


class StoredReading(BaseModel):
    id: str
    text: str
    language: str | None
    act: Act | None
    answerer: str | None
    column: str | None
    value: str | None
    fault: str | None = Field(description="Why it is not in use.")


class Readings(BaseModel):
    readings: list[StoredReading]


class TeachableColumn(BaseModel):
    answerer: str
    column: str
    values: list[str] = Field(description=f"The first {_MOST_VALUES}.")


class Teachable(BaseModel):
    acts: dict[Act, str] = Field(description="Each with an example.")
    columns: list[TeachableColumn]


@router.get("")
async def list_readings(assistant: Running) -> Readings:
    """Newest first."""
    readings = await taught(assistant, TaughtReading)
    return Readings(readings=[_listed(each, assistant.bot) for each in reversed(readings)])


@router.get("/choices")
async def list_what_can_be_taught(assistant: Running) -> Teachable:
    bot = assistant.bot
    examples = {each.act: each.text for each in reversed(act_examples(bot.settings.languages[0]))}
    columns = []
    for name, member in bot.members.items():
        for slot in member.offer.schema.slots:
            values = list(dict.fromkeys(slot.cells.values()))
            columns.append(TeachableColumn(answerer=name, column=slot.name, values=values[:_MOST_VALUES]))
    return Teachable(acts={act: examples.get(act, "") for act in LEARNT}, columns=columns)


@router.post("", status_code=201)
async def teach_reading(body: TaughtReading, assistant: Running, undoable: Undoable) -> StoredReading:
    """The reader learns it on every replica. A later reading of the same words replaces it."""
    bot = assistant.bot
    check_language(assistant, body.language)
    if cause := why_unusable(body, bot.members):
        raise HTTPException(422, cause)
    if body.column and not content_words(body.text) and not body.text.isupper():
        raise HTTPException(422, "text: Words as common as these cannot stand for a column or a value.")
    readings = await taught(assistant, TaughtReading)
    if len(readings) >= _MOST_READINGS and all(each.id != body.id for each in readings):
        raise HTTPException(409, f"A bot keeps {_MOST_READINGS} taught readings. Remove some.")
    await teach(assistant, undoable, body)
    return _listed(body, bot)


@router.delete("/{id}", status_code=204)
async def erase_reading(id: str, assistant: Running, undoable: Undoable) -> None:
    await unteach(assistant, undoable, TaughtReading, id)


def _listed(reading: TaughtReading, bot: Bot) -> StoredReading:
    return StoredReading(id=reading.id, fault=why_unusable(reading, bot.members), **reading.model_dump())
