"""Replies that are pushed to their visitor. A conversation has one job at a time, which keeps them in order."""

from collections.abc import Awaitable, Callable

from ..messages import TranscriptMessage, read_message
from .connection import Database, paired
from .packing import unpack
from .queue import Job, Queue
from .turns import lease_of

_SendFirst = Callable[[str, list[TranscriptMessage]], Awaitable[None]]
"""Given a recipient and all the messages that are due to them, it sends the first."""
_AT_ONCE = 256


class Deliveries:
    def __init__(self, database: Database, send: _SendFirst) -> None:
        self._database = database
        self._send = send

    async def serve(self) -> None:
        await Queue(self._database, "deliveries").serve(self._deliver, _AT_ONCE, drain_seconds=2)

    async def _deliver(self, job: Job) -> None:
        given = lease_of(job)
        while found := await self._database.run("delivered", **given):
            recipient, *entries = found
            due = [read_message(unpack(paired(entry))) for entry in entries]
            await self._send(recipient, due)
            given["message"] = due[0].id
