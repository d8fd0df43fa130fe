"""The least role that may call each of the operator's routes. One that is not listed here is for admins alone.

Beside a route are the words that the list of changes has for it, or None if it is not listed there.
They may name a parameter of the path, but never one that leads to a visitor, since the list outlasts an erasure.
"""

from typing import get_args

from starlette.types import Scope

from ..store.staff import Role

ROUTES: dict[Role, dict[str, str | None]] = {
    "agent": {
        "GET /staff/me": None,
        "GET /conversations": None,
        "GET /conversations/{id}": None,
        "GET /conversations/{id}/turns": None,
        "POST /conversations/{id}/handoff": None,  # the conversation itself has the name
        "GET /handoffs": None,
        "GET /handoffs/messages": None,
        "POST /handoffs/messages/{id}/done": "Dealt with a left message",
        "GET /waiting": None,
        "PUT /presence/{operator}": None,
        "DELETE /presence/{operator}": None,
    },
    "editor": {
        "GET /overview": None,
        "GET /overview/unanswered": None,
        "POST /probes": None,
        "POST /route": None,
        "GET /review": None,
        "DELETE /review/{conversation}/{turn}": "Dismissed a turn from Review",
        "POST /review/dismiss": "Dismissed turns from Review",
        "POST /undo/{id}": "Undid a change",
        "POST /labels/move": "Moved labels to another answerer",
        "GET /labels": None,
        "POST /labels": "Added a label",
        "DELETE /labels/{id}": "Deleted a label",
        "GET /answers": None,
        "POST /answers": "Wrote an answer",
        "PUT /answers/{id}": "Changed a written answer",
        "DELETE /answers/{id}": "Deleted a written answer",
        "POST /answers/preview": None,
        "GET /passages": None,
        "GET /readings": None,
        "GET /readings/choices": None,
        "POST /readings": "Taught a reading",
        "DELETE /readings/{id}": "Deleted a taught reading",
        "POST /try": None,
        "GET /prompts/{name}": None,
        "PUT /prompts/{name}": "Published the prompt {name}",
        "POST /prompts/{name}/rollback": "Rolled back the prompt {name}",
        "GET /prompts/{name}/versions": None,
        "POST /prompts/{name}/preview": None,
        "POST /prompts/{name}/trial": None,
        "GET /sources": None,
        "POST /sources/refresh": None,
        "POST /sources/uploads": "Uploaded a source",
        "POST /sources/addresses": "Added an address as a source",
        "DELETE /sources/{id}": "Removed a source",
        "GET /cases": None,
        "POST /cases": "Uploaded cases",
        "DELETE /cases/{name}": "Deleted the cases {name}",
        "GET /runs": None,
        "POST /runs": "Ran a benchmark",
        "GET /runs/{id}": None,
        "DELETE /runs/{id}": "Deleted a benchmark's run",
        "POST /export": "Wrote to the bot's folder",
        "GET /export.zip": None,
    },
    "admin": {
        "POST /conversations/{id}/erase": "Erased a conversation",
        "GET /records": None,
        "GET /records/{answerer}": None,
        "GET /records/{answerer}.csv": "Exported the records of {answerer}",
        "DELETE /records/{answerer}/{id}": "Erased a record of {answerer}",
        "GET /orphans": None,
        "GET /orphans/{answerer}/destinations": None,
        "POST /orphans/{answerer}/{id}/move": "Moved a booking of {answerer}",
        "DELETE /orphans/{answerer}/{id}": "Cancelled a booking of {answerer}",
        "GET /outbox": None,
        "POST /outbox/send": "Sent all given-up posts again",
        "POST /outbox/{id}/send": "Sent a post again",
        "DELETE /outbox/{id}": "Discarded a post",
        "GET /keys": None,
        "POST /keys": "Made an API key",
        "DELETE /keys/{id}": "Revoked an API key",
        "GET /staff": None,
        "POST /staff": "Added a member of staff",
        "DELETE /staff/{id}": "Revoked a member of staff",
        "GET /staff/changes": None,
        "GET /models": None,
        "GET /models/tertulia": None,
        "POST /chat/completions": None,
        "POST /audio/transcriptions": None,
    },
}
_RISING: tuple[Role, ...] = get_args(Role)


def route_name(method: str, path: str) -> str:
    """The name leaves out /v1, since a route does not know a prefix that it was included under."""
    return f"{method} {path.removeprefix('/v1')}"


def route_of(scope: Scope) -> str:
    return route_name(scope["method"], scope["route"].path)


def least_role(route: str) -> Role:
    for role, routes in ROUTES.items():
        if route in routes:
            return role
    return "admin"


def may_call(role: Role, route: str) -> bool:
    return _RISING.index(role) >= _RISING.index(least_role(route))


def routes_for(role: Role) -> list[str]:
    return [route for routes in ROUTES.values() for route in routes if may_call(role, route)]


def change_made(scope: Scope) -> str | None:
    route = route_of(scope)
    words = ROUTES[least_role(route)].get(route)
    return words and words.format_map(scope["path_params"])
