"""redis-py's clients, made to give up on a Redis that says nothing.

Its own `socket_timeout` stays off: that uses `asyncio.wait_for`, which in Python 3.11 can swallow a
cancellation. It types each command as "a value or an awaitable", which no strict caller can use: hence `Any`.
"""

import asyncio
import contextlib
import random
from collections.abc import AsyncIterator, Sequence
from typing import Any

from redis.asyncio import BlockingConnectionPool, Connection, Redis, SSLConnection
from redis.asyncio.client import Pipeline
from redis.asyncio.cluster import ClusterNode, RedisCluster
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel, SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import ClusterError, RedisClusterException, ResponseError
from redis.exceptions import ConnectionError as RedisConnectionError

from infra.redis.address import RedisAddress
from infra.redis.outage import NoAnswer
from infra.redis.shared_connection import SharedConnection

TIMEOUT_SECONDS = 3
_NODE_SECONDS = 2
_SENTINEL_SECONDS = 0.5
"""Both are less than a call's time, which leaves some for asking another."""
_MOST_CONNECTIONS = 32
_MOST_BESIDE_SHARED = 8
"""A small hosted plan allows 20 connections, and two processes overlap during a deployment."""
_PLAIN_OPTIONS = {"keys"}

Command = tuple[Any, ...]
"""Its name in capitals, and its arguments."""


def client_for(address: RedisAddress) -> "Server | Cluster":
    kinds: dict[str, type[Server | Cluster]] = {"single": Single, "sentinel": Primary, "cluster": Cluster}
    return kinds[address.kind](address)


def unless_refused(replies: list[Any]) -> list[Any]:
    for reply in replies:
        if isinstance(reply, Exception):
            raise reply
    return replies


def _options(address: RedisAddress) -> dict[str, Any]:
    return {
        "socket_connect_timeout": _NODE_SECONDS,
        # Once, for a pooled connection that died while idle. Every write of ours is safe to repeat.
        "retry": Retry(NoBackoff(), 1),
        "protocol": 2,
        **parse_url(address.plain_url),
        "socket_timeout": None,
    }


class Server(Redis):
    def __init__(self, address: RedisAddress) -> None:
        may_be_hosted = address.kind == "single" and address.nodes
        most = _MOST_BESIDE_SHARED if may_be_hosted else _MOST_CONNECTIONS
        options = {"max_connections": most, "timeout": None, **_options(address)}
        super().__init__(connection_pool=self._pool(address, options))
        self.auto_close_connection_pool = True

    def _pool(self, address: RedisAddress, options: dict[str, Any]) -> Any:
        return BlockingConnectionPool(**options)

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        async with self.time_limit():
            return await super().execute_command(*args, **options)  # type: ignore[no-untyped-call]

    async def call_all(self, commands: Sequence[Command]) -> list[Any]:
        """In order, and in one round trip. A command's refusal stands in place of its reply."""
        async with self.time_limit(), self.pipeline(transaction=False) as pipeline:
            for command in commands:
                pipeline.execute_command(*command)
            return await pipeline.execute(raise_on_error=False)

    @contextlib.asynccontextmanager
    async def time_limit(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                yield
        except TimeoutError:
            # Whatever silenced one connection has silenced the idle ones, and each would cost another wait.
            await self.connection_pool.disconnect(inuse_connections=False)
            raise NoAnswer from None

    @contextlib.asynccontextmanager
    async def subscriber(self) -> AsyncIterator[Any]:
        async with self.pubsub() as pubsub:
            yield pubsub

    async def follow_primary(self) -> None:
        """A single server stays where it is."""


class Single(Server):
    """Plain calls and pipelines share one connection. The pool serves the rest, and all until it opens."""

    def __init__(self, address: RedisAddress) -> None:
        super().__init__(address)
        self._shared: SharedConnection | None = None
        self._converters: dict[Any, Any] = dict(self.response_callbacks)

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        if options.keys() <= _PLAIN_OPTIONS and (replies := await self.try_shared([args])):
            return unless_refused(replies)[0]
        return await super().execute_command(*args, **options)

    async def call_all(self, commands: Sequence[Command]) -> list[Any]:
        return await self.try_shared(commands) or await super().call_all(commands)

    def pipeline(self, transaction: bool = True, shard_hint: str | None = None) -> Pipeline:
        return super().pipeline(transaction, shard_hint) if transaction else _SharingPipeline(self)

    async def try_shared(self, commands: Sequence[Command]) -> list[Any] | None:
        """None if they are for the pool."""
        if not commands:
            return None
        if self._shared is None or not self._shared.is_open:
            if self._shared is None or self._shared.has_ended:
                self._shared = SharedConnection(self.connection_pool.make_connection(), TIMEOUT_SECONDS)  # type: ignore[no-untyped-call]
            return None
        try:
            replies = await self._shared.send(commands)
        except TimeoutError:
            await self.connection_pool.disconnect(inuse_connections=False)
            raise NoAnswer from None
        except RedisConnectionError:
            return None  # Every write of ours is safe to repeat.
        for index, command in enumerate(commands):
            if (convert := self._converters.get(command[0])) and not isinstance(replies[index], Exception):
                replies[index] = convert(replies[index])
        return replies

    async def aclose(self, close_connection_pool: bool | None = None) -> None:
        if self._shared is not None:
            await self._shared.close()
        await super().aclose(close_connection_pool)


class _SharingPipeline(Pipeline):
    def __init__(self, client: Single) -> None:
        super().__init__(client.connection_pool, client.response_callbacks, False, None)
        self._client = client

    async def execute(self, raise_on_error: bool = True) -> list[Any]:
        plain = [command for command, options in self.command_stack if options.keys() <= _PLAIN_OPTIONS]
        may_share = raise_on_error and len(plain) == len(self.command_stack)
        if may_share and (replies := await self._client.try_shared(plain)):
            self.command_stack = []
            return unless_refused(replies)
        return await super().execute(raise_on_error)


class _BlockingSentinelPool(SentinelConnectionPool, BlockingConnectionPool):  # type: ignore[misc]
    pass


class _SentinelClient(Redis):
    async def execute_command(self, *args: Any, **options: Any) -> Any:
        try:
            async with asyncio.timeout(_SENTINEL_SECONDS):
                return await super().execute_command(*args, **options)  # type: ignore[no-untyped-call]
        except TimeoutError:
            raise RedisConnectionError("The sentinel does not answer") from None


class Primary(Server):
    """Whichever server the sentinels name."""

    def _pool(self, address: RedisAddress, options: dict[str, Any]) -> Any:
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
        self._primary: Any = _BlockingSentinelPool(address.primary_name, self._sentinels, **options)  # type: ignore[no-untyped-call]
        return self._primary

    async def follow_primary(self) -> None:
        """A deposed primary goes on taking writes for a while, and they are all lost."""
        await self._primary.get_master_address()

    async def aclose(self, close_connection_pool: bool | None = None) -> None:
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
        self._turns = asyncio.Semaphore(2 * _MOST_CONNECTIONS)

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        if "target_nodes" in options:
            # The client's own questions come this way, from inside a call that already has its turn.
            return await super().execute_command(*args, **options)
        async with self.time_limit():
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
    async def time_limit(self) -> AsyncIterator[None]:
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
        async with self.time_limit():
            await self.initialize()
        node = random.choice(self.get_nodes() or self.startup_nodes)
        async with (
            Redis(host=node.host, port=int(node.port), **self._node_options) as redis,
            redis.pubsub() as pubsub,
        ):
            yield pubsub

    async def follow_primary(self) -> None:
        """A deposed node redirects us by itself."""
