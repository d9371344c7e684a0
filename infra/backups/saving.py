"""Copying a bot's keys as they were at one moment, while people play.

All keys are copied, and then those that have changed meanwhile, round after round. When no primary has heard
of a change since the round's reads began, the copy is what all of them held as those reads ended. On a busy
Redis such a round does not come by itself, so now and then one is made under a pause of writes. Nothing
rests on that pause: if it runs out, the changes show.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Iterable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import TypeVar

from redis import RedisError

from infra.backups.file import Entry, writing
from infra.backups.holdings import refuse_half_restored
from infra.backups.primary import PAUSE_MS, Primary
from infra.config.errors import StartupError
from infra.redis.clients import unless_refused
from infra.redis.store import Store

ResultT = TypeVar("ResultT")

NICENESS = 10
"""For the process that saves, so that on a full processor the moves go first."""
ROUNDS_BEFORE_A_PAUSE = 10
_MOST_PAUSES = 30
_REST_SECONDS = 0.25
"""Between two pauses, so that no move waits for both."""


async def save(store: Store, path: Path) -> None:
    """Raises `StartupError`, and then leaves what was at `path`."""
    await refuse_half_restored(store)
    try:
        with writing(path, store.bot_id) as write:
            async with AsyncExitStack() as stack:
                primaries = [Primary(each, store.keys.prefix) for each in await store.client.primaries()]
                for primary in primaries:
                    stack.push_async_callback(primary.close)
                    await primary.follow_changes()
                async for batch in _snapshot(primaries):
                    write(batch)
            await refuse_half_restored(store)
    except RedisError as error:
        raise StartupError(f"Redis at {store.address.place} failed during the backup: {error}") from None
    except OSError as error:
        raise StartupError(f"Cannot write {path}: {error.strerror}.") from None


async def _snapshot(primaries: Sequence[Primary]) -> AsyncIterator[list[Entry]]:
    for primary in primaries:
        async for batch in primary.all_entries():
            yield batch
            # Redis drops a listener that falls far behind.
            await _have_changed(primaries)
    for _ in range(_MOST_PAUSES):
        for _ in range(ROUNDS_BEFORE_A_PAUSE):
            if not await _have_changed(primaries):
                return
            for primary in primaries:
                async for batch in primary.changed_entries():
                    yield batch
        entries, is_whole = await _round_under_pause(primaries)
        yield entries
        if is_whole:
            return
        await asyncio.sleep(_REST_SECONDS)
    raise StartupError(
        f"The last changes could not be read within a pause of {PAUSE_MS} ms. "
        "Make the backup on a machine nearer to Redis, or at a quieter hour."
    )


async def _round_under_pause(primaries: Sequence[Primary]) -> tuple[list[Entry], bool]:
    async def changed(primary: Primary) -> list[Entry]:
        await primary.hear_changes()
        return [entry async for batch in primary.changed_entries() for entry in batch]

    await _together(primary.pause_writes() for primary in primaries)
    batches = await _together(map(changed, primaries))
    is_whole = not await _have_changed(primaries)
    await _together(primary.resume_writes() for primary in primaries)
    return [entry for batch in batches for entry in batch], is_whole


async def _have_changed(primaries: Sequence[Primary]) -> bool:
    await _together(primary.hear_changes() for primary in primaries)
    return any(primary.changed for primary in primaries)


async def _together(calls: Iterable[Awaitable[ResultT]]) -> list[ResultT]:
    """All are seen to their end, so that none is left at work when one has failed."""
    return unless_refused(await asyncio.gather(*calls, return_exceptions=True))
