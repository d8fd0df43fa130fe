"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

import asyncio
import gc
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..clients.llm.contract import DEADLINE
from ..clients.speech.loading import load_transcriber
from ..controller.logs import start_logging
from . import archive, dialogue, evaluate
from .options import DATA, Bot, BotOrDemo, DataFolder, Llm, LlmDeadline, LlmEffort, LlmUrl, Redis, plain_errors

app = typer.Typer(
    help="One assistant in front of many answerers.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


@app.command()
def serve(
    bot: BotOrDemo = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    data: DataFolder = DATA,
    redis: Redis = None,
    llm: Llm = "embedded",
    llm_url: LlmUrl = None,
    llm_deadline: LlmDeadline = DEADLINE,
    llm_effort: LlmEffort = None,
    trusted_proxy: Annotated[
        list[str] | None, typer.Option(metavar="ADDRESS", help="A proxy, or network, whose X-Forwarded-For counts.")
    ] = None,
    wait_for_replicas: Annotated[
        int, typer.Option(metavar="N", min=0, help="Acknowledge a message only once N replicas of Redis have it.")
    ] = 0,
    telegram: Annotated[
        str | None, typer.Option(metavar="polling|URL", help="Also answer on Telegram. URL is this server's own.")
    ] = None,
    speech: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Transcribe with Whisper: tiny, base, small, or a folder.")
    ] = None,
    log_format: Annotated[LogFormat | None, typer.Option(help="The default is text on a terminal, else JSON.")] = None,
) -> None:
    """Serve the API, the widget, and a page to try it on."""
    gc.disable()  # until it listens: a start makes little garbage, and collecting would take a fifth of its time
    with plain_errors():
        from ..controller.bot.fetching import Purpose
        from ..controller.channels import server
        from ..controller.channels.telegram import read_settings
        from ..controller.identity import warn_of_bad_identity_key
        from ..controller.launch import database_at, load_manager
        from .serving import run_server

        if log_format is None:
            log_format = LogFormat.TEXT if sys.stderr.isatty() else LogFormat.JSON
        start_logging(as_json=log_format == LogFormat.JSON, turns=True)
        proxies = trusted_proxy or []
        server.check_proxies(proxies)
        warn_of_bad_identity_key()
        on_telegram = read_settings(telegram) if telegram else None
        listener = server.reserve_port(host, port)
        manager = load_manager(bot, llm, llm_url, llm_deadline, purpose=Purpose.SERVE, llm_effort=llm_effort)
        transcriber = load_transcriber(speech) if speech else None
        with database_at(data, redis, manager.bot.settings.namespace, wait_for_replicas) as database:
            asyncio.run(run_server(manager, database, listener, host, data, proxies, on_telegram, transcriber))


@app.command()
def chat(
    bot: BotOrDemo = None,
    data: DataFolder = DATA,
    redis: Redis = None,
    llm: Llm = "embedded",
    llm_url: LlmUrl = None,
    llm_deadline: LlmDeadline = DEADLINE,
    llm_effort: LlmEffort = None,
) -> None:
    """Talk to the assistant in this terminal."""
    with plain_errors():
        from ..controller.assistant import Assistant
        from ..controller.bot.fetching import Purpose
        from ..controller.channels import terminal
        from ..controller.launch import database_at, load_manager

        async def run(assistant: Assistant) -> None:
            async with assistant.running():
                await terminal.chat(assistant)

        manager = load_manager(bot, llm, llm_url, llm_deadline, purpose=Purpose.SERVE, llm_effort=llm_effort)
        with database_at(data, redis, manager.bot.settings.namespace) as database:
            asyncio.run(run(Assistant(manager, database)))


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    site: Annotated[str | None, typer.Option(metavar="URL", help="Make a bot that answers from this site.")] = None,
) -> None:
    """Make a bot to edit: a copy of the demo, or one for a web site."""
    with plain_errors():
        from ..controller.bot.scaffold import copy_demo, make_site_bot

        if site is None:
            copy_demo(folder)
        else:
            make_site_bot(folder, site)
        typer.echo(f"Made {folder / 'bot.yaml'}. Edit it, then run: tertulia serve {folder}")


@app.command()
def check(
    bot: Bot,
    probe: Annotated[bool, typer.Option(help="Ask each outside answerer if it is there.")] = True,
    llm: Annotated[str | None, typer.Option(metavar="MODEL", help="Also call this LLM, and say what works.")] = None,
    llm_url: LlmUrl = None,
    llm_deadline: LlmDeadline = DEADLINE,
    llm_effort: LlmEffort = None,
) -> None:
    """Read every file, template and source, and name each fault."""
    with plain_errors():
        from ..answerers.capabilities import Describing
        from ..controller.bot.advice import advise
        from ..controller.bot.fetching import Purpose
        from ..controller.bot.probing import require_answers
        from ..controller.identity import check_identity_key
        from ..controller.launch import load_manager
        from .llm_check import describe_a_call

        check_identity_key()
        model = llm or ("embedded" if llm_url else "none")  # as in `serve`, a URL with no model is a fault
        loaded = load_manager(bot, model, llm_url, llm_deadline, purpose=Purpose.CHECK, llm_effort=llm_effort).bot
        for name, member in loaded.members.items():
            if isinstance(member.answerer, Describing):
                typer.echo("\n  ".join([f"How '{name}' read its sources:", *member.answerer.describe()]))
        for advice in advise(loaded):
            typer.echo(f"Warning: {advice}")
        if probe and (probed := asyncio.run(require_answers(loaded))):
            typer.echo(f"These answered when probed: {', '.join(probed)}.")
        if loaded.llm:
            typer.echo("Calling the LLM. A model that has to load may take minutes.")
            typer.echo("\n  ".join(asyncio.run(describe_a_call(loaded.llm, llm_deadline))))
        typer.echo(f"{loaded.settings.name} has no faults. Its answerers: {', '.join(loaded.members)}.")


app.add_typer(evaluate.app, name="eval")
app.command()(dialogue.train)
app.command("export")(archive.export_data)
app.command("import")(archive.import_data)
