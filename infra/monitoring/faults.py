"""The faults of all processes, counted by the day. Only their fixed texts are kept, never a cause."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Iterable

from engine.table.clock import DAY
from infra.clock import now_ms
from infra.config import lifetimes
from infra.monitoring.errors import unstored_faults
from infra.redis.outage import FAILURE
from infra.redis.store import Store

STORE_SECONDS = 5
_LAST_TRY_SECONDS = 0.5


class Faults:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def on_days(self, days: Iterable[int]) -> list[Counter[str]]:
        """Days are counted from 1970, in UTC."""
        found = await asyncio.gather(*(self._store.redis.hgetall(self._key(day)) for day in days))
        return [Counter({what.decode(): int(count) for what, count in each.items()}) for each in found]

    async def run(self) -> None:
        try:
            while True:
                await asyncio.sleep(STORE_SECONDS)
                await self.store()
        finally:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.store(), _LAST_TRY_SECONDS)

    async def store(self) -> None:
        """What Redis does not take stays for the next time."""
        if not (counts := unstored_faults.copy()):
            return
        unstored_faults.clear()
        key = self._key(now_ms() // DAY)
        try:
            await self._store.ask(
                *(("HINCRBY", key, what, count) for what, count in counts.items()),
                ("PEXPIRE", key, lifetimes.DAILY_COUNTS),
            )
        except FAILURE:
            unstored_faults.update(counts)

    def _key(self, day: int) -> str:
        return self._store.keys.named("faults", day)
