"""IBM Watson Assistant's v2 API, with its IAM tokens."""

import re
import time
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from pydantic import BaseModel

from .web import WebError, below, request, request_json

_VERSION = "2024-08-25"
_LONGEST_TEXT = 2048
_TOKEN_LIFE_USED = 0.8
"""A token is renewed after this share of its life, so that it does not expire during a call."""


class _Token(BaseModel):
    access_token: str
    expires_in: float = 3600


class _Session(BaseModel):
    session_id: str


class WatsonClient:
    def __init__(self, url: str, assistant: str, environment: str | None, api_key: str, iam_url: str) -> None:
        within = f"/environments/{environment}" if environment else ""
        self._sessions = below(url, f"v2/assistants/{assistant}{within}/sessions")
        self._api_key = api_key
        self._iam_url = iam_url
        self._token = ""
        self._renew_at = 0.0

    async def open(self) -> str:
        return _Session.model_validate(await self._post(self._sessions, {})).session_id

    async def say(self, session: str | None, given: Mapping[str, Any], user: str) -> tuple[str, Any]:
        """The session, which is a new one if there was none or it had expired, and Watson's answer."""
        # Watson refuses a text that is longer, or that has a line break or a tab.
        text = re.sub(r"[\r\n\t]", " ", str(given.get("text", "")))[:_LONGEST_TEXT]
        body = {"input": {"message_type": "text", **given, "text": text}, "user_id": user}
        current = session or await self.open()
        try:
            return current, await self._post(below(self._sessions, f"{current}/message"), body)
        except WebError as error:
            if error.status != HTTPStatus.NOT_FOUND or session is None:
                raise
        return await self.say(None, given, user)

    async def close(self, session: str) -> None:
        await request("DELETE", below(self._sessions, session), {"version": _VERSION}, headers=await self._headers())

    async def _post(self, url: str, body: Mapping[str, Any], again: bool = True) -> Any:
        headers = await self._headers()
        try:
            return await request_json("POST", url, {"version": _VERSION}, json=body, headers=headers)
        except WebError as error:
            if error.status != 401 or not again:
                raise
        self._renew_at = 0  # a token can be revoked before it expires
        return await self._post(url, body, again=False)

    async def _headers(self) -> dict[str, str]:
        if time.monotonic() >= self._renew_at:
            form = {"grant_type": "urn:ibm:params:oauth:grant-type:apikey", "apikey": self._api_key}
            try:
                answer = await request_json("POST", below(self._iam_url, "identity/token"), data=form)
            except WebError as error:
                raise WebError(f"IAM gave no token for the api_key. {error}", unsent=not error.is_final) from None
            token = _Token.model_validate(answer)
            self._token = token.access_token
            self._renew_at = time.monotonic() + _TOKEN_LIFE_USED * token.expires_in
        return {"Authorization": f"Bearer {self._token}"}
