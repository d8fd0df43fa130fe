"""Runs a model on one message, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
# One thread, because more would spend their time passing the interpreter's lock around. Replicas use further cores.
_THREAD = ThreadPoolExecutor(1, "models")


async def offload(work: Callable[[str], T], text: str) -> T:
    """For work of a few milliseconds. Anything longer would hold up every other turn."""
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work, text)
