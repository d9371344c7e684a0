"""Whom each person has blocked. A name lies with its owner, whose deletion takes it and leaves the block."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from engine.table.facts import Millis
from features.world import World
from infra.accounts.people import Person, PersonId, pseudonym
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.keys import new_code


class Block(Struct, frozen=True):
    handle: str
    """Stands for the other in this person's requests, and means nothing to anybody else."""
    since: Millis


class Blocks:
    def __init__(self, world: World) -> None:
        self._store = world.store

    async def of(self, person_id: PersonId) -> dict[PersonId, Block]:
        rows = await self._store.redis.hgetall(key := self._key(person_id))
        if rows:
            self._store.keys_in_use.note(key, lifetimes.PROFILE)
        return {PersonId(int(other)): msgspec.msgpack.decode(row, type=Block) for other, row in rows.items()}

    async def is_blocked_by_any(self, person_id: PersonId, others: Sequence[PersonId]) -> bool:
        asked = [("HEXISTS", self._key(other), person_id) for other in others]
        return bool(asked) and any(await self._store.ask(*asked))

    async def add(self, person_id: PersonId, other: Person) -> None:
        key, names = self._key(person_id), self._names_key(other.id)
        async with self._store.pipeline() as pipeline:
            pipeline.hsetnx(key, other.id, msgspec.msgpack.encode(Block(new_code(), now_ms())))
            pipeline.hset(names, _blocker(person_id, other.id), other.name)
            await pipeline.pexpire(key, lifetimes.PROFILE).pexpire(names, lifetimes.PROFILE).execute()

    async def remove(self, person_id: PersonId, other: PersonId) -> None:
        await self._store.redis.hdel(self._names_key(other), _blocker(person_id, other))
        await self._store.redis.hdel(self._key(person_id), other)

    async def named(self, person_id: PersonId, others: Sequence[PersonId]) -> list[Person]:
        """As they were called when they were blocked."""
        asked = [("HGET", self._names_key(other), _blocker(person_id, other)) for other in others]
        names = await self._store.ask(*asked) if asked else []
        return [Person(other, (name or b"").decode()) for other, name in zip(others, names, strict=True)]

    async def export(self, person: Person) -> list[Block]:
        """Other people's names and ids are theirs."""
        return list((await self.of(person.id)).values())

    async def erase(self, person: Person) -> None:
        for other in await self.of(person.id):
            await self.remove(person.id, other)
        await self._store.redis.delete(self._names_key(person.id))

    def _key(self, person_id: PersonId) -> str:
        return self._store.keys.named("person", person_id, "blocks")

    def _names_key(self, person_id: PersonId) -> str:
        return self._store.keys.named("person", person_id, "blocked_as")


def _blocker(person_id: PersonId, other: PersonId) -> str:
    return pseudonym(f"block:{other}", person_id)
