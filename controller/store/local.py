"""A Redis of the bot's own, in its data folder, for when `--redis` is not given."""

import asyncio
import fcntl
import hashlib
import logging
import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import gettempdir
from typing import IO, Any
from urllib.parse import quote

import redis
from filelock import FileLock
from redis.backoff import NoBackoff
from redis.retry import Retry
from tenacity import RetryCallState, RetryError, Retrying, retry_if_exception_type, wait_fixed

from ...clients.models.cache import cache_folder
from ...faults import Fault, SetupError
from .connection import OLDEST_REDIS

log = logging.getLogger(__name__)
_FIX = "Install redis-server or valkey-server, or give a running one with --redis."
_LONGEST_SOCKET_PATH = 100
"""The system allows only a few bytes more in the path of a Unix socket."""
_DIGEST_LENGTH = 16
STREAM_NODE_BYTES = 1024
"""Redis sets a whole node aside for each stream. Its usual 4,096 bytes are more than a short conversation has."""
_WATCH_SECONDS = 0.2
_RETRY_SECONDS = 5
_LONGEST_START_SECONDS = 60
_SECONDS_BETWEEN_PINGS = 0.01


@contextmanager
def local_redis(data: Path) -> Iterator[str]:
    """Yields the server's URL.

    Several processes may share the server. Any of them starts it again if it dies, and the last one stops it.
    """
    with ExitStack() as running:
        with keeping_data(data):
            server = running.enter_context(_Server(data.resolve() / "redis").shared())
        running.enter_context(_kept_running(server))
        yield f"unix://{quote(str(server.socket))}"


@contextmanager
def keeping_data(data: Path) -> Iterator[None]:
    """Turns a failure to write in the data folder into a fault that names the fix."""
    try:
        yield
    except OSError as error:
        fix = "Let this user write there, or choose another folder with --data."
        path = Path(error.filename or data)
        raise SetupError(Fault(f"Cannot keep data here: {error.strerror}.", fix, path)) from None


class _Server:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, exist_ok=True)
        self.folder = folder
        self.socket = _socket_path(folder)
        self._client: Any = redis.Redis(unix_socket_path=str(self.socket), retry=Retry(NoBackoff(), 0))
        self._one_at_a_time = FileLock(folder / "start.lock")
        self._process: subprocess.Popen[bytes] | None = None

    @contextmanager
    def shared(self) -> Iterator["_Server"]:
        with (self.folder / "users.lock").open("w") as users:
            with self._one_at_a_time:
                fcntl.flock(users, fcntl.LOCK_SH)
                self._process = _start_unless_running(self.folder, self.socket)
                _wait_until_ready(self._client, self._process, self.folder)
            try:
                yield self
            finally:
                with self._one_at_a_time:
                    if _try_lock(users):
                        _stop(self._client, self._process, self.folder)

    def start_if_dead(self) -> None:
        with self._one_at_a_time:
            if process := _start_unless_running(self.folder, self.socket):
                log.error("Redis had stopped, and is starting again. See %s.", self.folder / "server.log")
                if self._process:
                    self._process.wait()
                self._process = process
                _wait_until_ready(self._client, process, self.folder)


@contextmanager
def _kept_running(server: _Server) -> Iterator[None]:
    leaving = threading.Event()

    def watch() -> None:
        while not leaving.wait(_WATCH_SECONDS):
            try:
                with keeping_data(server.folder):
                    server.start_if_dead()
            except SetupError as error:
                log.error("Redis is down, and will be tried again. %s", error)
                leaving.wait(_RETRY_SECONDS)

    watcher = threading.Thread(target=watch, name="redis-watcher", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        leaving.set()
        watcher.join()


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
            "stream-node-max-bytes": STREAM_NODE_BYTES,
        }
        command = [_server_program()]
        for name, value in settings.items():
            command += [f"--{name}", str(value)]
        with (folder / "server.log").open("a") as output:  # it may say why the last one stopped
            # In a session of its own, so that Ctrl-C does not stop it before we have finished with it.
            return subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[lock.fileno()],
                start_new_session=True,
            )


def _wait_until_ready(client: Any, process: subprocess.Popen[bytes] | None, folder: Path) -> None:
    def has_failed(state: RetryCallState) -> bool:
        has_exited = process is not None and process.poll() is not None
        return has_exited or (state.seconds_since_start or 0) >= _LONGEST_START_SECONDS

    is_not_ready = retry_if_exception_type(redis.ConnectionError)  # it is also raised while the data loads
    try:
        Retrying(retry=is_not_ready, wait=wait_fixed(_SECONDS_BETWEEN_PINGS), stop=has_failed)(client.ping)
    except RetryError:
        raise SetupError(Fault("Redis did not start.", "This log says why.", folder / "server.log")) from None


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
    socket = folder / "redis.sock"
    if len(bytes(socket)) <= _LONGEST_SOCKET_PATH:
        return socket
    digest = hashlib.sha256(bytes(folder)).hexdigest()[:_DIGEST_LENGTH]
    short = Path(gettempdir()) / f"tertulia-{digest}"
    short.mkdir(mode=0o700, exist_ok=True)
    if short.lstat().st_uid != os.getuid():
        raise SetupError(Fault("This folder is another user's.", "Give --data a shorter path.", short))
    return short / "redis.sock"


def _server_program() -> str:
    for program in filter(None, map(shutil.which, ("redis-server", "valkey-server"))):
        output = subprocess.run([program, "--version"], capture_output=True).stdout
        version = re.search(rb"v=(\d+)", output)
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
                raise SetupError(Fault(f"Cannot fetch Valkey: {cause}.", _FIX)) from error
            (prefix / ".complete").touch()
    return str(prefix / "bin" / "valkey-server")


async def _install_valkey(prefix: Path) -> None:
    from rattler import VirtualPackage, install, solve

    records = await solve(["conda-forge"], ["valkey-server >=8"], virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=sys.stderr.isatty())
