"""The connection to Redis, and its scripts."""

import contextlib
import secrets
from collections.abc import AsyncIterator, Sequence
from functools import cache
from hashlib import sha1
from itertools import zip_longest
from pathlib import Path
from typing import Any

from redis.exceptions import NoScriptError

from infra.monitoring.errors import report
from infra.redis.address import read_address
from infra.redis.clients import client_for
from infra.redis.keys import PARTITIONS, Keys
from infra.redis.outage import FAILURE
from infra.redis.outage import OUTAGE as OUTAGE


class Store:
    def __init__(self, url: str, bot_id: int) -> None:
        self.address = read_address(url)
        self.redis: Any = client_for(self.address)
        self.keys = Keys(bot_id)

    async def run(self, script: str, keys: Sequence[str], *arguments: str | bytes | float) -> Any:
        """Run `lua/<script>.lua`."""
        source, digest = _script(script)
        try:
            return await self.redis.evalsha(digest, len(keys), *keys, *arguments)
        except NoScriptError:
            return await self.redis.eval(source, len(keys), *keys, *arguments)

    async def run_for_each(
        self,
        script: str,
        key_lists: Sequence[Sequence[str]],
        *arguments: int,
        own_arguments: Sequence[Sequence[str | int]] = (),
    ) -> list[Any]:
        """Run a script on each list of keys, in one round trip. A cluster takes one list at a time."""
        calls = [
            (keys, (*arguments, *own)) for keys, own in zip_longest(key_lists, own_arguments, fillvalue=())
        ]
        if len(calls) == 1:
            return [await self.run(script, calls[0][0], *calls[0][1])]
        source, digest = _script(script)
        async with self.pipeline() as pipeline:
            # The first run loads the script for the others.
            for index, (keys, given) in enumerate(calls):
                run, code = (pipeline.evalsha, digest) if index else (pipeline.eval, source)
                run(code, len(keys), *keys, *given)
            return list(await pipeline.execute())

    @contextlib.asynccontextmanager
    async def pipeline(self) -> AsyncIterator[Any]:
        """Several commands in one round trip. They are not atomic."""
        async with self.redis.time_limit(), self.redis.pipeline(transaction=False) as pipeline:
            yield pipeline

    async def swap(self, key: str, expected: str | None, new: str, lifetime_ms: int) -> str:
        """Set a key unless somebody else changed it from `expected` first. Gives the value that stands."""
        value: bytes = await self.run("swap", [key], expected or "", new, lifetime_ms)
        return value.decode()

    async def age(self, key: str, lifetime_ms: int) -> int:
        """How long ago a key was set with this lifetime, in milliseconds."""
        return lifetime_ms - int(await self.redis.pttl(key))

    async def is_first(self, key: str, lifetime_ms: int) -> bool:
        """True for one caller, and then for nobody until the lifetime is over."""
        # Not SET NX: repeated after a lost answer, it would be true for nobody.
        ours = secrets.token_hex(6)
        return await self.swap(key, None, ours, max(1, lifetime_ms)) == ours

    async def count(self, key: str, lifetime_ms: int) -> int:
        """How many callers have come with this key, this one included. A lost answer counts one twice."""
        async with self.pipeline() as pipeline:
            count, _ = await pipeline.incr(key).pexpire(key, lifetime_ms).execute()
        return int(count)

    async def text(self, key: str) -> str | None:
        value: bytes | None = await self.redis.get(key)
        return None if value is None else value.decode()

    async def is_up(self) -> bool:
        try:
            if self.address.kind != "cluster":
                return bool(await self.redis.ping())
            # By keys, so that every node that holds tables is asked, and no other.
            async with self.pipeline() as pipeline:
                for partition in range(PARTITIONS):
                    pipeline.exists(self.keys.of_partition("pulse", partition))
                return bool(await pipeline.execute())
        except FAILURE as error:
            report("Redis failed a ping", error)
            return False

    async def close(self) -> None:
        await self.redis.aclose()


@cache
def _script(name: str) -> tuple[bytes, str]:
    source = (Path(__file__).parent / "lua" / f"{name}.lua").read_bytes()
    return source, sha1(source, usedforsecurity=False).hexdigest()
