"""The connection to Redis, and its scripts."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence
from functools import cache
from hashlib import sha1
from pathlib import Path
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisError

from infra.keys import Keys

OUTAGE = (RedisError, OSError)
"""What a call raises when Redis cannot serve it."""

_TIMEOUT_SECONDS = 3


class _ImpatientRedis(Redis):
    """redis-py's own timeout uses `asyncio.wait_for`, which in Python 3.11 can swallow a cancellation."""

    async def execute_command(self, *args: Any, **options: Any) -> Any:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            return await super().execute_command(*args, **options)  # type: ignore[no-untyped-call]


class Store:
    def __init__(self, url: str, bot_id: int) -> None:
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=32,
            timeout=None,
            socket_timeout=None,
            socket_connect_timeout=_TIMEOUT_SECONDS,
            # Once, for a pooled connection that died while idle. Every write of ours is safe to repeat.
            retry=Retry(NoBackoff(), 1),
            protocol=2,
        )
        # redis-py types each command as "a value or an awaitable", which no strict caller can use.
        self.redis: Any = _ImpatientRedis.from_pool(pool)
        self.keys = Keys(bot_id)

    async def run(self, script: str, keys: Sequence[str], *arguments: str | bytes | float) -> Any:
        """Run `lua/<script>.lua`."""
        source, digest = _script(script)
        try:
            return await self.redis.evalsha(digest, len(keys), *keys, *arguments)
        except NoScriptError:
            return await self.redis.eval(source, len(keys), *keys, *arguments)

    @contextlib.asynccontextmanager
    async def pipeline(self) -> AsyncIterator[Any]:
        """Several commands in one round trip. They are not atomic."""
        async with asyncio.timeout(_TIMEOUT_SECONDS), self.redis.pipeline(transaction=False) as pipeline:
            yield pipeline

    async def swap(self, key: str, expected: str | None, new: str, lifetime_ms: int) -> str:
        """Set a key unless somebody else changed it from `expected` first. Gives the value that stands."""
        value: bytes = await self.run("swap", [key], expected or "", new, lifetime_ms)
        return value.decode()

    async def is_first(self, key: str, lifetime_ms: int) -> bool:
        """True for one caller, and then for nobody until the lifetime is over."""
        return bool(await self.redis.set(key, 1, nx=True, px=max(1, lifetime_ms)))

    async def text(self, key: str) -> str | None:
        value: bytes | None = await self.redis.get(key)
        return None if value is None else value.decode()

    async def is_up(self) -> bool:
        try:
            return bool(await self.redis.ping())
        except OUTAGE:
            return False

    async def close(self) -> None:
        await self.redis.aclose()


@cache
def _script(name: str) -> tuple[bytes, str]:
    source = (Path(__file__).parent / "lua" / f"{name}.lua").read_bytes()
    return source, sha1(source, usedforsecurity=False).hexdigest()
