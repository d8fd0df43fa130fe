"""In `auto`, each step earns its calls to the LLM in a trial. It runs in the background, and no turn waits for it."""

import asyncio
import hashlib
import json
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property

from ...clients.llm.contract import (
    LLM,
    BadOutputError,
    DeadlineError,
    LLMError,
    Output,
    Prompt,
    PromptTooLongError,
    profile_of,
)
from ...clients.llm.warming import complete_patiently
from ..bot.bot import Bot
from ..logs import describe
from .asking import Asker
from .probes import PROBE_SETS, ProbeResult, ProbeSet
from .trial_result import TrialResult, recall, remember

log = logging.getLogger(__name__)
_DIGEST_LENGTH = 32
_TRYING = TrialResult(state="trying")


@dataclass(frozen=True)
class StepUnderTrial:
    """One step, with one model and one prompt."""

    step: str
    probe_set: ProbeSet
    bot: Bot
    llm: LLM

    @cached_property
    def key(self) -> str:
        model = profile_of(self.llm).name or id(self.llm)
        inputs = [model, self.bot.templates[self.step].source, self.probe_set.material]
        digest = hashlib.sha256(json.dumps(inputs).encode()).hexdigest()
        return f"trial-{self.step}-{digest[:_DIGEST_LENGTH]}"

    @property
    def can_be_remembered(self) -> bool:
        return bool(profile_of(self.llm).name)


class TrialQueue:
    """Tries steps one after another. It outlasts edits to a bot, so only what an edit changes is tried again."""

    def __init__(self) -> None:
        self.give_way: Callable[[], Awaitable[None]] | None = None
        """Awaited before each probe of a model that shares this process's cores."""
        self.wait_for_the_model: Callable[[], Awaitable[None]] | None = None
        """Awaited before a run of trials, so that a model is not judged while it loads."""
        self._results: dict[str, TrialResult] = {}
        self._waiting: dict[str, StepUnderTrial] = {}
        self._task: asyncio.Task[None] | None = None

    def result(self, tried: StepUnderTrial) -> TrialResult:
        """Queues its trial if one is due. A result that has lapsed holds until the next is known."""
        key = tried.key
        if key not in self._results:
            remembered = recall(key) if tried.can_be_remembered else None
            self._results[key] = remembered or _TRYING
        if self._results[key].has_lapsed:
            self._waiting.setdefault(key, tried)
            if self._task is None or self._task.done():
                self._task = asyncio.create_task(self._try_all())
        return self._results[key]

    async def emptied(self) -> None:
        if self._task and not self._task.done():
            await asyncio.wait([self._task])

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _try_all(self) -> None:
        if self.wait_for_the_model:
            await self.wait_for_the_model()
        while self._waiting:
            key, tried = next(iter(self._waiting.items()))
            try:
                result = await self._try(tried)
            except Exception as error:  # the other steps still get their trials
                log.error("The trial of %s failed: %s", tried.step, describe(error))
                result = TrialResult(state="not_earned", time=time.time())
            # A model that is down for one step is down for those behind it.
            keys = [*self._waiting] if result.state == "unreachable" else [key]
            for ended in keys:
                self._results[ended] = result
                del self._waiting[ended]

    async def _try(self, tried: StepUnderTrial) -> TrialResult:
        probe_set = tried.probe_set
        llm = _WithErrorsKept(tried.llm)
        counts = Counter[ProbeResult]()
        probes = await asyncio.to_thread(probe_set.probes)
        for probe in probes:
            if self.give_way and profile_of(tried.llm).is_embedded:
                await self.give_way()
            outcome = await probe(Asker(llm, tried.bot.templates, []))
            counts[outcome] += 1
            if llm.was_unreachable:
                return TrialResult(state="unreachable", time=time.time())
            if _is_certain(probe_set, counts, len(probes) - counts.total()):
                break
        result = _result(probe_set, counts, llm.was_late)
        # A missed deadline may say more of the moment than of the model.
        if tried.can_be_remembered and not (llm.was_late and result.withheld):
            await asyncio.to_thread(remember, tried.key, result)
        return result


class LlmTrial:
    """What a bot's model has earned. Asking starts any trial that is due."""

    def __init__(self, bot: Bot, queue: TrialQueue) -> None:
        self._is_exempt = bot.settings.mode == "always"
        self._queue = queue
        self._steps: list[StepUnderTrial] = []
        if bot.llm and not self._is_exempt:
            self._steps = [StepUnderTrial(step, make(bot), bot, bot.llm) for step, make in PROBE_SETS.items()]

    def results(self) -> dict[str, TrialResult]:
        """Each step's result. There are none when there is no LLM, and in `always`."""
        return {tried.step: self._queue.result(tried) for tried in self._steps}

    def allows(self, permission: str) -> bool:
        """A step's calls need the permission of the step's name."""
        return self._is_exempt or any(permission in result.permissions for result in self.results().values())

    async def settled(self) -> dict[str, TrialResult]:
        if self.results():
            await self._queue.emptied()
        return self.results()


class _WithErrorsKept:
    """A step carries on quietly after a failed call, but its trial must know why the call failed."""

    def __init__(self, llm: LLM) -> None:
        self._llm = llm
        self.was_late = False
        self.was_unreachable = False

    async def complete(self, prompt: Prompt) -> Output:
        try:
            return await complete_patiently(self._llm, prompt)
        except (BadOutputError, PromptTooLongError):
            raise  # the model or its prompt is at fault, so the probe is simply wrong
        except DeadlineError:
            self.was_late = True
            raise
        except LLMError:
            self.was_unreachable = True
            raise


def _is_certain(probe_set: ProbeSet, counts: Counter[ProbeResult], probes_left: int) -> bool:
    """Whether the grade would be the same however the remaining probes went."""
    endings = {probe_set.grade(counts + Counter({outcome: probes_left})) for outcome in ProbeResult}
    return len(endings) == 1


def _result(probe_set: ProbeSet, counts: Counter[ProbeResult], was_late: bool) -> TrialResult:
    permissions = probe_set.grade(counts)
    failure = "too_slow" if was_late else "not_earned"
    return TrialResult(
        state="earned" if permissions else failure,
        permissions=permissions,
        withheld=probe_set.grade(Counter({ProbeResult.RIGHT: counts.total()})) - permissions,
        right=counts[ProbeResult.RIGHT],
        asked=counts.total(),
        time=time.time(),
    )
