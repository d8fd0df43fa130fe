"""What one answerer's hanging costs the others' turns."""

import asyncio
import itertools
import json
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from .alias import run_subcommand
from .load import Target, addresses_for_visitors, started_bot, visitor

_TURNS = 250
_VISITORS = 4
_ASKS_A_SECOND = 10
_TURNS_A_VISIT = 10
_LONGEST_ROUND_SECONDS = 20
_OTHERS = {"hours": "When do you open?", "parking": "Where can I park?"}
_REMOTE = "Who made this film?"


async def _service(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(ConnectionError, asyncio.IncompleteReadError, asyncio.CancelledError):
        if b"/hanging" not in await reader.readuntil(b"}"):
            writer.write(b'HTTP/1.1 200 OK\r\nContent-Length: 19\r\n\r\n{"text": "Kubrick"}')
        await reader.read()
    writer.close()


def _serve(folder: Path, url: str, stack: ExitStack) -> Target:
    answerers = {name: {"type": "fixed", "description": text, "reply": "Here."} for name, text in _OTHERS.items()}
    answerers["films"] = {"type": "http", "description": _REMOTE, "url": url}
    (folder / "bot.yaml").write_text(json.dumps({"answerers": answerers}))
    return stack.enter_context(started_bot(folder, folder / "data"))


async def _round(target: Target, addresses: Iterator[str]) -> None:
    """The remote answerer is asked at a steady rate, whether or not it answers."""
    async with AsyncExitStack() as stack:
        asker, *clients = [await stack.enter_async_context(target.client()) for _ in range(_VISITORS + 1)]

        async def ask() -> None:
            while True:
                opened = (await asker.post("v1/conversations", headers={"X-Forwarded-For": next(addresses)})).json()
                headers = {"Authorization": f"Bearer {opened['token']}"}
                await asker.post(f"v1/conversations/{opened['id']}/messages", json={"text": _REMOTE}, headers=headers)
                await asyncio.sleep(1 / _ASKS_A_SECOND)

        asking = asyncio.create_task(ask())
        texts = itertools.islice(itertools.cycle(_OTHERS.values()), _TURNS)
        senders = [visitor(client, addresses, _TURNS_A_VISIT) for client in clients]
        await target.load(senders, texts, time.monotonic() + _LONGEST_ROUND_SECONDS)
        asking.cancel()


async def measure_isolation(rounds: int) -> None:
    addresses = addresses_for_visitors()
    service = await asyncio.start_server(_service, "127.0.0.1", 0)
    with ExitStack() as stack:
        url = f"http://127.0.0.1:{service.sockets[0].getsockname()[1]}"
        targets = {}
        for state in ("well", "hanging"):
            folder = Path(stack.enter_context(TemporaryDirectory()))
            targets[state] = _serve(folder, f"{url}/{state}", stack)
        for target in [*targets.values()] * rounds:
            await _round(target, addresses)
    well, hanging = (target.figures() for target in targets.values())
    print(f"The others' 95th percentile: {well.p95_ms:.1f} ms, and {hanging.p95_ms:.1f} ms with one answerer hanging.")
    print(f"A change of {hanging.p95_ms / well.p95_ms - 1:+.0%}, over {hanging.turns} turns. Errors: {hanging.errors}")


if __name__ == "__main__":
    run_subcommand("isolation")
