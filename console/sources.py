"""Showing, refreshing, adding and removing an answerer's sources."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request, Response
from pydantic import AfterValidator, BaseModel, Field

from ..answerers.settings import web_address
from ..controller import clock
from ..controller.assistant import Assistant
from ..controller.bot.additions import Addition
from ..controller.bot.bot import Member
from ..controller.bot.loading import check_addition
from ..controller.channels.access import Running
from ..controller.channels.conversations import Body
from ..eval.benchmark import AfterCase
from ..faults import SetupError, suggest
from ..language.text import encodable
from .jobs import LONGEST_WAIT, BackgroundJob, BackgroundJobs
from .source_views import AnswererView, SourceView, label_of, view_of, view_of_addition
from .undoing import Undoable

_FILE_NAME = r"^[^/\\\x00-\x1f\x7f-\x9f]{1,200}\.\w{2,8}$"
router = APIRouter(prefix="/sources")
_MOST_ADDITIONS = 200
_MOST_BYTES = 200_000_000
_CHECKS_AT_ONCE = 2
_LOADING_WAIT_SECONDS = 5
_CHECKS = "sources:checks"
WaitForTheCheck = Annotated[
    float, Query(ge=0, le=LONGEST_WAIT, description="Seconds, after which the check goes on and this gets a 202.")
]


class SourceList(BaseModel):
    answerers: list[AnswererView]
    unused: list[SourceView] = Field(description="Added to an answerer that is gone, or no longer takes them.")
    fault: str | None


def _address(address: str) -> str:
    return web_address(address.strip().replace("webcal://", "https://", 1))


class NewAddress(Body):
    answerer: str = Field(max_length=64)
    address: Annotated[str, Field(max_length=2000), AfterValidator(_address)]
    site: bool = Field(False, description="Also read the pages under it.")


class Refresh(Body):
    answerer: str = Field(max_length=64)


class AddedSource(BaseModel):
    id: str


@router.get("")
async def list_sources(assistant: Running) -> SourceList:
    """The sources, as the replica that answers this has read them."""
    bot = assistant.bot
    added = await assistant.sources.all()
    checks = await BackgroundJobs(assistant, _CHECKS).all()

    def listing() -> SourceList:
        views = [view_of(member, bot, added, checks) for member in bot.members.values()]
        shown = {source.id for view in views for source in view.sources}
        return SourceList(
            answerers=[view for view in views if view.sources],
            unused=[view_of_addition(each, "unused") for each in added if each.id not in shown],
            fault=assistant.live.fault,
        )

    return await asyncio.to_thread(listing)


@router.post("/refresh", status_code=202)
async def refresh(body: Refresh, assistant: Running) -> None:
    """Every replica fetches the answerer's URLs and sites again."""
    await assistant.sources.ask_for_a_refresh(_member(assistant, body.answerer).name)


@router.post("/uploads", status_code=201)
async def upload(
    answerer: Annotated[str, Query(max_length=64)],
    name: Annotated[str, Query(pattern=_FILE_NAME, description="The file's, with its ending.")],
    request: Request,
    response: Response,
    assistant: Running,
    undoable: Undoable,
    wait: WaitForTheCheck = LONGEST_WAIT,
) -> AddedSource:
    """The body is the file. It replaces the answerer's upload of the same name."""
    addition = Addition(answerer=answerer, kind="upload", name=name, time=clock.now(), content=await request.body())
    return await _add(addition, assistant, response, undoable, wait)


@router.post("/addresses", status_code=201)
async def add_address(
    body: NewAddress, response: Response, assistant: Running, undoable: Undoable, wait: WaitForTheCheck = LONGEST_WAIT
) -> AddedSource:
    """Fetching it follows no redirect to another host, and reaches only the private networks that bot.yaml lists."""
    kind = "site" if body.site else "url"
    addition = Addition(answerer=body.answerer, kind=kind, name=body.address, time=clock.now())
    return await _add(addition, assistant, response, undoable, wait)


@router.delete("/{id}", status_code=204)
async def remove(id: str, assistant: Running, undoable: Undoable) -> None:
    """Removes a source that was added here, with any check of it. The id of a check removes that alone."""
    await undoable.keep(*assistant.sources.places_of(id))
    checks = BackgroundJobs(assistant, _CHECKS)
    erased = [await checks.erase(id), await checks.erase(_check_of(id)), await assistant.sources.remove(id)]
    if not any(erased):
        raise HTTPException(404, "No source of that id was added here. Those of bot.yaml are removed there.")
    await _load_here(assistant)


def _check_of(addition_id: str) -> str:
    return f"{addition_id}-check"


def _member(assistant: Assistant, name: str) -> Member:
    members = assistant.bot.members
    if name not in members:
        raise HTTPException(422, f"answerer: The bot has no answerer '{name}'. {suggest(name, members)}")
    return members[name]


async def _add(
    addition: Addition, assistant: Assistant, response: Response, undoable: Undoable, wait: float
) -> AddedSource:
    member = _member(assistant, addition.answerer)
    checks = BackgroundJobs(assistant, _CHECKS)
    check_id = _check_of(addition.id)
    if not addition.suits(member.settings):
        raise HTTPException(422, f"answerer: One of the type {member.settings.type} takes no {addition.kind}.")
    others = [each for each in await assistant.sources.all() if each.id != addition.id]
    await _require_room(addition, others, checks)
    await undoable.keep(*assistant.sources.places_of(addition.id))

    async def check_and_store(each: AfterCase) -> tuple[str, dict[str, Any]]:
        try:
            await asyncio.to_thread(check_addition, assistant.bot, others, addition)
        except SetupError as error:
            return "", {"refusal": encodable(str(error))}
        await assistant.sources.add(addition)
        await checks.erase(check_id)
        return "", {}

    about = {"answerer": addition.answerer, "kind": addition.kind, "name": label_of(addition)}
    await checks.erase(check_id)
    await checks.start(BackgroundJob(id=check_id, about=about, total=1), check_and_store)
    check = await checks.wait_for(check_id, wait)
    if check and check.state == "running":
        response.status_code = 202
    elif check:
        await checks.erase(check_id)
        raise HTTPException(422, check.about.get("refusal", "It could not be read. The server's log says where."))
    else:
        await _load_here(assistant)
    return AddedSource(id=addition.id)


async def _require_room(addition: Addition, others: list[Addition], checks: BackgroundJobs) -> None:
    total_bytes = sum(len(each.content) for each in (*others, addition))
    if len(others) >= _MOST_ADDITIONS or total_bytes > _MOST_BYTES:
        limits = f"{_MOST_ADDITIONS} sources, of {_MOST_BYTES // 10**6} MB in all"
        raise HTTPException(413, f"The console keeps up to {limits}. Remove some, or put this one in the bot's folder.")
    running = [check.id for check in await checks.all() if check.state == "running"]
    if _check_of(addition.id) in running or len(running) >= _CHECKS_AT_ONCE:
        raise HTTPException(429, "Another source is being checked. Wait for it, or remove it.", {"Retry-After": "5"})


async def _load_here(assistant: Assistant) -> None:
    """Waits briefly for this replica to load the change, so that the operator's next request sees it."""
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.shield(assistant.live.take_sources()), _LOADING_WAIT_SECONDS)
