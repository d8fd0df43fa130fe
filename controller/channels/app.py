from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from ..assistant import Assistant
from . import conversations, identities, operator, pages, records
from .gate import Gate
from .problems import RESPONSES, answer_with_problems


def make_app(assistant: Assistant, operator_token: str) -> FastAPI:
    app = FastAPI(
        title="Tertulia",
        version=version("tertulia"),
        servers=[{"url": "."}],
        docs_url=None,  # FastAPI's own pages load their scripts from another host
        redoc_url=None,
        responses=RESPONSES,
    )
    app.state.assistant, app.state.operator_token = assistant, operator_token
    for routes in (conversations, identities, operator, records, pages):
        app.include_router(routes.router)
    answer_with_problems(app)
    # No cookie is used, so any origin is safe to answer. The gate, which runs first, holds the operator's list.
    app.add_middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["Retry-After"],
        max_age=7200,
    )
    app.add_middleware(Gate, allowed_origins=assistant.bot.settings.allowed_origins)
    return app
