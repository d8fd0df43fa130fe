"""Notes who made each change. It is a middleware, so that no route can forget to."""

import logging
from http import HTTPStatus

from redis.exceptions import RedisError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .. import clock
from ..store.connection import Database
from ..store.staff import Staff, StaffChange
from .roles import change_made

log = logging.getLogger(__name__)


class ChangeLog:
    def __init__(self, app: ASGIApp, database: Database) -> None:
        self._app = app
        self._database = database

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def note_and_send(message: Message) -> None:
            if message["type"] == "http.response.start" and _is_done(scope["method"], message["status"]):
                await self._note(scope)
            await send(message)

        await self._app(scope, receive, note_and_send if scope["type"] == "http" else send)

    async def _note(self, scope: Scope) -> None:
        person = scope.get("user")
        did = change_made(scope) if person else None
        if not (person and did):
            return
        try:
            await Staff(self._database).record(StaffChange(time=clock.now(), by=person.name, did=did))
        except RedisError:  # the change was made, so this must not look like a refusal
            log.error("Redis did not store that %r made this change: %r.", person.name, did)


def _is_done(method: str, status: int) -> bool:
    # A prompt gets this answer while its cases run, and is published only when it is sent again.
    must_be_sent_again = method == "PUT" and status == HTTPStatus.ACCEPTED
    return status < HTTPStatus.MULTIPLE_CHOICES and not must_be_sent_again
