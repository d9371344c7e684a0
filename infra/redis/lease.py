"""Work that exactly one process does at a time."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from typing import Any

from engine.table.clock import SECOND
from infra.monitoring.errors import report, reporting
from infra.redis.outage import FAILURE
from infra.redis.store import Store

LEASE = 6 * SECOND
_RENEW_SECONDS = 1
_ASK_SECONDS = 0.25


async def run_alone(store: Store, name: str, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """Run `work` whenever this process holds the lease, until cancelled. That hands the lease on at once."""
    key, me = store.keys.named("lease", name), secrets.token_hex(8)

    async def holds() -> bool:
        try:
            if await store.swap(key, me, me, LEASE) == me:
                return True
            # Redis's clock has been set back since its holder left.
            if await store.redis.pttl(key) > LEASE:
                await store.redis.pexpire(key, LEASE)
        except FAILURE as error:
            report("A lease was not renewed", error, lease=name)
        return False

    try:
        while True:
            if await holds():
                async with asyncio.TaskGroup() as tasks:
                    working = tasks.create_task(work())
                    while await asyncio.sleep(_RENEW_SECONDS, True) and await holds():
                        pass
                    working.cancel()
            await asyncio.sleep(_ASK_SECONDS)
    finally:
        with reporting("A lease was not handed on", lease=name):
            await store.swap(key, me, me, 1)
