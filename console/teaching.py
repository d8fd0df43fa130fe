"""Listing, adding and removing what operators teach, of whatever kind."""

import asyncio
from contextlib import suppress

from fastapi import HTTPException

from ..controller import clock
from ..controller.assistant import Assistant
from ..controller.bot.teachings import SomeTeaching, Teaching, read_kind
from ..faults import suggest
from .undoing import Undoable

_LEARNING_WAIT_SECONDS = 2


async def taught(assistant: Assistant, kind: type[SomeTeaching]) -> list[SomeTeaching]:
    """The teachings in the bot's folder, overridden by those that are stored. Oldest first."""
    return await assistant.edits.over(kind, await _in_the_folder(assistant, kind))


async def teach(assistant: Assistant, undoable: Undoable, *teachings: Teaching) -> None:
    """Stores teachings, which must all be of one kind."""
    await undoable.keep(*((each.KIND, each.id) for each in teachings), edition=teachings[0].KIND)
    for teaching in teachings:
        await assistant.edits.teach(teaching, clock.now())
    await _learn_here(assistant)


async def unteach(assistant: Assistant, undoable: Undoable, kind: type[Teaching], teaching_id: str) -> None:
    in_the_folder = await _in_the_folder(assistant, kind)
    teachings = await assistant.edits.over(kind, in_the_folder)
    teaching = next((each for each in teachings if each.id == teaching_id), None)
    if teaching is None:
        raise HTTPException(404, f"None of the {kind.KIND} has that id.")
    if teaching_id not in await assistant.edits.times(kind):
        await assistant.edits.teach(teaching, clock.now())  # it is only in the file, and Undo restores what is stored
    await undoable.keep((kind.KIND, teaching_id), edition=kind.KIND)
    is_in_the_folder = any(each.id == teaching_id for each in in_the_folder)
    await assistant.edits.unteach(kind, teaching_id, is_in_the_folder)
    await _learn_here(assistant)


def check_language(assistant: Assistant, language: str | None) -> None:
    languages = assistant.bot.settings.languages
    if language is not None and language not in languages:
        raise HTTPException(422, f"language: The bot does not speak '{language}'. {suggest(language, languages)}")


async def _in_the_folder(assistant: Assistant, kind: type[SomeTeaching]) -> list[SomeTeaching]:
    return await asyncio.to_thread(read_kind, kind, assistant.bot.file.parent)


async def _learn_here(assistant: Assistant) -> None:
    """Waits briefly for this replica to learn the change, so that the operator's next request sees it."""
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.shield(assistant.live.take_teachings()), _LEARNING_WAIT_SECONDS)
