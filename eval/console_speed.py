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

_LENGTH = 5
"""The turns in a stored conversation."""
_BATCH = 8
_TIMINGS_OF_A_ROUTE = 9
_ROUNDS = 4
_TURNS_A_ROUND = 200
_LONGEST_ROUND_SECONDS = 20
_TURNS_A_VISIT = 10


async def _fill(database: Database, manager: DialogueManager, texts: list[str], count: int) -> str:
    """Stores `count` turns, by committing the outcomes of real ones many times over. Gives one conversation's id."""
    outcomes = itertools.cycle([await Rehearsal(manager).turn(text, clock.now()) for text in texts])
    store = Conversations(database)
    turns = Turns(database)
    queue = Queue(database, "work")
    pending = Pending(time=clock.now(), text="-")
    batch = []
    async with database.opened():
        await queue.take(1)
        for _ in range(math.ceil(count / (_LENGTH * _BATCH))):
            created = await asyncio.gather(*(store.create("{}") for _ in range(_BATCH)))
            batch = [conversation for conversation, _ in created]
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
        await _time_routes(client, conversation)
        await _time_a_visitor(client, server, texts, cases.name)


async def _time_routes(operator: httpx.AsyncClient, conversation: str) -> None:
    routes = ["overview?days=90", "conversations", "conversations?q=my+card&flag=declined", "review", "labels"]
    routes += [f"conversations/{conversation}", f"conversations/{conversation}/turns", "prompts/redirection"]
    routes += ["cases", "runs", "handoffs", "records/@messages", "keys"]
    for route in routes:
        responses = [await operator.get(route) for _ in range(_TIMINGS_OF_A_ROUTE)]
        times = [1000 * response.raise_for_status().elapsed.total_seconds() for response in responses]
        print(f"{route[:40]:40} median {statistics.median(times):.0f} ms, most {max(times):.0f}")


async def _time_a_visitor(operator: httpx.AsyncClient, server: Target, texts: list[str], cases: str) -> None:
    alone = Target(server.process, server.url)
    beside = Target(server.process, server.url)
    addresses = addresses_for_visitors()
    async with server.client() as client:

        async def visit(side: Target) -> None:
            deadline = time.monotonic() + _LONGEST_ROUND_SECONDS
            await side.load([visitor(client, addresses, _TURNS_A_VISIT)], iter(texts[:_TURNS_A_ROUND]), deadline)

        for _ in range(_ROUNDS):
            await visit(alone)
            await asyncio.sleep(1)
            run = (await operator.post("runs", json={"cases": cases})).json()
            await visit(beside)
            await operator.delete(f"runs/{run['id']}")
            await asyncio.sleep(1)
    alone_ms = alone.figures().p95_ms
    beside_ms = beside.figures().p95_ms
    print(f"A visitor's 95th percentile: {alone_ms:.0f} ms, and {beside_ms:.0f} ms during a benchmark.")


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
