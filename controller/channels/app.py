from collections import Counter
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from ..assistant import Assistant
from ..store.operators import OperatorTokens
from . import (
    bookings,
    callbacks,
    conversations,
    health,
    identities,
    keys,
    openai,
    operator,
    pages,
    rasa,
    ratings,
    records,
    speech,
    staff,
    telegram,
)
from .change_log import ChangeLog
from .gate import Gate
from .problems import RESPONSES, answer_with_problems

_PREFLIGHT_CACHE_SECONDS = 7200


def make_app(assistant: Assistant, operator_token: str, other_tokens: OperatorTokens | None = None) -> FastAPI:
    app = FastAPI(
        title="Tertulia",
        version=version("tertulia"),
        servers=[{"url": "."}],
        docs_url=None,  # FastAPI's own pages load their scripts from another host
        redoc_url=None,
        responses=RESPONSES,
    )
    app.state.assistant = assistant
    app.state.operator_token = operator_token
    app.state.other_tokens = other_tokens
    app.state.open_streams = Counter()
    app.state.telegram = None
    app.state.listener = None
    for routes in (
        conversations,
        ratings,
        identities,
        operator,
        records,
        bookings,
        keys,
        staff,
        openai,
        speech,
        rasa,
        telegram,
        callbacks,
        health,
        pages,
    ):
        app.include_router(routes.router)
    answer_with_problems(app)
    app.add_middleware(ChangeLog, database=assistant.database)
    # No cookie is used, so any origin is safe to answer. The gate, which runs first, holds the operator's list.
    app.add_middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["Retry-After"],
        max_age=_PREFLIGHT_CACHE_SECONDS,
    )
    app.add_middleware(Gate, settings=lambda: assistant.bot.settings)
    return app
