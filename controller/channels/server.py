"""Serves the HTTP API until it is told to stop."""

import socket
from collections.abc import Sequence

import uvicorn

from ...faults import Fault, SetupError
from ..assistant import Assistant
from .app import make_app


def reserve_port(host: str, port: int) -> socket.socket:
    """Before the models load, so that a port in use is named at once."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        problem = f"Cannot listen on {host}:{port}: {error.strerror}."
        raise SetupError(Fault(problem, "Choose another with --port or --host.")) from None
    return listener


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, assistant: Assistant) -> None:
        super().__init__(config)
        self._assistant = assistant

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._assistant.close_streams()  # they never end by themselves, and uvicorn would wait for them
        await super().shutdown(sockets)


async def serve(assistant: Assistant, listener: socket.socket, operator_token: str, proxies: Sequence[str]) -> None:
    config = uvicorn.Config(
        make_app(assistant, operator_token),
        log_config=None,
        access_log=False,
        lifespan="off",
        ws="none",
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        timeout_graceful_shutdown=5,
    )
    await _Server(config, assistant).serve([listener])
