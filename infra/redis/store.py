"""The connection to Redis, and its scripts."""

import asyncio
import contextlib
import secrets
from collections.abc import Sequence
from functools import cache
from hashlib import sha1
from pathlib import Path
from typing import Any, cast

from msgspec import Struct
from redis.exceptions import NoScriptError

from infra.monitoring.errors import report
from infra.redis.address import read_address
from infra.redis.clients import TIMEOUT_SECONDS, Cluster, Command, client_for, unless_refused
from infra.redis.commands import Commands, Pipeline
from infra.redis.keys import PARTITIONS, Keys
from infra.redis.keys_in_use import KeysInUse
from infra.redis.outage import FAILURE


class Script(Struct, frozen=True):
    """A call of `lua/<name>.lua`, or of the script at a path."""

    name: str | Path
    keys: Sequence[str]
    arguments: Sequence[str | bytes | float]

    def command(self, *, in_full: bool = False) -> Command:
        source, digest = _script(self.name)
        start = ("EVAL", source) if in_full else ("EVALSHA", digest)
        return *start, len(self.keys), *self.keys, *self.arguments


class Store:
    def __init__(self, url: str, bot_id: int) -> None:
        self.address = read_address(url)
        self.client = client_for(self.address)
        self.redis = cast(Commands, self.client)
        """The same client, with the types of its replies."""
        self.bot_id = bot_id
        self.keys = Keys(bot_id)
        self.keys_in_use = KeysInUse(self.client)

    async def run(self, script: str | Path, keys: Sequence[str], *arguments: str | bytes | float) -> Any:
        """Run `lua/<script>.lua`."""
        return unless_refused(await self.run_all(Script(script, keys, arguments)))[0]

    async def run_all(self, *scripts: Script) -> list[Any]:
        """In one round trip. A script's error stands in place of its reply, and stops no other."""
        commands = [each.command() for each in scripts]
        replies = await self.client.call_all(commands)
        for index, each in enumerate(scripts):
            if isinstance(replies[index], NoScriptError):
                [replies[index]] = await self.client.call_all([each.command(in_full=True)])
        return replies

    async def ask(self, *commands: Command) -> list[Any]:
        """For a few commands at once, at less cost than a pipeline."""
        return unless_refused(await self.client.call_all(commands))

    async def ask_each_primary(self, *command: str) -> list[Any]:
        """For a command that names no key."""
        if not isinstance(self.client, Cluster):
            return await self.ask(command)
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await self.client.initialize()
            primaries = self.client.get_primaries()
            return [await self.client.execute_command(*command, target_nodes=node) for node in primaries]

    def pipeline(self) -> contextlib.AbstractAsyncContextManager[Pipeline]:
        """Several commands in one round trip. They are not atomic."""
        return self.client.batch()

    async def swap(self, key: str, expected: str | None, new: str, lifetime_ms: int) -> str:
        """Set a key unless somebody else changed it from `expected` first. Gives the value that stands."""
        value: bytes = await self.run("swap", [key], expected or "", new, lifetime_ms)
        return value.decode()

    async def age(self, key: str, lifetime_ms: int) -> int:
        """How long ago a key was set with this lifetime, in milliseconds."""
        return lifetime_ms - await self.redis.pttl(key)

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
        value = await self.redis.get(key)
        return None if value is None else value.decode()

    async def used_text(self, key: str, lifetime_ms: int) -> str | None:
        """As `text`, for a key whose lifetime counts from its last use."""
        if (text := await self.text(key)) is not None:
            self.keys_in_use.note(key, lifetime_ms)
        return text

    async def is_up(self) -> bool:
        try:
            if self.address.kind != "cluster":
                return await self.redis.ping()
            # By keys, so that every node that holds tables is asked, and no other.
            async with self.pipeline() as pipeline:
                for partition in range(PARTITIONS):
                    pipeline.exists(self.keys.of_partition("pulse", partition))
                return bool(await pipeline.execute())
        except FAILURE as error:
            report("Redis failed a ping", error)
            return False

    async def close(self) -> None:
        await self.client.aclose()


@cache
def _script(name: str | Path) -> tuple[bytes, str]:
    source = (Path(__file__).parent / "lua" / name).with_suffix(".lua").read_bytes()
    return source, sha1(source, usedforsecurity=False).hexdigest()
