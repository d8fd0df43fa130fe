"""The arguments that several commands share, and how a command ends on a fault."""

import atexit
import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ..controller.logs import start_logging
from ..faults import SetupError

DATA = Path(".tertulia")
_OBJECTS_BETWEEN_COLLECTIONS = 30_000
_INTERRUPTED = 128 + signal.SIGINT
"""The exit status that a shell gives to a command that Ctrl-C ended."""

Bot = Annotated[Path, typer.Argument(metavar="BOT", help="A folder with a bot.yaml, or that file.")]
BotOrDemo = Annotated[
    Path | None, typer.Argument(metavar="[BOT]", help="A folder with a bot.yaml, or that file. Without it, the demo.")
]
Cases = Annotated[Path, typer.Argument(metavar="CASES", help="JSON lines, CSV or XLSX.")]
Traffic = Annotated[Path, typer.Argument(metavar="TRAFFIC", help="Routing cases, from which labels are taken.")]
HeldOut = Annotated[Path, typer.Argument(metavar="HELD_OUT", help="Routing cases, on which the labels are scored.")]
Labels = Annotated[int, typer.Option(min=1, help="How many labels the operator gives.")]
DataFolder = Annotated[Path, typer.Option(metavar="DIR", help="Where conversations and the operator's token are kept.")]
Redis = Annotated[
    str | None, typer.Option(metavar="URL", envvar="TERTULIA_REDIS", help="A Redis to use. Without it, one is started.")
]
Llm = Annotated[
    str, typer.Option(metavar="MODEL", help="embedded, embedded:FILE, none, a LiteLLM name, or a model at --llm-url.")
]
LlmUrl = Annotated[str | None, typer.Option(metavar="URL", help="The base URL of an OpenAI-compatible server.")]
LlmDeadline = Annotated[float, typer.Option(metavar="SECONDS", min=0.1, help="How long one LLM call may take.")]
LlmEffort = Annotated[
    str | None,
    typer.Option(
        "--llm-reasoning-effort",
        metavar="EFFORT",
        envvar="TERTULIA_LLM_REASONING_EFFORT",
        help="Such as none, low or high. Without it, the lowest that a reasoning model takes.",
    ),
]


def collect_garbage_seldom() -> None:
    """Nearly all that a start makes is kept, so Python's usual collections would walk it again and again in vain."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # the collections at exit would only delay it


@contextmanager
def plain_errors() -> Iterator[None]:
    """Prepares the process for a command, and shows a fault as a message with no traceback."""
    collect_garbage_seldom()
    start_logging()
    # SIGTERM raises an exception, so that a Redis that we started is stopped on the way out.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        yield
    except SetupError as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        raise typer.Exit(_INTERRUPTED) from None
