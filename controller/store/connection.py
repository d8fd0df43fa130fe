"""The connection to Redis, the names of one bot's keys in it, and the scripts that change them."""

import asyncio
import hashlib
import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Any, Literal

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, NoPermissionError, NoScriptError, OutOfMemoryError, RedisError

from ...faults import Fault, SetupError
from .address import read_address
from .packing import KEEP_BYTES
from .primary import Primary

OLDEST_REDIS = 7
FORMAT = 2
"""The version of what is stored. docs/storage.md describes it."""
CONNECTIONS = 12
_TIMEOUTS: dict[str, Any] = {"socket_timeout": 4, "socket_connect_timeout": 2}
_WAIT_FOR_A_CONNECTION_SECONDS = 5
_REPLICATION_MS = 2000
_SCRIPTS = Path(__file__).parent / "scripts"
_PRELUDES = ("prelude", "prelude_posts", "prelude_records", "prelude_erasing")
GRANT_RIGHTS = "Grant them with: ACL SETUSER NAME ~tertulia:* &tertulia:* +@all -@dangerous +info"
Use = Literal["serve", "export", "import"]


class NotReplicatedError(RedisError):
    """The primary has the write, and too few of its replicas do."""


class Database:
    def __init__(self, url: str, namespace: str, wait_for_replicas: int = 0, is_local: bool = False) -> None:
        self.is_local = is_local
        """Tertulia started this Redis itself."""
        self.address = read_address(url)
        self.prefix = f"tertulia:{{{namespace}}}:"
        self.primary = Primary(self.address, self.prefix)
        self.wait_for_replicas = wait_for_replicas
        self._pool = BlockingConnectionPool(
            connection_class=_cancellable(self.primary.connection_class()),
            max_connections=CONNECTIONS,
            timeout=_WAIT_FOR_A_CONNECTION_SECONDS,
            # The client's own retry would repeat a write whose answer was lost.
            retry=Retry(NoBackoff(), 0),
            **{**_TIMEOUTS, **self.address.options, "decode_responses": True, "encoding_errors": KEEP_BYTES},
        )
        self.redis: Any = Redis.from_pool(self._pool)  # its own types cannot tell the async client from the other

    def key(self, *parts: str) -> str:
        return self.prefix + ":".join(parts)

    async def run(self, script: str, /, *packed: bytes, replicated: bool = False, **given: object) -> Any:
        """`replicated` also waits for as many replicas as the operator asked for.

        The script has `given` as JSON, which cannot hold bytes. So `packed` follows it, from ARGV[2] on.
        """
        source, sha1 = script_source(script)
        command = ("EVALSHA", sha1, 1, self.prefix, json.dumps(given), *packed)
        execute = self.replicated if replicated else self.redis.execute_command
        try:
            return await execute(*command)
        except NoScriptError:
            await self.redis.script_load(source)
            return await execute(*command)

    @asynccontextmanager
    async def opened(self, use: Use = "serve") -> AsyncIterator[None]:
        async with self.redis:
            try:
                await self._check(use)
                await self._open_all_connections()
            except RedisError as error:
                problem = f"Cannot use the Redis at {self.address.place}: {str(error).rstrip('.')}."
                raise SetupError(Fault(problem, _fix_for(error))) from None
            yield

    async def _open_all_connections(self) -> None:
        """A Redis that has no room for them then says so when a replica starts, and not under load."""
        connections = [await self._pool.get_connection() for _ in range(CONNECTIONS)]
        for connection in connections:
            await self._pool.release(connection)

    async def _check(self, use: Use) -> None:
        place = self.address.place
        if not await self.run("version"):
            problem = f"The Redis at {place} is older than version {OLDEST_REDIS}."
            raise SetupError(Fault(problem, "Upgrade it, or use Valkey."))
        stored = int(await self.redis.get(self.key("format")) or 0)
        if stored > FORMAT:
            problem = f"The data at {place} is in format {stored}, and this version reads up to {FORMAT}."
            raise SetupError(Fault(problem, "Upgrade Tertulia."))
        if use != "import" and await self.redis.exists(self.key("importing")):
            raise SetupError(Fault(f"An import into {place} has not finished.", "Run `tertulia import` again."))
        if use == "serve":
            await self._check_rights()
        # An export writes nothing, so it works on a Redis that is full, and an earlier version can still go on.
        if use != "export" and stored < FORMAT:
            await self.redis.set(self.key("format"), FORMAT)

    async def _check_rights(self) -> None:
        """Tries what only the background uses, where a refusal would show as nothing but slow replies."""
        await self.redis.xlen(self.key("work"))
        await self.redis.publish(self.key("changed"), "nobody")
        async with self.redis.pubsub() as subscription:
            await subscription.subscribe(self.key("changed"))
            await subscription.get_message(timeout=_TIMEOUTS["socket_timeout"])

    async def replicated(self, *command: object) -> Any:
        if not self.wait_for_replicas:
            return await self.redis.execute_command(*command)
        async with self.redis.pipeline(transaction=False) as steps:
            steps.execute_command(*command)
            # WAIT covers only this connection's writes, and a repeated message makes none. So a write is added.
            steps.set(self.key("replicated"), 1, ex=60)
            steps.wait(self.wait_for_replicas, _REPLICATION_MS)
            result, _, copies = await steps.execute()
        if copies < self.wait_for_replicas:
            raise NotReplicatedError
        return result


@cache
def script_source(name: str) -> tuple[str, str]:
    """The script's text, and its SHA-1, by which Redis knows it."""
    source = "".join((_SCRIPTS / f"{part}.lua").read_text() for part in (*_PRELUDES, name))
    return source, hashlib.sha1(source.encode()).hexdigest()


def paired(flat: list[str]) -> dict[str, str]:
    """A hash, from the flat list that a script returns."""
    return dict(zip(flat[::2], flat[1::2], strict=True))


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _cancellable(base: Any) -> Any:
    """On Python 3.11 the client loses a cancellation that comes as a write ends, and a server would not stop."""

    class Cancellable(base):
        async def send_packed_command(self, *arguments: Any, **options: Any) -> None:
            task = asyncio.current_task()
            assert task
            before = task.cancelling()
            await super().send_packed_command(*arguments, **options)
            if task.cancelling() > before:
                await self.disconnect(nowait=True)  # or the next command would read this one's answer
                raise asyncio.CancelledError

    return Cancellable


def _fix_for(error: RedisError) -> str:
    if isinstance(error, NoPermissionError):
        return f"Its user lacks rights. {GRANT_RIGHTS}"
    if isinstance(error, AuthenticationError) or re.search("auth|password", str(error).lower()):
        return "Give the password as redis://:PASSWORD@HOST, and a Sentinel's own as ?sentinel_password=PASSWORD."
    if isinstance(error, OutOfMemoryError):
        return "Raise its maxmemory."
    if "certificate" in str(error).lower():
        return "Name the certificate's authority with ?ssl_ca_certs=FILE."
    return "Start it, or check --redis: TLS needs rediss://. Without --redis, one is started."
