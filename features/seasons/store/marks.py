"""People whom a list passes over, though their rows stay."""

import msgspec

from features.world import World
from infra.accounts.people import PersonId
from infra.clock import now_ms
from infra.config import lifetimes


class Marks:
    def __init__(self, world: World, league_id: int, *parts: str) -> None:
        self._store = world.store
        self._data_index = world.data_index
        self.key = world.store.keys.named(f"{{league:{league_id}}}", *parts)

    async def people(self) -> set[PersonId]:
        return {PersonId(int(field)) for field in await self._store.redis.hkeys(self.key)}

    async def has(self, person_id: PersonId) -> bool:
        return await self._store.redis.hexists(self.key, person_id)

    async def add(self, person_id: PersonId) -> None:
        await self._data_index.note_list(person_id, self.key)
        async with self._store.pipeline() as pipeline:
            pipeline.hset(self.key, person_id, msgspec.msgpack.encode({"since": now_ms()}))
            await pipeline.pexpire(self.key, lifetimes.PROFILE).execute()

    async def remove(self, *people: PersonId) -> None:
        await self._store.redis.hdel(self.key, *people)
