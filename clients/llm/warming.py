"""The warm-up: a call that no visitor waits for, so the model has time to load and to show what it needs."""

import asyncio
import logging
import time

from tenacity import retry, retry_if_exception, stop_after_attempt, wait_exception

from .contract import (
    LLM,
    BadOutputError,
    BusyError,
    ChatMessage,
    CutShortError,
    DeadlineError,
    LLMError,
    Output,
    Prompt,
    profile_of,
)

log = logging.getLogger(__name__)
_QUESTION = ChatMessage("user", "What is the capital of France? Answer in one word.")
WARM_UP = Prompt([_QUESTION], max_tokens=32, is_warm_up=True)
_SECONDS_BETWEEN_REPEATS = 30
_TRIES_WHEN_BUSY = 4
_LONGEST_WAIT_SECONDS = 90


def _seconds_asked_for(error: BaseException) -> float:
    assert isinstance(error, BusyError)
    return error.seconds


@retry(
    retry=retry_if_exception(lambda error: isinstance(error, BusyError) and error.seconds <= _LONGEST_WAIT_SECONDS),
    wait=wait_exception(_seconds_asked_for),
    stop=stop_after_attempt(_TRIES_WHEN_BUSY),
    reraise=True,
)
async def complete_patiently(llm: LLM, prompt: Prompt) -> Output:
    """For work in the background, which can come back when a busy server says."""
    return await llm.complete(prompt)


async def warm_up(llm: LLM) -> bool:
    """Logs what came of it, and tells whether the model answered."""
    log.info("Warming the LLM up. A model that has to load may take minutes.")
    try:
        output = await complete_patiently(llm, WARM_UP)
    except LLMError as error:
        log.warning("The LLM's warm-up failed. %s", error)
        return isinstance(error, BadOutputError)
    log.info(" ".join(["The LLM answers.", *output.adaptations]))
    return True


class KeptWarm:
    """Warms a model up in the background: at the start, and again when a call shows the need."""

    def __init__(self, llm: LLM) -> None:
        self._llm = llm
        self.profile = profile_of(llm)
        self._task: asyncio.Task[None] | None = None
        self._has_answered = False
        self._next_repeat = 0.0

    async def complete(self, prompt: Prompt) -> Output:
        try:
            return await self._llm.complete(prompt)
        except DeadlineError:
            # Ollama unloads an idle model, and gives up loading it each time that a client hangs up.
            if not self.profile.is_embedded:
                self._repeat()
            raise
        except CutShortError:
            if not self._has_answered:
                self._repeat()
            raise

    async def serve(self) -> None:
        """Makes the first warm-up. Cancelling this ends any that is under way."""
        self._start()
        try:
            await asyncio.Event().wait()
        finally:
            if self._task:
                self._task.cancel()

    async def wait(self) -> None:
        """Waits until the warm-up has ended. If every warm-up so far has failed, it makes another."""
        if not self._has_answered:
            self._start()
        if self._task:
            await asyncio.wait([self._task])

    def _start(self) -> None:
        # An LLM with no profile is not one of the chat models, so it has nothing to learn.
        if self.profile.name and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._warm_up())

    def _repeat(self) -> None:
        if time.monotonic() >= self._next_repeat:
            self._next_repeat = time.monotonic() + _SECONDS_BETWEEN_REPEATS
            self._start()

    async def _warm_up(self) -> None:
        self._has_answered = await warm_up(self._llm)
