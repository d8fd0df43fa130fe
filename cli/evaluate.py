"""`tertulia eval`, with the subcommands that measure an operator's bot."""

import asyncio
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..clients.llm.contract import DEADLINE
from . import benchmarks, fitting
from .dialogue import dialogue
from .options import Bot, BotOrDemo, Cases, Llm, LlmDeadline, LlmEffort, LlmUrl, plain_errors

app = typer.Typer(help="Measure a bot, or Tertulia itself, through the same code as a real turn.", no_args_is_help=True)
_YOUR_BOT = "Your bot"
_THE_PROJECT = "The project's own benchmarks"
_KINDS = {
    "routing": "Who gets each message, and what is declined.",
    "correction": "How messages are made to stand alone.",
    "answers": "Whether replies and their sources are right.",
    "conversations": "Scripted conversations, turn by turn.",
}


class Mode(StrEnum):
    AUTO = "auto"
    ALWAYS = "always"


def evaluate(
    context: typer.Context,
    bot: Bot,
    cases_file: Cases,
    json: Annotated[Path | None, typer.Option(metavar="FILE", help="Write every result here.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with plots here.")] = None,
    compare: Annotated[Path | None, typer.Option(metavar="FILE", help="The --json file of an earlier run.")] = None,
    fail_under: Annotated[
        float | None, typer.Option(min=0, max=100, help="Exit 1 if the first figure, from 0 to 100, is lower.")
    ] = None,
    mode: Annotated[Mode | None, typer.Option(help="In place of the bot's own.")] = None,
    llm: Llm = "embedded",
    llm_url: LlmUrl = None,
    llm_deadline: LlmDeadline = DEADLINE,
    llm_effort: LlmEffort = None,
) -> None:
    kind = str(context.info_name)
    with plain_errors():
        from ..clients.llm.warming import warm_up
        from ..controller.launch import load_manager
        from ..eval import comparison, output
        from ..eval.cases import read_cases
        from ..eval.kinds import KINDS

        earlier = comparison.read_report(compare, kind) if compare else None
        for path in filter(None, (json, html)):
            output.check_writable(path)
        manager = load_manager(bot, llm, llm_url, llm_deadline, mode, llm_effort=llm_effort)
        cases = read_cases(cases_file, KINDS[kind].needs, manager.bot.members)
        with asyncio.Runner() as runner:
            if manager.bot.llm:
                runner.run(warm_up(manager.bot.llm))
            with output.progress(kind.capitalize(), len(cases)) as advance:
                report = runner.run(KINDS[kind].run(manager, cases, cases_file.name, llm, advance))
        if earlier:
            report = comparison.compare(earlier, report)
        if not output.present(report, json, html, fail_under):
            raise typer.Exit(1)


def load(
    bot: BotOrDemo = None,
    cases: Annotated[
        Path | None, typer.Argument(metavar="[CASES]", help="Their texts are sent. Without it, the bot's examples.")
    ] = None,
    turns: Annotated[int, typer.Option(min=10, max=100_000, help="How many messages to send.")] = 1000,
    visitors: Annotated[int, typer.Option(min=1, max=200, help="How many wait for a reply at once.")] = 10,
    length: Annotated[int, typer.Option(min=1, help="The turns in each conversation.")] = 10,
    seconds: Annotated[int, typer.Option(min=1, max=3600, help="Stop after this long, even with turns left.")] = 120,
    json: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the figures here.")] = None,
    llm: Llm = "none",
    llm_url: LlmUrl = None,
) -> None:
    """Throughput, latency and CPU of a server that it starts on loopback, beside a bare route."""
    with plain_errors():
        from ..eval import output
        from ..eval.load import LoadPlan, measure_load

        if json:
            output.check_writable(json)
        report = measure_load(bot, cases, LoadPlan(turns, visitors, seconds, length), llm, llm_url)
        typer.echo(report)
        if json:
            output.write(json, report.model_dump_json(indent=1))
        if report.tertulia.errors:
            raise typer.Exit(1)


for _kind, _help in _KINDS.items():
    app.command(_kind, help=_help, rich_help_panel=_YOUR_BOT)(evaluate)
for _command in (dialogue, load):
    app.command(rich_help_panel=_YOUR_BOT)(_command)
for _command in benchmarks.COMMANDS:
    app.command(rich_help_panel=_THE_PROJECT)(_command)
app.add_typer(fitting.app, name="fit", rich_help_panel=_THE_PROJECT)
