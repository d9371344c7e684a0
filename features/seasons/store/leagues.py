"""A group's league: a point for each person whom you finish ahead of, in either game."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.table.clock import DAY
from engine.table.facts import Millis
from engine.table.placing import Placing
from features.seasons.lists import Line, Page, Tally, tallies
from features.seasons.store.marks import Marks
from features.seasons.store.ranked_ledger import UNRANKED, RankedLedger
from features.world import World
from infra.accounts.data_index import LISTS
from infra.accounts.people import FORGOTTEN, Person, PersonId
from infra.clock import now_ms
from infra.config import lifetimes
from infra.redis.ledger import Marker


class _Row(Struct, frozen=True):
    name: str
    last_played: Millis
    all_time: Tally


class Leagues:
    def __init__(self, world: World) -> None:
        self._world = world
        self._store = world.store
        self._data_index = world.data_index

    async def page(self, league_id: int, reader: PersonId | None, now: Millis) -> Page[Tally]:
        """For all time."""
        ledger, absent = self._ledger(league_id), await self.absent(league_id).people()
        ranked, size = await ledger.top(reader, absent)
        if any(_is_stale(each.row, now) for each in ranked):
            await self._drop_stale(league_id, now)
            ranked, size = await ledger.top(reader, absent)
        return Page([Line(Person(e.person_id, e.row.name), e.place, e.row.all_time) for e in ranked], size)

    async def people(self, league_id: int, ids: Sequence[PersonId]) -> dict[PersonId, Person]:
        """Those of them who have a row."""
        rows = await self._ledger(league_id).some(list(map(str, ids)))
        return {
            each: Person(each, row.name)
            for each in ids
            if (row := rows.get(str(each))) and not _is_stale(row, now_ms())
        }

    async def everybody(self, league_id: int) -> list[Person]:
        rows = await self._ledger(league_id).rows()
        return [
            Person(PersonId(int(each)), row.name)
            for each, row in rows.items()
            if not _is_stale(row, now_ms())
        ]

    def absent(self, league_id: int) -> Marks:
        """Those who have a row, and are not in the group."""
        return Marks(self._world, league_id, "absent")

    async def of(self, person_id: PersonId) -> list[int]:
        """The leagues in which they have played, the latest first."""
        keys = reversed(await self._data_index.noted(person_id, LISTS))
        return [int(found[1]) for key in keys if (found := re.search(r"\{league:(-?\d+)\}:rows$", key))]

    async def drop(self, league_id: int, person_id: PersonId) -> None:
        await self._ledger(league_id).drop(str(person_id))

    async def add(
        self, league_id: int, marker: Marker, ended_at: Millis, results: Sequence[tuple[Person, Placing]]
    ) -> None:
        ledger, changes = self._ledger(league_id), {}
        if await self._store.is_first(self._store.keys.named("group", league_id, "swept"), DAY):
            await self._drop_stale(league_id, ended_at)
        for (person, _), tally in zip(results, tallies([placing for _, placing in results]), strict=True):
            if person != FORGOTTEN:
                changes[person.id] = partial(_after, person.name, ended_at, tally)
        await ledger.add_people(self._data_index, marker, changes)
        await self._store.redis.pexpire(self.absent(league_id).key, lifetimes.PROFILE)

    async def adjust(self, league_id: int, marker: Marker, by: Mapping[PersonId, Tally], times: int) -> None:
        """Take a game away, or give it back."""

        def adjusted(tally: Tally, row: _Row | None) -> _Row | None:
            return row and replace(row, all_time=row.all_time.plus(tally, times))

        await self._ledger(league_id).add(marker, {str(each): partial(adjusted, by[each]) for each in by})

    async def rename(self, person: Person) -> None:
        """In every league that has them."""
        for league_id in await self.of(person.id):
            await self._ledger(league_id).amend(str(person.id), partial(replace, name=person.name))

    async def _drop_stale(self, league_id: int, now: Millis) -> None:
        """Redis expires a league as a whole, so those who stopped playing are dropped here."""
        ledger = self._ledger(league_id)
        if stale := [name for name, row in (await ledger.rows()).items() if _is_stale(row, now)]:
            await ledger.drop(*stale)
            await self.absent(league_id).remove(*(PersonId(int(name)) for name in stale))

    def _ledger(self, league_id: int) -> RankedLedger[_Row]:
        return RankedLedger(self._store, league_id, _Row, _rank)


def _is_stale(row: _Row, now: Millis) -> bool:
    return row.last_played + lifetimes.PROFILE < now


def _rank(row: _Row) -> int:
    """Points, then wins, then fewer games, in the 53 bits that a sorted set keeps exactly."""
    tally = row.all_time
    return (tally.points << 34) + (tally.won << 17) - tally.played if tally.played else UNRANKED


def _after(name: str, ended_at: Millis, game: Tally, row: _Row | None) -> _Row:
    if row is None:
        return _Row(name, ended_at, game)
    # A game may be counted late, after a newer one. Its table does not know a name that the group hides.
    return _Row(name or row.name, max(ended_at, row.last_played), row.all_time.plus(game))
