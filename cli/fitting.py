"""The commands that fit Tertulia's own constants again."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from .options import Bot, HeldOut, Labels, Traffic, plain_errors

app = typer.Typer(help="Fit the source's constants again, and show them beside the shipped ones.", no_args_is_help=True)

Sets = Annotated[
    list[Path], typer.Argument(metavar="BOT CASES [BOT CASES]...", help="Give only cases that are for development.")
]
Instead = Annotated[
    list[str] | None,
    typer.Option(
        "--constant", metavar="MODULE.NAME", help="Search this one and not the usual ones. It may be repeated."
    ),
]
Rounds = Annotated[int, typer.Option(min=1, max=10, help="Each goes through the constants with half the step.")]


@app.command()
def routing(sets: Sets, instead: Instead = None, rounds: Rounds = 2) -> None:
    """The classifier's constants, by routing's score."""
    _fit_to_benchmark("routing", "routing", "score", sets, instead, rounds)


@app.command()
def confidence(sets: Sets, instead: Instead = None, rounds: Rounds = 2) -> None:
    """The constants of routing's confidence, by how well it foretells that the choice is right."""
    with plain_errors():
        from ..eval.fitting.scores import confidence_score

        _search("confidence", confidence_score(_in_pairs(sets)), instead, rounds)


@app.command()
def following(sets: Sets, instead: Instead = None, rounds: Rounds = 2) -> None:
    """The weights that keep a message with the last answerer, by routing's score on cases with a history."""
    _fit_to_benchmark("following", "routing", "score", sets, instead, rounds)


@app.command()
def subjects(sets: Sets, instead: Instead = None, rounds: Rounds = 2) -> None:
    """The weights that choose a conversation's subject, by Correction's BLEU."""
    _fit_to_benchmark("subjects", "correction", "bleu", sets, instead, rounds)


@app.command()
def finding(sets: Sets, instead: Instead = None, rounds: Rounds = 2) -> None:
    """The weights of retrieval and the threshold for an answer, by the share of `answers` cases that are right."""
    _fit_to_benchmark("finding", "answers", "right", sets, instead, rounds)


@app.command()
def written(sets: Sets, instead: Instead = None, rounds: Rounds = 2) -> None:
    """The likenesses at which a written answer is given, by the share of conversations that are right."""
    _fit_to_benchmark("written", "conversations", "passed", sets, instead, rounds)


@app.command()
def reading(sets: Sets, instead: Instead = None, rounds: Rounds = 2) -> None:
    """The weights with which acts are read, by the share of conversations that are right."""
    _fit_to_benchmark("reading", "conversations", "passed", sets, instead, rounds)


@app.command()
def names(sets: Sets, instead: Instead = None, rounds: Rounds = 2) -> None:
    """The weights and thresholds that find a person's name, by the share of conversations that are right."""
    _fit_to_benchmark("names", "conversations", "passed", sets, instead, rounds)


@app.command()
def tables(sets: Sets, instead: Instead = None, rounds: Rounds = 2) -> None:
    """The likenesses at which a word means a table's value or column, by the share of conversations that are right."""
    _fit_to_benchmark("tables", "conversations", "passed", sets, instead, rounds)


@app.command()
def review(
    bot: Bot, traffic: Traffic, held_out: HeldOut, labels: Labels = 100, instead: Instead = None, rounds: Rounds = 2
) -> None:
    """The constants of Review's order, by what its first labels gain."""
    with plain_errors():
        from ..eval.fitting.scores import review_score

        _search("review", review_score(bot, traffic, held_out, labels), instead, rounds)


@app.command()
def skills(
    cases: Annotated[
        Path | None, typer.Argument(metavar="[CASES]", help="JSON lines. Without it, eval/data/skills/dev.jsonl.")
    ] = None,
    instead: Instead = None,
    rounds: Rounds = 2,
) -> None:
    """The passage answerer's weights for choosing a skill, by macro F1."""
    with plain_errors():
        from ..eval.fitting.scores import SKILL_CASES, skills_score

        _search("skills", skills_score(cases or SKILL_CASES), instead, rounds)


@app.command()
def acts(
    cases: Annotated[
        Path | None, typer.Argument(metavar="[CASES]", help="JSON lines in English. Without it, eval/data/acts.jsonl.")
    ] = None,
    instead: Instead = None,
    rounds: Rounds = 2,
) -> None:
    """The sharpness of the confidence in an act, by how well it foretells that the act is right."""
    with plain_errors():
        from ..eval.fitting.scores import ACT_CASES, acts_score

        _search("acts", acts_score(cases or ACT_CASES), instead, rounds)


@app.command()
def answers(
    folders: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FOLDER]...", help="Each has a bot of one explainer, and cases.jsonl."),
    ] = None,
    write: Annotated[bool, typer.Option("--write", help="Put them in place of the shipped weights.")] = False,
) -> None:
    """The weights that order and accept passages. The small sites in the package are always used."""
    with plain_errors():
        from ..eval.fitting.answers import fit_answers

        fit_answers(folders or [], write)


def _fit_to_benchmark(
    group: str, kind: str, metric: str, paths: list[Path], instead: list[str] | None, rounds: int
) -> None:
    with plain_errors():
        from ..eval.fitting.scores import benchmark_score

        _search(group, benchmark_score(kind, metric, _in_pairs(paths)), instead, rounds)


def _in_pairs(paths: list[Path]) -> list[tuple[Path, Path]]:
    if len(paths) % 2:
        raise typer.BadParameter("Give a file of cases after each bot.")
    return list(zip(paths[::2], paths[1::2], strict=True))


def _search(group: str, score: Callable[[], float], instead: list[str] | None, rounds: int) -> None:
    from ..eval.fitting.groups import constants_of
    from ..eval.fitting.search import print_search

    print_search(constants_of(group, instead or ()), score, rounds)
