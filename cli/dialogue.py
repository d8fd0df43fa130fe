"""The commands for a catalogue: training its policy, and measuring it."""

from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer

from ..faults import Fault, SetupError, suggest
from .options import Bot, plain_errors

CatalogueName = Annotated[str | None, typer.Option(metavar="NAME", help="The catalogue, if the bot has several.")]
Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]
_BAR_WIDTH = 40


def train(
    bot: Bot,
    dialogues: Annotated[Path | None, typer.Option(metavar="FILE", help="Labelled dialogues to clone first.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The default is its `policy`, or policy.npz.")
    ] = None,
    rounds: Annotated[int, typer.Option(min=0, max=10_000, help="Rounds of PPO. Each has 3,000 simulated turns.")] = 60,
    seed: Seed = 0,
    answerer: CatalogueName = None,
) -> None:
    """Learn a catalogue's policy, from dialogues and against a simulated user."""
    with plain_errors():
        from threadpoolctl import threadpool_limits

        from ..answerers.catalogue.policy import as_bytes
        from ..eval import output
        from ..eval.dialogue import corpus, training

        catalogue, settings, folder = _catalogue(bot, answerer, without="policy")
        out = out or folder / str(settings.get("policy") or "policy.npz")
        draft = out.with_name(f".{out.name}.new")
        output.check_writable(draft)
        draft.unlink()
        labelled = corpus.read_dialogues(dialogues, catalogue.agent.tables) if dialogues else []

        def show(point: training.Point) -> None:
            bar = "█" * round(point.success * _BAR_WIDTH / 100)
            figures = f"{point.success:3.0f}% success, {point.turns:4.1f} turns"
            typer.echo(f"Round {point.round:3} of {rounds}  {bar:{_BAR_WIDTH}} {figures}")

        with threadpool_limits(1):  # the same weights on any number of cores, and no slower
            policy = training.train(catalogue.agent, labelled, rounds, seed, show)
        output.write(draft, as_bytes(policy, catalogue.agent.vocabulary))
        draft.replace(out)
        advice = "" if settings.get("policy") else " To use it, name it in the catalogue's `policy`."
        typer.echo(f"Wrote {out}.{advice}")


def dialogue(
    bot: Bot,
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many dialogues to simulate.")] = 1000,
    dialogues: Annotated[Path | None, typer.Option(metavar="FILE", help="Also score understanding on these.")] = None,
    plans: Annotated[bool, typer.Option(help="Whether the bot's own plans apply.")] = True,
    policy: Annotated[bool, typer.Option(help="Whether its learnt policy applies.")] = True,
    json: Annotated[Path | None, typer.Option(metavar="FILE", help="Write every result here.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report here.")] = None,
    fail_under: Annotated[float | None, typer.Option(min=0, max=100, help="Exit 1 if success is lower.")] = None,
    seed: Seed = 0,
    answerer: CatalogueName = None,
) -> None:
    """A catalogue against a simulated user."""
    with plain_errors():
        from ..controller import clock
        from ..controller.bot.loading import load_bot
        from ..eval import output
        from ..eval.dialogue import benchmark, corpus, understanding
        from ..eval.report import Report

        catalogue, _, folder = _catalogue(bot, answerer, without=None if policy else "policy")
        agent = catalogue.agent if plans else replace(catalogue.agent, plans=())
        labelled = corpus.read_dialogues(dialogues, agent.tables) if dialogues else []
        held = [benchmark.converse(agent, Random(f"benchmark {seed} {number}")) for number in range(count)]
        figures = benchmark.metrics(held)
        if labelled:
            now = clock.now()
            loaded = load_bot(bot, now, None)
            figures |= understanding.understanding_f1(
                catalogue, loaded.reader, loaded.settings.languages[0], now, labelled
            )
        mode = "policy" if agent.policy else "built-in plans"
        report = Report(
            kind="dialogue",
            bot=folder.resolve().name,
            mode=f"plans and {mode}" if agent.plans else mode,
            llm="none",
            cases="a simulated user",
            headline="success",
            metrics={name: metric for name, metric in figures.items() if metric},
            tables=[benchmark.by_table(held)],
            warnings=[],
            results=[benchmark.result(number, each) for number, each in enumerate(held, 1)],
        )
        if not output.present(report, json, html, fail_under):
            raise typer.Exit(1)


def _catalogue(bot: Path, name: str | None, without: str | None) -> tuple[Any, dict[str, Any], Path]:
    """The catalogue, its section of bot.yaml, and the bot's folder.

    The setting named by `without` is left out, because a policy that is about to be made need not exist.
    """
    from ..controller import clock
    from ..controller.bot.loading import load_answerer, read_settings

    answerers = read_settings(bot).answerers
    sections = {key: section for key, section in answerers.items() if section.get("type") == "catalogue"}
    if not sections:
        raise SetupError(Fault("This bot has no catalogue.", "Add an answerer of that type.", bot))
    if not name and len(sections) == 1:
        [name] = sections
    if not name or name not in sections:
        raise SetupError(Fault("Say which catalogue is meant, with --answerer.", suggest(name or "", sections), bot))
    folder = bot if bot.is_dir() else bot.parent
    return load_answerer(bot, name, clock.now(), without), sections[name], folder
