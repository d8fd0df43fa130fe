"""Wrappers that decide how long a call may take, and when none is made."""

import asyncio
import logging
import time

from .contract import LLM, BusyError, DeadlineError, Output, Prompt, profile_of

log = logging.getLogger(__name__)
_MISSES_BEFORE_REST = 2
_REST_SECONDS = 30
_WARM_UP_SECONDS = 300
"""As long as Ollama allows for loading a model."""


class WithDeadline:
    """Gives up on a slow call. After a few in a row it rests, so that not every turn waits in vain."""

    def __init__(self, llm: LLM, seconds: float, rest: float = _REST_SECONDS) -> None:
        self._llm = llm
        self._seconds = seconds
        self._rest = rest
        self.profile = profile_of(llm)
        self._misses = 0
        self._resting_until = 0.0

    async def complete(self, prompt: Prompt) -> Output:
        if prompt.is_warm_up:
            return await self._within(max(self._seconds, _WARM_UP_SECONDS), prompt)
        if time.monotonic() < self._resting_until:
            raise DeadlineError("The LLM is being rested, after missing its deadline.")
        try:
            output = await self._within(self._seconds, prompt)
        except DeadlineError:
            self._misses += 1
            if self._misses >= _MISSES_BEFORE_REST:
                self._resting_until = time.monotonic() + self._rest
                log.warning("The LLM keeps missing its deadline. Turns go without it for %g s.", self._rest)
            raise
        self._misses = 0
        return output

    async def _within(self, seconds: float, prompt: Prompt) -> Output:
        try:
            async with asyncio.timeout(seconds):
                return await self._llm.complete(prompt)
        except TimeoutError:
            raise DeadlineError(f"The LLM missed its deadline of {seconds:g} s.") from None


class WithRetryAfter:
    """Leaves a busy server alone for as long as it asked."""

    def __init__(self, llm: LLM) -> None:
        self._llm = llm
        self.profile = profile_of(llm)
        self._busy_until = 0.0

    async def complete(self, prompt: Prompt) -> Output:
        seconds_left = self._busy_until - time.monotonic()
        if seconds_left > 0:
            raise BusyError(seconds_left)
        try:
            return await self._llm.complete(prompt)
        except BusyError as error:
            self._busy_until = time.monotonic() + error.seconds
            raise
