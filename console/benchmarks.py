"""Uploading cases, running them, and reading and comparing the reports."""

import asyncio
import secrets
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Query, Request
from pydantic import BaseModel, Field

from ..controller import clock
from ..controller.channels.access import Running
from ..controller.channels.conversations import Body
from ..eval.benchmark import AfterCase
from ..eval.comparison import compare
from ..eval.kinds import KINDS
from ..eval.report import Report
from .case_sets import CaseSet, CaseSets
from .jobs import BackgroundJob, BackgroundJobs
from .undoing import Undoable

router = APIRouter()
_KEPT_RUNS = 50
_AT_ONCE = 2
CaseKind = Literal["routing", "correction", "answers", "conversations"]


class CaseSetList(BaseModel):
    sets: list[CaseSet]


class NewRun(Body):
    cases: str = Field(max_length=300, description="The name of a set.")


class Runs(BaseModel):
    runs: list[BackgroundJob]


@router.get("/cases")
async def list_cases(assistant: Running) -> CaseSetList:
    return CaseSetList(sets=await CaseSets(assistant).all())


@router.post("/cases", status_code=201)
async def upload_cases(
    name: Annotated[str, Query(pattern=r"^[^/\\]{1,100}\.\w{2,6}$", description="The file's, with its ending.")],
    request: Request,
    assistant: Running,
    kind: CaseKind | None = None,
) -> CaseSet:
    """The body is the file. It replaces an upload of the same name."""
    return await CaseSets(assistant).upload(name, await request.body(), [kind] if kind else KINDS)


@router.delete("/cases/{name}", status_code=204)
async def erase_cases(name: str, assistant: Running, undoable: Undoable) -> None:
    await undoable.keep(("cases", name), ("cases:contents", name))
    if not await CaseSets(assistant).erase(name):
        raise HTTPException(404, "There is no upload of that name.")


@router.post("/runs", status_code=202)
async def start_run(body: NewRun, assistant: Running) -> BackgroundJob:
    jobs = BackgroundJobs(assistant, "runs")
    manager = assistant.manager
    earlier = (await list_runs(assistant)).runs
    kind, cases = await CaseSets(assistant).read(body.cases)
    if not cases:
        raise HTTPException(404, "cases: There is no set of that name.")
    if sum(run.state == "running" for run in earlier) >= _AT_ONCE:
        raise HTTPException(429, f"{_AT_ONCE} runs are under way. Wait for one, or delete it.", {"Retry-After": "5"})
    for run in earlier[_KEPT_RUNS - 1 :]:
        await jobs.erase(run.id)

    async def work(each: AfterCase) -> tuple[str, dict[str, Any]]:
        llm = "the server's" if manager.bot.llm else "none"
        report = await KINDS[kind].run(manager, cases, body.cases, llm, each)
        return report.model_dump_json(), {"headline": report.metrics[report.headline].model_dump()}

    about = {
        "cases": body.cases,
        "kind": kind,
        "time": clock.now().isoformat(),
        "prompts": {name: template.version for name, template in manager.bot.templates.items()},
        "labels": len(assistant.bot.taught.labels),
    }
    job = BackgroundJob(id=secrets.token_hex(8), about=about, total=len(cases))
    await jobs.start(job, work)
    return job


@router.get("/runs")
async def list_runs(assistant: Running) -> Runs:
    """The last 50, newest first."""
    runs = await BackgroundJobs(assistant, "runs").all()
    return Runs(runs=sorted(runs, key=lambda run: run.about["time"], reverse=True))


@router.get("/runs/{id}")
async def read_run(id: str, assistant: Running, beside: str | None = None) -> Report:
    """As `tertulia eval --json` writes it. With `beside`, the later of the two runs is set beside the earlier."""
    report = await _report(id, assistant)
    if beside is None:
        return report
    other = await _report(beside, assistant)
    if other.kind != report.kind:
        raise HTTPException(422, f"beside: That run is on {other.kind}, and this one on {report.kind}.")
    runs = (await list_runs(assistant)).runs
    newest_first = [run.id for run in runs if run.id in (id, beside)]
    if newest_first[0] == id:
        return await asyncio.to_thread(compare, other, report)
    return await asyncio.to_thread(compare, report, other)


@router.delete("/runs/{id}", status_code=204)
async def erase_run(id: str, assistant: Running, undoable: Undoable) -> None:
    await undoable.keep(("runs", id), ("runs:results", id))
    if not await BackgroundJobs(assistant, "runs").erase(id):
        raise HTTPException(404, "There is no such run.")


async def _report(run: str, assistant: Running) -> Report:
    stored = await BackgroundJobs(assistant, "runs").result(run)
    if not stored:
        raise HTTPException(404, "There is no such run, or it has not finished.")
    return await asyncio.to_thread(Report.model_validate_json, stored)
