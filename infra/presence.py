"""Who has a table open in the Mini App, in any process."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator

from engine.table.clock import DAY
from infra.store import OUTAGE, Store

_BEAT_SECONDS = 5


class Presence:
    """A socket is noted once, under its process. A process that dies stops beating, which voids its notes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._process = secrets.token_hex(6)

    @contextlib.asynccontextmanager
    async def at_table(self, code: str, person_id: int) -> AsyncIterator[None]:
        key = self._store.keys.of_table("present", code)
        note = f"{person_id}:{self._process}:{secrets.token_hex(4)}"
        async with self._store.pipeline() as pipeline:
            await pipeline.sadd(key, note).pexpire(key, DAY).execute()
        try:
            yield
        finally:
            with contextlib.suppress(*OUTAGE):
                await self._store.redis.srem(key, note)

    async def people_at(self, code: str) -> set[int]:
        raw = await self._store.redis.smembers(self._store.keys.of_table("present", code))
        notes = [note.decode().split(":") for note in raw]
        alive = {self._process}
        for process in {process for _, process, _ in notes} - alive:
            if await self._store.redis.exists(self._beat_key(process)):
                alive.add(process)
        return {int(person_id) for person_id, process, _ in notes if process in alive}

    async def run(self) -> None:
        while True:
            with contextlib.suppress(*OUTAGE):
                await self._store.redis.set(self._beat_key(self._process), 1, ex=3 * _BEAT_SECONDS)
            await asyncio.sleep(_BEAT_SECONDS)

    def _beat_key(self, process: str) -> str:
        return self._store.keys.named("process", process)
