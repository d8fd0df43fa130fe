"""The commands that fit Tertulia's own constants again."""

from pathlib import Path
from typing import Annotated

import typer

from .options import plain_errors

app = typer.Typer(help="Fit the source's constants again, and show them beside the shipped ones.", no_args_is_help=True)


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
        from ..eval.fit_answers import fit_answers

        fit_answers(folders or [], write)
