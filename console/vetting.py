"""Runs the bot's cases on a prompt and on its draft, before the draft is published."""

import random
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from ..controller.assistant import Assistant
from ..controller.dialogue.manager import DialogueManager
from ..controller.store.connection import digest
from ..eval.benchmark import AfterCase
from ..eval.cases import Case
from ..eval.kinds import KINDS
from ..eval.report import Result
from ..prompts.templates import Template
from .case_sets import LABELS, CaseSets
from .jobs import BackgroundJob, BackgroundJobs

_BEARS_ON = {
    "correction": ("correction", "routing"),
    "redirection": ("routing",),
    "completion": ("answers", "conversations"),
    "understanding": ("conversations", "routing"),
}
_MOST_OF_A_SET = 200
_MOST_EXAMPLES = 30
_KEPT_SECONDS = 600


class ChangedCase(BaseModel):
    text: str
    expected: str | None
    before: str
    after: str
    gain: float


class Vetting(BaseModel):
    cases: int = 0
    calls: int = 0
    """How often the cases called the LLM with the draft. If they never did, they say nothing of it."""
    changed: list[ChangedCase] = []
    loses_calls: bool = False
    """The model has earned something with the prompt in use that it does not earn with the draft."""
    obstacle: str | None = None
    """Why the check could not run."""

    @property
    def is_worse(self) -> bool:
        return self.loses_calls or sum(each.gain for each in self.changed) < 0


class _OutageError(Exception):
    """The LLM is down. The check stops, because without it any two prompts would look alike."""


def with_draft(manager: DialogueManager, draft: Template) -> DialogueManager:
    bot = replace(manager.bot, templates={**manager.bot.templates, draft.name: draft})
    return replace(manager, bot=bot)


async def vet(assistant: Assistant, draft: Template, wait: float) -> Vetting | BackgroundJob:
    """The job, if it is still running after the wait. Asking again, of any replica, goes on waiting for it."""
    if assistant.bot.llm is None:
        return Vetting()
    jobs = BackgroundJobs(assistant, "vettings")
    manager = assistant.manager
    name = digest(f"{draft.name} {draft.version} {draft.source}")
    for job in await jobs.all():
        if job.heard < time.time() - _KEPT_SECONDS:
            await jobs.erase(job.id)
    if await jobs.get(name) is None:
        sets = await _cases_for(draft.name, assistant)
        case_count = sum(len(cases) for _, cases in sets)
        job = BackgroundJob(id=name, about={}, total=2 * case_count)  # each runs on the prompt in use and on the draft
        await jobs.start(job, lambda each: _compare(manager, draft, sets, each))
    job = await jobs.wait_for(name, wait)
    if job and job.state == "running":
        return job
    result = await jobs.result(name)
    await jobs.erase(name)
    return Vetting.model_validate_json(result) if result else BackgroundJob(id=name, about={}, state="failed", total=0)


async def _cases_for(prompt: str, assistant: Assistant) -> list[tuple[str, list[Case]]]:
    store = CaseSets(assistant)
    draw = random.Random(0)
    bearing = [each.name for each in await store.all() if each.kind in _BEARS_ON[prompt]]
    sets = [await store.read(name) for name in bearing]
    has_only_labels = all(name == LABELS for name in bearing)
    if has_only_labels and "routing" in _BEARS_ON[prompt]:
        sets.append(("routing", _cases_from_examples(assistant, draw)))
    return [(kind, _shortened(kind, cases, draw)) for kind, cases in sets]


def _cases_from_examples(assistant: Assistant, draw: random.Random) -> list[Case]:
    examples = [example for example in assistant.live.from_files.classifier.examples if not example.generated]
    drawn = draw.sample(examples, min(len(examples), _MOST_EXAMPLES))
    return [Case(line=line, text=example.text, answerer=example.label) for line, example in enumerate(drawn, 1)]


def _shortened(kind: str, cases: list[Case], draw: random.Random) -> list[Case]:
    if kind == "conversations":  # their turns must stay in order
        return cases[:_MOST_OF_A_SET]
    return draw.sample(cases, min(len(cases), _MOST_OF_A_SET))


async def _compare(
    manager: DialogueManager, draft: Template, sets: Sequence[tuple[str, list[Case]]], each: AfterCase
) -> tuple[str, dict[str, Any]]:
    async def unless_down(result: Result) -> None:
        if result.outage:
            raise _OutageError(result.outage)
        await each(result)

    try:
        vetting = await _run_both(manager, draft, sets, unless_down)
    except _OutageError as error:
        vetting = Vetting(obstacle=str(error))
    return vetting.model_dump_json(), {}


async def _run_both(
    manager: DialogueManager, draft: Template, sets: Sequence[tuple[str, list[Case]]], each: AfterCase
) -> Vetting:
    vetting = Vetting()
    drafted = with_draft(manager, draft)
    if loss := await _loss_in_trial(manager, drafted, draft.name):
        vetting = Vetting(cases=1, changed=[loss], loses_calls=True)
    for kind, cases in sets:
        before = await KINDS[kind].run(manager, cases, "", "", each)
        after = await KINDS[kind].run(drafted, cases, "", "", each)
        vetting.cases += len(cases)
        for old, new in zip(before.results, after.results, strict=True):
            vetting.calls += new.prompts.count(draft.name)
            if new.score != old.score:
                change = ChangedCase(
                    text=new.text,
                    expected=new.expected,
                    before=old.error or old.got or after.blank(old),
                    after=new.error or new.got or after.blank(new),
                    gain=new.score - old.score,
                )
                vetting.changed.append(change)
    return vetting


async def _loss_in_trial(manager: DialogueManager, drafted: DialogueManager, step: str) -> ChangedCase | None:
    before = (await manager.trial.settled()).get(step)
    after = (await drafted.trial.settled()).get(step)
    for standing in filter(None, (before, after)):
        if standing.state in ("unreachable", "too_slow"):
            raise _OutageError(standing.summary)
    if before is None or after is None or before.permissions <= after.permissions:
        return None
    return ChangedCase(text="The model's trial", expected="Earned", before=before.summary, after=after.summary, gain=-1)
