"""Puts a bounded load on a real server and on the floor, in turns, so that both meet the same machine."""

import asyncio
import ipaddress
import itertools
import os
import random
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, AsyncExitStack, ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import httpx
import numpy as np
import psutil
from pydantic import BaseModel

from ..controller.bot.loading import DEMO
from ..controller.launch import load_manager
from ..controller.store.local import local_redis
from ..faults import Fault, SetupError
from .cases import read_cases

_ROUNDS = 5
_WARM_UP_TURNS = 50
_WARM_UP_SHARE = 0.1
"""The warm-up may take this share of the plan's seconds."""
_TIMEOUT_SECONDS = 40
"""Longer than the server waits for a reply."""
_LEAST_CPU_MS = 0.001
_LOG_CHARACTERS_SHOWN = 2000
Send = Callable[[str], Awaitable[float]]
"""Sends a text, and gives the seconds that its answer took."""


@dataclass(frozen=True)
class LoadPlan:
    turns: int
    visitors: int
    seconds: float
    length: int = 10
    """The turns in a conversation."""


class Figures(BaseModel):
    turns: int
    errors: dict[str, int]
    per_second: float
    p50_ms: float
    p95_ms: float
    p99_ms: float
    cpu_ms: float
    """Of the server's process, for each turn."""


class LoadReport(BaseModel):
    bot: str
    llm: str
    visitors: int
    tertulia: Figures
    floor: Figures
    cpu_ratio: float

    def __str__(self) -> str:
        headings = "".join(
            f"{heading:>10}" for heading in ("turns", "a second", "p50 ms", "p95 ms", "p99 ms", "CPU ms")
        )
        lines = [
            f"Load: {self.bot}, LLM {self.llm}, {self.visitors} visitors at once",
            f"{'':9}{headings}",
            _row("Tertulia", self.tertulia),
            _row("Floor", self.floor),
            f"A turn takes {self.cpu_ratio:.1f} times the CPU of the floor, a FastAPI route with one XADD.",
        ]
        lines += [f"{count} failed: {error}" for error, count in self.tertulia.errors.items()]
        return "\n".join(lines)


def _row(name: str, figures: Figures) -> str:
    speeds = (figures.per_second, figures.p50_ms, figures.p95_ms, figures.p99_ms)
    cells = "".join(f"{speed:10.1f}" for speed in speeds)
    return f"{name:9}{figures.turns:10}{cells}{figures.cpu_ms:10.2f}"


@dataclass
class Target:
    process: psutil.Process
    url: str
    latencies: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    seconds: float = 0
    cpu_seconds: float = 0

    def client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(base_url=self.url, timeout=_TIMEOUT_SECONDS, verify=False, trust_env=False)

    async def load(self, senders: list[Send], texts: Iterator[str], deadline: float) -> None:
        async def visit(send: Send) -> None:
            while time.monotonic() < deadline and (text := next(texts, None)):
                try:
                    self.latencies.append(await send(text))
                except httpx.HTTPStatusError as error:
                    self.errors[f"status {error.response.status_code}"] += 1
                except httpx.HTTPError as error:
                    self.errors[type(error).__name__] += 1

        started = time.monotonic()
        cpu_before = self._cpu_so_far()
        await asyncio.gather(*map(visit, senders))
        self.seconds += time.monotonic() - started
        self.cpu_seconds += self._cpu_so_far() - cpu_before

    def _cpu_so_far(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    def figures(self) -> Figures:
        turns = len(self.latencies)
        p50, p95, p99 = (1000 * np.quantile(self.latencies or [0], (0.5, 0.95, 0.99))).tolist()
        return Figures(
            turns=turns,
            errors=self.errors,
            per_second=turns / self.seconds,
            p50_ms=p50,
            p95_ms=p95,
            p99_ms=p99,
            cpu_ms=1000 * self.cpu_seconds / max(turns, 1),
        )


def measure_load(
    bot_path: Path | None, cases: Path | None, plan: LoadPlan, llm: str, llm_url: str | None
) -> LoadReport:
    bot = load_manager(bot_path, "none", None).bot
    if cases:
        texts = [case.text for case in read_cases(cases, "text", bot.members) if case.text.strip()]
    else:
        texts = [example.text for example in bot.classifier.examples]
    if not texts:
        raise SetupError(Fault("Every text here is blank.", "Write some.", cases))
    random.Random(0).shuffle(texts)
    with ExitStack() as stack:
        data = stack.enter_context(TemporaryDirectory())
        url = stack.enter_context(local_redis(Path(data)))
        flags = ["--redis", url, *(["--llm-url", llm_url] if llm_url else [])]
        server = stack.enter_context(started_bot(bot_path or DEMO, data, *flags, llm=llm))
        floor = stack.enter_context(started_server("tertulia.eval.floor", url))
        length = min(plan.length, bot.settings.limits.messages_per_minute)
        asyncio.run(_alternate(server, floor, texts, plan, length))
    ours = server.figures()
    bare = floor.figures()
    ratio = ours.cpu_ms / max(bare.cpu_ms, _LEAST_CPU_MS)
    return LoadReport(
        bot=bot.settings.name, llm=llm, visitors=plan.visitors, tertulia=ours, floor=bare, cpu_ratio=ratio
    )


async def _alternate(server: Target, floor: Target, texts: list[str], plan: LoadPlan, length: int) -> None:
    addresses = addresses_for_visitors()
    async with AsyncExitStack() as stack:

        async def clients(target: Target) -> list[httpx.AsyncClient]:
            return [await stack.enter_async_context(target.client()) for _ in range(plan.visitors)]

        visitors = [visitor(client, addresses, length) for client in await clients(server)]
        bare_senders = [_bare_sender(client) for client in await clients(floor)]
        sides = [(server, visitors, itertools.cycle(texts)), (floor, bare_senders, itertools.cycle(texts))]
        for target, senders, supply in sides:
            uncounted = Target(target.process, target.url)
            deadline = time.monotonic() + plan.seconds * _WARM_UP_SHARE
            await uncounted.load(senders, itertools.islice(supply, _WARM_UP_TURNS), deadline)
        for share in np.array_split(range(plan.turns), _ROUNDS):
            for target, senders, supply in sides:
                deadline = time.monotonic() + plan.seconds / _ROUNDS
                await target.load(senders, itertools.islice(supply, len(share)), deadline)


def addresses_for_visitors() -> Iterator[str]:
    """For X-Forwarded-For, from the range set aside for benchmarks."""
    return map(str, ipaddress.ip_network("198.18.0.0/15").hosts())


def visitor(client: httpx.AsyncClient, addresses: Iterator[str], length: int) -> Send:
    turns = itertools.count()
    path = ""

    async def send(text: str) -> float:
        nonlocal path
        if next(turns) % length == 0 or not path:
            client.headers["X-Forwarded-For"] = next(addresses)  # a new visitor, with rate limits of their own
            opened = (await client.post("v1/conversations")).raise_for_status().json()
            client.headers["Authorization"] = f"Bearer {opened['token']}"
            path = f"v1/conversations/{opened['id']}/messages?wait=true"
        return await _timed(client, path, text)

    return send


def _bare_sender(client: httpx.AsyncClient) -> Send:
    return lambda text: _timed(client, "messages", text)


async def _timed(client: httpx.AsyncClient, path: str, text: str) -> float:
    started = time.perf_counter()
    response = await client.post(path, json={"text": text})
    if response.status_code != 200:  # a 202 is a turn that was not answered in time
        raise httpx.HTTPStatusError("", request=response.request, response=response)
    return time.perf_counter() - started


def started_bot(bot: Path, data: Path | str, *flags: str, llm: str = "none") -> AbstractContextManager[Target]:
    """It believes X-Forwarded-For, so that each visitor can have an address of their own."""
    usual = ["--port", "0", "--data", str(data), "--trusted-proxy", "127.0.0.1", "--llm", llm]
    return started_server("tertulia.cli", "serve", str(bot), *usual, *flags)


@contextmanager
def started_server(module: str, *arguments: str) -> Iterator[Target]:
    command = [sys.executable, "-m", module, *arguments]
    environment = os.environ | {"PYTHONUNBUFFERED": "1"}
    with (
        TemporaryFile("w+") as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, env=environment) as process,
    ):
        try:
            first_line = process.stdout.readline() if process.stdout else ""
            ready = re.search(r"ready at (\S+)$", first_line)
            if not ready:
                log.seek(0)
                raise SetupError(Fault("The server did not start.", log.read()[-_LOG_CHARACTERS_SHOWN:]))
            yield Target(psutil.Process(process.pid), ready[1])
        finally:
            process.terminate()
