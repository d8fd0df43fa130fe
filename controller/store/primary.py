"""Finds the server that holds a bot's keys, again whenever a connection is made.

All of a bot's keys are in one slot. So behind Sentinel and in a Cluster alike there is one server to talk to, and
scripts, transactions and WAIT work as they do on a lone Redis.
"""

from typing import Any

from redis.crc import key_slot
from redis.exceptions import (
    AskError,
    AuthenticationError,
    ClusterDownError,
    ConnectionError,
    ReadOnlyError,
    RedisError,
    ResponseError,
    TryAgainError,
)

from .address import Address, Node

_NOT_THE_PRIMARY = (AskError, ClusterDownError, ReadOnlyError, TryAgainError)
_TIMEOUTS = {"socket_timeout": 1, "socket_connect_timeout": 1}


class Primary:
    def __init__(self, address: Address, prefix: str) -> None:
        self._address = address
        self._slot = key_slot(prefix.encode())
        self._nodes = list(address.nodes)
        self.is_fixed = not address.nodes
        self.latest: Node | None = None

    async def find(self) -> Node:
        if self.is_fixed and self.latest:
            return self.latest
        failure = RedisError()
        ask = self._ask_sentinel if self._address.service else self._ask_cluster
        for node in list(self._nodes):
            try:
                self.latest = await ask(node)
            except RedisError as error:
                if not isinstance(failure, AuthenticationError):  # a wrong password is the failure to report
                    failure = error
                self._move_to_the_back(node)
            else:
                return self.latest
        raise failure

    def connection_class(self) -> Any:
        primary = self
        base = self._address.connection_class

        class Following(base):
            async def connect(self) -> None:
                # An old primary that comes back takes writes for a while, and then throws them away.
                if self.is_connected and (self.host, self.port) != primary.latest:
                    await self.disconnect(nowait=True)
                await super().connect()

            async def _connect(self) -> None:
                self.host, self.port = await primary.find()
                await super()._connect()

            async def read_response(self, *arguments: Any, **options: Any) -> Any:
                try:
                    return await super().read_response(*arguments, **options)
                except _NOT_THE_PRIMARY as error:
                    await self.disconnect(nowait=True)
                    raise ConnectionError(f"It is not serving as the primary ({type(error).__name__})") from None

        return Following if self._address.nodes else base

    def _move_to_the_back(self, node: Node) -> None:
        """So that the next search does not wait for a node that is down."""
        self._nodes.remove(node)
        self._nodes.append(node)

    async def _ask_sentinel(self, node: Node) -> Node:
        service = self._address.service
        login = self._address.sentinel_login
        found = await self._ask(node, "SENTINEL", "GET-MASTER-ADDR-BY-NAME", service, db=0, **login)
        if not found:
            raise ConnectionError(f"The Sentinels know of no primary named '{service}'")
        host, port = found
        return host, int(port)

    async def _ask_cluster(self, node: Node) -> Node:
        try:
            ranges = await self._ask(node, "CLUSTER", "SLOTS")
        except ResponseError:
            if len(self._nodes) > 1:
                raise ConnectionError("Several hosts are given, and they are not a Cluster") from None
            self.is_fixed = True
            return node
        owner = None
        for first, last, *holders in ranges:
            nodes = [(host or node[0], port) for host, port, *_ in holders]
            self._nodes += [each for each in nodes if each not in self._nodes]
            if first <= self._slot <= last:
                owner = nodes[0]
        if owner is None:
            raise ConnectionError(f"No node of the Cluster serves slot {self._slot}")
        return owner

    async def _ask(self, node: Node, *command: object, **options: object) -> Any:
        host, port = node
        options = self._address.options | _TIMEOUTS | options | {"host": host, "port": port}
        connection = self._address.connection_class(decode_responses=True, **options)
        try:
            await connection.send_command(*command)
            return await connection.read_response()
        finally:
            await connection.disconnect(nowait=True)
