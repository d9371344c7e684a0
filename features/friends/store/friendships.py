"""Each person's friends. Every row has its twin at the friend's, by which a deletion finds both sides.

A name is kept once, with its owner, so that a change or a deletion reaches all their friends at once.
"""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from features.friends.friend import Friend, Friendship, SharedGame
from features.world import World
from infra.accounts.people import Person, PersonId
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.ledger import Ledger, Marker


class Friendships:
    def __init__(self, world: World) -> None:
        self._store = world.store

    async def add(self, marker: Marker, person: Person, games: Mapping[PersonId, SharedGame]) -> None:
        """One game, as it went against each of the others."""
        ledger, ended_at = self._ledger(person.id), next(iter(games.values())).ended_at
        await ledger.add(marker, {str(other): partial(_after, game) for other, game in games.items()})
        name, latest = self._key(person.id, "name"), self._key(person.id, "latest")
        # An old game must not bring back an old name.
        await self._store.redis.set(name, person.name, px=lifetimes.PROFILE, nx=True)
        async with self._store.pipeline() as pipeline:
            pipeline.pexpire(name, lifetimes.PROFILE)
            pipeline.zadd(latest, {marker.code: ended_at}).zremrangebyrank(latest, 0, -2)
            await pipeline.pexpire(latest, lifetimes.PROFILE).execute()

    async def all_of(self, person_id: PersonId) -> dict[PersonId, Friendship]:
        """Latest first, the blocked too. Redis expires a list as a whole, so old rows are dropped here."""
        ledger = self._ledger(person_id)
        rows = await ledger.rows()
        if stale := [name for name, row in rows.items() if _is_stale(row)]:
            await ledger.drop(*stale)
        latest = sorted(rows.items(), key=lambda each: -each[1].last_played)
        return {PersonId(int(name)): row for name, row in latest if not _is_stale(row)}

    async def among(self, person_id: PersonId, others: Sequence[PersonId]) -> dict[PersonId, Friendship]:
        rows = await self._ledger(person_id).some([str(each) for each in others])
        return {PersonId(int(name)): row for name, row in rows.items() if not _is_stale(row)}

    async def named(self, friendships: Mapping[PersonId, Friendship]) -> list[Friend]:
        names = await asyncio.gather(*(self._store.text(self._key(each, "name")) for each in friendships))
        return [
            Friend(Person(each, name or ""), friendships[each])
            for each, name in zip(friendships, names, strict=True)
        ]

    async def latest_table(self, person_id: PersonId) -> str | None:
        codes = await self._store.redis.zrange(self._key(person_id, "latest"), 0, -1)
        return codes[-1].decode() if codes else None

    async def set_blocked(self, person_id: PersonId, other: PersonId, *, is_blocked: bool) -> None:
        # A game that is counted at the same moment undoes a try.
        while (row := (await self.among(person_id, [other])).get(other)) and row.is_blocked != is_blocked:
            await self._ledger(person_id).amend(str(other), partial(replace, is_blocked=is_blocked))

    async def rename(self, person: Person) -> None:
        await self._store.redis.set(self._key(person.id, "name"), person.name, px=lifetimes.PROFILE, xx=True)

    async def has_looked_back(self, person_id: PersonId) -> bool:
        return await self._store.text(self._key(person_id, "looked_back")) is not None

    async def note_looked_back(self, person_id: PersonId) -> None:
        await self._store.redis.set(self._key(person_id, "looked_back"), 1, px=lifetimes.PROFILE)

    async def export(self, person: Person) -> dict[str, object]:
        """Other people's names and ids are theirs."""
        name = await self._store.text(self._key(person.id, "name"))
        return {"known_to_them_as": name, "friends": list((await self.all_of(person.id)).values())}

    async def erase(self, person: Person) -> None:
        ledger = self._ledger(person.id)
        await asyncio.gather(
            *(self._ledger(PersonId(int(other))).drop(str(person.id)) for other in await ledger.rows())
        )
        await ledger.erase()
        await self._store.redis.delete(
            *(self._key(person.id, kind) for kind in ("name", "latest", "looked_back"))
        )

    def _ledger(self, person_id: PersonId) -> Ledger[Friendship]:
        return Ledger(self._store, "friends", person_id, Friendship)

    def _key(self, person_id: PersonId, kind: str) -> str:
        return self._store.keys.named(f"{{friends:{person_id}}}", kind)


def _after(game: SharedGame, before: Friendship | None) -> Friendship:
    return (before or Friendship(secrets.token_urlsafe(6))).after(game)


def _is_stale(row: Friendship) -> bool:
    return row.last_played + lifetimes.PROFILE < now_ms()
