"""The posts that were given up: reading them, sending them again, and discarding them."""

from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from ..controller.bot.bot import Bot
from ..controller.channels.access import Running
from ..controller.store.given_up import GivenUp, GivenUpPosts
from ..controller.store.posts import STAFF
from ..language.values.masking import MASK
from .paging import Offset

router = APIRouter(prefix="/outbox")
_PAGE = 100


class GivenUpPost(BaseModel):
    id: str
    time: datetime
    answerer: str
    server: str
    values: dict[str, Any] | None = Field(description="Null once its visitor has been erased.")
    problem: str
    overtaken: bool = Field(description="A later post of the same visitor has been taken.")


class OutboxPage(BaseModel):
    waiting: int = Field(description="How many posts are still being tried.")
    given_up: int
    posts: list[GivenUpPost]


@router.get("")
async def list_given_up_posts(assistant: Running, offset: Offset = 0) -> OutboxPage:
    """100 at a time, newest first, with sensitive values masked."""
    stored = GivenUpPosts(assistant.database)
    posts = await stored.read(await stored.ids(offset, offset + _PAGE - 1))
    return OutboxPage(
        waiting=await assistant.outbox.count(),
        given_up=await stored.count(),
        posts=[_shown(post, assistant.bot) for post in posts],
    )


@router.post("/send", status_code=202)
async def send_all_posts_again(assistant: Running) -> dict[str, int]:
    """Sends every post but those that were overtaken, which could undo what came after them."""
    stored = GivenUpPosts(assistant.database)
    posts = await stored.read(await stored.ids())
    ids = [post.id for post in posts if not post.overtaken]
    return {"queued": await stored.send_again(*ids)}


@router.post("/{id}/send", status_code=202)
async def send_post_again(id: str, assistant: Running) -> None:
    if not await GivenUpPosts(assistant.database).send_again(id):
        raise HTTPException(404, "No such post is given up, or its visitor has been erased.")


@router.delete("/{id}", status_code=204)
async def discard_post(id: str, assistant: Running) -> None:
    if not await GivenUpPosts(assistant.database).discard(id):
        raise HTTPException(404, "No such post is given up.")


def _shown(post: GivenUp, bot: Bot) -> GivenUpPost:
    hidden = {column for member in bot.members.values() for column in member.offer.hidden_columns}
    values = None
    if post.body is not None:
        values = {name: MASK if name in hidden else value for name, value in post.body.items()}
    url = bot.submit_url(post.answerer) or post.url
    host = urlsplit(url).netloc.rpartition("@")[2]  # the rest of a URL may be a secret
    return GivenUpPost(
        id=post.id,
        time=post.time,
        answerer=post.answerer,
        server=url if post.answerer == STAFF else host,
        values=values,
        problem=post.problem,
        overtaken=post.overtaken,
    )
