"""The one wrapper around every answerer: a deadline, safe retries, a circuit breaker, and bounds on what it gives."""

import asyncio
import json
import time
from dataclasses import replace

from tenacity import AsyncRetrying, retry_if_exception, stop_after_attempt, wait_exponential

from ...answerers.contract import Answerer, Cancel, Context, Input, Reply, State, Step
from ...clients.web import WebError
from ...language.text import shorten
from ..logs import describe

FAILURES_TO_OPEN = 5
REST_SECONDS = 15.0
AT_ONCE = 64
"""This is a quarter of a replica's turns, so that an answerer which hangs leaves room for the others."""
_TRIES = stop_after_attempt(3)
_PAUSES = wait_exponential(multiplier=0.1, exp_base=4)
"""0.1 s and then 0.4 s, which is short enough for a visitor to wait through."""
_MOST_REPLIES = 20
_MOST_OPTIONS = 100
_LONGEST_TEXT = 10_000
_LONGEST_LABEL = 300
_LARGEST_STATE = 200_000


class Guard:
    def __init__(self, answerer: Answerer, deadline: float, repeatable: bool) -> None:
        self._answerer = answerer
        self.deadline = deadline
        self._repeatable = repeatable
        self._failures = 0
        self._running = 0
        self._resting_until = 0.0

    @property
    def is_open(self) -> bool:
        """Whether the circuit breaker is open, so that calls are refused."""
        return self._failures >= FAILURES_TO_OPEN

    async def step(self, given: Input, context: Context, state: State) -> Step:
        """This never raises: one answerer's fault must not cost the visitor their reply."""
        # Cancelling calls no server, and must work while that is down.
        refusal = "" if isinstance(given, Cancel) else self._refusal()
        step = Step(cannot_answer=True, error=refusal) if refusal else await self._attempt(given, context, state)
        return replace(step, state=state) if step.error else step

    def _refusal(self) -> str:
        if self.is_open and time.monotonic() < self._resting_until:
            return f"It was not called, as it had failed {self._failures} times in a row."
        if self._running >= AT_ONCE:
            return f"It was not called, as {AT_ONCE} calls to it were unanswered."
        if self.is_open:
            self._resting_until = time.monotonic() + self.deadline  # this call is the one trial
        return ""

    async def _attempt(self, given: Input, context: Context, state: State) -> Step:
        self._running += 1
        began = time.monotonic()
        try:
            async with asyncio.timeout(self.deadline):
                step = _bounded(await self._with_retries(given, context, state))
            is_down = False
        except TimeoutError:
            step = Step(cannot_answer=True, error=f"It did not answer in {time.monotonic() - began:.1f} s.")
            is_down = True
        except WebError as error:
            step = Step(cannot_answer=True, error=str(error))
            is_down = not error.is_final
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            task = asyncio.current_task()
            if task and task.cancelling():  # the turn itself was cancelled, and not just something that it awaited
                raise
            # One message may be the cause, and it must not shut the answerer to everyone.
            step = Step(cannot_answer=True, error=describe(error))
            is_down = False
        finally:
            self._running -= 1
        if not isinstance(given, Cancel):
            self._failures = self._failures + 1 if is_down else 0
            self._resting_until = time.monotonic() + REST_SECONDS
        return step

    async def _with_retries(self, given: Input, context: Context, state: State) -> Step:
        async def step() -> Step:  # tenacity awaits only an `async def`, which a plug-in's wrapped step may not be
            return await self._answerer.step(given, context, state)

        is_safe = retry_if_exception(self._is_safe_to_retry)
        return await AsyncRetrying(retry=is_safe, wait=_PAUSES, stop=_TRIES, reraise=True)(step)

    def _is_safe_to_retry(self, error: BaseException) -> bool:
        if not isinstance(error, WebError):
            return False
        return error.unsent or (self._repeatable and not error.is_final)


def _bounded(step: Step) -> Step:
    try:
        size = len(json.dumps(step.state, ensure_ascii=False, allow_nan=False).encode())
    except (TypeError, ValueError):
        return Step(cannot_answer=True, error="Its state is not plain JSON.")
    if size > _LARGEST_STATE:
        return Step(cannot_answer=True, error=f"Its state is over {_LARGEST_STATE // 1000} kB.")
    question = step.question and step.question.model_copy(update={"reply": _cut(step.question.reply)})
    return replace(step, replies=[*map(_cut, step.replies[:_MOST_REPLIES])], question=question)


def _cut(reply: Reply) -> Reply:
    kept = reply.options[:_MOST_OPTIONS]
    options = (option.model_copy(update={"label": option.label[:_LONGEST_LABEL]}) for option in kept)
    text = reply.text if len(reply.text) <= _LONGEST_TEXT else shorten(reply.text, _LONGEST_TEXT)
    return reply.model_copy(update={"text": text, "options": tuple(options)})
