"""Times the console's routes on many stored turns, and visitors' turns during a benchmark."""

import asyncio
import itertools
import math
import os
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from ..controller import clock
from ..controller.dialogue.manager import DialogueManager
from ..controller.dialogue.rehearsal import Rehearsal
from ..controller.launch import OPERATOR_TOKEN, load_manager
from ..controller.messages import Pending
from ..controller.store.connection import Database
from ..controller.store.conversations import Conversations
from ..controller.store.local import local_redis
from ..controller.store.queue import Queue
from ..controller.store.turns import Turns
from ..controller.worker import ready_to_commit
from .alias import run_subcommand
from .cases import read_texts
from .load import Target, addresses_for_visitors, started_bot, visitor

_LENGTH, _BATCH = 5, 8


async def _fill(database: Database, manager: DialogueManager, texts: list[str], count: int) -> str:
    """With the outcomes of real turns, each committed many times over. Gives one conversation's id."""
    outcomes = itertools.cycle([await Rehearsal(manager).turn(text, clock.now()) for text in texts])
    store, turns, queue = Conversations(database), Turns(database), Queue(database, "work")
    pending, batch = Pending(time=clock.now(), text="-"), []
    async with database.opened():
        await queue.take(1)
        for _ in range(math.ceil(count / (_LENGTH * _BATCH))):
            batch = [each for each, _ in await asyncio.gather(*(store.create("{}") for _ in range(_BATCH)))]
            for turn in range(1, _LENGTH + 1):
                await asyncio.gather(*(store.accept(each, "{}") for each in batch))
                commits = []
                for job, outcome in zip(await queue.take(_BATCH), outcomes, strict=False):
                    outcome.trace.turn = turn
                    commits.append(turns.commit(job, ready_to_commit(manager.bot, job, pending, outcome)[1]))
                assert await asyncio.gather(*commits) == ["committed"] * _BATCH
    return batch[0]


async def _measure(server: Target, conversation: str, texts: list[str], cases: Path) -> None:
    headers = {"Authorization": f"Bearer {os.environ[OPERATOR_TOKEN]}"}
    async with httpx.AsyncClient(base_url=f"{server.url}v1/", headers=headers, timeout=60) as client:
        await client.post("cases", params={"name": cases.name}, content=await asyncio.to_thread(cases.read_bytes))
        routes = ["overview?days=90", "conversations", "conversations?q=my+card&flag=declined", "review", "labels"]
        routes += [f"conversations/{conversation}", f"conversations/{conversation}/turns", "prompts/redirection"]
        for route in (*routes, "cases", "runs", "handoffs", "records/@messages", "keys"):
            times = [1000 * (await client.get(route)).raise_for_status().elapsed.total_seconds() for _ in range(9)]
            print(f"{route[:40]:40} median {statistics.median(times):.0f} ms, most {max(times):.0f}")

        sides, addresses = [Target(server.process, server.url) for _ in range(2)], addresses_for_visitors()
        async with httpx.AsyncClient(base_url=server.url) as own:
            for side in sides * 4:
                run = (await client.post("runs", json={"cases": cases.name})).json() if side is sides[1] else None
                await side.load([visitor(own, addresses, 10)], iter(texts[:200]), time.monotonic() + 20)
                if run:
                    await client.delete(f"runs/{run['id']}")
                await asyncio.sleep(1)
        alone, beside = (side.figures().p95_ms for side in sides)
        print(f"A visitor's 95th percentile: {alone:.0f} ms, and {beside:.0f} ms during a benchmark.")


def measure_console(bot: Path, cases: Path, turns: int) -> None:
    os.environ[OPERATOR_TOKEN] = "benchmark"
    manager = load_manager(bot, "none", None)
    texts = read_texts(cases, manager.bot.members)
    with TemporaryDirectory() as data, local_redis(Path(data)) as url:
        database = Database(url, manager.bot.settings.namespace)
        conversation = asyncio.run(_fill(database, manager, texts, turns))
        with started_bot(bot, data, "--redis", url) as server:
            asyncio.run(_measure(server, conversation, texts, cases))


if __name__ == "__main__":
    run_subcommand("console-speed")
