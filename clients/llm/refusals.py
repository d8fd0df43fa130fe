"""Turns a server's error into one of ours. Its own words may quote a visitor or a key, so they are not the message."""

import re
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import httpx

from .contract import BusyError, FilteredError, LLMError, PromptTooLongError

_TOO_LONG = re.compile(
    r"context.?(length|size|window|limit)|too (long|large|many tokens)|maximum number of tokens"
    r"|input tokens exceed|tokens\W* must be (<=|less than|at most)",
    re.IGNORECASE,
)
_FILTERED = re.compile(r"content.?(filter|policy|management)|ResponsibleAI|safety system|was flagged", re.IGNORECASE)
_OUT_OF_ROOM = "output limit was reached"
_LONGEST_PAUSE_SECONDS = 3600
_INVALID_REQUEST = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)
_ADVICE: dict[int, str] = {
    HTTPStatus.UNAUTHORIZED: "Check TERTULIA_LLM_API_KEY.",
    HTTPStatus.FORBIDDEN: "Check TERTULIA_LLM_API_KEY.",
    HTTPStatus.NOT_FOUND: "Check the model's name, and that --llm-url is the base of the API, which often ends in /v1.",
    HTTPStatus.TOO_MANY_REQUESTS: "Check the account's rate limits and its credit.",
}


class RejectedError(LLMError):
    """The server found fault with the request."""

    def __init__(self, complaint: str) -> None:
        super().__init__("The LLM's server rejected the request. `tertulia check` with the same --llm may tell why.")
        self.complaint = complaint


class OutOfRoomError(LLMError):
    """The model was still reasoning at its limit, which OpenAI may report as a bad request."""


def explain_status(status: int, complaint: str, headers: Mapping[str, str]) -> LLMError:
    if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN) and _FILTERED.search(complaint):
        return FilteredError()
    if status == HTTPStatus.BAD_REQUEST and _OUT_OF_ROOM in complaint:
        return OutOfRoomError()
    if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE or (status in _INVALID_REQUEST and _TOO_LONG.search(complaint)):
        return PromptTooLongError("The prompt does not fit the model's window.")
    if status in _INVALID_REQUEST:
        return RejectedError(complaint)
    if seconds := retry_after(headers):
        return BusyError(seconds)
    return LLMError(f"The LLM's server answered {status}. {_ADVICE.get(status, '')}".strip())


def explain(error: Exception) -> LLMError:
    """For an error of the `openai` package, or of LiteLLM, which gives a failure to connect the status 500."""
    if any(isinstance(cause, OSError | httpx.TransportError) for cause in _causes(error)):
        return LLMError("Connection to the LLM's server failed. Check its address, and that it is running.")
    status = getattr(error, "status_code", None)
    if not status:
        return LLMError(f"The LLM failed: {type(error).__name__}.")
    response = getattr(error, "response", None)
    headers = getattr(error, "litellm_response_headers", None) or getattr(response, "headers", {})
    return explain_status(status, str(error), headers)


def retry_after(headers: Mapping[str, str]) -> float:
    """The seconds that the server asked to wait, or 0 if it named no time to come back."""
    value = headers.get("retry-after", "")
    seconds = 0.0
    with suppress(ValueError, OverflowError):
        is_number = re.fullmatch(r"[\d.]+", value)
        seconds = float(value) if is_number else parsedate_to_datetime(value).timestamp() - time.time()
    return min(max(seconds, 0), _LONGEST_PAUSE_SECONDS)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__context__
