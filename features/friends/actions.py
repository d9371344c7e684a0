"""Seeing one's friends, and being rid of one."""

import asyncio
from collections.abc import Iterable

from msgspec import Struct

from features.friends.counting import look_back
from features.friends.friend import Friend
from features.friends.store.friendships import Friendships
from features.world import World
from infra.accounts.people import PersonId
from infra.table_store.stored_table import StoredTable


class Party(Struct, frozen=True):
    """A finished game, and those of its people who are still one's friends."""

    stored: StoredTable
    friends: list[Friend]


async def friends_of(world: World, person_id: PersonId) -> list[Friend]:
    """Latest first."""
    await look_back(world, person_id)
    listed = await world[Friendships].all_of(person_id)
    return await world[Friendships].named({each: row for each, row in listed.items() if not row.is_blocked})


async def last_party(world: World, person_id: PersonId, *, only_reads: bool = False) -> Party | None:
    """It costs the same however many games and friends they have."""
    if not only_reads:
        await look_back(world, person_id)
    return await party_at(world, person_id, await world[Friendships].latest_table(person_id) or "")


async def parties_at(world: World, person_id: PersonId, codes: Iterable[str]) -> dict[str, Party]:
    """By code, for those of their games that are still kept. Some may have had no friend in them."""
    await look_back(world, person_id)
    found = await asyncio.gather(*(_own_game(world, person_id, code) for code in codes))
    return {party.stored.code: party for party in found if party}


async def party_at(world: World, person_id: PersonId, code: str) -> Party | None:
    """None unless there is a friend to call."""
    party = await _own_game(world, person_id, code)
    return party if party and party.friends else None


async def _own_game(world: World, person_id: PersonId, code: str) -> Party | None:
    stored = await world.tables.get_if_readable(code)
    if stored is None or stored.table.status != "over" or stored.seat_of(person_id) is None:
        return None
    people = filter(None, map(stored.person_at, range(len(stored.table.players))))
    found = await world[Friendships].among(person_id, [person.id for person in people])
    friends = await world[Friendships].named({each: row for each, row in found.items() if not row.is_blocked})
    return Party(stored, friends)


async def set_blocked(world: World, person_id: PersonId, handle: str, *, is_blocked: bool) -> None:
    """The other is not told. A handle that stands for nobody changes nothing."""
    for other, row in (await world[Friendships].all_of(person_id)).items():
        if row.handle == handle:
            await world[Friendships].set_blocked(person_id, other, is_blocked=is_blocked)
