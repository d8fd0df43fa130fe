"""The routes for load balancers and Prometheus."""

from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel
from redis.exceptions import BusyLoadingError, RedisError

from .. import metrics
from ..store.given_up import GivenUpPosts
from .access import Running

router = APIRouter(tags=["open"])
_MARK_SECONDS = 60


class Health(BaseModel):
    status: Literal["ok"] = "ok"


@router.get("/healthz")
async def health(assistant: Running) -> Health:
    """A Redis that Tertulia started counts as part of it. Any other does not, since no restart here would mend it."""
    if assistant.database.is_local:
        with suppress(BusyLoadingError):
            await assistant.database.redis.ping()
    return Health()


@router.get("/readyz")
async def readiness(assistant: Running) -> Health:
    """The server listens only once its models are loaded, so this checks the store."""
    # A write, because a node that is full, or has lost the bot's slot or its replicas, still answers PING.
    await assistant.database.redis.set(assistant.database.key("replicated"), 1, ex=_MARK_SECONDS)
    return Health()


@router.get("/metrics", response_class=Response)
async def prometheus_metrics(assistant: Running) -> Response:
    try:
        metrics.QUEUED.labels("work").set(await assistant.database.redis.xlen(assistant.database.key("work")))
        metrics.QUEUED.labels("outbox").set(await assistant.outbox.count())
        metrics.QUEUED.labels("given_up").set(await GivenUpPosts(assistant.database).count())
        metrics.REDIS_UP.set(1)
    except RedisError:
        metrics.REDIS_UP.set(0)
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
