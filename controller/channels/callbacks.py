"""The WebSocket on which a BLAB bot calls back."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ..store.switchboard import LineEnd

router = APIRouter()
_IDLE_SECONDS = 1800


@router.websocket("/ws/chat/{conversation}/")
async def call_back(socket: WebSocket, conversation: str) -> None:
    switchboard = socket.app.state.assistant.switchboard
    name = await switchboard.admit(socket.cookies.get("sessionid", ""))
    if name is None:
        return await socket.close()
    with switchboard.line(name, at_socket=True) as line, suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        await line.pick_up()
        relays = [asyncio.create_task(relay(socket, line)) for relay in (_to_the_bot, _from_the_bot)]
        try:
            await asyncio.wait(relays, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for relay in relays:
                relay.cancel()
            await asyncio.gather(*relays, return_exceptions=True)
        await socket.close()


async def _to_the_bot(socket: WebSocket, line: LineEnd) -> None:
    while True:
        await socket.send_text(await asyncio.wait_for(line.receive(), _IDLE_SECONDS))


async def _from_the_bot(socket: WebSocket, line: LineEnd) -> None:
    async for frame in socket.iter_text():
        await line.send(frame)
