"""Serves the HTTP API until it is told to stop."""

import ipaddress
import resource
import socket
from collections.abc import Sequence
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from ...faults import Fault, SetupError
from .gate import MAX_BODY_BYTES

_IDLE_SECONDS = 75
"""Longer than a proxy keeps an idle connection, or it could send a request down one that is closing."""
_SHUTDOWN_SECONDS = 3
_OPEN_FILES = 65536


def reserve_port(host: str, port: int) -> socket.socket:
    """It is called before the models load, so that a port in use is reported at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        problem = f"Cannot listen on {host}:{port}: {error.strerror}."
        raise SetupError(Fault(problem, "Choose another with --port or --host.")) from None
    return listener


def check_proxies(proxies: Sequence[str]) -> None:
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            fix = "Write it as 127.0.0.1 or 10.0.0.0/8."
            raise SetupError(Fault(f"--trusted-proxy '{proxy}' is no address or network.", fix)) from None


def allow_many_connections() -> None:
    """The usual limit of 1,024 open files is less than the streams that a replica takes."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    is_unlimited = hard < 0
    wanted = _OPEN_FILES if is_unlimited else min(hard, _OPEN_FILES)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def configure(app: FastAPI, proxies: Sequence[str] = ()) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=MAX_BODY_BYTES,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )


class _DrainingServer(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        # Before uvicorn's own wait, so that those who wait for a reply get it, and the streams end.
        await self.config.app.state.assistant.drain()  # pyright: ignore
        await super().shutdown(sockets)


async def serve(app: FastAPI, listener: socket.socket, proxies: Sequence[str]) -> None:
    allow_many_connections()
    await _DrainingServer(configure(app, proxies)).serve([listener])
