"""One primary of Redis, as a backup reads it: its keys, and which of them have changed since."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Any

import hiredis
from redis.asyncio import Connection
from redis.exceptions import AskError, ResponseError

from infra.backups.file import Entry
from infra.backups.holdings import OF_THIS_SERVER
from infra.clock import now_ms
from infra.config.errors import StartupError
from infra.redis.clients import Command, Connect
from infra.redis.outage import NoAnswer

PAUSE_MS = 40
"""Then Redis takes writes again by itself, whatever has become of us."""
_KEYS_AT_ONCE = 100
"""Redis serves nobody else while it reads them."""
_PATIENCE_SECONDS = 10
_READING: dict[str, Command] = {
    "string": ("MGET",),
    "list": ("LRANGE", 0, -1),
    "set": ("SMEMBERS",),
    "hash": ("HGETALL",),
    "zset": ("ZRANGE", 0, -1, "WITHSCORES"),
    # One that appears meanwhile is among the changed.
    "none": ("MGET",),
}


class Primary:
    """It has connections of its own, and any error is final: a new one would have missed changes."""

    def __init__(self, connect: Connect, prefix: str) -> None:
        self.changed: set[str] = set()
        self._asker, self._listener = connect(), connect()
        self._prefix = f"{prefix}:"

    async def follow_changes(self) -> None:
        for connection in (self._asker, self._listener):
            # A first command would connect by itself, but without asking the sentinels where to.
            await connection.connect()  # type: ignore[no-untyped-call]
        [listener] = await _ask(self._listener, ("CLIENT", "ID"))
        await _ask(
            self._asker, ("CLIENT", "TRACKING", "ON", "REDIRECT", listener, "BCAST", "PREFIX", self._prefix)
        )
        await _ask(self._listener, ("SUBSCRIBE", "__redis__:invalidate"))

    async def hear_changes(self) -> None:
        """Note all that was written before this call."""
        # Redis tells of changes at the end of its loop's turn, so the second ping must come in a later one.
        await _ask(self._asker, ("PING",))
        [message] = await _ask(self._listener, ("PING",))
        while message[0] != b"pong":
            if message[2] is None:
                raise StartupError("Redis was emptied during the backup.")
            self.changed.update(self._names(message[2]))
            [message] = await _replies(self._listener, 1)

    async def all_entries(self) -> AsyncIterator[list[Entry]]:
        cursor = None
        while cursor != b"0":
            scan = "SCAN", cursor or 0, "MATCH", f"{self._prefix}*", "COUNT", _KEYS_AT_ONCE
            [(cursor, keys)] = await _ask(self._asker, scan)
            yield await self._read(self._names(keys))

    async def changed_entries(self) -> AsyncIterator[list[Entry]]:
        names, self.changed = list(self.changed), set()
        for start in range(0, len(names), _KEYS_AT_ONCE):
            yield await self._read(names[start : start + _KEYS_AT_ONCE])

    async def pause_writes(self) -> None:
        await _ask(self._asker, ("CLIENT", "PAUSE", PAUSE_MS, "WRITE"))

    async def resume_writes(self) -> None:
        await _ask(self._asker, ("CLIENT", "UNPAUSE"))

    async def close(self) -> None:
        for connection in (self._asker, self._listener):
            await connection.disconnect(nowait=True)

    def _names(self, keys: Sequence[bytes]) -> list[str]:
        names = (key.decode().removeprefix(self._prefix) for key in keys)
        return [name for name in names if not OF_THIS_SERVER.fullmatch(name)]

    async def _read(self, names: Sequence[str]) -> list[Entry]:
        keys, commands = [self._prefix + name for name in names], []
        kinds = [kind.decode() for kind in await _ask(self._asker, *(("TYPE", key) for key in keys))]
        for key, kind in zip(keys, kinds, strict=True):
            if kind not in _READING:
                raise StartupError(
                    f"The key {key} is a {kind}, which we never store. Delete it, or rename it."
                )
            command, *arguments = _READING[kind]
            commands += [(command, key, *arguments), ("PTTL", key)]
        replies, now = await _ask(self._asker, *commands), now_ms()
        return [
            Entry(name, "none", [], None)
            if kind == "none" or values in ([], [None]) or time_left == -2
            else Entry(name, kind, values, None if time_left == -1 else now + time_left)
            for name, kind, values, time_left in zip(names, kinds, replies[::2], replies[1::2], strict=True)
        ]


async def _ask(connection: Connection, *commands: Command) -> list[Any]:
    if not commands:
        return []
    await connection.send_packed_command(b"".join(map(hiredis.pack_command, commands)), check_health=False)
    try:
        return await _replies(connection, len(commands))
    except AskError:
        raise StartupError("The cluster moved a slot or failed over during the backup. Try again.") from None
    except ResponseError as refusal:
        if commands[0][0] not in ("CLIENT", "SUBSCRIBE"):
            raise
        raise StartupError(
            f"Redis refuses {' '.join(commands[0][:2])} ({refusal}). A backup needs Redis 6.2 or later, "
            "and a user who may use SCAN, CLIENT and the channel __redis__:invalidate."
        ) from None


async def _replies(connection: Connection, count: int) -> list[Any]:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return [await connection.read_response() for _ in range(count)]
    except TimeoutError:
        raise NoAnswer("it does not answer") from None
