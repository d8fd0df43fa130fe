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
from .exams import EXAMS, Exam, Mark
from .standing import Standing, recall, remember

log = logging.getLogger(__name__)
_DIGEST_LENGTH = 32
_TRYING = Standing(state="trying")


@dataclass(frozen=True)
class Candidate:
    """One step, with one model and one prompt."""

    step: str
    exam: Exam
    bot: Bot
    llm: LLM

    @cached_property
    def key(self) -> str:
        model = profile_of(self.llm).name or id(self.llm)
        tried = [model, self.bot.templates[self.step].source, self.exam.material]
        digest = hashlib.sha256(json.dumps(tried).encode()).hexdigest()
        return f"trial-{self.step}-{digest[:_DIGEST_LENGTH]}"

    @property
    def can_be_remembered(self) -> bool:
        return bool(profile_of(self.llm).name)


class TrialQueue:
    """Tries candidates one after another. It outlasts edits to a bot, so only what an edit changes is tried again."""

    def __init__(self) -> None:
        self.give_way: Callable[[], Awaitable[None]] | None = None
        """Awaited before each probe of a model that shares this process's cores."""
        self.wait_for_the_model: Callable[[], Awaitable[None]] | None = None
        """Awaited before a run of trials, so that a model is not judged while it loads."""
        self._standings: dict[str, Standing] = {}
        self._waiting: dict[str, Candidate] = {}
        self._task: asyncio.Task[None] | None = None

    def standing(self, candidate: Candidate) -> Standing:
        """Queues its trial if one is due. A standing that has lapsed holds until the next is known."""
        key = candidate.key
        if key not in self._standings:
            remembered = recall(key) if candidate.can_be_remembered else None
            self._standings[key] = remembered or _TRYING
        if self._standings[key].has_lapsed:
            self._waiting.setdefault(key, candidate)
            if self._task is None or self._task.done():
                self._task = asyncio.create_task(self._try_all())
        return self._standings[key]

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
            key, candidate = next(iter(self._waiting.items()))
            try:
                standing = await self._try(candidate)
            except Exception as error:  # the other steps still get their trials
                log.error("The trial of %s failed: %s", candidate.step, describe(error))
                standing = Standing(state="not_earned", time=time.time())
            # A model that is down for one step is down for those behind it.
            keys = [*self._waiting] if standing.state == "unreachable" else [key]
            for ended in keys:
                self._standings[ended] = standing
                del self._waiting[ended]

    async def _try(self, candidate: Candidate) -> Standing:
        exam = candidate.exam
        llm = _WithErrorsKept(candidate.llm)
        marks = Counter[Mark]()
        probes = await asyncio.to_thread(exam.probes)
        for probe in probes:
            if self.give_way and profile_of(candidate.llm).is_embedded:
                await self.give_way()
            mark = await probe(Asker(llm, candidate.bot.templates, []))
            marks[mark] += 1
            if llm.was_unreachable:
                return Standing(state="unreachable", time=time.time())
            if _is_certain(exam, marks, len(probes) - marks.total()):
                break
        standing = _standing(exam, marks, llm.was_late)
        # A missed deadline may say more of the moment than of the model.
        if candidate.can_be_remembered and not (llm.was_late and standing.withheld):
            await asyncio.to_thread(remember, candidate.key, standing)
        return standing


class LlmTrial:
    """What a bot's model has earned. Asking starts any trial that is due."""

    def __init__(self, bot: Bot, queue: TrialQueue) -> None:
        self._is_exempt = bot.settings.mode == "always"
        self._queue = queue
        self._candidates: list[Candidate] = []
        if bot.llm and not self._is_exempt:
            self._candidates = [Candidate(step, exam(bot), bot, bot.llm) for step, exam in EXAMS.items()]

    def standings(self) -> dict[str, Standing]:
        """Each step's result. There are none when there is no LLM, and in `always`."""
        return {candidate.step: self._queue.standing(candidate) for candidate in self._candidates}

    def allows(self, permission: str) -> bool:
        """A step's calls need the permission of the step's name."""
        return self._is_exempt or any(permission in standing.permissions for standing in self.standings().values())

    async def settled(self) -> dict[str, Standing]:
        if self.standings():
            await self._queue.emptied()
        return self.standings()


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


def _is_certain(exam: Exam, marks: Counter[Mark], probes_left: int) -> bool:
    """Whether the grade would be the same however the remaining probes went."""
    endings = {exam.grade(marks + Counter({mark: probes_left})) for mark in Mark}
    return len(endings) == 1


def _standing(exam: Exam, marks: Counter[Mark], was_late: bool) -> Standing:
    permissions = exam.grade(marks)
    failure = "too_slow" if was_late else "not_earned"
    return Standing(
        state="earned" if permissions else failure,
        permissions=permissions,
        withheld=exam.grade(Counter({Mark.RIGHT: marks.total()})) - permissions,
        right=marks[Mark.RIGHT],
        asked=marks.total(),
        time=time.time(),
    )
