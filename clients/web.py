"""POSTs to the services that an operator names."""

import asyncio
import ssl
from collections.abc import Mapping
from functools import cache
from typing import Any

import httpx

DEADLINE = 10
_MAX_BYTES = 100_000


class WebError(Exception):
    """Its message holds neither the URL, which may have a secret in it, nor the body."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.is_final = status is not None and 400 <= status < 500 and status not in (408, 409, 425, 429)


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()  # too slow to load for each call


async def post_json(url: str, body: Mapping[str, Any], headers: Mapping[str, str] | None = None) -> bytes:
    content = b""
    try:
        async with (
            asyncio.timeout(DEADLINE),
            httpx.AsyncClient(verify=_certificates(), timeout=None) as client,
            client.stream("POST", url, json=body, headers=headers) as response,
        ):
            if not response.is_success:
                raise WebError(f"Its server answered {response.status_code}.", response.status_code)
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > _MAX_BYTES:
                    break
    except TimeoutError:
        raise WebError(f"Its server did not answer in {DEADLINE} s.") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise WebError(f"Its server cannot be reached ({type(error).__name__}).") from None
    return content
