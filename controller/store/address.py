"""Reads `--redis`."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote, urlsplit

from redis.asyncio.connection import Connection, parse_url

from ...faults import Fault, SetupError

Node = tuple[str, int]
_REDIS_PORT = 6379
_SENTINEL_PORT = 26379
_FORMS = "Write it as redis://HOST:PORT/0, with rediss for TLS, or as redis+sentinel://HOST:PORT,HOST:PORT/NAME."


@dataclass(frozen=True)
class Address:
    place: str
    """The address as messages show it, without the password."""
    nodes: list[Node]
    """The server, some nodes of a Cluster, or the Sentinels. A Unix socket has none."""
    connection_class: Any
    options: dict[str, Any] = field(repr=False)
    service: str | None
    """The name by which the Sentinels know the primary."""
    sentinel_login: dict[str, str | None] = field(repr=False)


def read_address(url: str) -> Address:
    try:
        return _read(url.strip())
    except (ValueError, TypeError) as error:
        # The error's own words may quote the password.
        unknown = str(error).partition("unexpected keyword argument ")[2]
        problem = f"--redis has an unknown option, {unknown}." if unknown else "--redis is not a Redis URL."
        raise SetupError(Fault(problem, f"{_FORMS} Percent-encode a password's @, /, ? and #.")) from None


def _read(url: str) -> Address:
    scheme, _, rest = url.partition("://")
    scheme, _, kind = scheme.lower().partition("+")
    located, _, query = rest.partition("?")
    authority, _, path = located.partition("/")
    login, at, hosts = authority.rpartition("@")
    service = None
    if kind == "sentinel":
        service, _, path = path.partition("/")
    if kind not in ("", "sentinel", "cluster") or service == "" or "#" in rest:
        raise ValueError
    names_a_database = not path or path.isdecimal()
    if scheme != "unix" and not (hosts and names_a_database):
        raise ValueError

    options: dict[str, Any] = {**parse_url(f"{scheme}://{login}{at}/{path}?{query}")}
    connection_class = options.pop("connection_class", Connection)
    sentinel_login = {name: options.pop(f"sentinel_{name}", None) for name in ("username", "password")}
    connection_class(**options)  # refuses an unknown option now, and not at the first message
    default_port = _SENTINEL_PORT if service else _REDIS_PORT
    nodes = [] if scheme == "unix" else [_node(host, default_port) for host in hosts.split(",")]
    place = hosts or f"/{path}"
    return Address(place, nodes, connection_class, options, service and unquote(service), sentinel_login)


def _node(text: str, default_port: int) -> Node:
    parts = urlsplit(f"//{text}")
    if not parts.hostname:
        raise ValueError
    return parts.hostname, parts.port or default_port
