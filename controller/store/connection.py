"""The connection to Redis, and the names of one bot's keys in it."""

from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from ...faults import Fault, SetupError

OLDEST_REDIS = 7
FORMAT = 1
"""The version of what is stored. docs/architecture.md describes it."""


class Database:
    def __init__(self, url: str, namespace: str) -> None:
        self._url, self._prefix = url, f"tertulia:{{{namespace}}}:"
        try:
            # The client's own retry would repeat a write whose answer was lost.
            pool = BlockingConnectionPool.from_url(
                url, max_connections=32, timeout=5, decode_responses=True, retry=Retry(NoBackoff(), 0)
            )
        except ValueError:
            raise SetupError(Fault("--redis is not a Redis URL.", "Write it as redis://HOST:PORT/0.")) from None
        self.redis: Any = Redis.from_pool(pool)  # its own types cannot tell the async client from the other

    def key(self, *parts: str) -> str:
        return self._prefix + ":".join(parts)

    async def run(self, script: str, keys: list[str], *arguments: str | int) -> Any:
        return await self.redis.register_script(_source(script))(keys, arguments)

    async def check(self) -> None:
        parts = urlsplit(self._url)
        place = parts.netloc.rpartition("@")[2] or parts.path
        try:
            await self.redis.set(self.key("format"), FORMAT, nx=True)
            stored = int(await self.redis.get(self.key("format")))
            version = str((await self.redis.info("server"))["redis_version"])
        except RedisError as error:
            problem = f"Cannot use the Redis at {place}: {str(error).rstrip('.')}."
            raise SetupError(Fault(problem, "Start it, or leave out --redis to have one started.")) from None
        if int(version.partition(".")[0]) < OLDEST_REDIS:
            raise SetupError(Fault(f"The Redis at {place} is version {version}.", "Use 7 or later, or Valkey."))
        if stored > FORMAT:
            problem = f"The data at {place} is in format {stored}, and this version reads up to {FORMAT}."
            raise SetupError(Fault(problem, "Upgrade Tertulia."))


@cache
def _source(script: str) -> str:
    return (Path(__file__).parent / "scripts" / f"{script}.lua").read_text()
