"""How much of Redis's memory a turn takes.

It serves the bot with no LLM, holds its scripted conversations again and again, and divides the growth of Redis's own
`used_memory` by the turns. So the figure has all that a turn leaves: messages, trace, memory and search index.
"""

import secrets
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import redis

from ..controller import clock
from ..controller.bot.loading import load_bot
from ..controller.store.local import STREAM_NODE_BYTES, local_redis
from .alias import run_subcommand
from .cases import read_cases
from .load import addresses_for_visitors, started_bot

_USUAL_NODE_BYTES = 4096
_LEAST_BYTES_SHOWN = 10


def measure_storage(bot: Path, cases: Path, turns: int) -> None:
    scripts = defaultdict[str | int, list[str]](list)
    for number, case in enumerate(read_cases(cases, "text", load_bot(bot, clock.now()).members)):
        scripts[case.conversation or number].append(case.text)
    visits = zip(cycle(scripts.values()), addresses_for_visitors())
    with (
        TemporaryDirectory() as data,
        local_redis(Path(data)) as url,
        redis.Redis.from_url(url, decode_responses=True) as store,
        started_bot(bot, data, "--redis", url) as server,
        httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client,
    ):
        _visit(client, *next(visits))  # so that Redis has loaded its scripts
        for node_bytes in (_USUAL_NODE_BYTES, STREAM_NODE_BYTES):
            store.config_set("stream-node-max-bytes", node_bytes)
            print(f"With stream-node-max-bytes {node_bytes}:")
            _measure(client, store, visits, turns)


def _measure(client: httpx.Client, store: Any, visits: Iterator[tuple[list[str], str]], fewest_turns: int) -> None:
    sizes_before = _bytes_by_kind(store)
    before = _used_memory(store)
    turns = 0
    conversations = 0
    while turns < fewest_turns:
        turns += _visit(client, *next(visits))
        conversations += 1
    each = (_used_memory(store) - before) / turns
    print(f"A turn takes {each:.0f} bytes, over {turns} turns in {conversations} conversations. By MEMORY USAGE:")
    for kind, size in (_bytes_by_kind(store) - sizes_before).most_common():
        if size / turns >= _LEAST_BYTES_SHOWN:
            print(f"  {kind:28}{size / turns:6.0f}")


def _visit(client: httpx.Client, texts: list[str], address: str) -> int:
    """Gives the number of turns."""
    headers = {"X-Forwarded-For": address}
    opened = client.post("v1/conversations", headers=headers).raise_for_status().json()
    headers["Authorization"] = f"Bearer {opened['token']}"
    for text in texts:
        message = {"text": text, "client_id": secrets.token_hex(16)}
        path = f"v1/conversations/{opened['id']}/messages?wait=true"
        client.post(path, json=message, headers=headers).raise_for_status()
    return len(texts)


def _used_memory(store: Any) -> int:
    """Redis's memory, less its buffers for clients and for the append-only file, which come and go."""
    memory = store.info("memory")
    return memory["used_memory"] - memory["mem_clients_normal"] - memory["mem_aof_buffer"]


def _bytes_by_kind(store: Any) -> Counter[str]:
    sizes = Counter[str]()
    for key in store.scan_iter():
        kind, *names = key.split(":")[2:]
        part = names[1:] if kind == "conversation" else []
        sizes[":".join([kind, *part])] += store.memory_usage(key, samples=0) or 0
    return sizes


if __name__ == "__main__":
    run_subcommand("storage")
