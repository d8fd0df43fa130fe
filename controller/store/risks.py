"""Warnings about settings of a Redis that can lose messages."""

from contextlib import suppress

from redis.exceptions import ResponseError

from .connection import Database


async def risks(database: Database, bot: str) -> list[str]:
    try:
        found = await _risky_settings(database)
    except ResponseError:
        found = ["Redis refuses INFO, so its settings are unchecked. It needs 'appendonly yes' and 'noeviction'."]
    with suppress(ResponseError):
        other = await database.redis.set(database.key("bot"), bot, get=True)
        if other not in (None, bot):
            found.append(f"'{other}' last used this data. If that is another bot, give each its own 'namespace'.")
    return found


async def _risky_settings(database: Database) -> list[str]:
    # INFO and not CONFIG where it will do, because hosted services often forbid CONFIG.
    info = await database.redis.info()
    found = []
    if not info.get("aof_enabled"):
        found.append("Redis has its append-only file off, so its restart loses messages. Set 'appendonly yes'.")
    else:
        with suppress(ResponseError):
            config = await database.redis.config_get("appendfsync")
            if config.get("appendfsync") == "no":
                found.append("Redis never syncs to disk, so a power cut loses messages. Set 'appendfsync always'.")
    policy = info.get("maxmemory_policy", "noeviction")
    if policy != "noeviction":
        found.append(f"Redis may evict keys when it is full ({policy}). Set 'maxmemory-policy noeviction'.")
    replicas = info.get("connected_slaves", 0)
    if replicas < database.wait_for_replicas:
        found.append(f"Redis has {replicas} replicas, fewer than --wait-for-replicas, so messages get a 503.")
    return found
