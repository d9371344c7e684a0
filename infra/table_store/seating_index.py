"""From a person to the tables where they may be sitting. The tables' logs have the last word."""

from collections.abc import Collection

from engine.table.clock import MINUTE
from infra.accounts.data_index import TABLES, DataIndex
from infra.accounts.people import PersonId
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.store import Store

_MOST_ENTRIES = 500


class SeatingIndex:
    def __init__(self, store: Store, data_index: DataIndex) -> None:
        self._store = store
        self._data_index = data_index

    async def has_room(self, person_id: PersonId, code: str) -> bool:
        return await self._data_index.has_room_for_table(person_id, code)

    async def add(self, person_id: PersonId, code: str) -> int:
        """Called before the commit that seats them: a crash leaves a spare entry, never a lost table.

        Gives the number of entries.
        """
        await self._data_index.note(person_id, TABLES, code)
        key = self._key(person_id)
        async with self._store.pipeline() as pipeline:
            pipeline.zadd(key, {code: now_ms()}).zremrangebyrank(key, 0, -_MOST_ENTRIES - 1)
            *_, entries = await pipeline.pexpire(key, lifetimes.LONGEST_GAME).zcard(key).execute()
        return int(entries)

    async def remove(self, person_id: PersonId, code: str) -> None:
        await self._store.redis.zrem(self._key(person_id), code)

    async def codes(self, person_id: PersonId) -> list[str]:
        return [code.decode() for code in await self._store.redis.zrange(self._key(person_id), 0, -1)]

    async def drop(self, person_id: PersonId, codes: Collection[str]) -> None:
        """Forget these, but for any so new that its commit may still be on the way."""
        if codes:
            key = self._key(person_id)
            settled = await self._store.redis.zrangebyscore(key, "-inf", now_ms() - MINUTE)
            if stale := [code for code in settled if code.decode() in codes]:
                await self._store.redis.zrem(key, *stale)

    async def erase(self, person_id: PersonId) -> None:
        await self._store.redis.delete(self._key(person_id))

    def _key(self, person_id: PersonId) -> str:
        return self._store.keys.named("person", person_id, "tables")
