"""Where a person's id or name may lie outside their own keys, so that all of it can be shown or deleted.

A place is noted before the write that it stands for: a crash leaves a spare one, never an unlisted write.
"""

from collections.abc import Collection

from engine.table.clock import MINUTE
from engine.table.facts import Millis
from infra.accounts.people import PersonId
from infra.clock import now_ms
from infra.config import lifetimes, limits
from infra.redis.store import Store

TABLES = "visited"
"""The index of the tables where they sit, or whose board they have in their private chat."""
LISTS = "listed"
_CLEARED_AT_ONCE = 500
_LIST_LIFETIME = 2 * lifetimes.PROFILE
"""A league drops an old row only when it is read, and may itself go unread for as long again."""


class DataIndex:
    def __init__(self, store: Store, record_lifetime: Millis) -> None:
        self._store = store
        self._table_lifetime = lifetimes.LONGEST_GAME + lifetimes.LIVE_TABLE + record_lifetime

    async def has_room_for_table(self, person_id: PersonId, code: str) -> bool:
        """A full list is cleared of tables that have expired. A deletion must still find the others."""
        key, redis = self._key(person_id, TABLES), self._store.redis
        if await redis.zcard(key) < limits.TABLES_KEPT_FOR_A_PERSON or await redis.zscore(key, code):
            return True
        # One that was noted just now may still be on its way.
        settled = now_ms() + self._table_lifetime - MINUTE
        oldest = await redis.zrangebyscore(key, "-inf", settled, start=0, num=_CLEARED_AT_ONCE)
        async with self._store.pipeline() as pipeline:
            for each in oldest:
                pipeline.exists(self._store.keys.of_table("head", each.decode()))
            gone = [each for each, exists in zip(oldest, await pipeline.execute(), strict=True) if not exists]
        return bool(gone) and bool(await redis.zrem(key, *gone))

    async def note(self, person_id: PersonId, index: str, code: str) -> None:
        """What has that code names them, and lasts no longer than a table can."""
        await self._note(self._key(person_id, index), code, self._table_lifetime)

    async def note_list(self, person_id: PersonId, key: str) -> None:
        """That hash has a field named by their id."""
        await self._note(self._key(person_id, LISTS), key, _LIST_LIFETIME)

    async def noted(self, person_id: PersonId, index: str) -> list[str]:
        """Oldest first."""
        return [
            place.decode() for place in await self._store.redis.zrange(self._key(person_id, index), 0, -1)
        ]

    async def drop(self, person_id: PersonId, index: str, codes: Collection[str]) -> None:
        if codes:
            await self._store.redis.zrem(self._key(person_id, index), *codes)

    async def erase(self, person_id: PersonId, index: str) -> None:
        await self._store.redis.delete(self._key(person_id, index))

    async def _note(self, key: str, place: str, lifetime: Millis) -> None:
        now = now_ms()
        await self._store.run("note", [key], place, now, now + lifetime)

    def _key(self, person_id: PersonId, kind: str) -> str:
        return self._store.keys.named("person", person_id, kind)
