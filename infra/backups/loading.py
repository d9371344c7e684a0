"""Loading a backup's entries into a Redis that holds nothing of this bot. Any version will do."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import asynccontextmanager
from itertools import chain

from engine.table.clock import DAY, SECOND
from infra.backups.file import Entry
from infra.backups.holdings import OF_THIS_SERVER, RESTORING, Holding, holdings, is_half_restored
from infra.clock import now_ms
from infra.config.errors import StartupError
from infra.monitoring.errors import reporting
from infra.redis.clients import Command
from infra.redis.jobs import LONGEST_SILENCE
from infra.redis.keys import PARTITIONS, Keys
from infra.redis.lease import LEASE
from infra.redis.outage import FAILURE
from infra.redis.store import Store

STOP_SECONDS = 30
"""For running servers, which stand by once they see that a restore has begun."""
_LOOK_SECONDS = 0.2
_CLEARED_AT_ONCE = 500
_MARK_LIFETIME = 5000 * DAY
"""Longer than that of any key."""
_WRITING = {"string": "SET", "list": "RPUSH", "set": "SADD", "hash": "HSET", "zset": "ZADD"}


async def load(store: Store, old_bot_id: int, batches: Iterable[list[Entry]]) -> None:
    """Raises `StartupError`. What a restore that was cut has left counts as nothing."""
    await _check_store(store)
    async with _alone(store) as stay_alone:
        # Again, since another restore may just have ended.
        mark, was_cut = store.keys.named(RESTORING), await _check_store(store)
        await store.redis.set(mark, 1, px=_MARK_LIFETIME)
        try:
            await _until_servers_stand_by(store, stay_alone)
            if not was_cut:
                # Somebody may have come meanwhile.
                await _refuse_unless_empty(store)
        except BaseException:
            if not was_cut:
                await store.redis.delete(mark)
            raise
        try:
            await _clear(store, stay_alone)
            for batch in batches:
                await stay_alone()
                await _write(store, Keys(old_bot_id), batch)
            await store.redis.delete(mark)
        except FAILURE as error:
            raise StartupError(
                f"The restore was cut off, since Redis at {store.address.place} failed ({error}). "
                "Put that right, and run it again."
            ) from None


async def _check_store(store: Store) -> bool:
    """Refuses one that is not empty, unless a restore was cut off there. Gives whether one was."""
    if not (is_marked := await is_half_restored(store)):
        await _refuse_unless_empty(store)
    return is_marked


async def _refuse_unless_empty(store: Store) -> None:
    if (await holdings(store))[store.bot_id] > Holding.TRACES:
        raise StartupError(
            f"The store is not empty: it already holds data of bot {store.bot_id}, so nothing was restored. "
            "To give that data up, stop the server and move DATA_DIR/redis away; "
            f"with a REDIS_URL, delete the keys {store.keys.prefix}:*."
        )


@asynccontextmanager
async def _alone(store: Store) -> AsyncIterator[Callable[[], Awaitable[None]]]:
    """Else a second restore would take this one for cut, and clear what it has written."""
    key, me = store.keys.named("lease", "restore"), secrets.token_hex(8)

    async def holds() -> bool:
        return await store.swap(key, me, me, LEASE) == me

    async def renew() -> None:
        if not await holds():
            raise StartupError("Another restore has taken over.")

    while not await holds():  # noqa: ASYNC110
        await asyncio.sleep(_LOOK_SECONDS)
    try:
        yield renew
    finally:
        with reporting("A lease was not handed on", lease="restore"):
            await store.swap(key, me, me, 1)


async def _until_servers_stand_by(store: Store, stay_alone: Callable[[], Awaitable[None]]) -> None:
    """One at work would drop the jobs of tables that are still to come."""
    pulses = [
        ("HGET", store.keys.of_partition("pulse", partition), "beat") for partition in range(PARTITIONS)
    ]
    beats = await store.ask(*pulses)
    began = heard = time.monotonic()
    while any(beats) and time.monotonic() < heard + LONGEST_SILENCE / SECOND:
        if heard > began + STOP_SECONDS:
            raise StartupError(
                "A server is still at work on this Redis, so nothing was restored. Stop it first."
            )
        await asyncio.sleep(_LOOK_SECONDS)
        await stay_alone()
        if beats != (beats := await store.ask(*pulses)):
            heard = time.monotonic()


async def _clear(store: Store, stay_alone: Callable[[], Awaitable[None]]) -> None:
    keys = []
    async for key in store.client.scan_iter(store.keys.named("*"), count=1000):
        if not OF_THIS_SERVER.fullmatch(key.decode().removeprefix(store.keys.named(""))):
            keys.append(key)
        if len(keys) == _CLEARED_AT_ONCE:
            await stay_alone()
            await store.redis.delete(*keys)
            keys.clear()
    if keys:
        await store.redis.delete(*keys)


async def _write(store: Store, old: Keys, batch: list[Entry]) -> None:
    async with store.client.batch() as pipeline:
        for entry in batch:
            for command in _commands(entry, old, store.keys):
                pipeline.execute_command(*command)
        await pipeline.execute()


def _commands(entry: Entry, old: Keys, new: Keys) -> Iterator[Command]:
    key, values = new.named(entry.name), entry.values
    yield "DEL", key
    # A key keeps its date, since that is what people were promised.
    time_left = None if entry.expires_at is None else entry.expires_at - now_ms()
    if entry.kind == "none" or (time_left is not None and time_left <= 0):
        return
    if entry.kind == "zset":
        members = [_renamed(member, old, new) for member in values[::2]]
        # The jobs that were running are nobody's now, so their leases have ended.
        scores = [b"1"] * len(members) if entry.name.endswith("}:leases") else values[1::2]
        values = list(chain.from_iterable(zip(scores, members, strict=True)))
    yield _WRITING[entry.kind], key, *values
    if entry.name.endswith("}:pulse"):
        # The heartbeat makes the gap an outage, which gives turns their time back. This was by another clock.
        yield "HDEL", key, "heard"
    if time_left is not None:
        yield "PEXPIRE", key, time_left


def _renamed(member: bytes, old: Keys, new: Keys) -> bytes:
    """An index may list whole keys."""
    prefix = old.named("").encode()
    return new.named("").encode() + member.removeprefix(prefix) if member.startswith(prefix) else member
