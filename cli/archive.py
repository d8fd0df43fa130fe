"""The commands that copy what a bot has stored to a file, and back."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..faults import Fault, SetupError
from .options import DATA, BotOrDemo, DataFolder, Redis, plain_errors

if TYPE_CHECKING:
    from ..controller.store.connection import Database, Use

ArchiveFile = Annotated[Path, typer.Argument(metavar="FILE", help="JSON lines.")]


def export_data(file: ArchiveFile, bot: BotOrDemo = None, data: DataFolder = DATA, redis: Redis = None) -> None:
    """Write all that a bot has stored to a file."""
    with plain_errors():
        from ..controller.store.archive import export_to

        if not redis and not (data / "redis").is_dir():
            raise SetupError(Fault("Nothing is stored here.", "Give the server's --data or --redis.", data))
        count = _with_database(lambda database: export_to(database, file), bot, data, redis, "export")
        typer.echo(f"Wrote {count} keys to {file}.")


def import_data(
    file: ArchiveFile,
    bot: BotOrDemo = None,
    data: DataFolder = DATA,
    redis: Redis = None,
    replace: Annotated[bool, typer.Option("--replace", help="Erase what the bot has stored there first.")] = False,
) -> None:
    """Store what `tertulia export` wrote."""
    with plain_errors():
        from ..controller.store.archive import import_from

        count = _with_database(lambda database: import_from(database, file, replace), bot, data, redis, "import")
        typer.echo(f"Stored {count} keys from {file}.")


def _with_database(
    work: Callable[["Database"], Awaitable[int]], bot: Path | None, data: Path, url: str | None, use: "Use"
) -> int:
    from redis.exceptions import RedisError

    from ..controller.bot.loading import DEMO, read_settings
    from ..controller.launch import database_at

    async def run() -> int:
        try:
            async with database.opened(use):
                return await work(database)
        except RedisError as error:
            raise SetupError(Fault(f"Redis failed half way: {str(error).rstrip('.')}.", "Run this again.")) from None

    with database_at(data, url, read_settings(bot or DEMO).namespace) as database:
        return asyncio.run(run())
