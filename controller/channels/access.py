"""What routes depend on: the assistant, and the two kinds of token."""

import secrets
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ..assistant import Assistant

_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _assistant(request: Request) -> Assistant:
    return request.app.state.assistant


Running = Annotated[Assistant, Depends(_assistant)]


async def _token(credentials: _Credentials) -> str:
    if credentials is None:
        raise HTTPException(401, "Send a token, as Authorization: Bearer TOKEN.", {"WWW-Authenticate": "Bearer"})
    return credentials.credentials


Token = Annotated[str, Depends(_token)]


async def _own_conversation(id: str, assistant: Running, token: Token) -> str:
    await assistant.store.authorize(id, token)
    return id


OwnConversation = Annotated[str, Depends(_own_conversation)]


async def operator_only(request: Request, token: Token) -> None:
    if not secrets.compare_digest(token.encode(), request.app.state.operator_token.encode()):
        raise HTTPException(403, "This route needs the operator's token.")
