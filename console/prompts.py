"""Reading, publishing and rolling back the prompts."""

import asyncio
import difflib
from itertools import pairwise
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from ..controller import clock
from ..controller.assistant import Assistant
from ..controller.bot.advice import advise_on_prompt
from ..controller.channels.access import Running, SignedIn
from ..controller.channels.conversations import Body
from ..controller.channels.problems import problem
from ..controller.store.edits import Version
from ..faults import suggest
from ..prompts.templates import VARIABLES, Template
from .jobs import LONGEST_WAIT, BackgroundJob
from .vetting import Vetting, vet

router = APIRouter(prefix="/prompts/{name}")
_DIFF_HEADER_LINES = 2


async def _known(name: str) -> str:
    if name not in VARIABLES:
        raise HTTPException(404, f"There is no such prompt. {suggest(name, VARIABLES)}")
    return name


Name = Annotated[str, Depends(_known)]
TemplateSource = Annotated[str, Field(max_length=50_000)]
Wait = Annotated[float, Query(ge=0, le=LONGEST_WAIT)]


class PromptView(BaseModel):
    template: str
    version: int
    from_file: bool
    variables: dict[str, Any] = Field(description="Each with a sample.")
    warnings: list[str]
    vetting: Vetting | None = None


class Publication(Body):
    template: TemplateSource
    force: bool = Field(False, description="Publishes it without running the cases.")
    version: int | None = Field(None, description="The one that was edited. If there is a later one, this gets a 409.")
    note: str = Field("", max_length=200)


class Rollback(Body):
    to: int = Field(ge=0, description="0 hands the prompt back to its file.")
    version: int | None = None


class VersionWithDiff(Version):
    diff: list[str] = Field(description="From the version before it.")


class VersionList(BaseModel):
    versions: list[VersionWithDiff]


@router.get("")
async def read_prompt(name: Name, assistant: Running) -> PromptView:
    latest = await assistant.edits.version(name, await _latest_version(assistant, name))
    return PromptView(
        template=_source(assistant, name, latest),
        version=latest.version,
        from_file=latest.template is None,
        variables=dict(VARIABLES[name]),
        warnings=advise_on_prompt(assistant.bot.templates[name]),
    )


@router.put(
    "",
    response_model=PromptView,
    responses={202: {"model": BackgroundJob, "description": "The cases are still running"}},
)
async def publish_prompt(
    name: Name, body: Publication, assistant: Running, person: SignedIn, wait: Wait = LONGEST_WAIT
) -> PromptView | JSONResponse:
    """Runs the bot's cases on old and new, and gives a 409 if the draft is worse, or a 503 if the LLM is down.

    After a 202, send it again."""
    version = await _next_version(assistant, name, body.version)
    draft = await asyncio.to_thread(Template, name, body.template, name, version, is_draft=True)
    await assistant.live.take_prompts()
    vetting = None if body.force else await vet(assistant, draft, wait)
    if isinstance(vetting, BackgroundJob):
        if vetting.state == "failed":
            raise HTTPException(503, "The cases did not run to their end. Try again.", {"Retry-After": "2"})
        return JSONResponse(vetting.model_dump(), 202)
    if vetting and vetting.obstacle:
        detail = f"The draft could not be checked, so it is held back. {vetting.obstacle}"
        return problem(503, f"{detail} Try again in a minute, or use force.", vetting=vetting.model_dump())
    if vetting and vetting.is_worse:
        worse = sum(each.gain < 0 for each in vetting.changed)
        better = len(vetting.changed) - worse
        detail = f"The draft is worse on {worse} of {vetting.cases} cases, and better on {better}."
        return problem(409, f"{detail} To publish it all the same, use force.", vetting=vetting.model_dump())
    new_version = Version(version=version, template=body.template, note=body.note, by=person.name)
    published = await _publish(assistant, name, new_version)
    return published.model_copy(update={"vetting": vetting})


@router.post("/rollback")
async def roll_back(name: Name, body: Rollback, assistant: Running, person: SignedIn) -> PromptView:
    """Publishes an earlier version again, at once."""
    version = await _next_version(assistant, name, body.version)
    if body.to >= version:
        raise HTTPException(422, "to: There is no such version.")
    source = (await assistant.edits.version(name, body.to)).template
    note = f"Back to version {body.to}" if body.to else "Back to the file"
    return await _publish(assistant, name, Version(version=version, template=source, note=note, by=person.name))


@router.get("/versions")
async def list_versions(name: Name, assistant: Running) -> VersionList:
    """Newest first. A null template is the file, as it now is."""
    versions = await assistant.edits.versions(name)
    lines = [_source(assistant, name, each).splitlines() for each in versions]
    diffs = [_diff(old, new) for new, old in pairwise(lines)]
    diffs.append([])  # the oldest version has none before it
    pairs = zip(versions, diffs, strict=True)
    return VersionList(versions=[VersionWithDiff(**version.model_dump(), diff=diff) for version, diff in pairs])


def _diff(old: list[str], new: list[str]) -> list[str]:
    return list(difflib.unified_diff(old, new, lineterm=""))[_DIFF_HEADER_LINES:]


def _source(assistant: Assistant, name: str, version: Version) -> str:
    return assistant.live.from_files.templates[name].source if version.template is None else version.template


async def _latest_version(assistant: Assistant, name: str) -> int:
    editions = await assistant.edits.editions()
    return editions.get(name, 0)


async def _next_version(assistant: Assistant, name: str, edited: int | None) -> int:
    latest = await _latest_version(assistant, name)
    if edited not in (None, latest):
        raise _overtaken(latest)
    return latest + 1


async def _publish(assistant: Assistant, name: str, version: Version) -> PromptView:
    if not await assistant.edits.publish(name, version.model_copy(update={"time": clock.now()})):
        raise _overtaken(version.version)
    await assistant.live.take_prompts()
    return await read_prompt(name, assistant)


def _overtaken(version: int) -> HTTPException:
    return HTTPException(409, f"Someone has published version {version} meanwhile. Read it first.")
