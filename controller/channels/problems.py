"""Every error as an RFC 9457 problem."""

import json
import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from redis.exceptions import RedisError, ResponseError
from starlette.exceptions import HTTPException

from ...language.text import encodable
from .. import metrics
from ..identity import IdentityError
from ..store.connection import NotReplicatedError
from ..store.conversations import UnknownConversationError, WrongTokenError
from ..store.limits import LimitError

log = logging.getLogger(__name__)
TRY_AGAIN_SOON = {"Retry-After": "2"}
_MOST_FIELD_ERRORS = 10
_LONGEST_FIELD_NAME = 100
_LONGEST_QUOTE = 120


class FieldError(BaseModel):
    field: str
    detail: str
    line: int | None = None


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    errors: list[FieldError] | None = None


_DOCUMENTED = {"content": {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}}}
RESPONSES: dict[int | str, dict[str, Any]] = {"default": {"model": Problem, "description": "A problem", **_DOCUMENTED}}


def problem(
    status: int,
    detail: str,
    headers: Mapping[str, str] | None = None,
    errors: list[FieldError] | None = None,
    **more: Any,
) -> JSONResponse:
    body = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, errors=errors)
    return JSONResponse(body.model_dump(exclude_none=True) | more, status, headers, "application/problem+json")


def answer_with_problems(app: FastAPI) -> None:
    expected = (
        HTTPException,
        RequestValidationError,
        UnknownConversationError,
        WrongTokenError,
        LimitError,
        IdentityError,
    )
    for kind in (*expected, RedisError, Exception):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> JSONResponse:
    response = _explain(error)
    if "OpenAI" in getattr(request.scope.get("route"), "tags", ()):  # its clients show only `error.message`
        body = json.loads(bytes(response.body))
        response.body = response.render(body | {"error": {"message": body["detail"], "type": body["title"]}})
        response.headers["Content-Length"] = str(len(response.body))
    return response


def _explain(error: Exception) -> JSONResponse:
    match error:
        case HTTPException():
            return problem(error.status_code, str(error.detail), error.headers)
        case RequestValidationError():
            errors = [_field_error(each) for each in error.errors()[:_MOST_FIELD_ERRORS]]
            return problem(422, " ".join(f"{each.field}: {each.detail}." for each in errors), errors=errors)
        case UnknownConversationError():
            return problem(404, "There is no such conversation.")
        case WrongTokenError():
            return problem(403, "This token is not this conversation's.")
        case IdentityError():
            return problem(401, encodable(f"identity: {error}"), {"WWW-Authenticate": "Bearer"})
        case LimitError():
            metrics.LIMITED.labels(error.limit).inc()
            detail = f"This is over the limit {error.limit}. Try again in {error.seconds} s."
            return problem(503 if error.is_overload else 429, detail, {"Retry-After": str(error.seconds)})
        case NotReplicatedError():
            log.error("Fewer of Redis's replicas than --wait-for-replicas took a write.")
            detail = "The store has not confirmed this, though it may have it. Try again, with the same client_id."
            return problem(503, detail, TRY_AGAIN_SOON)
        case ResponseError():
            log.error("Redis refused a command: %s", str(error)[:_LONGEST_QUOTE])
            return problem(503, "The store refuses writes for now. Try again.", TRY_AGAIN_SOON)
        case RedisError():
            log.error("Redis failed: %s", type(error).__name__)
            return problem(503, "The store cannot be reached. Try again.", TRY_AGAIN_SOON)
    return problem(500, "Something went wrong on the server.")


def _field_error(error: Mapping[str, Any]) -> FieldError:
    where, *path = error["loc"]
    if error["type"] == "json_invalid":
        return FieldError(field="body", detail="It is not valid JSON")
    if not path and isinstance(error.get("input"), bytes):
        return FieldError(field="body", detail="Send it with Content-Type: application/json")
    detail = error["msg"].removeprefix("Value error, ").rstrip(".")
    field = ".".join(map(str, path)) or where
    return FieldError(field=encodable(field)[:_LONGEST_FIELD_NAME], detail=encodable(detail))
