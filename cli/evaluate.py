import asyncio
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from ..clients.llm.contract import DEADLINE
from .options import Bot, Llm, LlmDeadline, LlmUrl, plain_errors


class Kind(StrEnum):
    ROUTING = "routing"
    CORRECTION = "correction"
    ANSWERS = "answers"
    CONVERSATIONS = "conversations"


class Mode(StrEnum):
    AUTO = "auto"
    ALWAYS = "always"


def evaluate(
    kind: Kind,
    bot: Bot,
    cases: Annotated[Path, typer.Argument(metavar="CASES", help="JSON lines, CSV or XLSX.")],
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
) -> None:
    """Measure a bot on a file of cases, through the same code as a real turn."""
    with plain_errors():
        from ..controller.launch import load_manager
        from ..eval import comparison, output

        earlier = compare and comparison.read_report(compare, kind)
        for path in filter(None, (json, html)):
            output.write(path, "", "a")  # a bad path is named before the run, not after it
        benchmark = getattr(import_module(f"..eval.{kind}", __package__), kind.capitalize())()
        report = asyncio.run(benchmark.run(load_manager(bot, llm, llm_url, llm_deadline, mode), cases, llm))
        report = comparison.compare(earlier, report) if earlier else report
        output.show(report)
        if json:
            output.write(json, report.model_dump_json(indent=1))
        if html:
            output.write(html, output.as_html(report))
        if not report.reaches(fail_under):
            headline = report.metrics[report.headline]
            typer.echo(f"Failed. {headline.label} is {headline.value:.1f}, which is too low.", err=True)
            raise typer.Exit(1)
