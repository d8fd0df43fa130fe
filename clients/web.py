"""Requests to the services that an operator names."""

import asyncio
import json
import ssl
from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from typing import Any

import httpx

DEADLINE = 10
MAX_BYTES = 1_000_000
_PASSING_CLIENT_ERRORS = (
    HTTPStatus.REQUEST_TIMEOUT,
    HTTPStatus.CONFLICT,
    HTTPStatus.TOO_EARLY,
    HTTPStatus.TOO_MANY_REQUESTS,
)
"""After one of these, the same request may succeed later."""
_FAILED_PROBE = (
    HTTPStatus.UNAUTHORIZED,
    HTTPStatus.BAD_GATEWAY,
    HTTPStatus.SERVICE_UNAVAILABLE,
    HTTPStatus.GATEWAY_TIMEOUT,
)
"""Any other status shows that the server is there, even if it has no use for a GET."""


class WebError(Exception):
    """Its message holds neither the URL, which may have a secret in it, nor the body."""

    def __init__(self, message: str, status: int | None = None, body: bytes = b"", unsent: bool = False) -> None:
        super().__init__(message)
        self.status = status
        self.body = body
        self.unsent = unsent
        is_refused = status is not None and status < HTTPStatus.INTERNAL_SERVER_ERROR
        self.is_final = is_refused and status not in _PASSING_CLIENT_ERRORS


class UnusableError(WebError):
    """What was asked is there, but gives nothing that can be used. Asking again would not help."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.is_final = True


@cache
def certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()  # too slow to load for each call


async def request(method: str, url: str, query: Mapping[str, Any] | None = None, **options: Any) -> bytes:
    """The body, cut just past `MAX_BYTES`. The options are httpx's, and the deadline is the caller's to set."""
    content = bytearray()
    try:
        address = httpx.URL(url).copy_merge_params(query) if query else url
        async with (
            httpx.AsyncClient(verify=certificates(), timeout=None) as client,
            client.stream(method, address, **options) as response,
        ):
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > MAX_BYTES:
                    break
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        unsent = isinstance(error, httpx.ConnectError)
        raise WebError(f"Its server cannot be reached ({type(error).__name__}).", unsent=unsent) from None
    if not response.is_success:
        raise WebError(f"Its server answered {response.status_code}.", response.status_code, bytes(content))
    return bytes(content)


async def request_json(method: str, url: str, query: Mapping[str, Any] | None = None, **options: Any) -> Any:
    content = await request(method, url, query, **options)
    if len(content) > MAX_BYTES:
        raise UnusableError(f"Its answer is over {MAX_BYTES // 10**6} MB.")
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        raise UnusableError("Its answer is not JSON.") from None


async def post_json(url: str, body: Mapping[str, Any], headers: Mapping[str, str]) -> None:
    try:
        async with asyncio.timeout(DEADLINE):
            await request("POST", url, json=body, headers=headers)
    except TimeoutError:
        raise WebError(f"Its server did not answer in {DEADLINE} s.") from None


async def probe_server(url: str, headers: Mapping[str, str] | None = None) -> None:
    """Checks that a server is there, where a real request would set something off."""
    try:
        await request("GET", url, headers=headers)
    except WebError as error:
        if error.status is None or error.status in _FAILED_PROBE:
            raise


def below(url: str, path: str) -> str:
    """Adds to the URL's path, and keeps its query."""
    base, mark, query = url.partition("?")
    return f"{base.rstrip('/')}/{path}{mark}{query}"
