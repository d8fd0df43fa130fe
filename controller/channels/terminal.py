"""The assistant in a terminal."""

import asyncio
import secrets
import sys
import threading
from collections.abc import AsyncIterator

from rich.console import Console
from rich.text import Text
from tenacity import retry, retry_if_exception_type, wait_exception

from ...language.markup import as_plain_text
from ...language.text import printable
from ..assistant import Assistant
from ..memory import LONGEST_MESSAGE
from ..messages import AssistantMessage
from ..store.conversations import Sender
from ..store.limits import LimitError
from .plain import cited

_HELP = "Type /why to see why a reply was given, and /quit to leave."


async def chat(assistant: Assistant) -> None:
    console = Console(soft_wrap=True)
    conversation, _ = await assistant.open(greet=True, reachable=False)
    console.print(_HELP, style="dim", highlight=False)
    messages = assistant.follow(conversation, "0-0")
    last = await anext(message async for message in messages if isinstance(message, AssistantMessage))
    _show(console, last)
    async for line in _lines(console):
        if line in ("/quit", "/exit"):
            break
        if line == "/why":
            console.print(Text(printable(last.why), style="dim"))
        elif len(line) > LONGEST_MESSAGE:
            console.print(f"A message may have {LONGEST_MESSAGE:,} characters.", style="red")
        elif line:
            for last in await _ask(assistant, conversation, line):
                _show(console, last)


async def _ask(assistant: Assistant, conversation: str, text: str) -> list[AssistantMessage]:
    sender = Sender(client_id=secrets.token_hex(8))
    replies = None
    while replies is None:  # the turn is slow, and asking with the same client_id only waits for it again
        replies = await _ask_within_limits(assistant, conversation, text, sender)
    return replies


def _seconds_to_wait(error: BaseException) -> float:
    assert isinstance(error, LimitError)
    return error.seconds


@retry(retry=retry_if_exception_type(LimitError), wait=wait_exception(_seconds_to_wait))
async def _ask_within_limits(
    assistant: Assistant, conversation: str, text: str, sender: Sender
) -> list[AssistantMessage] | None:
    _, replies = await assistant.ask(conversation, text, sender)
    return replies


async def _lines(console: Console) -> AsyncIterator[str]:
    loop = asyncio.get_running_loop()
    typed = asyncio.Queue[bytes]()
    # Unbuffered and in a daemon thread, because any other reader would block the exit after Ctrl-C.
    stdin = sys.stdin.buffer.raw if hasattr(sys.stdin.buffer, "raw") else sys.stdin.buffer  # pyright: ignore

    def read_one() -> None:
        loop.call_soon_threadsafe(typed.put_nowait, stdin.readline())

    while True:
        console.print("you> ", style="bold", end="")
        threading.Thread(target=read_one, daemon=True).start()
        raw = await typed.get()
        line = raw.decode(errors="replace").strip()
        if not raw or not sys.stdin.isatty():
            console.print(Text(printable(line)))
        if not raw:
            return
        yield line


def _show(console: Console, reply: AssistantMessage) -> None:
    console.print(Text.assemble(("bot> ", "bold cyan"), printable(as_plain_text(reply.text))))
    if reply.options:
        labels = " ".join(f"[{printable(option.label)}]" for option in reply.options)
        console.print(Text(f"     {labels}", style="cyan"))
    if reply.sources:
        sources = ", ".join(map(cited, reply.sources))
        console.print(Text(f"     ({printable(sources)})", style="dim"))
