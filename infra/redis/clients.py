"""redis-py's clients, made to give up on a Redis that says nothing.

Its own `socket_timeout` stays off: that uses `asyncio.wait_for`, which in Python 3.11 can swallow a
cancellation.
"""

import asyncio
import contextlib
import random
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from typing import Any

from redis.asyncio import Connection, ConnectionPool, Redis, SSLConnection
from redis.asyncio.cluster import ClusterNode, RedisCluster
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel, SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.commands import AsyncCoreCommands
from redis.exceptions import ClusterError, RedisClusterException, ResponseError
from redis.exceptions import ConnectionError as RedisConnectionError

from infra.redis.address import RedisAddress
from infra.redis.outage import NoAnswer
from infra.redis.shared_connection import Request, SharedConnection

TIMEOUT_SECONDS = 3
_NODE_SECONDS = 2
_SENTINEL_SECONDS = 0.5
"""Both are less than a call's time, which leaves some for asking another."""
_MOST_CLUSTER_CALLS = 64

Command = tuple[Any, ...]
"""Its name in capitals, and its arguments."""
Connect = Callable[[], Connection]
"""Makes a connection that is its caller's alone."""


def client_for(address: RedisAddress) -> "Server | Cluster":
    kinds: dict[str, type[Server | Cluster]] = {"single": Server, "sentinel": Primary, "cluster": Cluster}
    return kinds[address.kind](address)


def unless_refused(replies: list[Any]) -> list[Any]:
    for reply in replies:
        if isinstance(reply, Exception):
            raise reply
    return replies


def _options(address: RedisAddress) -> dict[str, Any]:
    given = dict(parse_url(address.plain_url))
    # We choose how many to open. A cluster's client would fail the calls beyond this number.
    given.pop("max_connections", None)
    return {
        "socket_connect_timeout": _NODE_SECONDS,
        # Once, for a pooled connection that died while idle. Every write of ours is safe to repeat.
        "retry": Retry(NoBackoff(), 1),
        "protocol": 2,
        **given,
        "socket_timeout": None,
    }


class Server(Redis):
    """All calls share one connection and each subscriber has its own, so a small hosted plan will do."""

    def __init__(self, address: RedisAddress) -> None:
        super().__init__(connection_pool=self._pool(address, _options(address)))
        self._shared = SharedConnection(self)

    def _pool(self, address: RedisAddress, options: dict[str, Any]) -> ConnectionPool:
        return ConnectionPool(**options)

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        return unless_refused(await self._shared.send([(args, options)], TIMEOUT_SECONDS))[0]

    async def call_all(self, commands: Sequence[Command]) -> list[Any]:
        """In order, and in one round trip. A command's refusal stands in place of its reply."""
        return await self._shared.send([(command, {}) for command in commands], TIMEOUT_SECONDS)

    def batch(self) -> contextlib.AbstractAsyncContextManager[Any]:
        return contextlib.nullcontext(_Batch(self._shared))  # type: ignore[abstract]

    def subscriber(self) -> contextlib.AbstractAsyncContextManager[Any]:
        return self.pubsub()

    async def primaries(self) -> list[Connect]:
        return [self.connection_pool.make_connection]

    async def follow_primary(self) -> None:
        """A single server stays where it is."""

    async def aclose(self, close_connection_pool: bool | None = True) -> None:
        await self._shared.close()
        await super().aclose(close_connection_pool)


class _Batch(AsyncCoreCommands):
    """A pipeline on the shared connection."""

    def __init__(self, shared: SharedConnection) -> None:
        self._shared = shared
        self._requests: list[Request] = []

    def execute_command(self, *args: Any, **options: Any) -> Any:
        self._requests.append((args, options))
        return self

    async def execute(self) -> list[Any]:
        requests, self._requests = self._requests, []
        return unless_refused(await self._shared.send(requests, TIMEOUT_SECONDS)) if requests else []


class _SentinelClient(Redis):
    async def execute_command(self, *args: Any, **options: Any) -> Any:
        try:
            async with asyncio.timeout(_SENTINEL_SECONDS):
                return await super().execute_command(*args, **options)  # type: ignore[no-untyped-call]
        except TimeoutError:
            raise RedisConnectionError("The sentinel does not answer") from None


class Primary(Server):
    """Whichever server the sentinels name."""

    def _pool(self, address: RedisAddress, options: dict[str, Any]) -> ConnectionPool:
        options["ssl"] = options.pop("connection_class", None) is SSLConnection
        tls = {name: value for name, value in options.items() if name.startswith("ssl")}
        self._sentinels = Sentinel([])
        self._sentinels.sentinels = [
            _SentinelClient(
                host=host,
                port=port,
                password=address.sentinel_password,
                socket_timeout=None,
                retry=Retry(NoBackoff(), 0),
                protocol=2,
                **tls,
            )
            for host, port in address.nodes
        ]
        options.pop("host", None)
        options.pop("port", None)
        self._named: tuple[str, int] | None = None
        self._primary = SentinelConnectionPool(address.primary_name, self._sentinels, **options)  # type: ignore[no-untyped-call]
        return self._primary

    async def follow_primary(self) -> None:
        """A deposed primary goes on taking writes for a while, and they are all lost."""
        if (named := await self._primary.get_master_address()) != self._named:  # type: ignore[no-untyped-call]
            self._named = named
            self._shared.renew()

    async def aclose(self, close_connection_pool: bool | None = True) -> None:
        await super().aclose(close_connection_pool)
        await self._sentinels.aclose()


class _NodeConnection(Connection):
    """The cluster client looks for a node's successor only when the timeout is redis-py's own."""

    async def read_response(self, *arguments: Any, **options: Any) -> Any:
        options["timeout"] = options.get("timeout") or _NODE_SECONDS
        return await super().read_response(*arguments, **options)


class _TlsNodeConnection(_NodeConnection, SSLConnection):
    pass


class Cluster(RedisCluster):
    def __init__(self, address: RedisAddress) -> None:
        options = _options(address)
        options.pop("host", None)
        options.pop("port", None)
        options["ssl"] = tls = options.pop("connection_class", None) is SSLConnection
        super().__init__(
            startup_nodes=[ClusterNode(*node) for node in address.nodes],
            require_full_coverage=False,
            **options,
        )
        self._node_options = options
        connection_class = _TlsNodeConnection if tls else _NodeConnection
        self.connection_kwargs["connection_class"] = connection_class
        for node in self.startup_nodes:
            node.connection_class = connection_class
        # This client has no blocking pool: it raises when its connections run out.
        self._turns = asyncio.Semaphore(_MOST_CLUSTER_CALLS)

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        if "target_nodes" in options:
            # The client's own questions come this way, from inside a call that already has its turn.
            return await super().execute_command(*args, **options)
        async with self._time_limit():
            return await super().execute_command(*args, **options)

    async def call_all(self, commands: Sequence[Command]) -> list[Any]:
        """One after another, so that each follows a node's redirection before the next is sent."""
        replies = []
        for command in commands:
            try:
                replies.append(await self.execute_command(*command))
            except ResponseError as refusal:
                replies.append(refusal)
        return replies

    @contextlib.asynccontextmanager
    async def batch(self) -> AsyncIterator[Any]:
        async with self._time_limit(), self.pipeline(transaction=False) as pipeline:
            yield pipeline

    @contextlib.asynccontextmanager
    async def _time_limit(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS), self._turns:
                yield
        except TimeoutError:
            raise NoAnswer from None
        except RedisClusterException as error:
            # It is no `RedisError`, so callers would not take it for an outage.
            raise ClusterError(str(error)) from error

    @contextlib.asynccontextmanager
    async def subscriber(self) -> AsyncIterator[Any]:
        """Any node will do, since a cluster passes what is published to all of them."""
        async with self._time_limit():
            await self.initialize()
        node = random.choice(self.get_nodes() or self.startup_nodes)
        async with (
            Redis(host=node.host, port=int(node.port), **self._node_options) as redis,
            redis.pubsub() as pubsub,
        ):
            yield pubsub

    async def primaries(self) -> list[Connect]:
        async with self._time_limit():
            await self.initialize()
        return [partial(node.connection_class, **node.connection_kwargs) for node in self.get_primaries()]

    async def follow_primary(self) -> None:
        """A deposed node redirects us by itself."""
