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
_PATIENCE = {"socket_timeout": 1, "socket_connect_timeout": 1}


class Primary:
    def __init__(self, address: Address, prefix: str) -> None:
        self._address, self._slot, self._nodes = address, key_slot(prefix.encode()), list(address.nodes)
        self.is_fixed = not address.nodes
        self.latest: Node | None = None

    async def find(self) -> Node:
        if self.is_fixed and self.latest:
            return self.latest
        failure = RedisError()
        for node in list(self._nodes):
            try:
                self.latest = await (self._ask_sentinel(node) if self._address.service else self._ask_cluster(node))
            except RedisError as error:
                failure = failure if isinstance(failure, AuthenticationError) else error
                self._nodes.sort(key=node.__eq__)  # to the back, so that the next search does not wait for it
            else:
                return self.latest
        raise failure

    def connection_class(self) -> Any:
        primary, base = self, self._address.connection_class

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

    async def _ask_sentinel(self, node: Node) -> Node:
        service, login = self._address.service, self._address.sentinel_login
        found = await self._ask(node, "SENTINEL", "GET-MASTER-ADDR-BY-NAME", service, db=0, **login)
        if not found:
            raise ConnectionError(f"The Sentinels know of no primary named '{service}'")
        return found[0], int(found[1])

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
            owner = nodes[0] if first <= self._slot <= last else owner
        if owner is None:
            raise ConnectionError(f"No node of the Cluster serves slot {self._slot}")
        return owner

    async def _ask(self, node: Node, *command: object, **options: object) -> Any:
        options = self._address.options | _PATIENCE | options | {"host": node[0], "port": node[1]}
        connection = self._address.connection_class(decode_responses=True, **options)
        try:
            await connection.send_command(*command)
            return await connection.read_response()
        finally:
            await connection.disconnect(nowait=True)
