"""What routes depend on: the assistant, the client's address, and the kinds of token."""

import ipaddress
import secrets
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ..assistant import Assistant
from ..store.keys import Keys
from ..store.staff import OPERATOR, Person, Staff
from .guessing import limit_guesses
from .roles import least_role, may_call, route_of

_SUBSCRIBER_BITS = 64
"""One subscriber has a whole IPv6 network with a prefix this long, so its addresses count as one."""
_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _assistant(request: Request) -> Assistant:
    return request.app.state.assistant


Running = Annotated[Assistant, Depends(_assistant)]


async def _address(request: Request) -> str:
    host = request.client.host if request.client else "unknown"
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    if address.ipv4_mapped:
        return str(address.ipv4_mapped)
    return str(ipaddress.IPv6Network((int(address), _SUBSCRIBER_BITS), strict=False))


ClientAddress = Annotated[str, Depends(_address)]


async def _token(credentials: _Credentials) -> str:
    if credentials is None:
        raise HTTPException(401, "Send a token, as Authorization: Bearer TOKEN.", {"WWW-Authenticate": "Bearer"})
    return credentials.credentials


BearerToken = Annotated[str, Depends(_token)]


async def _own_conversation(id: str, assistant: Running, token: BearerToken) -> str:
    await assistant.store.authorize(id, token)
    return id


OwnConversation = Annotated[str, Depends(_own_conversation)]


async def _owner(request: Request, token: str) -> Person | None:
    state = request.app.state
    is_own = secrets.compare_digest(token.encode(), state.operator_token.encode())
    if is_own or (state.other_tokens and await state.other_tokens.knows(token)):
        return OPERATOR
    return await Staff(state.assistant.database).with_token(token)


def _admit(request: Request, person: Person) -> None:
    route = route_of(request.scope)
    if not may_call(person.role, route):
        raise HTTPException(403, f"This route needs the role {least_role(route)}, and yours is {person.role}.")
    request.scope["user"] = person


async def operator_only(request: Request, token: BearerToken, assistant: Running, address: ClientAddress) -> Person:
    """The operator, or a member of staff whose role has this route in `roles.py`."""
    person = await _owner(request, token)
    await limit_guesses(assistant.database, address, token, is_right=person is not None)
    if person is None:
        raise HTTPException(403, "This route needs the operator's token, or that of a member of staff.")
    _admit(request, person)
    return person


SignedIn = Annotated[Person, Depends(operator_only)]


async def operator_or_key(request: Request, token: BearerToken, assistant: Running, address: ClientAddress) -> None:
    person = await _owner(request, token)
    is_right = person is not None or await Keys(assistant.database).knows(token)
    await limit_guesses(assistant.database, address, token, is_right)
    if not is_right:
        raise HTTPException(401, "This is not an API key, nor the operator's token.", {"WWW-Authenticate": "Bearer"})
    if person:
        _admit(request, person)
