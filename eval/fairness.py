"""What a few heavy visitors cost a bystander."""

import asyncio
import json
import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import numpy as np

from ..controller.bot.loading import DEMO
from .alias import run_subcommand
from .load import Target, addresses_for_visitors, started_bot, visitor

_NOT_PROSE = re.compile(r"(?m)^(#|-|topic:).*")
_PROSE = " ".join(_NOT_PROSE.sub("", file.read_text()) for file in sorted(DEMO.glob("texts/en/*.md")))
_WORDS = re.findall(r"[a-z]{3,}", _PROSE)
_BYSTANDERS_QUESTION = "When do you open?"
_ROUNDS = 2
_PAUSE_SECONDS = 0.03
_TURNS_A_VISIT = 10
_LONGEST_HEAVY_PAUSE_SECONDS = 2
_QUIET_SECONDS = 0.5
_QUIET_CPU_PERCENT = 20
_PRODUCTS = 500
_KINDS_OF_PRODUCT = 40
_PRICES = 90
_BOT = {
    "answerers": {
        "hours": {"type": "fixed", "description": _BYSTANDERS_QUESTION, "reply": "At nine."},
        "article": {"type": "passage", "description": "Talks about the article."},
        "shop": {"type": "catalogue", "description": "Finds products.", "sources": ["products.csv"]},
    }
}


@dataclass(frozen=True)
class HeavyLoad:
    name: str
    visitors: int
    text: Callable[[random.Random], str]
    passage: Callable[[random.Random], str | None] = lambda chance: None


def _word_list(chance: random.Random, length: int) -> str:
    return " ".join(chance.choices(_WORDS, k=length))[:length]


LOADS = (
    HeavyLoad("Ten summaries of 17,000 characters", 10, lambda _: "Summarise the text", lambda _: _PROSE[:17_000]),
    HeavyLoad(
        "Six 20,000-character word lists", 6, lambda _: "What is the text about?", lambda c: _word_list(c, 20_000)
    ),
    HeavyLoad("Fifty 4,000-character messages to a catalogue", 50, lambda c: f"Find products {_word_list(c, 3980)}"),
)


async def _be_heavy(client: httpx.AsyncClient, load: HeavyLoad, addresses: Iterator[str], answered: list[bool]) -> None:
    """Sends the load's message again and again, each time as a new visitor."""
    while True:
        address = next(addresses)
        chance = random.Random(address)
        body = {"passage": load.passage(chance)}
        opened = (await client.post("v1/conversations", json=body, headers={"X-Forwarded-For": address})).json()
        path = f"v1/conversations/{opened['id']}/messages"
        token = {"Authorization": f"Bearer {opened['token']}"}
        sent = await client.post(f"{path}?wait=true", json={"text": load.text(chance)}, headers=token)
        answered.append(sent.raise_for_status().status_code == 200)
        await asyncio.sleep(chance.uniform(0, _LONGEST_HEAVY_PAUSE_SECONDS))


async def _bystander(target: Target, addresses: Iterator[str], turns: int) -> list[float]:
    async with target.client() as client:
        send = visitor(client, addresses, _TURNS_A_VISIT)
        seconds = []
        for _ in range(turns):
            seconds.append(await send(_BYSTANDERS_QUESTION))
            await asyncio.sleep(_PAUSE_SECONDS)
        return seconds


async def _until_quiet(target: Target) -> None:
    while await asyncio.to_thread(target.process.cpu_percent, _QUIET_SECONDS) > _QUIET_CPU_PERCENT:
        pass


async def _compare(target: Target, load: HeavyLoad, addresses: Iterator[str], turns: int) -> str:
    idle = []
    loaded = []
    answered = []
    for _ in range(_ROUNDS):
        await _until_quiet(target)
        idle += await _bystander(target, addresses, turns)
        async with target.client() as client:
            heavy = [asyncio.create_task(_be_heavy(client, load, addresses, answered)) for _ in range(load.visitors)]
            loaded += await _bystander(target, addresses, turns)
            for task in heavy:
                task.cancel()
            await asyncio.wait(heavy)
    before, after = (1000 * np.quantile(each, 0.95) for each in (idle, loaded))
    figures = f"{before:.0f} ms idle, {after:.0f} ms loaded, {after / before:.1f} times"
    return f"{load.name}: {figures}. Heavy turns answered meanwhile: {sum(answered)}"


def _products() -> str:
    chance = random.Random(0)
    lines = ["name,kind,price"]
    for number in range(_PRODUCTS):
        name = " ".join(chance.sample(_WORDS, 2))
        kind = chance.choice(_WORDS[:_KINDS_OF_PRODUCT])
        lines.append(f"{name} {number},{kind},{number % _PRICES}")
    return "\n".join(lines) + "\n"


async def measure_fairness(turns: int) -> None:
    addresses = addresses_for_visitors()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "bot.yaml").write_text(json.dumps(_BOT))
        (folder / "products.csv").write_text(_products())
        with started_bot(folder, folder / "data") as target:
            for load in LOADS:
                print(await _compare(target, load, addresses, turns), flush=True)


if __name__ == "__main__":
    run_subcommand("fairness")
