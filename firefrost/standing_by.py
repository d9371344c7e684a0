"""A server does no work while a backup is restored under it, and begins afresh afterwards."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import TYPE_CHECKING

import structlog

from infra.backups.holdings import is_half_restored
from infra.monitoring.errors import reporting
from infra.redis.store import Store

if TYPE_CHECKING:
    from firefrost.server import Server

log = structlog.get_logger(__name__)

LOOK_SECONDS = 1


async def run_until_restore(server: "Server", on_ready: Callable[[], None]) -> None:
    """Or until it is stopped."""

    async def watch() -> None:
        while not await _is_restoring(server.services.store):  # noqa: ASYNC110
            await asyncio.sleep(LOOK_SECONDS)
        log.warning("A restore has begun, and games wait for its end. If it is cut off, run it again")
        server.stop()

    watching = asyncio.create_task(watch())
    try:
        await server.run(on_ready)
    finally:
        watching.cancel()


async def stand_by(redis_url: str, bot_id: int, stopping: asyncio.Event) -> bool:
    """True once no restore is under way, and False if we are told to stop first."""
    store = Store(redis_url, bot_id)
    try:
        while not stopping.is_set() and await _is_restoring(store) is not False:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), LOOK_SECONDS)
    finally:
        await store.close()
    return not stopping.is_set()


async def _is_restoring(store: Store) -> bool | None:
    """None while Redis does not say."""
    with reporting("Redis was not asked about a restore"):
        return await is_half_restored(store)
    return None
