"""The commands that measure Tertulia itself, and give the figures in docs/benchmarks.md."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from .options import Bot, BotOrDemo, Cases, HeldOut, Labels, Traffic, plain_errors

LlmArgument = Annotated[str, typer.Argument(metavar="[MODEL]", help="An LLM, named as for `tertulia serve --llm`.")]


def passages(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="JSON lines of passages. Without it, the choice of skill is measured."),
    ] = None,
    reader: Annotated[bool, typer.Option("--reader", help="Also score the span that the reader finds.")] = False,
) -> None:
    """The passage answerer's answers, summaries and quizzes.

    Each line of FILE has a `passage`, and `questions` that each have their `text` and `answers`.
    """
    if reader and not file:
        raise typer.BadParameter("It needs a FILE of passages.", param_hint="--reader")
    with plain_errors():
        from ..eval.passages import SKILLS, on_passages, on_skills

        figures = on_passages(file, reader) if file else on_skills(SKILLS / "test.jsonl")
        for name, value in figures.items():
            typer.echo(f"{value:6.1f}  {name}")


def wording(
    model: LlmArgument = "embedded",
    url: Annotated[str | None, typer.Argument(metavar="[URL]", help="Of an OpenAI-compatible server.")] = None,
) -> None:
    """How many bare answers an LLM turns into a faithful sentence."""
    with plain_errors():
        from ..eval.wording import measure_wording

        asyncio.run(measure_wording(model, url))


def labelling(
    bot: Bot,
    traffic: Traffic,
    held_out: HeldOut,
    labels: Labels = 100,
    draws: Annotated[int, typer.Option(min=1, help="How many times they are drawn at random.")] = 10,
) -> None:
    """What labels gain when taken in Review's order, and at random."""
    with plain_errors():
        from ..eval.labelling import measure_labelling

        asyncio.run(measure_labelling(bot, traffic, held_out, labels, draws))


def speed(bot: Bot, cases: Cases) -> None:
    """The time to learn and to route, beside semantic-router if that is installed."""
    with plain_errors():
        from ..eval.speed import measure_speed

        asyncio.run(measure_speed(bot, cases))


def waiting(
    model: LlmArgument = "embedded",
    pause: Annotated[
        float, typer.Argument(metavar="[SECONDS]", min=0, help="Between messages. A shorter pause holds trials back.")
    ] = 2.5,
) -> None:
    """How much longer the demo's turns take with an LLM than with none."""
    with plain_errors():
        from ..eval.waiting import measure_waiting

        measure_waiting(model, pause)


def fairness(
    turns: Annotated[int, typer.Option(min=1, max=10_000, help="How many the bystander takes in a round.")] = 120,
) -> None:
    """What a few heavy visitors cost a bystander."""
    with plain_errors():
        from ..eval.fairness import measure_fairness

        asyncio.run(measure_fairness(turns))


def isolation(rounds: Annotated[int, typer.Option(min=1, max=100, help="Each has 250 turns a side.")] = 10) -> None:
    """What one answerer's hanging costs the others' turns."""
    with plain_errors():
        from ..eval.isolation import measure_isolation

        asyncio.run(measure_isolation(rounds))


def console_speed(
    bot: Bot,
    cases: Cases,
    turns: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to store first.")] = 100_000,
) -> None:
    """The time of the console's routes when many turns are stored."""
    with plain_errors():
        from ..eval.console_speed import measure_console

        measure_console(bot, cases, turns)


def storage(
    bot: BotOrDemo = None,
    cases: Annotated[
        Path | None, typer.Argument(metavar="[CASES]", help="Scripted conversations. Without it, the demo's.")
    ] = None,
    turns: Annotated[int, typer.Option(min=1, max=100_000, help="How many to hold for each figure.")] = 1000,
) -> None:
    """How much of Redis's memory a turn takes."""
    with plain_errors():
        from ..controller.bot.loading import DEMO
        from ..eval.storage import measure_storage

        measure_storage(bot or DEMO, cases or DEMO / "cases" / "conversations.jsonl", turns)


def scale(
    events: Annotated[int, typer.Option(min=10, max=1_000_000, help="The larger number of events.")] = 100_000,
    pages: Annotated[int, typer.Option(min=10, max=20_000, help="The larger number of pages.")] = 2000,
) -> None:
    """Time and memory on many made-up events and pages, and on a tenth as many."""
    with plain_errors():
        from ..eval.scale import measure_scale

        measure_scale(events, pages)


def footprint(starts: Annotated[int, typer.Option(min=1, max=100, help="For each of the two LLMs.")] = 5) -> None:
    """The demo's time to ready and its memory, and the widget's size. It needs Linux."""
    with plain_errors():
        from ..eval.footprint import measure_footprint

        measure_footprint(starts)


def multiwoz(
    database: Annotated[Path, typer.Argument(metavar="DB", help="The folder of MultiWOZ's *_db.json files.")],
    folder: Annotated[Path, typer.Argument(metavar="BOT", help="The folder to write the bot to.")],
) -> None:
    """Make the MultiWOZ bot, for `tertulia eval dialogue`."""
    with plain_errors():
        from ..eval.dialogue.multiwoz import write_bot

        write_bot(database, folder)
        typer.echo(f"Made {folder / 'bot.yaml'}. To measure it, run: tertulia eval dialogue {folder}")


COMMANDS = (
    passages,
    wording,
    labelling,
    speed,
    waiting,
    fairness,
    isolation,
    console_speed,
    storage,
    scale,
    footprint,
    multiwoz,
)
