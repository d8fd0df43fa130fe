"""Notices edits to a bot's prompts while it serves."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

from ..faults import SetupError
from ..prompts.templates import Template
from .bot.templates import load_templates, template_files

log = logging.getLogger(__name__)


async def edited_templates(folder: Path) -> AsyncIterator[dict[str, Template]]:
    """Each new set that has no fault."""
    seen = _stamps(folder)
    while True:
        await asyncio.sleep(1)
        if (stamps := _stamps(folder)) == seen:
            continue
        seen = stamps
        try:
            yield await asyncio.to_thread(load_templates, folder)
            log.info("The edited prompts are in use.")
        except SetupError as error:
            log.error("%s The last good prompts stay in use.", error)


def _stamps(folder: Path) -> dict[Path, tuple[int, int]]:
    stamps = {}
    for file in template_files(folder):
        with suppress(OSError):
            stamps[file] = (file.stat().st_mtime_ns, file.stat().st_size)
    return stamps
