"""Who has a table open in the Mini App, in any process."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Iterable

from engine.table.clock import DAY
from infra.accounts.people import Person, PersonId, pseudonym
from infra.monitoring.errors import reporting
from infra.redis.store import Store

_BEAT_SECONDS = 5


class Presence:
    """A socket is noted once, under its process. A process that dies stops beating, which voids its notes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._process = secrets.token_hex(6)

    @contextlib.asynccontextmanager
    async def at_table(self, code: str, person_id: PersonId) -> AsyncIterator[None]:
        key = self._store.keys.of_table("present", code)
        note = f"{pseudonym(code, person_id)}:{self._process}:{secrets.token_hex(4)}"
        async with self._store.pipeline() as pipeline:
            await pipeline.sadd(key, note).pexpire(key, DAY).execute()
        try:
            yield
        finally:
            with reporting("A closed socket was not noted", table=code):
                await self._store.redis.srem(key, note)

    async def absent(self, code: str, people: Iterable[Person]) -> list[Person]:
        """Those of `people` who do not have the table open."""
        raw = await self._store.redis.smembers(self._store.keys.of_table("present", code))
        notes = [note.decode().split(":") for note in raw]
        alive = {self._process}
        for process in {process for _, process, _ in notes} - alive:
            if await self._store.redis.exists(self._beat_key(process)):
                alive.add(process)
        present = {who for who, process, _ in notes if process in alive}
        return [person for person in people if pseudonym(code, person.id) not in present]

    async def run(self) -> None:
        while True:
            with reporting("The heartbeat was not stored"):
                await self._store.redis.set(self._beat_key(self._process), 1, ex=3 * _BEAT_SECONDS)
            await asyncio.sleep(_BEAT_SECONDS)

    def _beat_key(self, process: str) -> str:
        return self._store.keys.named("process", process)
