"""Server-sent events, and the limit on how many streams are open."""

from collections import Counter
from collections.abc import AsyncIterator

from fastapi import Request
from fastapi.responses import StreamingResponse

from .. import metrics
from ..store.limits import LimitError
from .access import ClientAddress, Running

_TRY_AGAIN_MS = 5000
_ALL = None
"""The key under which the streams of all addresses are counted together."""


async def room_for_a_stream(request: Request, assistant: Running, address: ClientAddress) -> AsyncIterator[None]:
    """A dependency that holds a place until the response has ended. No address may take more than half."""
    open_now: Counter[str | None] = request.app.state.open_streams
    limit = assistant.bot.settings.limits.open_streams
    if open_now[_ALL] >= limit:
        raise LimitError("open_streams", _TRY_AGAIN_MS)
    if 2 * open_now[address] >= limit:
        raise LimitError("open_streams for one address", _TRY_AGAIN_MS)
    open_now.update((_ALL, address))
    try:
        with metrics.STREAMS.track_inprogress():
            yield
    finally:
        open_now.subtract((_ALL, address))
        if not open_now[address]:
            del open_now[address]


def event_stream(events: AsyncIterator[str]) -> StreamingResponse:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(events, media_type="text/event-stream", headers=headers)
