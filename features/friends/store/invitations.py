"""Who has been called to a lobby, and by whom."""

import msgspec
from msgspec import Struct

from engine.table.clock import DAY
from engine.table.facts import Member
from features.world import World
from infra.accounts.people import Person, PersonId, pseudonym

_INVITED = "invited"
"""The index of the tables to which a person has been called."""
_KEPT_FOR = 2 * DAY
"""Longer than a lobby waits."""


class Invitation(Struct, frozen=True):
    by: Member
    is_sent: bool
    """Else it is passed over, which only its reader may learn."""


class Invitations:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._data_index = world.data_index

    async def add(self, code: str, person_id: PersonId, invitation: Invitation) -> None:
        """The first to a table stands."""
        await self._data_index.note(person_id, _INVITED, code)
        async with self._store.pipeline() as pipeline:
            pipeline.hsetnx(self._key(code), str(person_id), msgspec.msgpack.encode(invitation))
            await pipeline.pexpire(self._key(code), _KEPT_FOR).execute()

    async def to(self, code: str) -> dict[PersonId, Invitation]:
        found = await self._store.redis.hgetall(self._key(code))
        return {
            PersonId(int(each)): msgspec.msgpack.decode(raw, type=Invitation) for each, raw in found.items()
        }

    async def last_call(self, caller: PersonId, person_id: PersonId) -> str | None:
        """The table to which the one has called the other within a day."""
        return await self._store.text(self._call_key(caller, person_id))

    async def claim_call(self, caller: PersonId, person_id: PersonId, after: str | None, code: str) -> bool:
        return await self._store.swap(self._call_key(caller, person_id), after, code, DAY) == code

    async def export(self, person: Person) -> list[str]:
        codes = await self._data_index.noted(person.id, _INVITED)
        return [code for code in codes if await self._store.redis.hexists(self._key(code), str(person.id))]

    async def erase(self, person: Person) -> None:
        for code in await self._data_index.noted(person.id, _INVITED):
            await self._store.redis.hdel(self._key(code), str(person.id))
        await self._data_index.erase(person.id, _INVITED)

    def _key(self, code: str) -> str:
        return self._store.keys.of_table("invited", code)

    def _call_key(self, caller: PersonId, person_id: PersonId) -> str:
        return self._store.keys.named("called", pseudonym(f"called:{caller}", person_id))
