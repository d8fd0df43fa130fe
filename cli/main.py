"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

import asyncio
import os
from pathlib import Path
from typing import Annotated

import typer

from ..clients.llm.contract import DEADLINE
from .evaluate import evaluate
from .options import DATA, Bot, BotOrDemo, Data, Llm, LlmDeadline, LlmUrl, Redis, plain_errors

app = typer.Typer(
    help="One assistant in front of many answerers.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def serve(
    bot: BotOrDemo = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    data: Data = DATA,
    redis: Redis = None,
    llm: Llm = "embedded",
    llm_url: LlmUrl = None,
    llm_deadline: LlmDeadline = DEADLINE,
    trusted_proxy: Annotated[
        list[str] | None, typer.Option(metavar="ADDRESS", help="A proxy, or network, whose X-Forwarded-For counts.")
    ] = None,
) -> None:
    """Serve the API, the widget, and a page to try it on."""
    with plain_errors():
        from ..controller.channels import server
        from ..controller.launch import launch, load_manager, operator_token

        listener = server.reserve_port(host, port)
        manager = load_manager(bot, llm, llm_url, llm_deadline)
        token = operator_token(data)
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"

        async def run() -> None:
            async with assistant.running():
                listener.listen()
                shown = "set by TERTULIA_OPERATOR_TOKEN" if os.environ.get("TERTULIA_OPERATOR_TOKEN") else token
                typer.echo(f"{manager.bot.settings.name} is ready at {address}\nOperator's token: {shown}")
                await server.serve(assistant, listener, token, trusted_proxy or [])

        with launch(manager, data, redis) as assistant:
            asyncio.run(run())


@app.command()
def chat(
    bot: BotOrDemo = None,
    data: Data = DATA,
    redis: Redis = None,
    llm: Llm = "embedded",
    llm_url: LlmUrl = None,
    llm_deadline: LlmDeadline = DEADLINE,
) -> None:
    """Talk to the assistant in this terminal."""
    with plain_errors():
        from ..controller.channels import terminal
        from ..controller.launch import launch, load_manager

        async def run() -> None:
            async with assistant.running():
                await terminal.chat(assistant)

        with launch(load_manager(bot, llm, llm_url, llm_deadline), data, redis) as assistant:
            asyncio.run(run())


@app.command()
def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Make a copy of the demo to edit."""
    with plain_errors():
        from ..controller.bot.scaffold import copy_demo

        copy_demo(folder)
        typer.echo(f"Made {folder / 'bot.yaml'}. Edit it, then run: tertulia serve {folder}")


@app.command()
def check(bot: Bot) -> None:
    """Read every file, template and source, and name each fault."""
    with plain_errors():
        from ..controller.bot.advice import advise
        from ..controller.launch import load_manager

        loaded = load_manager(bot, "none", None).bot
        for advice in advise(loaded):
            typer.echo(f"Warning: {advice}")
        typer.echo(f"{loaded.settings.name} has no faults. Its answerers: {', '.join(loaded.members)}.")


app.command("eval")(evaluate)
