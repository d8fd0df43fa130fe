"""Puts the parts of `tertulia serve` together."""

import gc
import logging
import os
import socket
from collections.abc import Sequence
from pathlib import Path

import typer
from threadpoolctl import threadpool_limits

from ..clients.speech.contract import Transcriber
from ..console.app import add_console
from ..controller.assistant import Assistant
from ..controller.channels import server
from ..controller.channels.app import make_app
from ..controller.channels.guessing import SHORTEST_SECRET, is_guessable
from ..controller.channels.speech import Listener
from ..controller.channels.telegram import Telegram, TelegramSettings
from ..controller.dialogue.manager import DialogueManager
from ..controller.housekeeping import repeat
from ..controller.launch import OPERATOR_TOKEN, operator_token
from ..controller.store.connection import Database
from ..controller.store.operators import OperatorTokens
from ..language.offload import favour_short_work

log = logging.getLogger(__name__)
_SECONDS_BETWEEN_VOUCHINGS = 30


async def run_server(
    manager: DialogueManager,
    database: Database,
    listener: socket.socket,
    host: str,
    data: Path,
    proxies: Sequence[str],
    telegram: TelegramSettings | None,
    transcriber: Transcriber | None,
) -> None:
    assistant = Assistant(manager, database)
    token = operator_token(data)
    if is_guessable(token):
        fix = f"Set {OPERATOR_TOKEN} to {SHORTEST_SECRET} random characters or more, as from `openssl rand -hex 24`."
        log.warning("The operator's token is easy to guess, and it opens every conversation. %s", fix)
    made_tokens = None if os.environ.get(OPERATOR_TOKEN) else OperatorTokens(database)
    app = make_app(assistant, token, made_tokens)
    add_console(app)
    app.state.listener = transcriber and Listener(transcriber)
    duties = [lambda: repeat(lambda: made_tokens.vouch_for(token), _SECONDS_BETWEEN_VOUCHINGS)] if made_tokens else []
    if telegram:
        app.state.telegram = Telegram(assistant, telegram)
        duties.append(app.state.telegram.serve)
    threadpool_limits(1, "blas")  # BLAS threads would spin between a turn's small products, and double the CPU
    favour_short_work()
    gc.freeze()  # what is loaded by now stays, and each full collection would walk it all
    gc.enable()
    host_in_url = f"[{host}]" if ":" in host else host
    address = f"http://{host_in_url}:{listener.getsockname()[1]}/"
    assistant.notifier.own_url = address
    if manager.bot.settings.notify and not manager.bot.settings.public_url:
        log.warning("Notifications will link to %s. Set public_url in bot.yaml to where the staff reach it.", address)
    async with assistant.running(*duties):
        listener.listen()
        typer.echo(f"{manager.bot.settings.name} is ready at {address}")
        typer.echo(f"The console is at {address}console")
        shown_token = token if made_tokens else f"set by {OPERATOR_TOKEN}"
        typer.echo(f"Operator's token: {shown_token}")
        await server.serve(app, listener, proxies)
