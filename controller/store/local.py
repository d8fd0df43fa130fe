"""A Redis of the bot's own, in its data folder, for when `--redis` is not given."""

import asyncio
import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import gettempdir
from typing import IO, Any
from urllib.parse import quote

import redis
from filelock import FileLock
from redis.backoff import NoBackoff
from redis.retry import Retry

from ...clients.models.cache import cache_folder
from ...faults import Fault, SetupError
from .connection import OLDEST_REDIS

_WAY_ON = "Install redis-server or valkey-server, or give a running one with --redis."
_LONGEST_SOCKET_PATH = 100


@contextmanager
def local_redis(data: Path) -> Iterator[str]:
    """Its URL. Several processes may share it, and the last one to leave stops it."""
    folder = data.resolve() / "redis"
    folder.mkdir(mode=0o700, exist_ok=True)
    socket = _socket_path(folder)
    client: Any = redis.Redis(unix_socket_path=str(socket), retry=Retry(NoBackoff(), 0))
    one_at_a_time = FileLock(folder / "start.lock")
    with (folder / "users.lock").open("w") as users:
        with one_at_a_time:
            fcntl.flock(users, fcntl.LOCK_SH)
            process = _start_unless_running(folder, socket)
            _wait_until_ready(client, process, folder)
        try:
            yield f"unix://{quote(str(socket))}"
        finally:
            with one_at_a_time:
                if _try_lock(users):
                    _stop(client, process, folder)


def _start_unless_running(folder: Path, socket: Path) -> subprocess.Popen[bytes] | None:
    # The server inherits this lock and so holds it for as long as it lives, even if we are killed.
    # Two servers on one folder would lose data.
    with (folder / "server.lock").open("w") as lock:
        if not _try_lock(lock):
            return None
        settings = {
            "port": 0,
            "unixsocket": socket,
            "unixsocketperm": 600,
            "dir": folder,
            "appendonly": "yes",
            "appendfsync": "always",
            "save": "",
        }
        command = [_server_program(), *(str(part) for key, value in settings.items() for part in (f"--{key}", value))]
        with (folder / "server.log").open("w") as log:
            # In a session of its own, so that Ctrl-C does not stop it before we have finished with it.
            return subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[lock.fileno()],
                start_new_session=True,
            )


def _wait_until_ready(client: Any, process: subprocess.Popen[bytes] | None, folder: Path) -> None:
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline and (process is None or process.poll() is None):
        with suppress(redis.ConnectionError):  # it is also raised while the data loads
            client.ping()
            return
        time.sleep(0.01)
    raise SetupError(Fault("Redis did not start.", "This log says why.", folder / "server.log"))


def _stop(client: Any, process: subprocess.Popen[bytes] | None, folder: Path) -> None:
    try:
        client.shutdown()
    except redis.RedisError:
        return
    with (folder / "server.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # so that the next start does not adopt a server on its way out
    if process:
        process.wait()


def _try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _socket_path(folder: Path) -> Path:
    if len(bytes(socket := folder / "redis.sock")) <= _LONGEST_SOCKET_PATH:
        return socket
    short = Path(gettempdir()) / f"tertulia-{hashlib.sha256(bytes(folder)).hexdigest()[:16]}"
    short.mkdir(mode=0o700, exist_ok=True)
    if short.lstat().st_uid != os.getuid():
        raise SetupError(Fault("This folder is another user's.", "Give --data a shorter path.", short))
    return short / "redis.sock"


def _server_program() -> str:
    for program in filter(None, map(shutil.which, ("redis-server", "valkey-server"))):
        version = re.search(rb"v=(\d+)", subprocess.run([program, "--version"], capture_output=True).stdout)
        if version and int(version[1]) >= OLDEST_REDIS:
            return program
    prefix = cache_folder() / "valkey"
    with FileLock(f"{prefix}.lock"):
        # Not through `cached`, because a conda prefix cannot be moved once it is installed.
        if not (prefix / ".complete").exists():
            print("No Redis 7 or later was found. Fetching Valkey from conda-forge, once.", file=sys.stderr)
            try:
                asyncio.run(_install_valkey(prefix))
            except Exception as error:  # the installer raises many unrelated types
                cause = str(error).partition("\n")[0].rstrip(".")
                raise SetupError(Fault(f"Cannot fetch Valkey: {cause}.", _WAY_ON)) from error
            (prefix / ".complete").touch()
    return str(prefix / "bin" / "valkey-server")


async def _install_valkey(prefix: Path) -> None:
    from rattler import VirtualPackage, install, solve

    records = await solve(["conda-forge"], ["valkey-server >=8"], virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=sys.stderr.isatty())
